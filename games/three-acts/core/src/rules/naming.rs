//! TR31: the short names that a table says aloud, and the name of whoever is on a player's left.

use engine::{
    SeatId, Text,
    naming::{listed, shortened},
};

use super::{Aspect, Move, Party, Refusal, Seat, Story, Target};

impl Story {
    /// "Hallam", for Dr Hallam Okoro. Two who would have the same one keep their whole names.
    pub(crate) fn short_name(&self, party: Party) -> Text {
        let Some(seat) = party.seat().and_then(|id| self.seat(id).ok()) else {
            return self.name(party);
        };
        let short = seat.short_name();
        let is_shared = |other: &Seat| other.id != seat.id && other.short_name().matches(&short);
        if self.seats.iter().any(is_shared) { self.name(party) } else { short }
    }

    pub(crate) fn short_target_name(&self, owner: Target) -> Text {
        match owner {
            Target::Pc(seat) => self.short_name(Party::Pc(seat)),
            _ => self.target_name(owner),
        }
    }

    pub(super) fn check_short_name(&self, seat: SeatId, short: &Text) -> Result<(), Refusal> {
        self.seat(seat)?;
        Ok(short.check_as_name()?)
    }

    /// The next player round the table, who is on this one's left.
    pub(crate) fn neighbour(&self, seat: SeatId) -> Option<&Seat> {
        let before = self.as_seated().take_while(|other| other.id != seat);
        let after = self.as_seated().skip_while(|other| other.id != seat).skip(1);
        after.chain(before).find(|other| other.present)
    }

    /// A PC's card with their neighbour's name in it, if it speaks of "the character on my left".
    pub(crate) fn with_neighbour(&self, seat: SeatId, card: &Text) -> Option<Text> {
        let card = card.legible()?;
        let lower = card.to_ascii_lowercase();
        let (at, phrase) = listed("neighbour")
            .find_map(|phrase| Some((lower.find(&phrase.to_ascii_lowercase())?, phrase)))?;
        let name = self.short_name(Party::Pc(self.neighbour(seat)?.id));
        let named = Text::from([&card[..at], name.legible()?, &card[at + phrase.len()..]].concat());
        named.check().is_ok().then_some(named)
    }

    /// The moves that put those names in, once everyone has sat down.
    pub(crate) fn naming_neighbours(&self) -> Vec<Move> {
        let reword = |Aspect { id, card, .. }: &Aspect| {
            let Target::Pc(seat) = card.on else { return None };
            Some(Move::Reword(*id, card.kind.clone(), self.with_neighbour(seat, &card.text)?))
        };
        self.live_aspects().filter_map(reword).collect()
    }
}

impl Seat {
    /// The one that the table chose, unless it or the name that it is short for is struck.
    pub(super) fn own_short_name(&self) -> Option<(SeatId, Text)> {
        self.names.shown().legible().and(self.short.legible()).map(|short| (self.id, short.into()))
    }

    fn short_name(&self) -> Text {
        let name = self.names.shown();
        match (self.own_short_name(), name.legible()) {
            (Some((_, own)), _) => own,
            (None, Some(name)) => shortened(name).into(),
            (None, None) => name.clone(),
        }
    }
}
