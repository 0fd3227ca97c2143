//! LR13, as plain words.

use engine::{Folded, Text};
use serde::{Deserialize, Serialize};

use crate::rules::{Part, Production};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ProductionView {
    pub title: String,
    pub opening: String,
    /// Each with what they want.
    pub parts: Vec<(String, String)>,
    pub props: Vec<String>,
}

impl ProductionView {
    /// Those on the cards, without any part or prop that names one of the subjects.
    pub fn all_in(cards: &[String], avoided: &[Folded]) -> Vec<Self> {
        let is_fit = |words: &str| !avoided.iter().any(|it| Folded::new(words).touches_on(it));
        let mut all =
            Vec::from_iter(cards.iter().map(|card| Self::from(&Production::of_card(card))));
        all.retain(|it| is_fit(&it.title) && is_fit(&it.opening));
        for production in &mut all {
            production.parts.retain(|(name, want)| is_fit(name) && is_fit(want));
            production.props.retain(|prop| is_fit(prop));
        }
        all
    }

    pub(crate) fn production(&self) -> Production {
        let text = |words: &String| Text::from(words.as_str());
        Production {
            title: text(&self.title),
            opening: text(&self.opening),
            parts: self
                .parts
                .iter()
                .map(|(name, want)| Part { name: text(name), want: text(want) })
                .collect(),
            props: self.props.iter().map(text).collect(),
        }
    }
}

impl From<&Production> for ProductionView {
    fn from(production: &Production) -> Self {
        let legible = |text: &Text| text.legible().map(String::from);
        let part =
            |part: &Part| Some((legible(&part.name)?, legible(&part.want).unwrap_or_default()));
        Self {
            title: production.title.to_string(),
            opening: production.opening.to_string(),
            parts: production.parts.iter().filter_map(part).collect(),
            props: production.props.iter().filter_map(legible).collect(),
        }
    }
}
