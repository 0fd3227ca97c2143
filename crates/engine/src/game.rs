//! The rules of both games. Pure: dice, time and ids are arguments.
//!
//! Comments cite the numbered rules in `docs/rules/`.

mod fold;
mod key;
mod keywords;
pub mod line;
mod marks;
mod seat;
mod text;
pub mod three_acts;

use std::{error::Error, fmt::Debug};

use serde::{Serialize, de::DeserializeOwned};

#[doc(hidden)]
pub use fold::Folded;
pub use key::{Key, Keys};
#[doc(hidden)]
pub(crate) use keywords::Keyword;
#[doc(hidden)]
pub use marks::{Change, Mark, MarkRefusal, Objection, Position, Tabletop};
pub use seat::{MAX_PLAYERS, SeatId};
pub(crate) use text::STRUCK;
pub use text::{MAX_NAME, MAX_TEXT, Text, TooLong, Written};

/// Time on a game's own clock, which starts at 0 and stands still during a Pause.
pub type Seconds = u32;

/// The state of a game, and the one checked way to change it.
pub trait Rules: Clone + Debug + PartialEq {
    type Opening: Clone + Debug + Serialize + DeserializeOwned + Written;
    type Move: Clone + Debug + Serialize + DeserializeOwned + Written;
    type Refusal: Error;

    /// The state before any move.
    fn open(opening: &Self::Opening) -> Result<Self, Self::Refusal>;

    /// Whether [`Rules::play`] would accept the move. Buttons ask this.
    fn check(&self, mv: &Self::Move, now: Seconds) -> Result<(), Self::Refusal>;

    /// Makes the move, or refuses it and changes nothing.
    fn play(&mut self, mv: &Self::Move, now: Seconds) -> Result<(), Self::Refusal>;

    /// Whether the move ends the game, which no storage limit may prevent.
    fn is_ending(mv: &Self::Move) -> bool;

    /// The state that several moves would lead to, if all of them are accepted.
    fn after(&self, moves: &[Self::Move], now: Seconds) -> Result<Self, Self::Refusal> {
        let mut next = self.clone();
        moves.iter().try_for_each(|mv| next.play(mv, now))?;
        Ok(next)
    }

    /// Brings the tabletop up to date with this state, which has just had a move or just opened.
    #[doc(hidden)]
    fn follow(&self, _: Option<&Self::Move>, _: Seconds, _: &mut Tabletop, _: &mut Keys) {}

    /// Makes a mark, or refuses it and changes nothing.
    #[doc(hidden)]
    fn mark(&self, _: &Mark, _: &mut Tabletop, _: &mut Keys) -> Result<(), MarkRefusal> {
        Err(MarkRefusal::OtherGame)
    }

    /// Whether the tabletop lets a move be made now. A replay never asks.
    #[doc(hidden)]
    fn allows(&self, _: &Self::Move, _: &Tabletop) -> Result<(), MarkRefusal> {
        Ok(())
    }
}

/// Refuses unless `holds`. The refusal is only built when it is needed.
macro_rules! require {
    ($holds:expr, $refusal:expr) => {
        if $holds {
        } else {
            return Err($refusal);
        }
    };
}
pub(crate) use require;

/// CRC-32, as in zip and PNG.
pub(crate) fn checksum(bytes: impl AsRef<[u8]>) -> u32 {
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes.as_ref())
}

/// For `skip_serializing_if`: fields at their default stay out of the save.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
