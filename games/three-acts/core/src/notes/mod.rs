//! A GM's notes, sorted so that words are face up only where we are sure that they may be.

mod bare;
mod headings;
mod labels;
mod lines;
mod playset;
mod scope;
mod sorter;
mod story;
mod table;

pub use playset::read_notes;
use reading::{
    Choice, Choices, Label, List, Place, PreviewBuilder, Privacy, Row, RowKey, choices,
    secrecy::sentences,
};
pub use story::{Pasted, read_cards};

use self::scope::Guess;
use crate::rules::Kind;

const WORLD: Label = Label::At(Place::World);
const NOTES: Label = Label::At(Place::Notes);

/// One thing in the notes, and what it is taken for.
#[derive(Clone, Debug)]
struct Entry {
    key: RowKey,
    words: String,
    /// Where it is, or would be if it were public.
    label: Label,
    privacy: Privacy,
    kind: Kind,
    is_heading: bool,
    /// It is a heading with a word for secrecy, which one stray tap must not turn up.
    is_secret: bool,
    /// The user has said what it is.
    is_corrected: bool,
    guessed: Choice,
    /// It has a blank line above it.
    is_apart: bool,
}

impl Entry {
    /// As it was guessed, or as the user has said. It is known by its `source`, which stays the same
    /// whatever it is taken for.
    fn new(preview: &mut PreviewBuilder, source: &str, guess: &Guess) -> Self {
        let (key, correction) = preview.look_up(source);
        let is_corrected = correction.is_some();
        let guessed = Choice { label: guess.label.clone(), privacy: guess.privacy };
        let Choice { label, privacy } = correction.unwrap_or(guessed.clone());
        Self {
            key,
            words: source.into(),
            label,
            privacy,
            kind: guess.kind.clone(),
            is_heading: false,
            is_secret: false,
            is_corrected,
            guessed,
            is_apart: true,
        }
    }

    fn owner(&self) -> Option<&Place> {
        match &self.label {
            Label::At(place @ Place::Person(_)) => Some(place),
            _ => None,
        }
    }

    /// A heading that only says what is under it is nowhere itself.
    fn is_kept(&self) -> bool {
        self.label != Label::Out
            && (!self.is_heading || self.privacy == Privacy::Noted || self.label.is_for_the_gm())
    }

    /// As a note, which says whom it is about.
    fn note(&self) -> String {
        match self.owner() {
            Some(owner) => words::labelled(owner.name(), &self.words),
            None => self.words.clone(),
        }
    }

    fn row(&self, list: List, place: String, menus: &Menus) -> Row {
        let was_private =
            self.guessed.privacy != Privacy::Public || self.guessed.label.is_for_the_gm();
        let across = match (list, &self.label) {
            // A second tap puts it back.
            (List::Public, _) if self.is_corrected && was_private => self.guessed.clone(),
            (List::Public, label) => Choice { label: label.clone(), privacy: Privacy::FaceDown },
            (_, label) if *label == Label::Out || label.is_for_the_gm() => WORLD.into(),
            (_, label) => label.clone().into(),
        };
        let choices = match list {
            _ if self.is_heading => &menus.heading,
            List::Private => &menus.private,
            _ => &menus.public,
        };
        let is_divisible = !self.is_heading && sentences(&self.words).nth(1).is_some();
        let split = is_divisible.then(|| (Label::Sentences.into(), Label::Sentences.name()));
        let choices = split.into_iter().chain(choices.iter().cloned()).collect();
        let remark = match &self.label {
            _ if self.privacy != Privacy::Noted => String::new(),
            Label::Title => words::tap_if_title().into(),
            Label::At(Place::Person(_)) => String::new(),
            label if self.is_heading && !self.is_secret && *label != WORLD => {
                words::tap_to_take_for(label.name())
            }
            Label::Person { .. } => words::tap_to_take_for(self.label.name()),
            _ => String::new(),
        };
        Row {
            place,
            remark,
            is_heading: self.is_heading || matches!(self.label, Label::Person { .. }),
            across: Some(across).filter(|_| list == List::Public || !self.is_secret),
            choices,
            ..Row::new(self.key.clone(), &self.words, list)
        }
    }

    fn noted_row(&self, list: &Place, menus: &Menus) -> Row {
        let owned = |owner: &Place| words::card_heading(owner.name(), list.name());
        self.row(List::Private, self.owner().map_or(list.name(), owned), menus)
    }

    /// For a heading that is not kept, or anything that is left out.
    fn unkept_row(&self, menus: &Menus) -> Row {
        let list = match (&self.label, self.privacy) {
            (Label::Out, _) => return self.row(List::LeftOut, Label::Out.name(), menus),
            (_, Privacy::Public) => List::Public,
            _ => List::Private,
        };
        Row {
            remark: words::heading_is_no_card().into(),
            ..self.row(list, self.label.name(), menus)
        }
    }
}

/// What a row can be moved to, and what a heading can be taken for.
struct Menus {
    public: Choices,
    /// A new owner leaves a private row private.
    private: Choices,
    heading: Choices,
}

impl Menus {
    fn new(parts: &[Label], owners: impl Iterator<Item = Place>) -> Self {
        let people = [false, true].map(|is_pc| Label::Person { is_pc });
        let groups = [false, true].map(|are_pcs| Label::People { are_pcs });
        let owners = [Place::World, Place::Rules].into_iter().chain(owners).map(Label::At);
        let owners = Vec::from_iter(owners);
        let rest = [&people, parts, &[NOTES, Label::Out]].concat();
        let kept_private = |label: &Label| {
            (Choice { label: label.clone(), privacy: Privacy::FaceDown }, label.name())
        };
        Self {
            public: choices([&owners[..], &rest].concat()),
            private: owners
                .iter()
                .map(kept_private)
                .chain(choices(rest.clone()).iter().cloned())
                .collect(),
            heading: choices([&groups[..], parts, &owners, &people, &[NOTES, Label::Out]].concat()),
        }
    }
}

#[cfg(test)]
pub(crate) mod tests;
