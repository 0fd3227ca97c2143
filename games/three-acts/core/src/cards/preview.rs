//! What a paste or a scan would do, before it is done.

use engine::SavedGame;

use super::{CardImport, import::ImportOutcome};
use crate::{Story, StoryIntent, cards::Sheet};

/// What will become of each card in a paste or a scan, and what it will cost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportPreview {
    /// Each card, what becomes of it unless it is simply added, and whether that is to be left out.
    pub cards: Vec<(String, String, bool)>,
    pub costs: Vec<String>,
    /// The sum of those. An offer is paid for later, if it is accepted.
    pub price: u32,
    /// How many will be added or offered.
    pub coming: usize,
}

pub fn preview(game: &SavedGame, intent: &StoryIntent) -> ImportPreview {
    let Some(cx) = game.cx::<Story>() else { return ImportPreview::default() };
    let Ok(import) = CardImport::of(cx, intent) else { return ImportPreview::default() };
    let story = cx.state;
    let card = |(card, outcome): &(String, ImportOutcome)| {
        let words = match outcome {
            ImportOutcome::Added => String::new(),
            ImportOutcome::Offered => words::will_be_offered().into(),
            ImportOutcome::AlreadyHere => words::already_here().into(),
            ImportOutcome::NoSuchPc(name) => words::left_out_no_pc(name),
            ImportOutcome::Refused(why) => words::left_out(why),
        };
        (
            card.clone(),
            words,
            matches!(outcome, ImportOutcome::NoSuchPc(_) | ImportOutcome::Refused(_)),
        )
    };
    let paid = |party| story.hand(party).points.minus(import.story.hand(party).points).0;
    let cost = |party| words::intake_cost(story.name(party), paid(party));
    ImportPreview {
        cards: import.preview.iter().map(card).collect(),
        costs: story.parties().filter(|party| paid(*party) > 0).map(cost).collect(),
        price: story.parties().map(paid).sum(),
        coming: import
            .preview
            .iter()
            .filter(|(_, outcome)| matches!(outcome, ImportOutcome::Added | ImportOutcome::Offered))
            .count(),
    }
}

/// A sheet with no player's name, whose PC is not here, may be anyone's who has no PC yet. This
/// gives each of them, and the sheet as theirs.
pub fn claimants(game: &SavedGame, sheet: &Sheet) -> Vec<(String, Sheet)> {
    let seats = || game.cx::<Story>().into_iter().flat_map(|cx| cx.state.present_seats());
    let is_open =
        sheet.names.player.is_empty() && !seats().any(|it| it.names.pc.matches(&sheet.names.pc));
    let claim = |player: &str| {
        let mut sheet = sheet.clone();
        sheet.names.player = player.into();
        (player.to_owned(), sheet)
    };
    let waiting = seats().filter(|seat| is_open && seat.names.pc.is_empty());
    waiting.filter_map(|seat| seat.names.player.legible()).map(claim).collect()
}
