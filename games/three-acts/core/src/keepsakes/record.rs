//! The full record of an episode: who is in it, then what happened, then what it left.

use engine::{
    Cx, Key, Reach,
    keepsake::{Block, Document, EditableDocument, Entry, Layout},
};

use super::{chart::points_chart, teller::tell, world};
use crate::{
    extras::premise,
    history::players,
    quotation::Quotations,
    rules::{AspectId, Kind, Move, Npc, Party, Seat, Story, Target},
    wording::{billing, house_rules},
};

pub(super) fn record(cx: Cx<Story>, layout: Layout) -> EditableDocument {
    let Cx { state: last, timeline, .. } = cx;
    let quotations = Quotations::of(timeline);
    let mut document = Document::new(&cx.saved.name(), billing(last, layout.in_season));
    document.blocks.extend(premise(cx).legible().map(|premise| Block::Quote(premise.into())));
    document.emblem = Some(last.cover().emblem);
    introduce(&mut document, cx, &quotations);
    let mut told = EditableDocument::from(document);
    tell(&mut told, timeline, &cx.saved.corrections(), &quotations);
    conclude(&mut told.document, last);

    let chart = points_chart(timeline);
    if layout.with_chart && !chart.rows.is_empty() {
        told.document.blocks.extend([
            Block::Heading(words::points_appendix().into()),
            Block::Paragraph(house_rules(last.house)),
            Block::Chart(chart),
        ]);
    }
    told.document.settle_direction();
    told
}

/// The cast, the NPCs and the wall, with the cards that they came in with. The story tells the rest.
fn introduce(document: &mut Document, cx: Cx<Story>, quotations: &Quotations) {
    let Cx { state: last, timeline, .. } = cx;
    let mut known: Vec<(AspectId, Key)> = Vec::new();
    let all_of = |story: &Story, at| Vec::from_iter(story.live_aspects().map(|it| (it.id, at)));
    timeline.walk(Reach::Standing, &mut |step| {
        let added = step.after.aspects.get(step.before.aspects.len());
        let is_claim = matches!(step.entry, [Move::Claim(_) | Move::Free(_), ..]);
        match (step.mv, added) {
            (Move::Begin, _) => known = all_of(step.after, step.key),
            (_, Some(added)) if is_claim || added.card.kind == Kind::Concept => {
                known.push((added.id, step.key));
            }
            _ => {}
        }
    });
    if last.is_building() {
        known = all_of(last, Key::default());
    }
    let with_cards = |entry: Entry, owner: Target| {
        let cards = known.iter().map(|(id, at)| quotations.card(*id, *at));
        world::with_cards(entry, cards.filter(|card| card.on == owner))
    };
    let pc = |seat: &Seat| with_cards(world::billed(cx, seat), Target::Pc(seat.id));
    let gm = last.gm_name.legible().map(|name| Entry::new(name, words::game_master()));
    document.section(words::the_cast(), players(timeline).into_iter().map(pc).chain(gm).collect());
    let npc = |npc| Some(with_cards(Entry::new(last.target_name(npc).legible()?, ""), npc));
    document
        .section(words::everyone_else(), last.npc_ids().map(Target::Npc).filter_map(npc).collect());
    let wall = [(words::the_world(), Target::World), (words::the_rules(), Target::Rules)];
    let wall = wall.map(|(name, owner)| with_cards(Entry::new(name, ""), owner));
    document.section(
        words::the_setting(),
        wall.into_iter().filter(|it| !it.facts.is_empty()).collect(),
    );
}

fn conclude(document: &mut Document, last: &Story) {
    let heart = Entry::new(words::at_the_heart_of_it(), "")
        .fact(words::the_big_question(), last.question.legible())
        .fact(words::the_answer(), last.answer.legible())
        .fact(words::the_complication(), last.complication.legible());
    let heart = last.pins().fold(heart, |heart, pin| heart.fact(words::to_be_settled(), Some(pin)));
    let epilogue = |seat: &Seat| {
        Entry::new(last.name(Party::Pc(seat.id)).as_str(), "").fact("", seat.epilogue.legible())
    };
    let has_facts = |entry: &Entry| !entry.facts.is_empty();
    document.section(words::threads(), Vec::from_iter(Some(heart).filter(has_facts)));
    let fate = |npc: &Npc| Some(Entry::new(npc.name.legible()?, "").fact("", npc.fate.legible()));
    let epilogues = last.seats.iter().map(epilogue).chain(last.npcs.iter().filter_map(fate));
    document.section(words::epilogues(), epilogues.filter(has_facts).collect());
}
