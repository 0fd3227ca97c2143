//! Most tables invite no phones, so the code that serves them is a piece of the wasm by itself.
//! Whatever calls into it does so through [`Hosting`].

use std::pin::pin;

use futures::future::select;
use leptos::{prelude::*, wasm_split::wasm_split};
use live::{Asking, RelayList};

use super::{
    context::{Phones, State},
    invite::PhonesDialog,
    requests::Request,
};
use crate::{browser, browser::time, games, games::Fetched, shell::on_coming_to_front, widgets::*};

/// After this long, a game whose phones were invited opens without them. They follow the piece.
const MILLIS_OF_PATIENCE: i32 = 2_000;

#[derive(Clone, Copy)]
pub(super) struct Hosting {
    pub invite: fn(Phones, Option<RelayList>),
    pub dialog: fn(Phones) -> AnyView,
    request: fn(Phones, Asking) -> AnyView,
    resume_if_dormant: fn(Phones),
    wake: fn(Phones),
    game_changed: fn(Phones),
}

/// Ahead of the tap that will want it.
pub async fn fetch_hosting() {
    _ = hosting().await;
}

pub(super) async fn hosting() -> Fetched<Hosting> {
    games::fetch_each(|game| Some(&game.phones.as_ref()?.codec)).await?;
    hosting_piece().await
}

#[wasm_split(phones, wasm_split_path = leptos::wasm_split, fallible)]
fn hosting_piece() -> Fetched<Hosting> {
    Ok(Hosting {
        invite: Phones::invite,
        dialog: |phones| view! { <PhonesDialog phones /> }.into_any(),
        request: |phones, asking| view! { <Request phones asking /> }.into_any(),
        resume_if_dormant: Phones::resume_if_dormant,
        wake: Phones::wake,
        game_changed: Phones::game_changed,
    })
}

/// Nothing connects, and nothing more is waited for, unless phones have been invited to this game,
/// and lately.
#[component]
pub fn WithPhones(phones: Phones, children: ChildrenFn) -> impl IntoView {
    on_coming_to_front(move || browser::spawn(if_invited(phones, |it, phones| (it.wake)(phones))));
    Effect::new(move || {
        phones.game.read(|_| ());
        browser::spawn(if_invited(phones, |it, phones| (it.game_changed)(phones)));
    });
    if phones.state.get_untracked() == State::Off {
        return view! { {children()} <SeatRequests phones /> }.into_any();
    }
    // The screens wait a little, so as not to take a seat that has a phone for one that has none.
    let wait = awaited(async move {
        let resumed = if_invited(phones, |it, phones| (it.resume_if_dormant)(phones));
        select(pin!(resumed), pin!(time::sleep(MILLIS_OF_PATIENCE))).await;
    });
    view! { <When test=move || wait.read().is_some() children /> <SeatRequests phones /> }
        .into_any()
}

/// A piece that failed to arrive is asked for again.
async fn if_invited(phones: Phones, task: fn(Hosting, Phones)) {
    let is_invited = || phones.state.try_get_untracked().is_some_and(|it| it != State::Off);
    if is_invited()
        && let Ok(hosting) = hosting().await
        && is_invited()
    {
        untrack(|| task(hosting, phones));
    }
}

/// The first phone that is asking for a seat, over the game, so that no card moves.
#[component]
fn SeatRequests(phones: Phones) -> impl IntoView {
    let dialogs = Dialogs::expect();
    let first = move || {
        let lobby = phones.lobby.read();
        Vec::from_iter(lobby.asking.first().filter(|_| !dialogs.is_open()).cloned())
    };
    view! {
        <div class="phones-over" aria-live="polite">
            <Rows items=first let:asking>
                <Lazy load=hosting let:hosting>
                    {(hosting.request)(phones, asking.clone())}
                </Lazy>
            </Rows>
        </div>
    }
}
