//! LR7: a few words from one phone to another. They are no part of the record.

use engine::DraftName;
use leptos::prelude::*;
use live::{SeatRequest, Whisper};
use web::{browser::page, shell::Decks, table::Remote, widgets::*};

use super::context::use_show;

/// Each whisper, until it is put away. One that a roll has asked for takes the place of its result.
#[component]
pub fn Whispered() -> impl IntoView {
    let (table, show) = use_show();
    let remote = Remote::get();
    let notices = Notices::expect();
    let put_away = RwSignal::new(Vec::<Whisper>::new());
    let whispers = move || {
        let mut whispers = remote.map(|it| it.state.read().whispers.clone()).unwrap_or_default();
        whispers.retain(|whisper| !put_away.read().contains(whisper));
        whispers
    };
    let binds = move || {
        show.read()
            .moment
            .roll
            .as_ref()
            .is_some_and(|it| it.takes_whisper && Some(it.roller) == table.seat())
    };
    let class = move || if binds() { "seat-whisper seat-answer" } else { "seat-whisper" };
    let draw = move |whisper: Whisper| {
        let from = show
            .read()
            .creative(whisper.from)
            .map(|it| words::whispers(&it.name))
            .unwrap_or_default();
        let quoted = words::quoted(&whisper.words);
        page::reveal(".seat-whisper");
        notices.say(words::labelled(&from, &quoted));
        view! {
            <Group class name=from.clone()>
                <div class="row tight">
                    <span class="label gap">{from}</span>
                    <Button
                        label="✕"
                        class="quiet"
                        name=words::close()
                        on_press=move || put_away.write().push(whisper.clone())
                    />
                </div>
                <h2>
                    <Text own=true value=quoted />
                </h2>
                <Paragraph
                    class="dim"
                    text=move || if binds() { words::start_your_line_so() } else { "" }
                />
            </Group>
        }
    };
    view! { <Rows items=whispers children=draw /> }
}

#[component]
pub fn WhisperButton() -> impl IntoView {
    let (table, show) = use_show();
    let dialogs = Dialogs::expect();
    let is_wanted = move || {
        show.read()
            .moment
            .roll
            .as_ref()
            .is_some_and(|it| it.takes_whisper && Some(it.roller) != table.seat())
    };
    let blocked =
        move || show.read().listeners.is_empty().then(|| words::nobody_else_on_stage().to_owned());
    Remote::get().map(|remote| {
        view! {
            <Button
                label=words::whisper()
                class=move || if is_wanted() { "go" } else { "" }
                blocked
                on_press=move || {
                    dialogs.open(words::whisper(), move || view! { <Whispering remote /> })
                }
            />
        }
    })
}

#[component]
fn Whispering(remote: Remote) -> impl IntoView {
    let (_, show) = use_show();
    let decks = Decks::expect();
    let dialogs = Dialogs::expect();
    let notices = Notices::expect();
    // If they leave the stage meanwhile, the table refuses it: it never goes to anyone else.
    let to = RwSignal::new(show.read().likely_listener());
    let send = move |words| match to.get() {
        Some(to) => remote.send(SeatRequest::Whisper(to, words)),
        None => refused(words::nobody_else_on_stage().into()),
    };
    let typed = FieldState::add(DraftName::new(format!("{}whisper", Drafts::UNSTORED)), send);
    let done = move || {
        dialogs.close();
        notices.toast(words::whispered());
    };
    view! {
        <Choices
            label=words::whisper_to()
            options=move || show.read().listeners.iter().map(|(key, name)| (Some(*key), name.clone())).collect()
            chosen=move || to.get()
            on_choose=move |key| to.set(key)
        />
        <Field
            label=words::words_to_whisper()
            typed
            autofocus=true
            submit=words::send_whisper()
            on_enter=done
            on_suggest=move || decks.draw("line", "whisper", move |card| typed.suggest(card))
        />
    }
}
