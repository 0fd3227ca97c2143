//! LR13: a show that comes ready made.

use decks::{Deck, parts};
use engine::{Folded, Text, Written, require};
use serde::{Deserialize, Serialize};

use super::{Creative, Refusal, Role, Roll, Show};

/// It binds nobody: any part can be taken, changed or ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Production {
    pub title: Text,
    pub opening: Text,
    pub parts: Vec<Part>,
    pub props: Vec<Text>,
}

/// Someone in the play, and what they want.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub name: Text,
    pub want: Text,
}

impl Production {
    /// Of parts, and of props.
    const MOST: usize = Deck::MOST_IN_A_PRODUCTION;

    /// One card of the deck of productions.
    pub fn of_card(card: &str) -> Self {
        let mut production = Self::default();
        for line in card.lines() {
            match parts(line) {
                ["title", title, _] => production.title = title.into(),
                ["opening", opening, _] => production.opening = opening.into(),
                ["part", name, want] => {
                    production.parts.push(Part { name: name.into(), want: want.into() })
                }
                ["prop", prop, _] => production.props.push(prop.into()),
                _ => {}
            }
        }
        production
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        require!(self.parts.len().max(self.props.len()) <= Self::MOST, Refusal::Full);
        self.title.check_as_name().and(self.opening.check())?;
        self.parts.iter().try_for_each(Part::check)?;
        Ok(self.props.iter().try_for_each(Text::check_as_name)?)
    }
}

impl Part {
    pub(super) fn check(&self) -> Result<(), Refusal> {
        Ok(self.name.check_as_name().and(self.want.check_as_name())?)
    }
}

impl Written for Production {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        visit(&mut self.title);
        visit(&mut self.opening);
        self.parts.each_text(visit);
        self.props.each_text(visit);
    }
}

impl Written for Part {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        visit(&mut self.name);
        visit(&mut self.want);
    }
}

impl Show {
    /// LR14: whoever has just come on, at lights up or by their roll, and so needs someone to be.
    pub(crate) fn newly_on(&self) -> impl Iterator<Item = &Creative> {
        self.in_role(Role::Acting).filter(|actor| {
            self.last_roll.as_ref().is_none_or(|Roll { attempt, .. }| {
                attempt.seat == actor.seat && attempt.action.role() == Role::Tech
            })
        })
    }

    /// LR14, LR10: the production's parts that nobody is playing, and that name nothing `avoided`.
    pub(crate) fn spare_parts<'a>(
        &'a self,
        avoided: &'a [Folded],
    ) -> impl Iterator<Item = &'a Part> {
        let is_barred = |text: &Text| {
            let words = Folded::new(text.as_str());
            text.is_struck() || avoided.iter().any(|subject| words.touches_on(subject))
        };
        let is_taken = |part: &Part| {
            self.cast.iter().flat_map(|actor| &actor.part).any(|taken| taken.name == part.name)
        };
        let parts = self.production.parts.iter();
        parts
            .filter(move |part| !is_taken(part) && !is_barred(&part.name) && !is_barred(&part.want))
    }
}
