//! The bar above every screen of a game.

use engine::{GamePage, Intent, Route};
use leptos::{prelude::*, text_prop::TextProp};

use super::{
    context::Table, local::LocalGame, menu::MenuButton, pause::PauseButton, phones::PhoneCount,
    remote::Remote, seated::Presence,
};
use crate::{browser::device, widgets::*};

/// The game's title, a word on where it has got to, and the controls.
#[component]
pub fn Bar(
    #[prop(optional, into)] aside: TextProp,
    #[prop(optional)] class: &'static str,
    /// If it is not the game's.
    #[prop(optional, into)]
    title: Option<TextProp>,
    /// One more control, before the usual three.
    #[prop(optional, into)]
    control: ViewFn,
    /// What goes before the title, such as a face.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let table = Table::expect();
    let title = title.unwrap_or((move || table.view.read().name.clone()).into());
    let remote = Remote::get().filter(|_| table.is_seat());
    view! {
        <header class=format!("bar game-bar {class}") class:seat-bar=table.is_seat()>
            {children.map(|children| children())}
            <h1>
                <Text own=true value=title />
                " "
                <small>
                    <Text value=aside />
                </small>
                {remote.map(|remote| view! { " " <Presence remote /> })}
            </h1>
            <Controls control />
        </header>
    }
}

/// A display has none, unless it has taken the place of the table.
#[component]
fn Controls(control: ViewFn) -> impl IntoView {
    let table = Table::expect();
    let typing = Typing::expect();
    let notices = Notices::expect();
    let undo = move || {
        if typing.cancel_edits() {
            notices.toast(words::edit_cancelled());
        } else {
            table.send_then(Intent::Undo, move || offer_redo(table, notices));
        }
    };
    if use_context::<ReadOnly>().is_some() {
        // A full screen has no Back button, and nor has an installed app.
        let is_alone = use_context() == Some(GamePage::Present) || device::is_installed_on_ios();
        let back = |game: LocalGame| {
            let to = Route::table(&game.id());
            view! { <Link class="quiet" icon=Icon::BACK label=words::back_to_the_game() to /> }
        };
        return table.local().filter(|_| is_alone).map(back).into_any();
    }
    view! {
        <div class="controls">
            <When test=move || table.local().is_some_and(LocalGame::is_saving)>
                <small class="controls-pending">{words::saving()}</small>
            </When>
            <PhoneCount />
            {control.run()}
            <Button
                class="quiet"
                icon=Icon::UNDO
                label=words::undo()
                blocked=move || {
                    table.view.read().undo.refusal.clone().filter(|_| !typing.is_editing())
                }
                repeats=true
                in_field=true
                on_press=undo
            />
            <PauseButton />
            <MenuButton />
        </div>
    }
    .into_any()
}

/// On the notice of what has just been undone or redone.
fn offer_redo(table: Table, notices: Notices) {
    if table.view.read_untracked().redo.refusal.is_none() {
        let redo = move || table.send_then(Intent::Redo, move || offer_redo(table, notices));
        notices.offer_too(words::redo(), redo);
    }
}
