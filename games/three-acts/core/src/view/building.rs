//! The view before Act I: the turn, its prompts, and whether the story is ready.

use engine::Action;
use serde::{Deserialize, Serialize};

use super::StoryViewer;
use crate::{
    CardKind, HouseRule, Owner, StoryIntent, Who,
    rules::{Party, Points, Prompt, Target},
    wording::{advice, kind_name, refill_rule},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BuildingView {
    /// TR1: why there are too few players to go on.
    pub too_few: Option<String>,
    pub turn: Option<TurnView>,
    /// TR1: a phone's own, since it need not wait for a turn. T5: the GM has none in round one.
    pub own_prompts: Vec<PromptView>,
    /// T5: while the GM is sitting out.
    pub end_first_round: Option<Action>,
    /// Where the building is thin.
    pub advice: Vec<String>,
    /// What everyone will be dealt, and what each Act does to it.
    pub deal: String,
    pub refill: String,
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
    pub prompts: [PromptView; 3],
    pub next: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PromptView {
    pub heading: String,
    /// `None` if there is nothing to be done about it yet.
    pub on: Option<Owner>,
    pub kind: CardKind,
    /// The deck that suggests an answer.
    pub deck: String,
}

impl StoryViewer<'_> {
    pub fn building(self) -> Option<BuildingView> {
        let story = Some(self.story).filter(|story| story.is_building())?;
        let house = story.house;
        let players = story.present_seats().count();
        let for_two = StoryIntent::House(HouseRule::Points(Some(Points::FOR_TWO)));
        Some(BuildingView {
            too_few: (!story.has_enough_players()).then(|| words::too_few_players().into()),
            turn: self.turn(),
            own_prompts: self.own_prompts().map(Vec::from).unwrap_or_default(),
            end_first_round: self.open_action(StoryIntent::EndRound(1)),
            advice: advice(story),
            deal: words::deal(house.starting_points(players).0, house.gm_budget(players).0),
            refill: refill_rule(house.refill).into(),
            deal_for_two: (players == 2 && house.points.is_none()).then(|| self.action(for_two)),
            begin: self.action(StoryIntent::Begin),
        })
    }

    fn turn(self) -> Option<TurnView> {
        let (round, party) = self.story.turn()?;
        let who = self.story.who(party);
        Some(TurnView {
            who,
            round,
            heading: match party {
                Party::Gm => words::gm_turn().into(),
                Party::Pc(seat) => words::turn_of(self.story.person(seat)),
            },
            prompts: self.story.prompts_for(party)?.map(|prompt| self.prompt(prompt)),
            next: self.action(StoryIntent::NextTurn(who)),
        })
    }

    fn own_prompts(self) -> Option<[PromptView; 3]> {
        let party = self.story.party(Who::of(self.viewer.audience)?).ok()?;
        self.story.check_author(party).ok()?;
        Some(self.story.prompts_for(party)?.map(|prompt| self.prompt(prompt)))
    }

    fn prompt(self, prompt: Prompt) -> PromptView {
        let view = |heading: &str, on, kind, deck: &str| PromptView {
            heading: heading.into(),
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
                &words::prompt_offer(self.story.name(Party::Pc(seat))),
                seat,
                CardKind::Relationship,
            ),
            Prompt::Tie(None) => view(words::prompt_other(), None, CardKind::Plain, ""),
            Prompt::Antagonist => plain(words::an_antagonist(), Owner::NewNpc, "antagonist"),
            Prompt::Bystander => plain(words::prompt_bystander(), Owner::NewNpc, "npc"),
        }
    }
}
