use std::{collections::VecDeque, str::FromStr};

/// The error is a mistake in the script, which not even `refuse` forgives.
pub type Parsed<T> = Result<T, String>;

const RESERVED: [&str; 4] = ["GM", "world", "rules", "-"];

/// What is left to read of one line of a script.
pub struct Words<'a> {
    words: VecDeque<&'a str>,
    misfit: Option<String>,
}

impl<'a> Words<'a> {
    /// Only double quotes group words: an apostrophe is a letter, and so is a `#` inside them.
    pub(crate) fn split(line: &'a str) -> Parsed<Self> {
        let mut words = VecDeque::new();
        let mut rest = line.trim_start();
        while !rest.is_empty() && !rest.starts_with('#') {
            let (word, after) = match rest.strip_prefix('"') {
                Some(quoted) => quoted.split_once('"').ok_or("a quote is not closed")?,
                None => {
                    let end = rest.find(|c: char| c.is_whitespace() || c == '#');
                    rest.split_at(end.unwrap_or(rest.len()))
                }
            };
            words.push_back(word);
            rest = after.trim_start();
        }
        Ok(Self { words, misfit: None })
    }

    /// A line that is in pieces already.
    pub fn of(words: impl IntoIterator<Item = &'a str>) -> Self {
        Self { words: words.into_iter().collect(), misfit: None }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub(crate) fn peek(&self) -> Option<&'a str> {
        self.words.front().copied()
    }

    pub fn word(&mut self) -> Parsed<&'a str> {
        self.words.pop_front().ok_or_else(|| "a word is missing".into())
    }

    /// Takes the next word if it is this one.
    pub fn eat(&mut self, word: &str) -> bool {
        self.words.pop_front_if(|next| *next == word).is_some()
    }

    pub fn rest(&mut self) -> impl Iterator<Item = &'a str> {
        self.words.drain(..)
    }

    /// Reads items up to the end of the line. `-` is the empty list.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        if self.eat("-") {
            return Ok(Vec::new());
        }
        std::iter::from_fn(|| (!self.is_empty()).then(|| item(self))).collect()
    }

    pub fn one_of<T: Clone>(&mut self, choices: &[(&str, T)]) -> Parsed<T> {
        let word = self.word()?;
        let choice = choices.iter().find(|(name, _)| *name == word);
        choice.map(|(_, meaning)| meaning.clone()).ok_or_else(|| unknown(word))
    }

    pub fn number<T: FromStr>(&mut self) -> Parsed<T> {
        let word = self.word()?;
        word.parse().map_err(|_| format!("`{word}` is not a number that fits there"))
    }

    /// A number for a move. One that `convert` rejects is a misfit.
    pub fn value<T>(&mut self, convert: fn(i64) -> Option<T>) -> Parsed<T> {
        let number = self.number()?;
        let stand_in = convert(1).ok_or_else(|| unknown("1"))?;
        Ok(self.or_misfit(convert(number), number, stand_in))
    }

    pub fn new_name(&mut self, is_taken: impl Fn(&str) -> bool) -> Parsed<&'a str> {
        match self.word()? {
            name if RESERVED.contains(&name) || is_taken(name) => Err(format!("`{name}` is taken")),
            name => Ok(name),
        }
    }

    /// A misfit is a well-formed value that no move can hold, so its step counts as refused.
    /// `stand_in` lets the rest of the line be checked for mistakes first.
    pub fn or_misfit<T>(&mut self, value: Option<T>, written: impl ToString, stand_in: T) -> T {
        value.unwrap_or_else(|| {
            self.misfit = Some(written.to_string());
            stand_in
        })
    }

    pub(crate) fn misfit(&self) -> Option<&str> {
        self.misfit.as_deref()
    }

    pub fn finish(&self) -> Parsed<()> {
        self.peek().map_or(Ok(()), |word| Err(unknown(word)))
    }
}

pub fn unknown(word: &str) -> String {
    format!("unknown word `{word}`")
}
