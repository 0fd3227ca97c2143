//! Three Acts cards that were written away from the table, and so know people only by name.

use serde::{Deserialize, Serialize};

use crate::{
    content::three_acts::kind_name,
    record::Timeline,
    rules::{
        Folded, Rules, SeatId, Text, Written, require,
        three_acts::{Card, Kind, Move, Names, NpcId, Party, Refusal, Story, Target},
    },
    words,
};

/// A PC, and what their player has written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub names: Names,
    pub cards: Vec<LooseCard>,
}

/// With no text it is a blank card, or just the name of an NPC.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LooseCard {
    pub about: About,
    pub kind: Kind,
    pub text: Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum About {
    Me,
    Pc(Text),
    Npc(Text),
    World,
    Rules,
}

/// What will become of one item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportOutcome {
    Added,
    Offered,
    AlreadyHere,
    NoSuchPc(Text),
    Refused(Refusal),
}

/// The moves that bring cards in through the ordinary rules, and a preview of each card's fate.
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

impl Sheet {
    /// A PC to take home, without anything that was struck.
    pub fn of(story: &Story, seat: SeatId) -> Self {
        let names = story.seat(seat).map(|seat| seat.names.clone()).unwrap_or_default();
        let cards = story.aspects_on(Target::Pc(seat)).map(|aspect| aspect.card.clone());
        let cards = cards.filter(|card| card.text.legible().is_some());
        let cards = cards.map(|Card { kind, text, .. }| LooseCard { about: About::Me, kind, text });
        let mut sheet = Self { names, cards: cards.collect() };
        sheet.each_text(&mut Text::erase_if_struck);
        sheet
    }

    /// A PC that has come home, with whatever else was written for it `earlier`: cards about others,
    /// and any that the table never took. One that the table has reworded comes once, as it is now.
    pub fn with_rest_of(mut self, earlier: &Self) -> Self {
        let is_here = |old: &&LooseCard| self.cards.iter().any(|card| card.supersedes(old));
        let rest = Vec::from_iter(earlier.cards.iter().filter(|old| !is_here(old)).cloned());
        self.cards.extend(rest);
        self
    }
}

impl Written for Sheet {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        self.names.each_text(visit);
        for LooseCard { about, kind, text } in &mut self.cards {
            if let About::Pc(name) | About::Npc(name) = about {
                visit(name);
            }
            kind.each_text(visit);
            visit(text);
        }
    }
}

impl About {
    pub fn of(target: Target, by: Party, story: &Story) -> Self {
        match target {
            Target::Pc(seat) if by == Party::Pc(seat) => Self::Me,
            Target::Pc(_) => Self::Pc(story.target_name(target)),
            Target::Npc(_) => Self::Npc(story.target_name(target)),
            Target::World => Self::World,
            Target::Rules => Self::Rules,
        }
    }
}

impl LooseCard {
    /// What can be told without a table, so that a phone can say so while it is being written.
    pub fn check(&self) -> Result<(), Refusal> {
        if let About::Pc(name) | About::Npc(name) = &self.about {
            require!(!name.is_empty(), Refusal::Nameless);
            name.check_as_name()?;
        }
        require!(!self.text.is_empty() || matches!(self.about, About::Npc(_)), Refusal::Blank);
        require!(self.kind.niche().is_none_or(|niche| !niche.is_empty()), Refusal::NoNiche);
        Ok(self.text.check()?)
    }

    fn supersedes(&self, old: &Self) -> bool {
        let [new_words, old_words] = [self, old].map(|card| Folded::new(card.text.as_str()));
        let is_reworded = self.kind == old.kind && new_words.is_nearly(&old_words);
        self.about == old.about && (new_words == old_words || is_reworded)
    }

    /// "Trouble: Vain", "NPC The Regent".
    pub fn describe(&self) -> String {
        let (kind, text) = (kind_name(&self.kind), self.text.or(words::blank_card()));
        match &self.about {
            About::Me => words::labelled(kind, text),
            About::Pc(name) => words::card_for_pc(kind, name, text),
            About::Npc(name) if self.text.is_empty() => words::card_of_npc_name(name),
            About::Npc(name) => words::card_of_npc(name, text),
            About::World => words::labelled(words::world(), text),
            About::Rules => words::labelled(words::rule(), text),
        }
    }
}

impl CardImport {
    /// A pasted list, written by someone at the table.
    pub fn of_list(timeline: &Timeline<Story>, by: Party, cards: &[LooseCard]) -> Self {
        let mut intake = Self { is_a_list: true, ..Self::new(timeline) };
        // Whoever types a card that was retired or declined wants it again.
        let on_table = intake.story.live_aspects().map(|aspect| &aspect.card);
        intake.seen = on_table.chain(&intake.story.offers).cloned().collect();
        cards.iter().for_each(|card| intake.take(by, card));
        intake
    }

    /// A player's sheet. It finds their seat by name, or gives them one.
    pub fn of_sheet(timeline: &Timeline<Story>, sheet: &Sheet) -> Self {
        let mut intake = Self::new(timeline);
        let (seat, fate) = intake.seat(&sheet.names);
        let pc = sheet.names.pc.or(words::unnamed_character());
        let played = |player| words::character_played_by(pc, player);
        intake.preview.push((sheet.names.player.legible().map_or(pc.into(), played), fate));
        if let Some(seat) = seat {
            sheet.cards.iter().for_each(|card| intake.take(Party::Pc(seat), card));
        }
        intake
    }

    fn new(timeline: &Timeline<Story>) -> Self {
        let story = timeline.state().clone();
        let played = timeline.moves().filter_map(|(_, mv)| match mv {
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
            Err(fate) => (None, fate),
        }
    }

    fn take(&mut self, by: Party, loose: &LooseCard) {
        let (Ok(fate) | Err(fate)) = self.try_take(by, loose);
        self.preview.push((loose.describe(), fate));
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
                let (about, kind, text) = (About::Pc(name.clone()), kind.clone(), text.clone());
                return self.try_take(by, &LooseCard { about, kind, text });
            }
            About::Npc(name) => {
                let known = self.story.npcs.iter().position(|npc| npc.matches(name));
                if known.is_none() {
                    self.play(Move::Npc(by, name.clone()))?;
                }
                if text.is_empty() {
                    return Ok(known.map_or(ImportOutcome::Added, |_| ImportOutcome::AlreadyHere));
                }
                Target::Npc(NpcId(known.unwrap_or(self.story.npcs.len() - 1)))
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
            && !self.story.npcs.iter().any(|npc| npc.matches(name))
    }

    /// None of the moves that bring cards in depends on the time.
    fn play(&mut self, mv: Move) -> Result<(), ImportOutcome> {
        self.story.play(&mv, 0).map_err(ImportOutcome::Refused)?;
        self.moves.push(mv);
        Ok(())
    }
}
