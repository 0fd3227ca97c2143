//! What the app says outside any screen: toasts, announcements, and trouble with storage.

use std::rc::Rc;

use leptos::prelude::*;
use table_read::content::and_list;

use super::{app::app, dialog, export, route::Route, widgets::*};
use crate::browser::{self, offline, store::Fault, time, vault};

const TOAST_MILLIS: i32 = 6_000;

#[derive(Clone)]
pub struct Toast(Rc<str>);

/// Shows a message for a few seconds.
pub fn toast(message: &str) {
    let message: Rc<str> = message.into();
    app().toast.set(Some(Toast(message.clone())));
    browser::spawn(async move {
        time::sleep(TOAST_MILLIS).await;
        let is_this = |toast: &mut Toast| Rc::ptr_eq(&toast.0, &message);
        app().toast.update(|toast| drop(toast.take_if(is_this)));
    });
}

/// Tells a screen reader.
pub fn say(mut message: String) {
    // The same words twice running would not count as a change.
    if app().said.with_untracked(|said| *said == message) {
        message.push(' ');
    }
    app().said.set(message);
}

/// The toast and the live region. A modal dialog hides the rest of the page, so it has its own.
pub fn messages() -> Piece {
    region(live(|| drawn_messages(true)))
}

pub fn outside_dialogs() -> Piece {
    region(live(|| drawn_messages(!dialog::is_open())))
}

fn region(content: Piece) -> Piece {
    view! { <div class="messages" role="status">{AnyView::from(content)}</div> }.into_any().into()
}

fn drawn_messages(shown: bool) -> Piece {
    let toast = app().toast.get().filter(|_| shown).map(|Toast(message)| p("toast", &*message));
    (toast, p("unseen", if shown { app().said.get() } else { String::new() })).view()
}

/// Offered on Home and in the menu, and never over a game.
pub fn update_offer() -> Option<Button> {
    app().update_waiting.get().then(|| {
        app().saves.track();
        let unsafe_to_reload = vault::at_risk().iter().any(|game| !game.mirrored);
        let reason = unsafe_to_reload
            .then(|| "A game is not saved, and updating would lose it. Export it first.".into());
        button("Update ready: reload", offline::take_update).blocked(reason)
    })
}

/// Lasts for as long as the store is refusing games.
pub fn storage() -> Piece {
    let notice = live(|| {
        app().saves.track();
        let Some(text) = storage_trouble() else { return nothing() };
        let room = (!vault::is_blocked()).then(|| link("", "Make room", &Route::Games));
        div("trouble", (p("", text), button("Export", export::everything), room))
    });
    view! { <div role="alert">{AnyView::from(notice)}</div> }.into_any().into()
}

fn storage_trouble() -> Option<String> {
    let games = vault::at_risk();
    let Some(first) = games.first() else {
        return vault::is_blocked()
            .then(|| "Storage is blocked, so games may not be saved. You can still play.".into());
    };
    let cause = if first.fault == Some(Fault::Full) { "full" } else { "blocked" };
    let title = |id| Some(vault::head(id)?.ok()?.summary.title).filter(|title| !title.is_empty());
    let titles: Vec<_> =
        games.iter().filter_map(|game| Some(format!("“{}”", title(&game.id)?))).collect();
    // A game that was deleted for good has no title.
    let which = match titles.len() {
        0 => "your games".into(),
        1 | 2 => and_list(&titles),
        many => format!("{many} games"),
    };
    let fate = if games.iter().all(|game| game.mirrored) {
        "are saved only in this browser’s spare copy"
    } else {
        "are not being saved, and will be lost if this tab closes"
    };
    Some(format!("Storage is {cause}. The latest changes to {which} {fate}."))
}
