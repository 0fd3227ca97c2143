use leptos::prelude::*;
use three_acts::{VerdictView, Victor};
use web::{browser::page, table::ActionButton, widgets::*};

use super::parts::{Buttons, LabelledButton, RecountField, Words};
use crate::{context::use_story, title_card::Splash};

/// How a conflict came out. It stays until the next thing is done.
#[component]
pub fn Verdict(verdict: Signal<VerdictView>) -> impl IntoView {
    // On a phone, the tray may have been scrolled down to Settle it.
    page::reveal(".tray .lead");
    view! {
        <Group class="verdict" name=words::outcome()>
            <div class="verdict-faces">
                <Rows items=move || verdict.read().victors.clone() let:victor><Face look=victor.look /></Rows>
            </div>
            <div class="tray-page">
                <Words
                    label=move || verdict.read().score.clone()
                    heading=move || verdict.read().heading.clone()
                    text=move || verdict.read().line.clone()
                />
                <WayOn verdict is_final=false />
            </div>
        </Group>
    }
}

/// TR14: in the finale it has the whole screen, and names everyone who had a part in it.
#[component]
pub fn FinalVerdict(verdict: Signal<VerdictView>) -> impl IntoView {
    let victor = |Victor { look, name, card }| {
        view! { <li><Face look /><b><Text own=true value=name /></b><Text own=true value=card /></li> }
    };
    view! {
        <Splash title=words::the_finale()>
            <Group class="splash-verdict" name=words::outcome()>
                <Words label=move || verdict.read().score.clone() heading=move || verdict.read().heading.clone() />
                <ul class="splash-victors"><Rows items=move || verdict.read().victors.clone() children=victor /></ul>
                <Paragraph class="own dim" text=move || verdict.read().line.clone() />
                <WayOn verdict is_final=true />
            </Group>
        </Splash>
    }
}

/// After the finale's verdict the main way is to the ending, which Enter does not take.
#[component]
fn WayOn(verdict: Signal<VerdictView>, is_final: bool) -> impl IntoView {
    let (table, _) = use_story();
    let play_on = move || table.send(verdict.get().play_on.intent);
    view! {
        <Buttons>
            <RecountField nostrip:on_enter=(!is_final).then(|| Callback::from(play_on)) />
            <ActionButton label=words::play_on() class=if is_final { "" } else { "go" } main=true action=move || verdict.read().play_on.clone() />
            <LabelledButton class=if is_final { "go" } else { "" } main=true action=move || verdict.read().end.clone() />
        </Buttons>
    }
}
