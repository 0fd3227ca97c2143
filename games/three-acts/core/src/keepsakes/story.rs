//! An episode told as a story: who is in it, then what happened, then what it left.

use super::{
    Block, Document, EditableDocument, Entry, points_chart, quotation::Quotations, teller::tell,
    world,
};
use crate::{
    content::three_acts::house_rules,
    record::{Corrections, Timeline},
    rules::{
        Change, Key, Mark, Text,
        three_acts::{AspectId, Kind, Move, Party, Seat, Story, Target},
    },
    words,
};

/// What goes in a story's keepsake, beside the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// There are other episodes, so even the first has a number.
    pub in_season: bool,
    pub with_chart: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self { in_season: false, with_chart: true }
    }
}

pub fn episode(title: &str, timeline: &Timeline<Story>) -> Document {
    story_account(title, timeline, &Corrections::default(), Layout::default()).document
}

pub(crate) fn story_account(
    title: &str,
    timeline: &Timeline<Story>,
    corrections: &Corrections,
    layout: Layout,
) -> EditableDocument {
    let (last, quotations) = (timeline.state(), Quotations::of(timeline));
    let mut document = Document::new(title, world::billing(last, layout.in_season));
    document.blocks.extend(corrections.premise.legible().map(|it| Block::Quote(it.into())));
    introduce(&mut document, timeline, &quotations);
    let mut account = EditableDocument::from(document);
    tell(&mut account, timeline, corrections, &quotations);
    conclude(&mut account.document, last);

    let chart = points_chart(timeline);
    if layout.with_chart && !chart.rows.is_empty() {
        account.document.blocks.extend([
            Block::Heading(words::points_appendix().into()),
            Block::Paragraph(house_rules(last.house)),
            Block::Chart(chart),
        ]);
    }
    account.document.settle_direction();
    account
}

/// Everyone who was at the table for some of the play, or is there now if there has been none.
pub(super) fn players(timeline: &Timeline<Story>) -> Vec<&Seat> {
    let last = timeline.state();
    let mut seen = Vec::from_iter(last.players().map(|seat| seat.id));
    timeline.walk(&mut |story, _, _| {
        let is_new = |seat: &&Seat| !story.is_building() && !seen.contains(&seat.id);
        seen.extend(Vec::from_iter(story.players().filter(is_new).map(|seat| seat.id)));
    });
    last.seats.iter().filter(|seat| seen.contains(&seat.id)).collect()
}

/// The cast, the NPCs and the wall, with the cards that they came in with. The story tells the rest.
fn introduce(document: &mut Document, timeline: &Timeline<Story>, quotations: &Quotations) {
    let last = timeline.state();
    let mut known: Vec<(AspectId, Key)> = Vec::new();
    let all_of = |story: &Story, at| Vec::from_iter(story.live_aspects().map(|it| (it.id, at)));
    timeline.retell(&mut |step| {
        let added = step.after.state.aspects.get(step.before.state.aspects.len());
        let is_claim = matches!(step.entry, [Change::Mark(Mark::Claim(_)), ..]);
        match (step.change.as_move(), added) {
            (Some(Move::Begin), _) => known = all_of(&step.after.state, step.key),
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
        entry.with_cards(cards.filter(|card| card.on == owner))
    };
    let pc = |seat: &Seat| with_cards(world::billed(last, seat), Target::Pc(seat.id));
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
    let pinned = last.pinned.iter().map(|id| Text::legible(&last.aspects[id.0].card.text));
    let heart = Entry::new(words::at_the_heart_of_it(), "")
        .fact(words::the_big_question(), last.question.legible())
        .fact(words::the_complication(), last.complication.legible());
    let heart = pinned.fold(heart, |heart, thread| heart.fact(words::to_be_settled(), thread));
    let epilogue = |seat: &Seat| {
        Entry::new(last.name(Party::Pc(seat.id)).as_str(), "").fact("", seat.epilogue.legible())
    };
    let has_facts = |entry: &Entry| !entry.facts.is_empty();
    document.section(words::threads(), Vec::from_iter(Some(heart).filter(has_facts)));
    document
        .section(words::epilogues(), last.seats.iter().map(epilogue).filter(has_facts).collect());
}
