//! Pause covers the game, stops its clocks, asks no reason and leaves nothing in the log.

use engine::{Intent, Route};
use leptos::prelude::*;

use super::{
    context::Table,
    limits::{Limits, SafetyCredit},
    phones::PhonesButton,
    remote::Remote,
    seated::Presence,
    strike::Strike,
};
use crate::{browser::page, widgets::*};

/// A context: Pause has been tapped. It covers the game without waiting to be saved.
#[derive(Clone, Copy)]
pub(super) struct Pausing(RwSignal<bool>);

impl Pausing {
    pub fn provide() -> Self {
        let pausing = Self(RwSignal::new(false));
        provide_context(pausing);
        pausing
    }

    pub(crate) fn is_on_its_way(self) -> bool {
        self.0.get()
    }
}

#[component]
pub(super) fn PauseButton() -> impl IntoView {
    let table = Table::expect();
    let dialogs = Dialogs::expect();
    let notices = Notices::expect();
    let Pausing(pausing) = expect_context();
    let typing = Typing::expect();
    let pause = move || {
        // An edit goes under its seat's name, and would show whose Pause came with it.
        if table.is_seat() {
            typing.set_edits_aside();
        }
        dialogs.close();
        // A phone must not seem to have paused a table that has not heard.
        pausing.set(table.local().is_some());
        notices.clear();
        when_ready(table.submit(Intent::Pause), move |outcome| {
            pausing.try_set(false);
            outcome.unwrap_or_else(|why| notices.toast(why));
        });
    };
    view! { <Button label=words::pause() class="pause" in_field=table.is_seat() on_press=pause /> }
}

/// For the pages of a game that have no Pause of their own: a phone's still covers them.
#[component]
pub fn Pausable(children: ChildrenFn) -> impl IntoView {
    let table = Table::expect();
    view! { <When test=move || !table.view.read().paused fallback=Paused children /> }
}

#[component]
pub(super) fn Paused() -> impl IntoView {
    page::to_top();
    let table = Table::expect();
    let ways = use_context::<ReadOnly>().is_none().then(|| {
        let on = table.tablet().map_or_else(|| Waiting().into_any(), |it| (it.while_paused)());
        view! { {on} <Limits book=table /> <SafetyCredit /> }
    });
    view! {
        <main class="page paused">
            <h1 class="lead huge">{words::paused()}</h1>
            <p class="big">{words::take_a_moment()}</p>
            {ways}
        </main>
        <DialogOutlet />
    }
}

#[component]
pub(super) fn WaysOn() -> impl IntoView {
    let table = Table::expect();
    let notices = Notices::expect();
    view! {
        <div class="row">
            <Button
                label=words::carry_on()
                primary=true
                on_press=move || table.send_then(Intent::CarryOn, move || notices.hide_toast())
            />
            <DialogButton label=words::strike_something()>
                <Strike />
            </DialogButton>
            <PhonesButton />
            <Link class="quiet" label=words::home() to=Route::Home />
        </div>
    }
}

#[component]
fn Waiting() -> impl IntoView {
    view! {
        <p>{words::only_the_tablet_carries_on()}</p>
        <div class="row spread">
            {Remote::get().map(|remote| view! { <Presence remote /> })}
            <Link label=words::home() to=Route::Home />
        </div>
    }
}
