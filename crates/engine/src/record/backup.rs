use super::{
    Correction, Head, LoadError, MAX_GAMES, MAX_IMPORT_BYTES, Notes, SavedGame, Status,
    extras::Extras,
    format::{json, label},
    margins::Margins,
};
use crate::rules::{Text, three_acts::Playset};

/// Room in a file for its label and its brackets.
const FRAME_BYTES: usize = 1_024;

impl SavedGame {
    /// This game and all that is kept with it, for the table's own use.
    pub fn backup(&self) -> String {
        self.encode_saying("A backup of one game: everything, private notes, lines and veils too.")
    }

    /// This game for someone else: no private notes, lines or veils, nothing that was struck, and
    /// no bid that is still a secret.
    pub fn sent_copy(&self) -> Result<String, LoadError> {
        let Margins { notes, extras } = &self.margins;
        let sent = Notes {
            title: self.mask(&notes.title).legible().unwrap_or_default().into(),
            agreed: notes.agreed,
            paused_for: notes.paused_for,
            slot_ends: notes.slot_ends,
            ..Notes::default()
        };
        let lines = self.story().into_iter().flat_map(|story| extras.recap_of(story));
        let recap = lines.take(extras.recap.len()).map(|(spliced, mut line)| {
            if line.quotes_any(&self.hidden, &spliced) {
                line.erase();
            }
            line
        });
        let erased = |text: &Text| {
            let mut masked = self.mask(text);
            masked.erase_if_struck();
            masked
        };
        let correction = |it: &Correction| {
            let over = erased(&it.over);
            // A scene can be given new words, but a struck line is out of the prompt book altogether.
            let is_out = over.is_struck() && self.show().is_some();
            let text = if is_out { over.clone() } else { erased(&it.text) };
            Correction { over, text, ..it.clone() }
        };
        let premise = self.corrections().premise.legible().map(Text::from);
        let extras = Extras {
            recap: recap.collect(),
            prep: premise.map(|premise| Playset { premise, ..Playset::default() }),
            corrections: extras.corrections.iter().map(correction).collect(),
            clock_shift: extras.clock_shift,
            ..Extras::default()
        };
        let copy = Self {
            // Any backup of the same moves is fuller, and so should count as later.
            head: Head { revision: 0, status: Status::Kept, ..self.head.clone() },
            margins: Margins { notes: sent, extras },
            hidden: Vec::new(),
            play: self.masked(&[])?.without_unrevealed_bids()?,
        };
        Ok(copy.encode_saying("A copy to send, without private notes, lines or veils."))
    }

    /// Every text that a sent copy lacks.
    pub(super) fn withheld(&self) -> Vec<Text> {
        [self.hidden.clone(), self.secret_texts()].concat()
    }

    /// The game with those erased, and the texts of `also` too.
    pub(super) fn masked(&self, also: &[Text]) -> Result<Self, LoadError> {
        let (mut masked, hidden) = (self.clone(), [&self.withheld(), also].concat());
        if !hidden.is_empty() {
            masked.play = self.replayed(&mut |text| {
                text.strike_if_in(&hidden);
                text.erase_if_struck();
            })?;
        }
        Ok(masked)
    }
}

/// Every save in one file. One that cannot be read goes in as it is, so that nothing is left out.
pub fn backup(saves: &[String]) -> String {
    let mut all = Backup::default();
    saves.iter().for_each(|save| all.add_save(save));
    all.file(&all.items, "")
}

/// A backup that runs none of the rules, for when the app has stopped.
pub fn rescue(saves: &[String]) -> String {
    Backup::rescue(saves, false)
}

/// Everything on a device, gathered a piece at a time.
#[doc(hidden)]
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
    /// As [`rescue`], in a file that says whether it `is_partial`.
    pub fn rescue(saves: &[String], is_partial: bool) -> String {
        let items: Vec<_> = saves.iter().map(|save| (Section::Unchecked, json(save))).collect();
        Self { is_partial, ..Self::default() }.file(&items, "")
    }

    pub fn add_save(&mut self, save: &str) {
        match SavedGame::decode(save) {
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
        let (mut parts, mut start, mut bytes) = (Vec::new(), 0, frame);
        for (at, (_, item)) in self.items.iter().enumerate() {
            if at > start && (bytes + item.len() >= MAX_IMPORT_BYTES || at - start == MAX_GAMES) {
                parts.push(&self.items[start..at]);
                (start, bytes) = (at, frame);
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
