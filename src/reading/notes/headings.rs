//! What a heading is taken for.

use super::{
    Entry, WORLD,
    sorter::{Scope, Sorter, name_and_rest},
};
use crate::{
    cards::marks::{COLONS, split_name},
    reading::{
        label::Label,
        outline::{Block, CAPITALS, LINE},
        preview::{Choice, Veil},
        secrecy::{Secrecy, is_secretive, is_tag},
        vocabulary::{gist, is_sentence, means},
    },
    rules::{
        MAX_NAME,
        three_acts::{Kind, Place},
    },
};

/// A word processor's headings are pasted as lines like any other. One that is missed would leave
/// what is under it with the heading before, so a line that may be one is taken for one.
pub fn find_bare(blocks: &mut [Block]) {
    for at in 0..blocks.len().saturating_sub(1) {
        let (before, block, next) = (blocks[..at].last(), &blocks[at], &blocks[at + 1]);
        let has_label = Label::split(&block.words).is_some_and(|(label, _)| !label.is_for_the_gm());
        if block.is_heading
            || !block.is_short()
            || has_label
            || next.is_heading && next.level < CAPITALS
        {
            continue;
        }
        let said = Secrecy::of(&block.words);
        let is_known = Label::of(&said.words).is_some_and(|it| it.is_part());
        let is_secret =
            is_secretive(&block.words) && (said.words == block.words || said.words.is_empty());
        let is_first = before.is_some_and(|it| it.is_heading);
        let is_over_prose = !next.is_heading
            && !next.is_short()
            && next.table.is_none()
            && split_name(&block.words).1.is_empty();
        let stands_out = match block.is_listed {
            true if next.level > block.level => is_known,
            true => {
                !next.is_listed
                    && next.level < block.level
                    && !next.is_heading
                    && (is_known || is_over_prose && next.follows)
            }
            false => {
                is_known
                    || is_secret && !block.words.contains(COLONS)
                    || block.is_in_capitals() && !next.is_in_capitals()
                    || is_over_prose && before.is_some_and(|it| !it.is_bare())
                    || !block.follows
                        && !is_first
                        && before.is_some()
                        && next.follows
                        && split_name(&block.words).1.is_empty()
            }
        };
        if stands_out {
            let next = next.level;
            blocks[at].promote(next);
        }
    }
}

impl Sorter<'_> {
    pub fn heading(&mut self, block: &Block, later: &[Block]) {
        let whole = block.words.trim_end_matches(COLONS).trim_end();
        let said = Secrecy::of(whole);
        let is_secret = said.is_hidden || is_secretive(&said.words);
        let (label, rest) = match Label::split(&said.words) {
            Some((label, rest)) if label.is_part() => (Some(label), rest),
            _ => (Label::of(&said.words), ""),
        };
        let label = label.filter(|it| it.is_part() || matches!(it, Label::Kind(_) | Label::Card));
        let (name, _) = name_and_rest(&said.words, 0);
        let is_name = label.is_none() && is_a_name(name) && !is_secretive(name);
        self.close_for(block, label.as_ref(), is_name);

        let mut scope = Scope { people_level: None, is_paragraph: false, ..self.scope() };
        let is_among_people = self.is_level_of_people(block);
        let hidden = if said.is_hidden { scope.veil.max(Veil::FaceDown) } else { scope.veil };
        let inner = match (label, scope.label.clone()) {
            _ if scope.is_noted() => self.unknown(whole, scope.home(), scope.veil),
            (Some(Label::People { are_pcs }), _) if !rest.is_empty() => self.add(
                rest,
                0,
                &Scope { label: Label::Person { is_pc: are_pcs }, veil: hidden, ..scope },
            ),
            (Some(label), _)
                if label.is_part() && (!scope.is_a_person() || label.is_for_the_gm()) =>
            {
                let veil = if is_secretive(rest) { Veil::Noted } else { hidden };
                let part = Scope { label, veil, is_corrected: false, ..scope };
                let is_sure = part.is_noted() || part.label == Label::Title;
                match rest {
                    "" => part,
                    rest if is_sure => self.add(rest, 0, &part),
                    // "World: what they find later".
                    _ => self.unknown(whole, part.label, Veil::Noted),
                }
            }
            (Some(Label::Kind(kind)), _) if !scope.is_for_people() => {
                let label = if scope.label == Label::Card {
                    self.setting.here.clone()
                } else {
                    scope.home()
                };
                Scope { label, kind, veil: hidden, ..scope }
            }
            (Some(Label::Card), _) if scope.is_a_person() => Scope { veil: hidden, ..scope },
            (_, Label::People { are_pcs })
                if is_name && is_among_people && !gist(name).is_empty() =>
            {
                if let Some(people) = self.scopes.last_mut() {
                    people.people_level = Some(block.level);
                }
                self.add(
                    &said.words,
                    0,
                    &Scope { label: Label::Person { is_pc: are_pcs }, veil: hidden, ..scope },
                )
            }
            // "Allies", "Other".
            (_, Label::People { .. })
                if !whole.is_empty()
                    && gist(whole).is_empty()
                    && !is_secret
                    && whole.contains(char::is_alphabetic) =>
            {
                scope
            }
            _ if is_tag(whole) => {
                let label = if matches!(scope.home(), Label::At(_)) { scope.home() } else { WORLD };
                self.unknown(whole, label, Veil::FaceDown)
            }
            _ if self.could_be_title(block, later) => {
                let is_sure = !is_secret || self.setting.is_a_file;
                self.unknown(whole, Label::Title, if is_sure { Veil::None } else { Veil::Noted })
            }
            _ if scope.is_corrected && !is_secret => {
                scope.label = scope.home();
                self.add(whole, 0, &scope)
            }
            _ => self.unknown(whole, scope.home(), Veil::Noted),
        };
        self.open(block.level, Scope { is_secret, ..inner });
        if self.scope().veil != Veil::Noted {
            self.asides(&said.asides);
        }
        self.asides(&block.asides);
    }

    /// Only the first thing in a paste can be, and only if other parts follow.
    pub fn could_be_title(&self, block: &Block, later: &[Block]) -> bool {
        let is_first = self.entries.iter().all(|it| it.label.is_for_the_gm())
            && self.scopes.iter().all(|it| it.label == Label::Card);
        if !is_first
            || self.is_plain_list
            || block.is_listed
            || block.has_colon()
            || block.words.chars().count() > MAX_NAME
        {
            return false;
        }
        let next = later.first();
        let leads_parts = next.is_none_or(|it| {
            it.is_heading || Label::split(&it.words).is_some_and(|it| it.0.is_part())
        });
        let mut peers = later.iter().filter(|it| it.is_heading && it.table.is_none());
        match block.level {
            1 => {
                leads_parts
                    || peers.all(|it| it.level > 1) && !is_sentence(&block.words)
                    || self.setting.is_a_file
            }
            2..CAPITALS => peers.all(|it| it.level > block.level) && leads_parts,
            _ => is_a_name(&block.words) && (leads_parts || next.is_some_and(|it| !it.is_listed)),
        }
    }

    /// Lists a heading for the user to look at, and gives the scope under it.
    fn unknown(&mut self, words: &str, label: Label, veil: Veil) -> Scope {
        let label = if label == Label::Card { self.setting.here.clone() } else { label };
        let entry = self.entry(words, &Choice { label, veil }, &Kind::Plain);
        let (label, veil, is_corrected) = (entry.label.clone(), entry.veil, entry.is_corrected);
        if matches!(label, Label::Person { .. } | Label::Title | Label::Genre) {
            return self.keep(entry, 0, veil);
        }
        let is_under_notes = self.scope().is_noted() && !is_corrected;
        if !words.is_empty() {
            self.entries
                .push(Entry { is_heading: !is_under_notes || veil == Veil::Noted, ..entry });
        }
        Scope {
            label,
            veil,
            is_corrected,
            kind: Kind::Plain,
            people_level: None,
            is_paragraph: false,
            ..self.scope()
        }
    }

    fn is_level_of_people(&self, block: &Block) -> bool {
        self.scope().people_level.is_none_or(|level| level == block.level)
    }

    /// A heading with no `#` has no sure depth, so what it ends depends on what it says.
    fn close_for(&mut self, block: &Block, label: Option<&Label>, is_name: bool) {
        if !(CAPITALS..LINE).contains(&block.level) {
            return self.close(block.level);
        }
        self.close(LINE);
        let is_part = label.is_some_and(Label::is_part);
        while let Some(scope) = self.scopes.last().filter(|it| it.level >= CAPITALS) {
            let outranks = scope.level < block.level && !scope.is_paragraph;
            let is_empty = scope.start == self.entries.len();
            let holds_it = match scope.label {
                Label::At(Place::Person(_)) if scope.veil <= Veil::WithOwner => {
                    !is_part && (outranks || label.is_some())
                }
                Label::People { .. } => !is_part && is_name && self.is_level_of_people(block),
                _ if scope.veil == Veil::None && !scope.is_noted() => false,
                _ => (outranks || is_empty) && (scope.is_secret || !is_part),
            };
            if holds_it {
                break;
            }
            self.scopes.pop();
        }
    }
}

fn is_a_name(words: &str) -> bool {
    !words.is_empty()
        && words.chars().count() <= MAX_NAME
        && !is_sentence(words)
        && !means(&gist(words), "topic")
}
