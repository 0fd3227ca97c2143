use engine::keepsake::Keepsakes;
use leptos::{prelude::*, wasm_split::wasm_split};

use super::{context::Table, local::LocalGame};
use crate::{
    browser,
    browser::{
        picture, share,
        share::{Format, Outgoing},
    },
    games::{Fetched, Pages},
    widgets::*,
};

/// Shares a picture where that can be done, and otherwise downloads it.
#[component]
pub fn PictureButton(#[prop(optional)] about: Option<&'static str>) -> impl IntoView {
    let game = LocalGame::expect();
    let notices = Notices::expect();
    let pages = Table::expect().game.features.pages.as_ref()?;
    let loaded = StoredValue::new(None::<(Pages, PictureMaker)>);
    let load = move || {
        browser::spawn(async move {
            let both = pages.fetch().await.ok().zip(picture_maker().await.ok());
            loaded.try_set_value(both);
        });
    };
    // Sharing must happen within the tap, so the code is fetched ahead of one.
    load();
    let make = move || match loaded.get_value() {
        Some((pages, make)) => make(game, pages.keepsakes, notices),
        None => {
            notices.toast(words::not_ready_yet());
            load();
        }
    };
    Some(
        view! { <Button icon=Icon::PICTURE label=words::picture() nostrip:about main=true on_press=make /> },
    )
}

type PictureMaker = fn(LocalGame, &dyn Keepsakes, Notices);

#[wasm_split(pages, wasm_split_path = leptos::wasm_split, fallible)]
fn picture_maker() -> Fetched<PictureMaker> {
    Ok(make_picture)
}

fn make_picture(game: LocalGame, keepsakes: &dyn Keepsakes, notices: Notices) {
    let poster = game.read(|session| keepsakes.poster(session, game.has_siblings()));
    let title = game.read(|session| session.file_title());
    let png = poster.and_then(|poster| picture::paint(&poster));
    match png.map(|png| Outgoing::new(&title, words::picture(), Format::Png, png)) {
        Some(file) if share::can_share_files() => {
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
