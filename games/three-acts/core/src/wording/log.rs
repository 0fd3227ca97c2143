use super::{bids_naming, each_name, house_rules, verdict_words, wording};
use crate::{
    content::Narrate,
    rules::{
        Mark, Rules, SeatId, Seconds, Text,
        three_acts::{
            AspectId, Moment, Move, NpcId, Party, Phase, Points, Stance, Story, Tap, Target,
        },
    },
    words,
};

impl Narrate for Story {
    fn narrate(&self, mv: &Move, now: Seconds) -> String {
        let name = |party: &Party| self.name(*party);
        let pc = |seat: &SeatId| self.name(Party::Pc(*seat));
        let or_blank = |text: &Text| text.or(words::left_blank()).to_owned();
        let is_free = self.price(mv) == Points::ZERO;
        match mv {
            Move::House(house) => words::log_house(house_rules(*house)),
            Move::Genre(genre) => words::log_genre(or_blank(genre)),
            Move::Plan(_) => words::log_plan().into(),

            Move::Join(names) => words::log_joined_table(names.shown()),
            Move::Unseat(seat) => words::log_unseated(pc(seat)),
            Move::Rename(seat, names) => match self.seat(*seat) {
                Ok(old) if old.names.shown() != names.shown() => {
                    words::log_renamed(pc(seat), names.shown())
                }
                _ => words::log_names(pc(seat)),
            },
            Move::NameGm(name) => words::log_gm(or_blank(name)),
            Move::Leave(seat) => words::log_left(pc(seat)),
            Move::Return(seat) => words::log_back(pc(seat)),
            Move::NextTurn => match self.after(std::slice::from_ref(mv), now).map(|it| it.phase) {
                Ok(Phase::Building { turn: Some(party), .. }) => turn(self, party),
                _ => words::log_turn_passed().into(),
            },

            Move::Npc(by, npc) => words::log_npc(name(by), npc),
            Move::RenameNpc(id, npc) => words::log_renamed(self.target_name(Target::Npc(*id)), npc),
            Move::Add(card) if is_free => {
                words::log_added(name(&card.by), wording(card), self.target_name(card.on))
            }
            Move::Add(card) => words::log_added_for_a_point(
                name(&card.by),
                wording(card),
                self.target_name(card.on),
            ),
            Move::Offer(card) => {
                words::log_offered(name(&card.by), wording(card), self.target_name(card.on))
            }
            Move::Accept | Move::Decline => self.offers.first().map_or_else(String::new, |card| {
                let (owner, text, writer) = (self.target_name(card.on), &card.text, name(&card.by));
                match mv {
                    Move::Accept if is_free => words::log_accepted(owner, text, writer),
                    Move::Accept => words::log_accepted_for_a_point(owner, text, writer),
                    _ => words::log_declined(owner, text),
                }
            }),
            Move::Reword(id, _, text) => words::log_reworded(card(self, *id), text),
            Move::Retire(id) => words::log_retired(card(self, *id)),

            Move::Begin => words::log_begun().into(),
            Move::Call(caller, guests) if guests.is_empty() => words::log_called(name(caller)),
            Move::Call(caller, guests) => {
                words::log_called_with(name(caller), &Vec::from_iter(guests.iter().map(pc)))
            }
            Move::Invite(seat) => words::log_invited(pc(seat)),
            Move::Crash(seat) => words::log_crashed(pc(seat)),
            Move::StepOut(seat) => words::log_stepped_out(pc(seat)),
            Move::Close => words::log_scene_ended().into(),
            Move::Pass(party) => words::log_passed(name(party)),
            Move::Give(party) => words::log_given(name(party)),
            Move::Take(party) => words::log_taken(name(party)),
            Move::EndAct => match self.act().and_then(|act| act.number.next()) {
                Some(next) => words::log_act_began(next),
                None => words::log_last_act_ended().into(),
            },
            Move::SkipToLastAct => words::log_skipped().into(),
            Move::EndEpisode => words::log_episode_ended().into(),

            Move::Conflict(sides) => words::log_conflict(&each_name(self, sides)),
            Move::Enlist(party) => words::log_enlisted(name(party)),
            Move::Withdraw(party) => words::log_withdrew(name(party)),
            Move::Tap(party, stance, id) => tap(self, Tap(*party, *stance, *id)),
            Move::Seal(party, _) => words::log_sealed(name(party)),
            Move::Resolve | Move::Bid(_) | Move::Reveal | Move::Share => settlement(self, mv, now),
            Move::Drop => words::log_dropped().into(),

            Move::Recount(text) => words::log_recount(or_blank(text)),
            Move::Question(text) => words::log_question(or_blank(text)),
            Move::Complication(text) => words::log_complication(or_blank(text)),
            Move::Pin(pins) if pins.is_empty() => words::log_no_pins().into(),
            Move::Pin(pins) => {
                let pins: Vec<_> = pins.iter().map(|id| words::quoted(card(self, *id))).collect();
                words::log_pinned(&pins)
            }
            Move::Epilogue(seat, text) => words::log_epilogue(pc(seat), or_blank(text)),
        }
    }

    fn narrate_mark(&self, mark: &Mark) -> String {
        let npc = |id: &NpcId| self.target_name(Target::Npc(*id));
        match mark {
            Mark::Seats(order) => {
                let names: Vec<_> = order.iter().map(|seat| self.name(Party::Pc(*seat))).collect();
                words::log_seats(&names)
            }
            Mark::Turn(party) => turn(self, *party),
            Mark::PutAway(id) => words::log_put_away(npc(id)),
            Mark::BringOut(id) => words::log_brought_out(npc(id)),
            Mark::Place(place) => words::log_place(place.or(words::left_blank())),
            Mark::Want(want) => words::log_want(want.or(words::left_blank())),
            Mark::About(id) => words::log_about(card(self, *id)),
            Mark::NpcIn(id) => words::log_npc_in(npc(id)),
            Mark::NpcOut(id) => words::log_npc_out(npc(id)),
            Mark::Gather(None) => words::log_gathering().into(),
            Mark::Gather(Some(side)) => tap(self, *side),
            Mark::Disband => words::log_dropped().into(),
            Mark::StandFor(id) => words::log_stands_for(npc(id)),
            Mark::Bid(party, bid) => words::log_bid_called(self.name(*party), bid.0),
            Mark::Claim(_) => words::log_claimed().into(),
            Mark::TurnUp(_) => words::log_turned_up().into(),
            Mark::Unmask(_, id) => words::log_unmasked(npc(id)),
            Mark::Typo(id, true) => words::log_typo(card(self, *id)),
            Mark::Typo(id, false) => words::log_no_typo(card(self, *id)),
            Mark::Unsent => words::log_unsent_bid().into(),
            Mark::Production(_) | Mark::Part(..) | Mark::Length(_) => String::new(),
        }
    }

    fn progress(&self) -> String {
        let stage = match &self.phase {
            Phase::Building { .. } if self.season.episode > 1 => words::previously().into(),
            Phase::Building { .. } => words::building().into(),
            Phase::Playing(act) => act.number.to_string(),
            Phase::Over => words::the_end().into(),
        };
        match self.season.episode {
            _ if self.season.is_one_shot() => stage,
            episode => words::episode_progress(episode, stage),
        }
    }

    fn cast(&self) -> Vec<Text> {
        self.seats.iter().map(|seat| self.name(Party::Pc(seat.id))).collect()
    }

    fn untitled(&self) -> String {
        let genre = self.genre.as_ref().and_then(Text::legible);
        genre.map_or(words::untitled_story().into(), words::genre_story)
    }
}

fn card(story: &Story, id: AspectId) -> &str {
    story.aspect(id).map_or("", |aspect| wording(&aspect.card))
}

fn turn(story: &Story, party: Party) -> String {
    match party {
        Party::Gm => words::log_gm_turn().into(),
        Party::Pc(seat) => words::log_turn(story.person(seat)),
    }
}

fn tap(story: &Story, Tap(party, stance, id): Tap) -> String {
    let name = story.name(party);
    match (stance, id.map(|id| card(story, id))) {
        (Stance::None, _) => words::log_no_tap(name),
        (Stance::Positive, Some(card)) => words::log_card_helps(name, card),
        (Stance::Negative, Some(card)) => words::log_card_hurts(name, card),
        (Stance::Positive, None) => words::log_helps(name),
        (Stance::Negative, None) => words::log_hurts(name),
    }
}

/// The bids that a move makes known, and what came of them.
fn settlement(story: &Story, mv: &Move, now: Seconds) -> String {
    let Ok(after) = story.after(std::slice::from_ref(mv), now) else { return String::new() };
    let (sides, result) = match (after.conflict(), &after.latest) {
        (Some(tie), _) => (tie.sides.clone(), words::log_tied(&each_name(story, &tie.bidders()))),
        (None, Some(Moment::Conflict(verdict))) => {
            let sides = verdict.outcomes.iter().map(|outcome| outcome.side).collect();
            (sides, verdict_words(story, verdict))
        }
        (None, _) => return String::new(),
    };
    let bids =
        bids_naming(sides.iter().map(|side| (side.party, side.bid)), &|party| story.name(party));
    bids.into_iter().chain([result]).collect::<Vec<_>>().join(" ")
}
