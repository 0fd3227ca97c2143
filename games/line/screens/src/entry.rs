//! This game's line in the list of games, and the pieces that its code comes in.

use engine::{Audience, Colour, Game, Rulebook, ViewCodec, rehearsal::Tutor};
use leptos::{prelude::*, wasm_split::wasm_split};
use line::{Show, keepsakes::ShowKeepsakes};
use web::{
    games::{
        EarlyScreens, Features, Fetched, GameEntry, PageLink, Pages, Piece, Play, Poster, Seating,
    },
    table::{Remote, RemoteTable},
};

use crate::{
    class,
    class::ClassPage,
    head_start::{Early, intents_for},
    screens::{OnAPhone, OnTheTablet},
};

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
        phones: Some(Seating {
            codec: Piece::new(|| Box::pin(codec())),
            screens: Piece::new(|| Box::pin(seat())),
            asks_for_character: false,
        }),
        head_start: Some(Piece::new(|| Box::pin(head_start()))),
    },
};

#[wasm_split(set_up, wasm_split_path = leptos::wasm_split, fallible)]
fn head_start() -> Fetched<EarlyScreens> {
    Ok(|arrival| view! { <Early arrival /> }.into_any())
}

#[wasm_split(line, wasm_split_path = leptos::wasm_split, fallible)]
fn play() -> Fetched<Play> {
    Ok(Play {
        rulebook: Rulebook::of::<Show>(),
        screens: || OnTheTablet().into_any(),
        adopt_draft: line::legacy::adopt_draft,
        intents_for: |decks, gathered| Box::pin(intents_for(decks, gathered)),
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
fn codec() -> Fetched<ViewCodec> {
    Ok(ViewCodec::of::<Show>())
}

#[wasm_split(line_seat, wasm_split_path = leptos::wasm_split, fallible)]
fn seat() -> Fetched<fn(Remote, Audience) -> AnyView> {
    Ok(|remote, audience| {
        let codec = ViewCodec::of::<Show>();
        view! { <RemoteTable game=&LINE codec remote audience><OnAPhone /></RemoteTable> }
            .into_any()
    })
}
