//! The words that give a story its shape: its genre, its question, a scene's frame.

use engine::{DraftName, Edit};
use leptos::prelude::*;
use three_acts::{SceneView, StoryIntent, StoryView};
use web::{
    shell::{Decks, SavedDecks},
    widgets::*,
};

use crate::context::use_story;

/// T1.
#[component]
pub fn Genres() -> impl IntoView {
    let (table, story) = use_story();
    let genre = move || story.read().genre.clone();
    let choose = move |to: &str| {
        table.send(StoryIntent::Genre(Edit { from: genre().unwrap_or_default(), to: to.into() }));
    };
    let decks = SavedDecks::expect().own;
    let names = move || decks.read().all_genres().iter().map(|it| it.name().to_owned()).collect();
    let known = move |name: String| {
        let name = StoredValue::new(name);
        view! {
            <Button
                label=name.get_value()
                class="ix"
                pressed=move || genre() == Some(name.get_value())
                on_press=move || choose(&name.get_value())
            />
        }
    };
    let own = FieldState::edit(
        DraftName::new("genre"),
        move || genre().unwrap_or_default(),
        move |edit| table.submit(StoryIntent::Genre(edit)),
    );
    view! {
        <div class="genres"><Rows items=names children=known /></div>
        <Field label=words::or_your_own() hint=words::genre_hint() typed=own />
        <When test=move || genre().is_none()>
            <div class="row">
                <Button
                    label=words::decide_later()
                    main=true
                    on_press=move || choose(&genre().unwrap_or_default())
                />
            </div>
        </When>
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
