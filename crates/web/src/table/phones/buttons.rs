//! The ways in to the phones' dialog.

use leptos::prelude::*;
use live::Reach;

use super::{
    context::{Phones, State},
    piece::{Hosting, hosting},
};
use crate::{browser::audio, widgets::*};

#[component]
pub fn InviteButton() -> impl IntoView {
    let dialogs = Dialogs::expect();
    Phones::get().map(|phones| {
        let invite = move || {
            // A cue that is fired from a phone comes with no tap here to allow its sound.
            audio::wake();
            open(dialogs, move |hosting| {
                (hosting.invite)(phones);
                (hosting.dialog)(phones)
            });
        };
        view! {
            <Button
                icon=Icon::PHONE
                label=words::invite_phones()
                about=words::invite_phones_is()
                on_press=invite
            />
        }
    })
}

/// In the bar, for as long as phones are invited: how many are connected.
#[component]
pub fn PhoneCount() -> impl IntoView {
    Phones::get().map(|phones| {
        let count = move || match connected(phones) {
            None => "✕".into(),
            Some((connected, seated)) if connected == seated => seated.to_string(),
            Some((connected, seated)) => format!("{connected}/{seated}"),
        };
        let lacks_some = move || connected(phones).is_none_or(|(connected, all)| connected < all);
        view! {
            <When test=move || phones.state.get() != State::Off>
                <span class="phones-count" class:warning=lacks_some role="img" aria-label=move || spoken(phones)>
                    {Icon::PHONE.view()}
                    <Text value=count />
                </span>
            </When>
        }
    })
}

/// The same as a way in, where there is no menu.
#[component]
pub fn PhonesButton() -> impl IntoView {
    let dialogs = Dialogs::expect();
    Phones::get().map(|phones| {
        view! {
            <When test=move || phones.state.get() != State::Off>
                <Button
                    icon=Icon::PHONE
                    label=move || spoken(phones)
                    on_press=move || open(dialogs, move |hosting| (hosting.dialog)(phones))
                />
            </When>
        }
    })
}

/// Of how many that are seated, while the relay is up.
fn connected(phones: Phones) -> Option<(usize, usize)> {
    let seated = &phones.lobby.read().seated;
    let connected = seated.iter().filter(|it| it.is_connected).count();
    (phones.state.get() == State::On(Reach::Up)).then_some((connected, seated.len()))
}

fn spoken(phones: Phones) -> String {
    match connected(phones) {
        Some((connected, seated)) => words::phones_connected(connected, seated),
        None => words::phones_not_connected().into(),
    }
}

fn open(dialogs: Dialogs, body: impl Fn(Hosting) -> AnyView + Copy + Send + Sync + 'static) {
    dialogs.open(words::phones(), move || view! { <Lazy load=hosting children=body /> });
}
