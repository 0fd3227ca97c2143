//! What Home says of the saved games.

use engine::{Colour, Head, Route, Status};
use leptos::prelude::*;
use web::{
    browser::storage,
    shell::{Listed, Listings, SavedGames, Visits, lacks_backup},
};

#[derive(Clone, Default)]
pub struct Listing {
    pub last: Option<Resume>,
    pub lacks_backup: bool,
}

/// The way back to whatever was played last.
#[derive(Clone, PartialEq)]
pub struct Resume {
    pub to: Route,
    pub label: &'static str,
    pub title: String,
    pub about: String,
    /// A colour, and the address of a picture.
    pub art: Option<(Colour, String)>,
}

impl Listing {
    /// From the first line of each save in the store. It misses what is shelved, and a game that has
    /// only a title or a note so far, until [`KeepListed`] puts that right.
    pub fn at_a_glance() -> Self {
        let heads = storage::stored_heads().into_iter().flatten();
        let listed = heads.filter(|head| head.status == Status::Kept && !head.summary.is_empty());
        let last = listed.max_by_key(|head| head.updated);
        Self {
            last: last.map(|head| Resume::game(&head, Listed::at_a_glance(&head))),
            lacks_backup: false,
        }
    }
}

impl Resume {
    fn game(head: &Head, listed: Listed) -> Self {
        // A guess would change colour a moment later.
        let art = listed.art(head).filter(|_| listed.is_whole);
        let about = [listed.progress, listed.cast].into_iter().filter(|it| !it.is_empty());
        Self {
            to: Route::table(&head.id),
            label: words::continue_game(),
            title: listed.title,
            about: Vec::from_iter(about).join(" · "),
            art,
        }
    }
}

/// Draws nothing, and keeps the listing true.
#[component]
pub fn KeepListed(listing: RwSignal<Listing>) -> impl IntoView {
    let games = SavedGames::expect();
    let listings = Listings::expect();
    let lacks_backup = lacks_backup();
    let game = Memo::new(move |_| games.listed().into_iter().find_map(|(_, head)| head.ok()));
    // An installed app opens on Home, without the invitation that it was given.
    let visit = Visits::latest();
    Effect::new(move || {
        let game = game.get();
        let last = match &visit {
            Some(visit) if game.as_ref().is_none_or(|game| game.updated < visit.start) => {
                Some(Resume {
                    to: Route::Join(visit.invitation.to_string()),
                    label: words::rejoin(),
                    title: visit.title.clone(),
                    about: words::you_were_at().into(),
                    art: None,
                })
            }
            _ => game.map(|head| Resume::game(&head, listings.of(&head))),
        };
        listing.set(Listing { last, lacks_backup: lacks_backup.get() });
    });
}
