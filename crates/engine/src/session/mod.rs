//! The one door into a game, and the one way out: intents go in, and views come back.

mod actor;
mod clock;
mod corrections;
mod drafts;
mod intent;
mod notes;
mod refusal;
mod seats;
mod strikes;
mod submit;
mod view;

pub use actor::{Actor, Audience, Scope};
pub use drafts::{Draft, DraftName, DraftText, Leftover};
pub use intent::{AnyIntent, Edit, Intent, NoteList, Posting, SubmitContext, typed};
pub use refusal::Refusal;
pub use strikes::{Fingerprint, SeasonLimits};
pub use submit::{Receipt, Session};
pub use view::{Action, AnyGameView, View, ViewCodec, Viewer};
