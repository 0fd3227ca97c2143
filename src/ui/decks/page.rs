//! Choosing a deck to look at.

use decks::{Deck, Entry, Genre, OwnDecks, Pile};
use engine::{DraftName, Route};
use leptos::prelude::*;
use web::{
    browser::{
        share::{Format, Outgoing},
        storage,
    },
    games,
    shell::{ExportWays, Page, SavedDecks},
    table::LookButton,
    widgets::*,
};

use super::pile::PileCards;

#[component]
pub fn DecksPage() -> impl IntoView {
    provide_context(DraftScope("decks".into()));
    let own = SavedDecks::expect().own;
    // After a browser is killed, the latest cards may be in the mirror alone.
    let surveyed = awaited(async { storage::games().await_mirror_scan().await });
    let file = move |()| match own.get() {
        own if own.is_empty() => Err(words::no_own_decks().to_owned()),
        own => Ok(Outgoing::new(words::app_name(), words::your_decks(), Format::Plain, own.text())),
    };
    view! {
        <Page title=words::your_decks()>
            <p class="dim">{words::decks_are()}</p>
            <div class="row">
                <Link label=words::import() to=Route::Import />
                <DialogButton label=words::export()>
                    <ExportWays title=words::your_decks() about=words::decks_file_holds() file />
                    <ul class="bullets">
                        <Rows items=move || own.read().contents() let:line><li>{line}</li></Rows>
                    </ul>
                </DialogButton>
            </div>
            <When test=move || surveyed.read().is_some()><Chooser /></When>
        </Page>
    }
}

#[component]
fn Chooser() -> impl IntoView {
    let saved = SavedDecks::expect();
    let last = saved.last_open();
    let genre = RwSignal::new(last.genre);
    let deck = RwSignal::new(last.deck);
    let genres = move || [vec![Genre::Every], saved.own.read().all_genres()].concat();
    // A genre that has been removed gives way until it is put back.
    let shown_genre =
        move || Some(genre.get()).filter(|it| genres().contains(it)).unwrap_or(Genre::Every);
    Effect::new(move || saved.remember_open(&Pile { genre: genre.get(), deck: deck.get() }));

    let games = || {
        let with_decks = games::all().filter(|game| Deck::first_of(game.id).is_some());
        with_decks.map(|game| (game.id, game.name().into())).collect()
    };
    let game = move || deck.get().game();
    let open_game = move |id| {
        if let Some(first) = Deck::first_of(id).filter(|_| id != game()) {
            deck.set(first);
        }
    };
    let decks = move || {
        let is_offered = |it: &Deck| it.game() == game();
        let named =
            |deck: Deck| match saved.own.read().added(&Pile::new(shown_genre(), deck)).count() {
                0 => (deck, deck.label()),
                count => (deck, words::with_count(deck.label(), count)),
            };
        Deck::all().filter(is_offered).map(named).collect()
    };
    let remove_genre = move || saved.remove(saved.own.get().of_genre(&genre.get()));
    view! {
        <Choices label=words::which_game() options=games chosen=game on_choose=open_game />
        <div class="row deck-choice">
            <Select
                label=words::deck()
                options=decks
                chosen=move || deck.get()
                on_choose=move |it| deck.set(it)
            />
            <When test=move || deck.get().goes_by_genre()>
                <Select
                    label=words::genre()
                    options=move || genres().into_iter().map(|it| (it.clone(), it.name().into())).collect()
                    chosen=shown_genre
                    on_choose=move |it| genre.set(it)
                />
                <DialogButton label=words::new_genre()><NewGenre genre /></DialogButton>
                <When test=move || shown_genre().is_own()>
                    <Button label=words::remove_this_genre() on_press=remove_genre />
                </When>
            </When>
        </div>
        <When test=move || deck.get().goes_by_genre() && shown_genre().is_own()>
            <LookButton
                look=move || saved.own.read().cover(genre.read().name())
                on_pick=move |cover| saved.add(&OwnDecks::of(Entry::Cover(genre.get(), cover)))
            />
        </When>
        <Switch on=move || Pile::new(shown_genre(), deck.get()) let:pile><PileCards pile /></Switch>
    }
}

/// It sets `genre` to the one that is made, or that has that name already.
#[component]
fn NewGenre(genre: RwSignal<Genre>) -> impl IntoView {
    let saved = SavedDecks::expect();
    let dialogs = Dialogs::expect();
    let notices = Notices::expect();
    let name = FieldState::add(DraftName::new("genre"), move |name| {
        answered(saved.change(|own| {
            let new = Genre::named(&name)?;
            let all = own.with(&OwnDecks::of(Entry::Genre(new.clone())))?;
            if all == *own {
                notices.toast(words::genre_is_here(new.name()));
            }
            genre.set(new);
            Ok(all)
        }))
    });
    view! {
        <p class="dim">{words::new_genre_is()}</p>
        <Field
            label=words::its_name()
            typed=name
            autofocus=true
            submit=words::add()
            on_enter=move || dialogs.close()
        />
    }
}
