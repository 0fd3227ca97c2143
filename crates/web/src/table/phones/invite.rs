//! The invitation, and who has taken it up.

use engine::Route;
use leptos::prelude::*;
use live::{Invitation, Reach, Relay, Seated};

use super::{
    context::{Phones, State},
    requests::Requests,
};
use crate::{
    browser::page,
    cards::{AddressButton, AsText, Codes},
    shell::{RelayFields, Relays},
    widgets::*,
};

#[component]
pub(super) fn PhonesDialog(phones: Phones) -> impl IntoView {
    phones.resume_if_dormant();
    let screen = move |state: Signal<State>| match state.get() {
        State::Off => view! { <NoRelay phones /> }.into_any(),
        State::Dormant | State::On(_) => view! { <Room phones /> }.into_any(),
        State::Elsewhere => view! { <InAnotherTab phones /> }.into_any(),
    };
    let state = move || vec![phones.state.get()];
    view! { <Each items=state key=std::mem::discriminant children=screen /> }
}

#[component]
fn InAnotherTab(phones: Phones) -> impl IntoView {
    view! {
        <p class="big">{words::phones_in_another_tab()}</p>
        <Actions>
            <Button label=words::use_this_tab() primary=true on_press=move || phones.invite() />
        </Actions>
    }
}

#[component]
fn NoRelay(phones: Phones) -> impl IntoView {
    let relays = Relays::expect();
    let notices = Notices::expect();
    let invite = move || {
        let fault = relays.chosen().unwrap_or(Err(words::type_a_relay_first().into())).err();
        fault.map_or_else(|| phones.invite(), |fault| notices.toast(fault))
    };
    view! {
        <p class="big">{words::phones_need_a_relay()}</p>
        <p class="dim">{words::relay_is()}</p>
        <RelayFields />
        <div class="row"><Button label=words::invite_through_it() primary=true on_press=invite /></div>
        <WithoutRelay />
    }
}

#[component]
fn WithoutRelay() -> impl IntoView {
    view! {
        <div class="row">
            <p class="gap">{words::cards_need_no_relay()}</p>
            <AddressButton />
        </div>
    }
}

#[component]
fn Room(phones: Phones) -> impl IntoView {
    let dialogs = Dialogs::expect();
    let trouble = Memo::new(move |_| match phones.state.get() {
        State::On(Reach::Down(trouble)) => Some(trouble),
        _ => None,
    });
    let status = move || {
        let host = phones.invitation.get().map(|it| it.relay.host().to_owned()).unwrap_or_default();
        match phones.state.get() {
            State::On(Reach::Up) => words::connected_through(host),
            _ => words::connecting_to(host),
        }
    };
    let row = move |seated: Signal<Seated>| {
        let phone = seated.read().phone;
        let name = move || seated.read().name.clone();
        let presence = move || {
            if seated.read().is_connected { words::connected() } else { words::seat_is_kept() }
        };
        let about = move || words::labelled(words::phone_number(phone.number()), presence());
        view! {
            <li>
                <span>
                    <b><Text own=true value=name /></b>
                    " "
                    <small><Text value=about /></small>
                </span>
                <Button
                    label=words::unseat()
                    name=move || words::labelled(words::unseat(), name())
                    on_press=move || phones.arrange(|host| host.unseat(phone))
                />
            </li>
        }
    };
    let may_pause = move || phones.lobby.read().watchers_may_pause;
    let toggle_pausing = move || {
        let may = !may_pause();
        phones.arrange(|host| host.let_watchers_pause(may));
    };
    let stop = move || {
        dialogs.close();
        phones.stop();
    };
    view! {
        <When test=move || trouble.read().is_some()>
            <Group class="panel fault" name=words::relay_for_phones()>
                <Paragraph text=move || trouble.get().map(|it| it.to_string()).unwrap_or_default() />
                <p class="dim">{words::tablet_plays_on()}</p>
                <details>
                    <summary>{words::use_another_relay()}</summary>
                    <div class="stack"><RelayFields /></div>
                </details>
                <WithoutRelay />
            </Group>
        </When>
        <Rows items=move || Vec::from_iter(phones.other_relay()) let:relay>
            <Button
                label=words::move_to_relay(relay.host())
                class="go"
                on_press=move || phones.start(relay.clone())
            />
        </Rows>
        <div class="phones">
            <div class="stack">
                <Rows items=move || Vec::from_iter(phones.invitation.get().as_ref().map(link)) let:((link, warning))>
                    <Codes codes=vec![link.clone()] />
                    <Paragraph class="warning" text=warning />
                    <AsText label=words::as_a_link() text=link />
                </Rows>
            </div>
            <div class="stack">
                <Requests phones />
                <p>{words::invitation_how()}</p>
                <Paragraph class="warning" text=move || phones.lobby.read().mismatch.unwrap_or_default() />
                <ul class="list">
                    <Each items=move || phones.lobby.read().seated.clone() key=|it| it.phone children=row />
                </ul>
                <Paragraph class="dim fine" text=status />
                <Paragraph class="dim fine" text=move || words::watching_count(phones.lobby.read().watchers) />
                <div class="row">
                    <Toggle label=words::watchers_can_pause() is_on=may_pause on_press=toggle_pausing />
                    <Button label=words::new_invitation() on_press=move || phones.renew() />
                    <Button label=words::stop_using_phones() on_press=stop />
                </div>
            </div>
        </div>
    }
}

/// With what stands in its way, if anything. Phones cannot open a loopback address.
fn link(invitation: &Invitation) -> (String, &'static str) {
    let is_local = Relay::is_loopback_host(&page::host());
    let public = Some(page::meta("site")).filter(|site| is_local && !site.is_empty());
    let is_for_here_alone = invitation.relay.is_loopback() || is_local && public.is_none();
    let link = public.unwrap_or_else(page::address) + &Route::Join(invitation.to_string()).hash();
    (link, if is_for_here_alone { words::link_is_for_this_computer() } else { "" })
}
