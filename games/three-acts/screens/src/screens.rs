//! Which screen a story is on.

use engine::{GamePage, Route};
use leptos::prelude::*;
use three_acts::{StoryPhase, StoryView};
use web::{
    browser::{page, storage},
    shell::{Decks, SavedGames},
    table::{Frame, LocalGame, Phones, Table},
    widgets::*,
};

use super::{
    context::{story_of, use_story},
    ending::TheEnd,
    focus::Focus,
    gathering::{GenrePage, PlayersPage, PreparedPage},
    live::Live,
    menu::{Menu, SeatMenu},
    previously::Previously,
    seat::Seat,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    Genre,
    Players,
    Prepared,
    Previously,
    Board,
    Seat,
    TheEnd,
}

#[component]
pub fn StoryScreens() -> impl IntoView {
    let table = Table::expect();
    let screens = move |story: Signal<StoryView>| {
        provide_context(story);
        view! { <CurrentScreen /> }
    };
    view! { <With value=move || story_of(table) children=screens /> }
}

#[component]
fn CurrentScreen() -> impl IntoView {
    let (table, story) = use_story();
    let decks = Decks::expect();
    let is_display = use_context::<ReadOnly>().is_some();
    Focus::provide();
    if let Some(game) = table.local().filter(|_| is_display) {
        follow_season(game);
    }
    let file = Memo::new(move |_| decks::file_for(story.read().genre()));
    Effect::new(move || decks.prefetch(file.get()));

    // The list of players, and the recap, each stay up until the table moves on from them.
    let too_few =
        Memo::new(move |_| story.read().building.as_ref().is_some_and(|it| it.too_few.is_some()));
    let is_prepared = story.read().prep.is_some() && story.read().season.episode == 1;
    let gathering = RwSignal::new(is_prepared);
    let recapping = RwSignal::new(story.read().season.episode > 1);
    Effect::new(move || {
        if too_few.get() {
            gathering.set(true)
        }
    });
    // Once phones are writing cards, the table wants to see them, and nobody is at the tablet.
    let phones = Phones::get().filter(|_| !is_prepared);
    let is_left_to_phones = move || {
        phones.is_some_and(Phones::are_seated)
            && !too_few.get()
            && story.read().cards().next().is_some()
    };
    let screen = move || match story.read().phase {
        StoryPhase::Over => Screen::TheEnd,
        _ if table.is_seat() => Screen::Seat,
        StoryPhase::Playing => Screen::Board,
        StoryPhase::Building if is_display => Screen::Board,
        StoryPhase::Building if recapping.get() => Screen::Previously,
        StoryPhase::Building if is_left_to_phones() => Screen::Board,
        StoryPhase::Building if story.read().genre.is_none() => Screen::Genre,
        StoryPhase::Building if gathering.get() || too_few.get() => match is_prepared {
            true => Screen::Prepared,
            false => Screen::Players,
        },
        StoryPhase::Building => Screen::Board,
    };
    let screen = Memo::new(move |_| screen());
    Effect::watch(move || screen.get(), |_, _, _| window().scroll_to_with_x_and_y(0.0, 0.0), false);
    let draw = move |screen| match screen {
        Screen::Genre => view! { <GenrePage /> }.into_any(),
        Screen::Players => {
            view! { <PlayersPage on_done=move || gathering.set(false) /> }.into_any()
        }
        Screen::Prepared => {
            view! { <PreparedPage on_build=move || gathering.set(false) /> }.into_any()
        }
        Screen::Previously => {
            view! { <Previously on_build=move || recapping.set(false) /> }.into_any()
        }
        Screen::Board => view! { <Live /> }.into_any(),
        Screen::Seat => view! { <Seat /> }.into_any(),
        Screen::TheEnd => view! { <TheEnd /> }.into_any(),
    };
    view! {
        <Frame
            asks=words::story_asks()
            menu=move || if table.is_seat() { SeatMenu().into_any() } else { Menu().into_any() }
        >
            <Screens on=move || screen.get() children=draw />
        </Frame>
    }
}

/// A display goes on to the next episode when the table does.
fn follow_season(game: LocalGame) {
    let (_, story) = use_story();
    let games = SavedGames::expect();
    let page: GamePage = expect_context();
    let is_over = Memo::new(move |_| story.read().phase == StoryPhase::Over);
    let next = move || {
        let head = is_over.get().then(|| game.head())?;
        let latest = games.kept().into_iter().find(|other| other.season() == head.season())?;
        let is_next =
            storage::games().session(&latest.id)?.episode() == story.read().season.episode + 1;
        is_next.then_some(latest)
    };
    Effect::new(move || {
        if let Some(next) = next() {
            page::replace(&Route::Game(next.id, page.clone()).hash());
        }
    });
}
