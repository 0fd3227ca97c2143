//! Live seats: a [`Host`] beside the tablet's session, a [`Phone`] for each player, and relays
//! between them that each reaches with a [`Client`]. All three are state machines: time, chance and
//! bytes go in, and bytes come out. `docs/live-protocol.md` has the protocol.

mod allowance;
mod anonymous;
mod client;
mod clock;
mod envelope;
mod host;
mod invitation;
mod legacy;
mod message;
mod outbox;
mod outline;
mod overheard;
mod phone;
mod public;
mod pulse;
mod relay;
mod room;
mod snapshots;
mod tag;
mod visit;

pub use client::{Client, Order, Reach, Trouble};
use engine::Millis;
pub use envelope::{MAX_BYTES, Post, PublicKey, Random, VERSION};
pub use host::{Asking, Host, Lobby, MAX_WATCHERS, Outgoing, PendingRequest, Seated};
pub use invitation::{BadInvitation, Invitation};
pub use message::{AnonymousRequest, JoinRequest, SeatRequest, TurnedAway, Whisper};
pub use outbox::{Answer, Ticket};
pub use outline::Outline;
pub use phone::Phone;
pub use public::{BadList, PublicRelays};
pub use pulse::Contact;
pub use relay::{BadRelay, MAX_RELAYS, Relay, RelayList};
pub use room::Room;
pub use visit::Visit;

/// A room or a seat that has not been used for this long is forgotten.
pub const SHELF_LIFE: Millis = 24 * 60 * 60 * 1_000;
/// Nothing is done later than this after its tap: a roll that landed minutes late would surprise
/// everyone, and by then a card may have been added at the tablet.
pub const PATIENCE: Millis = 15_000;
/// An idle phone says hello this often.
const HEARTBEAT: Millis = 14_000;
/// After this much silence, the table takes a phone to be gone.
const SILENCE: Millis = HEARTBEAT + 4_000;

/// A clock that has been set back counts as time passing, so that nothing waits for it.
fn has_passed(span: Millis, since: Millis, now: Millis) -> bool {
    now.abs_diff(since) >= span
}
