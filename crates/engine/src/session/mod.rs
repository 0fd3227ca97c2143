//! The one door into a game, and the one way out: intents go in, and views come back.

mod actor;
pub mod class;
mod clock;
mod drafts;
mod intent;
mod keepsakes;
mod leftovers;
pub mod line;
mod notes;
mod open;
pub mod prep;
mod refusal;
pub mod rehearsal;
mod season;
mod seats;
mod strikes;
pub mod three_acts;
mod view;

pub use crate::rules::MAX_PLAYERS;
pub use actor::{Actor, Audience};
pub use drafts::{Adopted, Draft, DraftName};
pub use intent::{Edit, Intent, NoteList, SubmitContext};
pub use leftovers::{CardDrafts, Leftover};
pub use open::{Receipt, Session};
pub use refusal::Refusal;
pub use season::{Episode, Sequel};
pub use strikes::{Fingerprint, SeasonLimits};
pub use view::{Action, PlayView, View};

pub use crate::rules::{Folded, Key};
