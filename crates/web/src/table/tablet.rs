//! What only the device that holds the game can do. A phone draws the same screens, so they reach
//! all this by pointer, which keeps the session and the storage out of a phone's pieces.

use engine::{Action, Actor, Audience, Intent, View};
use leptos::prelude::*;

use super::{local::LocalGame, menu::TabletItems, pause::WaysOn};
use crate::{browser::time, shell::BackupOffer, widgets::Reply};

pub(super) struct Tablet {
    pub submit: fn(LocalGame, Actor, Intent) -> Reply,
    pub action: fn(LocalGame, Audience, Intent) -> Action,
    pub gm_view: fn(LocalGame) -> View,
    pub menu: fn() -> AnyView,
    pub while_paused: fn() -> AnyView,
    pub backup_offer: fn() -> AnyView,
}

pub(super) static TABLET: Tablet = Tablet {
    submit: LocalGame::submit,
    action: |game, audience, intent| game.read(|it| it.action(audience, intent, time::now())),
    gm_view: |game| game.read(|session| session.view(Audience::Gm, time::now())),
    menu: || TabletItems().into_any(),
    while_paused: || WaysOn().into_any(),
    backup_offer: || BackupOffer().into_any(),
};
