//! Setting up before the rules have arrived.

use engine::Intent;
use leptos::prelude::*;
use line::COVER;
use web::{
    shell::Decks,
    table::{EarlySetUp, Gathered, Lengths},
};

use super::{
    recruiting::joining,
    set_up::{LENGTHS, USUAL_LENGTH},
};

#[component]
pub fn Early(arrival: ViewFn) -> impl IntoView {
    let lengths = Lengths { offered: &LENGTHS, usual: Some(USUAL_LENGTH).into() };
    view! { <EarlySetUp look=COVER asks=words::show_asks() lengths names=words::names() arrival /> }
}

pub async fn intents_for(decks: Decks, Gathered { people, .. }: Gathered) -> Vec<Intent> {
    if people.is_empty() { Vec::new() } else { vec![joining(decks, people).await.into()] }
}
