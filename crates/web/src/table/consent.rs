use engine::{Actor, Intent};
use leptos::prelude::*;

use super::{
    bar::Bar,
    context::Table,
    notes::{Limits, SafetyCredit},
};
use crate::{shell::RulesButton, widgets::*};

/// L1, for both games.
#[component]
pub(super) fn Consent(asks: &'static str) -> impl IntoView {
    let table = Table::expect();
    view! {
        <Bar aside=table.game.name() />
        <main class="page">
            <h2 class="lead">{words::before_we_start()}</h2>
            <p class="big">{asks} " " {words::anyone_can_pause()}</p>
            <Limits />
            <div class="row">
                <When
                    test=table.acts_for(Actor::Gm)
                    fallback=|| view! { <p class="gap">{words::agree_on_the_tablet()}</p> }
                >
                    <Button
                        label=words::were_agreed()
                        primary=true
                        on_press=move || table.send(Intent::Agree)
                    />
                </When>
                <RulesButton label=words::how_to_play() game=table.game in_full=false />
            </div>
            <SafetyCredit />
        </main>
    }
}
