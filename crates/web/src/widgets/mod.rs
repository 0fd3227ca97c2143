//! The components that every screen is made of. They know nothing of any game.

mod button;
mod choices;
mod dialog;
mod drafts;
mod field;
mod field_state;
mod flow;
mod layout;
mod lazy;
mod notices;
mod pickers;
mod reply;
mod sent_words;
mod task;
mod text;
mod typed;
mod typing;

pub use button::{Button, Link, ReadOnly};
pub use choices::{Choices, toggle};
pub use dialog::{DialogButton, DialogOutlet, Dialogs, WhileThere};
pub use drafts::Drafts;
pub use field::Field;
pub use flow::{Data, Each, Rows, Switch, When, With};
pub use layout::{Actions, Group, TrustedHtml};
pub use lazy::{Lazy, fetched};
pub use notices::{Messages, Notices};
pub use pickers::{FilePicker, Select};
pub use reply::{Reply, answered, if_taken, refused, taken, when_ready};
pub use sent_words::{OneForm, SentWords};
pub use task::{OnScreen, Progress, awaited};
pub use text::{Paragraph, Text};
pub use typed::{DraftScope, FieldState};
pub use typing::{Screens, Typing};
