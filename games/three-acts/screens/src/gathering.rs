//! Before the board: the genre, and who is playing whom.

use leptos::prelude::*;
use three_acts::playset::PrepRoute;
use web::{table::Bar, widgets::*};

use super::{
    context::use_story,
    dialogs::{Attendance, BeginButton, Deal, Genres, GmName, Recruiting, Unclaimed},
};

#[component]
pub fn GenrePage() -> impl IntoView {
    view! {
        <Bar aside=words::genre() />
        <main class="page">
            <h2 class="lead">{words::which_genre()}</h2>
            <p class="big">{words::genre_how()}</p>
            <Genres />
            <div class="row"><Link label=words::start_from_a_playset() to=PrepRoute::Shelf.into() /></div>
        </main>
    }
}

#[component]
pub fn PlayersPage(#[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let (_, story) = use_story();
    view! {
        <Bar aside=words::players() />
        <main class="page">
            <h2 class="lead">{words::who_is_playing()}</h2>
            <p class="big">{words::players_how()}</p>
            <Recruiting />
            <Attendance />
            <div class="columns pinned-row">
                <GmName />
                <div class="row low">
                    <Button
                        label=words::start_building()
                        primary=true
                        blocked=move || {
                            story.read().building.as_ref().and_then(|it| it.too_few.clone())
                        }
                        on_press=on_done
                    />
                </div>
            </div>
        </main>
    }
}

/// TR23: the world is ready, so all that is left is to take a PC.
#[component]
pub fn PreparedPage(#[prop(into)] on_build: Callback<()>) -> impl IntoView {
    let (_, story) = use_story();
    let prep = Memo::new(move |_| story.read().prep.clone().unwrap_or_default());
    let too_few = move || story.read().building.as_ref().and_then(|it| it.too_few.clone());
    view! {
        <Bar aside=words::players() />
        <main class="page wide">
            <When test=move || !prep.read().premise.is_empty()>
                <div class="panel prep-premise">
                    <h2 class="label">{words::read_this_aloud()}</h2>
                    <p class="big"><Text own=true value=move || prep.read().premise.clone() /></p>
                </div>
            </When>
            <h2 class="lead">{words::who_is_playing()}</h2>
            <Unclaimed />
            <Attendance />
            <details open=prep.read().unclaimed.is_empty()>
                <summary>{words::or_make_your_own()}</summary>
                <Recruiting />
            </details>
            <When test=move || !prep.read().questions.is_empty()>
                <h3>{words::ask_the_table()}</h3>
                <ul class="bullets">
                    <Rows items=move || prep.read().questions.clone() let:question>
                        <li><Text own=true value=question /></li>
                    </Rows>
                </ul>
            </When>
            <GmName />
            <When test=move || too_few().is_none()><Deal /></When>
            <div class="row pinned-row">
                <BeginButton />
                <Button label=words::change_cards_first() main=true blocked=too_few on_press=on_build />
            </div>
        </main>
    }
}
