//! A tap goes one way: move → rules → record → storage → redraw.

use std::sync::Arc;

use leptos::prelude::*;
use table_read::{
    record::{Game, GameId, Notes, Status, Step},
    rules::{Seconds, Text},
};

use crate::{
    browser::{time, vault},
    ui::{
        app::app,
        draft::Draft,
        notice,
        route::{Facet, Route},
        settings,
        widgets::*,
    },
};

pub fn game() -> Option<Arc<Game>> {
    app().game.get()
}

pub fn title() -> String {
    game().map(|game| game.title()).unwrap_or_default()
}

/// Whether a game is being played in this window.
pub fn is_laid() -> bool {
    untrack(game).is_some()
        && app().route.with_untracked(|route| matches!(route, Route::Game(_, Facet::Table)))
}

/// The time on the game's own clock.
pub fn now() -> Seconds {
    game().map_or(0, |game| game.clock(time::now()))
}

/// Puts a game on the table, or clears it.
pub fn lay(id: Option<&GameId>) {
    if untrack(game).as_ref().map(|game| &game.head.id) != id {
        app().game.set(id.and_then(|id| load(id.as_str())));
    }
}

/// Reloads the game on the table, if this is its save and someone else has changed it.
pub fn follow(id: &str) {
    if app().route.with_untracked(|route| route.game().is_none_or(|open| open.as_str() != id)) {
        return;
    }
    let saved = vault::head(id).and_then(Result::ok).map(|head| (head.revision, head.updated));
    if saved != untrack(game).map(|game| (game.head.revision, game.head.updated)) {
        app().game.set(load(id));
        settings::dress_page();
    }
}

/// Saves a new game and goes to it.
pub fn start(game: &Game) {
    vault::save(game);
    Route::Game(game.head.id.clone(), Facet::Table).go();
}

pub fn take(step: impl Into<Step>) {
    take_then(step, || {});
}

/// Takes a step, and runs `then` if it is accepted. If it is not, the table is told why.
pub fn take_then(step: impl Into<Step>, then: impl FnOnce() + 'static) {
    fn run(step: Step, then: Box<dyn FnOnce()>) {
        let history = match step {
            Step::Undo => Some("Taken back"),
            Step::Redo => Some("Done again"),
            _ => None,
        };
        let change = move |game: &mut Game| {
            let told = game.take(step, time::now()).map_err(|why| why.to_string())?;
            match history {
                Some(what) => notice::toast(&format!("{what}: {told}")),
                None => notice::say(told),
            }
            Ok(())
        };
        edit(Box::new(change), then);
    }
    run(step.into(), Box::new(then));
}

/// Changes what is kept beside the moves, and runs `then` if that is within the limits.
pub fn annotate(change: impl Fn(&mut Notes) + 'static, then: impl FnOnce() + 'static) {
    let change =
        move |game: &mut Game| game.annotate(time::now(), &change).map_err(|why| why.to_string());
    edit(Box::new(change), Box::new(then));
}

pub fn why_not(step: &Step) -> Option<String> {
    game()?.check(step, time::now()).err().map(|why| why.to_string())
}

/// A button that takes a step, or says why the rules would refuse it.
pub fn move_button(content: impl Parts, step: impl Into<Step>) -> Button {
    let step = step.into();
    let reason = why_not(&step);
    button(content, taker(step)).blocked(reason)
}

fn taker(step: Step) -> impl Fn() {
    move || take(step.clone())
}

type Edit = Box<dyn FnOnce(&mut Game) -> Result<(), String>>;

fn edit(change: Edit, then: Box<dyn FnOnce()>) {
    let Some(id) = untrack(game).map(|game| game.head.id.clone()) else { return };
    vault::change(id.clone().as_str(), move || {
        app().toast.set(None);
        // Effects run later, so nothing is drawn until this is saved.
        let on_table = app().game.write().take_if(|game| game.head.id == id);
        let is_on_table = on_table.is_some();
        let Some(mut game) = on_table.or_else(|| load(id.as_str())) else { return };
        let outcome = change(Arc::make_mut(&mut game));
        if is_on_table {
            app().game.set(Some(game.clone()));
        }
        match outcome {
            Ok(()) => vault::save(&game),
            Err(why) => return notice::toast(&why),
        }
        drop(game);
        if is_on_table {
            then();
        }
    });
}

fn load(id: &str) -> Option<Arc<Game>> {
    vault::game(id)?.ok().filter(|game| game.head.status == Status::Kept).map(Arc::new)
}

/// A field with a Save button, whose text goes into a step. Saving it unchanged is no step.
pub fn move_field(
    label: &str,
    draft: Draft,
    saved: &Text,
    step: impl Fn(Text) -> Step + 'static,
    then: fn(),
) -> Field {
    fn build(
        label: &str,
        draft: Draft,
        saved: Text,
        step: Box<dyn Fn(Text) -> Step>,
        then: fn(),
    ) -> Field {
        let done = move || {
            draft.clear();
            then();
        };
        field(label, draft, saved.as_str()).save(&saved.to_string(), move || {
            match draft.text_or(&saved) {
                text if text == saved => done(),
                text => take_then(step(text), done),
            }
        })
    }
    build(label, draft, saved.clone(), Box::new(step), then)
}
