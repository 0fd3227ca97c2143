//! What spans the games and needs no browser. `docs/architecture.md` is the map.

pub mod cards;
pub mod import;
