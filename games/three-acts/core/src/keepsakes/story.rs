//! An episode on one page, in the table's own words. Any line of it can be corrected or left out.

use std::cmp::Reverse;

use engine::{
    Cx, Edit, Intent, Key, Text,
    keepsake::{Block, Document, EditableDocument, Entry, Layout, Passage},
    phrases::{as_question, as_sentence},
};

use super::{
    acts::{Line, acts},
    world::billed,
};
use crate::{
    StoryIntent,
    extras::premise,
    history::{answer_line, complication_line, players, question_line, revelations},
    rules::{Aspect, AspectId, Kind, Npc, NpcId, Party, Phase, Seat, Story, Target},
    wording::{billing, kind_name},
};

const BILLED_NPCS: usize = 3;
const TOLD_FACTS: usize = 6;

pub(super) fn story(cx: Cx<Story>, layout: Layout) -> EditableDocument {
    let last = cx.state;
    let corrections = cx.saved.corrections();
    let mut document = Document::new(&cx.saved.name(), billing(last, layout.in_season));
    document.emblem = Some(last.cover().emblem);
    let mut page = EditableDocument::from(document);
    let own = |line, text: &Text, label: &str| {
        corrections.passage(line, text, label.into(), String::new())
    };

    if let Some(line) = question_line(cx) {
        let question = own(line, &last.question, words::the_big_question());
        page.document.blocks.extend(question.kept().map(as_question).map(Block::Quote));
        page.mark(question);
    }
    // A story that is run from a playset has no step before its premise.
    let premise = Some(premise(cx)).filter(|it| it.legible().is_some());
    let premise = premise.map(|text| own(Key::default(), &text, words::premise()));
    add_paragraph(&mut page, &mut None, premise, Block::Paragraph);

    let later = revelations(cx);
    let fact = |(it, number): (&Aspect, u32)| {
        own(it.key, &it.card.text, &words::card_heading(words::the_world(), number.to_string()))
    };
    let facts = leading_facts(last, &later).into_iter().zip(1..).map(fact);
    add_paragraph(&mut page, &mut None, facts, Block::Paragraph);

    let players = players(cx.timeline);
    let cards = |seat: &Seat| {
        let cards = billed_cards(last, Target::Pc(seat.id), &later);
        Vec::from_iter(cards.into_iter().map(|it| {
            own(
                it.key,
                &it.card.text,
                &words::card_heading(last.name(Party::Pc(seat.id)), kind_name(&it.card.kind)),
            )
        }))
    };
    let pcs = players.iter().map(|seat| (billed(cx, seat), cards(seat)));
    let gm = last.gm_name.legible().map(|name| Entry::new(name, words::game_master()));
    let npcs = last.leading_npcs().into_iter().take(BILLED_NPCS).map(|npc| {
        let name = last.npc_name(npc);
        let cards = billed_cards(last, Target::Npc(npc), &later);
        let label = |number: u32| words::card_heading(&name, number.to_string());
        let cards =
            cards.into_iter().zip(1..).map(|(it, at)| own(it.key, &it.card.text, &label(at)));
        (Entry::new(name.as_str(), ""), cards.collect())
    });
    let (entries, cards): (Vec<Entry>, Vec<Vec<Passage>>) = pcs.chain(npcs).unzip();
    let cast = entries.into_iter().zip(&cards).map(|(entry, cards)| with_facts(entry, cards));
    page.document.section(words::the_cast(), cast.chain(gm).collect());
    cards.into_iter().flatten().for_each(|it| page.mark(it));

    for (act, beats) in acts(cx, &corrections) {
        let mut heading = Some(act.to_string());
        for beat in beats {
            if beat.is_finale {
                heading = Some(words::the_finale().into());
            }
            match beat.lack() {
                Some(lack) => {
                    let place = heading.iter().cloned().chain([lack]);
                    let passages = beat.lines.into_iter().map(|line| line.passage).collect();
                    page.leave_gap(Vec::from_iter(place).join(" · "), passages);
                }
                None => add_paragraph(&mut page, &mut heading, beat.lines.clone(), |told| {
                    beat.block(told)
                }),
            }
        }
    }
    let answer = answer_line(cx).map(|line| own(line, &last.answer, words::the_answer()));
    let heading = &mut Some(words::the_answer().into());
    add_paragraph(&mut page, heading, answer, Block::Quote);

    let of_player = |seat: &&Seat| {
        let pc = Party::Pc(seat.id);
        (last.short_name(pc), own(seat.key, &seat.epilogue, &words::epilogue_of(last.name(pc))))
    };
    let of_npc =
        |npc: &Npc| (npc.name.clone(), own(npc.key, &npc.fate, &words::epilogue_of(&npc.name)));
    let fated = last.fated_npc();
    let has_fate = |id: &NpcId| {
        let npc = &last.npcs[id.0];
        fated == Some(*id) || !npc.fate.is_empty() && npc.name.legible().is_some()
    };
    let fates = last.npc_ids().filter(has_fate).map(|npc| of_npc(&last.npcs[npc.0]));
    let epilogues = Vec::from_iter(players.iter().map(of_player).chain(fates));
    let told = |(name, epilogue): &(Text, Passage)| {
        epilogue
            .kept()
            .map(|words| Entry::new(name.as_str(), "").fact("", Some(&as_sentence(words))))
    };
    page.document.section(words::epilogues(), epilogues.iter().filter_map(told).collect());
    if last.phase == Phase::Over {
        epilogues.into_iter().for_each(|(_, epilogue)| page.mark(epilogue));
    }
    page.document.settle_direction();
    page
}

/// The cards that say who a character is, and any others of theirs that the story had to settle.
/// Those that came `later` are told where they did.
fn billed_cards<'a>(story: &'a Story, on: Target, later: &[AspectId]) -> Vec<&'a Aspect> {
    let is_early = |it: &&Aspect| it.card.text.legible().is_some() && !later.contains(&it.id);
    let hand = || story.aspects_on(on).filter(is_early);
    let first = |kind| hand().find(|it| it.card.kind == kind);
    let mut cards = match on {
        Target::Pc(_) => {
            Vec::from_iter([Kind::Concept, Kind::Relationship].into_iter().filter_map(first))
        }
        _ => Vec::from_iter(hand().next()),
    };
    let is_untold = |it: &&Aspect| cards.iter().all(|told| told.id != it.id);
    cards.extend(Vec::from_iter(
        hand().filter(|it| story.pinned.contains(&it.id)).filter(is_untold),
    ));
    cards
}

fn with_facts(entry: Entry, cards: &[Passage]) -> Entry {
    cards.iter().fold(entry, |entry, card| entry.fact("", card.kept()))
}

/// Of the cards that the world began with, those that play has used, and then the latest.
fn leading_facts<'a>(story: &'a Story, later: &[AspectId]) -> Vec<&'a Aspect> {
    let on_wall = |it: &&Aspect| !it.card.on.is_character() && it.card.text.legible().is_some();
    let mut facts = Vec::from_iter(story.live_aspects().filter(on_wall));
    facts.retain(|it| !later.contains(&it.id));
    facts.sort_by_key(|it| Reverse((it.is_seen || story.pinned.contains(&it.id), it.id.0)));
    facts.truncate(TOLD_FACTS);
    facts.sort_by_key(|it| it.id.0);
    facts
}

/// The question, its answer, the complication, a card and an epilogue are each edited as they are in play.
pub(super) fn rewording(cx: Cx<Story>, line: Key, edit: &Edit) -> Option<Intent> {
    let edit = edit.clone();
    // A scene may quote a card that has since been changed, or put away.
    let card = cx.state.aspect_id(line).ok().and_then(|id| cx.state.aspect(id).ok());
    let intent = if cx.state.seat_with(line).is_ok() {
        StoryIntent::Epilogue(line, edit)
    } else if card.is_some_and(|it| it.card.text.as_str() == edit.from) {
        StoryIntent::Correct(line, edit)
    } else if cx.state.npc_id(line).is_ok() {
        StoryIntent::Fate(line, edit)
    } else if answer_line(cx) == Some(line) {
        StoryIntent::AnswerQuestion(edit)
    } else if question_line(cx) == Some(line) {
        StoryIntent::Question(edit)
    } else if complication_line(cx) == Some(line) {
        StoryIntent::Complication(edit)
    } else {
        return None;
    };
    Some(intent.into())
}

/// The `heading` goes over the first that says anything. Lines that say nothing are marked too, so that
/// the table can give them words.
fn add_paragraph(
    page: &mut EditableDocument,
    heading: &mut Option<String>,
    lines: impl IntoIterator<Item = impl Into<Line>>,
    block: impl FnOnce(String) -> Block,
) {
    let lines = Vec::from_iter(lines.into_iter().map(Into::into));
    let sentences = Vec::from_iter(lines.iter().filter_map(Line::told));
    if !sentences.is_empty() {
        page.document.blocks.extend(heading.take().map(Block::Heading));
        page.document.blocks.push(block(sentences.join(" ")));
    }
    lines.into_iter().for_each(|line| page.mark(line.passage));
}
