//! What stands of a show, for its keepsakes and its curtain call.

use engine::{
    Corrections, Key, Reach, ReplayStep, SeatId, Text, Timeline, keepsake::Passage,
    phrases::as_opening,
};

use crate::{
    Move, Show,
    rules::{Beat, Moment, Part, Roll, Star},
    wording::{Deed, action_name, beat_name, effect_caption},
};

/// The lines that a keepsake has about one person, or about lights up, each for [`Key::facet`].
pub mod facet {
    pub const OPENING: u8 = 1;
    pub const PARTS: u8 = 2;
    pub const NOTICE: u8 = 3;
    pub const REVIEW_OPENS: u8 = 4;
    pub const REVIEW_CLOSES: u8 = 5;
}

/// LR14: one part that someone played, as it was last worded.
pub struct Casting {
    /// Of the step that first gave it to them.
    pub key: Key,
    pub seat: SeatId,
    pub part: Part,
}

/// Something that the table wrote, starred or took up, in its last wording.
pub struct Highlight {
    /// Of its step.
    pub key: Key,
    /// The number of the moment that it came in.
    pub moment: u32,
    pub kind: Kind,
    pub by: Option<SeatId>,
    pub text: Text,
}

pub enum Kind {
    /// Its number is from 1. A late one was written after the curtain.
    Line {
        number: usize,
        is_late: bool,
    },
    /// A dealt idea that was starred.
    Card,
    Job,
    /// A starred one. It has no text.
    Roll(Box<Roll>),
    /// With its own key.
    Beat(Beat, Key),
}

impl Highlight {
    /// As a keepsake has it, with the names that the show ended on.
    pub fn passage(&self, last: &Show, corrections: &Corrections) -> Passage {
        let of = |kind| {
            self.by.map_or(String::from(kind), |by| words::card_heading(last.name(by), kind))
        };
        let (label, stock) = match &self.kind {
            Kind::Line { number, .. } => (words::line_number(*number), String::new()),
            Kind::Card => (of(words::an_idea()), String::new()),
            Kind::Job => (of(words::a_small_job()), String::new()),
            Kind::Roll(roll) => (of(action_name(roll.attempt.action)), applause(last, roll)),
            Kind::Beat(beat, _) => (beat_name(*beat).into(), String::new()),
        };
        corrections.passage(self.key, &self.text, label, stock)
    }
}

/// What went off, if anything, and what was good about it.
fn applause(last: &Show, roll: &Roll) -> String {
    let praise = Deed::of(roll).praise(last.short_name(roll.attempt.seat));
    roll.effect().map_or(praise.clone(), |effect| format!("{} {praise}", effect_caption(effect)))
}

/// Everyone who was there for some of the show, or is there now if it has not begun.
pub fn company(timeline: &Timeline<Show>) -> Vec<SeatId> {
    let cast = &timeline.state().cast;
    let mut seen = Vec::from_iter(cast.iter().filter(|it| it.role.is_some()).map(|it| it.seat));
    let once_begun = timeline.moves().skip_while(|mv| !matches!(mv, Move::Start(_)));
    seen.extend(
        once_begun.filter_map(|mv| if let Move::Leave(seat) = mv { Some(*seat) } else { None }),
    );
    cast.iter().map(|it| it.seat).filter(|seat| seen.contains(seat)).collect()
}

/// The key of the step that put the lights up.
pub fn lights_up(timeline: &Timeline<Show>) -> Option<Key> {
    let mut key = None;
    timeline.walk(Reach::Standing, &mut |step| {
        if let Move::Start(_) = step.mv {
            key = Some(step.key);
        }
    });
    key
}

pub fn highlights(timeline: &Timeline<Show>) -> Vec<Highlight> {
    let last = timeline.state();
    let mut quotes = last.quotes.iter().zip(1..);
    let mut beats = last.run.taken.iter();
    let mut all = Vec::<Highlight>::new();
    timeline.walk(Reach::Standing, &mut |&ReplayStep { key, mv, before, .. }| {
        let of = |kind, by, text: &Text| Highlight {
            key,
            moment: before.moment_number,
            kind,
            by,
            text: text.clone(),
        };
        let new = match (mv, before.moment()) {
            (Move::Quote(_) | Move::LateQuote(_), _) => quotes.next().map(|(quote, number)| {
                of(
                    Kind::Line { number, is_late: matches!(mv, Move::LateQuote(_)) },
                    quote.by,
                    &quote.text,
                )
            }),
            (Move::Beat(..), _) => {
                beats.next().map(|taken| of(Kind::Beat(taken.beat, taken.key), None, &taken.text))
            }
            (Move::Job(seat, job), _) => Some(of(Kind::Job, Some(*seat), job)),
            (Move::Star(Star { card, by }), _) if !card.is_empty() => {
                Some(of(Kind::Card, *by, card))
            }
            (Move::Star(Star { card, .. }), Moment::Roll(roll)) => {
                Some(of(Kind::Roll(Box::new(roll.clone())), Some(roll.attempt.seat), card))
            }
            _ => None,
        };
        all.extend(new);
    });
    all
}

/// A change that leaves either the name or the want as it was last played is a rewording. So is any
/// before the show has moved on, when a part that was dealt may be dealt again.
pub fn castings(timeline: &Timeline<Show>) -> Vec<Casting> {
    let mut castings = Vec::<Casting>::new();
    let mut as_played = Vec::<Part>::new();
    timeline.walk(Reach::Standing, &mut |&ReplayStep { key, mv, before, .. }| match mv {
        Move::Part(seat, part) => {
            let has_one = before.creative(*seat).is_ok_and(|actor| actor.part.is_some());
            if let Some(at) = castings.iter().rposition(|it| it.seat == *seat) {
                let rewords =
                    |old: &&Part| has_one && (old.name == part.name || old.want == part.want);
                match as_played.get(at).filter(|old| !rewords(old)) {
                    Some(played) => castings[at].part = played.clone(),
                    None => return castings[at].part = part.clone(),
                }
            }
            castings.push(Casting { key, seat: *seat, part: part.clone() });
        }
        _ if moves_on(mv) => as_played = castings.iter().map(|it| it.part.clone()).collect(),
        _ => {}
    });
    castings
}

pub fn moves_on(mv: &Move) -> bool {
    matches!(mv, Move::Roll(_) | Move::Quote(_) | Move::Beat(..) | Move::End)
}

/// Who played whom: each of someone's parts once, or else where they were.
pub fn parts_passage(
    last: &Show,
    seat: SeatId,
    castings: &[Casting],
    corrections: &Corrections,
) -> Option<Passage> {
    let creative = last.creative(seat).ok()?;
    let mut parts = Vec::<&Text>::new();
    for Casting { part, .. } in castings.iter().filter(|it| it.seat == seat) {
        if part.name.legible().is_some() && !parts.iter().any(|it| it.matches(&part.name)) {
            parts.push(&part.name);
        }
    }
    let stock = match (&parts[..], creative.has_been_on) {
        ([], true) => words::on_stage().into(),
        ([], false) => words::sound_and_lights().into(),
        (parts, _) => {
            Vec::from_iter(parts.iter().map(|it| words::isolated(as_opening(it.as_str()))))
                .join(" · ")
        }
    };
    let label = words::card_heading(last.name(seat), words::the_parts());
    Some(corrections.made_passage(creative.key.facet(facet::PARTS), &Text::default(), label, stock))
}
