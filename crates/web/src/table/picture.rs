//! Saving a poster as a picture.

use engine::keepsake::Poster;
use leptos::prelude::*;

use super::{context::Table, local::LocalGame};
use crate::{
    browser,
    browser::{
        picture::Painter,
        share,
        share::{Format, Outgoing},
    },
    games,
    games::Pages,
    widgets::*,
};

/// The whole table's. It is shared where that can be done, and otherwise downloaded.
#[component]
pub fn PictureButton(#[prop(optional)] about: Option<&'static str>) -> impl IntoView {
    let game = LocalGame::expect();
    let notices = Notices::expect();
    let pages = Table::expect().game.features.pages.as_ref()?;
    let loaded = StoredValue::new(None::<(Pages, Painter)>);
    let load = move || {
        browser::spawn(async move {
            if let Ok(pages) = pages.fetch().await {
                loaded.try_set_value(Some((pages, Painter::load().await)));
            }
        });
    };
    // Sharing must happen within the tap, so the code is fetched ahead of one.
    load();
    let make = move || match loaded.get_value() {
        Some((pages, painter)) => {
            if let Some(poster) =
                game.read(|session| pages.keepsakes.poster(session, game.has_siblings()))
            {
                send(&painter, &poster, share::can_share_files(), notices);
            }
        }
        None => {
            notices.toast(words::not_ready_yet());
            load();
        }
    };
    Some(
        view! { <Button icon=Icon::PICTURE label=words::picture() nostrip:about main=true on_press=make /> },
    )
}

/// To the system's share sheet, or else as a download.
pub(super) fn send(painter: &Painter, poster: &Poster, shares: bool, notices: Notices) {
    let png = painter.png(poster, &credit(poster));
    match png.map(|png| Outgoing::new(&poster.title, words::picture(), Format::Png, png)) {
        Some(file) if shares => {
            let shared = file.share();
            browser::spawn(async move {
                if shared.await.is_err() {
                    notices.toast(words::export_failed());
                }
            });
        }
        Some(file) if file.download().is_some() => notices.toast(words::downloaded()),
        _ => notices.toast(words::export_failed()),
    }
}

pub(super) fn credit(poster: &Poster) -> String {
    games::find(poster.game.as_str())
        .map(|game| words::poster_credit((game.name)()))
        .unwrap_or_default()
}
