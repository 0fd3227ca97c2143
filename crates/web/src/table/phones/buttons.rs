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
        view! { <Button label=words::invite_phones() on_press=invite /> }
    })
}

/// In the bar, for as long as phones are invited: how many are connected.
#[component]
pub fn PhonesButton() -> impl IntoView {
    let dialogs = Dialogs::expect();
    Phones::get().map(|phones| {
        let count = Memo::new(move |_| {
            let seated = &phones.lobby.read().seated;
            (seated.iter().filter(|it| it.is_connected).count(), seated.len())
        });
        let is_up = move || phones.state.get() == State::On(Reach::Up);
        let label = move || match count.get() {
            _ if !is_up() => "✕".into(),
            (connected, seated) if connected == seated => seated.to_string(),
            (connected, seated) => format!("{connected}/{seated}"),
        };
        let name = move || match count.get() {
            _ if !is_up() => words::phones_not_connected().into(),
            (connected, seated) => words::phones_connected(connected, seated),
        };
        let class = move || {
            if is_up() && count.get().0 == count.get().1 {
                "phones-count"
            } else {
                "phones-count warning"
            }
        };
        view! {
            <When test=move || phones.state.get() != State::Off>
                <Button
                    label
                    name
                    class
                    on_press=move || open(dialogs, move |hosting| (hosting.dialog)(phones))
                />
            </When>
        }
    })
}

fn open(dialogs: Dialogs, body: impl Fn(Hosting) -> AnyView + Copy + Send + Sync + 'static) {
    dialogs.open(words::phones(), move || view! { <Lazy load=hosting children=body /> });
}
