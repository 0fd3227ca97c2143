//! TR24, TR25: what a story has yet to take from its playset, and the moves that take it.

use engine::{Cx, Folded, Game, Text, Written, require};

use super::{Person, Place, Playset, Prepared};
use crate::{
    Kind, Move, Names, Points, Secret, Story,
    rules::{Aspect, Card, NpcId, Party, Refusal, Target},
};

/// A playset, beside the story that is being run from it.
#[derive(Clone, Debug)]
pub struct Prep<'a> {
    pub playset: Playset,
    /// The story as it opened, which has the NPCs under the names that the playset knows.
    pub start: &'a Story,
    pub story: &'a Story,
}

/// Moves so far, and the story as they leave it.
struct Deal {
    moves: Vec<Move>,
    story: Story,
}

impl<'a> Prep<'a> {
    /// With whatever is struck masked.
    pub fn of(cx: Cx<'a, Story>) -> Option<Self> {
        let mut playset = cx.extras.prep.clone()?;
        playset.each_text(&mut |text| text.strike_if_in(cx.saved.hidden()));
        Some(Self { playset, start: cx.timeline.start(), story: cx.state })
    }

    /// The PCs that can still be claimed, each with its place in the playset.
    pub fn unclaimed(&self) -> impl Iterator<Item = (usize, &Person)> {
        let is_free = |at: &usize| !self.story.taken.claimed.contains(at);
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
        all.filter(|secret| !self.story.taken.has(*secret)).collect()
    }

    /// TR29: this Act's ideas for scenes, without any that is used or touches on what is face down.
    pub(crate) fn scene_ideas(&self, used: &[&Text]) -> Vec<String> {
        let Some(act) = self.story.act() else { return Vec::new() };
        let secrets =
            Vec::from_iter(self.secret_texts().iter().map(|it| Folded::new(it.unmasked())));
        let gives_away = |idea: &str| Folded::new(idea).touches_on_any(&secrets);
        let ideas = self.playset.at(&Place::Act(act.number as u8));
        let unused = ideas.filter(|idea| !idea.face_down && !used.contains(&&idea.text));
        unused
            .filter_map(|idea| idea.text.legible())
            .filter(|idea| !gives_away(idea))
            .map(String::from)
            .collect()
    }

    /// Every text of what is still face down.
    pub(crate) fn secret_texts(&self) -> Vec<Text> {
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
    pub fn claim(&self, pc: usize, player: Text) -> Result<Vec<Move>, Refusal> {
        let (_, person) = self.unclaimed().find(|(at, _)| *at == pc).ok_or(Refusal::Taken)?;
        let seat = self.story.free_seat().ok_or(Refusal::Full)?;
        let mut deal = Deal::new(self.story);
        deal.play(Move::Claim(pc))?;
        deal.play(Move::Join(Names { player, pc: person.name.clone() }))?;
        for card in self.hand(person) {
            let mut card = card.written(Party::Pc(seat), Target::Pc(seat));
            // While building, who sits where is not settled.
            let named =
                deal.story.with_neighbour(seat, &card.text).filter(|_| !self.story.is_building());
            card.text = named.unwrap_or(card.text);
            deal.add(card)?;
        }
        Ok(deal.moves)
    }

    /// TR25. A card on an NPC who is face down, or put away, brings them out too.
    pub fn turn_up(&self, secret: Secret) -> Result<Vec<Move>, Refusal> {
        require!(self.secrets().contains(&secret), Refusal::Taken);
        let mut deal = Deal::new(self.story);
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
                deal.play(Move::TurnUp(secret))?;
                deal.add(card.written(Party::Gm, on))?;
            }
        }
        Ok(deal.moves)
    }

    /// What a person goes by now, if they are an NPC on the table, and otherwise their name.
    pub(crate) fn name_now(&self, person: usize) -> Text {
        let on_table = self.npc(person).map(|npc| self.story.target_name(Target::Npc(npc)));
        on_table.unwrap_or_else(|| self.playset.people[person].name.clone())
    }

    /// Adds to a playset whatever has not come to the table, under the names that NPCs have now.
    /// What it refuses would pass its limits, or clash with what the table has written since.
    pub(crate) fn add_unused_to(&self, playset: &mut Playset) {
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
            let name = self.name_now(at);
            let cards = unused(person.place(), is_waiting);
            if !name.is_struck() && (is_waiting || !cards.is_empty()) {
                let person =
                    Person { name, is_pc: person.is_pc, face_down: person.face_down && is_waiting };
                playset.make_way_for(&person);
                _ = playset.adopt(&person, cards);
            }
        }
    }

    /// Puts face down again, in a playset of this story's world, whatever has been turned up.
    pub(crate) fn turn_back_in(&self, playset: &mut Playset) {
        for (_, npc) in &self.story.taken.npcs {
            let name = self.story.npc_name(*npc);
            for person in playset.people.iter_mut().filter(|it| !it.is_pc && it.name == name) {
                person.face_down = true;
            }
        }
        let turned =
            self.story.taken.cards.iter().filter_map(|(_, id)| self.story.aspect(*id).ok());
        for Aspect { card, .. } in turned {
            let place = match card.on {
                Target::World => Place::World,
                Target::Rules => Place::Rules,
                Target::Npc(npc) => Place::Person(self.story.npc_name(npc)),
                Target::Pc(_) => continue,
            };
            for prepared in
                playset.cards.iter_mut().filter(|it| it.place == place && it.text == card.text)
            {
                prepared.face_down = true;
            }
        }
    }

    fn people(&self) -> impl Iterator<Item = (usize, &Person)> {
        self.playset.people.iter().enumerate().filter(|(_, person)| !person.name.is_struck())
    }

    fn npc(&self, person: usize) -> Option<NpcId> {
        match &self.playset.people[person] {
            Person { is_pc: true, .. } => None,
            Person { face_down: true, .. } => self.story.taken.npc(person),
            Person { name, .. } => {
                self.start.npcs.iter().position(|npc| npc.name == *name).map(NpcId)
            }
        }
    }

    fn bring_on(&self, person: usize, deal: &mut Deal) -> Result<NpcId, Refusal> {
        let Person { name, .. } = &self.playset.people[person];
        let known = self.npc(person);
        // The table may have made someone of that name, who turns out to be them.
        let on_table = known.or(self.story.npc_called(name));
        if let Some(away) = on_table.filter(|npc| self.story.put_away.contains(npc)) {
            deal.play(Move::BringOut(away))?;
        }
        let npc = on_table.unwrap_or(NpcId(deal.story.npcs.len()));
        match (known, on_table) {
            (Some(_), _) => return Ok(npc),
            (None, Some(_)) => deal.play(Move::Unmask(person, npc))?,
            (None, None) => {
                deal.play(Move::TurnUp(Secret::Npc(person)))?;
                deal.play(Move::Npc(Party::Gm, name.clone()))?;
            }
        }
        let mut hand = self.hand(&self.playset.people[person]);
        hand.try_for_each(|card| deal.add(card.written(Party::Gm, Target::Npc(npc))))?;
        Ok(npc)
    }
}

impl Deal {
    fn new(story: &Story) -> Self {
        Self { moves: Vec::new(), story: story.clone() }
    }

    /// None of these moves depends on the time.
    fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.story.try_out(&mv, 0)?;
        self.moves.push(mv);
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
