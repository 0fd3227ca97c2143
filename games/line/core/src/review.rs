//! LR18: the mock review, which has one sentence for each of the company, whatever they did.

use std::mem::discriminant;

use engine::{
    Corrections, Cx, Key, Reach, SeatId, Text,
    keepsake::Passage,
    phrases::{as_sentence, unstopped},
};

use crate::{
    Show,
    history::{Highlight, Kind, company, facet, highlights},
    wording::{Deed, in_turn, on_one_line, to_quote},
};

/// What the review says of one player.
pub struct Notice {
    pub seat: SeatId,
    pub ground: Ground,
    pub passage: Passage,
}

/// What a notice rests on, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Their latest written line.
    Line(Passage),
    /// A starred card of theirs, or else a small job.
    Card(Passage),
    Deed(Deed),
    /// They were there, and never rolled.
    Presence,
}

impl Notice {
    /// The table's words in it, unless it has been reworded or left out.
    pub fn quoted(&self) -> Option<&Passage> {
        let (Ground::Line(quoted) | Ground::Card(quoted)) = &self.ground else { return None };
        (self.passage.kept() == Some(&self.passage.stock)).then_some(quoted)
    }
}

/// In the order in which people joined.
pub fn notices(cx: Cx<Show>) -> Vec<Notice> {
    let corrections = cx.saved.corrections();
    let highlights = highlights(cx.timeline);
    let deeds = deeds(cx);
    let mut notices = Vec::<Notice>::new();
    for creative in company(cx.timeline).into_iter().filter_map(|it| cx.state.creative(it).ok()) {
        let seat = creative.seat;
        let own = Vec::from_iter(highlights.iter().filter(|it| it.by == Some(seat)));
        let ground = best_words(&own, cx.state, &corrections)
            .or_else(|| best_deed(seat, &own, &deeds, &notices).map(Ground::Deed))
            .unwrap_or(Ground::Presence);
        let alike = notices.iter().filter(|it| discriminant(&it.ground) == discriminant(&ground));
        let stock = sentence(cx, seat, &ground, alike.count());
        let label = words::notice_of(cx.state.name(seat));
        let passage = made(&corrections, creative.key.facet(facet::NOTICE), label, stock);
        notices.push(Notice { seat, ground, passage });
    }
    notices
}

/// The sentences before the notices, and after. The key is of the step that put the lights up.
pub fn frame(cx: Cx<Show>, lights_up: Key) -> [Passage; 2] {
    let corrections = cx.saved.corrections();
    let opening = words::review_opening(to_quote(&cx.saved.name()));
    let sentence = |facet, label: &str, wordings: &str| {
        made(&corrections, lights_up.facet(facet), label.into(), in_turn(wordings, 0, cx.saved))
    };
    [
        sentence(facet::REVIEW_OPENS, words::review_begins(), &opening),
        sentence(facet::REVIEW_CLOSES, words::review_ends(), words::review_closing()),
    ]
}

fn made(corrections: &Corrections, key: Key, label: String, stock: String) -> Passage {
    corrections.made_passage(key, &Text::default(), label, stock)
}

/// `turn` is how many notices before it have the same kind of ground.
fn sentence(cx: Cx<Show>, seat: SeatId, ground: &Ground, turn: usize) -> String {
    let short_name = cx.state.short_name(seat);
    let name = on_one_line(short_name.as_str());
    let wordings = match ground {
        Ground::Line(line) => words::review_line(name, as_sentence(&to_quote(&line.text))),
        Ground::Card(card) => words::review_card(name, unstopped(&to_quote(&card.text))),
        Ground::Deed(deed) => return deed.praise(short_name),
        Ground::Presence => words::review_presence(name),
    };
    in_turn(&wordings, turn, cx.saved)
}

fn best_words(own: &[&Highlight], last: &Show, corrections: &Corrections) -> Option<Ground> {
    let latest = |is_wanted: fn(&Kind) -> bool| {
        let wanted = own.iter().rev().filter(|it| is_wanted(&it.kind));
        wanted.map(|it| it.passage(last, corrections)).find(|it| it.kept().is_some())
    };
    latest(|it| matches!(it, Kind::Line { .. })).map(Ground::Line).or_else(|| {
        latest(|it| matches!(it, Kind::Card))
            .or_else(|| latest(|it| matches!(it, Kind::Job)))
            .map(Ground::Card)
    })
}

/// One that nobody else is praised for, then one that was starred, and then the one that was most theirs.
fn best_deed(
    seat: SeatId,
    own: &[&Highlight],
    deeds: &[(SeatId, Deed)],
    given: &[Notice],
) -> Option<Deed> {
    let rank = |deed: &Deed| {
        let is_given = given.iter().any(|notice| notice.ground == Ground::Deed(*deed));
        let is_starred =
            own.iter().any(|it| matches!(&it.kind, Kind::Roll(roll) if Deed::of(roll) == *deed));
        (is_given, !is_starred, deeds.iter().filter(|(_, other)| other == deed).count())
    };
    deeds.iter().filter(|(doer, _)| *doer == seat).map(|(_, deed)| *deed).min_by_key(rank)
}

/// Each once, however often it was done.
fn deeds(cx: Cx<Show>) -> Vec<(SeatId, Deed)> {
    let mut deeds = Vec::new();
    cx.timeline.walk(Reach::Standing, &mut |step| {
        for deed in Deed::all_in(step) {
            if !deeds.contains(&deed) {
                deeds.push(deed);
            }
        }
    });
    deeds
}

#[cfg(test)]
mod tests;
