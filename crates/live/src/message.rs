//! What the two ends say. A [`Hello`] and an [`Update`] each hold all that their end has to tell,
//! so a message that is lost is made good by the next.

use engine::{
    Actor, Fingerprint, GameKind, Intent, Key, LastRequest, Millis, Newcomer, NoteList, RequestId,
    View,
};
use serde::{Deserialize, Serialize};

use super::tag::TagKey;
use crate::{
    Outline, VERSION,
    envelope::{decode, encode},
    legacy::unversioned_request,
    snapshots::Patch,
};

/// The secret in an invitation.
pub(super) type Pass = TagKey;
/// The secret that lets an anonymous request in.
pub(super) type Token = TagKey;

/// Both ways share one type, so that a message sent back to its sender is seen for what it is.
#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    Hello(Hello),
    /// With when it was tapped, by the table's clock. It is from a key that is used once, which is
    /// all the name that it has.
    AnonymousRequest(AnonymousRequest, Millis),
    Update(Update),
    TurnedAway(Serial, TurnedAway),
    Noted(Noted),
}

/// What came of an anonymous request.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Noted {
    Done,
    TooLate,
    Refused(String),
}

/// The order of a phone's messages, across reloads.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub(super) struct Serial {
    pub start: u64,
    pub nth: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Hello {
    /// The invitation's. A phone that has a seat no longer needs it.
    pub pass: Pass,
    pub serial: Serial,
    /// The table's, as last heard. What was said to an earlier run is not acted on.
    pub run: u64,
    /// The checksum of what the phone is showing.
    pub has: u32,
    /// It only confirms an update, and needs none in return.
    pub is_confirmation: bool,
    /// The tag of the language that it speaks.
    pub language: String,
    pub join_request: Option<(Serial, JoinRequest)>,
    /// With when it was tapped, by the table's clock.
    pub request: Option<(Request, Millis)>,
    /// The latest last call, once the phone has sent all that it had.
    pub answered_call: Option<Millis>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Update {
    /// The latest hello, and which update this is since the table started.
    pub order: (Serial, u64),
    pub now: Millis,
    /// It leads to an encoded [`Showing`].
    pub patch: Patch,
}

/// All that one phone is told.
#[derive(Serialize, Deserialize)]
pub(super) struct Showing {
    pub status: Status,
    pub view: View<Vec<u8>>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Status {
    pub run: u64,
    /// Every phone that has one has the same.
    pub token: Option<Token>,
    pub seat: Option<Actor>,
    pub outline: Outline,
    pub taken: Vec<Actor>,
    pub last_request: LastRequest,
    /// Why the last request was refused, if the table still knows.
    pub reason: Option<String>,
    pub join_request: Option<(Serial, Result<(), String>)>,
    pub whispers: Vec<Whisper>,
    /// For a seat, to find in its drafts.
    pub struck: Vec<Fingerprint>,
    /// When the table last asked for whatever is still being typed, before leaving this game.
    pub last_call: Option<Millis>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Request {
    pub seat: Actor,
    #[serde(rename = "stamp")]
    pub id: RequestId,
    /// An encoded [`SeatRequest`], or nothing once the phone has given it up.
    #[serde(rename = "deed")]
    pub bytes: Vec<u8>,
}

/// What a seat asks for, in its own name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeatRequest {
    Intent(Intent),
    Whisper(Key, String),
}

/// What anyone asks for, in nobody's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnonymousRequest {
    Pause,
    Line(String),
    Veil(String),
}

/// Where a phone would like to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JoinRequest {
    Watch,
    Seat(Actor),
    New(Newcomer),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Whisper {
    pub from: Key,
    pub words: String,
    /// By the tablet's clock.
    pub at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum TurnedAway {
    #[error("{}", words::invitation_is_stale())]
    Stale,
    #[error("{}", words::table_is_crowded())]
    Crowded,
    #[error("{}", words::game_too_large_for_phones())]
    TooLarge,
    #[error("{}", words::phones_were_stopped())]
    Stopped,
}

impl JoinRequest {
    /// Whom it asks to be.
    pub fn name(&self, outline: &Outline) -> Option<String> {
        match self {
            Self::Watch => None,
            Self::Seat(seat) => outline.seat_name(*seat),
            Self::New(Newcomer { vacancy: Some(wanted), .. }) => {
                outline.vacancies.iter().find(|it| it.number == *wanted).map(|it| it.name.clone())
            }
            Self::New(Newcomer { player, character, .. }) => {
                Some(if player.trim().is_empty() { character } else { player }.trim().into())
            }
        }
    }
}

impl SeatRequest {
    /// A phone stores these, and may be updated before it sends one, so each begins with its version.
    pub(super) fn encode(&self) -> Vec<u8> {
        encode(&(VERSION, self))
    }

    /// For a table that is playing `game`.
    pub(super) fn decode(bytes: &[u8], game: &GameKind) -> Option<Self> {
        match bytes {
            [VERSION, request @ ..] => decode(request),
            _ => unversioned_request(bytes, game),
        }
    }
}

impl AnonymousRequest {
    /// These intents never travel under a seat's name.
    pub(super) fn of(intent: &Intent) -> Option<Self> {
        match intent {
            Intent::Pause => Some(Self::Pause),
            Intent::AddNote(NoteList::Lines, words) => Some(Self::Line(words.clone())),
            Intent::AddNote(NoteList::Veils, words) => Some(Self::Veil(words.clone())),
            _ => None,
        }
    }

    pub(super) fn unconfirmed(&self) -> &'static str {
        match self {
            Self::Pause => words::pause_not_confirmed(),
            Self::Line(_) | Self::Veil(_) => words::subject_not_confirmed(),
        }
    }

    pub(super) fn too_late(&self) -> &'static str {
        match self {
            Self::Pause => words::pause_came_too_late(),
            Self::Line(_) | Self::Veil(_) => words::request_came_too_late(),
        }
    }

    pub(super) fn intent(self) -> Intent {
        match self {
            Self::Pause => Intent::Pause,
            Self::Line(words) => Intent::AddNote(NoteList::Lines, words),
            Self::Veil(words) => Intent::AddNote(NoteList::Veils, words),
        }
    }
}
