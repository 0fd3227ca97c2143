//! LR16, LR17: the cards in the booth, and the clock in the bar. None of it blocks anything.

use engine::{Audience, Key, Seconds, Viewer};
use serde::{Deserialize, Serialize};

use crate::rules::{Beat, Show, Standing};

/// A card of the run, waiting to be taken or waved away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunCard {
    pub beat: Beat,
    pub label: String,
    pub call: String,
}

/// The screen deals the job, from its own decks and in its own language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InvitationView {
    pub guest: Key,
    pub name: String,
    /// It tells this offer from any other.
    pub since: Seconds,
    pub deck: String,
    pub stays_on_tech: bool,
}

impl RunCard {
    pub(super) fn new(viewer: Viewer<Show>) -> Option<Self> {
        let beat = viewer.cx.state.due_beat(viewer.clock())?;
        let (label, call) = match beat {
            Beat::Scene => (words::when_this_scene_is_done(), words::change_the_scene()),
            Beat::Interval => (words::halfway(), words::take_the_interval()),
            Beat::Twist => (words::when_you_are_ready(), words::throw_in_a_twist()),
            Beat::Ending => (words::the_last_minutes(), words::find_an_ending()),
        };
        Some(Self { beat, label: label.into(), call: call.into() })
    }
}

impl InvitationView {
    /// It is for the tablet and the guest's own phone, and no other screen.
    pub(super) fn new(viewer: Viewer<Show>) -> Option<Self> {
        let show = viewer.cx.state;
        let invitation = show.invitation(viewer.clock()).filter(|_| show.interval().is_none())?;
        let guest = show.creative(invitation.seat).ok()?;
        [Audience::Table, Audience::Seat(guest.key)].contains(&viewer.audience).then(|| Self {
            guest: guest.key,
            name: show.short_name(guest.seat).to_string(),
            since: invitation.since,
            deck: if invitation.is_walk_on { "walk-on" } else { "offstage" }.into(),
            stays_on_tech: guest.stays_on_tech,
        })
    }
}

pub(super) fn clock(show: &Show, now: Seconds) -> String {
    let minutes = show.running_time(now) / 60;
    match show.standing(now) {
        _ if show.interval().is_some() => words::the_interval().into(),
        Some(Standing::FirstHalf { to_interval: 0 }) => words::first_half_over().into(),
        Some(Standing::FirstHalf { to_interval }) => words::first_half(to_interval),
        Some(Standing::SecondHalf { left }) => words::second_half(left),
        Some(Standing::OneAct { left }) => words::minutes_left(left),
        Some(Standing::Overrun) => words::minutes_in_over(minutes),
        None => words::minutes_in(minutes),
    }
}
