//! What a heading is taken for.

use engine::MAX_NAME;
use reading::{
    Label, Privacy,
    marks::COLONS,
    outline::{Block, CAPITALS, LINE},
    secrecy::{Secrecy, is_secretive, is_tag},
    vocabulary::{gist, is_a_name, is_sentence},
};

use super::{
    Entry, WORLD,
    scope::{Guess, Scope},
    sorter::{Purpose, Sorter, name_and_rest},
};

/// What a heading says, wherever it is.
struct Heading<'a> {
    whole: &'a str,
    secrecy: &'a Secrecy,
    /// With the rest of it, as in "Act 2: the tea tent".
    label: Option<(Label, &'a str)>,
    is_secret: bool,
    is_a_name: bool,
}

impl<'a> Heading<'a> {
    fn new(whole: &'a str, secrecy: &'a Secrecy) -> Self {
        let is_of_use = |it: &Label| it.is_part() || matches!(it, Label::Kind(_) | Label::Card);
        let label = Label::split(&secrecy.words).filter(|(label, _)| label.is_part());
        let label = label.or(Label::of(&secrecy.words).filter(is_of_use).map(|label| (label, "")));
        let (name, _) = name_and_rest(&secrecy.words);
        Self {
            is_a_name: label.is_none() && is_a_name(name) && !is_secretive(name),
            is_secret: secrecy.is_hidden || is_secretive(&secrecy.words),
            whole,
            secrecy,
            label,
        }
    }

    /// "Allies", "Other".
    fn only_groups(&self) -> bool {
        !self.is_secret && self.whole.contains(char::is_alphabetic) && gist(self.whole).is_empty()
    }
}

impl Sorter<'_> {
    pub fn heading(&mut self, block: &Block, later: &[Block]) {
        let whole = block.words.trim_end_matches(COLONS).trim_end();
        let secrecy = Secrecy::of(whole);
        let heading = Heading::new(whole, &secrecy);
        let last_people = self.scopes.iter().find_map(|scope| scope.guess.person());
        self.close_for(block, &heading);
        self.is_in_secret = false;

        let scope = match self.known(&heading, block) {
            Some(guess) => {
                let is_corrected = self.scope().is_corrected && heading.label.is_none();
                Scope { guess, is_corrected, ..Scope::default() }
            }
            None => {
                let people =
                    if block.level < CAPITALS { self.scope().guess.person() } else { last_people };
                let person = people.filter(|_| heading.is_a_name && !heading.is_secret);
                let hint = Label::hinted_by(whole).or(person.map(|it| it.label));
                self.unknown(&heading, self.could_be_title(block, later), hint)
            }
        };
        if scope.guess.privacy != Privacy::Noted {
            self.asides(&secrecy.asides, &scope.guess);
        }
        self.asides(&block.asides, &scope.guess);
        self.open(Scope { level: block.level, is_secret: heading.is_secret, ..scope });
    }

    /// The guess for what is under it, if we are sure of what it is.
    fn known(&mut self, heading: &Heading, block: &Block) -> Option<Guess> {
        let scope = self.scope();
        let here = scope.guess.hidden_if(heading.secrecy.is_hidden);
        match heading.label.clone() {
            Some((label, _)) if here.is_noted() && !label.is_for_the_gm() => None,
            None if here.is_noted() => None,
            Some((Label::People { are_pcs }, name)) if !name.is_empty() => {
                Some(self.add(name, here.with(Label::Person { is_pc: are_pcs })))
            }
            Some((label, rest))
                if label.is_for_the_gm() || label == Label::Title && !is_secretive(rest) =>
            {
                self.add(rest, here.with(label.clone()));
                Some(here.with(if label == Label::Title && !rest.is_empty() {
                    Label::Card
                } else {
                    label
                }))
            }
            Some((label, "")) if label.is_part() && !here.is_a_persons() => Some(here.with(label)),
            Some((Label::Kind(kind), _)) if here.label == Label::Card => {
                Some(Guess { kind: kind.into(), ..here.with(self.purpose.here()) })
            }
            Some((Label::Kind(kind), _)) if here.person().is_none() => {
                Some(Guess { kind: kind.into(), ..here.home() })
            }
            // "Description", under a person.
            Some((Label::Card, _)) if here.is_a_persons() => Some(here),
            None if heading.only_groups() && here.person().is_some() => Some(here),
            None if heading.is_a_name && self.is_level_of_people(block) => {
                let person = here.person()?;
                self.scopes.last_mut()?.people_level = Some(block.level);
                Some(self.add(&heading.secrecy.words, person))
            }
            _ => None,
        }
    }

    /// It is listed for the user to look at, and until they do, all that is under it is private.
    /// The `hint` is what one tap takes it for.
    fn unknown(&mut self, heading: &Heading, could_be_title: bool, hint: Option<Label>) -> Scope {
        let scope = self.scope();
        let home = scope.guess.home();
        let guess = match &heading.label {
            _ if home.is_noted() => home,
            _ if is_tag(heading.whole) && matches!(home.label, Label::At(_)) => {
                home.at_least(Privacy::FaceDown)
            }
            _ if is_tag(heading.whole) => home.with(WORLD).at_least(Privacy::FaceDown),
            _ if could_be_title && (!heading.is_secret || self.purpose == Purpose::PlaysetFile) => {
                home.with(Label::Title)
            }
            _ if could_be_title => home.with(Label::Title).at_least(Privacy::Noted),
            _ if scope.is_corrected && !heading.is_secret => {
                return Scope {
                    guess: self.add(heading.whole, home),
                    is_corrected: true,
                    ..Scope::default()
                };
            }
            _ => hint.map_or(home.clone(), |label| home.with(label)).at_least(Privacy::Noted),
        };
        let guess =
            if guess.label == Label::Card { guess.with(self.purpose.here()) } else { guess };
        let entry = Entry::new(&mut self.preview, heading.whole, &guess);
        if matches!(entry.label, Label::Person { .. } | Label::Title | Label::Genre) {
            let privacy = entry.privacy;
            return Scope { guess: self.keep(entry, privacy), ..Scope::default() };
        }
        let under = Guess { label: entry.label.clone(), privacy: entry.privacy, ..guess };
        let under = if under.is_noted() { under.home() } else { under };
        let is_corrected = entry.is_corrected;
        // Within the GM's own lists, it is one more line of them.
        let is_heading = is_corrected || !scope.guess.label.is_for_the_gm();
        self.entries.extend((!entry.words.is_empty()).then_some(Entry {
            is_heading,
            is_secret: heading.is_secret,
            ..entry
        }));
        Scope { guess: under, is_corrected, ..Scope::default() }
    }

    /// Only the first thing in a paste can be, and only if it is not simply the first of its parts.
    pub(crate) fn could_be_title(&self, block: &Block, later: &[Block]) -> bool {
        let is_first = self.scopes.iter().all(|it| it.guess.label == Label::Card)
            && self.entries.iter().all(|it| it.label.is_for_the_gm());
        let is_fit = !block.is_listed && !block.has_colon() && !block.words.ends_with(['.', '。']);
        if self.is_plain_list || !is_first || !is_fit || block.words.chars().count() > MAX_NAME {
            return false;
        }
        let begins_part = |it: &Block| {
            it.is_heading || Label::split(&it.words).is_some_and(|(label, _)| label.is_part())
        };
        let leads_parts = later.first().is_none_or(begins_part);
        let is_over_all = || later.iter().all(|it| it.level > block.level);
        match block.level {
            1 if self.purpose == Purpose::PlaysetFile => true,
            1 => leads_parts || is_over_all() && !is_sentence(&block.words),
            2..CAPITALS => leads_parts && is_over_all(),
            _ => {
                (is_a_name(&block.words) || has_title_case(&block.words))
                    && later.first().is_none_or(|next| leads_parts || !next.is_listed)
            }
        }
    }

    fn is_level_of_people(&self, block: &Block) -> bool {
        self.scope().people_level.is_none_or(|level| level == block.level)
    }

    /// A heading with no `#` has no sure depth, so what it ends depends on what it says.
    fn close_for(&mut self, block: &Block, heading: &Heading) {
        if !(CAPITALS..LINE).contains(&block.level) {
            return self.close(block.level);
        }
        self.close(LINE);
        // "Minor ones:" begins more people, and is no part of the last.
        if let [.., people, last] = &self.scopes[..]
            && heading.only_groups()
            && people.guess.person().is_some()
            && last.guess.is_a_persons()
        {
            self.scopes.pop();
        }
        while self
            .scopes
            .last()
            .is_some_and(|it| it.level >= CAPITALS && !self.holds(it, block, heading))
        {
            self.scopes.pop();
        }
    }

    fn holds(&self, scope: &Scope, block: &Block, heading: &Heading) -> bool {
        let is_part = heading.label.as_ref().is_some_and(|(label, _)| label.is_part());
        let outranks = scope.level < block.level && !scope.is_paragraph;
        let guess = &scope.guess;
        if guess.is_a_persons() && guess.privacy <= Privacy::WithOwner {
            !is_part && (outranks || heading.label.is_some())
        } else if guess.person().is_some() && !guess.is_noted() {
            heading.is_a_name && self.is_level_of_people(block)
        } else if guess.is_noted() || guess.privacy != Privacy::Public {
            let is_empty = scope.start == self.entries.len();
            (outranks || is_empty) && (scope.is_secret || !is_part)
        } else {
            false
        }
    }
}

/// "The Last Run of the Marigold Express", or the same in capitals.
fn has_title_case(words: &str) -> bool {
    let is_fit = |word: &str| word.starts_with(char::is_uppercase) || gist(word).is_empty();
    words.contains(char::is_uppercase) && words.split(' ').all(is_fit) && !is_secretive(words)
}
