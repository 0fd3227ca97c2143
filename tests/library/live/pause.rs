//! A Pause gets through, once, and its phone says truly whether it has.

use engine::{Actor, Intent, Millis};
use live::{PATIENCE, Post, SeatRequest, Ticket};

use super::{Company, TICK, junk::Junk};
use crate::support::*;

/// Ten seconds without a relay, and then the longest wait for the next try at it.
const OUTAGE: Millis = 12_500;

/// What an outage does to messages.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Outage {
    Drops,
    Holds,
    DropsReceipts,
}

/// One tap on Pause, at a table that carries on at once, so that a second Pause would show.
struct Trial {
    company: Company,
    junk: Junk,
    held: Vec<Post>,
    tapped: Millis,
    ticket: Ticket,
    pauses: Vec<Millis>,
}

impl Trial {
    /// The outage has lasted for `lead` when Pause is tapped. Junk floods the table throughout.
    fn run(seed: u8, outage: Outage, lead: Millis, length: Millis) -> Self {
        let mut company = Company::seated(show(""), seed);
        let mut junk = Junk::default();
        junk.record(&company.traffic_of(1, Intent::Pause));
        company.at_the_tablet(Intent::CarryOn);
        let began = company.now;
        let mut trial = Self {
            company,
            junk,
            held: Vec::new(),
            tapped: began + lead,
            ticket: Ticket::default(),
            pauses: Vec::new(),
        };
        while trial.company.now < began + length.max(lead + 2 * PATIENCE) + 5_000 {
            let now = trial.company.now;
            if now == trial.tapped {
                trial.ticket =
                    trial.company.phones[0].send(SeatRequest::Intent(Intent::Pause), now).unwrap();
            }
            if seed.is_multiple_of(2) && now == began + length / TICK / 2 * TICK {
                trial.company.reload_tablet();
            }
            trial.pass_a_tick(Some(outage).filter(|_| now < began + length));
            trial.check_what_the_phone_says();
        }
        trial
    }

    fn pass_a_tick(&mut self, outage: Option<Outage>) {
        self.company.tick();
        for payload in self.junk.flood(200 * TICK / 1_000, &mut self.company.random) {
            self.company.tell_table(&payload);
        }
        let mut posts = std::mem::take(&mut self.company.air);
        self.junk.record(&posts.iter().filter(|_| outage.is_none()).cloned().collect::<Vec<_>>());
        match outage {
            Some(Outage::Drops) => posts.clear(),
            Some(Outage::Holds) => self.held.append(&mut posts),
            Some(Outage::DropsReceipts) => posts.retain(|post| !post.topic.ends_with("/all")),
            None => drop(posts.splice(..0, self.held.drain(..))),
        }
        for post in posts {
            self.company.deliver(&post);
            self.carry_on();
        }
        self.carry_on();
        self.company.collect();
    }

    fn carry_on(&mut self) {
        if self.company.saved.contains("paused_since") {
            self.pauses.push(self.company.now);
            let context = self.company.context();
            self.company.session.submit(Actor::Table, &Intent::CarryOn, context).unwrap();
            self.company.save();
        }
    }

    fn answer(&self) -> Option<Result<(), &str>> {
        let answer = self.company.answers.get(&(0, self.ticket))?;
        Some(answer.as_ref().copied().map_err(String::as_str))
    }

    fn check_what_the_phone_says(&self) {
        let now = self.company.now;
        let warning = self.company.phones[0].pause_warning(now);
        match self.answer() {
            None if now < self.tapped + 2_000 => {}
            None => assert_eq!(warning, Some(words::pause_not_confirmed())),
            Some(Ok(())) => assert_eq!((self.pauses.len(), warning), (1, None)),
            Some(Err(why)) => {
                assert_eq!(warning, Some(why));
                assert!(why == words::pause_not_confirmed() || self.pauses.is_empty());
            }
        }
        assert!(
            self.pauses.len() <= 1 && self.pauses.iter().all(|at| *at < self.tapped + PATIENCE)
        );
    }
}

#[test]
fn a_pause_gets_through_an_outage_and_a_flood_exactly_once() {
    for seed in 1..=few_of(8) as u8 {
        for outage in [Outage::Drops, Outage::Holds, Outage::DropsReceipts] {
            // By the last, the phone has taken the table to be gone.
            for lead in [0, 9_000] {
                let trial = Trial::run(seed, outage, lead, OUTAGE);
                assert_eq!(trial.answer(), Some(Ok(())), "seed {seed}: {outage:?} after {lead}");
            }
        }
    }
}

#[test]
fn after_a_longer_outage_the_phone_says_what_became_of_it() {
    for (outage, length, pauses, answer) in [
        (Outage::Holds, 20_000, 0, Err(words::pause_came_too_late())),
        (Outage::Drops, 20_000, 0, Err(words::pause_came_too_late())),
        (Outage::DropsReceipts, 20_000, 1, Ok(())),
        (Outage::Holds, 40_000, 0, Err(words::pause_not_confirmed())),
    ] {
        let trial = Trial::run(1, outage, 0, length);
        assert_eq!((trial.pauses.len(), trial.answer()), (pauses, Some(answer)), "{outage:?}");
    }
}

#[test]
fn a_pause_whose_receipt_was_lost_is_not_new_to_a_reloaded_tablet() {
    let trial = Trial::run(2, Outage::DropsReceipts, 0, 6_000);
    assert_eq!((trial.pauses.len(), trial.answer()), (1, Some(Ok(()))));
}
