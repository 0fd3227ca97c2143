//! Goes through an outline, keeping track of what each block is under.

use super::{Entry, NOTES, WORLD};
use crate::{
    cards::marks::{COLONS, bracketed, split_name},
    reading::{
        label::Label,
        outline::{Block, Breaks, Table, outline, runs},
        preview::{Choice, Corrections, Ledger, Row, Veil},
        secrecy::{Secrecy, is_telltale},
        vocabulary::{is_sentence, means},
    },
    rules::{
        MAX_NAME, MAX_TEXT,
        three_acts::{Kind, Place},
    },
};

/// A line that is longer than this is a paragraph, and no part of a plain list.
const LONGEST_IN_A_LIST: usize = 160;

/// Where the notes were pasted.
pub struct Setting {
    /// What a line is, in a paste that is only a list.
    pub here: Label,
    /// A list of cards may give some of them a label, and is still only a list.
    pub is_of_cards: bool,
    /// In a playset's file, the first `#` is the title whatever it says.
    pub is_a_file: bool,
}

/// A heading or a line, for as long as blocks are under it.
#[derive(Clone)]
pub struct Scope {
    pub level: usize,
    /// What they are taken for. It is `Card` where nothing has been said.
    pub label: Label,
    pub veil: Veil,
    pub kind: Kind,
    /// In a part for people, the level that the first of them was at.
    pub people_level: Option<usize>,
    /// The user has said what it is, which holds for the headings within it too.
    pub is_corrected: bool,
    /// Its heading has a word for secrecy.
    pub is_secret: bool,
    /// A blank line ends it.
    pub is_paragraph: bool,
    /// How many entries there were when it began.
    pub start: usize,
}

pub struct Sorter<'a> {
    pub setting: &'a Setting,
    pub ledger: Ledger<'a>,
    pub entries: Vec<Entry>,
    pub scopes: Vec<Scope>,
    pub is_plain_list: bool,
    /// Whoever was named last, who has any "Trouble: …" that comes next.
    last_person: Option<Scope>,
    /// The last line began "Secret: …", and may not have finished.
    is_led: bool,
    pub is_apart: bool,
}

/// Every entry, and the rows for any columns.
pub fn sort(text: &str, setting: &Setting, corrections: &Corrections) -> (Vec<Entry>, Vec<Row>) {
    let mut blocks = outline(text, Breaks::MayWrap);
    super::headings::find_bare(&mut blocks);
    let breaks_list = |block: &Block| {
        let is_part = Label::split(&block.words).is_some_and(|(label, _)| label.is_part());
        let is_prose = block.words.chars().count() > LONGEST_IN_A_LIST
            || block.words.contains(". ") && is_sentence(&block.words);
        block.is_heading && block.table.is_none()
            || !setting.is_of_cards
                && (is_part || is_prose && !block.is_listed && block.words.ends_with('.'))
    };
    let mut sorter = Sorter {
        setting,
        ledger: Ledger::new(corrections),
        entries: Vec::new(),
        scopes: Vec::new(),
        is_plain_list: !blocks.iter().any(breaks_list),
        last_person: None,
        is_led: false,
        is_apart: false,
    };
    let mut at = 0;
    for run in runs(&blocks) {
        at += run.len();
        sorter.is_apart = !run[0].follows;
        match (Table::of(run), &run[0]) {
            (Some(table), _) => sorter.table(&table),
            (_, block) if block.is_heading => sorter.heading(block, &blocks[at..]),
            (_, block) => sorter.line(block, &blocks[at..]),
        }
    }
    (sorter.entries, sorter.ledger.rows)
}

impl Scope {
    pub fn is_for_people(&self) -> bool {
        matches!(self.label, Label::People { .. })
    }

    pub fn is_a_person(&self) -> bool {
        matches!(self.label, Label::At(Place::Person(_)))
    }

    /// Whether what is under it is in the GM's notes, and so is taken word for word.
    pub fn is_noted(&self) -> bool {
        self.veil == Veil::Noted || self.label.is_for_the_gm()
    }

    /// Where a card that is under it goes, if nothing else is said.
    pub fn home(&self) -> Label {
        match self.label {
            Label::At(_) | Label::Card | Label::Premise | Label::Out => self.label.clone(),
            _ => WORLD,
        }
    }
}

impl Sorter<'_> {
    pub fn scope(&self) -> Scope {
        self.scopes.last().cloned().unwrap_or(Scope {
            level: 0,
            label: Label::Card,
            veil: Veil::None,
            kind: Kind::Plain,
            people_level: None,
            is_corrected: false,
            is_secret: false,
            is_paragraph: false,
            start: 0,
        })
    }

    /// Ends every scope that a block at this level cannot be under.
    pub fn close(&mut self, level: usize) {
        while self.scopes.pop_if(|scope| scope.level >= level && scope.level > 0).is_some() {}
    }

    pub fn open(&mut self, level: usize, scope: Scope) {
        self.last_person = Some(scope.clone()).filter(Scope::is_a_person);
        self.scopes.push(Scope { level, start: self.entries.len(), ..scope });
    }

    pub fn line(&mut self, block: &Block, later: &[Block]) {
        let said = Secrecy::of(&block.words);
        self.close(block.level);
        let is_new_part =
            !block.is_listed && Label::split(&said.words).is_some_and(|it| it.0.is_part());
        self.scopes
            .pop_if(|it| it.is_paragraph && (is_new_part || !block.follows && !block.is_listed));
        let scope = self.scope();
        let labelled = Label::split(&said.words).filter(|_| !block.is_escaped && !scope.is_noted());
        let is_run_on = self.is_led && block.follows && !block.is_listed && labelled.is_none();
        self.is_led = said.is_led || is_run_on;
        let is_hidden = said.is_hidden || is_run_on;
        let owner = self.last_person.clone().filter(|_| block.follows || scope.is_for_people());
        let is_on_wall = matches!(scope.label, Label::At(_)) && !scope.is_a_person();

        let mut words = said.words.as_str();
        let mut under = scope.clone();
        match (labelled, owner) {
            _ if scope.is_noted() => words = &block.words,
            (Some((Label::People { are_pcs }, rest)), _) => {
                (under.label, words) = (Label::Person { is_pc: are_pcs }, rest)
            }
            (Some((Label::Name, rest)), _) if scope.is_for_people() => words = rest,
            (Some((Label::Title | Label::Genre | Label::Premise, _)), _)
                if scope.is_a_person()
                    && block.level > scope.level
                    && (block.is_listed || block.follows)
                    || is_on_wall && block.is_listed => {}
            (Some((label, rest)), _) if label.is_part() => (under.label, words) = (label, rest),
            (Some((Label::Kind(kind), rest)), owner)
                if owner.is_some() || !is_on_wall && !scope.is_for_people() =>
            {
                under = Scope { kind, ..owner.filter(|_| !scope.is_a_person()).unwrap_or(under) };
                words = rest;
            }
            (Some((Label::Card | Label::Pronouns, _)), Some(owner)) if !scope.is_a_person() => {
                under = owner
            }
            (_, Some(owner)) if self.is_led && !scope.is_a_person() => under = owner,
            _ if self.could_be_title(block, later) => under.label = Label::Title,
            _ => {}
        }
        if let Label::People { are_pcs } = under.label {
            let (name, _) = name_and_rest(words, block.bold);
            let is_name = !is_sentence(name) && name.chars().count() <= MAX_NAME && !self.is_led;
            under.label = if is_name { Label::Person { is_pc: are_pcs } } else { WORLD };
            under.veil = if is_name { under.veil } else { Veil::Noted };
        }
        if is_hidden {
            under.veil = under.veil.max(Veil::FaceDown);
        }
        let bold = if words == block.words { block.bold } else { 0 };
        let inner = self.add(words, bold, &under);
        // "NPC: Hale" and "Premise: …" go on to the end of their paragraph.
        let goes_on = !block.is_listed
            && under.label != scope.label
            && !scope.is_for_people()
            && (inner.label == Label::Premise
                || matches!(under.label, Label::Person { .. }) && split_name(words).1.is_empty());
        if matches!(under.label, Label::Person { .. })
            && let Some(people) = self.scopes.last_mut()
        {
            people.people_level.get_or_insert(block.level);
        }
        self.open(block.level - usize::from(goes_on), Scope { is_paragraph: goes_on, ..inner });
        if !scope.is_noted() {
            self.asides(&said.asides);
        }
        self.asides(&block.asides);
    }

    /// Adds some words, and gives the scope for whatever is under them.
    pub fn add(&mut self, words: &str, bold: usize, under: &Scope) -> Scope {
        if words.is_empty() && (under.kind == Kind::Plain || under.veil != Veil::None) {
            return Scope { label: under.home(), ..under.clone() };
        }
        let mut guess = Choice { label: under.label.clone(), veil: under.veil };
        if guess.label == Label::Card {
            let is_sure = self.is_plain_list || under.kind != Kind::Plain;
            guess.label = self.setting.here.clone();
            guess.veil = if is_sure || under.veil != Veil::None { guess.veil } else { Veil::Noted };
        }
        if !matches!(guess.label, Label::Person { .. }) && is_telltale(words) {
            guess.veil = guess.veil.max(Veil::FaceDown);
        }
        let entry = self.entry(words, &guess, &under.kind);
        self.keep(entry, bold, guess.veil)
    }

    pub fn entry(&mut self, words: &str, guess: &Choice, kind: &Kind) -> Entry {
        let kind = match kind {
            // Until someone words it better, an absolute with no niche is its own.
            Kind::Absolute(niche) if niche.is_empty() => {
                Kind::Absolute(cut(words, MAX_NAME).0.into())
            }
            kind => kind.clone(),
        };
        Entry { is_apart: self.is_apart, ..Entry::new(&mut self.ledger, words, guess, kind) }
    }

    /// Turning a line face up turns up nothing under it, which keeps the veil that was `guessed`.
    pub fn keep(&mut self, mut entry: Entry, bold: usize, guessed: Veil) -> Scope {
        let mut scope = Scope {
            label: entry.label.clone(),
            veil: entry.veil.max(guessed),
            kind: Kind::Plain,
            people_level: None,
            is_paragraph: false,
            ..self.scope()
        };
        let words = entry.words.clone();
        let Label::Person { is_pc } = entry.label else {
            let (first, rest) = cut(&words, MAX_TEXT - 2 * MAX_NAME);
            entry.words = first.into();
            self.entries.push(entry);
            if !rest.is_empty() {
                self.add(rest, 0, &scope);
            }
            let is_field = matches!(scope.label, Label::Title | Label::Genre);
            return if is_field { Scope { label: Label::Card, ..scope } } else { scope };
        };
        let (name, rest) = name_and_rest(&words, bold);
        scope.label = Label::At(Place::Person(name.into()));
        scope.veil = if entry.veil == Veil::FaceDown { Veil::WithOwner } else { entry.veil };
        entry.words = name.into();
        self.entries.push(entry);
        let (kind, rest) = match Label::split(rest) {
            Some((Label::Kind(kind), rest)) => (kind, rest),
            _ => (if is_pc && !rest.is_empty() { Kind::Concept } else { Kind::Plain }, rest),
        };
        self.add(rest, 0, &Scope { kind, ..scope.clone() });
        scope
    }

    /// They are face down beside the last block, or else in the notes.
    pub fn asides(&mut self, asides: &[String]) {
        let scope = self.scope();
        let (label, veil) = match scope.home() {
            label @ Label::At(_) => (label, scope.veil.max(Veil::FaceDown)),
            _ => (NOTES, Veil::None),
        };
        for aside in asides {
            self.add(
                aside,
                0,
                &Scope { label: label.clone(), veil, kind: Kind::Plain, ..scope.clone() },
            );
        }
    }
}

/// "Rook - ferryman", "Rook (ferryman)", or with the first so many bytes in bold, "Rook ferryman".
pub fn name_and_rest(words: &str, bold: usize) -> (&str, &str) {
    let (name, _) = split_name(words);
    let stop = name.match_indices(". ").map(|(at, _)| at).find(|at| {
        let last = name[..*at].rsplit(' ').next().unwrap_or_default();
        last.len() > 4 && !means(last, "suffix")
    });
    let ends = [Some(name.len()), stop, name.find(['(', '（']), Some(bold)];
    let end = ends
        .into_iter()
        .flatten()
        .filter(|at| *at > 0 && words.is_char_boundary(*at))
        .min()
        .unwrap_or(0);
    let (name, rest) = words.split_at(end);
    let is_joint = |c: char| c.is_whitespace() || ".,-–—―".contains(c) || COLONS.contains(&c);
    let rest = rest.trim_start_matches(is_joint);
    let rest = match bracketed(rest) {
        ("", Some(inside)) => inside,
        _ => rest,
    };
    (name.trim_end_matches(|c| c != '.' && is_joint(c)), rest)
}

/// As many whole words as there is room for, and the rest.
fn cut(words: &str, room: usize) -> (&str, &str) {
    let Some((end, next)) = words.char_indices().nth(room) else { return (words, "") };
    let gap = words[..end].rfind(char::is_whitespace).filter(|_| !next.is_whitespace());
    let (first, rest) = words.split_at(gap.unwrap_or(end));
    (first, rest.trim_start())
}
