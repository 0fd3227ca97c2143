//! Notes, pasted into a story. That has no face-down cards, so what is private goes in the GM's notes.

use engine::Text;
use reading::{Label, List, Overrides, Place, Privacy, Reading};

use super::{
    Entry, Menus, WORLD,
    sorter::{Purpose, sort},
};
use crate::{
    cards::{About, LooseCard},
    rules::Kind,
    wording::kind_name,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pasted {
    /// Each with the place of its row in the preview.
    pub cards: Vec<(usize, LooseCard)>,
    pub notes: Vec<String>,
}

/// A plain list is `about` the given thing. About an NPC with no name, each line is a new NPC.
/// `people` are those in the story, to whom a row can be moved.
pub fn read_cards(
    text: &str,
    about: &About,
    people: &[Text],
    overrides: &Overrides,
) -> Reading<Pasted> {
    let here = match about {
        About::Npc(name) if name.is_empty() => Label::Person { is_pc: false },
        _ => Label::Card,
    };
    let (entries, mut rows) = match sort(text, Purpose::Story(here), overrides) {
        Ok(sorted) => sorted,
        Err(why) => return Reading::refused(why),
    };
    let named = |entry: &&Entry| {
        matches!(entry.label, Label::Person { .. }) && entry.privacy == Privacy::Public
    };
    let pasted_people = Vec::from_iter(entries.iter().filter(named));
    let newcomers = pasted_people
        .iter()
        .map(|it| Text::from(it.words.as_str()))
        .filter(|it| !people.contains(it));
    let owners = people.iter().cloned().chain(newcomers).map(Place::Person);
    let menus = Menus::new(&[], owners);
    let owner = |name: &Text| match pasted_people.iter().find(|it| it.words == name.as_str()) {
        Some(it) if it.label == (Label::Person { is_pc: true }) => Some(About::Pc(name.clone())),
        Some(_) => Some(About::Npc(name.clone())),
        None => people.contains(name).then(|| About::Npc(name.clone())),
    };

    let mut pasted = Pasted::default();
    for entry in &entries {
        let text = Text::from(entry.words.as_str());
        let card = |about| LooseCard { about, kind: entry.kind.clone(), text: text.clone() };
        let card = match &entry.label {
            _ if !entry.is_kept() => {
                rows.push(entry.unkept_row(&menus));
                continue;
            }
            _ if entry.privacy != Privacy::Public => None,
            Label::Card => Some(card(about.clone())),
            Label::At(Place::World) => Some(card(About::World)),
            Label::At(Place::Rules) => Some(card(About::Rules)),
            Label::At(Place::Person(name)) => owner(name).map(card),
            Label::Person { .. } => owner(&text).map(|about| LooseCard {
                about,
                kind: Kind::Plain,
                text: Text::default(),
            }),
            _ => None,
        };
        match card {
            Some(card) => {
                let place = match &card.about {
                    _ if matches!(entry.label, Label::Person { .. }) => entry.label.name(),
                    About::Me => kind_name(&card.kind).into(),
                    About::Pc(name) | About::Npc(name) => {
                        words::card_heading(name, kind_name(&card.kind))
                    }
                    About::World => Place::World.name(),
                    About::Rules => Place::Rules.name(),
                };
                pasted.cards.push((rows.len(), card));
                rows.push(entry.row(List::Public, place, &menus));
            }
            None => {
                pasted.notes.push(entry.note());
                let mut row = entry.noted_row(&Place::Notes, &menus);
                if matches!(
                    entry.label,
                    Label::Title | Label::Genre | Label::Premise | Label::At(Place::Questions)
                ) {
                    row.across = Some(WORLD.into());
                }
                rows.push(row);
            }
        }
    }
    Reading::new(true, rows, Ok(pasted))
}
