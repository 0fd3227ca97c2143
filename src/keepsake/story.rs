//! An episode told as a story.

use super::{Block, Document, Entry, points_chart, world};
use crate::{
    content::{
        and_list,
        three_acts::{act_name, house_rules, names},
    },
    record::Timeline,
    rules::{
        MAX_TEXT, Rules, SeatId, Text,
        three_acts::{Card, Moment, Move, Party, Stance, Story, Verdict},
    },
};

pub fn episode(title: &str, timeline: &Timeline<Story>) -> Document {
    let last = timeline.state();
    let mut document = Document::new(title, world::billing(last));
    document
        .section("The cast", last.seats.iter().map(|seat| world::character(last, seat)).collect());

    let mut teller = Teller { last, document, scenes: 0, recount: None };
    let mut told_act = None;
    timeline.walk(&mut |story, mv, at| {
        if let Some(act) =
            story.act().filter(|act| told_act.replace(act.number) != Some(act.number))
        {
            teller.document.blocks.push(Block::Heading(act_name(act.number)));
        }
        let settles = matches!(mv, Move::Resolve | Move::Bid(_) | Move::Reveal | Move::Share);
        match settles.then(|| story.after(std::slice::from_ref(mv), at)) {
            Some(Ok(after)) => teller.settle(&after),
            _ if story.is_building() => {}
            _ => teller.tell(story, mv),
        }
    });
    let mut document = teller.document;

    let pinned = last.pinned.iter().map(|id| last.aspects[id.0].card.text.legible());
    let heart = Entry::new("At the heart of it", "")
        .fact("The big question", last.question.legible())
        .fact("The complication", last.complication.legible());
    let heart = pinned.fold(heart, |heart, thread| heart.fact("To be settled", thread));
    document
        .section("Threads", Vec::from_iter(Some(heart).filter(|heart| !heart.facts.is_empty())));
    let epilogues = last
        .seats
        .iter()
        .map(|seat| Entry::new(seat.names.shown().as_str(), "").fact("", seat.epilogue.legible()));
    document.section("Epilogues", epilogues.filter(|entry| !entry.facts.is_empty()).collect());

    let chart = points_chart(timeline);
    if !chart.rows.is_empty() {
        document.blocks.push(Block::Heading("Where the points went".into()));
        document.blocks.extend([Block::Paragraph(house_rules(last.house)), Block::Chart(chart)]);
    }
    document
}

/// TR17: a few lines for the next episode to open with.
pub fn previously(timeline: &Timeline<Story>) -> Vec<Text> {
    let last = timeline.state();
    let (mut written, mut scenes): (Vec<String>, Vec<String>) = Default::default();
    timeline.walk(&mut |story, mv, _| match mv {
        Move::Recount(text) => {
            written.pop_if(|_| story.recounted.legible().is_some());
            written.extend(text.legible().map(str::to_owned));
        }
        Move::Call(caller, guests) => scenes.push(opening(last, *caller, guests)),
        _ => {}
    });
    let events = if written.is_empty() { scenes } else { written };
    let question = last.question.legible().map(|question| format!("The question was: {question}"));
    let epilogues = last
        .seats
        .iter()
        .filter_map(|seat| Some(format!("{}: {}", seat.names.shown(), seat.epilogue.legible()?)));
    let lines = question
        .into_iter()
        .chain(events[events.len().saturating_sub(5)..].to_vec())
        .chain(epilogues);
    lines.map(|line| line.chars().take(MAX_TEXT).collect::<String>().into()).collect()
}

/// Tells each move with the names and wording that the episode ended on.
struct Teller<'a> {
    last: &'a Story,
    document: Document,
    scenes: usize,
    /// Which block holds the table's line on the latest moment.
    recount: Option<usize>,
}

impl Teller<'_> {
    fn tell(&mut self, story: &Story, mv: &Move) {
        let last = self.last;
        let did = |seat: &SeatId, deed: &str| format!("{} {deed}.", last.name(Party::Pc(*seat)));
        let sentence = match mv {
            Move::Call(caller, guests) => {
                self.scenes += 1;
                self.document.blocks.push(Block::Subheading(format!("Scene {}", self.scenes)));
                opening(last, *caller, guests)
            }
            Move::Invite(seat) => did(seat, "was brought in"),
            Move::Crash(seat) => did(seat, "walked in uninvited"),
            Move::StepOut(seat) => did(seat, "slipped away"),
            Move::Join(_) => {
                story.free_seat().map(|seat| did(&seat, "came into the story")).unwrap_or_default()
            }
            Move::Npc(..) => {
                format!("We heard of {} for the first time.", last.npcs[story.npcs.len()])
            }
            Move::Add(_) | Move::Accept => match &last.aspects[story.aspects.len()].card {
                Card { on, text, .. } if text.legible().is_some() => {
                    format!("We learned something about {}: “{text}”.", last.target_name(*on))
                }
                _ => return,
            },
            Move::Recount(text) => {
                // A second line on the same moment is a correction of the first.
                if let Some(at) = self.recount.take().filter(|_| !story.recounted.is_empty()) {
                    self.document.blocks.remove(at);
                }
                if let Some(text) = text.legible() {
                    self.recount = Some(self.document.blocks.len());
                    self.document.blocks.push(Block::Quote(text.into()));
                }
                return;
            }
            _ => return,
        };
        self.document.tell(&sentence);
    }

    fn settle(&mut self, after: &Story) {
        if let (None, Some(Moment::Conflict(verdict))) = (after.conflict(), &after.latest) {
            self.document.tell(&clash(self.last, verdict));
        }
    }
}

fn opening(story: &Story, caller: Party, guests: &[SeatId]) -> String {
    let guests: Vec<_> = guests.iter().copied().map(Party::Pc).collect();
    match (caller, names(story, &guests)) {
        (Party::Gm, _) if guests.is_empty() => {
            "Meanwhile, out of everyone’s sight, the plot moved.".into()
        }
        (Party::Gm, guests) => format!("The plot caught up with {guests}."),
        (caller, _) if guests.is_empty() => format!("We followed {}, alone.", story.name(caller)),
        (caller, guests) => format!("{} sought out {guests}.", story.name(caller)),
    }
}

fn clash(story: &Story, verdict: &Verdict) -> String {
    // The GM is not in the story, but whatever they stood for is.
    let cast = |parties: &[Party], article: &str| {
        let name = |(at, party): (usize, &Party)| match party {
            Party::Gm => format!("{} opposition", if at == 0 { article } else { "the" }),
            Party::Pc(_) => story.name(*party).to_string(),
        };
        and_list(&parties.iter().enumerate().map(name).collect::<Vec<_>>())
    };
    let sides: Vec<_> = verdict.outcomes.iter().map(|outcome| outcome.side.party).collect();
    let mut text = format!("It came to a head between {}.", cast(&sides, "the"));
    for side in verdict.outcomes.iter().map(|outcome| outcome.side) {
        if let Some(aspect) = side.aspect.and_then(|id| story.aspects[id.0].card.text.legible()) {
            let verb =
                if side.stance == Stance::Positive { "drew on" } else { "was tripped up by" };
            text += &format!(" {} {verb} “{aspect}”.", cast(&[side.party], "The"));
        }
    }
    let deciders: Vec<_> = verdict.deciders().collect();
    let at_a_price = verdict.outcomes.iter().any(|outcome| outcome.decides && outcome.pays.0 > 0);
    let ending = match (deciders.len(), at_a_price) {
        (1, false) => "had the last word",
        (1, true) => "had the last word, at a price",
        _ => "settled it between them",
    };
    format!("{text} {} {ending}.", cast(&deciders, "The"))
}
