//! What dealing avoids. A subject that can be ticked as off limits stands for a list of words, since a
//! card about a plague does not say "illness".

use words::SUBJECT_WORDS;

use crate::{Folded, SavedGame, Text};

impl SavedGame {
    /// What no card from a deck should name.
    pub fn avoided(&self) -> Vec<Folded> {
        let notes = self.notes();
        let subjects = notes.lines.iter().chain(&notes.veils).chain(&notes.struck);
        avoiding(subjects.map(Text::as_str))
    }
}

/// The subjects, and the words of any that is a common one.
pub fn avoiding<'a>(subjects: impl IntoIterator<Item = &'a str>) -> Vec<Folded> {
    let mut avoided = Vec::from_iter(subjects.into_iter().map(Folded::new));
    if avoided.is_empty() {
        return avoided;
    }
    let lists = || {
        SUBJECT_WORDS
            .lines()
            .filter(|it| !it.starts_with('#'))
            .filter_map(|it| it.split_once(" = "))
    };
    let folded = |list: &'static str| list.split(", ").map(Folded::new);
    let is_ticked = |list| folded(list).next().is_some_and(|label| avoided.contains(&label));
    let ticked = Vec::from_iter(lists().filter(|(_, list)| is_ticked(list)).map(|(it, _)| it));
    avoided.extend(
        lists().filter(|(it, _)| ticked.contains(it)).flat_map(|(_, list)| folded(list).skip(1)),
    );
    avoided
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticked_subject_keeps_out_its_words_in_any_language_and_a_typed_one_only_its_own() {
        let keeps_out = |subject, card| Folded::new(card).touches_on_any(&avoiding([subject]));
        assert!(keeps_out("Harm to children", "The Company holds their child as surety"));
        assert!(keeps_out("Illness", "The plague ship is in") && keeps_out("Maladie", "疫病の船"));
        assert!(!keeps_out("Illness", "An illusion of a child"));
        assert!(!keeps_out("Plague", "Has a cough"));
    }
}
