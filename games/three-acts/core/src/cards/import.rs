//! The moves that bring loose cards in, through the ordinary rules.

use engine::{Cx, Game, SeatId, Text, Timeline};

use super::{About, LooseCard, Sheet};
use crate::{
    Kind, Move, Names, Story, StoryIntent,
    rules::{Card, NpcId, Party, Refusal, Target},
};

/// What will become of one item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportOutcome {
    Added,
    Offered,
    AlreadyHere,
    NoSuchPc(Text),
    Refused(Refusal),
}

/// With what will become of each card.
#[derive(Clone, Debug)]
pub struct CardImport {
    pub moves: Vec<Move>,
    pub preview: Vec<(String, ImportOutcome)>,
    /// The story as the moves will leave it.
    pub story: Story,
    /// Every card that was ever added or offered, so that none comes in twice.
    seen: Vec<Card>,
    /// In a pasted list, a name by itself only says whose cards come next.
    is_a_list: bool,
}

impl CardImport {
    /// The cards that a paste or a scan brings in.
    pub fn of(cx: Cx<Story>, intent: &StoryIntent) -> Result<Self, engine::Refusal> {
        match intent {
            StoryIntent::Scan(sheet) => Ok(Self::of_sheet(cx.timeline, sheet)),
            StoryIntent::Paste { by, cards } => {
                Ok(Self::of_list(cx.timeline, cx.state.party(*by)?, cards))
            }
            _ => Err(engine::Refusal::NoWords),
        }
    }

    /// A pasted list, written by someone at the table.
    fn of_list(timeline: &Timeline<Story>, by: Party, cards: &[LooseCard]) -> Self {
        let mut import = Self { is_a_list: true, ..Self::new(timeline) };
        // Whoever types a card that was retired or declined wants it again.
        let on_table = import.story.live_aspects().map(|aspect| &aspect.card);
        let offered = import.story.offers.iter().map(|offer| &offer.card);
        import.seen = on_table.chain(offered).cloned().collect();
        cards.iter().for_each(|card| import.take(by, card));
        import
    }

    /// A player's sheet. It finds their seat by name, or gives them one.
    fn of_sheet(timeline: &Timeline<Story>, sheet: &Sheet) -> Self {
        let mut import = Self::new(timeline);
        let (seat, outcome) = import.seat(&sheet.names);
        let pc = sheet.names.pc.or(words::unnamed_character());
        let played = |player| words::character_played_by(pc, player);
        import.preview.push((sheet.names.player.legible().map_or(pc.into(), played), outcome));
        if let Some(seat) = seat {
            sheet.cards.iter().for_each(|card| import.take(Party::Pc(seat), card));
        }
        import
    }

    fn new(timeline: &Timeline<Story>) -> Self {
        let mut story = timeline.state().clone();
        // Any who get a card will be brought out first.
        story.put_away.clear();
        let played = timeline.moves().filter_map(|mv| match mv {
            Move::Add(card) | Move::Offer(card) => Some(card),
            _ => None,
        });
        let seen = played.chain(story.aspects.iter().map(|aspect| &aspect.card)).cloned().collect();
        Self { moves: Vec::new(), preview: Vec::new(), story, seen, is_a_list: false }
    }

    fn seat(&mut self, names: &Names) -> (Option<SeatId>, ImportOutcome) {
        let agree = |ours: &Text, theirs: &Text| {
            ours.is_empty() || theirs.is_empty() || ours.matches(theirs)
        };
        let same = |ours: &Text, theirs: &Text| !ours.is_empty() && ours.matches(theirs);
        let theirs = self.story.seats.iter().find(|seat| {
            let Names { player, pc } = &seat.names;
            same(pc, &names.pc) && agree(player, &names.player)
                || same(player, &names.player) && agree(pc, &names.pc)
        });
        let (seat, mv) = match theirs {
            Some(seat) if names.pc.is_empty() || !seat.names.pc.is_empty() => {
                return (Some(seat.id), ImportOutcome::AlreadyHere);
            }
            Some(seat) => (Some(seat.id), Move::Rename(seat.id, names.clone())),
            None => (self.story.free_seat(), Move::Join(names.clone())),
        };
        match self.play(mv) {
            Ok(()) => (seat, ImportOutcome::Added),
            Err(outcome) => (None, outcome),
        }
    }

    fn take(&mut self, by: Party, loose: &LooseCard) {
        let (Ok(outcome) | Err(outcome)) = self.try_take(by, loose);
        self.preview.push((loose.describe(), outcome));
    }

    fn try_take(
        &mut self,
        by: Party,
        LooseCard { about, kind, text }: &LooseCard,
    ) -> Result<ImportOutcome, ImportOutcome> {
        let on = match about {
            About::Me => by.seat().map_or(Target::World, Target::Pc),
            About::Pc(name) => {
                let seat = self
                    .story
                    .seats
                    .iter()
                    .find(|seat| self.story.name(Party::Pc(seat.id)).matches(name));
                let seat = seat.ok_or_else(|| ImportOutcome::NoSuchPc(name.clone()))?;
                if self.is_a_list && text.is_empty() && *kind == Kind::Plain {
                    return Ok(ImportOutcome::AlreadyHere);
                }
                Target::Pc(seat.id)
            }
            // A spreadsheet does not say which of its names are PCs.
            About::Npc(name) if (!text.is_empty() || self.is_a_list) && self.is_only_a_pc(name) => {
                let about = About::Pc(name.clone());
                return self
                    .try_take(by, &LooseCard { about, kind: kind.clone(), text: text.clone() });
            }
            About::Npc(name) => {
                let known = self.story.npc_called(name);
                if known.is_none() {
                    self.play(Move::Npc(by, name.clone()))?;
                }
                if text.is_empty() {
                    return Ok(known.map_or(ImportOutcome::Added, |_| ImportOutcome::AlreadyHere));
                }
                Target::Npc(known.unwrap_or(NpcId(self.story.npcs.len() - 1)))
            }
            About::World => Target::World,
            About::Rules => Target::Rules,
        };
        let card = Card { by, on, kind: kind.clone(), text: text.clone() };
        let twin = |other: &Card| {
            other.on == on && other.text.matches(text) && (!text.is_empty() || other.kind == *kind)
        };
        if self.seen.iter().any(twin) {
            return Ok(ImportOutcome::AlreadyHere);
        }
        let is_offer = card.needs_consent().is_some();
        self.play(if is_offer { Move::Offer(card.clone()) } else { Move::Add(card.clone()) })?;
        self.seen.push(card);
        Ok(if is_offer { ImportOutcome::Offered } else { ImportOutcome::Added })
    }

    fn is_only_a_pc(&self, name: &Text) -> bool {
        self.story.seats.iter().any(|seat| seat.names.pc.matches(name))
            && self.story.npc_called(name).is_none()
    }

    /// None of the moves that bring cards in depends on the time.
    fn play(&mut self, mv: Move) -> Result<(), ImportOutcome> {
        self.story.try_out(&mv, 0).map_err(ImportOutcome::Refused)?;
        self.moves.push(mv);
        Ok(())
    }
}
