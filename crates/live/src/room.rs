use engine::{Actor, Millis, View};
use serde::{Deserialize, Serialize};

use super::{
    Invitation, Outline, PublicKey, Random, RelayList, SHELF_LIFE, envelope::Secret, has_passed,
    message::Pass, overheard::Overheard, tag::derived,
};

/// What the tablet keeps, apart from the game, so that after a reload nobody scans again.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(super) secret: Secret,
    pub(super) pass: Pass,
    #[serde(rename = "relay")]
    pub relays: RelayList,
    pub(super) seats: Vec<(PublicKey, Actor)>,
    pub(super) watchers_may_pause: bool,
    pub last_used: Millis,
    #[serde(default, skip_serializing_if = "Overheard::is_empty")]
    pub(super) overheard: Overheard,
}

impl Room {
    pub fn new(relays: RelayList, random: &mut Random, now: Millis) -> Self {
        Self {
            secret: Secret::new(random),
            pass: random.bytes(),
            relays,
            seats: Vec::new(),
            watchers_may_pause: true,
            last_used: now,
            overheard: Overheard::default(),
        }
    }

    pub fn has_lapsed(&self, now: Millis) -> bool {
        has_passed(SHELF_LIFE, self.last_used, now)
    }

    /// The same room round the next episode, in which the same people have seats with new keys.
    pub fn moved(&self, from: &View, to: &View) -> Self {
        let (from, to) = (Outline::of(from), Outline::of(to));
        let again = |(phone, seat): &(PublicKey, Actor)| {
            let name = from.seat_name(*seat)?;
            to.seats.iter().find(|(_, other)| *other == name).map(|(seat, _)| (*phone, *seat))
        };
        Self { seats: self.seats.iter().filter_map(again).collect(), ..self.clone() }
    }

    pub(super) fn invitation(&self, table: PublicKey) -> Invitation {
        Invitation { table, pass: self.pass, relays: self.relays.clone(), is_for_watching: false }
    }

    pub(super) fn watching_pass(&self) -> Pass {
        derived(&self.pass, "watching")
    }

    pub(super) fn seat_of(&self, phone: PublicKey) -> Option<Actor> {
        self.seats.iter().find(|(key, _)| *key == phone).map(|(_, seat)| *seat)
    }

    pub(super) fn phone_in(&self, seat: Actor) -> Option<PublicKey> {
        self.seats.iter().find(|(_, other)| *other == seat).map(|(phone, _)| *phone)
    }
}
