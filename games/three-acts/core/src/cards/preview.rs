//! What is too costly, or too seldom wanted, to be in every view of a story.

use super::{StoryIntent, changes::intake};
use crate::{
    cards::{ImportOutcome, QrPayload, Sheet},
    content::three_acts::house_rules,
    keepsake::{Block, Quotations, blocks_html, points_chart},
    rules::{Key, Text},
    session::Session,
    words,
};

/// What will become of each card in a paste or a scan, and what it will cost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct IntakeView {
    /// Each card, its fate unless it is simply added, and whether that is to be left out.
    pub cards: Vec<(String, String, bool)>,
    pub costs: Vec<String>,
    /// The sum of those. An offer is paid for later, if it is accepted.
    pub price: u32,
    /// How many will be added or offered.
    pub coming: usize,
}

/// HTML, with everyone's words already escaped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PointsChart(pub String);

impl Session {
    pub fn preview(&self, intent: &StoryIntent) -> IntakeView {
        let Some(timeline) = self.game.story() else { return IntakeView::default() };
        let Ok(intake) = intake(intent, timeline) else { return IntakeView::default() };
        let story = timeline.state();
        let card = |(card, fate): &(String, ImportOutcome)| {
            let words = match fate {
                ImportOutcome::Added => String::new(),
                ImportOutcome::Offered => words::will_be_offered().into(),
                ImportOutcome::AlreadyHere => words::already_here().into(),
                ImportOutcome::NoSuchPc(name) => words::left_out_no_pc(name),
                ImportOutcome::Refused(why) => words::left_out(why),
            };
            (
                card.clone(),
                words,
                matches!(fate, ImportOutcome::NoSuchPc(_) | ImportOutcome::Refused(_)),
            )
        };
        let paid = |party| story.hand(party).points.minus(intake.story.hand(party).points).0;
        let cost = |party| words::intake_cost(story.name(party), paid(party));
        IntakeView {
            cards: intake.preview.iter().map(card).collect(),
            costs: story.parties().filter(|party| paid(*party) > 0).map(cost).collect(),
            price: story.parties().map(paid).sum(),
            coming: intake
                .preview
                .iter()
                .filter(|(_, fate)| matches!(fate, ImportOutcome::Added | ImportOutcome::Offered))
                .count(),
        }
    }

    /// A sheet with no player's name, whose PC is not here, may be anyone's who has no PC yet. This
    /// gives each of them, and the sheet as theirs.
    pub fn claimants(&self, sheet: &Sheet) -> Vec<(String, Sheet)> {
        let seats = || self.game.story().into_iter().flat_map(|story| story.state().players());
        let is_open = sheet.names.player.is_empty()
            && !seats().any(|it| it.names.pc.matches(&sheet.names.pc));
        let claim = |player: &str| {
            let mut sheet = sheet.clone();
            sheet.names.player = player.into();
            (player.to_owned(), sheet)
        };
        let waiting = seats().filter(|seat| is_open && seat.names.pc.is_empty());
        waiting.filter_map(|seat| seat.names.player.legible()).map(claim).collect()
    }

    /// TR26: whether a card's latest rewording in play only fixed a typo, if it has had one.
    pub fn was_typo(&self, card: Key) -> Option<bool> {
        let story = self.game.story()?;
        Quotations::of(story).was_typo(story.position().aspect(card).ok()?)
    }

    pub fn points_chart(&self) -> PointsChart {
        let blocks = self.game.story().map(|story| {
            [Block::Paragraph(house_rules(story.state().house)), Block::Chart(points_chart(story))]
        });
        PointsChart(blocks.map(|blocks| blocks_html(&blocks)).unwrap_or_default())
    }

    /// A PC, to take home on a phone.
    pub fn character_card(&self, pc: Key) -> Option<QrPayload> {
        let position = self.game.story()?.position();
        Some(QrPayload::Character(Sheet::of(&position.state, position.seat(pc).ok()?)))
    }

    /// The genre and the PCs' names, so that a phone can write about them.
    pub fn cast_card(&self) -> Option<QrPayload> {
        let story = self.game.story()?.state();
        let names = story.players().filter_map(|seat| seat.names.shown().legible().map(Text::from));
        let genre = story.genre.as_ref().and_then(Text::legible).unwrap_or_default();
        Some(QrPayload::Cast(genre.into(), names.collect()))
    }
}
