//! Putting a line of a keepsake in the table's own words.

use engine::{DraftName, Edit, Key, Refusal, keepsake::Passage};
use leptos::prelude::*;

use super::{context::Table, local::LocalGame};
use crate::widgets::*;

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
    let table = Table::expect();
    let dialogs = Dialogs::expect();
    let notices = Notices::expect();
    let is_alone = lines.len() == 1;
    let keepsakes = table.game.keepsakes();
    let passages = move || {
        let document = game.read(|session| keepsakes?.editable(session));
        lines.iter().filter_map(|line| document.as_ref()?.passage(*line).cloned()).collect()
    };
    let correct = move |line, edit: Option<Edit>| {
        game.change(move |session, context| {
            session.correct(keepsakes.ok_or(Refusal::Gone)?, line, edit.as_ref(), context.now)
        })
    };
    let field = move |passage: Signal<Passage>| {
        let line = passage.read().line;
        let label = passage.read().label.clone();
        let typed = FieldState::edit(
            DraftName::new(format!("passage-{line}")),
            move || passage.read().text.clone(),
            move |edit| correct(line, Some(edit)),
        );
        let take_back = move || {
            let (from, to) = passage.with(|it| (it.written.clone(), it.text.clone()));
            let again = move || {
                let edit = Edit { from: from.clone(), to: to.clone() };
                when_ready(correct(line, Some(edit)), move |it| {
                    it.unwrap_or_else(|why| notices.toast(why))
                });
            };
            when_ready(correct(line, None), move |outcome| match outcome {
                Ok(()) => notices.offer_back(words::words_replaced(), again),
                Err(why) => notices.toast(why),
            });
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
