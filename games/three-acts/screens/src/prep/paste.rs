use leptos::prelude::*;
use table_read::{session::DraftName, words};

use super::context::Editor;
use crate::ui::{
    reading::{AddAll, Previewed, overrides_for},
    widgets::*,
};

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
                read=move |readers, overrides| (readers.notes)(&text.read(), &editor.playset.read(), overrides)
                overrides
                let:reading
            >
                <AddAll reading on_add=add />
            </Previewed>
        </When>
    }
}
