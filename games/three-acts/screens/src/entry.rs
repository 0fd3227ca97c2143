//! This game's line in the list of games, and the pieces that its code comes in.

use engine::{Audience, Colour, Game, Rulebook, ViewCodec, rehearsal::Tutor};
use leptos::{prelude::*, wasm_split::wasm_split};
use three_acts::{Story, keepsakes::StoryKeepsakes, playset::PrepRoute};
use web::{
    games::{
        EarlyScreens, Features, Fetched, GameEntry, PageLink, Pages, Piece, Play, Poster, Seating,
    },
    table::{Remote, RemoteTable},
};

use crate::{
    head_start::{Early, intents_for},
    prep,
    screens::{OnAPhone, OnTheTablet},
};

pub static THREE_ACTS: GameEntry = GameEntry {
    id: Story::ID,
    name: words::game_three_acts,
    new_game: words::new_story,
    poster: Poster {
        pitch: words::three_acts_pitch,
        needs: words::three_acts_needs,
        picture: "#open-book",
        colour: Colour::Teal,
    },
    play: Piece::new(|| Box::pin(play())),
    features: Features {
        is_dark: false,
        cards: &["character"],
        cast_card: Some("cast"),
        host_link: Some(PageLink { label: words::prep, about: words::playsets_are, path: "prep" }),
        kit_link: None,
        pages: Some(Piece::new(|| Box::pin(pages()))),
        rehearsal: Some(Piece::new(|| Box::pin(tutor()))),
        phones: Some(Seating {
            codec: Piece::new(|| Box::pin(codec())),
            screens: Piece::new(|| Box::pin(seat())),
            asks_for_character: true,
        }),
        head_start: Some(Piece::new(|| Box::pin(head_start()))),
    },
};

#[wasm_split(set_up, wasm_split_path = leptos::wasm_split, fallible)]
fn head_start() -> Fetched<EarlyScreens> {
    Ok(|arrival| view! { <Early arrival /> }.into_any())
}

#[wasm_split(three_acts, wasm_split_path = leptos::wasm_split, fallible)]
fn play() -> Fetched<Play> {
    Ok(Play {
        rulebook: Rulebook::of::<Story>(),
        screens: || OnTheTablet().into_any(),
        adopt_draft: three_acts::legacy::adopt_draft,
        intents_for: |_, gathered| Box::pin(async { intents_for(gathered) }),
    })
}

#[wasm_split(pages, wasm_split_path = leptos::wasm_split, fallible)]
fn pages() -> Fetched<Pages> {
    Ok(Pages { keepsakes: &StoryKeepsakes, at: |path| PrepRoute::parse(path).map(prep::page) })
}

#[wasm_split(pages, wasm_split_path = leptos::wasm_split, fallible)]
fn tutor() -> Fetched<Tutor> {
    Ok(Tutor::of::<Story>())
}

#[wasm_split(phones, wasm_split_path = leptos::wasm_split, fallible)]
fn codec() -> Fetched<ViewCodec> {
    Ok(ViewCodec::of::<Story>())
}

#[wasm_split(three_acts_seat, wasm_split_path = leptos::wasm_split, fallible)]
fn seat() -> Fetched<fn(Remote, Audience) -> AnyView> {
    Ok(|remote, audience| {
        let codec = ViewCodec::of::<Story>();
        view! { <RemoteTable game=&THREE_ACTS codec remote audience><OnAPhone /></RemoteTable> }
            .into_any()
    })
}
