use engine::{Actor, Route};
use leptos::prelude::*;
use line::{CreativeView, keepsakes::PROMPT_BOOK};
use web::{
    shell::BackupOffer,
    table::{Bar, KeepsakeLink, TakeHomeButton, TitleField},
    widgets::*,
};

use super::context::use_show;

#[component]
pub fn CurtainCall() -> impl IntoView {
    let (table, show) = use_show();
    let praised = move || {
        let show = show.read();
        show.cast.iter().filter(|it| !it.praise.is_empty()).cloned().collect()
    };
    view! {
        <Bar aside=words::curtain_down() />
        <main class="page wide">
            <div class="company-banner">
                <h2 class="lead huge">{words::curtain_call()}</h2>
                <p class="big">{words::applaud()}</p>
            </div>
            <div class="company">
                <Each items=praised key=|creative| creative.key let:creative>
                    <Bow creative />
                </Each>
            </div>
            <When test=table.is_seat()><p class="dim">{words::keepsakes_on_the_tablet()}</p></When>
            <When test=table.acts_for(Actor::Table)>
                <div class="columns">
                    <div class="row low">
                        <KeepsakeLink class="go" page=PROMPT_BOOK />
                        {(!table.is_rehearsal()).then(|| view! { <TakeHomeButton main=true /> })}
                        <Link class="quiet" label=words::home() to=Route::Home />
                    </div>
                    <TitleField suggests_from="line" />
                </div>
                {(!table.is_rehearsal()).then(BackupOffer)}
            </When>
        </main>
    }
}

#[component]
fn Bow(creative: Signal<CreativeView>) -> impl IntoView {
    let name = move || creative.read().name.clone();
    view! {
        <Group class="panel" name>
            <div class="row tight">
                <Face look=move || creative.read().look />
                <h3 class="gap">
                    <Text own=true value=name />
                </h3>
            </div>
            <Paragraph text=move || creative.read().praise.clone() />
        </Group>
    }
}
