//! Reads the Fluent files in `locales/`, and packs a language in the form that `words` reads.
//! The build of `words`, the site tool and the tests all use it.
//!
//! An English message's comment declares its arguments, in order, as `$name (String)`, `(Number)`
//! or `(List)`.

use std::{collections::BTreeMap, error::Error, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey},
    parser::parse,
};

#[path = "../../words/src/marks.rs"]
pub mod marks;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales");
pub const ENGLISH: &str = "en";
const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What the code may ask for, which is the same in every language.
pub struct Signature {
    pub id: String,
    pub arguments: Vec<(String, Kind)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    String,
    Number,
    List,
}

pub struct Language {
    messages: Vec<Message<String>>,
}

/// One wording of a message, and the plural categories that choose it.
#[derive(Clone, Default)]
struct Wording {
    conditions: String,
    text: String,
}

/// The tag of every language, with English first.
pub fn tags() -> Result<Vec<String>> {
    let folders = fs::read_dir(LOCALES)?.flatten().filter(|it| it.path().is_dir());
    let mut tags = Vec::from_iter(folders.map(|it| it.file_name().to_string_lossy().into_owned()));
    tags.sort_by_key(|tag| (tag != ENGLISH, tag.clone()));
    Ok(tags)
}

impl Language {
    pub fn read(tag: &str) -> Result<Self> {
        let files = fs::read_dir(Path::new(LOCALES).join(tag))?.flatten().map(|file| file.path());
        let mut paths =
            Vec::from_iter(files.filter(|it| it.extension().is_some_and(|it| it == "ftl")));
        paths.sort();
        let texts =
            paths.iter().map(|path| Ok((path.display().to_string(), fs::read_to_string(path)?)));
        Self::parse(texts.collect::<Result<_>>()?)
    }

    /// Each file's name, and its text.
    pub fn parse(files: Vec<(String, String)>) -> Result<Self> {
        let mut messages = Vec::new();
        for (name, text) in files {
            let resource = parse(text).map_err(|(_, faults)| format!("{name}: {faults:?}"))?;
            messages.extend(resource.body.into_iter().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message),
                _ => None,
            }));
        }
        Ok(Self { messages })
    }

    pub fn signatures(&self) -> Result<Vec<Signature>> {
        let signature = |message: &Message<String>| {
            let comment = message.comment.iter().flat_map(|comment| &comment.content);
            let declared = comment.filter_map(|line| line.strip_prefix('$'));
            let id = message.id.name.clone();
            let arguments = declared.map(argument).collect::<Result<_>>();
            Ok(Signature { arguments: arguments.map_err(|why| format!("{id}: {why}"))?, id })
        };
        self.messages.iter().map(signature).collect()
    }

    /// A message that takes no arguments.
    pub fn plain(&self, id: &str) -> Option<String> {
        let message = self.messages.iter().find(|message| message.id.name == id)?;
        Signature { id: id.into(), arguments: Vec::new() }.pack(message).ok()
    }

    /// The packed catalogue, and all that is wrong with it. A message that is wrong is left empty,
    /// and the app then says it in English.
    pub fn pack(&self, signatures: &[Signature]) -> (String, Vec<String>) {
        let mut by_id = BTreeMap::new();
        let mut faults = Vec::new();
        for message in &self.messages {
            let twin = by_id.insert(message.id.name.as_str(), message);
            faults.extend(twin.map(|twin| format!("{}: it is there twice", twin.id.name)));
        }
        let mut packed = String::from(marks::START);
        for signature in signatures {
            let message = by_id.remove(signature.id.as_str()).ok_or("it is missing".into());
            match message.and_then(|message| signature.pack(message)) {
                Ok(text) => packed += &text,
                Err(why) => faults.push(format!("{}: {why}", signature.id)),
            }
            packed.push(marks::MESSAGE);
        }
        faults.extend(by_id.keys().map(|id| format!("{id}: English has no such message")));
        (packed, faults)
    }
}

fn argument(declaration: &str) -> Result<(String, Kind)> {
    let mut words = declaration.split_whitespace();
    let name = words.next().unwrap_or_default();
    let kind = match words.next() {
        Some("(String)") => Kind::String,
        Some("(Number)") => Kind::Number,
        Some("(List)") => Kind::List,
        _ => return Err(format!("${name} must be a (String), a (Number) or a (List)").into()),
    };
    Ok((name.into(), kind))
}

impl Signature {
    fn pack(&self, message: &Message<String>) -> Result<String> {
        let wordings = self.wordings(message.value.as_ref().ok_or("it has no text")?)?;
        // A number may only choose a plural, which some languages do not have.
        for (at, (name, _)) in
            self.arguments.iter().enumerate().filter(|(_, it)| it.1 != Kind::Number)
        {
            let is_used = |it: &Wording| {
                marks::PLACES.iter().any(|mark| it.text.contains(&format!("{mark}{at}")))
            };
            if !wordings.iter().any(is_used) {
                return Err(format!("${name} is not used").into());
            }
        }
        let packed = wordings.into_iter().map(|it| match it.conditions.is_empty() {
            true => it.text,
            false => format!("{}{}{}", it.conditions, marks::THEN, it.text),
        });
        Ok(Vec::from_iter(packed).join(&marks::OTHERWISE.to_string()))
    }

    /// Every combination of its plural forms, in the order in which they are to be tried.
    fn wordings(&self, pattern: &Pattern<String>) -> Result<Vec<Wording>> {
        pattern.elements.iter().try_fold(vec![Wording::default()], |starts, element| {
            let ends = match element {
                PatternElement::TextElement { value } => {
                    vec![Wording { text: value.clone(), ..Wording::default() }]
                }
                PatternElement::Placeable { expression } => self.placeable(expression)?,
            };
            let joined = |start: &Wording, end: &Wording| Wording {
                conditions: start.conditions.clone() + &end.conditions,
                text: start.text.clone() + &end.text,
            };
            Ok(starts.iter().flat_map(|start| ends.iter().map(|end| joined(start, end))).collect())
        })
    }

    fn placeable(&self, expression: &Expression<String>) -> Result<Vec<Wording>> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => {
                return Ok(vec![Wording { text: self.place(inline)?, ..Wording::default() }]);
            }
            Expression::Select { selector, variants } => {
                (self.index(selector, &[Kind::Number])?, variants)
            }
        };
        let (defaults, others): (Vec<_>, Vec<_>) =
            variants.iter().partition(|variant| variant.default);
        let mut all = Vec::new();
        for variant in others.into_iter().chain(defaults) {
            let condition = match &variant.key {
                _ if variant.default => String::new(),
                VariantKey::Identifier { name } if PLURAL_CATEGORIES.contains(&name.as_str()) => {
                    format!("{selector}{name} ")
                }
                _ => return Err("choose by plural category".into()),
            };
            let chosen =
                |it: Wording| Wording { conditions: condition.clone() + &it.conditions, ..it };
            all.extend(self.wordings(&variant.value)?.into_iter().map(chosen));
        }
        Ok(all)
    }

    fn place(&self, inline: &InlineExpression<String>) -> Result<String> {
        let (mark, index) = match inline {
            InlineExpression::FunctionReference { id, arguments } => {
                match (id.name.as_str(), &arguments.positional[..]) {
                    ("AND", [list]) => (marks::AND, self.index(list, &[Kind::List])?),
                    ("OR", [list]) => (marks::OR, self.index(list, &[Kind::List])?),
                    _ => return Err("the functions are AND($list) and OR($list)".into()),
                }
            }
            variable => (marks::VALUE, self.index(variable, &[Kind::String, Kind::Number])?),
        };
        Ok(format!("{mark}{index}"))
    }

    fn index(&self, variable: &InlineExpression<String>, kinds: &[Kind]) -> Result<usize> {
        let InlineExpression::VariableReference { id } = variable else {
            return Err("only variables, AND and OR can go between braces".into());
        };
        let at =
            self.arguments.iter().position(|(name, kind)| *name == id.name && kinds.contains(kind));
        Ok(at
            .filter(|at| *at < 10)
            .ok_or(format!("${} is not an argument that can go there", id.name))?)
    }
}
