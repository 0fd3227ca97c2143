//! What opens over the board, and the parts of it that pages use too.

mod card;
mod claim;
mod gm;
mod house;
mod paste;
mod people;
mod scan;
mod season;
mod seat;
mod shape;
mod time;

pub use card::{open_card, open_npc};
pub use claim::Unclaimed;
pub use gm::GmButton;
pub use house::HouseRules;
pub use paste::PasteCards;
pub use people::{Attendance, CardCodes, People, Recruiting, adding};
pub use season::{NextEpisodeButton, ReuseWorldButton, Season, use_is_season};
pub use seat::{GmName, open_seat};
pub use shape::{BigQuestion, Framing, GenreTile, Genres, OwnGenreTile, TitleAndGenre};
pub use time::SlotTime;
