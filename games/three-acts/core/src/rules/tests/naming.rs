//! TR24, TR31: short names, and the neighbour's.

use crate::{
    Move, Names, StoryIntent,
    playset::{Playset, SHIPPED},
    support::*,
};

fn short_names(names: &[&str]) -> String {
    let join = |name: &&str| Move::Join(Names { pc: (*name).into(), ..Names::default() });
    let game = play("game three-acts").with_moves::<crate::Story>(names.iter().map(join).collect());
    listed(game.story().pcs.iter().map(|pc| &pc.short))
}

#[test]
fn a_short_name_is_the_first_word_that_is_no_title() {
    let table = "Dr Hallam Okoro      | Hallam
        Dr. J. Alfred Prufrock | Alfred
        Marisol Quintero     | Marisol
        Mother Eel           | Mother Eel
        The Widow Twankey    | Widow
        Frau Doktor Lindner  | Lindner
        “Lucky” Jim Hawkins  | Lucky
        ドクター・マリソル・キンテロ | マリソル
        The Captain General  | The Captain General";
    for [name, short] in rows(table) {
        assert_eq!(short_names(&[name]), short);
    }
}

#[test]
fn two_who_would_share_a_short_name_keep_their_own() {
    assert_eq!(
        short_names(&["Anna Karenina", "Anna Christie", "Captain Nemo"]),
        "Anna Karenina, Anna Christie, Nemo"
    );
}

#[test]
fn a_chosen_short_name_goes_when_its_name_is_changed_or_struck() {
    let game = story("short Vex Vee");
    let short = |game: &engine::Session| game.story().pcs[0].short.clone();
    assert_eq!(short(&game.striking("Vex")), "[removed]");
    assert_eq!(short(&game.striking("Vee")), "Vex");
    assert_eq!(
        short(&game.with(StoryIntent::NamePc(game.story().pcs[0].key, edit("Vex", "Ash")))),
        "Ash"
    );
    assert_lacks(&game.striking("Vex").then("begin; end; episode").encode(), &["Vee"]);
}

#[test]
fn the_character_on_the_left_is_named_as_play_begins_or_as_a_latecomer_sits_down() {
    for name in SHIPPED {
        let file =
            std::fs::read_to_string(in_project(&format!("public/playsets/{name}.txt"))).unwrap();
        let mut game = Playset::read(&file).unwrap().run(id("run"), 0).unwrap();
        let claim = |game: &mut engine::Session| {
            game.send(StoryIntent::Claim(
                game.story().prep.unwrap().unclaimed[0].number,
                String::new(),
            ));
        };
        (0..3).for_each(|_| claim(&mut game));
        game.send(StoryIntent::SitEarlier(game.story().pcs[2].key));
        game.send(StoryIntent::Begin);
        let seated = game.story().pcs;
        claim(&mut game);
        for (pc, left) in game.story().pcs.iter().zip([1, 2, 0, 0]) {
            let cards = listed(pc.cards.iter().map(|card| &card.text));
            assert_has(&cards, &[&seated[left].short]);
            assert_lacks(&cards, &["my left"]);
        }
    }
}
