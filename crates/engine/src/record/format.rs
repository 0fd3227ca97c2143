//! The text of a save. It is JSON, laid out so that the head is its first line and each entry has
//! a line to itself: a list reads only the first, and a torn save can be read up to the tear.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    GameId, Head, Kind, LoadError, Millis, Notes, Play, SavedGame, Status, Summary,
    corrections::MAX_CORRECTIONS, extras::Extras, game::either, margins::Margins, shape::Shape,
};
use crate::{
    rules::{
        is_default, require,
        three_acts::{MAX_RECAP, Playset},
    },
    words,
};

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
    notes: Option<&'a RawValue>,
    extras: Option<&'a RawValue>,
    opening: Option<&'a RawValue>,
    #[serde(borrow)]
    entries: Option<Vec<&'a RawValue>>,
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

    pub fn game(&self) -> Result<SavedGame, LoadError> {
        let head = self.head()?;
        require!(head.status != Status::Erased, LoadError::Erased);
        require!(self.shape.has_small_parts(), LoadError::TooMany);
        let notes = read_notes(part(self.notes, "notes")?.get())?;
        let extras = read_extras(self.extras.map(RawValue::get))?;
        let entries = part(self.entries.as_ref(), "entries")?.iter().map(|entry| entry.get());
        let opening = part(self.opening, "opening")?.get();
        SavedGame::assemble(head, Margins { notes, extras }, opening, &entries.collect::<Vec<_>>())
    }
}

impl SavedGame {
    /// A save is a claim until every entry has replayed.
    pub fn decode(text: &str) -> Result<Self, LoadError> {
        File::parse(text)?.game()
    }

    pub fn encode(&self) -> String {
        self.encode_saying("")
    }

    /// With a `contains` field, if there is anything to say.
    pub(super) fn encode_saying(&self, contains: &str) -> String {
        let head =
            json(&Head { summary: words::in_english(|| self.summary()), ..self.head.clone() });
        let (label, notes) = (label(contains), json(self.notes()));
        let extras = Some(&self.margins.extras).filter(|extras| !is_default(*extras));
        let extras = extras.map(|it| format!("\"extras\":{},\n", json(it))).unwrap_or_default();
        let (opening, entries) = either!(&self.play, timeline => timeline.encoded());
        format!(
            "{label}\"head\":{head},\n\"notes\":{notes},\n{extras}\"opening\":{opening},\n\"entries\":[\n{entries}\n]}}\n"
        )
    }

    pub(super) fn assemble(
        head: Head,
        margins: Margins,
        opening: &str,
        entries: &[&str],
    ) -> Result<Self, LoadError> {
        let struck = &margins.notes.struck;
        let play =
            Play::load_whole(head.game, opening, entries, &mut |it| it.strike_if_in(struck))?;
        Self::of_parts(head, margins, play)
    }

    /// The `play` has had the notes' strikes, and nothing else, masked.
    fn of_parts(head: Head, margins: Margins, play: Play) -> Result<Self, LoadError> {
        let mut game = Self { hidden: margins.notes.struck.clone(), ..Self::new(head, play) };
        game.set_margins(margins)?;
        Ok(game)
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

/// The readable part of a damaged save, as a new game: its entries up to the first bad one.
pub fn salvage(text: &str, id: GameId, now: Millis) -> Option<SavedGame> {
    let field =
        |name: &str| text.lines().find_map(|line| line.strip_prefix(name)?.strip_suffix(','));
    let (notes, extras, opening, entries): (_, _, _, Vec<&str>) = match File::parse(text) {
        Ok(file) => {
            let entries = file.entries.iter().flatten().map(|entry| entry.get()).collect();
            (
                file.notes.map(RawValue::get),
                file.extras.map(RawValue::get),
                file.opening?.get(),
                entries,
            )
        }
        Err(LoadError::Newer(_)) => return None,
        Err(_) => {
            let lines = text.lines().skip_while(|line| *line != "\"entries\":[").skip(1);
            let entries = lines.map(|line| line.trim_end_matches(',')).collect();
            (field("\"notes\":"), field("\"extras\":"), field("\"opening\":")?, entries)
        }
    };
    let notes = notes.and_then(|notes| read_notes(notes).ok()).unwrap_or_default();
    let extras = read_extras(extras).unwrap_or_default();
    [Kind::Line, Kind::ThreeActs].into_iter().find_map(|kind| {
        let (play, _) =
            Play::load(kind, opening, &entries, &mut |text| text.strike_if_in(&notes.struck))
                .ok()?;
        let head = Head::read(text).unwrap_or_else(|_| Head::new(id.clone(), kind, now));
        let head = Head { id: id.clone(), game: kind, status: Status::Kept, ..head };
        let margins = Margins { notes: notes.clone(), extras: extras.clone() };
        let mut game = SavedGame::of_parts(head, margins, play).ok()?;
        game.retitle(words::recovered_mark());
        Some(game)
    })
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

/// Our types have no maps, and so nothing that JSON cannot hold.
pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn part<T>(part: Option<T>, name: &'static str) -> Result<T, LoadError> {
    part.ok_or_else(|| LoadError::Part(name, words::save_part_is_missing().into()))
}

fn read_notes(json: &str) -> Result<Notes, LoadError> {
    let notes: Notes = LoadError::parse("notes", json)?;
    notes.check().map_err(|why| LoadError::Part("notes", why.to_string()))?;
    Ok(notes)
}

fn read_extras(json: Option<&str>) -> Result<Extras, LoadError> {
    let extras: Extras =
        json.map_or(Ok(Extras::default()), |json| LoadError::parse("extras", json))?;
    require!(
        extras.removed.is_within_limit() && extras.recap.len() <= MAX_RECAP,
        LoadError::TooMany
    );
    require!(extras.corrections.len() <= MAX_CORRECTIONS, LoadError::TooMany);
    require!(extras.tallies.is_within_limit(), LoadError::TooMany);
    let prep = extras.prep.iter().try_for_each(Playset::check);
    let corrections = extras.corrections.iter().try_for_each(|it| Ok(it.text.check()?));
    prep.and(corrections).map_err(|why| LoadError::Part("extras", why.to_string()))?;
    Ok(extras)
}
