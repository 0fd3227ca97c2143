//! A table in some notes: what each column is taken for, and the cards in each row.

use super::{
    NOTES, WORLD,
    sorter::{Scope, Sorter},
};
use crate::{
    reading::{
        label::Label,
        outline::{Block, LINE, Table, cell, is_roll},
        preview::{Veil, choices},
        secrecy::{Secrecy, is_secretive, is_tag},
        vocabulary::{gist, is_sentence, means},
    },
    rules::three_acts::{Kind, Place},
    words,
};

const ROLES: [Label; 14] = [
    Label::Person { is_pc: false },
    Label::Person { is_pc: true },
    Label::About,
    Label::Card,
    Label::Kind(Kind::Concept),
    Label::Kind(Kind::Trouble),
    WORLD,
    Label::At(Place::Rules),
    Label::KindOf,
    Label::Secret,
    Label::Flag { hides_on: true },
    Label::Flag { hides_on: false },
    NOTES,
    Label::Out,
];

/// A column's place, its header, and what it is taken for.
type Column<'a> = (usize, &'a str, Label);

impl Sorter<'_> {
    pub fn table(&mut self, table: &Table) {
        self.close(LINE);
        let scope = self.scope();
        let (places, roles) = (table.columns(), choices(ROLES));
        let guesses = self.guesses(table, &places, &scope);
        let mut columns = Vec::new();
        for (at, guess) in places.into_iter().zip(guesses) {
            columns.push((at, table.title(at), self.ledger.column(&table.name(at), guess, &roles)));
        }
        if let Some(header) = table.header {
            // Markdown makes a header of the first row, whatever that is.
            let is_data =
                |it: &&String| is_sentence(it) && !it.ends_with('?') || table.rows.is_empty();
            self.asides(&Vec::from_iter(header.cells.iter().filter(is_data).cloned()));
            self.asides(&header.asides);
        }
        let mut section = scope;
        for row in table.rows {
            // A spreadsheet's heading is a row with one cell.
            if columns.len() > 1 && row.text() == cell(row, 0) && is_secretive(cell(row, 0)) {
                section.veil = Veil::Noted;
            }
            self.row(row, &columns, section.clone());
        }
    }

    fn guesses(&self, table: &Table, places: &[usize], scope: &Scope) -> Vec<Label> {
        let mut labels = Vec::from_iter(places.iter().map(|at| of_header(table, *at)));
        let has_kinds =
            |at: usize| table.cells(at).all(|it| matches!(Label::of(it), Some(Label::Kind(_))));
        let has_parts =
            |at: usize| table.cells(at).any(|it| Label::of(it).is_some_and(|it| it.is_part()));
        let here = if scope.label == Label::Card { &self.setting.here } else { &scope.label };
        let person = match here {
            Label::People { are_pcs: is_pc } | Label::Person { is_pc } => {
                Some(Label::Person { is_pc: *is_pc })
            }
            _ => None,
        };
        match (&mut labels[..], places) {
            // One column of text is a list.
            ([label @ (None | Some(Label::Name))], _) => {
                *label = Some(person.clone().unwrap_or(Label::Card));
            }
            ([first @ None, kind @ None, text @ None, ..], [_, at, ..])
                if table.header.is_none() && has_kinds(*at) =>
            {
                (*first, *kind, *text) =
                    (Some(Label::About), Some(Label::KindOf), Some(Label::Card));
            }
            ([first @ None, text @ None, ..], [at, ..])
                if table.header.is_none() && has_parts(*at) =>
            {
                (*first, *text) = (Some(Label::About), Some(Label::Card));
            }
            ([first @ None, ..], _) if table.header.is_none() && person.is_some() => {
                *first = Some(Label::About)
            }
            _ => {}
        }
        let is_keyed = labels
            .iter()
            .flatten()
            .any(|it| matches!(it, Label::Name | Label::About | Label::Person { .. }));
        let is_sure = is_keyed || scope.label != Label::Card || labels.iter().all(Option::is_some);
        let label = |label: Option<Label>| match label {
            Some(Label::Name) if scope.label == Label::Card || person.is_some() => Label::About,
            Some(Label::Name) => Label::Card,
            Some(Label::Card | Label::Kind(_)) if !is_sure => NOTES,
            label => label.unwrap_or(NOTES),
        };
        labels.into_iter().map(label).collect()
    }

    fn row(&mut self, row: &Block, columns: &[Column], mut under: Scope) {
        let filled = columns.iter().map(|(at, title, label)| (cell(row, *at), *title, label));
        let mut cells = Vec::from_iter(filled.clone().filter(|(words, ..)| !words.is_empty()));
        let hides = |(words, _, label): (&str, &str, &Label)| match label {
            Label::Flag { hides_on: true } => !words.is_empty() && !means(words, "no"),
            Label::Flag { hides_on: false } => !means(words, "yes") && !means(words, "shown"),
            Label::About | Label::KindOf => is_secretive(words) && !words.contains(['(', '[']),
            Label::At(Place::Notes) => is_tag(words),
            _ => false,
        };
        let is_hidden = filled.clone().any(hides);
        let is_about = cells.iter().any(|(.., label)| **label == Label::About);
        let outer = under.veil;
        let first =
            cells.iter().position(|(.., it)| matches!(it, Label::About | Label::Person { .. }));
        let has_cards = cells.iter().any(|(.., it)| matches!(it, Label::Card | Label::Kind(_)));
        // "About" marks a card as face down, and a list of people marks the person.
        let is_of_cards = is_about
            && has_cards
            && columns.iter().any(|(_, title, _)| Label::of(title) == Some(Label::About));
        if is_hidden && !is_of_cards {
            under.veil = outer.max(Veil::FaceDown);
        }
        if let Some((words, _, label)) = first.map(|at| cells.remove(at)) {
            under = self.owner(words, label, under);
        }
        if is_hidden && is_of_cards {
            under.veil = under.veil.max(Veil::FaceDown);
        }
        let of_row = |wanted| cells.iter().find(|(.., it)| **it == wanted).map_or("", |it| it.0);
        let kind = match Label::of(of_row(Label::KindOf)) {
            Some(Label::Kind(Kind::Absolute(niche))) if niche.is_empty() => {
                Kind::Absolute(of_row(Label::Niche).into())
            }
            Some(Label::Kind(kind)) => kind,
            _ => under.kind.clone(),
        };
        for (words, title, label) in cells {
            let mut scope = Scope { kind: kind.clone(), ..under.clone() };
            if scope.is_for_people() && *label != Label::Card {
                scope.label = WORLD;
            }
            let is_said =
                means(words, "yes") || means(words, "no") || is_tag(words) || means(words, "shown");
            match label {
                Label::Card => {}
                Label::Kind(kind) if *kind != Kind::Plain => scope.kind = kind.clone(),
                Label::Kind(_) => {}
                Label::Out | Label::Niche => continue,
                Label::KindOf if Label::of(words).is_some() => continue,
                Label::Flag { .. } if is_said => continue,
                Label::Secret | Label::Flag { .. } => scope.veil = scope.veil.max(Veil::FaceDown),
                label if label.is_part() && *label != NOTES => scope.label = label.clone(),
                _ => scope.veil = Veil::Noted,
            }
            let is_named =
                !title.is_empty() && (is_roll(words) || scope.veil > under.veil && !is_tag(title));
            self.cell(&if is_named { words::labelled(title, words) } else { words.into() }, scope);
        }
        self.scopes.push(under);
        self.asides(&row.asides);
        self.scopes.pop();
    }

    /// The scope for the cards in a row that begins "World", "Hale" or "PC: Vex".
    fn owner(&mut self, words: &str, column: &Label, mut under: Scope) -> Scope {
        let is_pc = under.label == Label::People { are_pcs: true };
        let (label, name) = match (column, Label::split(words)) {
            (Label::Person { .. }, _) => (column.clone(), words),
            (_, Some((Label::People { are_pcs }, name))) => {
                (Label::Person { is_pc: are_pcs }, name)
            }
            _ => (Label::Person { is_pc }, words),
        };
        match Label::of(words).filter(|_| under.veil != Veil::Noted) {
            Some(part) if part.is_part() => Scope { label: part, ..under },
            Some(Label::Kind(kind)) => Scope { kind, ..under },
            Some(Label::Secret) => Scope { label: WORLD, veil: Veil::FaceDown, ..under },
            _ => {
                if is_sentence(&Secrecy::of(name).words)
                    || is_secretive(name) && !name.contains(['(', '['])
                    || under.label.is_for_the_gm()
                {
                    under.veil = Veil::Noted;
                }
                self.cell(name, Scope { label, ..under })
            }
        }
    }

    fn cell(&mut self, words: &str, mut scope: Scope) -> Scope {
        let said = Secrecy::of(words);
        if let Label::People { are_pcs } = scope.label {
            scope.label = Label::Person { is_pc: are_pcs };
        }
        if said.is_hidden {
            scope.veil = scope.veil.max(Veil::FaceDown);
        }
        let inner = self.add(&said.words, 0, &scope);
        self.scopes.push(inner.clone());
        self.asides(&said.asides);
        self.scopes.pop();
        inner
    }
}

/// `None` if the header says nothing that we know.
fn of_header(table: &Table, column: usize) -> Option<Label> {
    let title = table.title(column);
    let has_answers = table.cells(column).any(|it| means(it, "yes") || means(it, "no"));
    if is_secretive(title) && Label::of(title) != Some(NOTES) {
        return Some(if has_answers { Label::Flag { hides_on: true } } else { Label::Secret });
    }
    if has_answers && (means(title, "shown") || means(&gist(title), "shown")) {
        return Some(Label::Flag { hides_on: false });
    }
    match Label::of(title)? {
        Label::People { are_pcs } => Some(Label::Person { is_pc: are_pcs }),
        Label::Pronouns => Some(Label::Card),
        Label::FirstName | Label::LastName => None,
        label => Some(label),
    }
}
