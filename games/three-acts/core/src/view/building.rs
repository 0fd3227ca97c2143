//! The view before Act I: what is being asked of whom, and whether the story is ready.

use engine::{Action, Key};
use serde::{Deserialize, Serialize};

use super::StoryViewer;
use crate::{
    CardKind, HouseRule, NewCard, Owner, StoryIntent, Who,
    rules::{PROMPTS, Party, Points, Prompt, Staple, Target, Wanted, Way},
    wording::{advice, kind_name},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BuildingView {
    /// TR1: why there are too few players to go on.
    pub too_few: Option<String>,
    /// `None` until the table has been asked.
    pub way: Option<Way>,
    /// Who is to pick a name or a card, before anything else is asked.
    pub picker: Option<Who>,
    pub turn: Option<TurnView>,
    /// The way has asked for all that it needs, or had all its time.
    pub is_done: bool,
    /// TR1: a phone's own, since it need not wait for a turn. T5: the GM has none in round one.
    pub own_prompts: Vec<PromptView>,
    /// T5: while the GM is sitting out.
    pub end_first_round: Option<Action>,
    /// Where the building is thin.
    pub advice: Vec<String>,
    /// What everyone will be dealt.
    pub deal: String,
    /// TR2: a better deal for two players.
    pub deal_for_two: Option<Action>,
    pub begin: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnView {
    pub who: Who,
    pub round: u32,
    /// "Ana’s turn".
    pub heading: String,
    pub prompts: [PromptView; PROMPTS],
    /// Which of those is being asked.
    pub at: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PromptView {
    /// "Your Trouble".
    pub heading: String,
    /// What it is about, in a word or two.
    pub label: String,
    /// It differs from turn to turn, and picks the genre's question, so that every screen has the same.
    pub number: usize,
    /// `None` if there is nothing to be done about it yet.
    pub on: Option<Owner>,
    pub kind: CardKind,
    /// The deck that suggests an answer.
    pub deck: String,
}

/// TR28: one thing to pick, from three that are dealt.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PickView {
    pub by: Who,
    /// "Ana’s turn".
    pub heading: String,
    pub question: String,
    pub thing: Picked,
    pub deck: String,
    /// Whom a tie is to.
    pub neighbour: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Picked {
    Name(Key),
    Card(NewCard),
}

impl TurnView {
    /// The one that is being asked.
    pub fn prompt(&self) -> Option<&PromptView> {
        self.prompts.get(self.at)
    }
}

impl StoryViewer<'_> {
    pub fn building(self) -> Option<BuildingView> {
        let story = Some(self.story).filter(|story| story.is_building())?;
        let house = story.house;
        let players = story.present_seats().count();
        let for_two = StoryIntent::House(HouseRule::Points(Some(Points::FOR_TWO)));
        Some(BuildingView {
            too_few: (!story.has_enough_players()).then(|| words::too_few_players().into()),
            way: story.way(),
            picker: self.picker().map(|party| story.who(party)),
            turn: self.turn(),
            is_done: self.is_built(),
            own_prompts: self.own_prompts().map(Vec::from).unwrap_or_default(),
            end_first_round: self.open_action(StoryIntent::EndRound(1)),
            advice: if story.way() == Some(Way::Paper) { Vec::new() } else { advice(story) },
            deal: words::deal(house.starting_points(players).0, house.gm_budget(players).0),
            deal_for_two: (players == 2 && house.points.is_none()).then(|| self.action(for_two)),
            begin: self.action(StoryIntent::Begin),
        })
    }

    pub fn pick(self, wanted: Wanted) -> PickView {
        let story = self.story;
        let party = wanted.party();
        let name = story.short_name(party);
        let neighbour = party.seat().and_then(|seat| story.neighbour(seat));
        let neighbour = neighbour.filter(|seat| seat.names.pc.legible().is_some());
        let neighbour = neighbour
            .map_or(words::someone_here().into(), |seat| story.short_name(Party::Pc(seat.id)));
        let card = |on, kind| Picked::Card(NewCard { on, kind });
        let (question, thing, deck) = match wanted {
            Wanted::Name(seat) => {
                (words::pick_name().into(), Picked::Name(story.seat_key(seat)), "name")
            }
            Wanted::Antagonist => (
                if story.npcs.is_empty() {
                    words::pick_antagonist()
                } else {
                    words::pick_second_antagonist()
                }
                .into(),
                card(Owner::NewNpc, CardKind::Plain),
                "antagonist",
            ),
            Wanted::Card(seat, staple) => {
                let own = |question, kind: CardKind| {
                    (question, card(story.owner(Target::Pc(seat)), kind), kind.deck())
                };
                match staple {
                    Staple::Concept => own(words::pick_concept(name), CardKind::Concept),
                    Staple::Trouble => own(words::pick_trouble(name), CardKind::Trouble),
                    Staple::Power => own(words::pick_power(name), CardKind::Power),
                    Staple::Tie => own(words::pick_tie(name, &neighbour), CardKind::Relationship),
                    Staple::Fact => {
                        (words::pick_fact().into(), card(Owner::World, CardKind::Plain), "world")
                    }
                }
            }
        };
        PickView {
            by: story.who(party),
            heading: self.turn_heading(party),
            question,
            thing,
            deck: deck.into(),
            neighbour: neighbour.to_string(),
        }
    }

    /// Whom the tablet is waiting for, while building.
    pub fn writer(self) -> Option<Party> {
        let (_, turn) = self.story.turn()?;
        self.picker().or((self.story.way() == Some(Way::Round)).then_some(turn))
    }

    /// A phone picks for itself, and need not wait. Any way asks for a name.
    fn picker(self) -> Option<Party> {
        let story = self.story;
        let is_name = |wanted: &Wanted| matches!(wanted, Wanted::Name(_));
        let wanted = match (Who::of(self.viewer.audience), story.way()) {
            (Some(me), way) => story
                .wanted_from(story.party(me).ok()?)
                .filter(|it| is_name(it) || way == Some(Way::Quick)),
            (None, Some(Way::Quick)) => story.wanted(),
            (None, Some(Way::Round)) => story.wanted_from(story.turn()?.1).filter(is_name),
            (None, Some(Way::Paper)) => story
                .parties_as_seated()
                .into_iter()
                .filter_map(|it| story.wanted_from(it))
                .find(is_name),
            (None, Some(Way::Phones) | None) => None,
        };
        wanted.map(Wanted::party)
    }

    fn is_built(self) -> bool {
        match self.story.way() {
            Some(Way::Quick | Way::Paper) => self.picker().is_none(),
            Some(Way::Round) => self.story.turn().is_some_and(|(round, _)| round > self.rounds()),
            Some(Way::Phones) | None => false,
        }
    }

    fn turn(self) -> Option<TurnView> {
        let (round, party) = self.story.turn()?;
        Some(TurnView {
            who: self.story.who(party),
            round,
            heading: self.turn_heading(party),
            prompts: self.prompts(party)?,
            at: self.story.prompt_at(),
        })
    }

    fn turn_heading(self, party: Party) -> String {
        match party {
            Party::Gm => words::gm_turn().into(),
            Party::Pc(seat) => words::turn_of(self.story.person(seat)),
        }
    }

    fn own_prompts(self) -> Option<[PromptView; PROMPTS]> {
        let party = self.story.party(Who::of(self.viewer.audience)?).ok()?;
        self.story.check_author(party).ok()?;
        self.prompts(party)
    }

    fn prompts(self, party: Party) -> Option<[PromptView; PROMPTS]> {
        let (round, _) = self.story.turn()?;
        let everyone = self.story.parties_as_seated();
        let place = everyone.iter().position(|other| *other == party)?;
        let number = (round as usize - 1) * (everyone.len() - 1) + place;
        Some(self.story.prompts_for(party)?.map(|prompt| self.prompt(prompt, number)))
    }

    fn prompt(self, prompt: Prompt, number: usize) -> PromptView {
        let label = match &prompt {
            Prompt::Own(seat, _) => self.story.short_name(Party::Pc(*seat)).to_string(),
            Prompt::Setting(_) => words::the_world().into(),
            Prompt::Tie(_) => words::someone_else().into(),
            Prompt::Antagonist => words::an_enemy().into(),
            Prompt::Bystander => words::a_bystander().into(),
        };
        let view = |heading: &str, on, kind, deck: &str| PromptView {
            heading: heading.into(),
            label: label.clone(),
            number,
            on,
            kind,
            deck: deck.into(),
        };
        let on_pc = |heading: &str, seat, kind: CardKind| {
            view(heading, Some(self.story.owner(Target::Pc(seat))), kind, kind.deck())
        };
        let plain = |heading, on, deck| view(heading, Some(on), CardKind::Plain, deck);
        match prompt {
            Prompt::Own(seat, kind) => {
                on_pc(&words::prompt_own(kind_name(&kind)), seat, CardKind::from(&kind))
            }
            Prompt::Setting(Target::Rules) => plain(words::prompt_rule(), Owner::Rules, "rules"),
            Prompt::Setting(_) => plain(words::the_world(), Owner::World, "world"),
            Prompt::Tie(Some(seat)) => on_pc(
                &words::prompt_offer(self.story.short_name(Party::Pc(seat))),
                seat,
                CardKind::Relationship,
            ),
            Prompt::Tie(None) => view(words::prompt_other(), None, CardKind::Plain, ""),
            Prompt::Antagonist => plain(words::pick_antagonist(), Owner::NewNpc, "antagonist"),
            Prompt::Bystander => plain(words::prompt_bystander(), Owner::NewNpc, "npc"),
        }
    }
}
