//! What the page shows before the app has started: its words in every language, and its icons.

use std::fs;

use catalogue::{ENGLISH, Language};
use serde_json::{Map, Value};

use crate::files::{Result, fill};

const SAY: &str = "{{say:";

/// Each `{{say:ID}}` becomes that message in English, and `start.js` is given the rest.
pub fn fill_in(page: &str) -> Result<String> {
    let ids = Vec::from_iter(page.split(SAY).skip(1).filter_map(|rest| rest.split("}}").next()));
    let english = Language::read(ENGLISH)?;
    let mut filled = page.to_owned();
    for id in &ids {
        let words = english.plain(id).ok_or(format!("index.html: there is no message {id}"))?;
        let span = format!("<span data-say>{}</span>", escaped(&words));
        filled = filled.replace(&format!("{SAY}{id}}}}}"), &span);
    }
    let mut languages = Map::new();
    for tag in catalogue::tags()? {
        let language = Language::read(&tag)?;
        let others = ids.iter().filter(|_| tag != ENGLISH);
        languages.insert(tag.clone(), Value::from_iter(others.map(|id| language.plain(id))));
    }
    // As a string in a script in a page.
    let words =
        Value::from(Value::Object(languages).to_string()).to_string().replace('<', "\\u003c");
    let start = fill(&fs::read_to_string("public/start.js")?, "\"{{words}}\"", &words)?;
    let filled = fill(&filled, "\"{{start}}\";", &start)?;
    fill(&filled, "{{icons}}", &fs::read_to_string("public/pictures/icons.svg")?)
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}
