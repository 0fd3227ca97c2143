//! What a line or an item is taken for.

use reading::{
    Label, Privacy, marks::COLONS, outline::Block, secrecy::Secrecy, vocabulary::is_a_name, writer,
};

use super::{
    WORLD,
    scope::{Guess, Scope},
    sorter::{Sorter, name_and_rest},
};

impl Sorter<'_> {
    pub fn line(&mut self, block: &Block, later: &[Block]) {
        let secrecy = Secrecy::of(&block.words);
        let labelled = Label::split(&secrecy.words).filter(|_| !block.is_escaped);
        let begins_part = labelled.as_ref().is_some_and(|(label, _)| label.is_part());
        self.close(block.level);
        self.scopes
            .pop_if(|it| it.is_paragraph && !block.is_listed && (begins_part || !block.follows));
        let scope = self.scope();

        // After a gap, it is more likely the next person, if people are what is being listed.
        let is_next_paragraph =
            !block.is_short() && block.bold == 0 && scope.guess.person().is_none();
        let is_prose = !block.is_listed && (block.follows || is_next_paragraph);
        let goes_on = self.is_in_secret && is_prose && labelled.is_none();
        self.is_in_secret = secrecy.is_announced || goes_on;
        // A note that the user takes for something else is no longer word for word, and keeps its secrets.
        let is_verbatim = scope.guess.is_noted() && !self.preview.has_override(&block.words);
        let (guess, words) = match labelled {
            Some((label, rest))
                if label.is_for_the_gm() && scope.guess.privacy == Privacy::Noted =>
            {
                (scope.guess.with(label), rest)
            }
            _ if is_verbatim => (scope.guess.clone(), block.words.as_str()),
            _ if scope.guess.is_noted() => (scope.guess.clone(), &*secrecy.words),
            _ if writer(&block.words).is_some() => {
                (scope.guess.home().at_least(Privacy::Noted), &*block.words)
            }
            Some((label, rest)) => match self.by_label(label, block, &scope) {
                Some((guess, keeps_label)) => {
                    (guess, if keeps_label { &secrecy.words } else { rest })
                }
                None => (scope.guess.clone(), &*secrecy.words),
            },
            None if self.could_be_title(block, later) => {
                (scope.guess.with(Label::Title), &*secrecy.words)
            }
            None => (
                self.owner(block).filter(|_| self.is_in_secret).unwrap_or(scope.guess.clone()),
                &*secrecy.words,
            ),
        };
        let words =
            if guess.person().is_some() { with_name_set_off(words, block) } else { words.into() };
        let guess = match guess.person() {
            Some(person) if is_a_name(name_and_rest(&words).0) && !self.is_in_secret => person,
            Some(_) => guess.with(WORLD).at_least(Privacy::Noted),
            None => guess,
        };
        let is_all_aside = block.is_listed && block.words.is_empty();
        let guess = guess.hidden_if(secrecy.is_hidden || goes_on || is_all_aside);
        let is_a_person = matches!(guess.label, Label::Person { .. });
        if is_a_person && let Some(people) = self.scopes.last_mut() {
            people.people_level.get_or_insert(block.level);
        }

        let under = self.add_from(&block.words, &words, guess.clone());
        // What follows a secret in a premise, or a note anywhere, is as likely to be more of it.
        let is_private = under.privacy != Privacy::Public || !secrecy.asides.is_empty();
        self.is_in_secret |=
            begins_part && guess.is_noted() || is_private && under.label == Label::Premise;
        // "NPC: Hale" and "Premise: …" hold to the end of their paragraph.
        let is_only_named =
            is_a_person && name_and_rest(&words).1.is_empty() && scope.guess.person().is_none();
        let is_paragraph =
            !block.is_listed && (is_only_named || begins_part && under.label == Label::Premise);
        if !is_verbatim {
            self.asides(&secrecy.asides, &under);
        }
        self.asides(&block.asides, &under);
        let level = block.level - usize::from(is_paragraph);
        let owner = self.owner(block).filter(|it| it.label == under.label);
        self.open(Scope { guess: under, level, is_paragraph, people_level: None, ..scope });
        // That one card is hidden says nothing of their next.
        self.last_person = owner.or(self.last_person.take());
    }

    /// What a label makes of its line, and whether it stays in the words. Where it cannot be meant
    /// as one, as in "Power: corrupts" on the wall, it makes nothing.
    fn by_label(&self, label: Label, block: &Block, scope: &Scope) -> Option<(Guess, bool)> {
        let here = &scope.guess;
        let is_in_a_list = matches!(here.label, Label::At(_));
        let guess = match label {
            Label::People { are_pcs } => here.with(Label::Person { is_pc: are_pcs }),
            Label::Name if !is_in_a_list => {
                here.person().unwrap_or(here.with(Label::Person { is_pc: false }))
            }
            // "Title: Duchess".
            Label::Title if here.is_a_persons() => return None,
            Label::Title | Label::Genre | Label::Premise if is_in_a_list && block.is_listed => {
                return None;
            }
            Label::Kind(kind) => {
                let is_anyones = !is_in_a_list && here.person().is_none();
                Guess {
                    kind: kind.into(),
                    ..self.owner(block).or(is_anyones.then(|| here.clone()))?
                }
            }
            // "Wants: a ferry".
            Label::Card | Label::Pronouns => return Some((self.owner(block)?, true)),
            label if label.is_part() => here.with(label),
            _ => return None,
        };
        Some((guess, false))
    }

    /// Whom a line is under, or just after.
    fn owner(&self, block: &Block) -> Option<Guess> {
        let here = self.scope().guess;
        let is_near = block.follows || here.person().is_some();
        let last = self.last_person.clone().filter(|_| is_near);
        Some(here).filter(Guess::is_a_persons).or(last)
    }
}

/// "**Rook** ferryman" has only its bold to say where the name ends.
fn with_name_set_off(words: &str, block: &Block) -> String {
    let (name, _) = name_and_rest(words);
    match words.split_at_checked(block.bold).filter(|_| block.words.starts_with(name)) {
        Some((bold, rest)) if !bold.is_empty() && bold.len() < name.len() => {
            format!("{}: {}", bold.trim_end_matches(COLONS), rest.trim())
        }
        _ => words.into(),
    }
}
