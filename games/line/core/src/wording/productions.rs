//! The ready productions in `public/decks/productions.txt`.

use crate::{
    content::deck::parts,
    rules::line::{Part, Production},
};

impl Production {
    /// One card of that deck.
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
}
