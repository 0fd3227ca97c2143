//! The text of a save. It is JSON, laid out so that the head is its first line and each entry has
//! a line to itself: a list reads only the first, and a torn save can be read up to the tear.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{
    Head, LoadError, Notes, Rulebook, Rulebooks, SavedGame, Status, Summary,
    corrections::MAX_CORRECTIONS, encoded::Encoded, rulebook::Parts, shape::Shape,
};
use crate::{is_default, require};

pub const VERSION: u64 = 1;
pub(super) const APP: &str = "table-read";

/// Any file of ours: one game, a tombstone, or a backup.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File<'a> {
    app: String,
    version: u64,
    /// Says in words what an export holds.
    #[serde(rename = "contains")]
    _contains: Option<String>,
    head: Option<&'a RawValue>,
    pub notes: Option<&'a RawValue>,
    pub extras: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "even_null")]
    pub opening: Option<&'a RawValue>,
    #[serde(borrow)]
    pub entries: Option<Vec<&'a RawValue>>,
    pub games: Option<Vec<&'a RawValue>>,
    #[serde(default)]
    pub unchecked: Vec<String>,
    #[serde(default)]
    pub cards: Vec<String>,
    #[serde(default)]
    pub playsets: Vec<String>,
    #[serde(default)]
    pub decks: Vec<String>,
    #[serde(skip)]
    shape: Shape,
}

/// What every version of the format begins with, whatever follows.
#[derive(Deserialize)]
struct Label<'a> {
    #[serde(borrow)]
    app: Option<&'a RawValue>,
    version: Option<&'a RawValue>,
}

impl<'a> File<'a> {
    pub fn parse(text: &'a str) -> Result<Self, LoadError> {
        require!(!text.trim().is_empty(), LoadError::Empty);
        let shape = Shape::of_file(text);
        let strict = shape.check().and_then(|()| LoadError::parse::<Self>("layout", text));
        let (ours, version) = match &strict {
            Ok(file) => (file.app == APP, Some(file.version)),
            Err(_) => {
                let label: Label =
                    serde_json::from_str(text).map_err(|why| LoadError::of_syntax(&why))?;
                let ours = label.app.is_some_and(|app| app.get().trim_matches('"') == APP);
                (ours, label.version.and_then(|version| version.get().parse().ok()))
            }
        };
        require!(ours, LoadError::Foreign);
        match version {
            Some(VERSION) => strict.map(|file| Self { shape, ..file }),
            Some(newer) if newer > VERSION => Err(LoadError::Newer(newer)),
            _ => Err(LoadError::Garbled(words::save_has_no_version().into())),
        }
    }

    fn head(&self) -> Result<Head, LoadError> {
        LoadError::parse("head", part(self.head, "head")?.get())
    }

    fn game(&self, rulebooks: &dyn Rulebooks) -> Result<SavedGame, LoadError> {
        let head = self.head()?;
        require!(head.status != Status::Erased, LoadError::Erased);
        require!(self.shape.has_small_parts(), LoadError::TooMany);
        let mut notes = read_notes(part(self.notes, "notes")?.get())?;
        let extras = read_extras(self.extras.map(RawValue::get), &mut notes)?;
        let entries = part(self.entries.as_ref(), "entries")?;
        let parts = Parts {
            opening: part(self.opening, "opening")?.get().into(),
            extras: extras.into(),
            entries: entries.iter().map(|entry| entry.get().into()).collect(),
        };
        let rulebook = rulebooks.rulebook(&head.game)?;
        SavedGame::assemble(head, notes, &parts, rulebook)
    }
}

impl SavedGame {
    /// A save is a claim until every entry has replayed.
    pub fn decode(text: &str, rulebooks: &dyn Rulebooks) -> Result<Self, LoadError> {
        File::parse(text)?.game(rulebooks)
    }

    /// The text to store.
    pub fn encode(&self) -> String {
        self.encode_saying("")
    }

    /// With a `contains` field, if there is anything to say.
    pub(super) fn encode_saying(&self, contains: &str) -> String {
        let label = label(contains);
        let head =
            json(&Head { summary: words::in_english(|| self.summary()), ..self.head.clone() });
        let notes = json(&self.notes);
        let (Encoded { opening, entries, .. }, own_extras) = self.record.encoded();
        let extras = write_extras(&self.notes, own_extras);
        format!(
            "{label}\"head\":{head},\n\"notes\":{notes},\n{extras}\"opening\":{opening},\n\"entries\":[\n{entries}\n]}}\n"
        )
    }

    pub(super) fn assemble(
        head: Head,
        notes: Notes,
        parts: &Parts,
        rulebook: Rulebook,
    ) -> Result<Self, LoadError> {
        let record = rulebook.load_whole(parts, &mut |text| text.strike_if_in(&notes.struck))?;
        Self::new(head, record, rulebook).with_notes(notes)
    }

    /// The record has had the notes' strikes, and nothing else, masked.
    pub(super) fn with_notes(mut self, notes: Notes) -> Result<Self, LoadError> {
        self.hidden.clone_from(&notes.struck);
        self.set_notes(notes)?;
        Ok(self)
    }
}

impl Head {
    /// Reads the head from a save, or from its first line alone. It replays nothing.
    pub fn read(text: &str) -> Result<Self, LoadError> {
        let first_line = text.lines().next().and_then(|line| line.strip_suffix(','));
        let quick = first_line.and_then(|line| File::parse(&format!("{line}}}")).ok()?.head().ok());
        quick.map_or_else(|| File::parse(text)?.head(), Ok)
    }

    /// What is left of this game once it is deleted for good.
    pub fn tombstone(&self) -> String {
        let mut head = Self { status: Status::Erased, summary: Summary::default(), ..self.clone() };
        head.supersede(0);
        format!("{}\"head\":{}}}\n", label(""), json(&head))
    }
}

/// The opening brace and the fields that name the format.
pub(super) fn label(contains: &str) -> String {
    let contains = if contains.is_empty() {
        String::new()
    } else {
        format!("\"contains\":{},", json(&contains))
    };
    format!("{{\"app\":\"{APP}\",\"version\":{VERSION},{contains}")
}

/// Our types have nothing that JSON cannot hold.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// A game that starts from nothing has `null` there, which is not the same as having lost it.
fn even_null<'de, D: Deserializer<'de>>(from: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(from).map(Some)
}

fn part<T>(part: Option<T>, name: &'static str) -> Result<T, LoadError> {
    part.ok_or_else(|| LoadError::Part(name, words::save_part_is_missing().into()))
}

pub(super) fn read_notes(json: &str) -> Result<Notes, LoadError> {
    let notes: Notes = LoadError::parse("notes", json)?;
    notes.check().map_err(|why| LoadError::Part("notes", why.to_string()))?;
    Ok(notes)
}

/// The `extras` line has the rest of the notes, and the game's `own` in the middle of them. Each
/// member is left out when it is empty, and so is the line.
fn write_extras(notes: &Notes, own: &str) -> String {
    fn member<T: Serialize + Default + PartialEq>(name: &str, value: &T) -> Option<String> {
        (!is_default(value)).then(|| format!("\"{name}\":{}", json(value)))
    }
    let own = own.strip_prefix('{').and_then(|own| own.strip_suffix('}'));
    let members = [
        member("earlier", &notes.earlier),
        member("removed", &notes.removed),
        own.filter(|own| !own.is_empty()).map(String::from),
        member("corrections", &notes.corrections),
        member("posted", &notes.posted),
        member("clock_shift", &notes.clock_shift),
        member("tallies", &notes.last_requests),
    ];
    match Vec::from_iter(members.into_iter().flatten()).join(",") {
        members if members.is_empty() => members,
        members => format!("\"extras\":{{{members}}},\n"),
    }
}

/// Fills in the rest of the notes, and gives what is left, which is the game's own.
pub(super) fn read_extras(extras: Option<&str>, notes: &mut Notes) -> Result<String, LoadError> {
    type Members<'a> = BTreeMap<String, &'a RawValue>;
    fn take<T: DeserializeOwned + Default>(from: &mut Members, name: &str) -> Result<T, LoadError> {
        from.remove(name).map_or(Ok(T::default()), |value| LoadError::parse("extras", value.get()))
    }
    let mut members: Members = LoadError::parse("extras", extras.unwrap_or("{}"))?;
    notes.earlier = take(&mut members, "earlier")?;
    notes.removed = take(&mut members, "removed")?;
    notes.corrections = take(&mut members, "corrections")?;
    notes.posted = take(&mut members, "posted")?;
    notes.clock_shift = take(&mut members, "clock_shift")?;
    notes.last_requests = take(&mut members, "tallies")?;

    require!(notes.removed.is_within_limit(), LoadError::TooMany);
    require!(notes.corrections.len() <= MAX_CORRECTIONS, LoadError::TooMany);
    require!(notes.last_requests.is_within_limit(), LoadError::TooMany);
    let fits = notes.corrections.iter().try_for_each(|correction| correction.text.check());
    fits.map_err(|why| LoadError::Part("extras", why.to_string()))?;
    Ok(json(&members))
}
