//! Choosing a genre and setting up, before the rules have arrived.

use decks::{Genre, cover_for};
use engine::Intent;
use leptos::prelude::*;
use three_acts::StoryIntent;
use web::{
    table::{EarlyBar, EarlySetUp, Gathered, HeadStart, Lengths},
    widgets::*,
};

use super::{
    dialogs::{GenreTile, OwnGenreTile, adding},
    set_up::{LENGTHS, USUAL_LENGTH},
};

#[component]
pub fn Early(arrival: ViewFn) -> impl IntoView {
    let head_start = HeadStart::expect();
    let lengths = Lengths { offered: &LENGTHS, usual: Some(USUAL_LENGTH).into() };
    let screen = move |genre: Option<String>| {
        let arrival = arrival.clone();
        let Some(genre) = genre else { return view! { <Choosing arrival /> }.into_any() };
        view! {
            <EarlySetUp
                look=cover_for(&genre)
                asks=words::story_asks()
                lengths
                names=words::players_names()
                aside=words::players_how()
                arrival
            />
        }
        .into_any()
    };
    // It stays as it is while what was gathered goes into the game.
    let genre = Memo::new(move |was: Option<&Option<String>>| {
        head_start.gathered().choice.or_else(|| was?.clone())
    });
    view! { <Screens on=move || genre.get() children=screen /> }
}

/// The playsets, and a genre of the table's own, come with the rules.
#[component]
fn Choosing(arrival: ViewFn) -> impl IntoView {
    let head_start = HeadStart::expect();
    let tile = move |genre: Genre| {
        let name = genre.name().to_owned();
        let choose = move || head_start.choose(genre.name().into());
        view! { <GenreTile look=cover_for(&name) name on_press=choose /> }
    };
    view! {
        <EarlyBar title=words::choose_a_story() />
        <main class="page wide choosing">
            <h2 class="lead">{words::which_genre()}</h2>
            <div class="genres">
                {Genre::ours().map(tile).collect_view()}
                <OwnGenreTile blocked=Some(words::loading().to_owned()) on_press=|| {} />
            </div>
            <h2>{words::start_from_a_playset()}</h2>
            {arrival.run()}
        </main>
    }
}

pub fn intents_for(Gathered { choice, people, .. }: Gathered) -> Vec<Intent> {
    let genre = choice.map(|genre| StoryIntent::ChooseGenre(genre, None));
    let players = (!people.is_empty()).then(|| adding(&people));
    genre.into_iter().chain(players).map(Intent::from).collect()
}
