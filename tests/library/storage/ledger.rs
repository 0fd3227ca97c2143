//! What the tabs have been told is saved, and which of that a mishap may fairly take away.

use std::collections::{BTreeMap, BTreeSet};

use super::browser::Device;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// A line that was written down in a game. No two have the same words.
    Line { game: String, words: String },
    /// With the lines that the game had.
    Erased { game: String, lines: Vec<String> },
    /// A draft or a card, or its removal.
    Slip { name: String, value: Option<String> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The store refused it, so this tab warns that it is not saved.
    InTab(usize),
    Stored,
    /// The mirror has said that it has it, or has had all the time that it needs.
    Safe,
    /// A mishap took the only copy.
    Forfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    TabClosed(usize),
    /// By a kill, a tear or a clearing.
    StoreLost,
    MirrorLost,
}

#[derive(Debug, Default)]
pub struct Ledger(pub Vec<(Fact, Standing)>);

impl Ledger {
    pub fn enter(&mut self, fact: Fact, standing: Standing) -> usize {
        self.0.push((fact, standing));
        self.0.len() - 1
    }

    pub fn all_are_safe(&mut self) {
        let owed = self.0.iter_mut().filter(|(_, standing)| *standing != Standing::Forfeit);
        owed.for_each(|(_, standing)| *standing = Standing::Safe);
    }

    /// Whatever is still on the device after a mishap is still owed.
    pub fn suffer(&mut self, mishap: Mishap, device: &Device) {
        for (fact, standing) in &mut self.0 {
            let is_exposed = match (mishap, *standing) {
                (_, Standing::Forfeit) => false,
                (Mishap::MirrorLost, _) => true,
                (Mishap::StoreLost, standing) => standing != Standing::Safe,
                (Mishap::TabClosed(tab), standing) => standing == Standing::InTab(tab),
            };
            if is_exposed {
                let mut texts = device.store.iter().chain(&device.mirror);
                let survives = texts.any(|(name, text)| fact.is_in(name, text));
                *standing = if survives { Standing::Stored } else { Standing::Forfeit };
            }
        }
    }

    /// The lines that must be in some game. A game that was deleted for good takes its own along.
    pub fn lines<'a>(&'a self) -> BTreeSet<&'a str> {
        let is_erased = |of: &String, words: &String| {
            self.0.iter().any(|(fact, _)| matches!(fact, Fact::Erased { game, lines } if game == of || lines.contains(words)))
        };
        let line = |fact: &'a Fact| match fact {
            Fact::Line { game, words } if !is_erased(game, words) => Some(words.as_str()),
            _ => None,
        };
        self.owed().filter_map(line).collect()
    }

    pub fn erased(&self) -> impl Iterator<Item = &str> {
        self.owed().filter_map(|fact| {
            if let Fact::Erased { game, .. } = fact { Some(game.as_str()) } else { None }
        })
    }

    /// What each slip may hold: its last value that is owed, or any that came after that.
    pub fn values(&self) -> BTreeMap<&str, Vec<Option<String>>> {
        let mut values = BTreeMap::new();
        for (fact, standing) in &self.0 {
            if let Fact::Slip { name, value } = fact {
                let values = values.entry(name.as_str()).or_insert_with(|| vec![None]);
                values.retain(|_| *standing == Standing::Forfeit);
                values.push(value.clone());
            }
        }
        values
    }

    fn owed(&self) -> impl Iterator<Item = &Fact> {
        self.0.iter().filter(|(_, standing)| *standing != Standing::Forfeit).map(|(fact, _)| fact)
    }
}

impl Fact {
    fn is_in(&self, name: &str, text: &str) -> bool {
        let is_whole = text.trim_end().ends_with('}')
            && serde_json::from_str::<serde_json::Value>(text).is_ok();
        is_whole
            && match self {
                Self::Line { words, .. } => text.contains(words),
                Self::Erased { game, .. } => {
                    name == format!("game:{game}") && text.contains("\"erased\"")
                }
                Self::Slip { value: Some(value), .. } => text.contains(value),
                // One removal looks like another.
                Self::Slip { value: None, .. } => false,
            }
    }
}
