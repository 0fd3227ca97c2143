//! Lists of people, as they are typed, or pasted from a message, a spreadsheet or a register.

mod prose;
mod table;

use super::{
    check,
    label::Label,
    outline::{Block, Breaks, Table, outline, plain, runs},
    preview::{Corrections, Ledger, Reading},
    vocabulary::{begins_with, means, mentions},
};
use crate::{
    cards::{Misread, marks::COLONS},
    rules::line::Bio,
    words,
};

/// More than this is no list of players.
pub const MAX_NAMES_BYTES: usize = 20_000;

pub fn read_names(text: &str, corrections: &Corrections) -> Reading<Vec<Bio>> {
    if text.len() > MAX_NAMES_BYTES {
        return Reading::refused(Misread(words::list_too_long().into()));
    }
    if let Err(why) = check(text) {
        return Reading::refused(why);
    }
    let mut reader =
        Reader { ledger: Ledger::new(corrections), people: Vec::new(), is_waiting: false };
    match typed_names(text) {
        Some(people) => people.into_iter().for_each(|person| reader.person(person)),
        None => reader.read(&without_emails(&plain(text))),
    }
    Reading::new(false, reader.ledger.rows, Ok(reader.people))
}

/// "Ana, Ben (he/him) and Cy". A line like that needs no parser, so a game can begin without one.
pub fn typed_names(text: &str) -> Option<Vec<Bio>> {
    let is_plain = |c: char| c.is_alphanumeric() || " ,.'’-&/()、".contains(c);
    let text = text.trim();
    (text.len() <= MAX_NAMES_BYTES && text.chars().all(is_plain)).then(|| prose::read(text))
}

/// The list with each email address made into a bare `@`, which reads the same.
pub fn without_emails(list: &str) -> String {
    let is_edge = |c: char| c.is_whitespace() || ",;|<>()[]\"“”、，\u{FEFF}".contains(c);
    let piece = |piece: &'_ str| {
        let word = piece.trim_end_matches(is_edge);
        let is_email = word.rsplit_once('@').is_some_and(|(user, _)| !user.is_empty());
        if is_email { format!("@{}", &piece[word.len()..]) } else { piece.to_owned() }
    };
    list.split_inclusive(is_edge).map(piece).collect()
}

struct Reader<'a> {
    ledger: Ledger<'a>,
    people: Vec<Bio>,
    /// A waiting list has begun.
    is_waiting: bool,
}

impl Reader<'_> {
    fn read(&mut self, text: &str) {
        let messages = Vec::from_iter(text.lines().filter_map(writer));
        if messages.len() > 1
            && (text.contains(": ")
                || text.lines().filter(|it| !it.trim().is_empty()).count() > messages.len())
        {
            return self.chat(text);
        }
        // "Ruiz, Ana; Ito, Ben", as a mail program lists people.
        let is_one_line = !text.trim().contains(['\n', '"']);
        let blocks = outline(
            &if is_one_line { text.replace(';', "\n") } else { text.into() },
            Breaks::Divide,
        );
        let has_header = blocks.iter().any(|it| it.is_heading && it.table.is_some());
        let first_item = blocks
            .iter()
            .position(|it| it.is_listed)
            .filter(|_| blocks.iter().filter(|it| it.is_listed).count() > 1);
        let mut lines = Vec::new();
        for (at, run) in runs(&blocks).enumerate() {
            let block = &run[0];
            let is_title = block.is_heading
                || has_header
                || first_item.is_some_and(|it| at < it)
                || blocks.len() > 1 && is_title(block, at == 0);
            let label = block.words.split([':', '：', '(']).next().unwrap_or_default();
            let begins_waiting = means(label, "waiting list");
            if block.table.is_some() || is_title || begins_waiting {
                self.lines(&std::mem::take(&mut lines));
            }
            self.is_waiting |= begins_waiting && at > 0;
            match Table::of(run) {
                // The rows above a header are its titles.
                Some(table)
                    if has_header
                        && table.header.is_none()
                        && blocks.iter().any(|it| it.is_heading && it.table > block.table) =>
                {
                    run.iter().for_each(|row| self.other(&row.text()))
                }
                Some(table) => self.table(&table),
                None if is_title && !self.is_lone_row(block, &blocks[..]) => {
                    self.other(&block.words)
                }
                None => lines.push(block.words.as_str()),
            }
            if !block.asides.is_empty() {
                block.asides.iter().for_each(|aside| self.other(aside));
            }
        }
        self.lines(&lines);
    }

    /// A name with none of the cells after it, just under the rows of a table.
    fn is_lone_row(&self, block: &Block, blocks: &[Block]) -> bool {
        let is_below =
            blocks.iter().any(|it| it.is_heading && it.table.is_some() && it.line < block.line);
        is_below && block.follows && block.is_bare() && !is_title(block, false)
    }

    /// Whoever wrote in it is signing up.
    fn chat(&mut self, text: &str) {
        let mut writers = Vec::new();
        for line in text.lines().map(str::trim) {
            match writer(line).map(prose::person) {
                Some(Some(writer)) if !writers.contains(&writer) => {
                    writers.push(writer.clone());
                    self.person(writer);
                }
                Some(_) => {}
                None => self.other(line),
            }
        }
    }

    fn person(&mut self, person: Bio) {
        if self.ledger.admits(person.name.as_str(), !self.is_waiting) {
            self.people.push(person.clone());
        }
        if let Some(row) = self.ledger.rows.last_mut() {
            row.remark = person.pronouns.to_string();
        }
    }

    /// Words that name nobody, unless the user says that they do.
    fn other(&mut self, words: &str) {
        if words.contains(char::is_alphabetic) && self.ledger.admits(words, false) {
            self.people.push(Bio::named(words.trim_end_matches(COLONS)));
        }
    }
}

/// "Year 9 Drama", "Saturday 2pm", "Total: 24". Someone may be called Wednesday, so a day needs a number.
fn is_title(block: &Block, is_first: bool) -> bool {
    let words = block.words.split('(').next().unwrap_or_default();
    let has_digit = |words: &str| words.contains(char::is_numeric);
    // "Table 4: Ana, Ben" has names after its heading.
    let has_names = words.rsplit_once(": ").is_some_and(|(_, rest)| !has_digit(rest));
    let is_time = |word: &str| {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let has_minutes =
            rest.starts_with(':') && has_digit(rest) && rest.matches(':').count() == 1;
        rest.len() < word.len() && (has_minutes || ["am", "pm"].contains(&rest))
    };
    let is_occasion = has_digit(words) && mentions(words, &["occasion"])
        || words.split([' ', '-', '–']).any(is_time);
    let is_unlike_a_name = words
        .split(' ')
        .skip(1)
        .any(|it| has_digit(it) || it.len() > 3 && it.chars().all(char::is_lowercase));
    let is_heading = is_first
        && !words.contains(',')
        && (mentions(words, &["list title"])
            || is_unlike_a_name
                && words.starts_with(char::is_uppercase)
                && prose::read(words).iter().map(|it| it.name.as_str()).eq([words.trim()]));
    is_of_the_register(words)
        || Label::exactly(words).is_some_and(|it| it == Label::Name || it == Label::FirstName)
        || !block.is_listed && !has_names && (is_occasion || is_heading)
}

/// "Total: 24", "Teacher: Ms Roy" or "Points Possible", but not "Page Turner".
fn is_of_the_register(words: &str) -> bool {
    let is_told = words.contains(COLONS) || words.contains(char::is_numeric);
    means(words, "register") || is_told && begins_with(words, "register")
}

/// Who wrote a message: "[10:02, 1/5/2026] Ana: I’m in" and "1/5/26, 10:02 - Ana: I’m in" from
/// WhatsApp, "Ana — Today at 10:02 AM" from Discord, or "Ana  10:02 AM" from Slack.
fn writer(line: &str) -> Option<&str> {
    let has_time = |stamp: &str| {
        stamp
            .as_bytes()
            .windows(4)
            .any(|it| matches!(it, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']))
    };
    let line = line.trim();
    let stamped = match line.strip_prefix('[') {
        Some(line) => line.split_once("] "),
        None => line.split_once(" - ").filter(|(stamp, _)| stamp.contains(['/', '.'])),
    };
    let after =
        stamped.filter(|(stamp, _)| has_time(stamp)).and_then(|(_, it)| it.split_once(": "));
    let before = || {
        [" — ", "  ", ", ["]
            .iter()
            .find_map(|gap| line.split_once(gap))
            .filter(|(_, it)| has_time(it))
    };
    after.or_else(before).map(|(writer, _)| writer)
}
