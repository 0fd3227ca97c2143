use engine::{Key, Keys, Look, Looks, MAX_PLAYERS, SeatId, Text, Written, is_default, require};
use serde::{Deserialize, Serialize};

use super::{Card, House, Names, Npc, Party, Phase, Refusal, Seat, Story};

pub const MAX_EPISODES: usize = 99;
/// Lines of "Previously…": room for the question, five events and twelve epilogues.
pub const MAX_RECAP: usize = 20;

/// What an episode starts from. It needs no other game in order to replay.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    pub house: House,
    #[serde(default, skip_serializing_if = "is_default")]
    pub season: Season,
    #[serde(default, skip_serializing_if = "is_default")]
    pub world: Option<World>,
}

/// T20.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Season {
    /// This episode's number, from 1.
    pub episode: usize,
    /// Whose spotlight each episode is, from the first.
    pub plan: Vec<Option<SeatId>>,
    /// The last episode, in a few lines.
    pub previously: Vec<Text>,
}

/// TR17: the cast, the NPCs and the wall, carried in from another game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub genre: Text,
    pub gm: Text,
    pub cast: Vec<(SeatId, Names)>,
    pub npcs: Vec<Text>,
    pub aspects: Vec<Card>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cover: Option<Look>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub looks: Looks,
    #[serde(default, skip_serializing_if = "is_default")]
    pub short_names: Vec<(SeatId, Text)>,
}

impl Default for Season {
    fn default() -> Self {
        Self { episode: 1, plan: Vec::new(), previously: Vec::new() }
    }
}

impl Season {
    /// Whether nothing has come before this episode, and nothing is planned.
    pub fn is_one_shot(&self) -> bool {
        self.episode == 1 && self.plan.len() <= 1 && self.spotlight().is_none()
    }

    pub fn spotlight(&self) -> Option<SeatId> {
        *self.plan.get(self.episode.checked_sub(1)?)?
    }
}

impl Opening {
    /// An opening is a claim like any move, so everything in it is checked.
    pub(crate) fn story(&self, keys: &mut Keys) -> Result<Story, Refusal> {
        self.house.check()?;
        let mut story =
            Story { house: self.house, season: self.season.clone(), ..Story::default() };
        if let Some(world) = &self.world {
            story.carry_in(world, keys)?;
        }
        require!((1..=MAX_EPISODES).contains(&self.season.episode), Refusal::OddSeason);
        require!(self.season.previously.len() <= MAX_RECAP, Refusal::LongRecap);
        self.season.previously.iter().try_for_each(Text::check)?;
        story.check_plan(&self.season.plan)?;
        Ok(story)
    }

    /// Leaves it as it would have been, had its struck words been struck before it was made. The
    /// recap is left out, since a strike changes which lines that has.
    pub(crate) fn forget_struck(&mut self) {
        if let Some(world) = &mut self.world {
            world.aspects.retain(|card| !card.text.is_struck());
            world.short_names.retain(|(_, short)| !short.is_struck());
        }
        self.season.previously.clear();
        self.each_text(&mut Text::erase_if_struck);
    }
}

impl Story {
    /// TR17: the opening of the episode after this one, unless the season is full.
    pub(crate) fn next_episode(&self, previously: Vec<Text>) -> Option<Opening> {
        let episode = Some(self.season.episode + 1).filter(|next| *next <= MAX_EPISODES)?;
        let season = Season { episode, plan: self.season.plan.clone(), previously };
        Some(Opening { house: self.house, season, world: Some(self.world()) })
    }

    /// What was retired or struck stays behind.
    fn world(&self) -> World {
        let cards = self.live_aspects().map(|aspect| &aspect.card);
        let mut world = World {
            genre: self.genre.clone().unwrap_or_default(),
            gm: self.gm_name.clone(),
            cast: self.as_seated().map(|seat| (seat.id, seat.names.clone())).collect(),
            npcs: self.npcs.iter().map(|npc| npc.name.clone()).collect(),
            aspects: cards.filter(|card| !card.text.is_struck()).cloned().collect(),
            cover: self.own_cover,
            looks: self.looks.clone(),
            short_names: self.seats.iter().filter_map(Seat::own_short_name).collect(),
        };
        world.each_text(&mut Text::erase_if_struck);
        world
    }

    fn carry_in(&mut self, world: &World, keys: &mut Keys) -> Result<(), Refusal> {
        world.genre.check_as_name().and(world.gm.check_as_name())?;
        self.genre = Some(world.genre.clone());
        self.gm_name = world.gm.clone();
        self.own_cover = world.cover;
        self.looks = world.looks.clone();
        // The players have already set the tone, so the GM need not sit out (T5).
        self.phase = Phase::Building { round: 2, turn: None };
        for (id, names) in &world.cast {
            require!(usize::from(id.0) < MAX_PLAYERS, Refusal::Full);
            require!(self.seat(*id).is_err(), Refusal::Twice(self.name(Party::Pc(*id))));
            names.check()?;
            self.seat_at(*id, names, keys);
            let is_returning = self.season.episode > 1;
            self.update(*id, |seat| seat.is_returning = is_returning);
        }
        for (id, short) in &world.short_names {
            self.check_short_name(*id, short)?;
            self.update(*id, |seat| seat.short = short.clone());
        }
        for name in &world.npcs {
            self.check_new_npc(name)?;
            self.npcs.push(Npc::new(Key::default(), name));
        }
        for card in &world.aspects {
            self.check_present(card.by).and(self.check_card(card))?;
            self.add(card.clone(), keys);
        }
        // Keys are stored, and the cards have always had theirs first.
        self.npcs.iter_mut().for_each(|npc| npc.key = keys.fresh());
        Ok(())
    }

    pub(super) fn check_plan(&self, plan: &[Option<SeatId>]) -> Result<(), Refusal> {
        require!(plan.len() <= MAX_EPISODES, Refusal::OddSeason);
        plan.iter().flatten().try_for_each(|seat| self.seat(*seat).map(drop))
    }
}

impl Written for Opening {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        self.season.previously.iter_mut().for_each(&mut *visit);
        if let Some(world) = &mut self.world {
            world.each_text(visit);
        }
    }
}

impl Written for World {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        visit(&mut self.genre);
        visit(&mut self.gm);
        self.cast.iter_mut().for_each(|(_, names)| names.each_text(visit));
        self.short_names.iter_mut().for_each(|(_, short)| visit(short));
        self.npcs.iter_mut().for_each(&mut *visit);
        self.aspects.iter_mut().for_each(|card| card.each_text(visit));
    }
}
