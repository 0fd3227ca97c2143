//! Reads what earlier releases stored.

use engine::{
    DraftName, SavedGame, SeatId,
    legacy::{Adopted, OldDraft},
};

use crate::Show;

/// The name today of a draft that the first release stored by position.
pub fn adopt_draft(game: &SavedGame, draft: &OldDraft) -> Option<Adopted> {
    let show = game.cx::<Show>()?.state;
    let thing = match (draft.field, draft.position) {
        ("requote", Some(at)) => show.quotes.get(at)?.key,
        ("name" | "pronouns" | "appearance" | "job" | "production" | "shame", Some(at)) => {
            show.creative(SeatId(at.try_into().ok()?)).ok()?.key
        }
        _ => return Some(draft.of_the_table()),
    };
    Some(Adopted::Draft(DraftName::of(draft.field, thing)))
}
