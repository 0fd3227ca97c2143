use leptos::prelude::*;
use table_read::words;

use super::panel::Buttons;
use crate::ui::{table::ActionButton, three_acts::context::use_story, widgets::*};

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
                        offer=move || offer.read().accept.clone()
                    />
                    <ActionButton
                        label=words::decline()
                        offer=move || offer.read().decline.clone()
                    />
                    {on_later.map(|later| view! { <Button label=words::later() on_press=later /> })}
                </Buttons>
            </Group>
        </With>
    }
}
