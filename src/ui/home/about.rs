use leptos::prelude::*;
use table_read::{
    record::{Head, Millis, SavedGame},
    words,
};

use crate::{
    browser::{self, storage, time},
    ui::widgets::*,
};

/// How a game that is on this device is introduced in a list.
#[component]
pub fn About(#[prop(into)] head: Signal<Head>) -> impl IntoView {
    view! { <Summary head=translated(head) /> }
}

/// The same for a head whose summary is in the language that is spoken.
#[component]
pub fn Summary(#[prop(into)] head: Signal<Head>) -> impl IntoView {
    view! {
        <div class="gap">
            <Paragraph class="label" text=move || billing(&head.read()) />
            <h2>
                <Text own=true value=move || head.read().summary.title.clone() />
            </h2>
            <p class="dim">
                <Text own=true value=move || head.read().summary.cast.clone() />
            </p>
        </div>
    }
}

/// A save's summary is in English. For another language, the game is replayed in the background.
pub fn translated(head: Signal<Head>) -> Signal<Head> {
    if words::spoken().is_english() {
        return head;
    }
    let summary = RwSignal::new(None);
    Effect::new(move || {
        let Head { id, revision, .. } = head.get();
        browser::spawn(async move {
            time::yield_now().await;
            let save = storage::games().fetch(id.as_str()).await.ok().flatten();
            let game = save
                .filter(|_| !summary.is_disposed())
                .and_then(|save| SavedGame::decode(&save).ok());
            summary.try_set(game.filter(|it| it.head.revision == revision).map(|it| it.summary()));
        });
    });
    Signal::derive(move || Head {
        summary: summary.get().unwrap_or_else(|| head.get().summary),
        ..head.get()
    })
}

/// "Three Acts · Act II · today, 14:05".
pub fn billing(head: &Head) -> String {
    words::billing(head.game.name(), &head.summary.progress, when(head.updated))
}

pub fn when(moment: Millis) -> String {
    match time::days_since(moment) {
        0 => words::today_at(time::time_of_day(moment)),
        1 => words::yesterday_at(time::time_of_day(moment)),
        _ => time::date_of(moment),
    }
}
