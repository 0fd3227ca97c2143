use super::{account, action_name, arithmetic};
use crate::{
    content::{Narrate, minutes_and_seconds},
    rules::{
        SeatId, Seconds, Text,
        line::{Move, Phase, Role, Show},
    },
};

impl Narrate for Show {
    fn narrate(&self, mv: &Move, now: Seconds) -> String {
        let did = |seat: &SeatId, deed: &str| format!("{} {deed}.", self.name(*seat));
        match mv {
            Move::House(house) => {
                let stack = if house.stacking { "stack" } else { "do not stack" };
                let countdown = minutes_and_seconds(house.countdown);
                format!("House rules: bonuses {stack}, and countdowns run for {countdown}.")
            }
            Move::Join(bio) => format!("{} joined the company.", bio.name),
            Move::Uncast(seat) => did(seat, "was taken out of the program"),
            Move::Rewrite(_, bio) => format!("{}’s bio was edited.", bio.name),
            Move::Leave(seat) => did(seat, "left the table"),
            Move::Return(seat) => did(seat, "came back, on Tech"),
            Move::Start(seat) => format!("Lights up, with {} on stage.", self.name(*seat)),
            Move::Setting(text) => format!("Lights up on: {text}"),
            Move::Roll(attempt) => {
                let roll = self.roll_of(attempt, now);
                let (action, value) = (action_name(attempt.action), roll.value());
                let (account, sum) = (account(self, &roll), arithmetic(self, &roll));
                format!("{account} ({action} · {sum} · Action Value {value})")
            }
            Move::Resume(seat) => did(seat, "is back at the controls"),
            Move::Settle(seat) => did(seat, "owes nothing more"),
            Move::Place(seat, Role::Acting) => did(seat, "was moved on stage by the table"),
            Move::Place(seat, Role::Tech) => did(seat, "was moved to Tech by the table"),
            Move::Quote(text) => format!("Written down: “{text}”"),
            Move::Requote(_, text) if text.is_empty() => "A written line was taken out.".into(),
            Move::Requote(_, text) => format!("A written line now reads: “{text}”"),
            Move::End => "The curtain came down.".into(),
        }
    }

    fn progress(&self) -> String {
        match self.phase {
            Phase::Casting => "Casting",
            Phase::Running { .. } => "Mid-show",
            Phase::Over { .. } => "Curtain down",
        }
        .into()
    }

    fn cast(&self) -> Vec<Text> {
        self.cast.iter().map(|creative| creative.bio.name.clone()).collect()
    }

    fn untitled(&self) -> String {
        "Untitled show".into()
    }
}
