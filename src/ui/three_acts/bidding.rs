//! TR7 to TR9: open bids, sealed bids and ties.

use leptos::prelude::*;
use table_read::{
    content::three_acts::{names, verdict_words},
    rules::{
        Rules,
        three_acts::{Bids, Conflict, Moment, Move, Party, Points, Story},
    },
};

use super::conflict::outcome;
use crate::ui::{
    draft::Draft,
    table::{self, move_button},
    widgets::*,
};

/// Where the tablet is in a round of sealed bids. It is never stored, so a reload shows nothing.
#[derive(Clone, Copy)]
pub struct Bidding(RwSignal<Passing>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Passing {
    OnTheTable,
    HandingOver,
    Held(Party, Option<Points>),
}

impl Bidding {
    pub fn new() -> Self {
        let bidding = Self(RwSignal::new(Passing::OnTheTable));
        // An undo, or a move from another tab, takes the tablet out of anyone's hands.
        let entries = Memo::new(|_| table::game().map(|game| game.entry_count()));
        Effect::new(move || {
            // Tracking a memo that is never read would never wake this.
            entries.get();
            bidding.0.set(Passing::OnTheTable);
            untrack(forget_undone_bids);
        });
        bidding
    }

    pub fn is_sealing(self, conflict: &Conflict) -> bool {
        self.0.get() != Passing::OnTheTable || conflict.yet_to_seal() != conflict.bidders()
    }

    /// A side's open bid.
    pub fn numbers(self, story: &Story, conflict: &Conflict, party: Party) -> Piece {
        if story.house.bids == Bids::Sealed {
            return nothing();
        }
        let (called, number) = (called(story, conflict, party), story.conflicts);
        keypad(story, conflict, party, Some(called), move |bid| {
            draft(party).set(&format!("{number} {bid}"))
        })
    }

    pub fn footer(self, story: &Story, conflict: &Conflict) -> Piece {
        let share = conflict.is_tied().then(|| move_button("Share the outcome", Move::Share));
        if story.house.bids == Bids::Sealed {
            let seal = button(
                if conflict.is_tied() { "Bid again" } else { "Take sealed bids" },
                move || self.0.set(Passing::HandingOver),
            );
            return outcome(
                story,
                "Each bids unseen, and all are shown at once.",
                (share, seal.primary()),
            );
        }
        let bids: Vec<_> = conflict
            .bidders()
            .into_iter()
            .map(|party| (party, called(story, conflict, party)))
            .collect();
        let unraised =
            conflict.is_tied() && bids.iter().all(|(party, bid)| *bid == conflict.floor(*party));
        let bid = Move::Bid(bids);
        let Ok(after) = story.after(std::slice::from_ref(&bid), 0) else { return nothing() };
        match (after.conflict(), &after.latest) {
            (None, Some(Moment::Conflict(verdict))) => {
                let title = verdict_words(story, verdict);
                outcome(story, &title, (share, move_button("Resolve", bid).primary()))
            }
            _ if unraised => outcome(
                story,
                "Bid higher, or share: agree how it goes, or ask someone who is not in it.",
                share.map(Button::primary),
            ),
            (tie, _) => {
                let tied = names(story, &tie.map(Conflict::bidders).unwrap_or_default());
                outcome(
                    story,
                    &format!("Call your bids aloud. So far {tied} are even."),
                    (share, move_button("Call it a tie", bid)),
                )
            }
        }
    }

    /// TR8: covers the whole table.
    pub fn hand_over(self, story: &Story, conflict: &Conflict) -> Piece {
        let body = match (conflict.yet_to_seal().first(), self.0.get()) {
            (None, _) => (
                h2("lead huge", "All bids are in"),
                p("big", "Put the tablet back in the middle."),
                div("row large", move_button("Reveal", Move::Reveal).primary()),
            )
                .view(),
            (Some(&party), Passing::Held(holder, bid)) if holder == party => {
                let seal = button("Seal it", move || {
                    bid.into_iter().for_each(|bid| table::take(Move::Seal(party, bid)))
                });
                let heading =
                    h2("lead", (span("own", story.name(party).as_str()), ", what do you bid?"));
                let keypad = keypad(story, conflict, party, bid, move |bid| {
                    self.0.set(Passing::Held(party, Some(bid)))
                });
                (
                    heading,
                    keypad,
                    div(
                        "row large",
                        seal.primary()
                            .blocked(bid.is_none().then(|| "Pick a number first.".into())),
                    ),
                )
                    .view()
            }
            (Some(&party), _) => {
                let name = story.name(party);
                let mine =
                    button(format!("I am {name}"), move || self.0.set(Passing::Held(party, None)))
                        .primary();
                let back = (conflict.yet_to_seal() == conflict.bidders())
                    .then(|| button("Back", move || self.0.set(Passing::OnTheTable)));
                (
                    h2("lead huge", ("Hand this to ", span("own", name.as_str()))),
                    p("big", "Everyone else, look away."),
                    div("row large", (mine, back)),
                )
                    .view()
            }
        };
        main("page sealed", body)
    }
}

fn keypad(
    story: &Story,
    conflict: &Conflict,
    party: Party,
    current: Option<Points>,
    choose: impl Fn(Points) + Copy + 'static,
) -> Piece {
    let number = |bid: u32| {
        button(bid.to_string(), move || choose(Points(bid)))
            .pressed(current == Some(Points(bid)))
            .named(format!("Bid {bid}"))
            .repeats()
    };
    let range = conflict.floor(party).0..=story.hand(party).points.0;
    group("keypad", &format!("{}’s bid", story.name(party)), each(range, number))
}

/// The number that a side has called aloud in this round, which is a draft until the round ends.
/// It is marked with its conflict, so that the next starts from nothing.
fn called(story: &Story, conflict: &Conflict, party: Party) -> Points {
    let bid = drafted(party).filter(|(number, _)| *number == story.conflicts);
    Points(bid.map_or(0, |(_, bid)| bid)).min(story.hand(party).points).max(conflict.floor(party))
}

/// A conflict that is undone gives its number to the next, which must not inherit its bids.
fn forget_undone_bids() -> Option<()> {
    let game = table::game()?;
    let story = game.story()?.state();
    for party in story.parties() {
        if drafted(party).is_some_and(|(number, _)| number > story.conflicts) {
            draft(party).clear();
        }
    }
    Some(())
}

/// The number of a conflict, and the bid that was called in it.
fn drafted(party: Party) -> Option<(usize, u32)> {
    let draft = draft(party).get()?;
    let (number, bid) = draft.split_once(' ')?;
    Some((number.parse().ok()?, bid.parse().ok()?))
}

fn draft(party: Party) -> Draft {
    Draft("bid", party.seat().map_or(usize::MAX, super::people::slot))
}
