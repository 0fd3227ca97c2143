//! What is round a game's screens on a phone: its contexts, and whether it is connected.

use engine::{Audience, ViewCodec, avoiding};
use leptos::prelude::*;

use super::{context::Table, remote::Remote};
use crate::{browser::page, games::GameEntry, shell::Decks, widgets::*};

/// Gives its children a [`Table`] that is on another device.
#[component]
pub fn RemoteTable(
    game: &'static GameEntry,
    codec: ViewCodec,
    remote: Remote,
    audience: Audience,
    children: ChildrenFn,
) -> impl IntoView {
    let draw = move |view| {
        provide_table(Table::of_remote(game, remote, view, audience), remote);
        children()
    };
    view! { <With value=move || codec.decode(remote.view.get()?) children=draw /> }
}

fn provide_table(table: Table, remote: Remote) {
    provide_context(table);
    let scope = DraftScope::current();
    let drafts = Drafts::expect();
    let notices = Notices::expect();
    Effect::new(move || {
        let view = table.view.read();
        notices.overtaken(&drafts.drop_orphans(&scope, |key| view.play.has(key)));
    });
    let typing = Typing::expect();
    let is_last_call = Memo::new(move |_| remote.state.read().is_last_call);
    Effect::new(move || {
        if is_last_call.get() {
            when_ready(typing.keep_edits(), move |_| remote.answer_last_call());
        }
    });
    let decks = Decks::expect();
    decks.avoid(Signal::derive(move || {
        table.view.with(|view| avoiding(view.lines.iter().chain(&view.veils).map(String::as_str)))
    }));
    decks.avoid_struck(Signal::derive(move || remote.state.read().struck.clone()));
}

/// Whether a seat has room for the scene beside its own part, as on a laptop.
pub fn use_has_room() -> Memo<bool> {
    let resized = Trigger::new();
    let listener = window_event_listener_untyped("resize", move |_| resized.notify());
    on_cleanup(move || listener.remove());
    Memo::new(move |_| {
        resized.track();
        page::is_wide()
    })
}

#[component]
pub fn Presence(remote: Remote) -> impl IntoView {
    let state = Memo::new(move |_| remote.state.with(|it| (it.is_connected, it.is_sending)));
    let presence = move || if state.get().0 { words::connected() } else { words::not_connected() };
    view! {
        <small class="seat-presence" class:warning=move || !state.get().0>
            <Text value=presence />
            <When test=move || state.get().1>
                <span class="seat-sending">{words::sending()}</span>
            </When>
        </small>
    }
}
