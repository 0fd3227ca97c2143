use super::{house_rules, names, verdict_words, wording};
use crate::{
    content::{Narrate, and_list},
    rules::{
        Rules, SeatId, Seconds, Text,
        three_acts::{AspectId, Card, Moment, Move, Party, Phase, Points, Stance, Story},
    },
};

impl Narrate for Story {
    fn narrate(&self, mv: &Move, now: Seconds) -> String {
        let did = |party: &Party, deed: &str| format!("{} {deed}.", self.name(*party));
        let pc_did = |seat: &SeatId, deed: &str| did(&Party::Pc(*seat), deed);
        let aspect = |id: &AspectId| self.aspect(*id).map_or("", |aspect| wording(&aspect.card));
        let noted = |what: &str, text: &Text| format!("{what}: {}", text.or("(left blank)"));
        match mv {
            Move::House(house) => format!("House rules: {}", house_rules(*house)),
            Move::Genre(genre) => noted("Genre", genre),
            Move::Plan(_) => "The season was planned.".into(),

            Move::Join(names) => format!("{} joined the table.", names.shown()),
            Move::Unseat(seat) => pc_did(seat, "was taken off the table"),
            Move::Rename(seat, names) if *names.shown() == self.name(Party::Pc(*seat)) => {
                pc_did(seat, "has their names written down")
            }
            Move::Rename(seat, names) => pc_did(seat, &format!("is now {}", names.shown())),
            Move::NameGm(name) => noted("GM", name),
            Move::Leave(seat) => pc_did(seat, "left the table"),
            Move::Return(seat) => pc_did(seat, "came back"),
            Move::NextTurn => match self.after(std::slice::from_ref(mv), now).map(|it| it.phase) {
                Ok(Phase::Building { turn: Some(party), .. }) => {
                    let seat = party.seat().and_then(|id| self.seat(id).ok());
                    let who = seat.map_or("the GM", |it| it.names.person());
                    format!("It is {who}’s turn.")
                }
                _ => "The turn passed on.".into(),
            },

            Move::Npc(by, name) => did(by, &format!("named an NPC, {name}")),
            Move::RenameNpc(_, name) => format!("An NPC is now called {name}."),
            Move::Add(card) => {
                did(&card.by, &format!("added {}{}", placed(self, card), price(self, card)))
            }
            Move::Offer(card) => did(&card.by, &format!("offered {}", placed(self, card))),
            Move::Accept | Move::Decline => self.offers.first().map_or_else(String::new, |card| {
                let (owner, text) = (self.target_name(card.on), &card.text);
                match mv {
                    Move::Accept => format!(
                        "{owner} accepted “{text}” from {}{}.",
                        self.name(card.by),
                        price(self, card)
                    ),
                    _ => format!("{owner} declined “{text}”."),
                }
            }),
            Move::Reword(id, _, text) => format!("“{}” now reads “{text}”.", aspect(id)),
            Move::Retire(id) => format!("“{}” was retired.", aspect(id)),

            Move::Begin => "Act I began, and points were dealt.".into(),
            Move::Call(caller, guests) if guests.is_empty() => did(caller, "called a scene"),
            Move::Call(caller, guests) => {
                let guests: Vec<_> = guests.iter().copied().map(Party::Pc).collect();
                did(caller, &format!("called a scene with {}", names(self, &guests)))
            }
            Move::Invite(seat) => pc_did(seat, "was invited in"),
            Move::Crash(seat) => pc_did(seat, "crashed the scene, for 1 point"),
            Move::StepOut(seat) => pc_did(seat, "stepped out"),
            Move::Close => "The scene ended.".into(),
            Move::Pass(party) => did(party, "passed"),
            Move::Give(party) => did(party, "was given a point by the table"),
            Move::Take(party) => did(party, "had a point taken by the table"),
            Move::EndAct => match self.act().and_then(|act| act.number.next()) {
                Some(next) => format!("{next} began."),
                None => "Act III ended, and the episode with it.".into(),
            },
            Move::SkipToLastAct => "The table skipped to Act III.".into(),
            Move::EndEpisode => "The table ended the episode.".into(),

            Move::Conflict(sides) => format!("A conflict began between {}.", names(self, sides)),
            Move::Enlist(party) => did(party, "joined the conflict"),
            Move::Withdraw(party) => did(party, "left the conflict"),
            Move::Tap(party, Stance::None, _) => did(party, "taps nothing"),
            Move::Tap(party, stance, id) => {
                let card = id.as_ref().map_or("an aspect".into(), |id| format!("“{}”", aspect(id)));
                let way = if *stance == Stance::Positive { "helps" } else { "hurts" };
                did(party, &format!("tapped {card}, which {way}"))
            }
            Move::Seal(party, _) => did(party, "sealed a bid"),
            Move::Resolve | Move::Bid(_) | Move::Reveal | Move::Share => settlement(self, mv, now),
            Move::Drop => "The conflict was dropped.".into(),

            Move::Recount(text) => noted("What happened", text),
            Move::Question(text) => noted("The big question", text),
            Move::Complication(text) => noted("The complication", text),
            Move::Pin(pins) if pins.is_empty() => "Nothing is pinned.".into(),
            Move::Pin(pins) => {
                let pins: Vec<_> = pins.iter().map(|id| format!("“{}”", aspect(id))).collect();
                format!("Pinned: {}.", and_list(&pins))
            }
            Move::Epilogue(seat, text) => {
                noted(&format!("{}’s epilogue", self.name(Party::Pc(*seat))), text)
            }
        }
    }

    fn progress(&self) -> String {
        let stage = match &self.phase {
            Phase::Building { .. } if self.season.episode > 1 => "Previously…".into(),
            Phase::Building { .. } => "Building".into(),
            Phase::Playing(act) => act.number.to_string(),
            Phase::Over => "The end".into(),
        };
        match self.season.episode {
            1 if self.season.plan.is_empty() => stage,
            episode => format!("Episode {episode} · {stage}"),
        }
    }

    fn cast(&self) -> Vec<Text> {
        self.seats.iter().map(|seat| seat.names.shown().clone()).collect()
    }

    fn untitled(&self) -> String {
        let genre = self.genre.as_ref().and_then(Text::legible);
        genre.map_or("Untitled story".into(), |genre| format!("{genre} story"))
    }
}

fn placed(story: &Story, card: &Card) -> String {
    format!("“{}” to {}", wording(card), story.target_name(card.on))
}

fn price(story: &Story, card: &Card) -> &'static str {
    if story.cost(card) == Points::ZERO { "" } else { ", for 1 point" }
}

/// The bids that a move makes known, and what came of them.
fn settlement(story: &Story, mv: &Move, now: Seconds) -> String {
    let Ok(after) = story.after(std::slice::from_ref(mv), now) else { return String::new() };
    let (sides, result) = match (after.conflict(), &after.latest) {
        (Some(tie), _) => {
            (tie.sides.clone(), format!("{} are tied.", names(story, &tie.bidders())))
        }
        (None, Some(Moment::Conflict(verdict))) => {
            let sides = verdict.outcomes.iter().map(|outcome| outcome.side).collect();
            (sides, verdict_words(story, verdict))
        }
        (None, _) => return String::new(),
    };
    let bids = sides
        .iter()
        .filter_map(|side| Some(format!("{} bid {}", story.name(side.party), side.bid?)));
    let bids: Vec<_> = bids.collect();
    if bids.is_empty() { result } else { format!("{}. {result}", and_list(&bids)) }
}
