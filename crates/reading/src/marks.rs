//! The marks that people put round a card's words.

pub const DASHES: [&str; 3] = [" - ", " – ", " — "];
pub const COLONS: [char; 2] = [':', '：'];

/// Without a bullet, or a number such as "1.", "(2)", "c)" or "④". A sign stays with its number.
pub fn unbulleted(line: &str) -> &str {
    let line = line.trim();
    let spaced = || {
        let rest = line.strip_prefix(['-', '–', '—', '+', '*'])?;
        (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(rest)
    };
    let numbered = || {
        let number = line.strip_prefix(['(', '（']).unwrap_or(line);
        let after = number.strip_prefix(char::is_numeric)?.trim_start_matches(char::is_numeric);
        after
            .strip_prefix(['.', ')', '．', '）', '、'])
            .filter(|it| !it.starts_with(char::is_numeric))
    };
    let lettered = || line.strip_prefix(|c: char| c.is_ascii_lowercase())?.strip_prefix(')');
    let bulleted = line.strip_prefix(|c| "•◦▪●·・".contains(c) || ('①'..='⑳').contains(&c));
    bulleted.or_else(spaced).or_else(numbered).or_else(lettered).map_or(line, str::trim_start)
}

/// "Duels (swords)" as "Duels" and "swords".
pub fn bracketed(text: &str) -> (&str, Option<&str>) {
    let split = text.strip_suffix([')', '）']).and_then(|text| text.rsplit_once(['(', '（']));
    split.map_or((text, None), |(before, inside)| (before.trim(), Some(inside)))
}

/// "Hale: drinks", "Hale — up at 9:00" and "Hale, a drunk" as a name and what is said of them.
pub fn split_name(words: &str) -> (&str, &str) {
    let ends_name = |(at, mark): &(usize, &str)| {
        let rest = &words[at + mark.len()..];
        match *mark {
            ", " => rest.starts_with(char::is_lowercase) || rest.starts_with("A "),
            ":" => !rest.starts_with(|c: char| c.is_ascii_digit()),
            _ => true,
        }
    };
    let marks = [":", "：", ", "].into_iter().chain(DASHES);
    match marks.filter_map(|mark| words.match_indices(mark).find(ends_name)).min() {
        Some((at, mark)) => (words[..at].trim(), words[at + mark.len()..].trim()),
        None => (words, ""),
    }
}
