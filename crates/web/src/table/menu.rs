use engine::{DraftName, GamePage, Intent, Route};
use leptos::prelude::*;
use live::JoinRequest;

use super::{
    context::Table,
    local::LocalGame,
    notes::{Limits, SafetyCredit},
    phones::InviteButton,
    remote::Remote,
};
use crate::{
    browser::{device, page},
    cards::AddressButton,
    shell::{Decks, ExportGame, RulesButton, SettingsButton, UpdateButton, Updates},
    widgets::*,
};

/// A context: the groups that the open game adds to the menu.
#[derive(Clone)]
pub(super) struct GameMenu(pub ViewFn);

#[component]
pub(super) fn MenuButton() -> impl IntoView {
    let waiting = Updates::expect().waiting;
    let is_seat = Table::expect().is_seat();
    view! {
        <DialogButton
            label=words::menu()
            class=move || if waiting.get() { "news" } else { "" }
            name=move || waiting.get().then(|| words::menu_with_update().to_owned())
        >
            {if is_seat { PhoneMenu().into_any() } else { Menu().into_any() }}
        </DialogButton>
    }
}

#[component]
fn Menu() -> impl IntoView {
    let game = LocalGame::expect();
    if game.is_rehearsal() {
        return view! {
            <p>{words::not_in_a_rehearsal()}</p>
            <Actions>
                <SettingsButton />
                <Link label=words::home() to=Route::Home />
            </Actions>
        }
        .into_any();
    }
    view! {
        {expect_context::<GameMenu>().0.run()}
        <MenuGroup name=words::this_device()>
            <InviteButton />
            <SettingsButton />
            <DialogButton label=words::display()><Displays /></DialogButton>
            <DialogButton label=words::export() title=words::export_this_game()>
                <ExportGame id=game.id() />
            </DialogButton>
            <AddressButton />
            <Link label=words::home() to=Route::Home />
            <UpdateButton />
        </MenuGroup>
    }
    .into_any()
}

#[component]
fn Displays() -> impl IntoView {
    let game = LocalGame::expect();
    let open = move || page::open_window(&Route::Game(game.id(), GamePage::Display).hash());
    let present = move || {
        page::fill_the_screen();
        page::go(&Route::Game(game.id(), GamePage::Present).hash());
    };
    view! {
        <p class="dim">{words::display_is()}</p>
        <div class="row">
            <When test=!device::is_installed_on_ios()>
                <Button label=words::open_a_display_window() on_press=open />
            </When>
            <Button label=words::show_the_display_here() on_press=present />
        </div>
    }
}

#[component]
fn PhoneMenu() -> impl IntoView {
    let table = Table::expect();
    let remote = Remote::get();
    view! {
        {expect_context::<GameMenu>().0.run()}
        <MenuGroup name=words::this_phone()>
            <DialogButton label=words::off_limits()>
                <Limits />
                <SafetyCredit />
            </DialogButton>
            <RulesButton label=words::rules() game=table.game in_full=false />
            <SettingsButton />
            <Button
                label=words::give_up_my_seat()
                on_press=move || remote.into_iter().for_each(|it| it.ask(Some(JoinRequest::Watch)))
            />
            <Link label=words::home() to=Route::Home />
            <UpdateButton />
        </MenuGroup>
    }
}

#[component]
pub fn MenuGroup(name: &'static str, children: Children) -> impl IntoView {
    view! {
        <Group class="menu" name>
            <h3 class="label menu-name">{name}</h3>
            {children()}
        </Group>
    }
}

#[component]
pub fn TitleField(
    /// The file of decks that has titles to suggest, if any does.
    #[prop(optional)]
    suggests_from: Option<&'static str>,
    /// It is all that there is in its dialog.
    #[prop(optional)]
    alone: bool,
) -> impl IntoView {
    let table = Table::expect();
    let decks = Decks::expect();
    let dialogs = Dialogs::expect();
    let typed = FieldState::edit(
        DraftName::new("title"),
        move || table.view.read().title.clone(),
        move |edit| table.submit(Intent::Retitle(edit)),
    );
    let suggest = suggests_from.map(|file| {
        Callback::new(move |()| decks.draw(file, "title", move |title| typed.suggest(title)))
    });
    view! {
        <Field
            label=words::title()
            hint=words::it_can_wait()
            typed
            autofocus=alone
            on_enter=move || {
                if alone {
                    dialogs.close()
                }
            }
            nostrip:on_suggest=suggest
        />
    }
}
