use leptos::prelude::*;
use three_acts::VerdictView;
use web::{browser::page, table::ActionButton, widgets::*};

use super::parts::{Buttons, RecountField, Words};
use crate::context::use_story;

/// How a conflict came out. It stays until the next thing is done.
#[component]
pub fn Verdict(verdict: Signal<VerdictView>) -> impl IntoView {
    // On a phone, the tray may have been scrolled down to Settle it.
    page::reveal(".tray .lead");
    let (table, _) = use_story();
    let play_on = move || table.send(verdict.get().play_on.intent);
    view! {
        <Group class="verdict" name=words::outcome()>
            <div class="verdict-faces">
                <Rows items=move || verdict.read().looks.clone() let:look><Face look /></Rows>
            </div>
            <div class="tray-page">
                <Words
                    label=move || verdict.read().score.clone()
                    heading=move || verdict.read().heading.clone()
                    text=move || verdict.read().still_true.clone()
                />
                <Buttons>
                    <RecountField on_enter=play_on />
                    <ActionButton label=words::play_on() primary=true action=move || verdict.read().play_on.clone() />
                </Buttons>
            </div>
        </Group>
    }
}
