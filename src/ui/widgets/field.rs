use std::rc::Rc;

use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, File, HtmlInputElement, HtmlTextAreaElement};

use super::{Button, Parts, Piece, Thunk, button, div, parts::list};
use crate::{browser::page, ui::draft::Draft};

/// A labelled place to type. It is a text area even for one line, so that long text wraps and a
/// pasted list keeps its lines.
#[must_use]
pub struct Field(Box<Inner>);

struct Inner {
    label: String,
    value: String,
    hint: &'static str,
    on_input: Rc<dyn Fn(String)>,
    /// Without this, Enter starts a new line.
    on_enter: Option<Rc<dyn Thunk>>,
    buttons: Vec<AnyView>,
}

/// A field over a draft, which shows `saved` until someone types.
pub fn field(label: &str, draft: Draft, saved: &str) -> Field {
    Field::new(label, draft.or(saved), move |text| draft.set(&text))
}

impl Field {
    pub fn new(label: &str, value: String, on_input: impl Fn(String) + 'static) -> Self {
        #[inline(never)]
        fn new(label: &str, value: String, on_input: Rc<dyn Fn(String)>) -> Field {
            let (label, buttons) = (label.into(), Vec::new());
            Field(Box::new(Inner { label, value, hint: "", on_input, on_enter: None, buttons }))
        }
        new(label, value, Rc::new(on_input))
    }

    pub fn hint(mut self, hint: &'static str) -> Self {
        self.0.hint = hint;
        self
    }

    pub fn on_enter(mut self, submit: impl Fn() + 'static) -> Self {
        self.0.on_enter = Some(Rc::new(submit));
        self
    }

    /// A button beside the field, which Enter also presses.
    pub fn submit(self, text: &str, submit: impl Fn() + 'static) -> Self {
        self.with_button(text, "", Rc::new(submit))
    }

    /// The same, for a field that may stay on the screen: its button shows whether the words in it
    /// are the `saved` ones.
    pub fn save(self, saved: &str, submit: impl Fn() + 'static) -> Self {
        let (text, class) = match saved {
            _ if self.0.value.trim() != saved => ("Save", "go"),
            "" => ("Save", ""),
            _ => ("✓ Saved", ""),
        };
        self.with_button(text, class, Rc::new(submit))
    }

    fn with_button(mut self, text: &str, class: &'static str, submit: Rc<dyn Thunk>) -> Self {
        self.0.on_enter = Some(submit.clone());
        self.beside(button(text, move || submit.run()).class(class))
    }

    pub fn suggest(self, suggest: impl Fn() + 'static) -> Self {
        let name = format!("Suggest: {}", self.0.label);
        self.beside(button("Suggest", suggest).named(name).repeats())
    }

    pub fn beside(mut self, button: Button) -> Self {
        button.add_to(&mut self.0.buttons);
        self
    }
}

impl Parts for Field {
    #[inline(never)]
    fn add_to(self, views: &mut Vec<AnyView>) {
        let Inner { label, value, hint, on_input, on_enter, buttons } = *self.0;
        let rows = if on_enter.is_some() { "1" } else { "4" };
        let on_keydown = move |key: KeyboardEvent| {
            // Enter also confirms a word in Japanese and Chinese input, which Safari marks as 229.
            let composing = key.is_composing() || key.key_code() == 229;
            if let Some(submit) =
                on_enter.as_ref().filter(|_| key.key() == "Enter" && !key.shift_key() && !composing)
            {
                key.prevent_default();
                page::keep_focus();
                submit.run();
            }
        };
        let input = view! {
            <label>
                <span class="label">{label}</span>
                <textarea
                    rows=rows
                    dir="auto"
                    placeholder=hint
                    use:show=value
                    on:input=move |event| on_input(event_target_value(&event))
                    on:keydown=on_keydown
                ></textarea>
            </label>
        };
        div("field", (Piece::from(input.into_any()), list(buttons))).add_to(views);
    }
}

/// Sets the text only if it differs, since setting it at all can move the caret.
fn show(element: Element, text: String) {
    let area: HtmlTextAreaElement = element.unchecked_into();
    if area.value() != text {
        area.set_value(&text);
    }
}

/// `accept` is best left empty: iOS greys out files that it does not recognise.
pub fn file_picker(
    label: &'static str,
    accept: &'static str,
    chosen: impl Fn(File) + 'static,
) -> Piece {
    let chosen: Rc<dyn Fn(File)> = Rc::new(chosen);
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().and_then(|files| files.get(0)).into_iter().for_each(&*chosen);
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    view! { <label class="button picker">{label}<input type="file" accept=accept on:change=on_change /></label> }.into_any().into()
}
