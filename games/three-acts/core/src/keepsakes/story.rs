//! An episode on one page, in the table's own words. Any line of it can be corrected or left out.

use std::cmp::Reverse;

use engine::{
    Cx, Edit, Intent, Key, Text,
    keepsake::{Block, Document, EditableDocument, Entry, Layout, Passage},
};

use super::{
    acts::{Beat, acts, as_sentence},
    world::billed,
};
use crate::{
    StoryIntent,
    extras::premise,
    history::{complication_line, players, question_line},
    rules::{NpcId, Party, Seat, Story, Target},
    wording::billing,
};

const BILLED_NPCS: usize = 3;

pub(super) fn story(cx: Cx<Story>, layout: Layout) -> EditableDocument {
    let last = cx.state;
    let corrections = cx.saved.corrections();
    let mut document = Document::new(&cx.saved.name(), billing(last, layout.in_season));
    document.emblem = Some(last.cover().emblem);
    let mut page = EditableDocument::from(document);
    let own = |line, text: &Text, label: &str| {
        corrections.passage(line, text, label.into(), String::new())
    };

    let question =
        question_line(cx).map(|line| own(line, &last.question, words::the_big_question()));
    // A story that is run from a playset has no step before its premise.
    let premise = Some(premise(cx)).filter(|it| it.legible().is_some());
    let premise = premise.map(|text| own(Key::default(), &text, words::premise()));
    add_paragraph(&mut page, &mut None, Vec::from_iter(question), Block::Quote);
    add_paragraph(&mut page, &mut None, Vec::from_iter(premise), Block::Paragraph);

    let players = players(cx.timeline);
    let concept = |seat: &Seat| {
        let concept = last.concept_of(seat.id)?;
        Some(own(concept.key, &concept.card.text, last.name(Party::Pc(seat.id)).as_str()))
    };
    let cast = players
        .iter()
        .map(|seat| billed(cx, seat).fact("", concept(seat).as_ref().and_then(Passage::kept)));
    let gm = last.gm_name.legible().map(|name| Entry::new(name, words::game_master()));
    let npcs = leading_npcs(last).map(|npc| {
        let name = last.npc_name(npc);
        let card = last.aspects_on(Target::Npc(npc)).find(|it| it.card.text.legible().is_some());
        (card.map(|it| own(it.key, &it.card.text, name.as_str())), name)
    });
    let npcs = Vec::from_iter(npcs);
    let others = npcs.iter().map(|(card, name)| {
        Entry::new(name.as_str(), "").fact("", card.as_ref().and_then(Passage::kept))
    });
    page.document.section(words::the_cast(), cast.chain(others).chain(gm).collect());
    let concepts = players.iter().filter_map(|seat| concept(seat));
    concepts.chain(npcs.into_iter().filter_map(|(card, _)| card)).for_each(|it| page.mark(it));

    for (act, beats) in acts(cx, &corrections) {
        let mut heading = Some(act.to_string());
        for Beat { mut who, passages } in beats {
            who.retain(|name| name.legible().is_some());
            add_paragraph(&mut page, &mut heading, passages, |told| match &who[..] {
                [] => Block::Paragraph(told),
                who => Block::Speech(words::all_of(who), told),
            });
        }
    }

    let epilogue = |seat: &Seat| {
        own(seat.key, &seat.epilogue, &words::epilogue_of(last.name(Party::Pc(seat.id))))
    };
    let told = |seat: &&Seat| {
        let name = last.short_name(Party::Pc(seat.id));
        epilogue(seat).kept().map(|words| Entry::new(name.as_str(), "").fact("", Some(words)))
    };
    page.document.section(words::epilogues(), players.iter().filter_map(told).collect());
    if last.act().is_none() && !last.is_building() {
        players.iter().for_each(|seat| page.mark(epilogue(seat)));
    }
    page.document.settle_direction();
    page
}

/// Those who were in the most scenes.
fn leading_npcs(story: &Story) -> impl Iterator<Item = NpcId> {
    let mut npcs =
        Vec::from_iter(story.npc_ids().filter(|npc| story.npc_name(*npc).legible().is_some()));
    npcs.sort_by_key(|npc| Reverse(story.npcs[npc.0].scenes));
    npcs.into_iter().take(BILLED_NPCS)
}

/// The question, the complication, a card and an epilogue are each edited as they are in play.
pub(super) fn rewording(cx: Cx<Story>, line: Key, edit: &Edit) -> Option<Intent> {
    let edit = edit.clone();
    let intent = if cx.state.seat_with(line).is_ok() {
        StoryIntent::Epilogue(line, edit)
    } else if cx.state.aspect_id(line).is_ok() {
        StoryIntent::Correct(line, edit)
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
    passages: Vec<Passage>,
    block: impl FnOnce(String) -> Block,
) {
    let sentences = Vec::from_iter(passages.iter().filter_map(Passage::kept).map(as_sentence));
    if !sentences.is_empty() {
        page.document.blocks.extend(heading.take().map(Block::Heading));
        page.document.blocks.push(block(sentences.join(" ")));
    }
    passages.into_iter().for_each(|passage| page.mark(passage));
}
