//! What the browser knows of a language.

use js_sys::{Array, Intl};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use words::{Grammar, Joint};

use super::js;

/// The grammar of the language that has this tag.
pub struct IntlGrammar(pub &'static str);

impl Grammar for IntlGrammar {
    fn plural_category(&self, number: u64) -> String {
        Intl::PluralRules::new(&Array::of1(&self.0.into()), &js_sys::Object::new())
            .select(number as f64)
            .into()
    }

    fn list(&self, items: &[String], joint: Joint) -> Option<String> {
        let kind = if joint == Joint::And { "conjunction" } else { "disjunction" };
        let class = js::get(&js::get(&window(), "Intl"), "ListFormat").into();
        let arguments = Array::of2(&self.0.into(), &js::object(&[("type", kind.into())]));
        let format = js_sys::Reflect::construct(&class, &arguments).ok()?;
        js::call(&format, "format", &[&Array::from_iter(items.iter().map(JsValue::from))])
            .ok()?
            .as_string()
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
