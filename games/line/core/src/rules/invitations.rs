//! LR16: a small job for whoever has been quiet, offered to one person at a time.
//!
//! Offers come and go with the clock, and need no tap. So each move first catches up with those that
//! have been made since the last, and a view does the same in a copy.

use engine::{MAX_PLAYERS, SeatId, Seconds};

use super::{Phase, Role, Show};

/// How long someone must have been quiet, if they have done nothing yet, and if they have.
const QUIET_AT_FIRST: Seconds = 2 * 60;
const QUIET: Seconds = 5 * 60;
/// Each job that they have done adds this, up to so many times, so that nobody is singled out.
const REST: Seconds = 2 * 60;
const MOST_RESTS: u32 = 4;
/// Each offer that is not taken puts off the next by [`QUIET`], up to this many times.
const MOST_PATIENCE: u32 = 3;
/// An offer stands for at least the first of these, and for the second if nobody else is due one.
const SHORTEST_OFFER: Seconds = 90;
const LONGEST_OFFER: Seconds = 4 * 60;
const BETWEEN_LOOKS: Seconds = 15;
/// No lull in running time is this long, unless a file has been tampered with.
const FURTHEST_BACK: Seconds = 3 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub seat: SeatId,
    /// In running time, as every time here is.
    pub since: Seconds,
    /// Otherwise it is a sound or a voice off.
    pub is_walk_on: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Invitations {
    open: Option<Invitation>,
    next_look: Seconds,
    guests: [Guest; MAX_PLAYERS],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Guest {
    quiet_since: Seconds,
    has_joined_in: bool,
    last_asked: Option<Seconds>,
    untaken_offers: u32,
    jobs: u32,
    /// They did the last job that they were offered, and it was from their chair.
    is_warmed_up: bool,
    was_offered_walk_on: bool,
}

impl Guest {
    fn is_due(self, now: Seconds) -> bool {
        let quiet = if self.has_joined_in {
            QUIET + REST * self.jobs.min(MOST_RESTS)
        } else {
            QUIET_AT_FIRST
        };
        let patience = QUIET * self.untaken_offers.min(MOST_PATIENCE);
        now.saturating_sub(self.quiet_since) >= quiet
            && self.last_asked.is_none_or(|asked| now.saturating_sub(asked) >= patience)
    }
}

impl Invitations {
    /// They have just come to the table.
    pub fn welcome(&mut self, seat: SeatId, now: Seconds) {
        self.guest(seat).quiet_since = now;
    }

    /// They have rolled, done a job or been on stage.
    pub fn note_activity(&mut self, seat: SeatId, now: Seconds) {
        self.withdraw(seat, now);
        let guest = self.guest(seat);
        *guest = Guest { quiet_since: now, has_joined_in: true, untaken_offers: 0, ..*guest };
    }

    pub fn note_job(&mut self, seat: SeatId, now: Seconds) {
        self.note_activity(seat, now);
        let guest = self.guest(seat);
        guest.jobs += 1;
        guest.is_warmed_up = !guest.was_offered_walk_on;
    }

    pub fn withdraw(&mut self, seat: SeatId, now: Seconds) {
        if self.open.take_if(|open| open.seat == seat).is_some() {
            self.next_look = now.saturating_add(BETWEEN_LOOKS);
        }
    }

    /// Whoever has waited longest to be asked is asked first.
    fn catch_up(&mut self, on_tech: &[SeatId], now: Seconds) {
        self.next_look = self.next_look.max(now.saturating_sub(FURTHEST_BACK));
        while self.next_look <= now && self.next_look < Seconds::MAX {
            let at = self.next_look;
            let guests = on_tech.iter().map(|seat| (*seat, self.guests[usize::from(seat.0)]));
            let next = (guests.filter(|(_, guest)| guest.is_due(at)))
                .min_by_key(|(_, it)| (it.last_asked, it.has_joined_in, it.quiet_since));
            let Some((seat, guest)) = next else {
                self.open.take_if(|open| at.saturating_sub(open.since) >= LONGEST_OFFER);
                self.next_look = at.saturating_add(BETWEEN_LOOKS);
                continue;
            };
            self.open = Some(Invitation { seat, since: at, is_walk_on: guest.is_warmed_up });
            *self.guest(seat) = Guest {
                last_asked: Some(at),
                untaken_offers: guest.untaken_offers + 1,
                is_warmed_up: false,
                was_offered_walk_on: guest.is_warmed_up,
                ..guest
            };
            self.next_look = at.saturating_add(SHORTEST_OFFER);
        }
    }

    fn guest(&mut self, seat: SeatId) -> &mut Guest {
        &mut self.guests[usize::from(seat.0)]
    }
}

impl Show {
    pub(crate) fn invitation(&self, now: Seconds) -> Option<Invitation> {
        let open = self.invitations_at(now)?.open?;
        let stays_on_tech = self.creative(open.seat).ok()?.stays_on_tech;
        Some(Invitation { is_walk_on: open.is_walk_on && !stays_on_tech, ..open })
    }

    /// `None` unless the show is running.
    pub(super) fn invitations_at(&self, now: Seconds) -> Option<Invitations> {
        let Phase::Running { .. } = self.phase else { return None };
        let running = self.running_time(now);
        let mut invitations = self.invitations.clone();
        let on_tech = self.in_role(Role::Tech).filter(|_| self.interval().is_none());
        invitations.catch_up(&Vec::from_iter(on_tech.map(|tech| tech.seat)), running);
        self.in_role(Role::Acting).for_each(|actor| invitations.note_activity(actor.seat, running));
        Some(invitations)
    }
}
