//! A PC on paper. A browser would run a long one on to a page with no name, so it is cut up here.

use engine::{
    Emblem,
    keepsake::{
        Entry,
        kit::{cutouts, form, page_under, paragraph},
    },
};
use maud::{Markup, html};

/// How many lines of a card's type there is room for on Letter, above the points and the rules.
const LINES_IN_A_PAGE: usize = 26;
/// In narrow letters, with room for wide ones and for words that wrap early.
const LETTERS_IN_A_LINE: usize = 52;
/// For cards that are still to be written, if there is room.
const SPARE_CARDS: usize = 4;
/// What a card's label, or a blank card, takes up.
const LABEL_LINES: usize = 1;
const SPARE_CARD_LINES: usize = 2;

/// Each card has a label and its words.
pub(super) fn sheet(
    emblem: Emblem,
    name: &str,
    subtitle: &str,
    cards: Vec<(String, &str)>,
    points: String,
) -> Vec<Markup> {
    let mut pages = Vec::new();
    let mut entry = Entry::new("", "");
    let mut room = LINES_IN_A_PAGE;
    for (label, text) in &cards {
        for piece in pagefuls(text) {
            let lines = LABEL_LINES + lines_in(piece);
            if lines > room {
                pages.push(std::mem::replace(&mut entry, Entry::new("", "")));
                room = LINES_IN_A_PAGE;
            }
            entry = entry.fact(label, Some(piece));
            room = room.saturating_sub(lines);
        }
    }
    let spare = (words::aspect().into(), String::new());
    entry.facts.extend(vec![spare; SPARE_CARDS.min(room / SPARE_CARD_LINES)]);
    pages.push(entry);

    let page = |(at, entry)| {
        let body = html! {
            (cutouts(vec![entry]))
            @if at == 0 {
                (form(&[words::points_held()], vec![vec![points.clone()]], 1))
                (paragraph(words::conflicts_in_brief()))
            }
        };
        page_under(Some(emblem), "kit-form kit-sheet", name, subtitle, body)
    };
    pages.into_iter().enumerate().map(page).collect()
}

/// A card in pieces that each fit a page, cut between words where it has any.
fn pagefuls(mut text: &str) -> Vec<&str> {
    let fits = |piece: &str| LABEL_LINES + lines_in(piece) <= LINES_IN_A_PAGE;
    let mut pieces = Vec::new();
    while !fits(text) {
        let ends = Vec::from_iter(text.char_indices().map(|(at, _)| at));
        let most = ends[ends.partition_point(|end| fits(&text[..*end])) - 1];
        let end = text[..most].rfind(char::is_whitespace).filter(|at| *at > 0).unwrap_or(most);
        pieces.push(&text[..end]);
        text = text[end..].trim_start();
    }
    pieces.push(text);
    pieces
}

/// A letter of three bytes or more is most often an East Asian one, which is twice as wide.
fn lines_in(text: &str) -> usize {
    let width = |line: &str| line.chars().map(|c| c.len_utf8().div_ceil(2)).sum::<usize>();
    text.lines().map(|line| width(line).div_ceil(LETTERS_IN_A_LINE).max(1)).sum()
}
