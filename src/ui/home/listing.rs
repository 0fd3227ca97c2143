//! What Home says of the saved games.

use engine::{Head, Status};
use leptos::prelude::*;
use web::{
    browser::storage,
    shell::{SavedGames, lacks_backup},
    widgets::*,
};

use super::about::translated;

#[derive(Clone, Default)]
pub struct Listing {
    pub last: Option<Head>,
    pub count: usize,
    pub lacks_backup: bool,
}

impl Listing {
    /// From the first line of each save in the store. It misses what is shelved, and a game that has
    /// only a title or a note so far, until [`KeepListed`] puts that right.
    pub fn at_a_glance() -> Self {
        let mut heads = storage::stored_heads();
        let is_listed = |head: &Head| head.status == Status::Kept && !head.summary.is_empty();
        heads.retain(|head| head.as_ref().is_none_or(is_listed));
        Self {
            count: heads.len(),
            last: heads.into_iter().flatten().max_by_key(|it| it.updated),
            lacks_backup: false,
        }
    }
}

/// Draws nothing, and keeps the listing true.
#[component]
pub fn KeepListed(listing: RwSignal<Listing>) -> impl IntoView {
    let games = SavedGames::expect();
    let listed = Memo::new(move |_| games.listed());
    let last = move || listed.read().iter().find_map(|(_, head)| head.clone().ok());
    let lacks_backup = lacks_backup();
    Effect::new(move || {
        let mut listing = listing.write();
        listing.lacks_backup = lacks_backup.get();
        listing.count = listed.read().len();
        listing.last.take_if(|_| last().is_none());
    });
    let follow = move |head: Signal<Head>| {
        let head = translated(head);
        Effect::new(move || listing.write().last = Some(head.get()));
    };
    view! { <Each items=move || Vec::from_iter(last()) key=|head| head.id.clone() children=follow /> }
}
