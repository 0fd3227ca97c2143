//! This game's line in the list of games, and the pieces that its code comes in.

use engine::{Colour, Game, Rulebook, ViewCodec, rehearsal::Tutor};
use leptos::{prelude::*, wasm_split::wasm_split};
use line::{Show, keepsakes::ShowKeepsakes};
use web::games::{Features, Fetched, GameEntry, PageLink, Pages, Piece, Play, Poster, Seating};

use crate::{class, class::ClassPage, screens::ShowScreens};

pub static LINE: GameEntry = GameEntry {
    id: Show::ID,
    name: words::game_line,
    new_game: words::new_show,
    poster: Poster {
        pitch: words::line_pitch,
        needs: words::line_needs,
        picture: "#drama-masks",
        colour: Colour::Red,
    },
    play: Piece::new(|| Box::pin(play())),
    features: Features {
        is_dark: true,
        cards: &["creative"],
        cast_card: None,
        host_link: None,
        kit_link: Some(PageLink {
            label: words::for_a_class,
            about: words::for_a_class_is,
            path: class::PATH,
        }),
        pages: Some(Piece::new(|| Box::pin(pages()))),
        rehearsal: Some(Piece::new(|| Box::pin(tutor()))),
        phones: Some(Piece::new(|| Box::pin(seating()))),
    },
};

#[wasm_split(line, wasm_split_path = leptos::wasm_split, fallible)]
fn play() -> Fetched<Play> {
    Ok(Play {
        rulebook: Rulebook::of::<Show>(),
        screens: || view! { <ShowScreens /> }.into_any(),
        adopt_draft: line::legacy::adopt_draft,
    })
}

#[wasm_split(pages, wasm_split_path = leptos::wasm_split, fallible)]
fn pages() -> Fetched<Pages> {
    Ok(Pages {
        keepsakes: &ShowKeepsakes,
        at: |path| (path == class::PATH).then(|| view! { <ClassPage /> }.into_any()),
    })
}

#[wasm_split(pages, wasm_split_path = leptos::wasm_split, fallible)]
fn tutor() -> Fetched<Tutor> {
    Ok(Tutor::of::<Show>())
}

#[wasm_split(phones, wasm_split_path = leptos::wasm_split, fallible)]
fn seating() -> Fetched<Seating> {
    Ok(Seating { codec: ViewCodec::of::<Show>(), asks_for_character: false })
}
