//! The words that give a story its shape: its genre, its question, a scene's frame.

use decks::Genre;
use engine::{DraftName, Edit, Look};
use leptos::prelude::*;
use three_acts::{SceneView, StoryIntent, StoryView};
use web::{
    shell::{Decks, SavedDecks},
    table::{LookButton, TitleField},
    widgets::*,
};

use crate::context::use_story;

/// T1.
#[component]
pub fn Genres() -> impl IntoView {
    let (table, story) = use_story();
    let decks = SavedDecks::expect().own;
    let dialogs = Dialogs::expect();
    let genres = move || {
        let decks = decks.read();
        let with_cover = |genre: Genre| (genre.name().to_owned(), decks.cover(genre.name()));
        decks.all_genres().into_iter().map(with_cover).collect()
    };
    let genre = move |(name, look): (String, Look)| {
        let name = StoredValue::new(name);
        let choose = move || {
            let cover = decks.read().own_cover(&name.read_value());
            table.send(StoryIntent::ChooseGenre(name.get_value(), cover));
        };
        let is_chosen = move || story.read().genre.as_ref().map(|it| *it == *name.read_value());
        view! { <GenreTile name=name.get_value() look pressed=is_chosen on_press=choose /> }
    };
    let ask = move || dialogs.open(words::our_own_genre(), OwnGenre);
    view! {
        <div class="genres">
            <Rows items=genres children=genre />
            <When test=move || story.read().genre.is_none()><OwnGenreTile on_press=ask /></When>
        </div>
    }
}

#[component]
pub fn GenreTile(
    name: String,
    look: Look,
    #[prop(optional, into)] pressed: Signal<Option<bool>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button class="pick" pressed on_press>
            <Cover look class="genre"><Text own=true value=name /></Cover>
        </Button>
    }
}

#[component]
pub fn OwnGenreTile(
    #[prop(optional, into)] blocked: Signal<Option<String>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button class="pick" opens_dialog=true blocked on_press>
            <span class="genre genre-own">
                {picture("emblem", decks::cover_for("").emblem.href())}
                {words::our_own_genre()}
            </span>
        </Button>
    }
}

#[component]
fn OwnGenre() -> impl IntoView {
    let (table, story) = use_story();
    let dialogs = Dialogs::expect();
    let decks = SavedDecks::expect().own;
    let choose = move |genre: String| {
        let cover = decks.read().own_cover(&genre);
        table.submit(StoryIntent::ChooseGenre(genre, cover))
    };
    let go_on = move || match story.with(|story| story.genre.is_some()) {
        true => dialogs.close(),
        false => {
            table.send_then(StoryIntent::ChooseGenre(String::new(), None), move || dialogs.close())
        }
    };
    view! {
        <Field
            label=words::or_your_own()
            hint=words::genre_hint()
            typed=FieldState::add(DraftName::new("genre"), choose)
            autofocus=true
            on_enter=move || dialogs.close()
        />
        <p class="dim">{words::decide_later()}</p>
        <Actions><Button label=words::done() primary=true on_press=go_on /></Actions>
    }
}

#[component]
pub fn TitleAndGenre() -> impl IntoView {
    let (table, story) = use_story();
    let genre = FieldState::edit(
        DraftName::new("genre"),
        move || story.read().genre().to_owned(),
        move |edit| table.submit(StoryIntent::Genre(edit)),
    );
    view! {
        <TitleField />
        <Genres />
        <Field label=words::or_your_own() hint=words::genre_hint() typed=genre />
        <LookButton
            look=move || story.read().cover
            on_pick=move |cover| table.send(StoryIntent::Cover(cover))
        />
    }
}

/// TR14.
#[component]
pub fn BigQuestion() -> impl IntoView {
    let (table, story) = use_story();
    let decks = Decks::expect();
    let field = move |label,
                      deck: &'static str,
                      saved: fn(&StoryView) -> &String,
                      intent: fn(Edit) -> StoryIntent| {
        let typed = FieldState::edit(
            DraftName::new(deck),
            move || saved(&story.read()).clone(),
            move |edit| table.submit(intent(edit)),
        );
        view! {
            <Field
                label
                typed
                on_suggest=move || decks.draw("story", deck, move |card| typed.suggest(card))
            />
        }
    };
    view! {
        <p class="dim">{words::big_question_how()}</p>
        {field(
            words::the_big_question(),
            "big-question",
            |story| &story.question,
            StoryIntent::Question,
        )}
        {field(
            words::the_gms_complication(),
            "complication",
            |story| &story.complication,
            StoryIntent::Complication,
        )}
    }
}

/// TR20.
#[component]
pub fn Framing() -> impl IntoView {
    let (table, story) = use_story();
    let dialogs = Dialogs::expect();
    let fields = move |scene: Signal<SceneView>| {
        let key = scene.read().key;
        let place = FieldState::edit(
            DraftName::of("place", key),
            move || scene.read().place.clone(),
            move |edit| table.submit(StoryIntent::Place(key, edit)),
        );
        let want = FieldState::edit(
            DraftName::of("want", key),
            move || scene.read().want.clone(),
            move |edit| table.submit(StoryIntent::Want(key, edit)),
        );
        view! {
            <p class="dim">{words::framing_how()}</p>
            <Field label=words::where_is_it() hint=words::place_hint() typed=place autofocus=true />
            <Field
                label=words::what_do_you_want()
                hint=words::want_hint()
                typed=want
                on_enter=move || dialogs.close()
            />
            <Actions>
                <Button label=words::done() primary=true on_press=move || dialogs.close() />
            </Actions>
        }
    };
    view! { <WhileThere value=move || story.read().scene.clone() children=fields /> }
}
