//! How a story lies on the table: the reducer for [`Mark`]s, and TR18 to TR22.

use super::{
    AspectId, Bids, MAX_PEOPLE, MAX_PREPARED, Moment, Move, NpcId, Party, Phase, Points, Refusal,
    Secret, Story, Tap, Target, story::repeated,
};
use crate::rules::{Key, Keys, Mark, MarkRefusal, SeatId, Text, require};

/// TR20: short enough to stay in view through a conflict.
const MAX_FRAMING: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// The keys of the story's lists, in the same order.
    pub aspects: Vec<Key>,
    pub npcs: Vec<Key>,
    pub offers: Vec<Key>,
    pub scene: Option<Key>,
    /// It lasts as a conflict gains sides, and is new if one goes back to having one side.
    pub conflict: Option<Key>,
    /// The key of [`Story::latest`].
    pub moment: Option<Key>,
    /// A key from the entry that a keepsake tells that moment under: its scene's call, or its verdict.
    pub moment_told_at: Option<Key>,
    /// TR21: whom the GM's side was named for as the last conflict ended.
    pub stood_for: Option<NpcId>,
    pub put_away: Vec<NpcId>,
    /// Who has passed in this Act.
    pub passed: Vec<Party>,
    pub framing: Framing,
    /// Every seat, in the order in which people sit.
    pub(super) order: Vec<SeatId>,
    /// Whose turn it is, once the seats have been moved.
    pub(super) turn: Option<Party>,
    /// The only side so far, of a conflict that the story does not have yet.
    pub(super) lone_side: Option<Tap>,
    /// There is such a conflict.
    gathering: bool,
    pub(super) stands_for: Option<NpcId>,
    pub(super) called: Vec<(Party, Points)>,
    /// Which of the playset's people have been claimed.
    pub(super) claimed: Vec<usize>,
    pub(super) turned: Vec<Turned>,
    moments: usize,
}

/// A secret that has been turned up, and the ids that it has on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turned {
    pub secret: Secret,
    /// If it is a person.
    pub npc: NpcId,
    /// If it is a card.
    pub aspect: AspectId,
}

/// TR20. All of it is optional.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Framing {
    pub place: Text,
    pub want: Text,
    pub about: Option<AspectId>,
    pub npcs: Vec<NpcId>,
}

impl Board {
    pub(crate) fn has(&self, key: Key) -> bool {
        [&self.aspects, &self.npcs, &self.offers].iter().any(|keys| keys.contains(&key))
            || [self.scene, self.conflict, self.moment].contains(&Some(key))
    }

    pub(super) fn mark(
        &mut self,
        story: &Story,
        mark: &Mark,
        keys: &mut Keys,
    ) -> Result<(), MarkRefusal> {
        self.check(story, mark)?;
        let turned = |secret, npc| Turned { secret, npc, aspect: AspectId(story.aspects.len()) };
        match mark {
            Mark::Seats(order) => self.reseat(story, order),
            Mark::Turn(party) => self.turn = Some(*party),
            Mark::PutAway(npc) => {
                self.put_away.push(*npc);
                self.framing.npcs.retain(|other| other != npc);
            }
            Mark::BringOut(npc) => self.put_away.retain(|other| other != npc),
            Mark::Place(place) => self.framing.place = place.clone(),
            Mark::Want(want) => self.framing.want = want.clone(),
            Mark::About(aspect) => self.framing.about = Some(*aspect),
            Mark::NpcIn(npc) => self.framing.npcs.push(*npc),
            Mark::NpcOut(npc) => self.framing.npcs.retain(|other| other != npc),
            Mark::Gather(side) => {
                self.open_conflict(keys);
                (self.gathering, self.lone_side) = (true, *side);
            }
            Mark::Disband => self.close_conflict(),
            Mark::StandFor(npc) => self.stands_for = Some(*npc),
            Mark::Bid(party, bid) => {
                self.called.retain(|(other, _)| other != party);
                self.called.push((*party, *bid));
            }
            Mark::Claim(pc) => self.claimed.push(*pc),
            Mark::TurnUp(secret) => self.turned.push(turned(*secret, NpcId(story.npcs.len()))),
            Mark::Unmask(person, npc) => self.turned.push(turned(Secret::Npc(*person), *npc)),
            Mark::Typo(..) | Mark::Unsent => {}
            Mark::Production(_) | Mark::Part(..) | Mark::Length(_) => {}
        }
        Ok(())
    }

    /// What the table refuses although the story would not.
    pub(super) fn allows(&self, story: &Story, mv: &Move) -> Result<(), MarkRefusal> {
        let completes = matches!(mv, Move::Conflict(_));
        require!(!self.gathering || completes || !mv.waits_for_conflict(), Refusal::Frozen.into());
        match mv {
            Move::Enlist(_) | Move::Withdraw(_) | Move::Tap(..) if !self.called.is_empty() => {
                Err(Refusal::BiddingBegun.into())
            }
            Move::Share if self.has_raised(story) => Err(MarkRefusal::BidsUneven),
            Move::Npc(_, name) => self.check_npc_name(story, name, None),
            Move::RenameNpc(npc, name) => self.check_npc_name(story, name, Some(*npc)),
            Move::Add(card) => self.check_on_board(story, card.on),
            Move::Tap(_, _, Some(id)) => self.check_on_board(story, story.aspect(*id)?.card.on),
            _ => Ok(()),
        }
    }

    /// Catches up with a story that has had a move, or has just opened.
    pub(super) fn follow(&mut self, story: &Story, mv: Option<&Move>, keys: &mut Keys) {
        self.aspects.resize_with(story.aspects.len(), || keys.fresh());
        self.npcs.resize_with(story.npcs.len(), || keys.fresh());
        self.follow_seats(story);
        if self.moments != story.moments {
            self.note_moment(story, keys);
        }
        self.moment.take_if(|_| story.latest.is_none());
        if story.scene().is_none() {
            (self.scene, self.framing) = Default::default();
            self.close_conflict();
        }

        use Move::*;
        match mv {
            Some(Accept | Decline) => drop(self.offers.remove(0)),
            Some(Pass(party)) => self.passed.push(*party),
            Some(Begin | EndAct | SkipToLastAct) => self.passed.clear(),
            Some(Call(caller, _)) => {
                self.passed.retain(|party| party != caller);
                self.scene = Some(keys.fresh());
            }
            Some(Retire(id)) => drop(self.framing.about.take_if(|about| about == id)),
            Some(Conflict(_)) => {
                self.open_conflict(keys);
                (self.gathering, self.lone_side) = (false, None);
            }
            Some(Leave(seat)) if self.gathering => {
                if self.lone_side.is_some_and(|side| side.0 == Party::Pc(*seat)) {
                    self.close_conflict();
                }
            }
            Some(Bid(_)) if story.conflict().is_some() => self.called.clear(),
            Some(Resolve | Bid(_) | Reveal | Share | Drop | Leave(_))
                if story.conflict().is_none() =>
            {
                self.close_conflict();
            }
            _ => {}
        }
        if story.offers.len() < self.offers.len() {
            // Some were withdrawn, so an answer that was on its way may no longer fit.
            self.offers.clear();
        }
        self.offers.resize_with(story.offers.len(), || keys.fresh());
    }

    /// The scene and the conflict have yet to be cleared, so they are still as they ended.
    fn note_moment(&mut self, story: &Story, keys: &mut Keys) {
        self.moments = story.moments;
        self.moment = Some(keys.fresh());
        self.moment_told_at = self.scene;
        if let Some(Moment::Conflict(verdict)) = &story.latest {
            let gm = verdict.outcomes.iter().find(|outcome| outcome.side.party == Party::Gm);
            self.stood_for = self.gm_stands_for(story, gm.and_then(|gm| gm.side.aspect));
            self.moment_told_at = self.moment;
        }
    }

    fn check(&self, story: &Story, mark: &Mark) -> Result<(), MarkRefusal> {
        let in_scene = || story.scene().map(drop).ok_or(Refusal::NoScene);
        let in_conflict = || self.conflict.map(drop).ok_or(Refusal::NoConflict);
        match mark {
            Mark::Seats(order) => {
                let known = order.iter().all(|seat| self.order.contains(seat));
                let whole = order.len() == self.order.len() && repeated(order).is_none();
                require!(known && whole, MarkRefusal::OddSeating);
            }
            Mark::Turn(party) => {
                require!(matches!(story.phase, Phase::Building { .. }), Refusal::Begun.into());
                story.check_author(*party)?;
            }
            Mark::PutAway(npc) => {
                require!(self.conflict.is_none(), Refusal::Frozen.into());
                self.check_on_board(story, Target::Npc(*npc))?;
            }
            Mark::BringOut(npc) => require!(self.put_away.contains(npc), Refusal::NoSuchNpc.into()),
            Mark::Place(text) | Mark::Want(text) => {
                in_scene().and(text.check_length(MAX_FRAMING).map_err(Refusal::from))?;
            }
            Mark::About(aspect) => in_scene().and(story.aspect(*aspect).map(drop))?,
            Mark::NpcIn(npc) | Mark::NpcOut(npc) => {
                in_scene()?;
                self.check_on_board(story, Target::Npc(*npc))?;
                let name = story.target_name(Target::Npc(*npc));
                match (mark, self.framing.npcs.contains(npc)) {
                    (Mark::NpcIn(_), true) => Err(Refusal::InScene(name))?,
                    (Mark::NpcOut(_), false) => Err(Refusal::NotInScene(name))?,
                    _ => {}
                }
            }
            Mark::Gather(side) => {
                in_scene()?;
                require!(story.conflict().is_none(), Refusal::Frozen.into());
                if let Some(Tap(party, stance, aspect)) = *side {
                    story.check_in_scene(party).and(story.check_tapped(party, stance, aspect))?;
                    aspect.map_or(Ok(()), |id| {
                        self.check_on_board(story, story.aspects[id.0].card.on)
                    })?;
                }
            }
            Mark::Disband => {
                in_conflict()?;
                require!(story.conflict().is_none(), Refusal::Frozen.into());
            }
            Mark::StandFor(npc) => {
                in_conflict()?;
                self.check_on_board(story, Target::Npc(*npc))?;
            }
            Mark::Bid(party, bid) => {
                require!(story.house.bids == Bids::Open, Refusal::BidsSealed.into());
                let bids = story.open_conflict()?.bidders().contains(party);
                require!(bids, Refusal::WrongBidders.into());
                story.check_bid(*party, *bid)?;
            }
            Mark::Claim(pc) => {
                require!(*pc < MAX_PEOPLE && !self.claimed.contains(pc), MarkRefusal::Taken);
            }
            Mark::TurnUp(secret @ (Secret::Npc(at) | Secret::Card(at))) => {
                let is_turned = self.turned.iter().any(|other| other.secret == *secret);
                require!(*at < MAX_PREPARED && !is_turned, MarkRefusal::Taken);
            }
            Mark::Unmask(person, npc) => {
                self.check(story, &Mark::TurnUp(Secret::Npc(*person)))?;
                self.check_on_board(story, Target::Npc(*npc))?;
            }
            Mark::Typo(aspect, _) => _ = story.aspect(*aspect)?,
            Mark::Unsent => in_conflict()?,
            Mark::Production(_) | Mark::Part(..) | Mark::Length(_) => {
                return Err(MarkRefusal::OtherGame);
            }
        }
        Ok(())
    }

    /// TR19: whatever it is, it is on the board.
    fn check_on_board(&self, story: &Story, target: Target) -> Result<(), MarkRefusal> {
        story.check_target(target)?;
        let away = matches!(target, Target::Npc(npc) if self.put_away.contains(&npc));
        require!(!away, MarkRefusal::PutAway(story.target_name(target)));
        Ok(())
    }

    /// TR19.
    fn check_npc_name(
        &self,
        story: &Story,
        name: &Text,
        except: Option<NpcId>,
    ) -> Result<(), MarkRefusal> {
        let is_namesake = |npc: &NpcId| Some(*npc) != except && story.npcs[npc.0].matches(name);
        let Some(namesake) = story.npc_ids().find(is_namesake) else { return Ok(()) };
        self.check_on_board(story, Target::Npc(namesake))?;
        Err(MarkRefusal::NameTaken(story.npcs[namesake.0].clone()))
    }

    fn open_conflict(&mut self, keys: &mut Keys) {
        if self.conflict.is_none() {
            (self.conflict, self.stands_for) = (Some(keys.fresh()), None);
        }
    }

    fn close_conflict(&mut self) {
        (self.conflict, self.gathering, self.lone_side, self.called) = Default::default();
    }
}
