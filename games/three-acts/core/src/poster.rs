//! A story's posters. They are built from a list of what may leave the table.

use engine::{
    Corrections, Cx, Game, Key, Look, SeatId, Text,
    keepsake::{Billed, OffLimits, Poster},
    phrases::{as_opening, as_question},
};

use crate::{
    history::{answer_line, players, question_line},
    rules::{Party, Seat, Story},
    wording::billing,
};

/// None has anything that is struck, that touches on what is off limits, or that the table has left
/// out of its story.
pub struct Posters<'a> {
    cx: Cx<'a, Story>,
    in_season: bool,
    corrections: Corrections,
    limits: OffLimits,
    players: Vec<&'a Seat>,
    question: Option<Key>,
}

impl<'a> Posters<'a> {
    pub fn of(cx: Cx<'a, Story>, in_season: bool) -> Self {
        Self {
            cx,
            in_season,
            corrections: cx.saved.corrections(),
            limits: OffLimits::of(cx.saved),
            players: players(cx.timeline),
            question: question_line(cx),
        }
    }

    /// It says who played whom, and answers the big question.
    pub fn for_the_table(&self) -> Poster {
        let story = self.cx.state;
        let player = |seat: &&Seat| self.in_cast(seat, self.played_by(seat).unwrap_or_default());
        let gm = self.billed(story.cover(), &story.gm_name, words::game_master().into());
        let bare = self.bare();
        let is_question_withheld = bare.hook.is_empty() && !story.question.is_empty();
        let answer = answer_line(self.cx).filter(|_| !is_question_withheld);
        Poster {
            cast: self.players.iter().filter_map(player).chain(gm).collect(),
            words: as_opening(&self.kept(answer, &story.answer).unwrap_or_default()),
            ..bare
        }
    }

    pub fn starring(&self, star: SeatId) -> Poster {
        let story = self.cx.state;
        let Ok(seat) = story.seat(star) else { return self.for_the_table() };
        let concept = story.concept_of(star).and_then(|it| self.kept(Some(it.key), &it.card.text));
        let aside = Vec::from_iter(concept.into_iter().chain(self.played_by(seat))).join(" · ");
        Poster {
            cast: self.players.iter().filter_map(|it| self.in_cast(it, String::new())).collect(),
            star: self.billed(self.look(seat), &story.name(Party::Pc(star)), aside),
            words: as_opening(&self.kept(Some(seat.key), &seat.epilogue).unwrap_or_default()),
            ..self.bare()
        }
    }

    fn bare(&self) -> Poster {
        let Cx { state: story, saved, .. } = self.cx;
        Poster {
            game: Story::ID.into(),
            cover: story.cover(),
            kicker: self.limits.allow(&billing(story, self.in_season).into()).unwrap_or_default(),
            title: self
                .limits
                .allow(&saved.name().into())
                .unwrap_or_else(|| words::untitled_story().into()),
            hook: as_question(&self.kept(self.question, &story.question).unwrap_or_default()),
            cast: Vec::new(),
            star: None,
            words: String::new(),
        }
    }

    fn in_cast(&self, seat: &Seat, aside: String) -> Option<Billed> {
        self.billed(self.look(seat), &self.cx.state.short_name(Party::Pc(seat.id)), aside)
    }

    fn billed(&self, look: Look, name: &Text, aside: String) -> Option<Billed> {
        Some(Billed { look, name: self.limits.allow(name)?, aside })
    }

    fn look(&self, seat: &Seat) -> Look {
        self.cx.state.looks.of(seat.id, self.cx.saved)
    }

    fn played_by(&self, seat: &Seat) -> Option<String> {
        self.limits
            .allow(&seat.names.player)
            .filter(|_| !seat.names.pc.is_empty())
            .map(words::played_by)
    }

    fn kept(&self, line: Option<Key>, text: &Text) -> Option<String> {
        line.filter(|line| !self.corrections.leaves_out(*line)).and(self.limits.allow(text))
    }
}
