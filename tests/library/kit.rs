//! What is printed, and how a class is split.

use engine::{Actor, Audience, NoteList, Session, keepsake::Keepsakes};
use line::{
    BioField, Show,
    class::{COMPANY_SIZES, Class, Company, MAX_CLASS},
    keepsakes::ShowKeepsakes,
};
use three_acts::StoryIntent;

use crate::support::*;

fn class_of(count: usize) -> Class {
    let mut class = Class::default();
    class.add(bios_of(&listed((0..count).map(|at| format!("Pupil{at}"))))).unwrap();
    class
}

fn printed(game: &Session) -> String {
    game.paper().handouts(game).into_iter().map(|it| it.html).collect()
}

#[test]
fn every_class_splits_evenly_with_nobody_alone_or_left_out() {
    for (count, size) in (2..=MAX_CLASS).flat_map(|count| COMPANY_SIZES.map(|size| (count, size))) {
        let mut class = class_of(count);
        class.split(size);
        let sizes = Vec::from_iter(class.companies().iter().map(|it| it.members.len()));
        let (most, least) = (sizes[0], sizes[sizes.len() - 1]);
        assert!(most <= size && least >= 2 && most - least <= 1, "{sizes:?}");
        assert_eq!(sizes.iter().sum::<usize>(), count);
    }
    assert_eq!(
        class_of(59).add(bios_of("Ana, Ben")).map_err(|why| why.to_string()),
        Err(words::too_many_names(1_usize, 1_usize))
    );
}

#[test]
fn an_absence_or_a_latecomer_moves_as_few_as_it_can() {
    let casts = |class: &Class| {
        let names = |it: &Company| it.members.iter().map(|(_, bio)| &bio.name()[5..]).collect();
        Vec::<String>::from_iter(class.companies().iter().map(names)).join(" ")
    };
    let mut class = class_of(9);
    class.split(3);
    let absent = class.remove(1).unwrap();
    assert_eq!(casts(&class), "02 345 678");
    class.add(vec![absent]).unwrap();
    assert_eq!(casts(&class), "021 345 678");
    class.add(bios_of("Pupil9")).unwrap();
    assert_eq!(casts(&class), "021 345 67 98");
    class.remove(8);
    assert_eq!((casts(&class), class.remove(9)), ("021 345 678".into(), None));
}

#[test]
fn a_pc_named_as_an_npc_has_one_sheet_and_takes_no_secret_off_the_gms_page() {
    let mut session = load(PREPARED);
    let secrets = session.paper().gm_page(&session).unwrap();
    let join = StoryIntent::Join { player: "Eve".into(), pc: "The Florist".into() };
    session.submit(Actor::Table, &join.into(), AT).unwrap();
    assert_eq!(session.paper().gm_page(&session).unwrap(), secrets);
    let printed =
        String::from_iter(session.paper().handouts(&session).into_iter().map(|it| it.html));
    assert_eq!(printed.matches("The Florist").count(), 2, "a sheet, and a row of points");
}

#[test]
fn a_company_opens_as_a_show_with_its_bios_its_opening_and_the_agreed_limits() {
    let mut class = class_of(7);
    class.deal(&|_| "A murder mystery".into(), &|| "a moat".into());
    class.rule_out(|class| &mut class.lines, "murder").unwrap();
    class.deal(&|_| "A farce".into(), &|| "a pier".into());
    class.swap(0, 6);
    let company = &class.companies()[1];
    assert_has(
        &class.page(company).html,
        &["Pupil0", "A farce", "a moat", "Off limits: murder", "Exit: go off"],
    );
    let view = class.show(company, id("c"), 0).unwrap().view(Audience::Table, 0);
    let show = view.of::<Show>().unwrap().clone();
    assert_eq!(
        (view.agreed, listed(view.lines), &*show.scene.text),
        (true, "murder".into(), "a moat")
    );
    assert_eq!(listed(show.cast.iter().map(|it| &it.name)), "Pupil4, Pupil5, Pupil0");
    assert_eq!(show.cast[0].bio[BioField::Shame], "A farce");

    class.throw_in(company);
    class.deal(&|_| "A revue".into(), &|| "a lift".into());
    let [kept, dealt] = [0, 1].map(|at| class.page(&class.companies()[at]).html);
    assert_has(&dealt, &["A revue", "a lift"]);
    assert_lacks(&kept, &["A revue", "a lift"]);
    class.add(bios_of("PUPIL3")).unwrap();
    assert_eq!(class.repeated(), ["PUPIL3"]);
}

#[test]
fn a_game_in_progress_prints_where_it_stands_and_its_secrets_only_on_the_gms_page() {
    let game = load(PREPARED).then("adjust Oru +1");
    let hidden = ["The mayor is dead", "The Florist", "A body on the steps", "Keep it short"];
    assert_has(
        &printed(&game),
        &[
            "A burglar",
            "It always rains",
            "Informs",
            ">Oru</th><td dir=\"auto\">3</td><td dir=\"auto\">Yet to call a scene",
        ],
    );
    assert_lacks(&printed(&game), &hidden);
    assert_has(&game.paper().gm_page(&game).unwrap().html, &hidden);
}

#[test]
fn the_kit_of_a_game_in_progress_has_all_that_it_takes_to_go_on() {
    let game = story(
        "player Kit; aspect Kit Kit concept Stowaway; aspect Vex world plain Fog
        npc Vex Butler; aspect Vex Butler plain Shifty; away Butler
        begin; leave Kit; pass Vex; scene Oru; where Pier",
    )
    .noting(NoteList::Lines, "Spiders");
    let printed = printed(&game);
    assert_has(&printed, &["Stowaway", ">Kit</th>", "Pier", "Spiders", words::passed()]);
    assert_lacks(&printed, &["Shifty"]);
}

#[test]
fn a_blank_bio_says_what_each_line_adds() {
    assert_has(&ShowKeepsakes.blanks()[0].html, &["+1 Preferred Job", "−1 Most Embarrassing"]);
}

#[test]
fn nothing_struck_is_printed_and_nobodys_words_are_markup() {
    for game in [
        story("aspect Vex Vex plain <b>; aspect Vex world plain Webs"),
        show("setting <b>; part Ana Webs <b>"),
    ] {
        assert_has(&printed(&game), &["Webs", "&lt;b&gt;"]);
        assert_lacks(&printed(&game.striking("Webs")), &["Webs", "<b>"]);
    }
}

#[test]
fn the_signs_address_wraps_between_its_parts() {
    let sign = ShowKeepsakes.sign("https://a.example/b&c/", "");
    let address = "<small>https:/<wbr>/<wbr>a<wbr>.example/<wbr>b&amp;c/<wbr></small>";
    assert!(sign.html.contains(address), "{}", sign.html);
}
