//! `#/prep/ID`: one playset.

use engine::{DraftName, Edit, GameId, Route};
use leptos::prelude::*;
use three_acts::playset::{Playset, PrepRoute, Revision};
use web::{
    browser::{
        chance,
        share::{Format, Outgoing},
        storage,
    },
    shell::{ExportWays, Page, SavedDecks},
    table::{LookButton, length_options},
    widgets::*,
};

use super::{
    SavedPlaysets,
    bill::{RunButton, cover_of},
    board::PrepBoard,
    context::Editor,
    paste::Paste,
};
use crate::THREE_ACTS;
use crate::set_up::LENGTHS;

#[component]
pub fn PlaysetPage(id: GameId) -> impl IntoView {
    let saved = SavedPlaysets::expect();
    let id = StoredValue::new(id);
    // After a browser is killed, the latest words may be in the mirror alone.
    let surveyed = awaited(async { storage::games().await_mirror_scan().await });
    let playset = Memo::new(move |_| surveyed.get().map(|_| saved.get(&id.read_value())));
    view! {
        <With value=move || playset.get()?.ok() let:playset>
            <Editing id=id.get_value() playset />
        </With>
        <With value=move || playset.get()?.err() let:cause>
            <Page title=words::cannot_be_opened()>
                <Paragraph class="big" text=move || cause.read().to_string() />
            </Page>
        </With>
    }
}

#[component]
fn Editing(id: GameId, playset: Signal<Playset>) -> impl IntoView {
    let editor = Editor::provide(id.clone(), playset);
    let typed =
        move |name, saved: fn(&Playset) -> &engine::Text, revision: fn(Edit) -> Revision| {
            let saved = move || saved(&playset.read()).to_string();
            FieldState::edit(DraftName::new(name), saved, move |edit| editor.revise(revision(edit)))
        };
    let genre = typed("genre", |it| &it.genre, Revision::Genre);
    let decks = SavedDecks::expect();
    let lengths = move || length_options(&LENGTHS, playset.read().minutes, words::length_unsaid());
    let suggest = move || {
        chance::pick(&decks.own.read().all_genres())
            .into_iter()
            .for_each(|it| genre.suggest(it.name()))
    };
    view! {
        <header class="bar">
            <Link class="quiet" icon=Icon::BACK label=words::prep() to=PrepRoute::Shelf.into() />
            <h1><Text own=true value=move || playset.read().name().to_owned() /></h1>
            <DialogButton label=words::paste_notes()><Paste /></DialogButton>
            <DialogButton label=words::export()><Export /></DialogButton>
            <Link label=words::print() to=Route::from(PrepRoute::Kit(id)) />
            <RunButton playset />
        </header>
        <main class="page wide">
            <p class="dim">{words::playset_is_for_the_gm()}</p>
            <div class="columns">
                <Field label=words::title() typed=typed("title", |it| &it.title, Revision::Title) />
                <Field label=words::genre() typed=genre on_suggest=suggest />
            </div>
            <Field
                label=words::premise()
                hint=words::premise_hint()
                typed=typed("premise", |it| &it.premise, Revision::Premise)
                multiline=true
            />
            <div class="columns">
                <Field
                    label=words::content_notes()
                    hint=words::content_notes_hint()
                    typed=typed("content-notes", |it| &it.content_notes, Revision::ContentNotes)
                />
                <div class="row low">
                    <Select
                        label=words::playset_length()
                        options=lengths
                        chosen=move || playset.read().minutes
                        on_choose=move |minutes| editor.send_then(Revision::Length(minutes), || {})
                    />
                </div>
            </div>
            <LookButton
                look=move || cover_of(&playset.read(), decks)
                on_pick=move |cover| editor.send_then(Revision::Cover(cover), || {})
            />
            <PrepBoard />
        </main>
        <DialogOutlet />
    }
}

#[component]
fn Export() -> impl IntoView {
    let playset = Editor::expect().playset;
    let own = SavedDecks::expect().own;
    let decks = move || own.read().for_game(THREE_ACTS.id, playset.read().genre.as_str());
    let file = move |text: String| {
        Ok(Outgoing::new(playset.read().name(), words::playset(), Format::Plain, text))
    };
    view! {
        <ExportWays
            title=words::playset()
            about=words::playset_file_holds()
            file=move |()| file(playset.read().text())
        />
        <When test=move || !decks().is_empty()>
            <ExportWays
                title=words::playset_with_decks()
                about=words::playset_with_decks_holds()
                file=move |()| file(format!("{}\n{}", playset.read().text(), decks().text()))
            />
        </When>
    }
}
