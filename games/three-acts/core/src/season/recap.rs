//! TR17: "Previously…", as the lines that it quotes and the people whom it names.

use engine::{Cx, Derived, Key, MAX_TEXT, Reach, SeatId, Text, Timeline};
use serde::{Deserialize, Serialize};

use crate::{
    Move,
    legacy::unsplice,
    rules::{Party, Story, verdict_of},
    wording::scene_opening,
};

/// A recap tells this many of the last episode's events.
const EVENTS: usize = 5;

/// Where a line of a recap came from, in the episode before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RecapLine {
    Question(Text),
    /// What the table wrote about a scene or a conflict.
    Told(Text),
    /// A caller and their guests.
    Scene(Party, Vec<SeatId>),
    Epilogue(SeatId, Text),
}

/// A scene, a conflict or a part of a montage, and what the table wrote about it in play.
pub struct Happening {
    pub key: Key,
    pub written: Text,
    /// A scene's caller and guests.
    call: Option<(Party, Vec<SeatId>)>,
}

/// The lines as a save has them, in English.
pub(super) fn spliced(lines: &[RecapLine], story: &Story) -> Vec<Text> {
    let splice = |line: &RecapLine| {
        String::from_iter(words::in_english(|| line.tell(story)).chars().take(MAX_TEXT)).into()
    };
    lines.iter().map(splice).collect()
}

/// A few lines for the next episode to open with.
pub(super) fn sources(cx: Cx<Story>) -> Vec<RecapLine> {
    let mut lines = in_full(cx);
    let is_event = |line: &RecapLine| matches!(line, RecapLine::Told(_) | RecapLine::Scene(..));
    let first = lines.iter().position(is_event).unwrap_or_default();
    let too_many = lines.iter().filter(|line| is_event(line)).count().saturating_sub(EVENTS);
    lines.drain(first..first + too_many);
    lines
}

/// The question, all that the table wrote or else every scene, the answer, and the epilogues.
pub fn in_full(cx: Cx<Story>) -> Vec<RecapLine> {
    let last = cx.state;
    let lines = Happening::all(cx.timeline);
    let corrections = cx.saved.corrections();
    let told = lines.iter().filter_map(|line| corrections.words(line.key, &line.written));
    let mut events = Vec::from_iter(told.map(|text| RecapLine::Told(text.into())));
    if events.is_empty() {
        let calls = lines.into_iter().filter_map(|line| line.call);
        events.extend(calls.map(|(caller, guests)| RecapLine::Scene(caller, guests)));
    }
    let answer = last.answer.legible().filter(|_| !last.question.is_struck());
    events.extend(answer.map(|text| RecapLine::Told(text.into())));
    let question = last.question.legible().map(|text| RecapLine::Question(text.into()));
    let epilogues = (last.seats.iter())
        .filter_map(|seat| Some(RecapLine::Epilogue(seat.id, seat.epilogue.legible()?.into())));
    question.into_iter().chain(events).chain(epilogues).collect()
}

/// The recap that this episode opens with, without any line whose quote is struck.
pub fn recap(cx: Cx<Story>) -> Vec<String> {
    let tell = |(line, derived): (RecapLine, Derived)| {
        let is_struck = cx.saved.notes().struck.contains(&derived.text)
            || line.quote().is_some_and(Text::is_blank)
            || derived.quotes_any(cx.saved.hidden());
        (!is_struck).then(|| line.tell(cx.timeline.start()))
    };
    with_sources(cx).filter_map(tell).collect()
}

pub fn derived_lines(cx: Cx<Story>) -> Vec<Derived> {
    with_sources(cx).map(|(_, derived)| derived).collect()
}

/// Each line of the recap as the opening has it, after its source.
fn with_sources(cx: Cx<Story>) -> impl Iterator<Item = (RecapLine, Derived)> {
    let opening = cx.timeline.opening();
    let cast = opening.world.iter().flat_map(|world| &world.cast);
    let cast = Vec::from_iter(cast.map(|(seat, names)| (*seat, names.shown())));
    opening.season.previously.iter().enumerate().map(move |(at, spliced)| {
        let text = spliced.unmasked();
        let line = cx.extras.recap.get(at).cloned().unwrap_or_else(|| unsplice(text, &cast));
        let named = cast.iter().filter(|(seat, _)| line.names(*seat));
        let names = named.map(|(_, name)| Text::clone(name)).collect();
        let derived = Derived { text: text.into(), quote: line.quote().cloned(), names };
        (line, derived)
    })
}

impl Happening {
    /// In the order of telling: each scene, and then its conflicts.
    pub fn all(timeline: &Timeline<Story>) -> Vec<Self> {
        let mut all = Vec::<Self>::new();
        timeline.walk(Reach::Standing, &mut |step| {
            let happening = |call| Self { key: step.key, written: Text::default(), call };
            match step.mv {
                _ if verdict_of(step).is_some() => all.push(happening(None)),
                Move::Call(caller, guests) => all.push(happening(Some((*caller, guests.clone())))),
                Move::Glimpse(_, text) => {
                    all.push(Self { written: text.clone(), ..happening(None) })
                }
                Move::Recount(text) => {
                    let is_a_scene = step.before.last_verdict().is_none();
                    if let Some(latest) = all.iter_mut().rfind(|it| it.call.is_some() == is_a_scene)
                    {
                        latest.written = text.clone();
                    }
                }
                _ => {}
            }
        });
        all
    }

    pub fn written_at(all: &[Self], line: Key) -> Text {
        all.iter().find(|it| it.key == line).map(|it| it.written.clone()).unwrap_or_default()
    }
}

impl RecapLine {
    pub fn quote(&self) -> Option<&Text> {
        match self {
            Self::Question(text) | Self::Told(text) | Self::Epilogue(_, text) => Some(text),
            Self::Scene(..) => None,
        }
    }

    /// Forgets its quote, for a copy that leaves the table.
    pub fn erase(&mut self) {
        if let Self::Question(text) | Self::Told(text) | Self::Epilogue(_, text) = self {
            *text = Text::default();
        }
    }

    fn names(&self, seat: SeatId) -> bool {
        match self {
            Self::Question(_) | Self::Told(_) => false,
            Self::Scene(caller, guests) => *caller == Party::Pc(seat) || guests.contains(&seat),
            Self::Epilogue(own, _) => *own == seat,
        }
    }

    pub fn tell(&self, story: &Story) -> String {
        match self {
            Self::Question(text) => words::question_was(text),
            Self::Told(text) => text.to_string(),
            Self::Scene(caller, guests) => scene_opening(story, *caller, guests),
            Self::Epilogue(seat, text) => words::labelled(story.name(Party::Pc(*seat)), text),
        }
    }
}
