use leptos::prelude::*;
use web::{table::ActionButton, widgets::*};

use super::panel::Buttons;
use crate::context::use_story;

/// T4: the oldest offer, for its PC's player to answer.
#[component]
pub fn WaitingOffer(#[prop(optional, into)] on_later: Option<Callback<()>>) -> impl IntoView {
    let (_, story) = use_story();
    view! {
        <With value=move || story.read().offer.clone() let:offer>
            <Group class="tray-row" name=words::an_offer()>
                <div class="tray-words">
                    <Paragraph class="label" text=move || offer.read().label.clone() />
                    <h2 class="lead">
                        <Text own=true value=move || offer.read().text.clone() />
                    </h2>
                    <Paragraph class="dim" text=move || offer.read().advice.clone() />
                </div>
                <Buttons>
                    <ActionButton
                        label=words::accept()
                        primary=true
                        action=move || offer.read().accept.clone()
                    />
                    <ActionButton
                        label=words::decline()
                        action=move || offer.read().decline.clone()
                    />
                    {on_later.map(|later| view! { <Button label=words::later() on_press=later /> })}
                </Buttons>
            </Group>
        </With>
    }
}
