//! The table's memory of what was said in nobody's name.
//!
//! An anonymous request can have no counter, since that would tell whose it was. So its key is remembered, for
//! much longer than the aside can be acted on.

use engine::Millis;
use serde::{Deserialize, Serialize};

use super::{PublicKey, has_passed, message::Noted};

const KEY_LASTS: Millis = 60_000;

/// It is stored with the room, so that a reload does not make an anonymous request new again.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Overheard(Vec<(PublicKey, Millis, Noted)>);

impl Overheard {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn outcome_of(&self, key: PublicKey) -> Option<&Noted> {
        self.0.iter().find(|(heard, ..)| *heard == key).map(|(.., outcome)| outcome)
    }

    pub fn remember(&mut self, key: PublicKey, outcome: Noted, now: Millis) {
        self.0.push((key, now, outcome));
    }

    pub(crate) fn forget_old(&mut self, now: Millis) {
        self.0.retain(|(_, heard, _)| !has_passed(KEY_LASTS, *heard, now));
    }
}
