//! The words of a picture to share: a show's playbill, or a story's title card.

use super::story::players;
use crate::{
    record::Timeline,
    rules::{
        Text,
        line::Show,
        three_acts::{Party, Seat, Story},
    },
    words,
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Poster {
    pub is_playbill: bool,
    /// The small line above the title.
    pub kicker: String,
    pub title: String,
    /// The opening, or the big question.
    pub hook: String,
    /// Each name, with the line that goes under it.
    pub cast: Vec<(String, String)>,
    pub credit: String,
}

impl Poster {
    pub(crate) fn of_show(title: &str, timeline: &Timeline<Show>) -> Self {
        let show = timeline.state();
        let billed = |seat| {
            let job = show.creative(seat).ok()?.bio.job.legible().unwrap_or_default();
            Some((show.name(seat).legible()?.into(), job.into()))
        };
        Self {
            is_playbill: true,
            kicker: words::program_subtitle().into(),
            title: title.into(),
            hook: show.opening().map(words::log_setting).unwrap_or_default(),
            cast: super::line::company(timeline).into_iter().filter_map(billed).collect(),
            credit: words::poster_credit(words::game_line()),
        }
    }

    pub(crate) fn of_story(title: &str, timeline: &Timeline<Story>, kicker: String) -> Self {
        let story = timeline.state();
        let billed = |seat: &Seat| {
            let player = seat.names.player.legible().filter(|_| !seat.names.pc.is_empty());
            let name = story.name(Party::Pc(seat.id));
            Some((name.legible()?.into(), player.map(words::played_by).unwrap_or_default()))
        };
        let gm = story.gm_name.legible().map(|name| (name.into(), words::game_master().into()));
        Self {
            is_playbill: false,
            kicker,
            title: title.into(),
            hook: Text::legible(&story.question).unwrap_or_default().into(),
            cast: players(timeline).into_iter().filter_map(billed).chain(gm).collect(),
            credit: words::poster_credit(words::game_three_acts()),
        }
    }
}
