//! "Write my card": a player's own phone, away from any game.

mod desk;
mod kept;

pub use desk::WriteMyCard;
