//! TR17: "Previously…", as the lines that it quotes and the people whom it names.

use serde::{Deserialize, Serialize};

use super::{Corrections, Line, SavedGame, Timeline, extras::Extras};
use crate::{
    content::three_acts::scene_opening,
    rules::{
        MAX_TEXT, SeatId, Text,
        three_acts::{Party, Story},
    },
    words,
};

/// A recap tells this many of the last episode's events.
const EVENTS: usize = 5;

/// Where a line of a recap came from, in the episode before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RecapLine {
    Question(Text),
    /// What the table wrote about a scene or a conflict.
    Told(Text),
    /// A caller and their guests.
    Scene(Party, Vec<SeatId>),
    Epilogue(SeatId, Text),
}

/// TR17: a few lines for the next episode to open with.
pub fn previously(timeline: &Timeline<Story>) -> Vec<Text> {
    spliced(&sources(timeline, &Corrections::default()), timeline.state())
}

pub(super) fn spliced(lines: &[RecapLine], story: &Story) -> Vec<Text> {
    lines
        .iter()
        .map(|line| {
            String::from_iter(words::in_english(|| line.tell(story)).chars().take(MAX_TEXT)).into()
        })
        .collect()
}

/// The same lines, in the same order.
pub(super) fn sources(timeline: &Timeline<Story>, corrections: &Corrections) -> Vec<RecapLine> {
    let mut lines = in_full(timeline, corrections);
    let is_event = |line: &RecapLine| matches!(line, RecapLine::Told(_) | RecapLine::Scene(..));
    let first = lines.iter().position(is_event).unwrap_or_default();
    let too_many = lines.iter().filter(|line| is_event(line)).count().saturating_sub(EVENTS);
    lines.drain(first..first + too_many);
    lines
}

/// The question, all that the table wrote or else every scene, and the epilogues.
pub(crate) fn in_full(timeline: &Timeline<Story>, corrections: &Corrections) -> Vec<RecapLine> {
    let (last, lines) = (timeline.state(), Line::all(timeline));
    let told = lines.iter().filter_map(|line| corrections.words(line.key, &line.written));
    let mut events = Vec::from_iter(told.map(|text| RecapLine::Told(text.into())));
    if events.is_empty() {
        let calls = lines.into_iter().filter_map(|line| line.call);
        events.extend(calls.map(|(caller, guests)| RecapLine::Scene(caller, guests)));
    }
    let question = last.question.legible().map(|text| RecapLine::Question(text.into()));
    let epilogues = (last.seats.iter())
        .filter_map(|seat| Some(RecapLine::Epilogue(seat.id, seat.epilogue.legible()?.into())));
    question.into_iter().chain(events).chain(epilogues).collect()
}

impl SavedGame {
    /// The recap that this episode opens with, without any line whose quote is struck.
    pub(crate) fn recap(&self) -> Vec<String> {
        let Some(story) = self.story() else { return Vec::new() };
        let tell = |(spliced, line): (Text, RecapLine)| {
            let is_struck = self.notes().struck.contains(&spliced)
                || line.quote().is_some_and(|quote| quote.is_blank())
                || line.quotes_any(self.hidden(), &spliced);
            (!is_struck).then(|| line.tell(story.start()))
        };
        self.margins.extras.recap_of(story).into_iter().filter_map(tell).collect()
    }
}

impl Extras {
    /// Each line of an episode's recap as its opening has it, with its source.
    pub(super) fn recap_of(&self, story: &Timeline<Story>) -> Vec<(Text, RecapLine)> {
        let lines = story.opening().season.previously.iter().enumerate();
        let source = |at: usize, spliced: &str| {
            self.recap.get(at).cloned().unwrap_or_else(|| RecapLine::unsplice(spliced, story))
        };
        lines.map(|(at, line)| (line.unmasked().into(), source(at, line.unmasked()))).collect()
    }

    pub(super) fn recap_quotes(&self, story: Option<&Timeline<Story>>) -> Vec<Text> {
        let lines = story.into_iter().flat_map(|story| self.recap_of(story));
        lines.filter_map(|(_, line)| line.quote().cloned()).collect()
    }
}

impl RecapLine {
    pub(super) fn quote(&self) -> Option<&Text> {
        match self {
            Self::Question(text) | Self::Told(text) | Self::Epilogue(_, text) => Some(text),
            Self::Scene(..) => None,
        }
    }

    /// Forgets its quote, for a copy that leaves the table.
    pub(super) fn erase(&mut self) {
        if let Self::Question(text) | Self::Told(text) | Self::Epilogue(_, text) = self {
            *text = Text::default();
        }
    }

    /// Whether the line as it was spliced holds any of these texts, as a quote or as a name.
    pub(super) fn draws_on(&self, texts: &[Text], spliced: &Text, story: &Timeline<Story>) -> bool {
        let people = match self {
            Self::Question(_) | Self::Told(_) => Vec::new(),
            Self::Scene(caller, guests) => {
                caller.seat().into_iter().chain(guests.clone()).collect()
            }
            Self::Epilogue(seat, _) => vec![*seat],
        };
        let named = cast(story).filter(|(seat, _)| people.contains(seat));
        self.quotes_any(texts, spliced) || named.map(|(_, name)| name).any(|it| texts.contains(it))
    }

    pub(super) fn quotes_any(&self, texts: &[Text], spliced: &Text) -> bool {
        let Some(quote) = self.quote() else { return false };
        let was_cut = spliced.unmasked().chars().count() >= MAX_TEXT - 1;
        let is_source = |text: &Text| was_cut && text.unmasked().starts_with(quote.unmasked());
        texts.contains(quote) || texts.iter().any(is_source)
    }

    pub(crate) fn tell(&self, story: &Story) -> String {
        match self {
            Self::Question(text) => words::question_was(text),
            Self::Told(text) => text.to_string(),
            Self::Scene(caller, guests) => scene_opening(story, *caller, guests),
            Self::Epilogue(seat, text) => words::labelled(story.name(Party::Pc(*seat)), text),
        }
    }

    /// The source of a line that was saved without one. These are the first release's sentences,
    /// and so are not in the catalogue.
    fn unsplice(line: &str, story: &Timeline<Story>) -> Self {
        let seat = |name| cast(story).find(|(_, it)| it.unmasked() == name).map(|(seat, _)| seat);
        let seats = |names: &str| -> Option<Vec<SeatId>> {
            let joined = cast(story).filter(|(_, name)| names.contains(name.unmasked()));
            let split = names.split(", ").flat_map(|names| names.split(" and "));
            // A name may itself have a comma or an "and" in it.
            let exact: Option<Vec<_>> = split
                .map(|name| cast(story).find(|(_, it)| it.unmasked() == name).map(|it| it.0))
                .collect();
            let is_awkward = |(_, name): (_, &Text)| {
                [", ", " and "].iter().any(|it| name.unmasked().contains(it))
            };
            exact
                .or_else(|| joined.clone().any(is_awkward).then(|| joined.map(|it| it.0).collect()))
        };
        let between = |start, end| line.strip_prefix(start)?.strip_suffix(end);
        let sought = || {
            let (caller, guests) = between("", ".")?.split_once(" sought out ")?;
            Some(Self::Scene(Party::Pc(seat(caller)?), seats(guests)?))
        };
        let epilogue = |(seat, name): (SeatId, &Text)| {
            Some(Self::Epilogue(
                seat,
                line.strip_prefix(name.unmasked())?.strip_prefix(": ")?.into(),
            ))
        };
        (between("The question was: ", "").map(|text| Self::Question(text.into())))
            .or_else(|| {
                Some(Self::Scene(Party::Gm, seats(between("The plot caught up with ", ".")?)?))
            })
            .or_else(|| {
                Some(Self::Scene(
                    Party::Pc(seat(between("We followed ", ", alone.")?)?),
                    Vec::new(),
                ))
            })
            .or_else(sought)
            .or_else(|| cast(story).find_map(epilogue))
            .unwrap_or_else(|| Self::Told(line.into()))
    }
}

/// Everyone who was carried into the episode, by the name that they came with.
fn cast(story: &Timeline<Story>) -> impl Iterator<Item = (SeatId, &Text)> + Clone {
    let cast = story.opening().world.iter().flat_map(|world| &world.cast);
    cast.map(|(seat, names)| (*seat, names.shown()))
}
