//! TR24, TR25: what a story has yet to take from its playset, and the changes that take it.

use serde::{Deserialize, Serialize};

use super::{
    Aspect, Card, Kind, Move, Names, NpcId, Party, Person, Place, Playset, Points, Prepared,
    Refusal, Story, Target,
};
use crate::rules::{Change, Mark, MarkRefusal, Position, Rules, Text};

/// Something that is face down, by its place in the playset's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secret {
    Npc(usize),
    Card(usize),
}

/// A playset, beside the story that is being run from it.
#[derive(Clone, Debug)]
pub struct Prep<'a> {
    pub playset: Playset,
    /// The story as it opened, which has the NPCs under the names that the playset knows.
    pub start: &'a Story,
    pub at: &'a Position<Story>,
}

/// Changes so far, and the story as they leave it.
struct Deal {
    changes: Vec<Change<Move>>,
    story: Story,
}

impl Prep<'_> {
    /// The PCs that can still be claimed, each with its place in the playset.
    pub fn unclaimed(&self) -> impl Iterator<Item = (usize, &Person)> {
        let is_free = |at: &usize| !self.at.top.board.claimed.contains(at);
        self.people().filter(move |(at, person)| person.is_pc && is_free(at))
    }

    /// The cards that come with a person.
    pub fn hand(&self, person: &Person) -> impl Iterator<Item = &Prepared> {
        self.playset.at(&person.place()).filter(|card| !card.face_down && !card.text.is_struck())
    }

    /// Everything that is still face down.
    pub fn secrets(&self) -> Vec<Secret> {
        let npcs = self.people().filter(|(_, it)| it.face_down).map(|(at, _)| Secret::Npc(at));
        let cards = self.playset.cards.iter().enumerate();
        let cards = cards.filter(|(_, card)| card.face_down && !card.text.is_struck());
        let all = npcs.chain(cards.map(|(at, _)| Secret::Card(at)));
        all.filter(|secret| self.turned(*secret).is_none()).collect()
    }

    /// Every text of what is still face down.
    pub fn secret_texts(&self) -> Vec<Text> {
        let of_card = |card: &Prepared| [Some(card.text.clone()), card.kind.niche().cloned()];
        let texts = |secret| match secret {
            Secret::Card(at) => of_card(&self.playset.cards[at]).into(),
            Secret::Npc(at) => {
                let npc = &self.playset.people[at];
                Vec::from_iter(self.hand(npc).flat_map(of_card).chain([Some(npc.name.clone())]))
            }
        };
        self.secrets().into_iter().flat_map(texts).flatten().collect()
    }

    /// TR24. In play, each card's price is given to the player just before it is paid.
    pub fn claim(&self, pc: usize, player: Text) -> Result<Vec<Change<Move>>, MarkRefusal> {
        let (_, person) = self.unclaimed().find(|(at, _)| *at == pc).ok_or(MarkRefusal::Taken)?;
        let seat = self.at.state.free_seat().ok_or(Refusal::Full)?;
        let mut deal = Deal { changes: vec![Mark::Claim(pc).into()], story: self.at.state.clone() };
        deal.play(Move::Join(Names { player, pc: person.name.clone() }))?;
        for card in self.hand(person) {
            deal.add(card.written(Party::Pc(seat), Target::Pc(seat)))?;
        }
        Ok(deal.changes)
    }

    /// TR25. A card on an NPC who is face down, or put away, brings them out too.
    pub fn turn_up(&self, secret: Secret) -> Result<Vec<Change<Move>>, MarkRefusal> {
        if !self.secrets().contains(&secret) {
            return Err(MarkRefusal::Taken);
        }
        let mut deal = Deal { changes: Vec::new(), story: self.at.state.clone() };
        match secret {
            Secret::Npc(at) => _ = self.bring_on(at, &mut deal)?,
            Secret::Card(at) => {
                let card = &self.playset.cards[at];
                let owner = self.playset.owner_of(card);
                let on = match (owner, &card.place) {
                    (Some(owner), _) => Target::Npc(self.bring_on(owner, &mut deal)?),
                    (None, Place::Rules) => Target::Rules,
                    (None, _) => Target::World,
                };
                deal.changes.push(Mark::TurnUp(secret).into());
                deal.add(card.written(Party::Gm, on))?;
            }
        }
        Ok(deal.changes)
    }

    /// What a person goes by now, if they are an NPC on the table, and otherwise their name.
    pub fn name_now(&self, person: usize) -> Text {
        let on_table = self.npc(person).map(|npc| self.at.state.target_name(Target::Npc(npc)));
        on_table.unwrap_or_else(|| self.playset.people[person].name.clone())
    }

    /// Adds to a playset whatever has not come to the table, under the names that NPCs have now.
    /// What it refuses would pass its limits, or clash with what the table has written since.
    pub fn add_unused_to(&self, playset: &mut Playset) {
        let secrets = self.secrets();
        let unused = |place: Place, is_waiting: bool| {
            let cards =
                self.playset.cards.iter().enumerate().filter(move |(_, it)| it.place == place);
            let is_unused = |(at, card): &(usize, &Prepared)| match card.face_down {
                true => secrets.contains(&Secret::Card(*at)),
                false => is_waiting && !card.text.is_struck(),
            };
            Vec::from_iter(cards.filter(is_unused).map(|(_, card)| card.clone()))
        };
        let wall = [Place::World, Place::Rules].map(|place| unused(place, false));
        let lists = [Place::Questions, Place::Act(1), Place::Act(2), Place::Act(3)]
            .map(|it| unused(it, true));
        wall.into_iter().chain(lists).flatten().for_each(|card| _ = playset.add_card(card));
        for (at, person) in self.people() {
            let is_waiting =
                secrets.contains(&Secret::Npc(at)) || self.unclaimed().any(|(pc, _)| pc == at);
            let (name, cards) = (self.name_now(at), unused(person.place(), is_waiting));
            if !name.is_struck() && (is_waiting || !cards.is_empty()) {
                let person =
                    Person { name, is_pc: person.is_pc, face_down: person.face_down && is_waiting };
                playset.make_way_for(&person);
                _ = playset.adopt(&person, cards);
            }
        }
    }

    /// Puts face down again, in a playset of this story's world, whatever has been turned up.
    pub fn turn_back_in(&self, playset: &mut Playset) {
        let story = &self.at.state;
        for turned in &self.at.top.board.turned {
            if let Secret::Npc(_) = turned.secret {
                let name = story.npcs.get(turned.npc.0);
                let npcs = playset.people.iter_mut().filter(|it| !it.is_pc);
                npcs.filter(|it| Some(&it.name) == name).for_each(|npc| npc.face_down = true);
            } else if let Ok(Aspect { card, .. }) = story.aspect(turned.aspect) {
                let place = match card.on {
                    Target::World => Place::World,
                    Target::Rules => Place::Rules,
                    Target::Npc(_) => Place::Person(story.target_name(card.on)),
                    Target::Pc(_) => continue,
                };
                let is_it = |it: &&mut Prepared| it.place == place && it.text == card.text;
                playset.cards.iter_mut().filter(is_it).for_each(|it| it.face_down = true);
            }
        }
    }

    fn people(&self) -> impl Iterator<Item = (usize, &Person)> {
        self.playset.people.iter().enumerate().filter(|(_, person)| !person.name.is_struck())
    }

    /// If it has been turned, the id that the next new NPC had then.
    fn turned(&self, secret: Secret) -> Option<NpcId> {
        self.at.top.board.turned.iter().find(|it| it.secret == secret).map(|it| it.npc)
    }

    fn npc(&self, person: usize) -> Option<NpcId> {
        match &self.playset.people[person] {
            Person { is_pc: true, .. } => None,
            Person { face_down: true, .. } => self.turned(Secret::Npc(person)),
            Person { name, .. } => self.start.npcs.iter().position(|it| it == name).map(NpcId),
        }
    }

    fn bring_on(&self, person: usize, deal: &mut Deal) -> Result<NpcId, Refusal> {
        let Person { name, .. } = &self.playset.people[person];
        let known = self.npc(person);
        // The table may have made someone of that name, who turns out to be them.
        let on_table =
            known.or(self.at.state.npcs.iter().position(|it| it.matches(name)).map(NpcId));
        let is_away = |npc: &NpcId| self.at.top.board.put_away.contains(npc);
        deal.changes.extend(on_table.filter(is_away).map(|npc| Mark::BringOut(npc).into()));
        let npc = on_table.unwrap_or(NpcId(deal.story.npcs.len()));
        match (known, on_table) {
            (Some(_), _) => return Ok(npc),
            (None, Some(_)) => deal.changes.push(Mark::Unmask(person, npc).into()),
            (None, None) => {
                deal.changes.push(Mark::TurnUp(Secret::Npc(person)).into());
                deal.play(Move::Npc(Party::Gm, name.clone()))?;
            }
        }
        let mut hand = self.hand(&self.playset.people[person]);
        hand.try_for_each(|card| deal.add(card.written(Party::Gm, Target::Npc(npc))))?;
        Ok(npc)
    }
}

impl Deal {
    /// None of these moves depends on the time.
    fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.story.play(&mv, 0)?;
        self.changes.push(Change::Move(mv));
        Ok(())
    }

    /// An absolute whose niche the table has filled meanwhile comes as a Power.
    fn add(&mut self, mut card: Card) -> Result<(), Refusal> {
        if card.kind.niche().is_some() && self.story.check_card(&card).is_err() {
            card.kind = Kind::Power;
        }
        if self.story.cost(&card) > Points::ZERO {
            self.play(Move::Give(card.by))?;
        }
        self.play(Move::Add(card))
    }
}
