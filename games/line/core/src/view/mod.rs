mod creative;
mod posted;
mod production;

pub use creative::{Badge, CreativeView};
use engine::{
    Action, Actor, Audience, Cx, DraftName, DraftText, Emblem, Folded, GameView, Intent, Key,
    Leftover, Seconds, Viewer, phrases::minutes_and_seconds,
};
pub use posted::PostedView;
pub use production::ProductionView;
use serde::{Deserialize, Serialize};

use super::ShowIntent;
use crate::{
    rules::{Band, Creative, Effect, Hold, Phase, Quote, Role, Roll, Show, StageAction},
    wording::{action_name, arithmetic, boost_sources, bows, help_deck, instruction},
};

/// The field that takes a line for the prompt book.
pub const QUOTE_DRAFT: &str = "quote";
/// The game is meant to run for about an hour.
const NUDGE_AFTER_MINUTES: u32 = 50;
const SECONDS_PER_GLANCE: Seconds = 15;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShowView {
    pub phase: ShowPhase,
    /// "12 min in".
    pub clock: String,
    pub cast: Vec<CreativeView>,
    pub setting: String,
    /// "“Lights up on: a moat”", with or without the moat.
    pub opening: String,
    pub production: Option<ProductionView>,
    pub latest: Option<Latest>,
    pub help: Help,
    pub posted: Option<PostedView>,
    /// LR15: in minutes.
    pub length: Option<u32>,
    /// LR6: the countdown after a high Line?.
    pub conference: Option<String>,
    /// LR7: whom this seat could whisper to, by name.
    pub listeners: Vec<(Key, String)>,
    pub quotes: Vec<QuoteView>,
    pub stacking: bool,
    /// Why that can no longer be changed.
    pub stacking_settled: Option<String>,
    pub countdown: Seconds,
    pub end: Action,
    bonuses: [String; 2],
    counting_down: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ShowPhase {
    Casting,
    Running,
    Over,
}

/// What "Stuck?" deals just now.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub deck: Option<String>,
    /// Who gets a part and a want.
    pub parts_for: Vec<Key>,
    /// The production's, which are dealt before the deck's.
    pub spare_parts: Vec<(String, String)>,
}

/// The latest roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Latest {
    /// How many rolls there have been.
    pub number: usize,
    pub roller: Key,
    pub face: u8,
    /// "Ana · Exit · Action Value 3".
    pub label: String,
    pub effect: Option<Effect>,
    pub instruction: String,
    pub arithmetic: String,
    /// The roller must begin with whatever is whispered.
    pub takes_whisper: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuoteView {
    pub key: Key,
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl ShowView {
    pub(crate) fn new(viewer: Viewer<Show>) -> Self {
        let Cx { state: show, timeline, saved, .. } = viewer.cx;
        let now = viewer.clock();
        let phase = match show.phase {
            Phase::Casting => ShowPhase::Casting,
            Phase::Running { .. } => ShowPhase::Running,
            Phase::Over { .. } => ShowPhase::Over,
        };
        let bows = if phase == ShowPhase::Over { bows(timeline) } else { Vec::new() };
        let posted = PostedView::new(viewer);
        let opening = show.opening().or(show.setting.is_struck().then(|| show.setting.as_str()));
        let quote = |(Quote { key, text }, number): (&Quote, usize)| QuoteView {
            key: *key,
            number,
            text: saved.wording_of(*key, text).to_string(),
        };
        let conference = |(seat, until)| match time_left(until, now) {
            Some(left) => words::conferring(show.name(seat), left),
            None => words::conference_over().into(),
        };
        Self {
            phase,
            help: Help::new(show, &viewer.session.avoided()),
            listeners: listeners(show, viewer.audience),
            length: show.length,
            clock: clock(show, show.running_time(now) / 60),
            cast: show.cast.iter().map(|it| CreativeView::new(viewer, it, &bows)).collect(),
            setting: show.setting.to_string(),
            opening: opening.map_or(words::opening_unwritten().into(), words::opening_written),
            production: (!show.production.title.is_empty()).then(|| (&show.production).into()),
            latest: show.last_roll.as_ref().and_then(|roll| Latest::new(show, roll)),
            conference: show.conference.map(conference),
            quotes: show.quotes.iter().zip(1..).map(quote).collect(),
            stacking: show.house.stacking,
            stacking_settled: viewer.action(ShowIntent::Stacking(!show.house.stacking)).refusal,
            countdown: show.house.countdown,
            end: viewer.action(ShowIntent::End),
            bonuses: [Role::Acting, Role::Tech].map(|role| bonus(show, role)),
            counting_down: is_counting_down(show, now)
                || posted.as_ref().is_some_and(|it| it.is_counting),
            posted,
        }
    }

    /// LR4: "+1 next action · Ben’s cue", or nothing.
    pub fn bonus(&self, role: Role) -> &str {
        &self.bonuses[role as usize]
    }

    /// LR7: whoever rolled last if they can be whispered to, and otherwise the first who can.
    pub fn likely_listener(&self) -> Option<Key> {
        let roller = self.latest.as_ref().map(|latest| latest.roller);
        let listeners = self.listeners.iter().map(|(key, _)| *key);
        listeners.min_by_key(|key| Some(*key) != roller)
    }

    pub fn emblems(&self) -> Vec<Emblem> {
        self.cast.iter().map(|creative| creative.look.emblem).collect()
    }

    pub fn creative(&self, key: Key) -> Option<&CreativeView> {
        self.cast.iter().find(|creative| creative.key == key)
    }
}

impl GameView for ShowView {
    fn seats(&self) -> Vec<(Actor, String)> {
        self.cast
            .iter()
            .map(|creative| (Actor::Seat(creative.key), creative.name.clone()))
            .collect()
    }

    fn has(&self, key: Key) -> bool {
        self.creative(key).is_some() || self.quotes.iter().any(|quote| quote.key == key)
    }

    fn stale_in(&self) -> Option<Seconds> {
        match self.phase {
            _ if self.counting_down => Some(1),
            ShowPhase::Running => Some(SECONDS_PER_GLANCE),
            ShowPhase::Casting | ShowPhase::Over => None,
        }
    }

    fn stranded_by(&self, intent: &Intent, typed: DraftText) -> Vec<Leftover> {
        let ends = intent.of::<Show>() == Some(ShowIntent::End);
        Vec::from_iter(unadded_quote(typed).filter(|_| ends))
    }

    fn leftovers(&self, typed: DraftText) -> Vec<Leftover> {
        if self.phase == ShowPhase::Over {
            Vec::from_iter(unadded_quote(typed))
        } else {
            Vec::new()
        }
    }
}

impl Help {
    fn new(show: &Show, avoided: &[Folded]) -> Self {
        let standing = show.last_roll.as_ref().filter(|_| !show.is_overruled);
        let spare_parts = show.spare_parts(avoided);
        Self {
            deck: standing.and_then(help_deck).map(String::from),
            parts_for: show.newly_on().map(|actor| actor.key).collect(),
            spare_parts: spare_parts
                .map(|part| (part.name.to_string(), part.want.to_string()))
                .collect(),
        }
    }
}

impl Latest {
    fn new(show: &Show, roll: &Roll) -> Option<Self> {
        let roller = show.creative(roll.attempt.seat).ok()?;
        let name = show.name(roller.seat);
        Some(Self {
            number: show.rolls,
            roller: roller.key,
            face: roll.attempt.die.face(),
            label: words::roll_label(&name, action_name(roll.attempt.action), roll.value()),
            effect: roll.effect(),
            instruction: match (show.is_overruled, roller.role) {
                (false, _) => instruction(show, roll),
                (true, Some(Role::Acting)) => words::overruled_on_stage(name),
                (true, Some(Role::Tech)) => words::overruled_on_tech(name),
                (true, None) => words::overruled_away(name),
            },
            arithmetic: arithmetic(show, roll),
            takes_whisper: (roll.attempt.action, roll.band()) == (StageAction::Line, Band::Mid),
        })
    }
}

fn listeners(show: &Show, audience: Audience) -> Vec<(Key, String)> {
    let Audience::Seat(seat) = audience else { return Vec::new() };
    let may_hear =
        |other: &&Creative| show.with_key(seat).is_some_and(|me| me.may_whisper_to(other));
    show.cast
        .iter()
        .filter(may_hear)
        .map(|other| (other.key, show.name(other.seat).to_string()))
        .collect()
}

fn bonus(show: &Show, role: Role) -> String {
    match show.pool(role) {
        [] => String::new(),
        pool => words::bonus_waiting(pool.len(), boost_sources(show, pool)),
    }
}

fn is_counting_down(show: &Show, now: Seconds) -> bool {
    let is_fixing = |creative: &Creative| matches!(creative.held(now), Some(Hold::Fixing { .. }));
    show.cast.iter().any(is_fixing) || show.conference.is_some_and(|(_, until)| until > now)
}

fn unadded_quote(typed: DraftText) -> Option<Leftover> {
    let draft = DraftName::new(QUOTE_DRAFT);
    let words = Some(typed(&draft)).filter(|words| !words.trim().is_empty())?;
    let addition = (ShowIntent::Quote(words.clone()).into(), words::add().into());
    Some(Leftover { words, drafts: vec![draft], addition: Some(addition), is_free: true })
}

fn clock(show: &Show, minutes: u32) -> String {
    match (minutes, show.length) {
        (_, Some(length)) if minutes >= length => words::minutes_in_over(minutes),
        (_, Some(length)) if show.is_nearly_over(minutes) => {
            words::minutes_of_nearly(minutes, length)
        }
        (_, Some(length)) => words::minutes_of(minutes, length),
        (..NUDGE_AFTER_MINUTES, None) => words::minutes_in(minutes),
        (NUDGE_AFTER_MINUTES..60, None) => words::minutes_in_nearly(minutes),
        (60.., None) => words::minutes_in_over(minutes),
    }
}

fn time_left(until: Seconds, now: Seconds) -> Option<String> {
    (until > now).then(|| minutes_and_seconds(until - now))
}

#[cfg(test)]
mod tests;
