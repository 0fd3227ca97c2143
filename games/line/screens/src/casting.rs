//! Before the lights go up: names, bios and who opens.

use leptos::prelude::*;
use line::{BioField, CreativeView, ShowIntent, keepsakes::PROGRAM};
use web::{
    table::{Bar, KeepsakeLink, TitleField},
    widgets::*,
};

use super::{
    bio::BioButton,
    context::use_show,
    face::Face,
    production::{ChooseProduction, Production},
    recruiting::Recruiting,
};
use crate::BioSummary;

#[component]
pub fn Casting() -> impl IntoView {
    let (_, show) = use_show();
    view! {
        <Bar aside=words::casting() />
        <main class="page wide">
            <h2 class="lead">{words::who_is_in_the_company()}</h2>
            <Recruiting />
            <When test=move || !show.read().cast.is_empty()>
                <Openers />
                <div class="company">
                    <Each
                        items=move || show.read().cast.clone()
                        key=|creative| creative.key
                        let:creative
                    >
                        <ProgramEntry creative />
                    </Each>
                </div>
            </When>
            <div class="columns">
                <TitleField suggests_from="line" />
                <div class="row low">
                    <DialogButton label=words::ready_production()><ChooseProduction /></DialogButton>
                    <KeepsakeLink page=PROGRAM />
                </div>
            </div>
            <Production />
        </main>
    }
}

#[component]
fn Openers() -> impl IntoView {
    let (table, show) = use_show();
    let in_twos = RwSignal::new(false);
    let first = RwSignal::new(None);
    let present =
        move || Vec::from_iter(show.read().cast.iter().filter(|it| it.role.is_some()).cloned());
    let hint = move || match present().iter().any(|creative| creative.opens.refusal.is_none()) {
        true if in_twos.get() => words::second_opener_hint(),
        true => words::opener_hint(),
        false => words::one_more_name(),
    };
    let toggle_twos = move || {
        *in_twos.write() ^= true;
        first.set(None);
    };
    let opener = move |creative: Signal<CreativeView>| {
        let key = creative.read().key;
        let choose =
            move || match first.get().filter(|first| present().iter().any(|it| it.key == *first)) {
                _ if !in_twos.get() => table.send(ShowIntent::Start(key)),
                Some(first) if first != key => table.send(ShowIntent::StartWith(first, key)),
                was => first.set(was.is_none().then_some(key)),
            };
        view! {
            <Button
                label=move || creative.read().name.clone()
                name=move || words::opens(&creative.read().name)
                class=move || if in_twos.get() { "" } else { "go" }
                pressed=move || in_twos.get().then(|| first.get() == Some(key))
                blocked=move || creative.read().opens.refusal.clone()
                main=true
                on_press=choose
            />
        }
    };
    view! {
        <div class="stack company-call">
            <div class="row spread">
                <h2>{words::who_opens()}</h2>
                <Button label=words::start_with_two() pressed=move || in_twos.get() on_press=toggle_twos />
            </div>
            <Paragraph class="dim" text=hint />
            <div class="row"><Each items=present key=|creative| creative.key children=opener /></div>
        </div>
    }
}

#[component]
fn ProgramEntry(creative: Signal<CreativeView>) -> impl IntoView {
    let name = move || creative.read().name.clone();
    let aside = move || match creative.read().role {
        Some(_) => creative.read().bio[BioField::Pronouns].clone(),
        None => words::away().into(),
    };
    view! {
        <Group class="panel" name>
            <div class="row tight">
                <Face creative />
                <div class="gap">
                    <h3>
                        <Text own=true value=name />
                    </h3>
                    <small>
                        <Text own=true value=aside />
                    </small>
                </div>
                <BioButton
                    label=words::edit()
                    name=move || words::edit_named(name())
                    creative=creative.read().key
                />
            </div>
            <BioSummary bio=move || creative.read().bio.clone() />
        </Group>
    }
}
