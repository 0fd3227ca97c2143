//! Playsets: choosing one to run, writing one, and printing one.

mod bill;
mod board;
mod card;
mod context;
mod editor;
mod kit;
mod paste;
mod person;
mod saved;
mod shelf;

pub use bill::{Bill, use_run, use_shipped};
use leptos::prelude::*;
pub use paste::NotesAsPlayset;
pub use saved::SavedPlaysets;
use three_acts::playset::PrepRoute;

use self::{editor::PlaysetPage, kit::PlaysetKit, shelf::PrepPage};

pub fn page(route: PrepRoute) -> AnyView {
    match route {
        PrepRoute::Shelf => view! { <PrepPage /> }.into_any(),
        PrepRoute::Playset(id) => view! { <PlaysetPage id /> }.into_any(),
        PrepRoute::Kit(id) => view! { <PlaysetKit id /> }.into_any(),
    }
}
