//! Lists and roll tables, as cards for a deck.

use engine::Folded;
use reading::{
    CardLabel, Label, MAX_FILE_BYTES, Overrides, ParseError, PreviewBuilder, Reading, choices,
    file::Header,
    marks::bracketed,
    outline::{Block, Breaks, Table, cell, is_dice, is_roll, outline, plain, plain_lines, runs},
    secrecy::{Secrecy, is_secretive},
    vocabulary::{gist, means},
};

use crate::{Deck, OwnDecks, Pile, heading};

const MOST_TITLES: usize = 2;

/// The cards that a list adds to a pile, less those that are among the table's `own`.
pub fn read_deck(
    text: &str,
    pile: &Pile,
    own: &OwnDecks,
    overrides: &Overrides,
) -> Reading<OwnDecks> {
    let text = plain_lines(text);
    let is_row_of_names = pile.deck.name == "name"
        && !text.trim().contains('\n')
        && text.matches([',', '、']).count() > 1;
    let text = if is_row_of_names { text.replace([',', '、'], "\n") } else { text };
    let mut reader = DeckReader::new(&text, Some(pile.deck), overrides);
    let outcome = reader
        .read(&text)
        .and_then(|()| OwnDecks::typed(pile, &reader.lines))
        .and_then(|new| own.news_in(&new))
        .and_then(|new| own.with(&new).map(|_| new));
    let mut rows = reader.preview.rows;
    let held = std::collections::HashSet::<&String>::from_iter(own.added(pile));
    for row in rows.iter_mut().filter(|row| held.contains(&row.words)) {
        row.remark = words::already_here().into();
    }
    Reading::new(false, rows, outcome)
}

pub fn read_decks_file(file: &str) -> Result<OwnDecks, ParseError> {
    let lines = OwnDecks::lines_of(file);
    let text = Vec::from_iter(lines.iter().map(|(line, _)| line.as_str())).join("\n");
    // One that the app wrote is taken word for word.
    let as_it_is = OwnDecks::of_lines(&lines);
    let is_as_written = |decks: &OwnDecks| {
        let ours = decks.text();
        let is_alike = |(ours, theirs): (&str, &str)| {
            theirs == ours || theirs.strip_prefix('\\') == Some(ours)
        };
        ours.lines().count() == text.trim().lines().count()
            && ours.lines().zip(text.lines()).all(is_alike)
    };
    if text.len() > MAX_FILE_BYTES || as_it_is.as_ref().is_ok_and(is_as_written) {
        return as_it_is;
    }
    let text = plain_lines(&text);
    let overrides = Overrides::new();
    let mut reader = DeckReader::new(&text, None, &overrides);
    reader.read(&text)?;
    let skipped = lines.first().map_or(0, |(_, number)| number - 1);
    reader.lines.iter_mut().for_each(|(_, number)| *number += skipped);
    OwnDecks::of_lines(&reader.lines)
}

struct DeckReader<'a> {
    source: Vec<&'a str>,
    preview: PreviewBuilder<'a>,
    /// In a file, every line is meant, and none is guessed to be a title.
    is_a_file: bool,
    deck: Option<Deck>,
    /// The level of the secret heading that it is under.
    secret_level: Option<usize>,
    /// As a file of decks has them, each with its number.
    lines: Vec<(String, usize)>,
}

impl<'a> DeckReader<'a> {
    fn new(text: &'a str, deck: Option<Deck>, overrides: &'a Overrides) -> Self {
        let source = text.lines().map(str::trim).collect();
        Self {
            source,
            preview: PreviewBuilder::new(overrides),
            is_a_file: deck.is_none(),
            deck,
            secret_level: None,
            lines: Vec::new(),
        }
    }

    fn read(&mut self, text: &str) -> Result<(), ParseError> {
        // A backslash keeps a line as it is, so Markdown is given something else in its place.
        let shielded =
            text.lines().map(|line| if is_verbatim(line.trim()) { "Verbatim." } else { line });
        let mut blocks = outline(&Vec::from_iter(shielded).join("\n"), Breaks::Divide)?;
        if let [title, first, second, ..] = &mut blocks[..] {
            title.is_heading |= title.is_bare() && !first.follows && second.follows;
        }
        // Titles end at the first line that names the deck or its dice, if one of the first few does.
        let is_header =
            |it: &Block| !it.is_listed && it.table.is_none() && self.names_the_deck(&it.words);
        let header = blocks
            .iter()
            .take(MOST_TITLES.min(blocks.len().saturating_sub(1)))
            .take_while(|it| !it.is_listed)
            .position(is_header);
        let titles = header.map_or(0, |at| at + 1);
        blocks[..titles].iter_mut().for_each(|title| title.is_heading = true);
        let first_card = blocks.iter().find(|it| !it.is_heading).map_or(0, |it| it.line);
        for run in runs(&blocks) {
            match Table::of(run) {
                Some(table) => self.table(&table),
                None => self.line(&run[0], run[0].line < first_card),
            }
            for aside in run.iter().flat_map(|block| &block.asides) {
                self.card(aside, run[0].line, false);
            }
        }
        Ok(())
    }

    fn line(&mut self, block: &Block, is_first: bool) {
        let source = self.source.get(block.line.wrapping_sub(1)).copied().unwrap_or_default();
        let named = heading(&block.words).filter(|it| self.is_a_file || OwnDecks::is_heading(it));
        if named.is_some()
            || Header::of_decks(&block.words).is_some()
            || self.is_a_file && source.starts_with('#')
        {
            self.deck = named.map_or(self.deck, Deck::named);
            return self.lines.push((
                if source.starts_with('#') { source } else { &block.words }.into(),
                block.line,
            ));
        }
        if is_verbatim(source) {
            return self.card(source.strip_prefix('\\').unwrap_or(source), block.line, true);
        }
        if self.is_a_file {
            return self.card(
                if plain(source) == block.words { source } else { &block.words },
                block.line,
                true,
            );
        }
        if block.is_heading {
            self.secret_level.take_if(|level| *level >= block.level);
            self.secret_level = self
                .secret_level
                .or((!is_first && is_secretive(&block.words)).then_some(block.level));
        }
        let secrecy = Secrecy::of(&block.words);
        let is_secret =
            secrecy.is_hidden && secrecy.words != block.words || !secrecy.asides.is_empty();
        // A spreadsheet puts quotes round a cell that has a comma.
        let quoted = block
            .words
            .strip_prefix('"')
            .and_then(|it| it.strip_suffix('"'))
            .filter(|it| it.contains(','));
        let words = quoted.map_or(block.words.clone(), |it| it.replace("\"\"", "\""));
        self.card(&words, block.line, !block.is_heading && !is_secret && !is_roll(&words));
    }

    /// "Props", "Year 9 props" or "d6 Prop", but not "A prop sword".
    fn names_the_deck(&self, words: &str) -> bool {
        let folded = Folded::new(words);
        let last = folded.as_str().rsplit(' ').next().unwrap_or_default();
        let is_it = |words: &str| {
            Deck::named(words).is_some_and(|it| Some(it.name) == self.deck.map(|it| it.name))
        };
        is_it(words)
            || is_it(&gist(words)) && !folded.as_str().starts_with("A ")
            || last.ends_with('S') && is_it(last)
            || words.split(' ').next().is_some_and(is_dice)
            || bracketed(words).1.is_some_and(is_dice)
            || Label::exactly(words) == Some(Label::Card)
            || means(words, "deck")
    }

    fn table(&mut self, table: &Table) {
        let mut places = table.columns();
        places.sort_by_key(|at| {
            !matches!(Label::of(table.title(*at)), Some(Label::Name | Label::People { .. }))
        });
        let parts = self.deck.and_then(|deck| deck.limits("")).map_or(usize::MAX, <[_]>::len);
        // A column that we know comes before one that we do not: "Added by, Prop".
        let is_known = |at: &usize| self.names_the_deck(table.title(*at));
        let first =
            places.iter().copied().find(is_known).or(places.first().copied()).unwrap_or_default();
        let roles = choices([Label::Card, Label::Out]);
        let mut columns = Vec::new();
        for at in places {
            let title = table.title(at);
            let is_wanted = match parts {
                _ if self.is_a_file && table.header.is_none() => true,
                1 => title == table.title(first) && (at == first || !title.is_empty()),
                _ => columns.len() < parts && !is_secretive(title),
            };
            let guess = if is_wanted { Label::Card } else { Label::Out };
            columns.extend(
                (self.preview.column(&table.name(at), guess, &roles) == Label::Card).then_some(at),
            );
        }
        for row in table.rows {
            let cells = columns.iter().map(|at| cell(row, *at)).filter(|it| !it.is_empty());
            match parts {
                1 => cells.for_each(|card| {
                    self.card(card, row.line, !(table.header.is_some() && means(card, "register")))
                }),
                _ => self.card(&Vec::from_iter(cells).join(" | "), row.line, true),
            }
        }
    }

    fn card(&mut self, words: &str, line: usize, is_a_card: bool) {
        let has_niches = self.deck.is_some_and(|deck| deck.name == "absolute");
        let words = match Label::split(words).filter(|_| has_niches) {
            Some((Label::Kind(CardLabel::Absolute(niche)), rest)) if !niche.is_empty() => {
                format!("{rest} ({niche})")
            }
            _ => words.replace('\n', " "),
        };
        let words =
            self.deck.filter(|_| is_a_card).map_or(words.clone(), |deck| deck.in_form(&words));
        if !words.is_empty()
            && self.preview.admits(&words, is_a_card && self.secret_level.is_none())
        {
            self.lines.push((format!("\\{words}"), line));
        }
    }
}

/// A line after a backslash is kept as it is. So is dialogue after a dash, and the `*` for a whole deck.
fn is_verbatim(line: &str) -> bool {
    line.starts_with(['\\', '—']) || line == "*"
}
