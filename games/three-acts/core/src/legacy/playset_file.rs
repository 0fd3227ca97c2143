//! Tells a playset's file that the app wrote from one that a person has changed.
//!
//! The first release to write any left Markdown's marks bare, since it did not know them, so its
//! files must be read word for word. But it laid each out in just one way, and it put backslashes
//! in whatever it would have taken for a label or a tag.

use reading::{
    marks::{COLONS, DASHES, split_name},
    vocabulary::means,
};

use crate::{
    playset::{FACE_DOWN, Playset, body, kind_and_words},
    rules::Kind,
};

/// The meanings that it knew. A new word must not join their lists, or "secret", in `reading.txt`
/// or `keywords.txt`: a card that an old file has bare would become a label.
const LABELS: [&str; 10] =
    ["npc", "pc", "world", "rule", "question", "act i", "act ii", "act iii", "note", "secret"];
const KINDS: [&str; 6] = ["concept", "relationship", "trouble", "power", "aspect", "absolute"];

/// The playset, if some release could have written this file for it.
pub fn as_released(file: &str) -> Option<Playset> {
    let playset = Playset::read(file).ok()?;
    let (_, theirs) = body(file).ok()??;
    let (_, ours) = body(&playset.text()).ok()??;
    let layout = |body: &str| body.trim_end().replace('\\', "").replacen("\nTitle: ", "\n# ", 1);
    let is_heading =
        |line: &str| line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    let is_changed = |section: &str| match section.split_once('\n') {
        Some(("World" | "Rules", lines)) => lines.lines().any(|line| is_by_hand(line, false)),
        Some(("NPCs" | "PCs", lines)) => lines.lines().any(|line| is_by_hand(line, true)),
        _ => false,
    };
    let has_stray_heading = playset
        .premise
        .as_str()
        .lines()
        .any(|line| is_heading(line) && theirs.lines().any(|it| it == line));
    let is_ours = layout(&theirs) == layout(&ours)
        && !has_stray_heading
        && !theirs.split("\n## ").any(is_changed);
    is_ours.then_some(playset)
}

fn is_by_hand(line: &str, has_kinds: bool) -> bool {
    let (mark, words) = line.split_once(' ').unwrap_or_default();
    let words = words.strip_suffix(FACE_DOWN).unwrap_or(words);
    let (kind, words) = if has_kinds { kind_and_words(words) } else { (Kind::Plain, words) };
    let is_bare = !words.contains('\\');
    let has_more = match mark {
        "###" => !split_name(words).1.is_empty(),
        _ => kind == Kind::Plain && has_label(words, has_kinds),
    };
    is_bare && (has_more || has_tag(words) || words.matches("**").count() == 2)
}

fn has_label(words: &str, has_kinds: bool) -> bool {
    let is_label = |(label, _): (&str, &str)| {
        let is_one_of = |list: &[&str]| list.iter().any(|meaning| means(label, meaning));
        is_one_of(&LABELS) && !label.trim().eq_ignore_ascii_case("hidden")
            || has_kinds && is_one_of(&KINDS)
    };
    let dashed = DASHES.iter().filter_map(|dash| words.split_once(dash));
    words.split_once(COLONS).into_iter().chain(dashed).any(is_label)
}

/// "(secret)", "[hidden]" or "… Secret: …".
pub fn has_tag(words: &str) -> bool {
    let is_mark = |c| "()（）[]:：.;,".contains(c);
    let words = words.replace("**", "");
    let openers = ['.'].into_iter().chain(words.chars().filter(|c| is_mark(*c)));
    let closers = openers.clone().skip(1).chain([')']);
    words.split(is_mark).zip(openers.zip(closers)).any(|(piece, (opener, closer))| {
        let is_in_brackets = "(（[".contains(opener) && ")）]:：,".contains(closer);
        let is_label = ".;,".contains(opener) && COLONS.contains(&closer);
        let piece = if is_label { piece.trim_start() } else { piece };
        let is_only_words =
            piece.starts_with(char::is_alphabetic) && piece.ends_with(char::is_alphabetic);
        (is_in_brackets || is_label) && is_only_words && means(piece, "secret")
    })
}
