//! One line of a deck, as people write it.

use engine::{TooLong, require};
use reading::marks::{bracketed, split_name, unbulleted};

use crate::{Deck, OTHER_PC, heading};

/// What people write for [`OTHER_PC`].
const OTHER_PCS: [&str; 5] = ["{PC}", "[PC]", "[pc]", "{name}", "[name]"];

pub fn plain(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
}

/// "#1 fan" is a card.
pub fn is_comment(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether a line is the card that it looks like, and so needs no backslash.
pub fn is_plain_card(line: &str) -> bool {
    heading(line).is_none() && !is_comment(line) && !line.starts_with('\\') && !has_list_mark(line)
}

/// Without its backslash, and with its parts evenly spaced.
pub fn card_in(line: &str) -> String {
    let words = line.strip_prefix('\\').unwrap_or(line);
    Vec::from_iter(words.split(['|', '｜', '\t']).map(plain)).join(" | ")
}

/// The card as its deck writes it, or why it cannot be one of that deck's.
pub fn checked(deck: Deck, card: &str) -> Result<String, String> {
    let card = deck.in_form(card);
    let parts = Vec::from_iter(card.split('|').map(str::trim));
    let misshapen = || match deck.limits(&card) {
        Some([_]) => words::card_has_one_part().into(),
        _ => deck.form().unwrap_or_default(),
    };
    let is_whole = |limits: &&[usize]| limits.len() == parts.len() && !parts.contains(&"");
    let limits = deck.limits(&card).filter(is_whole).ok_or_else(misshapen)?;
    for (part, limit) in parts.iter().zip(limits.iter().copied()) {
        let length = part.chars().count();
        require!(length <= limit, TooLong { length, limit }.to_string());
    }
    Ok(card)
}

impl Deck {
    /// A bar is hard to find on a tablet, so "Hale: drinks" and "Never loses (Duels)" will do.
    pub(crate) fn in_form(self, card: &str) -> String {
        let (first, second) = match self.name {
            _ if card.contains('|') => return card.into(),
            "npc" | "antagonist" => split_name(card),
            "absolute" => (bracketed(card).0, bracketed(card).1.unwrap_or_default().trim()),
            "relationship" => {
                return OTHER_PCS.iter().fold(card.into(), |card, it| card.replace(it, OTHER_PC));
            }
            _ => return card.into(),
        };
        if second.is_empty() { card.into() } else { format!("{first} | {second}") }
    }
}

/// "- A hat" has one. A line of dialogue after a dash has none, and nor has "- +1" or a lone "*".
fn has_list_mark(line: &str) -> bool {
    let words = unbulleted(line);
    let is_of_the_words =
        words.is_empty() || words.starts_with(['+', '-', '>']) || line.starts_with(['–', '—']);
    words != line && !is_of_the_words
}
