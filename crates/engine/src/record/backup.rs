//! One game, or everything on a device, as files for the table's own use.

use super::{
    LoadError, MAX_GAMES, MAX_IMPORT_BYTES, Rulebooks, SavedGame,
    format::{json, label},
};

/// Room in a file for its label and its brackets.
const FRAME_BYTES: usize = 1_024;

impl SavedGame {
    /// This game and all that is kept with it, for the table's own use.
    pub fn backup(&self) -> String {
        self.encode_saying("A backup of one game: everything, private notes, lines and veils too.")
    }
}

/// Everything on a device, gathered a piece at a time.
#[derive(Clone, Debug, Default)]
pub struct Backup {
    /// Each is JSON.
    items: Vec<(Section, String)>,
    /// The spare copy could not be read, so whatever is kept only there is missing.
    pub is_partial: bool,
    /// The title of each game that was kept only there, and that the browser has erased.
    pub lost: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Section {
    Games,
    Unchecked,
    Cards,
    Playsets,
    Decks,
}

impl Backup {
    /// A file that runs none of the rules, for when the app has stopped. It says whether it `is_partial`.
    pub fn rescue(saves: &[String], is_partial: bool) -> String {
        let items: Vec<_> = saves.iter().map(|save| (Section::Unchecked, json(save))).collect();
        Self { is_partial, ..Self::default() }.file(&items, "")
    }

    /// One that cannot be read goes in as it is, so that nothing is left out.
    pub fn add_save(&mut self, save: &str, rulebooks: &dyn Rulebooks) {
        match SavedGame::decode(save, rulebooks) {
            Ok(game) if game.is_blank() => {}
            Ok(_) => self.items.push((Section::Games, save.into())),
            Err(LoadError::Erased) => {}
            Err(_) => self.items.push((Section::Unchecked, json(&save))),
        }
    }

    /// How many games it has.
    pub fn games(&self) -> usize {
        let is_game = |section| matches!(section, Section::Games | Section::Unchecked);
        self.items.iter().filter(|(section, _)| is_game(*section)).count()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// A phone's card, as the text of its code.
    pub fn add_card(&mut self, code: &str) {
        self.items.push((Section::Cards, json(&code)));
    }

    /// A playset, as the text of its file.
    pub fn add_playset(&mut self, file: &str) {
        self.items.push((Section::Playsets, json(&file)));
    }

    /// Some of the table's own decks, as the text of a file.
    pub fn add_decks(&mut self, file: &str) {
        self.items.push((Section::Decks, json(&file)));
    }

    /// As many files as it takes for each to be within the limits of an import.
    pub fn files(&self) -> Vec<String> {
        let frame = FRAME_BYTES + json(&self.lost).len();
        let mut parts = Vec::new();
        let mut start = 0;
        let mut bytes = frame;
        for (at, (_, item)) in self.items.iter().enumerate() {
            if at > start && (bytes + item.len() >= MAX_IMPORT_BYTES || at - start == MAX_GAMES) {
                parts.push(&self.items[start..at]);
                start = at;
                bytes = frame;
            }
            bytes += item.len() + 1;
        }
        parts.push(&self.items[start..]);
        let part = |number| match parts.len() {
            1 => String::new(),
            all => format!(" This is part {number} of {all}."),
        };
        parts.iter().zip(1..).map(|(items, number)| self.file(items, &part(number))).collect()
    }

    fn file(&self, items: &[(Section, String)], remark: &str) -> String {
        let list = |section| {
            let items = items.iter().filter(|(of, _)| *of == section);
            items.map(|(_, item)| item.as_str()).collect::<Vec<_>>().join(",")
        };
        let scope = if self.is_partial {
            "A backup that lacks any game kept only in the browser’s spare copy, which could not be read. Of the rest, it has"
        } else {
            "A backup of every game:"
        };
        let lost = match &self.lost[..] {
            [] => String::new(),
            titles => format!(" The browser had already erased these: {}.", titles.join("; ")),
        };
        let label = label(&format!(
            "{scope} everything, private notes, lines and veils too.{lost}{remark}"
        ));
        let optional = |name, section| match list(section) {
            items if items.is_empty() => items,
            items => format!("\n\"{name}\":[{items}],"),
        };
        let others = optional("cards", Section::Cards)
            + &optional("playsets", Section::Playsets)
            + &optional("decks", Section::Decks);
        let [games, unchecked] = [Section::Games, Section::Unchecked].map(list);
        format!("{label}{others}\n\"games\":[\n{games}],\n\"unchecked\":[{unchecked}]}}\n")
    }
}
