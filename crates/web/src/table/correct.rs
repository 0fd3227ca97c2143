//! Putting a line of a keepsake in the table's own words.

use leptos::prelude::*;
use table_read::{
    keepsake::Passage,
    session::{DraftName, Edit, Intent, Key, Session},
    words,
};

use super::{context::Table, local::LocalGame};
use crate::ui::widgets::*;

#[component]
pub fn CorrectButton(#[prop(into)] passages: Signal<Vec<Passage>>) -> impl IntoView {
    let dialogs = Dialogs::expect();
    let name = move || passages.read().first().map(|first| words::correct_line(&first.label));
    // A correction can move the breaks between paragraphs, so the dialog holds on to the lines.
    let open = move || {
        let lines = Vec::from_iter(passages.read().iter().map(|passage| passage.line));
        dialogs.open(
            words::in_your_own_words(),
            move || view! { <CorrectionFields lines=lines.clone() /> },
        )
    };
    view! { <Button class="passage-pencil" label="✎" name on_press=open /> }
}

#[component]
fn CorrectionFields(lines: Vec<Key>) -> impl IntoView {
    let game = LocalGame::expect();
    let (table, dialogs, notices, is_alone) =
        (Table::expect(), Dialogs::expect(), Notices::expect(), lines.len() == 1);
    let passages = move || {
        let account = game.read(Session::account);
        lines.iter().filter_map(|line| account.as_ref()?.passage(*line).cloned()).collect()
    };
    let field = move |passage: Signal<Passage>| {
        let (line, label) = (passage.read().line, passage.read().label.clone());
        let typed = FieldState::edit(
            DraftName::new(format!("passage-{line}")),
            move || passage.read().text.clone(),
            move |edit| table.submit(Intent::Correct(line, edit)),
        );
        let take_back = move || {
            let (from, to) = passage.with(|it| (it.written.clone(), it.text.clone()));
            table.send_then(Intent::Uncorrect(line), move || {
                let again = Intent::Correct(line, Edit { from, to });
                notices.offer_back(words::words_replaced(), move || table.send(again.clone()))
            })
        };
        let name = words::take_back_correction_of(&label);
        view! {
            <div class="stack">
                <Field label typed autofocus=is_alone on_enter=move || dialogs.close() />
                <Paragraph class="dim" text=move || passage.read().stock.clone() />
                <When test=move || passage.read().is_corrected()>
                    <div class="row">
                        <Button
                            label=words::take_the_correction_back()
                            name=name.clone()
                            on_press=take_back
                        />
                    </div>
                </When>
            </div>
        }
    };
    view! {
        <p class="dim">{words::correcting_is()}</p>
        <Each items=passages key=|passage| passage.line children=field />
        <Actions>
            <Button label=words::done() primary=true on_press=move || dialogs.close() />
        </Actions>
    }
}
