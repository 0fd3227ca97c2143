use engine::{Head, Millis};
use leptos::prelude::*;
use web::{
    browser,
    browser::{storage, time},
    games,
    widgets::*,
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
            if summary.is_disposed() {
                return;
            }
            let game = storage::games().fetch_session(&id).await.ok().flatten();
            summary.try_set(game.filter(|it| it.head.revision == revision).map(|it| it.summary()));
        });
    });
    Signal::derive(move || Head {
        summary: summary.get().unwrap_or_else(|| head.get().summary),
        ..head.get()
    })
}

/// Its game, how far it has got, and when it was last played.
pub fn billing(head: &Head) -> String {
    let game = games::find(head.game.as_str()).map_or(head.game.as_str(), |game| game.name());
    words::billing(game, &head.summary.progress, when(head.updated))
}

pub fn when(moment: Millis) -> String {
    match time::days_since(moment) {
        0 => words::today_at(time::time_of_day(moment)),
        1 => words::yesterday_at(time::time_of_day(moment)),
        _ => time::date_of(moment),
    }
}
