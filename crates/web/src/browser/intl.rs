//! What the browser knows of a language.

use std::sync::OnceLock;

use js_sys::{Array, Intl};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use words::{Grammar, Joint};

use super::js;

/// A language's grammar. Each part is slow to make, and so is made once, when it is first wanted.
#[derive(Default)]
pub struct IntlGrammar {
    tag: &'static str,
    plurals: OnceLock<Intl::PluralRules>,
    and: OnceLock<Option<JsValue>>,
    or: OnceLock<Option<JsValue>>,
}

impl IntlGrammar {
    pub fn new(tag: &'static str) -> Self {
        Self { tag, ..Self::default() }
    }

    fn list_format(&self, kind: &str) -> Option<JsValue> {
        let class = js::get(&js::get(&window(), "Intl"), "ListFormat").into();
        let arguments = Array::of2(&self.tag.into(), &js::object(&[("type", kind.into())]));
        js_sys::Reflect::construct(&class, &arguments).ok()
    }
}

impl Grammar for IntlGrammar {
    fn plural_category(&self, number: u64) -> String {
        let rules = || Intl::PluralRules::new(&Array::of1(&self.tag.into()), &Default::default());
        self.plurals.get_or_init(rules).select(number as f64).into()
    }

    fn list(&self, items: &[String], joint: Joint) -> Option<String> {
        let format = match joint {
            Joint::And => self.and.get_or_init(|| self.list_format("conjunction")),
            Joint::Or => self.or.get_or_init(|| self.list_format("disjunction")),
        };
        let items = Array::from_iter(items.iter().map(JsValue::from));
        js::call(format.as_ref()?, "format", &[&items]).ok()?.as_string()
    }
}

/// The user's, the most wanted first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// For dates: the language that is spoken, in the user's own region if they have one for it.
pub(super) fn locale() -> String {
    let tag = words::spoken().tag;
    languages()
        .into_iter()
        .find(|wanted| wanted.split('-').next() == Some(tag))
        .unwrap_or(tag.into())
}
