//! TR30: the view of the time that a table has.

use engine::{Action, Millis};
use serde::{Deserialize, Serialize};

use super::StoryViewer;
use crate::{
    StoryIntent,
    rules::{BREAK_MINUTES, Schedule, Way},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub ends: Option<Millis>,
    /// For the bar: "9 scenes left in all · 10 min each".
    pub pace: String,
    /// How what is left is shared out, a sentence to each part.
    pub plan: Vec<String>,
    pub is_late: bool,
    pub is_paired: bool,
    /// The ways to catch up, while there is an Act.
    pub pair: Option<Action>,
    pub montage: Option<Action>,
    pub finale: Option<Action>,
    pub skip: Option<Action>,
    pub end: Option<Action>,
}

impl StoryViewer<'_> {
    pub fn slot(self) -> Slot {
        let story = self.story;
        let schedule = self.schedule();
        let in_play = |intent| story.act().map(|_| self.action(intent));
        let is_paired = story.timing.is_paired;
        let to_finale =
            if story.is_last_act() { StoryIntent::OpenFinale } else { StoryIntent::CutToFinale };
        Slot {
            ends: self.viewer.session.notes().slot_ends,
            pace: if story.is_building() {
                self.building_pace(schedule)
            } else {
                self.pace(schedule)
            },
            plan: schedule.map(plan).unwrap_or_default(),
            is_late: story.act().is_some()
                && schedule.is_some_and(|it| it.is_late() && it.scenes > 1),
            is_paired,
            pair: in_play(StoryIntent::Pair(!is_paired)),
            montage: in_play(StoryIntent::Montage)
                .filter(|_| !story.is_montage() && !story.is_finale()),
            finale: in_play(to_finale).filter(|_| !story.is_closing()),
            skip: story
                .act()
                .and_then(|act| act.number.next())
                .and(in_play(StoryIntent::SkipToLastAct)),
            end: in_play(StoryIntent::EndEpisode),
        }
    }

    /// If the table has said when it must finish.
    pub fn schedule(self) -> Option<Schedule> {
        let left = self.viewer.session.notes().slot_ends?.saturating_sub(self.viewer.now);
        let minutes = u32::try_from(left.div_ceil(60_000)).unwrap_or(u32::MAX);
        Some(self.story.schedule(minutes, self.viewer.clock()))
    }

    /// How often to go round the table.
    pub fn rounds(self) -> u32 {
        self.schedule().map_or(Schedule::USUAL_ROUNDS, |it| it.rounds)
    }

    fn building_pace(self, schedule: Option<Schedule>) -> String {
        let turn = self.story.turn().filter(|_| self.story.way() == Some(Way::Round));
        let round = turn.map(|(round, _)| words::round_of(round, self.rounds().max(round)));
        let time = schedule.map(|it| match it.building {
            0 => words::time_to_begin().into(),
            minutes => words::minutes_left(minutes),
        });
        Vec::from_iter(round.into_iter().chain(time)).join(" · ")
    }

    fn pace(self, schedule: Option<Schedule>) -> String {
        match schedule {
            _ if self.story.act().is_none() => String::new(),
            Some(Schedule { left: 0, .. }) => words::slot_is_over().into(),
            _ if self.story.is_finale() => words::the_finale().into(),
            Some(it) if it.is_late() => words::labelled(words::short_of_time(), scenes(it)),
            Some(it @ Schedule { scenes: 1.., .. }) => scenes(it),
            _ if self.story.scenes_in_act() == 0 => String::new(),
            _ => words::scenes_left(self.story.scenes_in_act()),
        }
    }
}

fn plan(schedule: Schedule) -> Vec<String> {
    let parts = [
        (schedule.building > 0).then(|| words::plan_building(schedule.building)),
        (schedule.scenes > 0).then(|| scenes(schedule)),
        schedule.has_break.then(|| words::plan_break(BREAK_MINUTES)),
    ];
    parts.into_iter().flatten().collect()
}

fn scenes(schedule: Schedule) -> String {
    match schedule.each_scene() {
        0 => words::pace_too_fast(schedule.scenes),
        minutes => words::pace(schedule.scenes, minutes),
    }
}
