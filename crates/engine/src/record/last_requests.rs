//! What each seat has sent from a phone. It is in the save, and so in the same write as the entry
//! that it made: whatever is lost or doubled on the way, a request is applied once.

use serde::{Deserialize, Serialize};

use super::SavedGame;
use crate::Key;

/// Seats come and go with undo. Past this many, the one that has been quiet longest is forgotten.
const MAX_SEATS: usize = 64;

/// A player's seat, or the GM's if there is no key.
pub(crate) type Sender = Option<Key>;

/// Names one request from a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RequestId {
    /// One more than the seat's last.
    pub counter: u64,
    /// Random, so that two windows in one seat cannot each take the other's receipt.
    pub tag: u32,
}

/// A seat's last request, and what came of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastRequest {
    pub last: RequestId,
    pub refused: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LastRequests {
    seats: Vec<(Sender, LastRequest)>,
    /// Who last took a step from a phone, and how many entries there were then.
    author: Option<(Sender, usize)>,
}

impl LastRequests {
    pub(crate) fn is_within_limit(&self) -> bool {
        self.seats.len() <= MAX_SEATS
    }
}

impl SavedGame {
    pub(crate) fn last_request(&self, sender: Sender) -> LastRequest {
        let mut seats = self.notes.last_requests.seats.iter();
        seats
            .find(|(seat, _)| *seat == sender)
            .map(|(_, last_request)| *last_request)
            .unwrap_or_default()
    }

    pub(crate) fn set_last_request(&mut self, sender: Sender, last_request: LastRequest) {
        let seats = &mut self.notes.last_requests.seats;
        seats.retain(|(seat, _)| *seat != sender);
        seats.push((sender, last_request));
        seats.drain(..seats.len().saturating_sub(MAX_SEATS));
        self.head.supersede(0);
    }

    pub(crate) fn is_author_of_last_step(&self, sender: Sender) -> bool {
        self.notes.last_requests.author == Some((sender, self.steps()))
    }

    pub(crate) fn set_author_of_last_step(&mut self, sender: Sender) {
        self.notes.last_requests.author = Some((sender, self.steps()));
    }
}
