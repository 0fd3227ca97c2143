//! The bar above every screen of a game.

use engine::{GamePage, Intent, Route};
use leptos::{prelude::*, text_prop::TextProp};

use super::{
    context::Table, local::LocalGame, log::Log, menu::MenuButton, pause::PauseButton,
    phones::PhonesButton, remote::Remote, seated::Presence,
};
use crate::{browser::device, shell::RulesButton, widgets::*};

/// The game's title, a word on where it has got to, and the controls.
#[component]
pub fn Bar(
    #[prop(into)] aside: TextProp,
    /// If it is not the game's.
    #[prop(optional, into)]
    title: Option<TextProp>,
    /// Rules opens on the full rules, and not on how to play.
    #[prop(optional)]
    under_way: bool,
) -> impl IntoView {
    let table = Table::expect();
    let title = title.unwrap_or((move || table.view.read().name.clone()).into());
    let remote = Remote::get().filter(|_| table.is_seat());
    view! {
        <header class="bar" class:seat-bar=table.is_seat()>
            <h1>
                <Text own=true value=title />
                " "
                <small>
                    <Text value=aside />
                </small>
                {remote.map(|remote| view! { " " <Presence remote /> })}
            </h1>
            <Controls under_way />
        </header>
    }
}

/// A display has none, unless it has taken the place of the table.
#[component]
pub fn Controls(under_way: bool) -> impl IntoView {
    let table = Table::expect();
    let typing = Typing::expect();
    let notices = Notices::expect();
    let undo = move || {
        if typing.cancel_edits() {
            notices.toast(words::edit_cancelled());
        } else {
            table.send(Intent::Undo);
        }
    };
    if use_context::<ReadOnly>().is_some() {
        // A full screen has no Back button, and nor has an installed app.
        let is_alone = use_context() == Some(GamePage::Present) || device::is_installed_on_ios();
        let back = |game: LocalGame| {
            let to = Route::table(&game.id());
            view! { <Link class="quiet" label=words::back_to_the_game() to /> }
        };
        return table.local().filter(|_| is_alone).map(back).into_any();
    }
    view! {
        <div class="controls">
            <When test=move || table.local().is_some_and(LocalGame::is_saving)>
                <small class="controls-pending">{words::saving()}</small>
            </When>
            <PhonesButton />
            <Button
                label=words::undo()
                blocked=move || {
                    table.view.read().undo.refusal.clone().filter(|_| !typing.is_editing())
                }
                repeats=true
                in_field=true
                on_press=undo
            />
            <When test=!table.is_seat()>
                <Button
                    label=words::redo()
                    blocked=move || table.view.read().redo.refusal.clone()
                    repeats=true
                    on_press=move || table.send(Intent::Redo)
                />
                <DialogButton label=words::log()>
                    <Log />
                </DialogButton>
                <RulesButton label=words::rules() game=table.game in_full=under_way />
            </When>
            <PauseButton />
            <MenuButton />
        </div>
    }
    .into_any()
}
