use engine::{DraftName, Intent};
use leptos::prelude::*;

use super::context::Table;
use crate::{shell::Decks, widgets::*};

#[component]
pub fn TitleField(
    /// The file of decks that has titles to suggest, if any does.
    #[prop(optional)]
    suggests_from: Option<&'static str>,
    /// It is all that there is in its dialog.
    #[prop(optional)]
    alone: bool,
) -> impl IntoView {
    let table = Table::expect();
    let decks = Decks::expect();
    let dialogs = Dialogs::expect();
    let typed = FieldState::edit(
        DraftName::new("title"),
        move || table.view.read().title.clone(),
        move |edit| table.submit(Intent::Retitle(edit)),
    );
    let suggest = suggests_from.map(|file| {
        Callback::new(move |()| decks.draw(file, "title", move |title| typed.suggest(title)))
    });
    view! {
        <Field
            label=words::title()
            hint=words::it_can_wait()
            typed
            autofocus=alone
            on_enter=move || {
                if alone {
                    dialogs.close()
                }
            }
            nostrip:on_suggest=suggest
        />
    }
}
