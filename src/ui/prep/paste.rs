use leptos::prelude::*;
use table_read::{session::DraftName, words};

use super::context::Editor;
use crate::ui::{
    reading::{AddAll, Previewed, corrections_to},
    widgets::*,
};

#[component]
pub fn Paste() -> impl IntoView {
    let editor = Editor::expect();
    let dialogs = Dialogs::expect();
    let list = Typed::held(DraftName::new("list"));
    let text = Memo::new(move |_| list.text());
    let corrections = corrections_to("list", text);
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
                read=move |readers, corrections| (readers.notes)(&text.read(), &editor.playset.read(), corrections)
                corrections
                let:reading
            >
                <AddAll reading on_add=add />
            </Previewed>
        </When>
    }
}
