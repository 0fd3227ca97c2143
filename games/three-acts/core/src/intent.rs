use engine::{Actor, Audience, Edit, Intent, Key, Look};
use serde::{Deserialize, Serialize};

use super::{CardKind, Wording};
use crate::{
    Story,
    cards::{LooseCard, Sheet},
    rules::{Bids, Pay, Points, Preset, Refill, Secret, Stance, Way},
};

/// Someone who holds points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Who {
    Gm,
    Pc(Key),
}

/// What a card is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Owner {
    Pc(Key),
    Npc(Key),
    NewNpc,
    World,
    Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HouseRule {
    Points(Option<Points>),
    Budget(Option<Points>),
    Refill(Refill),
    Pay(Pay),
    Bids(Bids),
    Allies(bool),
}

/// A new card. It is added, or offered if it is for someone else's PC.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Writing {
    pub by: Who,
    pub on: Owner,
    pub wording: Wording,
}

/// A scene, before it starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SceneCall {
    pub caller: Who,
    pub guests: Vec<Key>,
    pub npcs: Vec<Key>,
    /// The card that it is about.
    pub about: Option<Key>,
}

/// TR29: a pattern for a scene or a twist, and what fills it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DealtIdea {
    pub pattern: String,
    pub pc: Option<Key>,
    pub other: Option<Key>,
    pub npc: Option<Key>,
    pub card: Option<Key>,
}

/// TR14: a step of the ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum EndingStep {
    Epilogue(Key),
    Favourite(Key),
    Title,
    Posters,
    Answer,
    Fate(Key),
    GmsFavourite,
}

/// What can be asked of a story. The first key is that of the thing that the intent changes. A phone
/// may have stored one, so a new one goes last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StoryIntent {
    House(HouseRule),
    Genre(Edit),
    /// An episode, from 1, and whose it is.
    Spotlight(usize, Option<Key>),
    PlanEpisode,
    /// The last one, by its number, if it is still to come.
    UnplanEpisode(usize),

    /// A list of players' names, as someone typed it.
    AddPlayers(Vec<String>),
    Join {
        player: String,
        pc: String,
    },
    /// TR24: one of the playset's PCs, and who plays them.
    Claim(usize, String),
    NamePlayer(Key, Edit),
    NamePc(Key, Edit),
    NameGm(Edit),
    /// Changes places with whoever sits just before.
    SitEarlier(Key),
    Unseat(Key),
    Leave(Key),
    Return(Key),
    /// Ends this person's turn.
    NextTurn(Who),
    /// Ends every turn that is left in this round, which is given by its number.
    EndRound(u32),

    Write(Writing),
    /// TR13: a card to write on later.
    WriteBlank(Writing),
    Paste {
        by: Who,
        cards: Vec<LooseCard>,
    },
    Scan(Sheet),
    Accept(Key),
    Decline(Key),
    Reword(Key, Edit),
    /// TR26: the same from a keepsake, where it changes no facts.
    Correct(Key, Edit),
    /// With the niche, if it is to be an absolute.
    Rekind(Key, CardKind),
    /// Makes it an absolute, if it is not one.
    Niche(Key, Edit),
    /// TR26: whether its latest rewording only fixed a typo.
    Typo(Key, bool),
    Retire(Key),
    /// TR25.
    TurnUp(Secret),
    RenameNpc(Key, Edit),
    PutAway(Key),
    BringOut(Key),

    Begin,
    Call(SceneCall),
    Pass(Who),
    Invite(Key),
    Crash(Key),
    StepOut(Key),
    NpcIn(Key),
    NpcOut(Key),
    Place(Key, Edit),
    Want(Key, Edit),
    Close(Key),
    Give(Who),
    Take(Who),
    /// The Act's number, from 1.
    EndAct(u8),
    SkipToLastAct,
    EndEpisode,

    /// In this scene.
    OpenConflict(Key),
    /// TR27: for a backer, it is how they help.
    TapCard {
        conflict: Key,
        side: Who,
        card: Key,
    },
    /// Enlists the side if need be, and keeps any card that it has tapped.
    TakeStance(Key, Who, Stance),
    /// Enlists the GM, for this NPC.
    StandFor(Key, Key),
    Withdraw(Key, Who),
    Bid(Key, Who, u32),
    Seal(Key, Who, u32),
    Reveal(Key),
    Resolve(Key),
    Share(Key),
    Drop(Key),

    Recount(Key, Edit),
    Question(Edit),
    Complication(Edit),
    Pin(Key),
    Unpin(Key),
    Epilogue(Key, Edit),

    /// A genre, with the cover that the table has given it, if any.
    ChooseGenre(String, Option<Look>),
    Cover(Look),
    Look(Key, Look),
    Preset(Preset),

    Way(Way),
    /// Answers the prompt that this person's turn is at, from 0, or with no card skips it.
    Answer(Who, usize, Option<Writing>),
    /// TR28: a card of the quick way, which is free for a latecomer too.
    Pick(Writing),
    Transfer(Key, Owner),
    ShortName(Key, Edit),
    /// Takes down the title card of this Act, from 1, or of its finale.
    OpenAct(u8),
    CallDealt(SceneCall, DealtIdea),
    /// In this scene.
    Twist(Key, DealtIdea),
    /// TR27: in this conflict, a PC backs a side, and gives up any of their own.
    Back(Key, Key, Who),
    /// TR27: every other PC in the scene gives up their own side, and backs the first that is bidding against the GM.
    Unite(Key),
    /// Takes down this verdict.
    PlayOn(Key),
    Break,
    Pair(bool),
    Montage,
    Glimpse(Who, String),
    CutToFinale,
    Farewell(EndingStep),
    /// In Act III, calls it at once.
    OpenFinale,
    /// Closes that scene, and Act III.
    EndFinale(Key),
    /// Gives the GM back what they have spent of their budget.
    RestoreBudget,
    /// This NPC, in place of any who is in the scene.
    Face(Key),
    AnswerQuestion(Edit),
    /// An NPC's epilogue.
    Fate(Key, Edit),
}

impl Who {
    /// Whom a phone's view is for.
    pub fn of(audience: Audience) -> Option<Self> {
        match audience {
            Audience::Seat(seat) => Some(Self::Pc(seat)),
            Audience::Gm => Some(Self::Gm),
            Audience::Table | Audience::Display => None,
        }
    }

    pub fn actor(self) -> Actor {
        match self {
            Self::Pc(seat) => Actor::Seat(seat),
            Self::Gm => Actor::Gm,
        }
    }
}

impl SceneCall {
    /// The same scene, called by someone else, who is then no guest in it.
    pub fn handed_to(mut self, caller: Who) -> Self {
        self.guests.retain(|guest| Who::Pc(*guest) != caller);
        Self { caller, ..self }
    }

    /// The GM is in every scene, and is counted only in their own.
    pub fn includes(&self, who: Who) -> bool {
        self.caller == who || matches!(who, Who::Pc(pc) if self.guests.contains(&pc))
    }

    pub fn by(caller: Who) -> Self {
        Self { caller, guests: Vec::new(), npcs: Vec::new(), about: None }
    }
}

impl Owner {
    /// TR13: who rewords its cards.
    pub fn keeper(self) -> Who {
        if let Self::Pc(pc) = self { Who::Pc(pc) } else { Who::Gm }
    }

    /// T4: whether a card that this writer puts here is only an offer.
    pub fn needs_consent(self, by: Who) -> bool {
        matches!(self, Self::Pc(pc) if by != Who::Pc(pc))
    }

    pub fn is_character(self) -> bool {
        matches!(self, Self::Pc(_) | Self::Npc(_))
    }
}

impl Writing {
    /// T4: whether it waits for another player's answer.
    pub fn is_offer(&self) -> bool {
        self.on.needs_consent(self.by)
    }
}

impl From<StoryIntent> for Intent {
    fn from(intent: StoryIntent) -> Self {
        Self::play::<Story>(&intent)
    }
}
