//! What a reader shows of its work, and how it is put right.

use std::{collections::HashMap, sync::Arc};

use super::label::Label;
use crate::ParseError;

/// More than any playset, deck or class has room for.
pub(super) const MOST_ROWS: usize = 2_500;
const MOST_UNFOLDED: usize = 20;

/// What a text comes to, or why it cannot be added as it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading<T> {
    pub preview: Preview,
    pub outcome: Result<T, ParseError>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// If so, the first list is what players will see. If not, it is simply what will be added.
    pub has_secrets: bool,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub key: RowKey,
    pub words: String,
    pub list: List,
    /// Where it goes, or what it is taken for.
    pub place: String,
    /// Anything else that there is to know, such as that it is there already.
    pub remark: String,
    /// Moving it moves what is under it.
    pub is_heading: bool,
    /// What takes it to the other list.
    pub across: Option<Choice>,
    pub choices: Choices,
}

pub type Choices = Arc<[(Choice, String)]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum List {
    Columns,
    Public,
    Private,
    LeftOut,
}

/// What something is taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: Label,
    pub privacy: Privacy,
}

/// How far something is kept from the players, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Privacy {
    Public,
    /// It comes up with its person, who is face down.
    WithOwner,
    FaceDown,
    Noted,
}

/// Some words, and how often they have come before. So a correction outlasts edits to other lines.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RowKey(String, usize);

pub type Overrides = HashMap<RowKey, Choice>;

/// Gives each row its key and any correction, and collects the rows of a preview.
pub struct PreviewBuilder<'a> {
    overrides: &'a Overrides,
    seen: HashMap<String, usize>,
    pub rows: Vec<Row>,
}

impl<T> Reading<T> {
    pub fn new(has_secrets: bool, rows: Vec<Row>, outcome: Result<T, ParseError>) -> Self {
        if rows.len() > MOST_ROWS {
            return Self::refused(too_many());
        }
        Self { preview: Preview { has_secrets, rows }, outcome }
    }

    pub fn refused(why: ParseError) -> Self {
        Self { preview: Preview::default(), outcome: Err(why) }
    }
}

impl Row {
    /// One that players will see, and that can be taken for nothing else.
    pub fn fixed(words: &str, place: &str) -> Self {
        Self {
            key: RowKey(words.into(), usize::MAX),
            words: words.into(),
            list: List::Public,
            place: place.into(),
            remark: String::new(),
            is_heading: false,
            across: None,
            choices: Choices::default(),
        }
    }
}

impl Preview {
    pub fn of(&self, list: List) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.list == list)
    }

    /// A long private list is mostly runs of notes, each of which can be folded behind its first.
    pub fn runs(&self, list: List) -> Vec<Vec<Row>> {
        let rows = Vec::from_iter(self.of(list).cloned());
        let folds = list == List::Private && rows.len() > MOST_UNFOLDED;
        let is_alike = |one: &Row, next: &Row| folds && !next.is_heading && one.place == next.place;
        rows.chunk_by(is_alike).map(<[Row]>::to_vec).collect()
    }

    /// "Players will see (12) · Only you (9)".
    pub fn counts(&self) -> String {
        let lists = [List::Public, List::Private, List::LeftOut].into_iter();
        let filled = lists.filter(|list| self.of(*list).next().is_some());
        Vec::from_iter(filled.map(|list| self.heading(list))).join(" · ")
    }

    /// What leaves out all that would be added but the first few.
    pub fn leaving_out_after(&self, count: usize) -> Overrides {
        self.of(List::Public).skip(count).map(|row| (row.key.clone(), Label::Out.into())).collect()
    }

    /// A list's name, with how many it has.
    pub fn heading(&self, list: List) -> String {
        let count = self.of(list).count();
        match list {
            List::Columns => words::columns_taken_for().into(),
            List::Public if self.has_secrets => words::with_count(words::players_will_see(), count),
            List::Public => words::with_count(words::to_be_added(), count),
            List::Private => words::with_count(words::only_you(), count),
            List::LeftOut => words::with_count(words::to_be_left_out(), count),
        }
    }
}

impl From<Label> for Choice {
    fn from(label: Label) -> Self {
        Self { label, privacy: Privacy::Public }
    }
}

impl<'a> PreviewBuilder<'a> {
    pub fn new(overrides: &'a Overrides) -> Self {
        Self { overrides, seen: HashMap::new(), rows: Vec::new() }
    }

    pub fn look_up(&mut self, words: &str) -> (RowKey, Option<Choice>) {
        let count = self.seen.entry(words.into()).or_default();
        *count += 1;
        let key = RowKey(words.into(), *count);
        let correction = self.overrides.get(&key).cloned();
        (key, correction)
    }

    /// Whether the next row with these words has one.
    pub fn has_override(&self, words: &str) -> bool {
        self.overrides
            .contains_key(&RowKey(words.into(), self.seen.get(words).map_or(1, |it| it + 1)))
    }

    /// Lists a column, and gives what it is to be taken for.
    pub fn column(&mut self, name: &str, guess: Label, choices: &Choices) -> Label {
        let (key, correction) = self.look_up(&format!("\t{name}"));
        let label = correction.map_or(guess, |choice| choice.label);
        let row = Row::new(key, name, List::Columns);
        self.rows.push(Row { place: label.name(), choices: choices.clone(), ..row });
        label
    }

    /// Lists a row that is either in or out, and says whether it is in.
    pub fn admits(&mut self, words: &str, guess: bool) -> bool {
        let (key, correction) = self.look_up(words);
        let is_in = correction.map_or(guess, |choice| choice.label != Label::Out);
        let (list, across) =
            if is_in { (List::Public, Label::Out) } else { (List::LeftOut, Label::Card) };
        self.rows.push(Row { across: Some(across.into()), ..Row::new(key, words, list) });
        is_in
    }
}

impl Row {
    pub fn new(key: RowKey, words: &str, list: List) -> Self {
        Self {
            key,
            words: words.into(),
            list,
            place: String::new(),
            remark: String::new(),
            is_heading: false,
            across: None,
            choices: Choices::default(),
        }
    }
}

pub(crate) fn too_many() -> ParseError {
    ParseError(words::paste_too_many(MOST_ROWS))
}

pub fn choices(labels: impl IntoIterator<Item = Label>) -> Choices {
    labels.into_iter().map(|label| (label.clone().into(), label.name())).collect()
}
