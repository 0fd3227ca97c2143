//! `#/new/GAME`. Until the game's code has come, the table sets up without it.

use futures::future::join;
use leptos::prelude::*;
use web::{
    browser::time,
    games::{GameEntry, Piece},
    table::HeadStart,
    widgets::*,
};

use super::pieces::Pieces;

#[component]
pub fn NewGame(game: &'static GameEntry, pieces: Pieces) -> impl IntoView {
    HeadStart::provide(game);
    let has_arrived = pieces.has_common() && game.play.get().is_some();
    let screens = game.features.head_start.as_ref().and_then(Piece::get);
    let screens = screens.filter(|_| !has_arrived);
    let load = move || async move {
        // Asking for its many files would hold up the screen that is to be used meanwhile.
        if !has_arrived {
            time::after_paint().await;
        }
        let (common, play) = join(pieces.common(), game.fetch()).await;
        Ok::<_, ()>((common?, play.map_err(drop)?))
    };
    let arrival = ViewFn::from(move || {
        view! { <Lazy load let:((common, play))>{(common.start_game)(play)}</Lazy> }
    });
    screens.map_or_else(|| arrival.run(), |screens| screens(arrival.clone()))
}
