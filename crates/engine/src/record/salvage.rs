//! The readable part of a damaged save, as a new game: its entries up to the first bad one.

use serde_json::value::RawValue;

use super::{
    GameId, Head, LoadError, Millis, Rulebook, SavedGame, Status,
    format::{File, read_extras, read_notes},
    rulebook::Parts,
};

/// The JSON of each part that can still be told from the rest.
struct Remains<'a> {
    notes: Option<&'a str>,
    extras: Option<&'a str>,
    opening: &'a str,
    entries: Vec<&'a str>,
}

/// If its head is gone too, it is tried by each game's rules, and is that of the one that gets furthest.
pub fn salvage(text: &str, rulebooks: &[Rulebook], id: GameId, now: Millis) -> Option<SavedGame> {
    let remains = Remains::of(text)?;
    let recover = |rulebook: Rulebook, extras: Option<&str>| {
        let mut notes = remains.notes.and_then(|notes| read_notes(notes).ok()).unwrap_or_default();
        let parts = Parts {
            opening: remains.opening.into(),
            extras: read_extras(extras, &mut notes).ok()?.into(),
            entries: remains.entries.iter().copied().map(Into::into).collect(),
        };
        let (record, _) = (rulebook.load)(&parts, &mut |it| it.strike_if_in(&notes.struck)).ok()?;
        let head = Head::read(text).unwrap_or_else(|_| Head::new(id.clone(), rulebook.kind(), now));
        let head = Head { id: id.clone(), game: rulebook.kind(), status: Status::Kept, ..head };
        SavedGame::new(head, record, rulebook).with_notes(notes).ok()
    };
    let stated = Head::read(text).ok().map(|head| head.game);
    let stated = rulebooks.iter().find(|rulebook| Some(rulebook.kind()) == stated);
    let candidates = stated.map_or(rulebooks, std::slice::from_ref).iter();
    let recovered =
        candidates.filter_map(|it| recover(*it, remains.extras).or_else(|| recover(*it, None)));
    let mut game = recovered.max_by_key(SavedGame::steps)?;
    game.retitle(words::recovered_mark());
    Some(game)
}

impl<'a> Remains<'a> {
    fn of(text: &'a str) -> Option<Self> {
        match File::parse(text) {
            Ok(file) => Some(Self {
                notes: file.notes.map(RawValue::get),
                extras: file.extras.map(RawValue::get),
                opening: file.opening?.get(),
                entries: file.entries.iter().flatten().map(|entry| entry.get()).collect(),
            }),
            Err(LoadError::Newer(_)) => None,
            Err(_) => Self::line_by_line(text),
        }
    }

    fn line_by_line(text: &'a str) -> Option<Self> {
        let field = |name| text.lines().find_map(|line| line.strip_prefix(name)?.strip_suffix(','));
        let entries = text.lines().skip_while(|line| *line != "\"entries\":[").skip(1);
        Some(Self {
            notes: field("\"notes\":"),
            extras: field("\"extras\":"),
            opening: field("\"opening\":")?,
            entries: entries.map(|line| line.trim_end_matches(',')).collect(),
        })
    }
}
