use leptos::prelude::*;

use super::{Parts, Piece, Thunk, div, each, group, markup::Class, parts::list};
use crate::{
    browser::{page, shield},
    ui::{notice, route::Route},
};

#[must_use]
pub struct Button(Box<Inner>);

struct Inner {
    class: Class,
    content: Vec<AnyView>,
    name: Option<String>,
    pressed: Option<bool>,
    blocked: Option<String>,
    repeats: bool,
    action: Box<dyn Thunk>,
}

pub fn button(content: impl Parts, action: impl Fn() + 'static) -> Button {
    #[inline(never)]
    fn new(content: Vec<AnyView>, action: Box<dyn Thunk>) -> Button {
        let class = Class::default();
        Button(Box::new(Inner {
            class,
            content,
            name: None,
            pressed: None,
            blocked: None,
            repeats: false,
            action,
        }))
    }
    new(content.into_views(), Box::new(action))
}

impl Button {
    pub fn class(mut self, class: impl Into<Class>) -> Self {
        self.0.class = class.into();
        self
    }

    /// The one to tap if in doubt.
    pub fn primary(self) -> Self {
        self.class("go")
    }

    /// What a screen reader calls it, where its text would not tell it from its neighbours.
    pub fn named(mut self, name: String) -> Self {
        self.0.name = Some(name);
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    /// With a reason it does nothing but give that reason.
    pub fn blocked(mut self, reason: Option<String>) -> Self {
        self.0.blocked = reason;
        self
    }

    /// Two quick taps mean it twice.
    pub fn repeats(mut self) -> Self {
        self.0.repeats = true;
        self
    }
}

impl Parts for Button {
    #[inline(never)]
    fn add_to(self, views: &mut Vec<AnyView>) {
        self.view().add_to(views);
    }

    #[inline(never)]
    fn view(self) -> Piece {
        let Inner { class, content, name, pressed, blocked, repeats, action } = *self.0;
        if Route::is_display() {
            let chosen = if pressed == Some(true) { " chosen" } else { "" };
            return div(format!("{class} still{chosen}"), list(content));
        }
        let (pressed, disabled) =
            (pressed.map(|on| if on { "true" } else { "false" }), blocked.as_ref().map(|_| "true"));
        let on_click = move |tap| match &blocked {
            Some(reason) => notice::toast(reason),
            None => {
                if !repeats {
                    shield::raise(&tap);
                }
                page::keep_focus();
                action.run();
            }
        };
        view! {
            <button type="button" class=class aria-label=name aria-pressed=pressed aria-disabled=disabled on:click=on_click>
                {content}
            </button>
        }
        .into_any().into()
    }
}

/// A link that looks like a button.
pub fn link(class: &'static str, text: &str, to: &Route) -> Piece {
    let (text, class) = (text.to_owned(), format!("button {class}"));
    view! { <a class=class href=to.hash()>{text}</a> }.into_any().into()
}

/// A labelled row of buttons, of which the current one is pressed.
pub fn choices<T: PartialEq + Clone + 'static, L: Into<String>>(
    label: &str,
    options: impl IntoIterator<Item = (T, L)>,
    current: &T,
    choose: impl Fn(T) + Clone + 'static,
) -> Piece {
    let option = |(value, text): (T, L)| {
        let (pressed, choose) = (value == *current, choose.clone());
        button(text.into(), move || choose(value.clone())).pressed(pressed).repeats()
    };
    group("choices", label, (div("label", label), div("row", each(options, option))))
}

/// What tapping one of several independent choices does to the list of those chosen.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.contains(&item) { list.retain(|other| *other != item) } else { list.push(item) }
}
