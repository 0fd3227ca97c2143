//! People in rows: which columns hold their names, and in what order those are said.

use super::{NameReader, Named, prose, titles::is_of_the_register};
use crate::{
    label::Label,
    marks::{DASHES, bracketed},
    outline::{Block, Table, cell, records},
    preview::choices,
    vocabulary::{is_unspaced, meanings, means, mentions},
};

const ROLES: [Label; 5] =
    [Label::Name, Label::FirstName, Label::LastName, Label::Pronouns, Label::Out];

/// Commas may be between people, and what follows a dash is seldom a name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Divider {
    Cells,
    Commas,
    Dashes,
}

impl NameReader<'_> {
    /// Lines that are all divided alike are a table too.
    pub(super) fn lines(&mut self, lines: &[&str]) {
        let text = lines.join("\n");
        let dashed = DASHES
            .iter()
            .chain(&[": ", " | "])
            .fold(text.clone(), |text, dash| text.replace(dash, "\t"));
        // "Table 1: Ana, Ben".
        let are_groups = lines.iter().any(|line| prose::without_heading(line) != *line);
        let ways = [
            (&text, b';', Divider::Cells),
            (&text, b',', Divider::Commas),
            (&dashed, b'\t', Divider::Dashes),
        ];
        for (text, delimiter, divider) in ways {
            let rows = records(text, delimiter);
            let is_even =
                |row: &Block| row.cells.len() > 1 && row.cells.len() == rows[0].cells.len();
            if rows.len() > 1 && rows.iter().all(is_even) && !are_groups {
                return self.columns(&Table { header: None, rows: &rows }, divider);
            }
        }
        // Among full names, "Ito, Ben" is one more.
        let is_full = |line: &&&str| matches!(&prose::read(line)[..], [one] if one.name.as_str().contains(' '));
        let are_full = lines.len() > 2 && lines.iter().filter(is_full).count() * 2 > lines.len();
        for line in lines {
            let is_turned = are_full
                && !are_groups
                && line
                    .split_once(", ")
                    .is_some_and(|(last, first)| !last.contains(' ') && !first.contains(' '));
            let people =
                if is_turned { Vec::from_iter(prose::person(line)) } else { prose::read(line) };
            people.into_iter().for_each(|person| self.person(person));
        }
    }

    pub(super) fn table(&mut self, table: &Table) {
        self.columns(table, Divider::Cells);
    }

    fn columns(&mut self, table: &Table, divider: Divider) {
        let places = table.columns();
        let mut guesses = by_header(table, &places);
        if guesses.iter().all(|it| matches!(it, Label::Out | Label::Pronouns)) {
            guesses = by_cells(table, &places, divider);
        }
        let roles = choices(ROLES);
        let mut columns = Vec::new();
        for (at, guess) in places.into_iter().zip(guesses) {
            columns.push((at, self.preview.column(&table.name(at), guess, &roles)));
        }
        for row in table.rows {
            let parts = |wanted: Label| {
                let cells =
                    columns.iter().filter(move |it| it.1 == wanted).map(|it| cell(row, it.0));
                cells.filter(|it| !it.is_empty())
            };
            let joined = |wanted| Vec::from_iter(parts(wanted)).join(" ");
            let first = joined(Label::FirstName);
            let last = joined(Label::LastName);
            let whole = match last.contains(is_unspaced) {
                true => format!("{last} {first}"),
                false => format!("{first} {last}"),
            };
            let is_extra = is_of_the_register(&format!("{last} {first}"))
                || table.header.is_some_and(|it| it.cells == row.cells);
            for name in parts(Label::Name).chain([whole.trim()]) {
                match prose::person(name) {
                    _ if is_extra || is_of_the_register(name) => self.other(name),
                    Some(person) => {
                        let pronouns = parts(Label::Pronouns)
                            .next()
                            .map_or(person.pronouns.clone(), Into::into);
                        self.person(Named { pronouns, ..person });
                    }
                    None => {}
                }
            }
        }
    }
}

/// Of several columns that might be the name, the surest is.
fn by_header(table: &Table, places: &[usize]) -> Vec<Label> {
    let ranked = |at: &usize| {
        let (title, _) = bracketed(table.title(*at));
        let is_ours =
            |it: &&(&str, usize)| ["name", "first name", "last name", "pronouns"].contains(&it.0);
        let loosely = || mentions(title, &["name"]).then_some(("name", usize::MAX));
        meanings(title).iter().find(is_ours).copied().or_else(loosely)
    };
    let headers = Vec::from_iter(places.iter().map(ranked));
    let best = |wanted: &str| {
        let ranks = headers
            .iter()
            .enumerate()
            .filter_map(|(at, it)| Some((it.filter(|it| it.0 == wanted)?.1, at)));
        ranks.min().map(|(_, at)| at)
    };
    let mut labels = vec![Label::Out; places.len()];
    let mut set = |at: Option<usize>, label: Label| {
        if let Some(at) = at {
            labels[at] = label;
        }
    };
    set(best("pronouns"), Label::Pronouns);
    let holds = |whole: usize, part: usize| {
        table.rows.iter().all(|row| cell(row, places[whole]).contains(cell(row, places[part])))
    };
    match (best("name"), best("first name"), best("last name")) {
        (Some(name), Some(part), None) | (Some(name), None, Some(part)) if holds(name, part) => {
            set(Some(name), Label::Name)
        }
        (name, None, None) => set(name, Label::Name),
        // "Nom" beside "Prénom" is the other half.
        (name, first, last) => {
            set(first.or(name), Label::FirstName);
            set(last.or(name), Label::LastName);
        }
    }
    // Spanish has two surnames.
    if let Some(at) = places.iter().position(|at| means(table.title(*at), "second surname")) {
        labels[at] = Label::LastName;
    }
    labels
}

/// With no header, the columns that could hold names are told from the rest by what is in them.
fn by_cells(table: &Table, places: &[usize], divider: Divider) -> Vec<Label> {
    let is_mostly = |at: usize, test: &dyn Fn(&str) -> bool| {
        table.cells(at).filter(|it| test(it)).count() * 2 > table.rows.len()
    };
    let has_roles = |at: usize| table.cells(at).any(|it| means(it, "name") || means(it, "gm"));
    let is_single = |at: usize| {
        is_mostly(at, &|it| prose::person(it).is_some_and(|it| !it.name.as_str().contains(' ')))
    };
    let is_names = |at: &usize| {
        is_mostly(*at, &|it| prose::person(it).is_some() && !it.starts_with(char::is_numeric))
            && !has_roles(*at)
    };
    let names = Vec::from_iter(places.iter().copied().filter(is_names));
    let repeats = |at: usize| table.cells(at).all(|it| Some(it) == table.cells(at).next());
    let everyone = vec![Label::Name; names.len()];
    let roles: &[Label] = match names[..] {
        _ if table.rows.len() == 1 => &everyone,
        [_, second, ..] if divider == Divider::Dashes || repeats(second) => &[Label::Name],
        [_, second] if divider == Divider::Commas && is_single(second) => {
            &[Label::LastName, Label::FirstName]
        }
        _ if divider == Divider::Commas => &everyone,
        [first, ..]
            if table.cells(first).any(|it| it.contains(is_unspaced))
                && is_single(first)
                && names.len() > 1 =>
        {
            &[Label::LastName, Label::FirstName]
        }
        [first, _, ..] if is_single(first) => &[Label::FirstName, Label::LastName],
        _ => &[Label::Name],
    };
    let label =
        |at: &usize| match names.iter().position(|it| it == at).and_then(|nth| roles.get(nth)) {
            Some(role) => role.clone(),
            None if table.cells(*at).all(|it| prose::pronouns(it).is_some()) => Label::Pronouns,
            None => Label::Out,
        };
    places.iter().map(label).collect()
}
