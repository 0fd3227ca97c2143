//! TR17: how a later episode opens.

use leptos::prelude::*;
use web::{
    table::{Bar, Limits},
    widgets::*,
};

use super::{
    context::use_story,
    dialogs::{Attendance, People, Season},
    tray::{BeginButton, Deal, WaitingOffer},
};

#[component]
pub fn Previously(#[prop(into)] on_build: Callback<()>) -> impl IntoView {
    let (table, story) = use_story();
    let spotlight = move || {
        story
            .read()
            .present()
            .find(|pc| pc.in_spotlight)
            .map(|pc| words::this_weeks_spotlight(&pc.name))
    };
    view! {
        <Bar aside=words::previously() />
        <main class="page">
            <div class="panel">
                <h2 class="lead huge">{words::previously()}</h2>
                <ul class="bullets big">
                    <Rows items=move || story.read().season.previously.clone() let:line>
                        <li>
                            <Text own=true value=line />
                        </li>
                    </Rows>
                </ul>
            </div>
            <Paragraph class="big" text=move || spotlight().unwrap_or_default() />
            <Rows items=move || story.read().offers.iter().map(|offer| offer.to).collect() let:to><WaitingOffer to /></Rows>
            <h2>{words::who_came()}</h2>
            <Attendance />
            <details>
                <summary>{words::still_happy()}</summary>
                <div class="stack"><Limits book=table /></div>
            </details>
            <Deal />
            <div class="row pinned-row">
                <BeginButton />
                <DialogButton label=words::someone_new() title=words::whos_here()>
                    <People />
                </DialogButton>
                <Button label=words::write_cards_first() on_press=on_build />
                <DialogButton label=words::season()>
                    <Season />
                </DialogButton>
            </div>
        </main>
    }
}
