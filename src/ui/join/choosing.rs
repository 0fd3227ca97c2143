//! Asking for a seat, and what a watcher can do without one.

use engine::{Actor, DraftName, Intent, Newcomer, NoteList, Route, Vacancy};
use leptos::prelude::*;
use live::{JoinRequest, SeatRequest};
use web::{
    games::Seating,
    table::{AddNote, Presence, Remote},
    widgets::*,
};

#[component]
pub fn Choosing(
    remote: Remote,
    seating: &'static Seating,
    #[prop(into)] on_watch: Callback<()>,
) -> impl IntoView {
    let hosts = remote.invitation.read_value().relays.hosts();
    let asked_for = move || remote.state.with(|it| it.join_request.as_ref()?.name(&it.outline));
    let name =
        move || remote.view.read().as_ref().map(|view| view.name.clone()).unwrap_or_default();
    let is_asking = move || {
        remote.state.read().join_request.as_ref().is_some_and(|it| *it != JoinRequest::Watch)
    };
    view! {
        <header class="bar game-bar seat-bar">
            <h1>
                <Text own=true value=name />
                " "
                <Presence remote />
            </h1>
            <div class="controls">
                <PlainPause remote />
                <Link class="quiet" label=words::home() to=Route::Home />
            </div>
        </header>
        <main class="page">
            <IfPaused remote />
            <When test=is_asking fallback=move || view! { <Seats remote seating on_watch /> }>
                <Paragraph class="big own" text=move || asked_for().map(words::you_asked_to_be).unwrap_or_default() />
                <h2 class="lead">{words::waiting_to_be_seated()}</h2>
                <Paragraph
                    class="big"
                    text=move || words::tell_them_your_number(remote.state.read().number)
                />
                <div class="row">
                    <Button label=words::cancel() on_press=move || remote.ask(None) />
                </div>
            </When>
            <p class="dim fine">{words::phone_is_connected_through(&hosts)}</p>
        </main>
        <DialogOutlet>
            <PlainPause remote />
        </DialogOutlet>
    }
}

#[component]
pub fn IfPaused(remote: Remote) -> impl IntoView {
    let is_paused = move || remote.view.read().as_ref().is_some_and(|view| view.paused);
    let text = move || if is_paused() { words::game_is_paused() } else { "" };
    view! { <Paragraph class="big warning" text /> }
}

/// For a phone that has no game's bar.
#[component]
pub fn PlainPause(remote: Remote) -> impl IntoView {
    let notices = Notices::expect();
    let dialogs = Dialogs::expect();
    let pause = move || {
        dialogs.close();
        when_ready(remote.send(SeatRequest::Intent(Intent::Pause)), move |it| {
            it.unwrap_or_else(|why| notices.toast(why))
        })
    };
    view! { <Button label=words::pause() class="pause" on_press=pause /> }
}

#[component]
fn Seats(remote: Remote, seating: &'static Seating, on_watch: Callback<()>) -> impl IntoView {
    let seat = move |(seat, name): (Actor, String)| {
        let remark = move || match seat {
            _ if remote.state.read().taken.contains(&seat) => words::has_a_phone(),
            Actor::Gm => words::sees_the_secrets(),
            _ => "",
        };
        view! {
            <Button
                name=name.clone()
                attr:aria-description=remark
                on_press=move || remote.ask(Some(JoinRequest::Seat(seat)))
            >
                <Text own=true value=name />
                <small>
                    <Text value=remark />
                </small>
            </Button>
        }
    };
    view! {
        <h2 class="lead">{words::who_are_you()}</h2>
        <div role="status">
            <Paragraph
                class="warning"
                text=move || remote.state.read().join_refusal.clone().unwrap_or_default()
            />
        </div>
        <Group class="grid seat-choices" name=words::seats()>
            <Rows items=move || remote.state.read().outline.seats.clone() children=seat />
        </Group>
        <NewcomerForm remote asks_for_character=seating.asks_for_character />
        <div class="row">
            <Button label=words::just_watch() on_press=on_watch />
            <DialogButton label=words::lines()><Subjects remote /></DialogButton>
        </div>
    }
}

#[component]
fn NewcomerForm(remote: Remote, asks_for_character: bool) -> impl IntoView {
    let [player, pc] =
        ["join-player", "join-pc"].map(|name| FieldState::form(DraftName::new(name)));
    let ask_as = move |character, vacancy| {
        let newcomer = Newcomer { player: player.text(), character, vacancy };
        remote.ask(Some(JoinRequest::New(newcomer)));
    };
    let ask = move || ask_as(pc.text(), None);
    let prepared = move |Vacancy { number, name, about }| {
        view! {
            <Button
                label=words::play_as(name)
                on_press=move || ask_as(String::new(), Some(number))
            >
                <small>
                    <Text own=true value=about />
                </small>
            </Button>
        }
    };
    view! {
        <Group class="panel" name=words::new_at_this_table()>
            <h3>{words::new_at_this_table()}</h3>
            <Field label=words::your_name() typed=player on_enter=ask />
            <Group class="grid seat-choices" name=words::choose_a_character()>
                <Rows items=move || remote.state.read().outline.vacancies.clone() children=prepared />
            </Group>
            <When test=asks_for_character>
                <Field label=words::characters_name() typed=pc on_enter=ask />
            </When>
            <Button label=words::ask_to_join() primary=true on_press=ask />
        </Group>
    }
}

/// A watcher can add to the table's limits, and is never sent them.
#[component]
fn Subjects(remote: Remote) -> impl IntoView {
    let notices = Notices::expect();
    let add = move |list| {
        move |words| {
            let added = move || notices.toast(words::subject_added());
            if_taken(remote.send(SeatRequest::Intent(Intent::AddNote(list, words))), added)
        }
    };
    view! {
        <p>{words::lines_are()}</p>
        <AddNote list=NoteList::Lines add=add(NoteList::Lines) />
        <p>{words::veils_are()}</p>
        <AddNote list=NoteList::Veils add=add(NoteList::Veils) />
        <p class="dim fine">{words::subjects_are_nameless()}</p>
    }
}
