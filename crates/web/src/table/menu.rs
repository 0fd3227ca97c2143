//! A game's menu. It has eight places at most, and each game fills in the same ones.

use engine::{GamePage, Route};
use leptos::prelude::*;
use live::JoinRequest;

use super::{
    context::Table, limits::LimitsButton, local::LocalGame, log::Log, remote::Remote,
    tv::PhonesAndTvButton,
};
use crate::{
    shell::{ExportGame, RulesButton, SettingsForm, Updates},
    widgets::*,
};

/// A context: what the open game puts in the menu. Each part is some buttons.
#[derive(Clone, Default)]
pub struct GameMenu {
    /// Two at most on the tablet, and three on a phone.
    pub first: ViewFn,
    pub phones_and_tv: ViewFn,
    pub take_home: ViewFn,
}

#[component]
pub(super) fn MenuButton() -> impl IntoView {
    let waiting = Updates::expect().waiting;
    view! {
        <DialogButton
            icon=Icon::MENU
            label=words::menu()
            class=move || if waiting.get() { "quiet news" } else { "quiet" }
            name=move || waiting.get().then(|| words::menu_with_update().to_owned())
        >
            <Menu />
        </DialogButton>
    }
}

#[component]
fn Menu() -> impl IntoView {
    let table = Table::expect();
    let own = table.tablet().map_or_else(|| PhoneItems().into_any(), |tablet| (tablet.menu)());
    let has_update = Updates::expect().waiting.get();
    view! {
        <div class="menu">
            {own}
            <RulesButton game=table.game />
            <DialogButton
                class=if has_update { "news" } else { "" }
                icon=Icon::LANGUAGES
                label=words::settings()
                about=if has_update { words::update_is_in_settings() } else { words::settings_are() }
            >
                <SettingsForm />
            </DialogButton>
            <Link
                icon=Icon::HOME
                label=words::home()
                about=if table.is_rehearsal() { words::not_in_a_rehearsal() } else { words::home_is() }
                to=Route::Home
            />
        </div>
    }
}

#[component]
pub(super) fn TabletItems() -> impl IntoView {
    view! {
        <When test=!Table::expect().is_rehearsal()>
            {expect_context::<GameMenu>().first.run()}
            <PhonesAndTvButton about=words::phones_and_tv_is() />
            <TakeHomeButton about=words::take_home_is() />
        </When>
        <DialogButton icon=Icon::LOG label=words::log() about=words::log_is()>
            <Log />
        </DialogButton>
    }
}

#[component]
fn PhoneItems() -> impl IntoView {
    let remote = Remote::get();
    view! {
        {expect_context::<GameMenu>().first.run()}
        <LimitsButton />
        <Button
            icon=Icon::PHONE
            label=words::give_up_my_seat()
            about=words::give_up_my_seat_is()
            on_press=move || _ = remote.map(|it| it.ask(Some(JoinRequest::Watch)))
        />
    }
}

#[component]
pub fn TakeHomeButton(
    #[prop(optional)] about: Option<&'static str>,
    /// It first adds whatever was typed on its screen.
    #[prop(optional)]
    main: bool,
) -> impl IntoView {
    let game = LocalGame::expect();
    view! {
        <DialogButton icon=Icon::TAKE_HOME label=words::take_home() nostrip:about main>
            <div class="menu">
                {expect_context::<GameMenu>().take_home.run()}
                <Link
                    icon=Icon::PRINT
                    label=words::printed_kit()
                    about=words::game_kit_is()
                    to=Route::Game(game.id(), GamePage::Kit)
                />
                <DialogButton
                    icon=Icon::BACK_UP
                    label=words::export()
                    about=words::export_is()
                    title=words::export_this_game()
                >
                    <ExportGame id=game.id() />
                </DialogButton>
            </div>
        </DialogButton>
    }
}
