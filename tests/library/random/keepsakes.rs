//! Every name, number and quotation in a keepsake, against a separate reading of the record.

use proptest::prelude::*;
use regex::Regex;
use table_read::{
    keepsake::{self, Block, Document},
    record::{SavedGame, Step},
    route::GamePage,
    rules::{
        Rules, Text, Written, line,
        three_acts::{AspectId, Moment, Move, Party, Story},
    },
    session::Session,
};

use super::{new_game, played, seeds};
use crate::support::*;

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
fn history(game: &SavedGame) -> Vec<(Story, Move, Story)> {
    let mut history = Vec::new();
    game.story().unwrap().walk(&mut |story, mv, at| {
        history.push((
            story.clone(),
            mv.clone(),
            story.after(std::slice::from_ref(mv), at).unwrap(),
        ));
    });
    history
}

/// Random words are often the same, and a rewording to those passes for a typo. These all differ.
fn with_real_rewordings(game: SavedGame, seeds: &[u64]) -> SavedGame {
    super::drive(game, seeds, |game, mut step, now| {
        if let Step::ThreeActs(moves) = &mut step
            && let [Move::Reword(_, _, text)] = &mut moves[..]
        {
            *text = format!("{}語", "Ж".repeat(4 + 3 * game.entry_count() % 1_500)).into();
        }
        drop(game.take(step, now))
    })
}

/// What the story must say of each conflict: who drew on what, as it then read, and who decided.
fn conflicts(game: &SavedGame) -> Vec<Vec<String>> {
    let (history, last) = (history(game), game.tale());
    let name =
        |party| if party == Party::Gm { String::new() } else { last.name(party).to_string() };
    let conflict = |(before, _, after): &(Story, Move, Story)| {
        let Some(Moment::Conflict(verdict)) =
            after.latest.clone().filter(|_| after.moments > before.moments)
        else {
            return None;
        };
        let sides = verdict.outcomes.iter().map(|it| it.side);
        let card = |AspectId(id)| before.aspects[id].card.text.to_string();
        let taps = sides.clone().filter_map(|side| Some(name(side.party) + &card(side.aspect?)));
        let all = sides
            .clone()
            .map(|side| name(side.party))
            .chain(taps)
            .chain(verdict.deciders().map(name));
        Some(texts_in(&String::from_iter(all)))
    };
    history.iter().filter_map(conflict).collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_keepsake_has_no_words_but_those_that_stand(game in new_game(), seeds in seeds(600)) {
        let (game, mut standing) = (played(game, &seeds), Vec::new());
        let mut note = |text: &mut Text| standing.push(text.to_string());
        game.story().into_iter().flat_map(|it| it.moves()).for_each(|(_, mv)| mv.clone().each_text(&mut note));
        game.show().into_iter().flat_map(|it| it.moves()).for_each(|(_, mv)| mv.clone().each_text(&mut note));
        for keepsake in game.keepsakes() {
            prop_assert_eq!(listed(texts_in(&keepsake.markdown()).iter().filter(|it| !standing.contains(it))), "");
        }
    }

    #[test]
    fn each_conflict_is_told_with_its_sides_its_cards_as_they_stood_and_who_decided(seeds in seeds(900)) {
        let game = with_real_rewordings(play("game three-acts"), &seeds);
        let (session, npcs) = (Session::new(game.clone()), &game.tale().npcs);
        let account = session.keepsake(GamePage::Story, &[], Default::default()).unwrap();
        let passages = account.pieces().into_iter().flat_map(|it| it.passages);
        // Who the GM stood for has a test of its own.
        let without_npcs = |stock: &str| {
            let is_npc = |name: &String| npcs.iter().any(|npc| npc.as_str() == name);
            Vec::from_iter(texts_in(stock).into_iter().filter(|name| !is_npc(name)))
        };
        let told = Vec::from_iter(passages.filter(|it| it.label.contains("conflict")).map(|it| without_npcs(&it.stock)));
        prop_assert_eq!(told, Vec::from_iter(conflicts(&game).iter().map(|it| without_npcs(&it.concat()))));
    }

    #[test]
    fn each_scene_has_its_number_its_people_and_the_points_that_it_left(seeds in seeds(900)) {
        let game = played(play("game three-acts"), &seeds);
        let (history, last, story) = (history(&game), game.tale(), &game.keepsakes()[0]);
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

        let chart = keepsake::points_chart(game.story().unwrap());
        let ends = history.iter().filter(|(before, _, after)| before.scene().is_some() && after.scene().is_none());
        let totals = ends.map(|(before, ..)| before).chain((!last.is_building() && last.act().is_none()).then_some(last));
        let held = |story: &Story| {
            let mut held = Vec::from_iter(story.parties().map(|it| (last.name(it).to_string(), story.hand(it).points)));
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

    #[test]
    fn the_prompt_book_has_each_roller_and_each_written_line_in_order(seeds in seeds(400)) {
        let game = played(play("game line"), &seeds);
        let (last, session) = (game.stage(), Session::new(game.clone()));
        let book = session.keepsake(GamePage::PromptBook, &[], Default::default()).unwrap();
        let passages = Vec::from_iter(book.pieces().into_iter().flat_map(|it| it.passages));
        let rolls = Vec::from_iter(passages.iter().filter(|it| it.label.contains(" · ")));
        let rollers = Vec::from_iter(game.show().unwrap().moves().filter_map(|(_, mv)| match mv {
            line::Move::Roll(attempt) => Some(last.name(attempt.seat)),
            _ => None,
        }));
        prop_assert_eq!(rolls.len(), rollers.len());
        for (roll, roller) in rolls.iter().zip(rollers) {
            assert_has(&roll.stock, &[roller.as_str()]);
        }
        let quotes = passages.iter().filter(|it| it.stock.is_empty()).map(|it| &it.text);
        prop_assert_eq!(listed(quotes), listed(last.quotes.iter().filter_map(Text::legible)));
    }
}
