//! LR14: what Stuck? deals.

use engine::{Audience, Key, Viewer};
use serde::{Deserialize, Serialize};

use crate::{
    rules::{Creative, Moment, Role, Show},
    wording::help_deck,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// The one thing that is most likely to be wanted. With none, the table is asked.
    pub first: Option<Deal>,
    /// The production's, which are dealt before the deck's.
    pub spare_parts: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deal {
    /// From the deck that answers the result.
    Card(String),
    /// The moment has no words yet.
    Prompt,
    /// For each of these actors.
    Parts(Vec<Key>),
}

impl Help {
    pub(super) fn new(viewer: Viewer<Show>) -> Self {
        let show = viewer.cx.state;
        let avoided =
            if show.production.parts.is_empty() { Vec::new() } else { viewer.cx.saved.avoided() };
        let spare_parts =
            show.spare_parts(&avoided).map(|it| (it.name.to_string(), it.want.to_string()));
        let is_own =
            |it: &Creative| !matches!(viewer.audience, Audience::Seat(own) if own != it.key);
        let is_asked = |seat| show.creative(seat).is_ok_and(is_own);
        let for_the_moment = match show.moment() {
            Moment::LightsUp => show.setting.is_empty().then_some(Deal::Prompt),
            Moment::Beat(taken) => {
                taken.beat.deck().filter(|_| taken.text.is_empty()).map(|_| Deal::Prompt)
            }
            Moment::Roll(_) if show.is_overruled => None,
            Moment::Roll(roll) => (help_deck(roll))
                .filter(|_| is_asked(roll.attempt.seat) || roll.helper().is_some_and(is_asked))
                .map(|deck| Deal::Card(deck.into())),
        };
        let uncast = show.in_role(Role::Acting).filter(|it| it.part.is_none() && is_own(it));
        let uncast = Some(Vec::from_iter(uncast.map(|it| it.key))).filter(|it| !it.is_empty());
        Self {
            first: for_the_moment.or(uncast.map(Deal::Parts)),
            spare_parts: spare_parts.collect(),
        }
    }
}
