//! Emblems and covers, and what a playset says of itself before it is chosen.

use std::fs;

use decks::{GENRES, OwnDecks};
use engine::{Actor, Audience, Intent, Look, NoteList, Refusal, Session};
use line::Show;
use regex::Regex;
use three_acts::{StoryIntent, playset::Playset};

use crate::support::*;

const PLAYSET_WITH_COVER: &str = include_str!("../fixtures/v1/playset-with-cover.txt");
const DECKS_WITH_COVER: &str = include_str!("../fixtures/v1/decks-with-cover.txt");

fn pcs_looks(game: &Session) -> String {
    listed(game.story().pcs.iter().map(|pc| pc.look))
}

#[test]
fn the_frozen_games_keep_the_looks_that_were_chosen() {
    let show = load(SHOW_WITH_LOOKS).view(Audience::Table, 0);
    assert_eq!(show.of::<Show>().unwrap().cast[1].look.to_string(), "teal owl");

    let story = load(STORY_WITH_LOOKS);
    assert_eq!(pcs_looks(&story), "teal owl, gold penguin");
    assert_eq!(story.story().cover.to_string(), "lime cactus");
    assert_eq!(story.then("undo").story().cover.to_string(), "red galleon");
}

#[test]
fn an_old_game_is_dealt_looks_by_seat_and_they_last_for_its_season() {
    let first = load(THREE_ACTS);
    assert_eq!(
        listed(first.story().pcs.iter().map(|pc| pc.look.colour.id())),
        "orange, violet, green, sky"
    );
    assert_eq!(pcs_looks(&first.then("episode")), pcs_looks(&first));
}

#[test]
fn each_genre_of_ours_has_a_cover_of_its_own() {
    let mut covers = Vec::from_iter(GENRES.map(|(name, _)| decks::cover_for(name)));
    covers.push(decks::cover_for("Kitchen-sink drama"));
    for cover in &covers {
        assert_eq!(cover.to_string().parse(), Ok(*cover));
        assert_eq!(covers.iter().filter(|other| other.colour == cover.colour).count(), 1);
    }
}

#[test]
fn a_cover_goes_with_the_genre_that_it_came_with() {
    let mut game = story("");
    let mut choose = |genre: &str, cover: Option<Look>| {
        let intent = StoryIntent::ChooseGenre(genre.into(), cover);
        game.submit(Actor::Table, &intent.into(), AT).unwrap();
        game.story().cover.to_string()
    };
    assert_eq!(choose("Steampunk", "teal owl".parse().ok()), "teal owl");
    assert_eq!(choose("Steampunk", None), "teal owl");
    assert_eq!(choose("Western", None), "orange cactus");
}

#[test]
fn the_frozen_playset_has_its_length_its_notes_and_its_cover() {
    let playset = Playset::read(PLAYSET_WITH_COVER).unwrap();
    assert_eq!((playset.minutes, playset.content_notes.as_str()), (Some(90), "Thirst, a hanging"));
    assert_eq!(playset.text(), PLAYSET_WITH_COVER);

    let game = playset.run(id("g"), 0).unwrap();
    assert_eq!(game.story().cover.to_string(), "gold cactus");
    let again = Playset::of_game(&game).unwrap().text();
    assert_has(&again, &["Length: 90 minutes", "Thirst, a hanging", "Cover: gold cactus"]);
}

#[test]
fn a_length_is_read_as_people_write_it_and_only_above_the_first_heading() {
    let minutes = |notes: &str| pasted_notes(notes).unwrap().minutes;
    for length in ["Length: 150 minutes", "length: 2.5 hours", "LENGTH : 2,5h", "Length:150 min"] {
        assert_eq!(minutes(length), Some(150), "{length}");
    }
    for notes in ["Length: 40 feet", "Length: 900 hours", "Act 2\nLength: 20 minutes"] {
        assert_eq!(minutes(notes), None, "{notes}");
        assert_has(&pasted_notes(notes).unwrap().text(), &[notes.rsplit(": ").next().unwrap()]);
    }
}

#[test]
fn the_frozen_decks_give_their_genre_its_cover() {
    let decks = OwnDecks::read(DECKS_WITH_COVER).unwrap();
    assert_eq!(decks.cover("steampunk").to_string(), "teal owl");
    assert_eq!(decks.cover("Western"), decks::cover_for("Western"));
    assert_eq!(decks.text(), DECKS_WITH_COVER);
}

#[test]
fn a_cover_that_cannot_be_used_gets_the_cause() {
    for (wrong, right, cause) in [
        ("teal submarine", "teal owl", "“teal submarine” is not a cover"),
        ("Western", "Steampunk", words::cover_needs_a_genre()),
    ] {
        let refusal = OwnDecks::read(&DECKS_WITH_COVER.replace(right, wrong)).unwrap_err();
        assert_has(&refusal.to_string(), &[cause]);
    }
}

#[test]
fn the_sheet_of_icons_has_those_that_are_named_and_no_others() {
    let all_in = |path, pattern| {
        let text = fs::read_to_string(path).unwrap();
        listed(Regex::new(pattern).unwrap().captures_iter(&text).map(|it| it[1].to_owned()))
    };
    assert_eq!(
        all_in("public/pictures/icons.svg", r#"id="([\w-]+)" viewBox="0 0 24 24""#),
        all_in("crates/web/src/widgets/icon.rs", r#"Self\("([\w-]+)"\)"#)
    );
}

#[test]
fn pasted_content_notes_show_no_secret_and_replace_none() {
    for notes in [
        "Content notes: drowning (secret: the priest did it)",
        "# Salt\n# What happened\nContent notes: the priest did it",
        "# The truth\nContent notes: the priest did it",
        "<!--\nContent notes: the priest did it\n-->",
    ] {
        let playset = pasted_notes(notes).unwrap();
        assert_eq!(playset.content_notes.as_str(), "", "{notes}");
        assert_has(&playset.text(), &["the priest did it"]);
    }
    let mut playset = Playset::read(PLAYSET_WITH_COVER).unwrap();
    for notes in ["Content notes: spiders", "Content notes:\n- spiders"] {
        let added = three_acts::read_notes(notes, &playset, &Default::default()).outcome.unwrap();
        assert_has(&added.text(), &["Content notes: Thirst, a hanging", "spiders"]);
    }
    playset.content_notes = "Family secrets".into();
    assert_eq!(pasted_notes(&playset.text()).unwrap(), playset);
}

#[test]
fn a_playset_is_billed_by_the_first_sentence_of_its_premise() {
    let playset = pasted_notes("Premise: Dr. Hale is dead. Nobody minds.").unwrap();
    assert_eq!(playset.hook(), "Dr. Hale is dead.");
}

#[test]
fn one_players_choice_takes_nobody_elses_emblem_and_changes_nobody_elses_look() {
    let mut game = story("player Kit");
    let [vex, oru, kit] = [0, 1, 2].map(|at| game.story().pcs[at].clone());
    let mut choose = |look| game.submit(Actor::Table, &StoryIntent::Look(vex.key, look).into(), AT);
    assert_eq!(choose(oru.look).err(), Some(Refusal::EmblemTaken));
    let chosen = Look { colour: oru.look.colour, ..vex.look };
    [chosen, chosen].map(choose).into_iter().for_each(|answer| _ = answer.unwrap());
    assert_eq!(pcs_looks(&game), listed([chosen, oru.look, kit.look]));
    assert_eq!(pcs_looks(&game.then("undo")), listed([vex.look, oru.look, kit.look]));
}

#[test]
fn importing_decks_brings_a_cover_only_to_a_genre_that_has_none() {
    let [owl, cog, bare] = ["[genre cover]\nteal owl", "[genre cover]\ngold cog", ""]
        .map(|cover| OwnDecks::read(&format!("[genre]\nSteampunk\n{cover}")).unwrap());
    assert!(cog.news_in(&owl).is_err());
    assert_eq!(bare.news_in(&owl).unwrap().contents(), ["Genre: Steampunk"]);
}

#[test]
fn a_story_is_only_chosen_until_anything_is_put_into_it() {
    let prepared = Playset::read(PLAYSET).unwrap().run(id("g"), 0).unwrap();
    for mut game in [play("game three-acts"), prepared] {
        assert!(three_acts::is_only_chosen(&game));
        let note = Intent::AddNote(NoteList::Private, "The mayor did it".into());
        game.submit(Actor::Gm, &note, AT).unwrap();
        assert!(!three_acts::is_only_chosen(&game));
    }
}
