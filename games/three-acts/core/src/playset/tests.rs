//! Playsets: as files, as they are written, and as they are run.

use std::{collections::HashSet, fs};

use engine::{
    Actor, Arrival, Audience, Backup, Contents, Intent, Refusal, SavedGame, Session, arrive,
};
use proptest::{collection::vec, prelude::*};

use super::{Person, Place, Playset, Prepared, Revision, SHIPPED};
use crate::{
    CardKind, Secret, Story, StoryIntent, notes::tests::pasted_notes, rules::Kind, support::*,
};

const SECRETS: [&str; 4] = ["was not Benny’s", "Benny Katz,", "wants a boat", "Made targets"];

fn shipped(name: &str) -> Playset {
    Playset::read(&fs::read_to_string(in_project(&format!("public/playsets/{name}.txt"))).unwrap())
        .unwrap()
}

fn run(playset: &Playset) -> Session {
    playset.run(id("run"), 0).unwrap()
}

fn seen(game: &Session, audience: Audience) -> String {
    let view = game.view(audience, 0);
    format!("{:?}", view.clone().with_play(view.of::<Story>()))
}

/// All that anyone but the GM is shown, or is sent.
fn exposed(game: &Session) -> String {
    let kept = [published(game), game.sent_copy().unwrap(), listed(game.writings(&[]))];
    seen(game, Audience::Table) + &seen(game, Audience::Display) + &kept.concat()
}

#[test]
fn each_of_ours_is_whole_and_works_with_any_three_of_its_pcs() {
    let mut genres = HashSet::new();
    assert_eq!(fs::read_dir(in_project("public/playsets")).unwrap().count(), SHIPPED.len());
    for playset in SHIPPED.map(shipped) {
        assert!(playset.minutes.is_some() && !playset.content_notes.is_empty());
        let pcs = Vec::from_iter(playset.people.iter().filter(|it| it.is_pc));
        let secrets = playset.people.iter().filter(|it| it.face_down).count()
            + playset.cards.iter().filter(|it| it.face_down).count();
        assert_eq!((pcs.len(), secrets, genres.insert(playset.genre.to_string())), (6, 2, true));
        for place in [Place::Questions, Place::Act(1), Place::Act(2), Place::Act(3), Place::Notes] {
            assert!(playset.at(&place).count() >= 3, "{} {place:?}", playset.title);
        }
        for card in
            playset.cards.iter().filter(|it| matches!(it.place, Place::Person(_) | Place::World))
        {
            assert!(card.text.as_str().chars().count() <= 60, "{}", card.text);
            assert!(!pcs.iter().any(
                |pc| pc.place() != card.place && card.text.as_str().contains(pc.name.as_str())
            ));
        }
        for three in pcs.windows(3) {
            let claims =
                listed(three.iter().map(|pc| format!("claim \"{}\";", pc.name))).replace(";,", ";");
            assert_eq!(run(&playset).then(&claims).state().thin_spots(), []);
        }
    }
}

#[test]
fn the_file_reads_the_same_however_it_was_saved_or_sent() {
    let playset = Playset::read(PLAYSET).unwrap();
    assert_eq!(playset.text(), PLAYSET);
    assert_eq!(
        (playset.people.len(), playset.cards.len(), playset.premise.as_str().lines().count()),
        (4, 15, 3)
    );
    let quoted = String::from_iter(PLAYSET.lines().map(|line| format!("> {line}\n")));
    for file in [
        format!("\u{FEFF}{}", PLAYSET.replace('\n', "\r\n")),
        PLAYSET.replace('\n', "\r"),
        PLAYSET.replace("\n- ", "\n  * ").replace('\n', "  \n"),
        format!("Here is Saturday’s game:\n\n{PLAYSET}"),
        quoted,
    ] {
        assert_eq!(pasted_notes(&file), Ok(playset.clone()), "{file}");
    }
}

#[test]
fn a_stored_file_that_is_bad_gets_its_line_and_the_cause() {
    for [body, cause] in rows(
        "## Wrold                                    | Line 2: This line does not belong
         - Rain                                      | Line 2: This line does not belong
         ## PCs; ### Vex (face down)                 | Line 3: Only an NPC, an NPC’s card
         ## PCs; ### Vex; - Sly (face down)          | Line 4: Only an NPC, an NPC’s card
         ## NPCs; ### A; - Absolute (x): 1; - Absolute (y): 2 | Line 5: A 
         ## World; Table Read playset 1              | Line 3: A second playset",
    ) {
        let fault = Playset::read(&format!("Table Read playset 1\n{}", body.replace("; ", "\n")));
        assert_has(&fault.unwrap_err().to_string(), &[cause]);
    }
    for (file, cause) in [
        ("Table Read playset 2\n# Later".into(), "Line 1: It is from a newer Table Read"),
        ("# Only Markdown".into(), "It is not a playset"),
        (format!("Table Read playset 1\n# {}", "x".repeat(81)), "81 characters"),
        ("Table Read playset 1\n".repeat(10_000), "limit of 200 KB"),
    ] {
        assert_has(&Playset::read(&file).unwrap_err().to_string(), &[cause]);
    }
}

#[test]
fn notes_as_a_gm_types_them_become_a_playset() {
    let notes = "Title: Docks\nGenre: Noir\nPremise: It rains.\n\n**NPCs**\n1. Hale - runs the docks\n   - Trouble: Drinks\n   - Secret: Informs\n\
                 2. Mrs Grey (face down): a widow\n\nPCs:\n- Vex, a thief\n\nAct 1\n- Trouble: at the docks\n\nGM notes:\nKeep it short";
    assert_eq!(
        pasted_notes(notes).unwrap().text(),
        "Table Read playset 1\n\n# Docks\n\nGenre: Noir\n\n## Premise\nIt rains.\n\n## NPCs\n\n\
         ### Hale\n- runs the docks\n- Trouble: Drinks\n- Informs (face down)\n\n\
         ### Mrs Grey (face down)\n- a widow\n\n## PCs\n\n### Vex\n- Concept: a thief\n\n\
         ## Act I\n- Trouble: at the docks\n\n## Notes\n- Keep it short\n"
    );
}

#[test]
fn no_way_of_marking_a_secret_leaves_it_face_up() {
    for notes in [
        "- Poison (face down).",
        "- Poison (face down",
        "GM only: Poison",
        "- Poison (don't tell players)",
        "## What really happened\n- Poison",
        "## Clues (GM only)\n- Poison",
        "## Spoilers\n- Villain: Poison",
        "## World (face down)\n- Poison",
        "## NPCs (face down)\n### Poison\n- Sly",
        "## Act II: Tea\n- Poison",
        "## Notes\n### Setting\n- Poison",
        "NPCs:\n- Al - cook (secret: Poison)",
        "NPCs:\n- Poison - cook [hidden]",
        "PCs:\n- Jo - barmaid. Secret: Poison",
        "NPCs\nName\tRole\tSecret\nPlod\tConstable\tPoison",
        "## PCs\n| Name | Concept | Secret |\n|---|---|---|\n| Ivy | Florist | Poison |",
    ] {
        let playset = pasted_notes(notes).unwrap();
        assert_has(&playset.text(), &["Poison"]);
        let handouts = String::from_iter(playset.handouts().into_iter().map(|it| it.html));
        assert!(!(exposed(&run(&playset)) + &handouts).contains("Poison"), "{notes}");
        assert_has(&playset.gm_page().html, &["Poison"]);
    }
    let rows = pasted_notes("## PCs\nName\tConcept\tAspect\nIvy\tFlorist\t**Sharp** tongue\n## World\n- Power: corrupts\n- Found face down in a river").unwrap();
    assert_has(
        &rows.text(),
        &[
            "## PCs\n\n### Ivy\n- Concept: Florist\n- Sharp tongue",
            "- Power: corrupts\n- Found face down in a river\n",
        ],
    );
}

#[test]
fn a_secret_stays_one_on_a_namesake_a_struck_owner_or_after_a_rewording() {
    let game = run(&Playset::read(PLAYSET).unwrap())
        .then(r#"claim Vex; claim Oru; npc Vex "The Florist"; begin"#);
    assert_has(&Playset::of_game(&game).unwrap().text(), &["a day early (face down)"]);
    game.then(r#"turnup "The Florist"; expect aspects "The Florist" 1; expect secrets 2"#);
    let struck = game.striking("Hale").then("end");
    load(&struck.then("episode; expect secrets 2").encode());
    Playset::read(&Playset::of_game(&struck).unwrap().text()).unwrap();
    assert_lacks(
        &exposed(&game.then("turnup Informs; reword Informs Tells; undo; undo")),
        &["Informs", "Tells"],
    );
}

#[test]
fn what_is_removed_can_be_put_back_and_a_rename_keeps_the_cards() {
    let playset = Playset::read(PLAYSET).unwrap();
    let hale = playset.person(&"hale".into()).unwrap().clone();
    let part = playset.part_with(&hale);
    let without = playset.revised(&Revision::Remove(part.clone())).unwrap();
    assert_lacks(&without.text(), &["### Hale", "Drinks"]);
    assert_eq!(without.revised(&Revision::Restore(part.clone())).unwrap().part_with(&hale), part);
    let gale = Person { name: "Gale".into(), ..hale.clone() };
    let renamed = playset.revised(&Revision::ReplacePerson(hale.clone(), gale.clone())).unwrap();
    assert_eq!(renamed.at(&gale.place()).count(), part.cards.len());
    assert!(renamed.revised(&Revision::ReplacePerson(hale, gale)).is_err());
}

#[test]
fn a_backup_holds_playsets() {
    let mut backup = Backup::default();
    backup.add_playset(PLAYSET);
    assert_eq!(backup.files(), [BACKUP_WITH_PLAYSET]);
    assert_eq!(Contents::find(BACKUP_WITH_PLAYSET).unwrap().playsets, [PLAYSET]);
}

#[test]
fn a_story_that_is_saved_as_a_playset_is_marked_and_has_its_secrets_face_down_again() {
    let mut session = load(PREPARED);
    let secrets = |session: &Session| {
        session.view(Audience::Gm, 0).of::<Story>().unwrap().prep.clone().unwrap().secrets
    };
    while let Some(secret) = secrets(&session).pop() {
        session.submit(Actor::Gm, &secret.turn_up.intent, AT).unwrap();
    }
    let saved = Playset::of_game(&session).unwrap();
    assert_has(saved.title.as_str(), &["(as played)"]);
    let printed = String::from_iter(saved.handouts().into_iter().map(|it| it.html));
    assert_lacks(&printed, &["The mayor is dead", "The Florist"]);
    assert_has(&saved.gm_page().html, &["The mayor is dead", "The Florist"]);
}

#[test]
fn a_secret_is_nowhere_until_it_is_turned_and_nowhere_again_once_that_is_undone() {
    let mut playset = shipped("drowned-ledger");
    let benny = playset.person(&"Benny Katz".into()).unwrap().clone();
    playset = playset
        .revised(&Revision::ReplacePerson(
            benny.clone(),
            Person { name: "Benny Katz, alive".into(), ..benny },
        ))
        .unwrap();
    let mut game = run(&playset).then(r#"claim "Vera Lake"; claim "Dot Okafor"; begin"#);
    let hidden = [&SECRETS[..], &["closed coffin", "will not hold"]].concat();
    assert_lacks(&exposed(&game), &hidden);
    assert_has(&seen(&game, Audience::Gm), &hidden);
    assert_lacks(&(published(&game) + &game.sent_copy().unwrap()), &["Tiny Malone"]);

    let turned = game.then(r#"turnup "Benny Katz, alive"; turnup "Knows that the body was not Benny’s"; scene GM; about "Knows that the body was not Benny’s""#);
    assert_has(&exposed(&turned), &SECRETS);
    let mut undone = turned.then("undo; undo; undo");
    assert_lacks(&undone.send(Intent::Undo).told, &SECRETS);
    assert_lacks(&exposed(&undone), &hidden);
    assert_eq!(
        arrive(SavedGame::clone(&load(&undone.sent_copy().unwrap())), &|_| Some(undone.encode())).0,
        Arrival::Identical
    );
    assert_has(&exposed(&undone.then("redo; redo")), &SECRETS);

    let turn = Intent::from(StoryIntent::TurnUp(Secret::Npc(3)));
    let at_the_table = game.submit(Actor::Table, &turn, AT);
    assert_eq!(at_the_table, Err(Refusal::NotYours));
}

#[test]
fn a_latecomers_prepared_cards_cost_nothing_in_the_price_or_the_log() {
    let game = run(&shipped("low-tide")).then(r#"claim "Isla Voe"; claim "Jory Black"; begin"#);
    let claim = StoryIntent::Claim(3, "Ana".into()).into();
    assert_eq!(game.clone().check(Actor::Table, &claim, 0), Ok(0));
    let log = game.then(r#"claim "Morag Finch""#).log();
    assert_eq!(
        log.last().unwrap().text,
        "Someone took a ready-made character. Morag Finch joined the table."
    );
}

#[test]
fn a_struck_word_leaves_the_prep_too() {
    let game = run(&Playset::read(PLAYSET).unwrap());
    for text in
        ["Owes Hale", "Oru", "Who do you owe?", Playset::of_game(&game).unwrap().premise.as_str()]
    {
        assert_has(&listed(game.writings(&[])), &[text]);
        let (struck, start) = (game.striking(text).then("claim Vex"), text.lines().next().unwrap());
        assert_lacks(&(exposed(&struck) + &Playset::of_game(&struck).unwrap().text()), &[start]);
    }
}

#[test]
fn a_storys_world_becomes_the_playset_that_it_would_take_to_run_it_again() {
    let playset = Playset::read(PLAYSET).unwrap();
    let game =
        run(&playset).then("claim Vex; player Sol; aspect Sol Sol concept Singer; leave Sol");
    let again = Playset::of_game(&game).unwrap();
    assert_has(&again.text(), &Vec::from_iter(playset.text().lines()));
    assert!(playset.cards.iter().all(|card| again.cards.contains(card)));
    assert_has(&again.text(), &["### Sol\n- Concept: Singer"]);

    let copy = run(&Playset::of_game(&load(THREE_ACTS)).unwrap());
    let view = copy.view(Audience::Gm, 0);
    let story = view.of::<Story>().unwrap().clone();
    assert_eq!((&*view.title, view.private_notes.len(), story.pcs.len()), ("The Jump Gates", 1, 0));
    assert_eq!(
        listed(story.prep.unwrap().unclaimed.iter().map(|pc| &pc.name)),
        "Vex, Oru, Kit, Sol"
    );
}

fn awkward() -> impl Strategy<Value = String> {
    "(World|Trouble|NPC|Genre|\\(face down\\)|<br>|1\\.|word| a |[-#*_:,()\\\\|>\t\n—•\u{E000}語 ]){1,7}"
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn any_words_come_back_from_the_file_as_they_went_in(
        [title, genre, premise, name, niche] in [awkward(), awkward(), awkward(), awkward(), awkward()],
        cards in vec((awkward(), 0..6_usize, 0..6_usize, any::<bool>()), 0..5),
        face_down: bool,
    ) {
        let mut playset = Playset::default();
        (playset.title, playset.genre) = (title.into(), genre.into());
        playset.premise = Vec::from_iter(premise.lines().map(str::trim)).join("\n").into();
        let person = Person { name: name.into(), is_pc: false, face_down };
        let places = [Place::World, Place::Rules, person.place(), Place::Questions, Place::Act(2), Place::Notes];
        _ = playset.add_person(person);
        let mut cards = cards;
        cards.sort_by_key(|(_, place, ..)| *place);
        for (text, place, kind, face_down) in cards {
            _ = playset.add_card(Prepared::typed(places[place].clone(), CardKind::ALL[kind], &niche, &text, face_down));
        }
        prop_assume!(playset.check().is_ok());
        prop_assert_eq!(Playset::read(&playset.text()), Ok(playset.clone()), "{}", playset.text());
    }

    #[test]
    fn no_list_panics_or_gives_a_playset_that_cannot_be_run(lines in vec(awkward(), 0..8)) {
        if let Ok(playset) = pasted_notes(&lines.join("\n")) {
            let wall = playset.cards.iter().filter(|it| !matches!(it.place, Place::Person(_)));
            prop_assert!(wall.into_iter().all(|it| it.kind == Kind::Plain));
            load(&run(&playset).encode());
        }
    }
}
