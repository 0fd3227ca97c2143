//! LR8: latecomers and leavers.

use leptos::prelude::*;
use line::{CreativeView, Role, ShowPhase};
use web::{table::ActionButton, widgets::*};

use super::{
    bio::BioButton,
    context::use_show,
    recruiting::{Names, OtherWaysButton},
};

#[component]
pub fn CompanyButton() -> impl IntoView {
    let (_, show) = use_show();
    view! {
        <DialogButton icon=Icon::PEOPLE label=words::whos_here() about=words::whos_here_is()>
            <ul class="list">
                <Each
                    items=move || show.read().cast.clone()
                    key=|creative| creative.key
                    let:creative
                >
                    <Attendance creative />
                </Each>
            </ul>
            <When test=move || show.read().phase != ShowPhase::Over>
                <h3>{words::a_latecomer_joins_on_tech()}</h3>
                <Names />
                <div class="row"><OtherWaysButton /></div>
            </When>
        </DialogButton>
    }
}

#[component]
fn Attendance(creative: Signal<CreativeView>) -> impl IntoView {
    let name = move || creative.read().name.clone();
    let place = move || match creative.read().role {
        Some(Role::Acting) => words::on_stage(),
        Some(Role::Tech) => words::tech(),
        None => words::away(),
    };
    view! {
        <li>
            <span class="person"><Face look=move || creative.read().look /><Text own=true value=name /></span>
            <small>
                <Text value=place />
            </small>
            <BioButton
                label=words::bio()
                name=move || words::bio_of(name())
                creative=creative.read().key
            />
            <ActionButton
                label=words::leave()
                name=move || words::leave_named(name())
                action=move || creative.read().leave.clone()
            />
            <ActionButton
                label=words::come_back()
                name=move || words::come_back_named(name())
                action=move || creative.read().come_back.clone()
            />
        </li>
    }
}
