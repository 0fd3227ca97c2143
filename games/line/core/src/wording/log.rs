use engine::{Folded, ReplayStep, SeatId, Text, phrases::minutes_and_seconds};

use super::{account, action_name, arithmetic, beat_name};
use crate::rules::{Move, Part, Role, Show, Star};

pub(crate) fn narrate(step: &ReplayStep<Show>) -> Option<String> {
    let show = step.before;
    let name = |seat: &SeatId| show.name(*seat);
    Some(match step.mv {
        Move::House(house) if house.stacking => {
            words::log_house_stacking(minutes_and_seconds(house.countdown))
        }
        Move::House(house) => words::log_house_not_stacking(minutes_and_seconds(house.countdown)),
        Move::Join(bio) => words::log_joined_company(&bio.name),
        Move::Uncast(seat) => words::log_uncast(name(seat)),
        Move::Rewrite(seat, bio) => match show.creative(*seat) {
            Ok(old) if old.bio.name != bio.name => words::log_renamed(name(seat), &bio.name),
            _ => words::log_bio_edited(name(seat)),
        },
        Move::Look(seat, _) => words::log_look(name(seat)),
        Move::Leave(seat) => words::log_left(name(seat)),
        Move::Return(seat) => words::log_back_on_tech(name(seat)),
        Move::Start(seat) => words::log_lights_up(name(seat)),
        Move::Setting(text) => words::log_setting(without_lights_up(text.as_str())),
        Move::Roll(attempt) => {
            let roll = step.after.last_roll.as_ref()?;
            words::log_roll(
                account(show, roll),
                action_name(attempt.action),
                arithmetic(show, roll),
                roll.value(),
            )
        }
        Move::Resume(seat) => words::log_resumed(name(seat)),
        Move::Settle(seat) => words::log_settled(name(seat)),
        Move::Place(seat, _) if opens_the_show(step) => words::log_opens_too(name(seat)),
        Move::Place(seat, Role::Acting) => words::log_moved_on_stage(name(seat)),
        Move::Place(seat, Role::Tech) => words::log_moved_to_tech(name(seat)),
        Move::Quote(text) | Move::LateQuote(text) => words::log_quote(text),
        Move::Requote(_, text) if text.is_empty() => words::log_unquote().into(),
        Move::Requote(_, text) => words::log_requote(text),
        Move::End => words::log_curtain().into(),
        Move::Production(chosen) if chosen.title.is_empty() => words::log_no_production().into(),
        Move::Production(chosen) => words::log_production(&chosen.title),
        Move::Part(seat, part) => {
            match part.billing_with(|it| Some(it.as_str()).filter(|it| !it.is_empty())) {
                Some(part) => words::is_playing(name(seat), part),
                None => words::log_no_part(name(seat)),
            }
        }
        Move::Length(minutes) => minutes.map_or(words::log_no_length().into(), words::log_length),
        Move::Beat(beat, text) if text.is_empty() => beat_name(*beat).into(),
        Move::Beat(beat, text) => words::labelled(beat_name(*beat), text),
        Move::RewordBeat(at, text) => {
            words::labelled(beat_name(show.run.taken.get(*at)?.beat), text)
        }
        Move::WaveAway(beat) => words::log_waved_away(beat_name(*beat)),
        Move::Job(seat, job) => words::log_job(name(seat), job),
        // LR16: nobody is named for saying no.
        Move::Pass(_) => words::log_pass().into(),
        Move::StayOnTech(..) => words::log_preference().into(),
        Move::Star(Star { card, .. }) if card.is_empty() => words::log_star().into(),
        Move::Star(Star { card, .. }) => words::log_star_card(card),
        Move::Credit(_, Some(seat)) => words::log_credit(name(seat)),
        Move::Credit(_, None) => words::log_no_credit().into(),
        Move::ShortName(seat, _) => words::log_short_name(name(seat), step.after.short_name(*seat)),
        Move::Bows(_) => words::log_bows().into(),
    })
}

/// LR15: whether the step is part of lights up.
pub(crate) fn opens_the_show(step: &ReplayStep<Show>) -> bool {
    matches!(step.entry, [Move::Start(_), ..])
}

impl Show {
    /// L5: what the lights go up on, if that has been written down.
    pub(crate) fn opening(&self) -> Option<&str> {
        self.setting.legible().map(without_lights_up)
    }
}

impl Part {
    /// "A nervous inspector, who wants to leave before dark".
    pub(crate) fn billing(&self) -> Option<String> {
        self.billing_with(Text::legible)
    }

    /// "to leave before dark", even if the table began it with "wants", or a keyboard with "To".
    pub(crate) fn wish(&self) -> Option<String> {
        let want = without_wants(self.want.legible()?);
        Some(match want.split_once(' ') {
            Some((first, rest)) if first.eq_ignore_ascii_case(words::want_opening()) => {
                format!("{} {rest}", words::want_opening())
            }
            _ => want.into(),
        })
    }

    fn billing_with(&self, read: fn(&Text) -> Option<&str>) -> Option<String> {
        match (read(&self.name), read(&self.want).map(without_wants)) {
            (Some(name), Some(want)) => Some(words::part_and_want(name, want)),
            (name, want) => name.map(String::from).or(want.map(words::want_alone)),
        }
    }
}

fn without_wants(want: &str) -> &str {
    want.strip_prefix(words::wants_opening())
        .and_then(|rest| rest.strip_prefix(' '))
        .unwrap_or(want)
}

/// People write down the whole of what they said.
fn without_lights_up(setting: &str) -> &str {
    let phrase = Folded::new(words::lights_up_on());
    let ends = setting.match_indices([':', ' ', '…', ',']).map(|(at, _)| at).take(8);
    let rest =
        ends.filter(|end| Folded::new(&setting[..*end]) == phrase).map(|end| &setting[end..]);
    let rest = rest.map(|rest| rest.trim_start_matches([':', ' ', '…', ',', '.', '-', '—'])).next();
    rest.filter(|rest| !rest.is_empty()).unwrap_or(setting)
}
