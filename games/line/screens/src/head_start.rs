//! Setting up before the rules have arrived.

use engine::Intent;
use leptos::prelude::*;
use line::COVER;
use web::{
    shell::Decks,
    table::{EarlySetUp, Gathered, Lengths},
    widgets::*,
};

use super::{
    recruiting::joining,
    set_up::{LENGTHS, USUAL_LENGTH},
};

#[component]
pub fn Early(arrival: ViewFn) -> impl IntoView {
    let lengths = Lengths { offered: &LENGTHS, usual: Some(USUAL_LENGTH).into() };
    Decks::download("bios");
    let with_length = || {
        let blocked = Some(words::loading().to_owned());
        view! { <div class="row"><Button icon=Icon::SPARK label=words::warm_up_first() blocked on_press=|| {} /></div> }
    };
    view! { <EarlySetUp look=COVER asks=words::show_asks() lengths with_length names=words::names() arrival /> }
}

pub async fn intents_for(decks: Decks, Gathered { people, .. }: Gathered) -> Vec<Intent> {
    if people.is_empty() { Vec::new() } else { vec![joining(decks, people).await.into()] }
}
