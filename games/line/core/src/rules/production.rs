//! LR13: a show that comes ready made.

use decks::{Deck, parts};
use engine::{Folded, SeatId, Text, Written, require};
use serde::{Deserialize, Serialize};

use super::{Refusal, Role, Show};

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

    fn is_fit(&self, avoided: &[Folded]) -> bool {
        let is_fit =
            |text: &Text| !text.is_struck() && !Folded::new(text.as_str()).touches_on_any(avoided);
        is_fit(&self.name) && is_fit(&self.want)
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
    /// LR14: what someone who comes on is given. It is their old part, or else a spare one that has not
    /// just been `dealt`.
    pub(crate) fn part_for<'a>(
        &'a self,
        seat: SeatId,
        avoided: &'a [Folded],
        dealt: &[Text],
        random: usize,
    ) -> Option<&'a Part> {
        let former = self.creative(seat).ok()?.former_part.as_ref();
        former.filter(|part| part.is_fit(avoided) && !self.is_on_stage(part)).or_else(|| {
            let spare =
                Vec::from_iter(self.spare_parts(avoided).filter(|it| !dealt.contains(&it.name)));
            Some(spare[random.checked_rem(spare.len())?])
        })
    }

    /// LR14, LR10: the production's parts that are nobody's, and that name nothing `avoided`.
    pub(crate) fn spare_parts<'a>(
        &'a self,
        avoided: &'a [Folded],
    ) -> impl Iterator<Item = &'a Part> {
        let is_kept = |part: &Part| {
            let here = self.cast.iter().filter(|it| it.role == Some(Role::Tech));
            here.flat_map(|it| &it.former_part).any(|former| former.name == part.name)
        };
        let parts = self.production.parts.iter();
        parts.filter(move |part| part.is_fit(avoided) && !self.is_on_stage(part) && !is_kept(part))
    }

    fn is_on_stage(&self, part: &Part) -> bool {
        self.cast.iter().flat_map(|actor| &actor.part).any(|played| played.name == part.name)
    }
}
