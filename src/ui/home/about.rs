use engine::{Head, Millis};
use leptos::prelude::*;
use web::{browser::time, games, shell::Listed, widgets::*};

/// How a game is introduced in a list.
#[component]
pub fn About(
    #[prop(into)] head: Signal<Head>,
    #[prop(into)] listed: Signal<Listed>,
) -> impl IntoView {
    let art = move || Vec::from_iter(listed.read().art(&head.read()));
    view! {
        <Rows items=art let:((colour, href))>
            <div class=format!("cover thumb {}", colour_class(colour))>{picture("emblem", href)}</div>
        </Rows>
        <div class="gap">
            <Paragraph class="label" text=move || billing(&head.read(), &listed.read()) />
            <h2>
                <Text own=true value=move || listed.read().title.clone() />
            </h2>
            <p class="dim">
                <Text own=true value=move || listed.read().cast.clone() />
            </p>
        </div>
    }
}

/// Its game, how far it has got, and when it was last played.
pub fn billing(head: &Head, listed: &Listed) -> String {
    let game = games::find(head.game.as_str()).map_or(head.game.as_str(), |game| game.name());
    words::billing(game, &listed.progress, when(head.updated))
}

pub fn when(moment: Millis) -> String {
    match time::days_since(moment) {
        0 => words::today_at(time::time_of_day(moment)),
        1 => words::yesterday_at(time::time_of_day(moment)),
        _ => time::date_of(moment),
    }
}
