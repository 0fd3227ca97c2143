//! A show's posters. They are built from a list of what may leave the table.

use engine::{
    Corrections, Cx, Game, SeatId, Text,
    keepsake::{Billed, OffLimits, Poster},
    phrases::{as_opening, as_sentence},
};

use crate::{
    COVER, Show,
    history::{Casting, castings, company, facet, lights_up, parts_passage},
    review::{Ground, Notice},
    wording::to_quote,
};

/// They show that the words on a poster are the review's, and not the player's.
const STARS: &str = "★★★★★";

/// None has anything that is struck, that touches on what is off limits, or that the table has left
/// out of its program.
pub struct Posters<'a> {
    cx: Cx<'a, Show>,
    corrections: Corrections,
    limits: OffLimits,
    company: Vec<SeatId>,
    castings: Vec<Casting>,
    hook: String,
}

impl<'a> Posters<'a> {
    pub fn of(cx: Cx<'a, Show>) -> Self {
        let (corrections, limits) = (cx.saved.corrections(), OffLimits::of(cx.saved));
        let is_left_out = lights_up(cx.timeline)
            .is_some_and(|key| corrections.leaves_out(key.facet(facet::OPENING)));
        let opening = cx.state.opening().filter(|_| !is_left_out);
        let hook = opening.and_then(|it| limits.allow(&as_opening(it).into())).unwrap_or_default();
        Self {
            cx,
            corrections,
            limits,
            company: company(cx.timeline),
            castings: castings(cx.timeline),
            hook,
        }
    }

    /// It says who played whom.
    pub fn for_the_table(&self) -> Poster {
        let billed =
            |seat: &SeatId| self.billed(*seat, self.cx.state.short_name(*seat), self.parts(*seat));
        Poster { cast: self.company.iter().filter_map(billed).collect(), ..self.bare() }
    }

    /// It has their best line, or else what the review says of them.
    pub fn starring(&self, Notice { seat, ground, passage }: &Notice) -> Poster {
        let show = self.cx.state;
        let billed = |seat: &SeatId| self.billed(*seat, show.short_name(*seat), String::new());
        let words = match ground {
            Ground::Line(line) => Some(as_sentence(&to_quote(&line.text))),
            _ => passage.kept().map(|notice| format!("{STARS} {}", to_quote(notice))),
        };
        Poster {
            cast: self.company.iter().filter_map(billed).collect(),
            star: self.billed(*seat, show.name(*seat), self.parts(*seat)),
            words: words.and_then(|it| self.limits.allow(&it.into())).unwrap_or_default(),
            ..self.bare()
        }
    }

    fn bare(&self) -> Poster {
        let title = self.limits.allow(&self.cx.saved.name().into());
        Poster {
            game: Show::ID.into(),
            cover: COVER,
            kicker: words::program_subtitle().into(),
            title: title.unwrap_or_else(|| words::untitled_show().into()),
            hook: self.hook.clone(),
            cast: Vec::new(),
            star: None,
            words: String::new(),
        }
    }

    fn parts(&self, seat: SeatId) -> String {
        let passage = parts_passage(self.cx.state, seat, &self.castings, &self.corrections);
        passage.and_then(|it| self.limits.allow(&it.kept()?.into())).unwrap_or_default()
    }

    fn billed(&self, seat: SeatId, name: Text, aside: String) -> Option<Billed> {
        let look = self.cx.state.looks.of(seat, self.cx.saved);
        Some(Billed { look, name: self.limits.allow(&name)?, aside })
    }
}
