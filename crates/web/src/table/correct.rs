//! Putting a line of a keepsake in the table's own words.

use engine::{
    DraftName, Edit, Key, Refusal,
    keepsake::{KeepsakePage, Layout, Passage},
};
use leptos::prelude::*;

use super::{context::Table, local::LocalGame};
use crate::widgets::*;

#[component]
pub fn CorrectButton(
    page: KeepsakePage,
    #[prop(into)] passages: Signal<Vec<Passage>>,
) -> impl IntoView {
    let dialogs = Dialogs::expect();
    let name = move || passages.read().first().map(|first| words::correct_line(&first.label));
    // A correction can move the breaks between paragraphs, so the dialog holds on to the lines.
    let open = move || {
        let lines = Vec::from_iter(passages.read().iter().map(|passage| passage.line));
        dialogs.open(
            words::in_your_own_words(),
            move || view! { <CorrectionFields page lines=lines.clone() /> },
        )
    };
    view! { <Button class="passage-pencil" label="✎" name on_press=open /> }
}

#[component]
fn CorrectionFields(page: KeepsakePage, lines: Vec<Key>) -> impl IntoView {
    let game = LocalGame::expect();
    let table = Table::expect();
    let dialogs = Dialogs::expect();
    let notices = Notices::expect();
    let is_alone = lines.len() == 1;
    let keepsakes = table.game.keepsakes();
    let passages = move || {
        let document =
            game.read(|session| keepsakes?.document(session, &page, &[], Layout::default()));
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
        let group = label.clone();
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
        let leave_out = move || {
            let is_left_out = !passage.read().is_left_out;
            let reply = game.change(move |session, context| {
                session.leave_out(keepsakes.ok_or(Refusal::Gone)?, line, is_left_out, context.now)
            });
            when_ready(reply, move |it| it.unwrap_or_else(|why| notices.toast(why)));
        };
        let says_something = move || passage.with(|it| it.is_left_out || it.kept().is_some());
        let name = words::take_back_correction_of(&label);
        view! {
            <Group class="stack" name=group>
                <Field label typed autofocus=is_alone on_enter=move || dialogs.close() />
                <Paragraph class="dim" text=move || passage.read().stock.clone() />
                <When test=move || typed.is_empty() && !passage.read().stock.is_empty()>
                    <div class="row">
                        <Button class="quiet" label=words::start_from_these_words() on_press=move || typed.suggest(&passage.get().stock) />
                    </div>
                </When>
                <When test=move || passage.read().is_corrected()>
                    <div class="row">
                        <Button
                            label=words::take_the_correction_back()
                            name=name.clone()
                            on_press=take_back
                        />
                    </div>
                </When>
                <When test=move || page.abridges.is_some() && says_something()>
                    <Toggle label=words::on_the_page() is_on=move || !passage.read().is_left_out on_press=leave_out />
                </When>
            </Group>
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
