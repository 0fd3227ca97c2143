//! The set-up screen before there is a game. It is laid out as the game's own, which takes its place.

use engine::{Look, MAX_PLAYERS, Route};
use leptos::prelude::*;
use reading::Named;

use super::HeadStart;
use crate::{
    table::{
        NamesField,
        set_up::{ChosenLength, Lengths, SetUpForm},
    },
    widgets::*,
};

#[component]
pub fn EarlyBar(title: &'static str) -> impl IntoView {
    view! {
        <header class="bar game-bar">
            <h1>{title}</h1>
            <div class="controls"><Link class="quiet" icon=Icon::HOME label=words::home() to=Route::Home /></div>
        </header>
    }
}

#[component]
pub fn EarlySetUp(
    look: Look,
    asks: &'static str,
    lengths: Lengths,
    /// It holds the place of what the game will put under the lengths, so that no tick moves.
    #[prop(optional, into)]
    with_length: ViewFn,
    /// The label of the field for names.
    names: &'static str,
    /// What is said beside the question of who is playing.
    #[prop(optional)]
    aside: &'static str,
    /// How the game's code is getting on.
    arrival: ViewFn,
) -> impl IntoView {
    let book = HeadStart::expect();
    let people = move || book.gathered().people;
    let add = move |more: Vec<Named>| match people().len() + more.len() {
        ..=MAX_PLAYERS => book.change(|it| it.people.extend(more)),
        _ => refused(words::story_full(MAX_PLAYERS)),
    };
    let typing = Typing::expect();
    Effect::new(move || {
        if typing.has_unadded(false) && !book.agreement.is_empty() {
            book.agreement.clear();
        }
    });
    let blocked =
        move || (people().is_empty() && !typing.is_busy()).then(|| words::no_names().to_owned());
    let buttons = move || {
        view! {
            <When
                test=move || book.agreement.is_empty()
                fallback=|| view! { <b role="status">{words::starts_on_arrival()}</b> }
            >
                <Button label=words::were_agreed() primary=true blocked on_press=move || book.agreement.set("yes") />
            </When>
        }
    };
    view! {
        <EarlyBar title=words::before_we_start() />
        <SetUpForm book asks length=ChosenLength::new(Some(lengths)) with_length buttons>
            <Cover look class="banner">
                <h2>{book.game.name()}</h2>
                <p>{(book.game.poster.pitch)()}</p>
                <div class="banner-arrival">{arrival.run()}</div>
            </Cover>
            <h2 class="lead">{words::who_is_playing()} " " <small>{aside}</small></h2>
            <NamesField label=names seated=move || people().len() add overrides=book.corrections />
            <div class="roster">
                <Rows items=move || people().iter().map(Named::to_string).collect() let:name>
                    <Person name />
                </Rows>
            </div>
        </SetUpForm>
    }
}

#[component]
fn Person(name: String) -> impl IntoView {
    let head_start = HeadStart::expect();
    let name = StoredValue::new(name);
    let remove = move || {
        let is_them = |person: &mut Named| person.to_string() == *name.read_value();
        drop(head_start.change(|it| drop(it.people.extract_if(.., is_them).next())));
    };
    view! {
        <Group class="member member-early" name=name.get_value()>
            <Text own=true value=name.get_value() />
            <Button label="✕" name=words::remove_item(name.get_value()) in_field=true on_press=remove />
        </Group>
    }
}
