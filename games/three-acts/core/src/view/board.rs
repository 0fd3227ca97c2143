//! The part of the view that is always there: the people, and their cards.

use std::sync::Arc;

use engine::{Action, Key, Look};
use serde::{Deserialize, Serialize};

use super::{PickView, StoryViewer};
use crate::{
    CardKind, Owner, SceneCall, StoryIntent, Who,
    rules::{Aspect, Card, Conflict, Kind, NpcId, Party, Scene, SceneOwed, Seat, Stance, Target},
    wording::{card_label, stance_name, wording},
};

/// They are shared, since a screen hands them down through several of its parts.
pub type Cards = Arc<[CardView]>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardView {
    pub key: Key,
    pub owner: Owner,
    pub owner_name: String,
    pub kind: CardKind,
    pub niche: String,
    pub text: String,
    /// The text, or a word for its being blank.
    pub shown: String,
    /// It is neither blank nor struck.
    pub is_legible: bool,
    /// A conflict has used it, or a scene has been about it.
    pub is_seen: bool,
    pub is_from_play: bool,
    /// "Absolute · Duels", "World".
    pub label: String,
    /// TR14.
    pub pinned: bool,
    /// The open scene is about it.
    pub in_focus: bool,
    /// The stance of the side or ally that has tapped it, in the open conflict or the verdict.
    pub tapped: Option<Stance>,
    /// T15: the conflict must leave it true.
    pub holds: bool,
    /// Whose tap it is in a conflict, unless the table has to be asked.
    pub tapper: Option<Who>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PcView {
    pub key: Key,
    pub look: Look,
    /// The PC's name, or the player's until there is one, told apart from any namesake.
    pub name: String,
    /// TR31.
    pub short: String,
    /// The three names as they were typed.
    pub pc: String,
    pub player: String,
    pub own_short: String,
    /// The PC's short name, if a suggestion may use it.
    pub callable: Option<String>,
    pub present: bool,
    pub in_spotlight: bool,
    /// How many of this episode's scenes they have been in.
    pub scenes: u32,
    pub purse: Purse,
    pub cards: Cards,
    /// T7: the kind of card that they could most use.
    pub next_kind: CardKind,
    pub epilogue: String,
    /// While a scene is open without them.
    pub entrance: Option<Entrance>,
    /// TR27: each side that they could back, by name.
    pub back: Vec<(String, Action)>,
    pub step_out: Option<Action>,
    pub leave: Option<Action>,
    pub come_back: Option<Action>,
    pub unseat: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GmView {
    pub name: String,
    pub purse: Purse,
}

/// What a PC and the GM both have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse {
    /// `None` until they are dealt.
    pub points: Option<u32>,
    pub standing: Standing,
    /// T18: what they pay to add a card, and to add one to their own PC.
    pub(super) card_price: u32,
    pub(super) own_card_price: u32,
    pub give: Action,
    pub take: Action,
    pub pass: Option<Action>,
    /// TR28: what the quick way would ask them for next.
    pub pick: Option<PickView>,
}

/// What someone is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    TheirTurn,
    #[default]
    Listening,
    YetToCall,
    Called,
    Passed,
    InScene,
    OffScene,
    /// In the open conflict.
    Side(Stance),
    Backing,
    Away,
    /// The story is over, or it no longer matters who has had a scene.
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrance {
    pub invite: Action,
    pub crash: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NpcView {
    pub key: Key,
    pub name: String,
    pub is_legible: bool,
    pub cards: Cards,
    pub put_away: bool,
    pub scenes: u32,
    pub in_scene: bool,
    /// The GM's side in the open conflict is named for them.
    pub is_side: bool,
}

impl Standing {
    pub fn words(self) -> &'static str {
        match self {
            Self::TheirTurn => words::their_turn(),
            Self::Listening | Self::Finished => "",
            Self::YetToCall => words::yet_to_call(),
            Self::Called => words::has_called(),
            Self::Passed => words::passed(),
            Self::InScene => words::in_scene(),
            Self::OffScene => words::not_in_it(),
            Self::Side(stance) => stance_name(stance),
            Self::Backing => words::backing(),
            Self::Away => words::away(),
        }
    }
}

impl PcView {
    /// "Vex (Ana)", or the one name that there is.
    pub(crate) fn both_names(&self) -> String {
        if self.pc.is_empty() || self.player.is_empty() {
            self.name.clone()
        } else {
            words::pc_and_player(&self.name, &self.player)
        }
    }
}

impl CardView {
    /// "Vex · Trouble", "World".
    pub fn heading(&self) -> String {
        if self.owner.is_character() {
            words::card_heading(&self.owner_name, &self.label)
        } else {
            self.label.clone()
        }
    }

    /// A scene about this card, which its PC calls, or else the GM.
    pub fn scene(&self) -> SceneCall {
        let (caller, npcs) = match self.owner {
            Owner::Pc(pc) => (Who::Pc(pc), Vec::new()),
            Owner::Npc(npc) => (Who::Gm, vec![npc]),
            Owner::NewNpc | Owner::World | Owner::Rules => (Who::Gm, Vec::new()),
        };
        SceneCall { npcs, about: Some(self.key), ..SceneCall::by(caller) }
    }
}

impl StoryViewer<'_> {
    /// Every card on the table. Those that must stay true are `holding`.
    pub fn cards(self, holding: &[Key]) -> Vec<CardView> {
        let story = self.story;
        let settled = story.fresh_verdict().into_iter().flat_map(|it| &it.outcomes);
        let sides = settled.clone().map(|it| &it.side).chain(story.sides());
        let allies = story.conflict().into_iter().flat_map(Conflict::standing_allies);
        let allies = allies.chain(settled.flat_map(|it| &it.allies).copied());
        let helps = allies.map(|ally| (ally.card, Stance::Positive));
        let taps = Vec::from_iter(sides.map(|side| (side.aspect, side.stance)).chain(helps));
        let card = |Aspect { id, key, card, is_seen, is_from_play, .. }: &Aspect| CardView {
            key: *key,
            owner: self.story.owner(card.on),
            owner_name: story.target_name(card.on).to_string(),
            kind: CardKind::from(&card.kind),
            niche: card
                .kind
                .niche()
                .filter(|_| !card.text.is_struck())
                .map(ToString::to_string)
                .unwrap_or_default(),
            text: card.text.to_string(),
            shown: wording(card).into(),
            is_legible: card.text.legible().is_some(),
            is_seen: *is_seen,
            is_from_play: *is_from_play,
            label: card_label(card),
            pinned: story.pinned.contains(id),
            in_focus: story.framing().is_some_and(|framing| framing.about == Some(*id)),
            tapped: taps.iter().find(|(card, _)| *card == Some(*id)).map(|(_, stance)| *stance),
            holds: holding.contains(key),
            tapper: story.tapper(*id).map(|party| self.story.who(party)),
        };
        story.live_aspects().map(card).collect()
    }

    pub fn pc(self, seat: &Seat, cards: Cards) -> PcView {
        let key = seat.key;
        let party = Party::Pc(seat.id);
        let outside = self.story.scene().is_some_and(|scene| seat.present && !scene.has(party));
        let entrance = || Entrance {
            invite: self.action(StoryIntent::Invite(key)),
            crash: Action { price: Scene::CRASH_COST.0, ..self.action(StoryIntent::Crash(key)) },
        };
        let short = self.story.short_name(party);
        PcView {
            key,
            look: self.look(seat.id),
            name: self.story.name(party).to_string(),
            short: short.to_string(),
            own_short: seat.short.to_string(),
            pc: seat.names.pc.to_string(),
            player: seat.names.player.to_string(),
            callable: seat.names.pc.legible().and(short.legible()).map(str::to_owned),
            present: seat.present,
            in_spotlight: seat.present && self.story.season.spotlight() == Some(seat.id),
            scenes: seat.scenes,
            back: self.sides_to_back(seat),
            purse: self.purse(party),
            cards,
            next_kind: CardKind::from(&self.story.next_kind(seat.id)),
            epilogue: seat.epilogue.to_string(),
            entrance: outside.then(entrance),
            step_out: self.open_action(StoryIntent::StepOut(key)),
            leave: self.open_action(StoryIntent::Leave(key)),
            come_back: (!seat.present).then(|| self.action(StoryIntent::Return(key))),
            unseat: self.open_action(StoryIntent::Unseat(key)),
        }
    }

    pub fn gm(self) -> GmView {
        GmView { name: self.story.gm_name.to_string(), purse: self.purse(Party::Gm) }
    }

    pub fn npc(self, npc: NpcId, cards: Cards) -> NpcView {
        NpcView {
            key: self.story.npcs[npc.0].key,
            name: self.story.target_name(Target::Npc(npc)).to_string(),
            is_legible: self.story.npc_name(npc).legible().is_some(),
            scenes: self.story.npcs[npc.0].scenes,
            cards,
            put_away: self.story.put_away.contains(&npc),
            in_scene: self.story.framing().is_some_and(|framing| framing.npcs.contains(&npc)),
            is_side: self.story.gm_stands_for() == Some(npc),
        }
    }

    fn purse(self, party: Party) -> Purse {
        let who = self.story.who(party);
        let price =
            |on| self.story.cost(&Card { by: party, on, kind: Kind::Plain, text: "".into() }).0;
        Purse {
            card_price: price(Target::World),
            own_card_price: price(party.seat().map_or(Target::World, Target::Pc)),
            points: (!self.story.is_building()).then(|| self.story.hand(party).points.0),
            standing: self.standing(party),
            give: self.action(StoryIntent::Give(who)),
            take: self.action(StoryIntent::Take(who)),
            pass: self.open_action(StoryIntent::Pass(who)),
            pick: self.story.wanted_from(party).map(|wanted| self.pick(wanted)),
        }
    }

    fn standing(self, party: Party) -> Standing {
        let story = self.story;
        match (story.scene(), story.side(party)) {
            _ if !story.parties().any(|here| here == party) => Standing::Away,
            _ if story.is_building() && self.writer() == Some(party) => Standing::TheirTurn,
            _ if story.is_building() => Standing::Listening,
            _ if story.act().is_none() => Standing::Finished,
            (_, Some(side)) => Standing::Side(side.stance),
            _ if story.conflict().is_some_and(|it| it.ally(party).is_some()) => Standing::Backing,
            (Some(scene), _) if scene.has(party) => Standing::InScene,
            (Some(_), _) => Standing::OffScene,
            (None, _) if story.is_closing() => Standing::Finished,
            (None, _) => match story.hand(party).scene {
                SceneOwed::Owed => Standing::YetToCall,
                SceneOwed::Called => Standing::Called,
                SceneOwed::Passed => Standing::Passed,
            },
        }
    }
}
