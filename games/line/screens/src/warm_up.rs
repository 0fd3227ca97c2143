//! LR17: two minutes before the lights go up. It is no part of the record.

use engine::{Seconds, phrases::minutes_and_seconds};
use leptos::prelude::*;
use web::{browser, browser::time, shell::Decks, widgets::*};

const LENGTH: Seconds = 2 * 60;
const MILLIS_BETWEEN_TICKS: i32 = 250;

#[component]
pub fn WarmUpButton() -> impl IntoView {
    view! {
        <div class="row"><DialogButton icon=Icon::SPARK label=words::warm_up_first() title=words::warm_up()><WarmUp /></DialogButton></div>
    }
}

#[component]
fn WarmUp() -> impl IntoView {
    let (decks, dialogs) = (Decks::expect(), Dialogs::expect());
    let card = RwSignal::new(String::new());
    let deal = move || decks.draw("line", "warm-up", move |new| _ = card.try_set(new.into()));
    deal();
    let left = RwSignal::new(LENGTH);
    let began = time::now();
    browser::spawn(async move {
        while left.try_get_untracked().is_some_and(|left| left > 0) {
            time::sleep(MILLIS_BETWEEN_TICKS).await;
            let gone =
                Seconds::try_from(time::now().saturating_sub(began) / 1_000).unwrap_or(LENGTH);
            left.try_set(LENGTH.saturating_sub(gone));
        }
    });
    let clock = move || match left.get() {
        0 => words::time_is_up().into(),
        left => minutes_and_seconds(left),
    };
    view! {
        <Paragraph class="idea" text=card />
        <p class="dim">{words::warm_up_is()}</p>
        <Actions>
            <Button label=words::we_are_warm() primary=true on_press=move || dialogs.close() />
            <Button icon=Icon::REPEAT label=words::another() repeats=true on_press=deal />
            <Text class="warm-up-clock" value=clock />
        </Actions>
    }
}
