use super::{account, action_name, arithmetic};
use crate::{
    content::{Narrate, minutes_and_seconds},
    rules::{
        Folded, Mark, SeatId, Seconds, Text,
        line::{Move, Part, Phase, Role, Show},
    },
    words,
};

impl Narrate for Show {
    fn narrate(&self, mv: &Move, now: Seconds) -> String {
        let name = |seat: &SeatId| self.name(*seat);
        match mv {
            Move::House(house) if house.stacking => {
                words::log_house_stacking(minutes_and_seconds(house.countdown))
            }
            Move::House(house) => {
                words::log_house_not_stacking(minutes_and_seconds(house.countdown))
            }
            Move::Join(bio) => words::log_joined_company(&bio.name),
            Move::Uncast(seat) => words::log_uncast(name(seat)),
            Move::Rewrite(seat, bio) => match self.creative(*seat) {
                Ok(old) if old.bio.name != bio.name => words::log_renamed(name(seat), &bio.name),
                _ => words::log_bio_edited(name(seat)),
            },
            Move::Leave(seat) => words::log_left(name(seat)),
            Move::Return(seat) => words::log_back_on_tech(name(seat)),
            Move::Start(seat) => words::log_lights_up(name(seat)),
            Move::Setting(text) => words::log_setting(without_lights_up(text.as_str())),
            Move::Roll(attempt) => {
                let roll = self.roll_of(attempt, now);
                let (account, sum) = (account(self, &roll), arithmetic(self, &roll));
                words::log_roll(account, action_name(attempt.action), sum, roll.value())
            }
            Move::Resume(seat) => words::log_resumed(name(seat)),
            Move::Settle(seat) => words::log_settled(name(seat)),
            Move::Place(seat, Role::Acting) => words::log_moved_on_stage(name(seat)),
            Move::Place(seat, Role::Tech) => words::log_moved_to_tech(name(seat)),
            Move::Quote(text) | Move::LateQuote(text) => words::log_quote(text),
            Move::Requote(_, text) if text.is_empty() => words::log_unquote().into(),
            Move::Requote(_, text) => words::log_requote(text),
            Move::End => words::log_curtain().into(),
        }
    }

    fn narrate_mark(&self, mark: &Mark) -> String {
        match mark {
            Mark::Production(it) if !it.title.is_empty() => words::log_production(&it.title),
            Mark::Part(seat, part) => match part.billing() {
                Some(part) => words::is_playing(self.name(*seat), part),
                None => words::log_no_part(self.name(*seat)),
            },
            Mark::Length(minutes) => {
                minutes.map_or(words::log_no_length().into(), words::log_length)
            }
            _ => words::log_no_production().into(),
        }
    }

    fn progress(&self) -> String {
        match self.phase {
            Phase::Casting => words::casting(),
            Phase::Running { .. } => words::mid_show(),
            Phase::Over { .. } => words::curtain_down(),
        }
        .into()
    }

    fn cast(&self) -> Vec<Text> {
        self.cast.iter().map(|creative| self.name(creative.seat)).collect()
    }

    fn untitled(&self) -> String {
        words::untitled_show().into()
    }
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
        let want = self.want.legible().map(|want| want.strip_prefix("wants ").unwrap_or(want));
        match (self.name.legible(), want) {
            (Some(name), Some(want)) => Some(words::part_and_want(name, want)),
            (name, want) => name.map(String::from).or(want.map(words::want_alone)),
        }
    }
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
