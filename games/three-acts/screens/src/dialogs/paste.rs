//! Cards that come in several at a time, from a pasted list.

use engine::{DraftName, SavedGame};
use futures::{FutureExt, TryFutureExt, future::try_join_all};
use leptos::{prelude::*, wasm_split::wasm_split};
use reading::{Overrides, Reading};
use three_acts::{
    Owner, Who,
    cards::{PastePlan, read_paste},
};
use web::{
    games::Fetched,
    paste::{AddAll, Previewed, overrides_for},
    table::LocalGame,
    widgets::*,
};

use crate::{context::use_story, focus::Focus};

type CardsReader = fn(&SavedGame, &str, Who, Owner, &Overrides) -> Reading<PastePlan>;

#[wasm_split(reading, wasm_split_path = leptos::wasm_split, fallible)]
fn cards_reader() -> Fetched<CardsReader> {
    Ok(read_paste)
}

/// In play, cards have a price, so nobody is assumed to be their writer.
#[component]
pub fn PasteCards() -> impl IntoView {
    let (_, story) = use_story();
    let by = RwSignal::new(story.read().turn().map(|turn| turn.who));
    let writers =
        move || story.read().everyone().into_iter().map(|(who, name)| (Some(who), name)).collect();
    let draw = move |writer| match writer {
        Some(by) => view! { <Paste by /> }.into_any(),
        None => view! {
            <Choices
                label=words::written_by()
                options=writers
                chosen=|| None
                on_choose=move |who| by.set(who)
            />
        }
        .into_any(),
    };
    view! { <Switch on=move || by.get() children=draw /> }
}

#[component]
fn Paste(by: Who) -> impl IntoView {
    let game = LocalGame::expect();
    let (table, story) = use_story();
    let dialogs = Dialogs::expect();
    let focus = Focus::expect();
    let by = RwSignal::new(by);
    let on = RwSignal::new(Owner::World);
    // The GM's draft may have secrets in it, so a player who comes to paste does not find it.
    let [players_list, gms_list] =
        ["list", "gm-list"].map(|name| FieldState::held(DraftName::new(name)));
    let is_gm = Memo::new(move |_| by.get() == Who::Gm);
    let list = move || if is_gm.get() { gms_list } else { players_list };
    let hand_to = move |who| {
        let before = list();
        by.set(who);
        if list().is_empty() {
            list().set(&before.text());
            before.clear();
        }
    };
    let text = Memo::new(move |_| list().text());
    let overrides =
        overrides_for("list", Memo::new(move |_| players_list.text() + &gms_list.text()));
    let read = move |read: CardsReader, overrides: &Overrides| {
        game.read(|session| read(session, &text.read(), by.get(), on.get(), overrides))
    };
    let notices = Notices::expect();
    let add = move |plan: PastePlan| {
        let replies =
            Vec::from_iter(plan.intents.into_iter().map(|(actor, it)| table.submit_as(actor, it)));
        when_ready(
            try_join_all(replies).map_ok(drop).boxed_local(),
            move |outcome| match outcome {
                Ok(()) => {
                    list().clear();
                    focus.clear();
                    dialogs.close();
                }
                Err(why) => notices.toast(why),
            },
        );
    };
    let ending = move |reading: Memo<Reading<PastePlan>>| {
        let plan = move || reading.get().outcome.unwrap_or_default();
        view! {
            <Rows items=move || plan().costs let:cost><p><b>{cost}</b></p></Rows>
            <AddAll reading label=Signal::derive(move || plan().label) on_add=add />
        }
    };
    let draw = move |is_gm| {
        view! {
            <When test=is_gm><p class="dim">{words::everyone_else_look_away()}</p></When>
            <Field label=words::the_list() hint=words::paste_how() typed=list() list=true multiline=true autofocus=true />
            <When test=move || !text.read().trim().is_empty()>
                <Previewed reader=cards_reader read overrides children=ending />
            </When>
        }
    };
    view! {
        <div class="row">
            <Select
                label=words::written_by()
                options=move || story.read().everyone()
                chosen=move || by.get()
                on_choose=hand_to
            />
            <Select
                label=words::about()
                options=move || story.read().owners()
                chosen=move || on.get()
                on_choose=move |owner| on.set(owner)
            />
        </div>
        <Switch on=move || is_gm.get() children=draw />
    }
}
