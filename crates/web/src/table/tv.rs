//! Every way to bring in another screen.

use engine::{GamePage, Route};
use leptos::prelude::*;

use super::{local::LocalGame, menu::GameMenu, phones::InviteButton};
use crate::{
    browser::{device, page},
    cards::AddressButton,
    widgets::*,
};

#[component]
pub fn PhonesAndTvButton(
    #[prop(optional)] class: &'static str,
    #[prop(optional)] about: Option<&'static str>,
) -> impl IntoView {
    view! {
        <DialogButton class icon=Icon::PHONE label=words::phones_and_tv() nostrip:about>
            <div class="menu">
                <InviteButton />
                <AddressButton about=words::get_the_app_is() />
                {expect_context::<GameMenu>().phones_and_tv.run()}
                <Displays />
            </div>
        </DialogButton>
    }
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
        <When test=!device::is_installed_on_ios()>
            <Button
                icon=Icon::TV
                label=words::open_a_display_window()
                about=words::display_window_is()
                on_press=open
            />
        </When>
        <Button
            icon=Icon::TV
            label=words::show_the_display_here()
            about=words::display_here_is()
            on_press=present
        />
    }
}
