//! Every name, number and quotation in a keepsake, against a separate reading of the record.

use engine::{
    Reach, Session,
    keepsake::{Block, Document, Entry},
};
use proptest::prelude::*;
use regex::Regex;

use super::StoryKeepsakes;
use crate::{
    rules::{AspectId, Move, Party, Story},
    support::*,
};

/// The random texts in something, in order.
fn texts_in(words: &str) -> Vec<String> {
    Regex::new("Ж+[0-9]*語").unwrap().find_iter(words).map(|it| it.as_str().into()).collect()
}

fn paragraphs(document: &Document) -> Vec<&str> {
    document
        .blocks
        .iter()
        .filter_map(|it| if let Block::Paragraph(text) = it { Some(&**text) } else { None })
        .collect()
}

/// Each move, with the story before and after it.
fn history(game: &Session) -> Vec<(Story, Move, Story)> {
    let mut history = Vec::new();
    game.cx::<Story>().unwrap().timeline.walk(Reach::Standing, &mut |step| {
        history.push((step.before.clone(), step.mv.clone(), step.after.clone()));
    });
    history
}

/// Random words are often the same, and a rewording to those passes for a typo. These all differ.
fn with_real_rewordings(seeds: &[u64]) -> Session {
    properties::played_with::<Story>(seeds, |game, mv| {
        if let Move::Reword(_, _, text) = mv {
            *text = format!("{}語", "Ж".repeat(4 + 3 * game.steps() % 1_500)).into();
        }
    })
}

/// What the story must say of each conflict: who drew on what, as it then read, and who decided.
fn conflicts(game: &Session) -> Vec<Vec<String>> {
    let (history, last) = (history(game), game.state());
    let name =
        |party| if party == Party::Gm { String::new() } else { last.name(party).to_string() };
    let conflict = |(before, _, after): &(Story, Move, Story)| {
        let verdict = after
            .latest
            .clone()
            .filter(|_| {
                after.latest.as_ref().map(|it| it.key) != before.latest.as_ref().map(|it| it.key)
            })?
            .verdict?;
        let sides = verdict.outcomes.iter().map(|it| it.side);
        let card = |AspectId(id)| before.aspects[id].card.text.to_string();
        let taps = sides.clone().filter_map(|side| Some(name(side.party) + &card(side.aspect?)));
        let backed = verdict.outcomes.iter().filter(|it| !it.allies.is_empty()).flat_map(|it| {
            let names = it.allies.iter().map(|ally| name(Party::Pc(ally.seat)));
            let helps = it
                .allies
                .iter()
                .filter_map(|ally| Some(name(Party::Pc(ally.seat)) + &card(ally.card?)));
            [name(it.side.party)].into_iter().chain(names).chain(helps)
        });
        let all = sides
            .clone()
            .map(|side| name(side.party))
            .chain(taps)
            .chain(backed)
            .chain(verdict.deciders().map(name));
        Some(texts_in(&String::from_iter(all)))
    };
    history.iter().filter_map(conflict).collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn each_conflict_is_told_with_its_sides_its_cards_as_they_stood_and_who_decided(seeds in seeds(900)) {
        let game = with_real_rewordings(&seeds);
        let (session, npcs) = (game.clone(), &game.state().npcs);
        let account = in_full(&StoryKeepsakes, &session);
        let passages = account.pieces().into_iter().flat_map(|it| it.passages);
        // Who the GM stood for has a test of its own.
        let without_npcs = |stock: &str| {
            let is_npc = |name: &String| npcs.iter().any(|npc| npc.name.as_str() == name);
            Vec::from_iter(texts_in(stock).into_iter().filter(|name| !is_npc(name)))
        };
        let told = Vec::from_iter(passages.filter(|it| it.label.contains("conflict")).map(|it| without_npcs(&it.stock)));
        prop_assert_eq!(told, Vec::from_iter(conflicts(&game).iter().map(|it| without_npcs(&it.concat()))));
    }

    #[test]
    fn each_scene_has_its_number_its_people_and_the_points_that_it_left(seeds in seeds(900)) {
        let game = properties::played::<Story>(&seeds);
        let (history, last, story) = (history(&game), game.state(), &game.keepsakes()[1]);
        let calls = history.iter().filter(|(_, mv, _)| matches!(mv, Move::Call(..))).count();
        let headings = story.blocks.iter().filter_map(|it| if let Block::Subheading(it) = it { Some(it) } else { None });
        prop_assert_eq!(listed(headings), listed((1..=calls).map(|number| format!("Scene {number}"))));
        for (_, mv, after) in history.iter().filter(|(before, ..)| !before.is_building()) {
            let sentence = match mv {
                Move::Crash(seat) => format!("{} walked in uninvited.", last.name(Party::Pc(*seat))),
                Move::Leave(seat) => format!("{} left the story.", last.name(Party::Pc(*seat))),
                Move::Join(_) => format!("{} came into", last.name(Party::Pc(after.seats.last().unwrap().id))),
                _ => continue,
            };
            assert_has(&paragraphs(story).concat(), &[&sentence]);
        }

        let chart = super::chart::points_chart(game.cx().unwrap().timeline);
        let ends = history.iter().filter(|(before, _, after)| before.scene().is_some() && after.scene().is_none());
        let totals = ends.map(|(before, ..)| before).chain((!last.is_building() && last.act().is_none()).then_some(last));
        let held = |story: &Story| {
            let mut held = Vec::from_iter(story.parties().map(|it| (last.name(it).to_string(), story.hand(it).points.0)));
            held.sort();
            held
        };
        let rows = chart.rows.iter().filter(|row| row.label.starts_with("Scene") || row.label == "At the end");
        let charted = rows.map(|row| {
            let mut held = Vec::from_iter(chart.names.iter().zip(&row.points).filter_map(|(name, it)| Some((name.clone(), (*it)?))));
            held.sort();
            held
        });
        prop_assert_eq!(Vec::from_iter(charted), Vec::from_iter(totals.map(held)));
    }

}

#[test]
fn the_episode_reads_as_a_story() {
    assert_has(
        &load(THREE_ACTS).keepsakes()[1].markdown(),
        &[
            "## Act I · Introduction\n\n### Scene 1\n\nVex sought out Oru. Kit walked in uninvited.",
            "> Vex won the duel, but Oru had already opened the gate.\n\nThat was between Vex, Oru and Kit.",
            "Kit was tripped up by “Cannot leave a lock alone”.",
            "Oru left the story.\n\n## Act III · Conclusion\n\nOru came back.",
            "Vex and the opposition settled it between them.",
            "- **The big question:** Who is closing the gates?",
            "## Epilogues\n\n### Vex\n\n- Hangs up the sword",
        ],
    );
}

#[test]
fn a_second_line_on_the_same_moment_corrects_the_first() {
    let game =
        story("begin; scene Vex; close; recount One; scene Oru; close; recount Tow; recount Two");
    assert_has(&game.keepsakes()[1].markdown(), &["> One", "> Two"]);
    assert_lacks(&game.keepsakes()[1].markdown(), &["Tow"]);
    assert_eq!(listed(&game.then("episode").state().season.previously), "One, Two");
}

#[test]
fn the_chart_has_everyones_points_at_each_deal_and_after_each_scene() {
    let table = "
        After        | Vex | Oru | Kit | Sol  | GM
        Start of Act I   | 4   | 4   | 4   | away | 6
        Scene 1      | 2   | 1   | 4   | away | 6
        Scene 2      | 2   | 1   | 5   | away | 6
        Start of Act II  | 4   | 4   | 5   | away | 6
        Scene 3      | 2   | 4   | 5   | 5    | 3
        Start of Act III | 4   | away | 5  | 5    | 6
        Scene 4      | 4   | 0   | 5   | 5    | 3
        At the end   | 4   | 0   | 5   | 5    | 3";
    let game = load(THREE_ACTS);
    assert_eq!(
        super::chart::points_chart(game.cx().unwrap().timeline).table(),
        rows::<6>(table).collect::<Vec<_>>()
    );
    assert_has(
        &game.keepsakes()[1].markdown(),
        &["get back up to their starting points", "| Scene 4 | 4 | 0 | 5 | 5 | 3 |"],
    );
}

#[test]
fn the_bible_has_the_latest_world_and_every_episode() {
    let games = [THREE_ACTS, EPISODE_TWO].map(load);
    let bible = documents(&StoryKeepsakes, &games[1], &games)[2].markdown();
    assert_has(
        &bible,
        &[
            "- **Absolute · Duels:** Never loses a duel",
            "### The Regent\n\nNPC\n\n- **Trouble:** Vain",
            "### The Jump Gates\n\nSpace opera · Episode 1 · Spotlight on Vex",
            "### The Pardon\n\nSpace opera · Episode 2 · Spotlight on Oru",
        ],
    );
    assert_lacks(&bible, &["Fuel is cheap"]);
}

#[test]
fn t9_there_is_a_card_for_each_aspect_but_one_for_all_of_an_npc() {
    let game = story(
        "aspect Vex Vex power Fast; aspect Vex Vex trouble \"\"; aspect Oru rules plain Honest
         npc Vex Regent; aspect Vex Regent trouble Vain; aspect Oru Regent power Rich",
    );
    let document = game.keepsakes().remove(3);
    let Some(Block::Cards(cards)) = document.blocks.last() else { panic!("{document:?}") };
    let describe = |card: &Entry| format!("{} {} {}", card.title, card.aside, card.facts.len());
    assert_eq!(
        listed(cards.iter().map(describe)),
        "Vex Power 1, Vex Trouble 0, The setting Rule 1, Regent NPC 2"
    );
}
