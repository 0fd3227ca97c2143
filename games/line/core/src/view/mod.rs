use serde::{Deserialize, Serialize};

use super::{BioLines, PostedView, ProductionView, RollPlan, ShowIntent};
use crate::{
    content::{
        initial,
        line::{action_name, arithmetic, boost_sources, debt, help_deck, instruction},
        minutes_and_seconds,
    },
    keepsake,
    record::Timeline,
    rules::{
        Key, Position, SeatId, Seconds,
        line::{Band, Creative, Effect, Hold, Part, Phase, Role, Roll, Show, Stage, StageAction},
    },
    session::{Action, view::Viewer},
    words,
};

/// The game is meant to run for about an hour.
const NUDGE_AFTER_MINUTES: u32 = 50;
const SECONDS_PER_GLANCE: Seconds = 15;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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
    pub quotes: Vec<Quote>,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CreativeView {
    pub key: Key,
    pub colour: u8,
    /// Told apart from any namesake.
    pub name: String,
    pub initial: String,
    pub bio: BioLines,
    /// `None` while they are away.
    pub role: Option<Role>,
    pub badge: Option<Badge>,
    /// LR14: whom they are playing and what that person wants, apart and as one phrase.
    pub part: Option<(String, String)>,
    pub billing: String,
    /// LR16.
    pub is_yet_to_go_on: bool,
    /// Their roll has just taken them across the curtain.
    pub crossed: bool,
    /// The actions of their role, each with no modifiers.
    pub actions: Vec<(StageAction, Action)>,
    /// What they must do before they can roll.
    pub resume: Option<Action>,
    pub opens: Action,
    /// LR9: to the other side of the curtain.
    pub overrule: Option<Action>,
    pub uncast: Option<Action>,
    pub leave: Option<Action>,
    pub come_back: Option<Action>,
    /// At the curtain call.
    pub praise: String,
}

/// A wait, a fix or something owed, which one tap ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Badge {
    pub text: String,
    /// With whose it is, and what the tap does.
    pub spoken: String,
    pub end: Action,
}

/// What "Stuck?" deals just now.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Help {
    pub deck: Option<String>,
    /// Who gets a part and a want.
    pub parts_for: Vec<Key>,
    /// The production's, which are dealt before the deck's.
    pub spare_parts: Vec<(String, String)>,
}

/// The latest roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Quote {
    pub key: Key,
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl ShowView {
    pub(in crate::session) fn new(viewer: Viewer, timeline: &Timeline<Show>) -> Self {
        let (position, now) = (timeline.position(), viewer.clock());
        let Position { state: show, top } = position;
        let phase = match show.phase {
            Phase::Casting => ShowPhase::Casting,
            Phase::Running { .. } => ShowPhase::Running,
            Phase::Over { .. } => ShowPhase::Over,
        };
        let pending = |role| {
            let pool = show.pool(role);
            let bonus = || words::bonus_waiting(pool.len(), boost_sources(show, pool));
            (!pool.is_empty()).then(bonus).unwrap_or_default()
        };
        let quotes = top.stage.quotes.iter().zip(&show.quotes).zip(1..);
        let bows = if phase == ShowPhase::Over { keepsake::bows(timeline) } else { Vec::new() };
        let fixes = show.cast.iter().filter_map(|creative| match creative.hold {
            Some(Hold::Fixing { until }) => Some(until),
            _ => None,
        });
        let me = viewer.audience.actor().and_then(|actor| top.seat(actor.seat()?));
        let seats = show.cast.iter().map(|creative| creative.seat);
        let listeners = seats.filter(|to| me.is_some_and(|me| show.may_whisper(me, *to)));
        let posted = PostedView::new(viewer);
        let standing = show.last_roll.as_ref().filter(|_| !top.stage.overruled);
        let help = Help {
            deck: standing.and_then(help_deck).map(String::from),
            parts_for: top
                .stage
                .newly_on(show)
                .into_iter()
                .map(|seat| top.seat_key(seat))
                .collect(),
            spare_parts: top
                .stage
                .spare_parts(&viewer.session.avoided())
                .map(|part| (part.name.to_string(), part.want.to_string()))
                .collect(),
        };
        Self {
            phase,
            help,
            listeners: listeners.map(|to| (top.seat_key(to), show.name(to).to_string())).collect(),
            length: top.stage.length,
            clock: clock(top.stage.running_time(show, now) / 60, &top.stage),
            cast: show
                .cast
                .iter()
                .map(|creative| CreativeView::new(viewer, position, creative, &bows))
                .collect(),
            setting: show.setting.to_string(),
            opening: show
                .opening()
                .or(show.setting.is_struck().then(|| show.setting.as_str()))
                .map_or(words::opening_unwritten().into(), words::opening_written),
            production: Some(&top.stage.production)
                .filter(|it| !it.title.is_empty())
                .map(ProductionView::from),
            latest: show.last_roll.as_ref().map(|roll| Latest::new(position, roll)),
            conference: top.stage.conference.map(|(seat, until)| {
                let conferring = |left| words::conferring(show.name(seat), left);
                time_left(until, now).map_or(words::conference_over().into(), conferring)
            }),
            quotes: quotes
                .map(|((key, written), number)| {
                    let text = viewer.session.game.wording_of(*key, written).to_string();
                    Quote { key: *key, number, text }
                })
                .collect(),
            stacking: show.house.stacking,
            stacking_settled: viewer.offer(ShowIntent::Stacking(!show.house.stacking)).refusal,
            countdown: show.house.countdown,
            end: viewer.offer(ShowIntent::End),
            bonuses: [Role::Acting, Role::Tech].map(pending),
            counting_down: fixes
                .chain(top.stage.conference.map(|(_, until)| until))
                .any(|until| until > now)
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

    pub fn creative(&self, key: Key) -> Option<&CreativeView> {
        self.cast.iter().find(|creative| creative.key == key)
    }

    pub(in crate::session) fn stale_in(&self) -> Option<Seconds> {
        (self.phase == ShowPhase::Running || self.counting_down).then_some(if self.counting_down {
            1
        } else {
            SECONDS_PER_GLANCE
        })
    }
}

impl CreativeView {
    /// "Ana plays: A nervous inspector, who wants to leave before dark".
    pub fn playing(&self) -> Option<String> {
        (!self.billing.is_empty()).then(|| words::is_playing(&self.name, &self.billing))
    }

    fn new(
        viewer: Viewer,
        Position { state: show, top }: &Position<Show>,
        creative: &Creative,
        bows: &[(SeatId, String)],
    ) -> Self {
        let (key, name, now) =
            (top.seat_key(creative.seat), show.name(creative.seat), viewer.clock());
        let hold = creative.hold.map(|hold| match hold {
            Hold::Waiting => words::waiting().into(),
            Hold::Fixing { until } => {
                time_left(until, now).map_or(words::fixed().into(), words::fixing)
            }
        });
        let hold = hold.map(|text| Badge {
            spoken: words::badge_resume(&name, &text),
            text,
            end: viewer.offer(ShowIntent::Resume(key)),
        });
        let owed = top.stage.debt(show, creative).map(|owed| Badge {
            spoken: words::badge_done(&name, debt(owed)),
            text: debt(owed).into(),
            end: viewer.offer(ShowIntent::Settle(key)),
        });
        let roll = |action| (action, viewer.offer(ShowIntent::Roll(RollPlan::new(key, action))));
        let last =
            show.last_roll.as_ref().map(|roll| &roll.attempt).filter(|it| it.seat == creative.seat);
        Self {
            key,
            colour: creative.seat.0,
            initial: name.legible().map_or("?", initial).into(),
            name: name.to_string(),
            bio: BioLines::from(&creative.bio),
            role: creative.role,
            badge: hold.or(owed),
            part: top
                .stage
                .part(creative.seat)
                .map(|it| (it.name.to_string(), it.want.to_string())),
            billing: top.stage.part(creative.seat).and_then(Part::billing).unwrap_or_default(),
            is_yet_to_go_on: top.stage.is_yet_to_go_on(show, creative.seat),
            crossed: last.is_some_and(|attempt| creative.role != Some(attempt.action.role())),
            actions: creative.role.into_iter().flat_map(Role::actions).map(roll).collect(),
            resume: creative.held(now).map(|_| viewer.offer(ShowIntent::Resume(key))),
            opens: viewer.offer(ShowIntent::Start(key)),
            overrule: creative.role.map(|role| viewer.offer(ShowIntent::Place(key, role.other()))),
            uncast: viewer.open_offer(ShowIntent::Uncast(key)),
            leave: viewer.open_offer(ShowIntent::Leave(key)),
            come_back: viewer.open_offer(ShowIntent::Return(key)),
            praise: bows
                .iter()
                .filter(|(seat, _)| *seat == creative.seat)
                .map(|(_, praise)| praise.as_str())
                .collect(),
        }
    }
}

impl Latest {
    fn new(Position { state: show, top }: &Position<Show>, roll: &Roll) -> Self {
        let (seat, name) = (roll.attempt.seat, show.name(roll.attempt.seat));
        let role = show.creative(seat).ok().and_then(|creative| creative.role);
        Self {
            number: show.rolls,
            roller: top.seat_key(seat),
            face: roll.attempt.die.face(),
            label: words::roll_label(&name, action_name(roll.attempt.action), roll.value()),
            effect: roll.effect(),
            instruction: match (top.stage.overruled, role) {
                (false, _) => instruction(show, roll),
                (true, Some(Role::Acting)) => words::overruled_on_stage(name),
                (true, Some(Role::Tech)) => words::overruled_on_tech(name),
                (true, None) => words::overruled_away(name),
            },
            arithmetic: arithmetic(show, roll),
            takes_whisper: (roll.attempt.action, roll.band()) == (StageAction::Line, Band::Mid),
        }
    }
}

fn clock(minutes: u32, stage: &Stage) -> String {
    match (minutes, stage.length) {
        (_, Some(length)) if minutes >= length => words::minutes_in_over(minutes),
        (_, Some(length)) if stage.is_nearly_over(minutes) => {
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
