use leptos::prelude::*;
use table_read::{
    session::{
        DraftName,
        prep::{Playset, Revision},
    },
    words,
};

use super::context::Editor;
use crate::ui::widgets::*;

/// What was understood is shown before it is added.
#[component]
pub fn Paste() -> impl IntoView {
    let (editor, dialogs, list) =
        (Editor::expect(), Dialogs::expect(), Typed::held(DraftName::new("list")));
    let pasted = Memo::new(move |_| Playset::pasted(&list.text()).map_err(|why| why.to_string()));
    let contents =
        Memo::new(move |_| pasted.read().as_ref().map(Playset::contents).unwrap_or_default());
    let fault = move || pasted.read().as_ref().err().cloned();
    let blocked =
        move || fault().or_else(|| contents.read().is_empty().then(|| words::no_words().into()));
    let add = move || {
        editor.send_then(Revision::Merge(pasted.get().unwrap_or_default()), move || {
            list.clear();
            dialogs.close();
        })
    };
    view! {
        <p class="dim">{words::paste_into_playset_how()}</p>
        <Field label=words::the_list() typed=list list=true multiline=true autofocus=true />
        <Paragraph class="warning" text=move || fault().unwrap_or_default() />
        <Group name=words::preview()>
            <ul class="list">
                <Rows items=move || contents.get() let:((words, place))>
                    <li><Text own=true value=words /> <small>{place}</small></li>
                </Rows>
            </ul>
        </Group>
        <Actions>
            <Button label=words::add_all_this() primary=true blocked on_press=add />
        </Actions>
    }
}
