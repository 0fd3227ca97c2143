//! The phones' dialog, and what it offers while there is no way to reach them.

use leptos::prelude::*;
use live::{PublicRelays, Reach, Trouble};

use super::{
    context::{Phones, State},
    room::{RoomPanel, StopButton},
};
use crate::{
    cards::AddressButton,
    shell::{RelayFields, Relays},
    widgets::*,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Panel {
    NoRelay,
    Unreached,
    Room,
    InAnotherTab,
}

#[component]
pub(super) fn PhonesDialog(phones: Phones) -> impl IntoView {
    phones.resume_if_dormant();
    let panel = move || match phones.state.get() {
        State::Off => Panel::NoRelay,
        State::On(Reach::Down(_)) => Panel::Unreached,
        State::Dormant | State::On(_) => Panel::Room,
        State::Elsewhere => Panel::InAnotherTab,
    };
    let draw = move |panel| match panel {
        Panel::NoRelay => view! { <NoRelay phones /> }.into_any(),
        Panel::Unreached => view! { <Unreached phones /> }.into_any(),
        Panel::Room => view! { <MoveButton phones /> <RoomPanel phones /> }.into_any(),
        Panel::InAnotherTab => view! { <InAnotherTab phones /> }.into_any(),
    };
    view! { <Switch on=panel children=draw /> }
}

#[component]
fn InAnotherTab(phones: Phones) -> impl IntoView {
    view! {
        <p class="big">{words::phones_in_another_tab()}</p>
        <Actions>
            <Button label=words::use_this_tab() primary=true on_press=move || phones.invite(None) />
        </Actions>
    }
}

#[component]
fn NoRelay(phones: Phones) -> impl IntoView {
    let use_own = move || match phones.relays.own() {
        Some(Ok(relays)) => phones.move_to(relays),
        Some(Err(fault)) => phones.notices.toast(fault),
        None => phones.notices.toast(words::type_a_relay_first()),
    };
    let tries = RwSignal::new(0);
    view! {
        <Switch on=move || tries.get() let:_try>
            <PublicOffer phones on_retry=move || *tries.write() += 1 />
        </Switch>
        <WithoutRelay />
        <OwnRelay phones>
            <div class="row"><Button label=words::invite_through_it() primary=true on_press=use_own /></div>
        </OwnRelay>
    }
}

#[component]
fn PublicOffer(phones: Phones, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let public = awaited(Relays::public());
    let draw = move |public| {
        match public {
        None => view! { <p class="big">{words::connecting()}</p> }.into_any(),
        Some(Ok(PublicRelays { relays: None, .. })) => {
            view! { <p class="big">{words::phones_need_a_relay()}</p> }.into_any()
        }
        Some(Ok(PublicRelays { relays: Some(relays), run_by })) => view! {
            <p class="big">{words::public_relay_terms(&run_by)}</p>
            <div class="row">
                <Button label=words::use_the_public_relay() class="go" on_press=move || phones.move_to(relays.clone()) />
            </div>
        }
        .into_any(),
        Some(Err(why)) => view! {
            <p class="big" role="alert">{why}</p>
            <div class="row"><Button label=words::try_again() class="go" on_press=on_retry /></div>
        }
        .into_any(),
    }
    };
    view! { <Switch on=move || public.read().is_some() children=move |_| draw(public.get()) /> }
}

#[component]
fn Unreached(phones: Phones) -> impl IntoView {
    let explain = move |trouble: Trouble| match phones.relays.is_typed() {
        true => trouble.of_a_typed_relay(),
        false => trouble.to_string(),
    };
    let trouble = move || match phones.state.get() {
        State::On(Reach::Down(trouble)) => explain(trouble),
        _ => String::new(),
    };
    view! {
        <div role="alert"><Paragraph class="big" text=trouble /></div>
        <p class="dim">{words::tablet_plays_on()}</p>
        <WithoutRelay />
        <OwnRelay phones />
        <MoveButton phones />
        <div class="row"><StopButton phones /></div>
    }
}

#[component]
fn WithoutRelay() -> impl IntoView {
    view! {
        <div class="panel">
            <p>{words::cards_need_no_relay()}</p>
            <div class="row"><AddressButton /></div>
        </div>
    }
}

/// Its words are for those who run servers, so it stays shut until it is asked for.
#[component]
fn OwnRelay(phones: Phones, #[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let is_open = RwSignal::new(untrack(|| phones.relays.is_typed()));
    let button = move || {
        view! {
            <div class="row">
                <Button class="quiet" label=words::relay_for_phones() on_press=move || is_open.set(true) />
            </div>
        }
    };
    view! { <When test=is_open fallback=button><RelayFields /> {children.as_ref().map(|children| children())}</When> }
}

#[component]
fn MoveButton(phones: Phones) -> impl IntoView {
    view! {
        <Rows items=move || Vec::from_iter(phones.other_relay()) let:relays>
            <div class="row">
                <Button
                    label=words::move_to_relay(relays.hosts().concat())
                    class="go"
                    on_press=move || phones.move_to(relays.clone())
                />
                <small class="gap">{words::phones_must_scan_again()}</small>
            </div>
        </Rows>
    }
}
