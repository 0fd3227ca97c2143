use engine::{DraftName, Route};
use leptos::{prelude::*, wasm_split::wasm_split};
use reading::{Overrides, Reading};
use three_acts::{
    playset::{Playset, PrepRoute},
    read_notes,
};
use web::{
    browser::page,
    games::Fetched,
    paste::{AddAll, Previewed, overrides_for},
    widgets::*,
};

use super::{SavedPlaysets, context::Editor};

type NotesReader = fn(&str, &Playset, &Overrides) -> Reading<Playset>;

#[wasm_split(reading, wasm_split_path = leptos::wasm_split, fallible)]
fn notes_reader() -> Fetched<NotesReader> {
    Ok(read_notes)
}

#[component]
pub fn Paste() -> impl IntoView {
    let editor = Editor::expect();
    let dialogs = Dialogs::expect();
    let list = FieldState::held(DraftName::new("list"));
    let text = Memo::new(move |_| list.text());
    let overrides = overrides_for("list", text);
    let add = move |playset| {
        editor.keep(&playset);
        list.clear();
        dialogs.close();
    };
    view! {
        <Field
            label=words::the_list()
            hint=words::paste_into_playset_how()
            typed=list
            list=true
            multiline=true
            autofocus=true
        />
        <When test=move || !text.read().trim().is_empty()>
            <Previewed
                reader=notes_reader
                read=move |read, overrides| read(&text.read(), &editor.playset.read(), overrides)
                overrides
                let:reading
            >
                <AddAll reading on_add=add />
            </Previewed>
        </When>
    }
}

/// Notes that came through Import, and would be a playset of their own.
#[component]
pub fn NotesAsPlayset(text: String) -> impl IntoView {
    let text = StoredValue::new(text);
    let saved = SavedPlaysets::expect();
    let add = move |playset: Playset| {
        page::go(&Route::from(PrepRoute::Playset(saved.add_unless_here(&playset))).hash())
    };
    view! {
        <Previewed
            reader=notes_reader
            read=move |read, overrides| read(&text.read_value(), &Playset::default(), overrides)
            let:reading
        >
            <AddAll reading on_add=add />
        </Previewed>
    }
}
