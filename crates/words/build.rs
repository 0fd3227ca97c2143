//! Writes a function for each English message, and gathers the little that the app must know of
//! every language before it has loaded any.

use std::{env, fs, path::Path};

use catalogue::{ENGLISH, Kind, LOCALES, Language, Result, Signature, marks};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let english = Language::read(ENGLISH)?;
    let signatures = english.signatures()?;
    let (packed, faults) = english.pack(&signatures);
    if !faults.is_empty() {
        return Err(faults.join("; ").into());
    }
    let mut languages = Vec::new();
    let mut keywords = String::new();
    let mut reading = String::new();
    let mut naming = String::new();
    let mut subjects = String::new();
    for tag in catalogue::tags()? {
        if tag != ENGLISH {
            keywords += &word_lists(&tag, "keywords")?;
        }
        reading += &word_lists(&tag, "reading")?;
        naming += &word_lists(&tag, "naming")?;
        subjects += &word_lists(&tag, "subjects")?;
        let name = Language::read(&tag)?.plain("language-name").unwrap_or(tag.clone());
        languages.push((tag, name));
    }
    let constants = format!(
        "/// Each one's tag, and its name for itself.\n\
         pub const LANGUAGES: &[(&str, &str)] = &{languages:?};\n\
         pub const KEYWORDS: &str = {keywords:?};\n\
         pub const READING_WORDS: &str = {reading:?};\n\
         pub const NAMING_WORDS: &str = {naming:?};\n\
         pub const SUBJECT_WORDS: &str = {subjects:?};\n\
         const MESSAGES: usize = {};\n",
        signatures.len()
    );
    let texts = packed.trim_start_matches(marks::START).split(marks::MESSAGE);
    let mut code = constants;
    for (number, (signature, english)) in signatures.iter().zip(texts).enumerate() {
        code += &function(number, signature, english);
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("words.rs"), code)?)
}

/// Each function holds its English, so that the text goes in the piece of the wasm that uses it.
fn function(number: usize, Signature { id, arguments }: &Signature, english: &str) -> String {
    let name = id.replace('-', "_");
    let message = format!("message({number}, {english:?})");
    if arguments.is_empty() {
        return format!("pub fn {name}() -> &'static str {{ {message} }}\n");
    }
    let (parameters, values): (Vec<_>, Vec<_>) = (arguments.iter())
        .map(|(name, kind)| match kind {
            Kind::String => (format!("{name}: impl Display"), format!("Argument::Text(&{name})")),
            Kind::Number => {
                (format!("{name}: impl Number"), format!("Argument::Number({name}.count())"))
            }
            Kind::List => {
                (format!("{name}: &[impl Display]"), format!("Argument::List(&to_strings({name}))"))
            }
        })
        .unzip();
    let parameters = parameters.join(", ");
    let values = values.join(", ");
    format!("pub fn {name}({parameters}) -> String {{ fill({message}, &[{values}]) }}\n")
}

/// The lines of a language's file that read `meaning = word, word`.
fn word_lists(tag: &str, name: &str) -> Result<String> {
    let path = format!("{LOCALES}/{tag}/{name}.txt");
    let file = fs::read_to_string(&path).map_err(|why| format!("{path}: {why}"))?;
    Ok(file.lines().filter(|line| line.contains('=')).flat_map(|line| [line, "\n"]).collect())
}
