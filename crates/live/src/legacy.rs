//! Reads what earlier releases stored.

use engine::{AnyIntent, GameKind, Intent};

use crate::{SeatRequest, envelope::decode};

/// How the first release's postcard began: with which request it was, and then which intent.
const INTENT: u8 = 0;
const WHISPER: u8 = 1;
/// Those up to this one are still in their places.
const LAST_OF_THE_TABLES: u8 = 12;
/// From this one on, there was a variant for each game.
const FIRST_OF_THE_GAMES: u8 = 16;

/// One that a phone was still sending.
pub(super) fn unversioned_request(bytes: &[u8], game: &GameKind) -> Option<SeatRequest> {
    match bytes {
        [INTENT, ..=LAST_OF_THE_TABLES, ..] | [WHISPER, ..] => decode(bytes),
        [INTENT, FIRST_OF_THE_GAMES..=u8::MAX, intent @ ..] => {
            let intent = AnyIntent::encoded(game.as_str(), intent.to_vec());
            Some(SeatRequest::Intent(Intent::Play(intent)))
        }
        _ => None,
    }
}
