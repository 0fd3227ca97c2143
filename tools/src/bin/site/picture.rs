//! A picture in a rules page. It is written as a fenced block, so that it can be translated.
//!
//! Each line is a panel: `thing + thing | caption`. A thing is one of `face COLOUR EMBLEM NAME`,
//! `button WORDS`, `die NUMBER`, `card COLOUR WORDS`, `chip NUMBER` or `says WORDS`.

use crate::page::escaped;

pub fn picture(panels: &str) -> String {
    let panel = |line: &str| {
        let (things, caption) = line.split_once('|').unwrap_or((line, ""));
        let things = String::from_iter(things.split(" + ").map(|it| thing(it.trim())));
        format!("<li><div>{things}</div><p>{}</p></li>", escaped(caption.trim()))
    };
    format!("<ol class=\"panels\">{}</ol>", String::from_iter(panels.lines().map(panel)))
}

fn thing(written: &str) -> String {
    let written = escaped(written);
    let (kind, words) = first_word(&written);
    let (colour, rest) = first_word(words);
    match kind {
        "face" => {
            let (emblem, name) = first_word(rest);
            format!(
                "<b class=\"panels-face\"><span class=\"face colour-{colour}\"><svg class=\"emblem\" \
                 aria-hidden=\"true\"><use href=\"pictures/emblems.svg#{emblem}\"/></svg></span>{name}</b>"
            )
        }
        "card" => format!("<span class=\"panels-card colour-{colour}\">{rest}</span>"),
        "die" => {
            format!("<span class=\"die die-{words}\" role=\"img\" aria-label=\"{words}\"></span>")
        }
        _ => format!("<b class=\"panels-{kind}\">{words}</b>"),
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}
