//! What the table knows of one phone.

use engine::{Key, Millis, RequestId, Session};

use crate::{
    JoinRequest, SILENCE, Whisper,
    allowance::Messages,
    envelope::Channel,
    has_passed,
    message::{Hello, Pass, Serial},
    snapshots::Snapshots,
};

/// A change that has not been confirmed by then is sent again.
const CONFIRMING_TAKES: Millis = 2_000;
/// After so many hellos in a row from a phone that has heard none of the answers, the table is told.
const MOST_VAIN_HELLOS: u32 = 6;
const WHISPER_LASTS: Millis = 2 * 60_000;

/// A whisper, with whom it was for and their latest turn at the time.
pub(super) struct Whispered {
    pub whisper: Whisper,
    pub to: Key,
    pub turn: Option<usize>,
}

impl Whispered {
    /// It is for the next line, so it goes with their next turn, on whichever device that is taken.
    pub fn is_wanted(&self, session: &Session, now: Millis) -> bool {
        session.latest_turn(self.to) == self.turn
            && !has_passed(WHISPER_LASTS, self.whisper.at, now)
    }
}

pub(super) struct Visitor {
    pub channel: Channel,
    pub allowance: Messages,
    /// The one through which it was last heard.
    pub relay: Option<usize>,
    /// Of the invitation that it holds.
    pub pass: Pass,
    pub serial: Serial,
    /// When it last said anything, and when it last showed that it was hearing us.
    pub spoke: Millis,
    pub heard: Option<Millis>,
    pub snapshots: Snapshots,
    /// When it was last sent an update.
    pub told: Millis,
    /// It is to have one even if nothing has changed.
    pub must_be_told: bool,
    vain_hellos: u32,
    pub language: &'static str,
    pub join_request: Option<(Serial, JoinRequest)>,
    pub asked_at: Millis,
    pub answer: Option<(Serial, Result<(), String>)>,
    pub refusal: Option<(RequestId, String)>,
    pub whispers: Vec<Whispered>,
    pub answered_call: Option<Millis>,
}

impl Visitor {
    pub fn new(channel: Channel, pass: Pass, now: Millis) -> Self {
        Self {
            channel,
            allowance: Messages::default(),
            relay: None,
            pass,
            serial: Serial::default(),
            spoke: now,
            heard: None,
            snapshots: Snapshots::default(),
            told: now,
            must_be_told: false,
            vain_hellos: 0,
            language: words::spoken().tag,
            join_request: None,
            asked_at: now,
            answer: None,
            refusal: None,
            whispers: Vec::new(),
            answered_call: None,
        }
    }

    pub fn note(&mut self, hello: &Hello, relay: usize, now: Millis) {
        self.relay = Some(relay);
        self.pass = hello.pass;
        self.serial = hello.serial;
        self.spoke = now;
        self.language = words::best_tag(std::slice::from_ref(&hello.language));
        self.must_be_told |= !hello.is_confirmation;
        let has_heard = self.snapshots.confirm(hello.has) || self.snapshots.are_confirmed();
        self.vain_hellos = if has_heard { 0 } else { self.vain_hellos.saturating_add(1) };
    }

    pub fn wants_the_same(&self, as_this: &JoinRequest) -> bool {
        self.join_request.as_ref().is_some_and(|(_, wanted)| match (wanted, as_this) {
            (JoinRequest::New(one), JoinRequest::New(other)) if one.vacancy.is_some() => {
                one.vacancy == other.vacancy
            }
            _ => wanted == as_this,
        })
    }

    pub fn is_connected(&self, now: Millis) -> bool {
        self.heard.is_some_and(|heard| !has_passed(SILENCE, heard, now))
    }

    pub fn has_gone(&self, now: Millis) -> bool {
        has_passed(SILENCE, self.spoke, now)
    }

    pub fn is_behind(&self, now: Millis) -> bool {
        self.is_connected(now)
            && !self.snapshots.are_confirmed()
            && has_passed(CONFIRMING_TAKES, self.told, now)
    }

    /// As when a relay drops large messages.
    pub fn hears_nothing(&self, now: Millis) -> bool {
        self.vain_hellos >= MOST_VAIN_HELLOS && !self.has_gone(now)
    }
}
