//! A tap in a preview, and that what is shown is what happens.

use decks::{Deck, Genre, OwnDecks, Pile, read_deck};
use proptest::{collection::vec, prelude::*, sample::Index};
use reading::{List, Overrides, Preview, Reading, Row, read_names, read_party};

use super::{pasted_notes, sides};
use crate::{
    playset::{Place, Playset, Revision},
    read_notes,
    support::*,
};

const NOTES: &str = "# Docks\n## Premise\nIt rains.\n## World\n- Fog\n- The mayor is dead (face down)\n\
    ## NPCs\n### Hale\n- Drinks\n#### Secret\n- Informs\n### Grey (face down)\n- A widow\n\
    ## PCs\n- Vex - a thief %%is the heir%%\n\
    ## Locations\n### The pier\n- Rotten\n### Clues\n- A glove\n\
    ## Rules\n| Text | Why |\n|-|-|\n| No guns | They rust |\n";

/// Each tap is some words, to move them across, or "words > place".
fn tapping<T>(taps: &[&str], read: impl Fn(&Overrides) -> Reading<T>) -> Reading<T> {
    let mut overrides = Overrides::new();
    for tap in taps {
        let (words, place) = tap.split_once(" > ").unwrap_or((tap, ""));
        let preview = read(&overrides).preview;
        let row =
            preview.rows.iter().find(|row| row.words == words).unwrap_or_else(|| panic!("{tap}"));
        let choice = row.choices.iter().find(|(_, name)| name == place).map(|it| it.0.clone());
        overrides.insert(
            row.key.clone(),
            if place.is_empty() { row.across.clone() } else { choice }.unwrap(),
        );
    }
    read(&overrides)
}

fn notes_after(taps: &[&str], text: &str, into: &Playset) -> Reading<Playset> {
    tapping(taps, |overrides| read_notes(text, into, overrides))
}

fn shown(preview: &Preview, list: List) -> String {
    listed(preview.of(list).map(|row| &row.words))
}

#[test]
fn the_two_lists_say_how_many_each_has() {
    let preview = notes_after(&[], NOTES, &Playset::default()).preview;
    assert_eq!(
        shown(&preview, List::Public),
        "Docks, It rains., Fog, Hale, Drinks, Vex, a thief, No guns"
    );
    assert_eq!(preview.counts(), "Players will see (8) · Only you (12)");
}

#[test]
fn a_tap_moves_a_row_across_to_another_owner_or_out() {
    let after = |taps| notes_after(taps, NOTES, &Playset::default()).outcome.unwrap().text();
    assert_has(
        &after(&["Fog", "The mayor is dead"]),
        &["- Fog (face down)\n- The mayor is dead\n"],
    );
    assert_has(&after(&["Fog > Vex"]), &["### Vex\n- Fog"]);
    assert_has(
        &after(&["The mayor is dead > Hale"]),
        &["### Hale\n- The mayor is dead (face down)"],
    );
    assert_has(
        &after(&["Grey", "Hale"]),
        &["### Hale (face down)\n- Drinks\n", "### Grey\n- A widow\n"],
    );
    assert_has(&after(&["a thief", "It rains."]), &["- It rains.\n- Vex: a thief"]);
    assert_has(&after(&["Rotten > NPC"]), &["### Rotten\n"]);
    assert_lacks(&after(&["Fog > Leave out", "Hale > Leave out"]), &["Fog", "Hale", "Drinks"]);
}

#[test]
fn a_heading_or_a_column_takes_along_what_is_under_it_but_no_secret() {
    let seen = |taps| shown(&notes_after(taps, NOTES, &Playset::default()).preview, List::Public);
    assert_has(&seen(&["Locations"]), &["The pier, Rotten, No guns"]);
    assert_has(&seen(&["Why > Card"]), &["No guns, They rust"]);
    let people = notes_after(&["Locations > NPCs"], NOTES, &Playset::default()).outcome.unwrap();
    assert_has(
        &people.text(),
        &["### The pier\n- Rotten", "## Notes\n- Vex: is the heir\n- Clues\n- A glove"],
    );

    assert_eq!(seen(&["Locations", "Locations"]), seen(&[]));
    let after = notes_after(&["Locations", "Locations"], NOTES, &Playset::default());
    assert_eq!(after.outcome, pasted_notes(NOTES));
    assert_eq!(after.preview.rows.iter().find(|row| row.words == "Clues").unwrap().across, None);
    let scenes = notes_after(&["Locations > Scene ideas for Act II"], NOTES, &Playset::default());
    assert_has(&scenes.outcome.unwrap().text(), &["## Act II\n- Locations\n- The pier"]);

    let titled = "# The Secret of the Docks\n## World\n- Fog\n## Twists\n- The tide";
    assert_eq!(shown(&notes_after(&[], titled, &Playset::default()).preview, List::Public), "");
    let after = notes_after(&["The Secret of the Docks"], titled, &Playset::default());
    assert_eq!(shown(&after.preview, List::Public), "The Secret of the Docks, Fog");
}

#[test]
fn one_tap_takes_a_heading_for_what_it_hints_at_and_a_sentence_can_be_split_off() {
    let notes = "THE LAST RUN OF THE MARIGOLD EXPRESS\none shot for Thursday, about three hours\n\n\
        NPCs\n• Ilka – a countess. Cheats at cards. She is not deaf.\n\n\
        Old Tomas (driver)\nHas driven this line for thirty-one years and loves it.\n\n\
        Pregens (let them pick)\nBernadette, a nun with six crates of cheese. Secretly a courier.\n\n\
        Scenes\nAct 1 - Dinner\nStart with the toast, and go round the table.\n\
        Act 2 - Snowed in\nBrandt accuses whoever was rudest at dinner.\n";
    let taps = [
        "Old Tomas",
        "Pregens (let them pick)",
        "a countess. Cheats at cards. She is not deaf. > Split into sentences",
        "She is not deaf.",
    ];
    assert_has(
        &notes_after(&taps, notes, &Playset::default()).outcome.unwrap().text(),
        &[
            "# THE LAST RUN OF THE MARIGOLD EXPRESS\n",
            "### Ilka\n- a countess.\n- Cheats at cards.\n- She is not deaf. (face down)\n",
            "### Old Tomas\n- driver\n- Has driven",
            "## PCs\n\n### Bernadette\n- Concept: a nun with six crates of cheese.\n",
            "## Act II\n- Snowed in\n- Brandt",
            "- Bernadette: Secretly a courier.",
        ],
    );
    let taps = ["Bernadette, a nun with six crates of cheese. Secretly a courier. > Character"];
    let seen = shown(&notes_after(&taps, notes, &Playset::default()).preview, List::Public);
    assert!(seen.ends_with("Bernadette, a nun with six crates of cheese."), "{seen}");
}

#[test]
fn what_is_there_already_is_shown_as_it_will_be() {
    let before = Playset::read(PLAYSET).unwrap();
    let again =
        "Title: Docks\nWorld: The mayor is dead\nWorld: It always rains (secret)\nNPC: The Florist";
    let Reading { preview, outcome } = notes_after(&[], again, &before);
    assert_eq!(shown(&preview, List::Private), "The mayor is dead, It always rains, The Florist");
    assert_eq!(
        preview.of(List::LeftOut).next().unwrap().remark,
        "“Harbour Lights” stays, unless you tap this."
    );
    assert_eq!(
        outcome.unwrap().text(),
        PLAYSET.replace("always rains", "always rains (face down)")
    );
    let after = notes_after(&["Docks", "The mayor is dead", "The Florist"], again, &before);
    assert_has(&after.outcome.unwrap().text(), &["# Docks", "is dead\n", "### The Florist\n"]);
}

#[test]
fn a_correction_outlasts_an_edit_elsewhere() {
    let fog = notes_after(&[], NOTES, &Playset::default())
        .preview
        .rows
        .into_iter()
        .find(|it| it.words == "Fog")
        .unwrap();
    let overrides = Overrides::from([(fog.key, fog.across.unwrap())]);
    let edited =
        read_notes(&NOTES.replace("- Fog", "- Rain\n- Fog"), &Playset::default(), &overrides);
    assert_has(&edited.outcome.unwrap().text(), &["- Rain\n- Fog (face down)"]);
}

#[test]
fn a_card_that_is_moved_afterwards_stays_hidden() {
    let playset = pasted_notes(NOTES).unwrap();
    let moving = |words: &str, place: Place| {
        let card = playset.cards.iter().find(|card| card.text.as_str() == words).unwrap();
        playset
            .revised(&Revision::ReplaceCard(card.clone(), playset.moved(card, place)))
            .map(|it| it.text())
    };
    let [hale, vex] = ["Hale", "Vex"].map(|name| Place::Person(name.into()));
    assert_has(&moving("Fog", hale.clone()).unwrap(), &["### Hale\n- Fog\n"]);
    assert_has(&moving("A glove", hale).unwrap(), &["- A glove (face down)"]);
    assert_has(&moving("A widow", Place::World).unwrap(), &["- A widow (face down)"]);
    assert!(moving("Informs", vex).is_err());
}

#[test]
fn a_decks_rows_and_columns_are_corrected_in_the_same_way() {
    let props = Pile::new(Genre::Every, Deck::PROPS);
    let own = OwnDecks::read("[prop]\nA hat").unwrap();
    let text = "Props\n| Prop | Spare |\n|-|-|\n| A hat | A wig |\n| A cane | |";
    let reading =
        tapping(&["Spare > Card", "A cane", "Props"], |it| read_deck(text, &props, &own, it));
    assert_eq!(listed(reading.outcome.unwrap().added(&props)), "Props, A wig");
    assert_eq!(listed(reading.preview.of(List::Public).map(|row| &row.remark)), ", Already here, ");
}

#[test]
fn names_in_columns_can_be_taken_another_way_and_a_title_can_be_a_name() {
    let names = |taps, text| {
        listed(tapping(taps, |it| read_names(text, it)).outcome.unwrap().iter().map(|it| &it.name))
    };
    assert_eq!(names(&[], "Ruiz, Ana\nIto, Ben"), "Ana Ruiz, Ben Ito");
    assert_eq!(
        names(&["Ruiz, … > Name", "Ana, … > Name"], "Ruiz, Ana\nIto, Ben"),
        "Ruiz, Ana, Ito, Ben"
    );
    assert_eq!(
        names(&["Drama Queen", "Cy", "Ben"], "Drama Queen\nBen\nWaitlist:\nCy"),
        "Drama Queen, Cy"
    );
    assert_eq!(
        read_names("Mei [they/them]", &Overrides::new()).preview.rows[0].remark,
        "they/them"
    );
}

#[test]
fn more_names_than_seats_wait_for_someone_to_be_left_out() {
    let list = listed(('A'..='M').map(|letter| format!("{letter}lex")));
    let all = read_party(&list, 12, &Overrides::new());
    assert_has(&all.outcome.unwrap_err().to_string(), &["Leave out 1"]);
    assert_eq!(
        tapping(&["Alex"], |it| read_party(&list, 12, it)).outcome.unwrap()[0].name.as_str(),
        "Blex"
    );
    let first = read_party(&list, 3, &all.preview.leaving_out_after(3)).outcome.unwrap();
    assert_eq!(listed(first.iter().map(|person| &person.name)), "Alex, Blex, Clex");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn after_any_taps_players_see_just_what_their_list_has(taps in vec(any::<(Index, Option<Index>)>(), 0..6)) {
        let mut overrides = Overrides::new();
        let read = |overrides: &Overrides| read_notes(NOTES, &Playset::default(), overrides);
        for (row, choice) in taps {
            let row = row.get(&read(&overrides).preview.rows).clone();
            let choice = choice.map(|it| it.get(&row.choices).0.clone()).or(row.across);
            overrides.extend(choice.map(|choice| (row.key, choice)));
        }
        let Reading { preview, outcome } = read(&overrides);
        let [mut seen, unseen] = sides(&Playset::read(&outcome.unwrap().text()).unwrap());
        seen.retain(|words| !words.is_empty());
        let is_kept = |row: &&Row| row.remark != words::heading_is_no_card();
        let public = Vec::from_iter(preview.of(List::Public).filter(is_kept));
        for words in &seen {
            prop_assert!(public.iter().any(|row| words.ends_with(&row.words)), "{words} is not listed");
        }
        for row in public {
            prop_assert!(seen.iter().any(|it| it.ends_with(&row.words)), "{} is not seen", row.words);
        }
        for row in preview.of(List::Private).filter(is_kept) {
            prop_assert!(unseen.iter().any(|it| it.ends_with(&row.words)), "{} is lost", row.words);
        }
    }
}
