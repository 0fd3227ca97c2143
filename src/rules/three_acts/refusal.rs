use super::{MAX_ASPECTS, MAX_EPISODES, MAX_PINS, MAX_RECAP, Points};
use crate::rules::{MAX_PLAYERS, SeatId, Text, TooLong};

/// Why a story does not accept a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Act I has not begun.")]
    NotBegun,
    #[error("That belongs to building, and play has begun.")]
    Begun,
    #[error("The episode is over. Undo opens it again.")]
    Over,
    #[error("A conflict is open. Resolve it or drop it first.")]
    Frozen,

    #[error("A story needs two players at least. Add another.")]
    TooFew,
    #[error("The table is full at {MAX_PLAYERS} players.")]
    Full,
    #[error("That needs a name.")]
    Nameless,
    #[error("{0} has yet to name their character.")]
    Unnamed(Text),
    #[error("Nobody is in seat {}.", .0.0)]
    NoSuchSeat(SeatId),
    #[error("{0} is already part of the story. They can leave the table instead.")]
    Woven(Text),
    #[error("{0} has left the table. Bring them back first.")]
    Parked(Text),
    #[error("{0} is already here.")]
    Present(Text),
    #[error("{0} is listed twice.")]
    Twice(Text),

    #[error("The GM sits out round one, so that the players set the tone.")]
    GmSitsOut,
    #[error("In play, the GM cannot put an aspect on a player’s character.")]
    GmOnPc,
    #[error("{0} is closed to offers until their own player has named them and written an aspect.")]
    Closed(Text),
    #[error("Only the player of {0} can agree to that. Offer it.")]
    NeedsConsent(Text),
    #[error("An offer is for another player’s character.")]
    NotAnOffer,
    #[error("No offer is waiting.")]
    NoOffer,
    #[error("An offer is waiting. Answer it first.")]
    OfferWaiting,
    #[error("That card is blank. Write on it first.")]
    Blank,
    #[error("Only a character can have an absolute.")]
    AbsoluteOnWall,
    #[error("An absolute names its niche, such as “locks” or “duels”.")]
    NoNiche,
    #[error("{0} already has an absolute. Retire it, or choose another kind.")]
    SecondAbsolute(Text),
    #[error("{owner} already holds the niche “{niche}”.")]
    NicheTaken { niche: Text, owner: Text },
    #[error("There is no such aspect on the table.")]
    NoSuchAspect,
    #[error("There is no such NPC.")]
    NoSuchNpc,
    #[error("A story holds {MAX_ASPECTS} aspects and as many NPCs, and this one is full.")]
    TooManyCards,
    #[error("{who} needs {needs} for that, and has {has} to spend.")]
    CannotAfford { who: Text, has: Points, needs: Points },

    #[error("No scene is open. Call one first.")]
    NoScene,
    #[error("A scene is open. End it first.")]
    SceneOpen,
    #[error("{0} is already in the scene.")]
    InScene(Text),
    #[error("{0} is not in the scene.")]
    NotInScene(Text),
    #[error("{0} owes no scene in this Act.")]
    OwesNothing(Text),
    #[error("{0} has yet to call a scene or pass.")]
    SceneOwed(Text),
    #[error("This is the last Act.")]
    LastAct,

    #[error("No conflict is open.")]
    NoConflict,
    #[error("A conflict needs two sides at least. Invite someone into the scene, or drop it.")]
    OneSided,
    #[error("{0} is not a side in this conflict.")]
    NotASide(Text),
    #[error("A side taps its own aspects, or those of the world, the rules or an NPC.")]
    NotTheirs,
    #[error("A tapped aspect either helps or hurts.")]
    TapWithoutStance,
    #[error("Bidding has begun, so the sides and their taps stand.")]
    BiddingBegun,
    #[error("The taps do not settle it, so it goes to a bid.")]
    NeedsBid,
    #[error("Bids come from the sides that are level, and from each of them once.")]
    WrongBidders,
    #[error("{who} has already bid {floor}, and cannot go lower.")]
    BidLowered { who: Text, floor: Points },
    #[error("Bids at this table are sealed.")]
    BidsSealed,
    #[error("Bids at this table are open.")]
    BidsOpen,
    #[error("Only a tied bid can be shared.")]
    NotTied,

    #[error("Nothing has just happened to write about.")]
    NothingToRecount,
    #[error("Pin {MAX_PINS} different aspects at most.")]
    TooManyPins,
    #[error("A season runs from episode 1 to episode {MAX_EPISODES} at most.")]
    OddSeason,
    #[error("“Previously…” has {MAX_RECAP} lines at most.")]
    LongRecap,
    #[error("A house rule deals {} points at most.", Points::MAX_DEAL)]
    DealTooLarge,
    #[error(transparent)]
    TooLong(#[from] TooLong),
}
