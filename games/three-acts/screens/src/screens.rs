//! Which screen a story is on.

use engine::{GamePage, Route};
use leptos::prelude::*;
use three_acts::StoryPhase;
use web::{
    browser::{page, storage},
    shell::{Decks, SavedGames},
    table::{Frame, LocalGame, Table},
    widgets::*,
};

use super::{
    choosing::ChooseAStory,
    context::{StorySignal, story_of, use_story},
    ending::{TheEnd, WaysOn},
    focus::Focus,
    live::Live,
    menu,
    previously::Previously,
    seat::Seat,
    set_up::{Agreement, StorySetUp},
    stuck::Stuck,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    Choosing,
    SetUp,
    /// For a story that has got further without being agreed to.
    Agreement,
    Previously,
    Board,
    TheEnd,
}

#[component]
pub fn OnTheTablet() -> impl IntoView {
    with_story(|| TabletScreens().into_any())
}

/// It is apart from the tablet's screens, so that a phone's piece has none of their code.
#[component]
pub fn OnAPhone() -> impl IntoView {
    with_story(|| PhoneScreens().into_any())
}

fn with_story(screens: fn() -> AnyView) -> impl IntoView {
    let table = Table::expect();
    let decks = Decks::expect();
    let screens = move |story: StorySignal| {
        provide_context(story);
        Focus::provide();
        Stuck::provide();
        let genre = Memo::new(move |_| story.read().genre().to_owned());
        Effect::new(move || decks.prefetch(decks::file_for(&genre.read())));
        decks.prefetch("story");
        screens()
    };
    view! { <With value=move || story_of(table) children=screens /> }
}

#[component]
fn PhoneScreens() -> impl IntoView {
    let (table, story) = use_story();
    let screen = move |is_over| match is_over {
        true => view! { <TheEnd ways_on=|| ().into_any() /> }.into_any(),
        false if table.is_seat() => view! { <Seat /> }.into_any(),
        false => view! { <Live /> }.into_any(),
    };
    view! {
        <Frame set_up=Agreement menu=menu::of_a_phone(table)>
            <Screens on=move || story.read().phase == StoryPhase::Over children=screen />
        </Frame>
    }
}

#[component]
fn TabletScreens() -> impl IntoView {
    let (table, story) = use_story();
    let is_display = use_context::<ReadOnly>().is_some();
    if is_display {
        follow_season(LocalGame::expect());
    }

    // Setting up, and the recap, each stay up until the table moves on from them.
    let too_few =
        Memo::new(move |_| story.read().building.as_ref().is_some_and(|it| it.too_few.is_some()));
    let is_first = story.read().season.episode == 1;
    let is_setting_up = RwSignal::new(is_first && story.read().prep.is_some());
    let is_recapping = RwSignal::new(!is_first);
    let screen = Memo::new(move |_| {
        let is_agreed = table.view.read().agreed || is_display;
        let wants_setting_up = !is_agreed || is_setting_up.get() || too_few.get();
        match story.read().phase {
            StoryPhase::Building if !is_display && story.read().genre.is_none() => Screen::Choosing,
            StoryPhase::Building if !is_display && is_agreed && is_recapping.get() => {
                Screen::Previously
            }
            StoryPhase::Building if !is_display && wants_setting_up => Screen::SetUp,
            _ if !is_agreed => Screen::Agreement,
            StoryPhase::Over => Screen::TheEnd,
            StoryPhase::Building | StoryPhase::Playing => Screen::Board,
        }
    });
    Effect::new(move || {
        if screen.get() == Screen::SetUp {
            is_setting_up.set(true);
        }
    });
    // A table that went straight to Act I comes back to setting up if it undoes that.
    let go_on = move || is_setting_up.set(story.read_untracked().phase != StoryPhase::Building);
    // The GM may agree from a phone.
    let is_agreed = Memo::new(move |_| table.view.read().agreed);
    Effect::watch(move || is_agreed.get(), move |_, _, _| go_on(), false);
    let draw = move |screen| match screen {
        Screen::Choosing => view! { <ChooseAStory /> }.into_any(),
        Screen::SetUp => view! { <StorySetUp on_done=go_on /> }.into_any(),
        Screen::Agreement => view! { <Agreement /> }.into_any(),
        Screen::Previously => {
            view! { <Previously on_build=move || is_recapping.set(false) /> }.into_any()
        }
        Screen::Board => view! { <Live /> }.into_any(),
        Screen::TheEnd => view! { <TheEnd ways_on=|| WaysOn().into_any() /> }.into_any(),
    };
    let screens = move || view! { <Screens on=move || screen.get() children=draw /> };
    view! { <Frame set_up=screens menu=menu::of_the_tablet()>{screens()}</Frame> }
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
