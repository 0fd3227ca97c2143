//! A rehearsal: a game that is never saved, under a strip that says what to do next.

use engine::{
    Route,
    rehearsal::{Coaching, Rehearsal, Script, ScriptStatus, Tutor},
};
use leptos::prelude::*;

use super::{context::Table, local::LocalGame, open::provide_rehearsal};
use crate::{
    browser,
    browser::{chance, page, time},
    games::GameEntry,
    shell::{Decks, Lost},
    widgets::*,
};

/// A context: the step that a rehearsal has reached, from 1. It lasts until the page is left, since
/// a new language draws the screen afresh, with a script of its own.
#[derive(Clone, Copy)]
struct Bookmark(StoredValue<usize>);

impl Bookmark {
    fn expect() -> Self {
        AppWide::context(|| {
            let step = StoredValue::new(1);
            browser::listen(&window(), "hashchange", move |_| step.set_value(1));
            Self(step)
        })
    }
}

#[component]
pub fn Rehearse(game: &'static GameEntry, tutor: Tutor, children: ChildrenFn) -> impl IntoView {
    let script = awaited(Decks::expect().script(game, tutor));
    let take = RwSignal::new(0);
    let Bookmark(bookmark) = Bookmark::expect();
    let begin = move |script: Script| {
        Rehearsal::begin_at(bookmark.get_value(), script, chance::game_id(), time::now()).ok()
    };
    let restart = move || {
        bookmark.set_value(1);
        *take.write() += 1;
    };
    let stage = move |(has_come, _): (bool, usize)| match script
        .get_untracked()
        .flatten()
        .and_then(begin)
    {
        Some((rehearsal, session)) => {
            provide_rehearsal(game, LocalGame::rehearsing(session, rehearsal));
            view! { <Coach on_restart=restart /> {children()} }.into_any()
        }
        None => has_come.then(|| view! { <Lost why=words::part_unavailable() /> }).into_any(),
    };
    view! { <Switch on=move || (script.read().is_some(), take.get()) children=stage /> }
}

#[component]
fn Coach(#[prop(into)] on_restart: Callback<()>) -> impl IntoView {
    let game = LocalGame::expect();
    let table = Table::expect();
    let notices = Notices::expect();
    let dialogs = Dialogs::expect();
    let coaching = Memo::new(move |_| game.coaching());
    let Bookmark(bookmark) = Bookmark::expect();
    Effect::new(move || bookmark.set_value(coaching.read().as_ref().map_or(1, |it| it.step)));
    let status = move || coaching.read().as_ref().map(|it| it.status);
    let sentence = Memo::new(move |_| coaching.read().as_ref().map(spoken).unwrap_or_default());
    // A live region does not speak the words that it is made with, nor from behind a dialog.
    Effect::new(move |has_run: Option<()>| {
        let sentence = sentence.get();
        if has_run.is_none() || untrack(|| dialogs.is_open()) {
            notices.say(sentence);
        }
    });
    let skip = move || game.with_rehearsal(|it, session| it.skip(session, time::now()));
    let go_back =
        move || game.with_rehearsal(|it, session| it.return_to_script(session, time::now()));
    let real_game = (table.game.new_game)();
    let way_on = move |status| match status {
        Some(ScriptStatus::Reading) => {
            view! { <Button class="go" label=words::next() on_press=skip /> }.into_any()
        }
        Some(ScriptStatus::Astray) => {
            view! { <Button class="go" label=words::back_to_the_script() on_press=go_back /> }
                .into_any()
        }
        Some(ScriptStatus::Finished) => {
            view! { <Link class="go" label=real_game to=Route::New(table.game.kind()) /> }
                .into_any()
        }
        _ => view! { <Button label=words::skip() name=words::skip_this_step() on_press=skip /> }
            .into_any(),
    };
    // Next is the only way on from such a step, and is a long way from the last tap.
    Effect::new(move || {
        if coaching.read().as_ref().is_some_and(|it| it.status == ScriptStatus::Reading)
            && !untrack(|| dialogs.is_open())
        {
            page::focus_control_soon(".coach .go");
        }
    });
    let count = move || {
        coaching
            .read()
            .as_ref()
            .map(|it| words::rehearsal_step(it.step, it.steps))
            .unwrap_or_default()
    };
    view! {
        <section class="coach" aria-label=words::the_coach()>
            <div class="coach-words" aria-live="polite" aria-atomic="true">
                <Text class="label" value=count />
                <Paragraph text=sentence />
            </div>
            <div class="row">
                <Switch on=status children=way_on />
                <Button class="quiet" label=words::restart() on_press=on_restart />
                <Link class="quiet" label=words::leave_rehearsal() to=Route::Home />
            </div>
        </section>
    }
}

fn spoken(coaching: &Coaching) -> String {
    match coaching.status {
        ScriptStatus::Detour => words::rehearsal_detour(&coaching.sentence),
        ScriptStatus::Astray => words::rehearsal_astray().into(),
        ScriptStatus::Reading | ScriptStatus::Asked | ScriptStatus::Finished => {
            coaching.sentence.clone()
        }
    }
}
