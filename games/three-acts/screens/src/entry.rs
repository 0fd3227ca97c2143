//! This game's line in the list of games, and the pieces that its code comes in.

use engine::{Colour, Game, Rulebook, ViewCodec, rehearsal::Tutor};
use leptos::{prelude::*, wasm_split::wasm_split};
use three_acts::{Story, keepsakes::StoryKeepsakes, playset::PrepRoute};
use web::games::{Features, Fetched, GameEntry, PageLink, Pages, Piece, Play, Poster, Seating};

use crate::{prep, screens::StoryScreens};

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
        phones: Some(Piece::new(|| Box::pin(seating()))),
    },
};

#[wasm_split(three_acts, wasm_split_path = leptos::wasm_split, fallible)]
fn play() -> Fetched<Play> {
    Ok(Play {
        rulebook: Rulebook::of::<Story>(),
        screens: || view! { <StoryScreens /> }.into_any(),
        adopt_draft: three_acts::legacy::adopt_draft,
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
fn seating() -> Fetched<Seating> {
    Ok(Seating { codec: ViewCodec::of::<Story>(), asks_for_character: true })
}
