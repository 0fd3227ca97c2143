use engine::{GameRefusal, MAX_PLAYERS, SeatId, Text, TooLong};

use super::{MAX_ASPECTS, MAX_EPISODES, MAX_PINS, MAX_RECAP, Points};

/// Why a story does not accept a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", words::story_not_begun())]
    NotBegun,
    #[error("{}", words::story_begun())]
    Begun,
    #[error("{}", words::story_over())]
    Over,
    #[error("{}", words::story_frozen())]
    Frozen,

    #[error("{}", words::story_too_few())]
    TooFew,
    #[error("{}", words::story_full(MAX_PLAYERS))]
    Full,
    #[error("{}", words::story_nameless())]
    Nameless,
    #[error("{}", words::story_unnamed(.0))]
    Unnamed(Text),
    #[error("{}", words::story_no_such_seat(.0.0))]
    NoSuchSeat(SeatId),
    #[error("{}", words::story_woven(.0))]
    Woven(Text),
    #[error("{}", words::story_parked(.0))]
    Parked(Text),
    #[error("{}", words::story_present(.0))]
    Present(Text),
    #[error("{}", words::story_twice(.0))]
    Twice(Text),

    #[error("{}", words::story_gm_sits_out())]
    GmSitsOut,
    #[error("{}", words::story_gm_on_pc())]
    GmOnPc,
    #[error("{}", words::story_closed(.0))]
    Closed(Text),
    #[error("{}", words::story_needs_consent(.0))]
    NeedsConsent(Text),
    #[error("{}", words::story_not_an_offer())]
    NotAnOffer,
    #[error("{}", words::story_no_offer())]
    NoOffer,
    #[error("{}", words::story_offer_waiting())]
    OfferWaiting,
    #[error("{}", words::story_blank())]
    Blank,
    #[error("{}", words::story_absolute_on_wall())]
    AbsoluteOnWall,
    #[error("{}", words::story_no_niche())]
    NoNiche,
    #[error("{}", words::story_second_absolute(.0))]
    SecondAbsolute(Text),
    #[error("{}", words::story_niche_taken(.owner, .niche))]
    NicheTaken { niche: Text, owner: Text },
    #[error("{}", words::story_no_such_aspect())]
    NoSuchAspect,
    #[error("{}", words::story_no_such_npc())]
    NoSuchNpc,
    #[error("{}", words::story_too_many_cards(MAX_ASPECTS))]
    TooManyCards,
    #[error("{}", words::story_cannot_afford(.who, .needs, .has))]
    CannotAfford { who: Text, has: Points, needs: Points },

    #[error("{}", words::story_no_scene())]
    NoScene,
    #[error("{}", words::story_scene_open())]
    SceneOpen,
    #[error("{}", words::story_in_scene(.0))]
    InScene(Text),
    #[error("{}", words::story_not_in_scene(.0))]
    NotInScene(Text),
    #[error("{}", words::story_owes_nothing(.0))]
    OwesNothing(Text),
    #[error("{}", words::story_scene_owed(.0))]
    SceneOwed(Text),
    #[error("{}", words::story_last_act())]
    LastAct,

    #[error("{}", words::story_no_conflict())]
    NoConflict,
    #[error("{}", words::story_one_sided())]
    OneSided,
    #[error("{}", words::story_not_a_side(.0))]
    NotASide(Text),
    #[error("{}", words::story_not_theirs())]
    NotTheirs,
    #[error("{}", words::story_tap_without_stance())]
    TapWithoutStance,
    #[error("{}", words::story_bidding_begun())]
    BiddingBegun,
    #[error("{}", words::story_needs_bid())]
    NeedsBid,
    #[error("{}", words::story_wrong_bidders())]
    WrongBidders,
    #[error("{}", words::story_bid_lowered(.who, .floor))]
    BidLowered { who: Text, floor: Points },
    #[error("{}", words::story_bids_sealed())]
    BidsSealed,
    #[error("{}", words::story_bids_open())]
    BidsOpen,
    #[error("{}", words::story_not_tied())]
    NotTied,

    #[error("{}", words::story_no_allies())]
    NoAllies,
    #[error("{}", words::story_is_a_side(.0))]
    IsASide(Text),
    #[error("{}", words::story_backing(.who, .side))]
    Backing { who: Text, side: Text },
    #[error("{}", words::story_not_backing(.0))]
    NotBacking(Text),
    #[error("{}", words::story_not_bidding(.0))]
    NotBidding(Text),
    #[error("{}", words::story_too_late_to_back())]
    TooLateToBack,

    #[error("{}", words::story_not_free())]
    NotFree,
    #[error("{}", words::story_last_prompt())]
    LastPrompt,
    #[error("{}", words::story_mid_act())]
    MidAct,
    #[error("{}", words::story_no_scene_left())]
    NoSceneLeft,
    #[error("{}", words::story_no_montage())]
    NoMontage,
    #[error("{}", words::story_not_over())]
    NotOver,

    #[error("{}", words::story_nothing_to_recount())]
    NothingToRecount,
    #[error("{}", words::story_too_many_pins(MAX_PINS))]
    TooManyPins,
    #[error("{}", words::story_odd_season(MAX_EPISODES))]
    OddSeason,
    #[error("{}", words::story_long_recap(MAX_RECAP))]
    LongRecap,
    #[error("{}", words::story_deal_too_large(Points::MAX_DEAL))]
    DealTooLarge,
    #[error("{}", words::odd_seating())]
    OddSeating,
    #[error("{}", words::npc_is_put_away(.0))]
    PutAway(Text),
    #[error("{}", words::npc_name_taken(.0))]
    NameTaken(Text),
    #[error("{}", words::bids_uneven())]
    BidsUneven,
    #[error("{}", words::bids_level())]
    Level,
    #[error("{}", words::prepared_is_taken())]
    Taken,
    #[error("{}", words::no_names())]
    NoNames,
    #[error("{}", words::season_full())]
    SeasonFull,
    #[error(transparent)]
    TooLong(#[from] TooLong),
}

impl GameRefusal for Refusal {
    fn price(&self) -> u32 {
        if let Self::CannotAfford { needs, .. } = self { needs.0 } else { 0 }
    }
}
