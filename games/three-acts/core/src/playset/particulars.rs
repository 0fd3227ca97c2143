//! The lines near the top of a playset's file that help a table to choose it.

use std::{mem::discriminant, ops::RangeInclusive};

use engine::{Look, Text};

use super::{
    Playset,
    file::{escaped, unescaped},
};

const MINUTES: RangeInclusive<u32> = 1..=600;

#[derive(PartialEq)]
pub enum Particular {
    Length(u32),
    ContentNotes(Text),
    Cover(Look),
}

impl Particular {
    pub fn read(line: &str) -> Option<Self> {
        let (label, words) = line.split_once(':')?;
        let words = unescaped(words.trim());
        match &*label.trim().to_ascii_lowercase() {
            "length" => minutes_in(&words).map(Self::Length),
            "content notes" if !words.is_empty() => Some(Self::ContentNotes(words.into())),
            "cover" => words.parse().ok().map(Self::Cover),
            _ => None,
        }
    }

    pub fn line(&self) -> String {
        match self {
            Self::Length(minutes) => format!("Length: {minutes} minutes"),
            Self::ContentNotes(notes) => format!("Content notes: {}", escaped(notes.as_str())),
            Self::Cover(cover) => format!("Cover: {cover}"),
        }
    }
}

impl Playset {
    pub(crate) fn particulars(&self) -> impl Iterator<Item = Particular> + use<> {
        let notes = Some(self.content_notes.clone()).filter(|notes| !notes.is_empty());
        let all = [
            self.minutes.filter(|minutes| MINUTES.contains(minutes)).map(Particular::Length),
            notes.map(Particular::ContentNotes),
            self.cover.map(Particular::Cover),
        ];
        all.into_iter().flatten()
    }

    /// Whether it has nothing else in that place.
    pub(crate) fn can_take(&self, new: &Particular) -> bool {
        self.particulars().all(|own| own == *new || discriminant(&own) != discriminant(new))
    }

    pub(crate) fn set(&mut self, particular: Particular) {
        match particular {
            Particular::Length(minutes) => self.minutes = Some(minutes),
            Particular::ContentNotes(notes) => self.content_notes = notes,
            Particular::Cover(cover) => self.cover = Some(cover),
        }
    }
}

/// "90 minutes", "2 hours" or "2.5 h".
fn minutes_in(words: &str) -> Option<u32> {
    let (number, unit) = words.split_at(words.find(char::is_alphabetic)?);
    let each = match &*unit.to_ascii_lowercase() {
        "min" | "mins" | "minute" | "minutes" => 1.0,
        "h" | "hr" | "hrs" | "hour" | "hours" => 60.0,
        _ => return None,
    };
    let minutes = number.trim().replace(',', ".").parse::<f32>().ok()? * each;
    Some(minutes as u32).filter(|minutes| MINUTES.contains(minutes))
}
