//! T20, TR17: planning a season, and going from one episode to the next.

use table_read::{
    content::three_acts::names,
    record::{Game, Head},
    rules::{
        SeatId,
        three_acts::{Move, Party, Story},
    },
};

use super::{building, cards, people, with_story};
use crate::{
    browser::{chance, time, vault},
    ui::{
        dialog, home, notice,
        route::{Facet, Route},
        table::{self, item, move_button},
        widgets::*,
    },
};

/// The episodes of this game's season that are on this device, in order.
pub fn episodes(game: &Game) -> Vec<Game> {
    let number = |game: &Game| game.story().map(|story| story.state().season.episode);
    let same_season = |head: &Head| head.season() == game.head.season();
    let mut episodes: Vec<Game> = Vec::new();
    for episode in home::kept()
        .into_iter()
        .rev()
        .filter(same_season)
        .filter_map(|head| vault::game(head.id.as_str())?.ok())
    {
        episodes
            .insert(episodes.partition_point(|other| number(other) <= number(&episode)), episode);
    }
    episodes
}

pub fn previously(story: &Story) -> Piece {
    let lines = story.season.previously.iter().filter_map(|line| line.legible());
    let spotlight = story.season.spotlight().map(|seat| {
        p("big", ("This week’s spotlight: ", b("own", story.name(Party::Pc(seat)).as_str())))
    });
    let ways = (
        move_button("Deal, and begin Act I", Move::Begin).primary(),
        item("Someone new", people::open),
        item("Season", open),
    );
    let recap = div(
        "panel",
        (h2("lead huge", "Previously…"), ul("bullets big", each(lines, |line| li("own", line)))),
    );
    (
        recap,
        spotlight,
        cards::offer(story),
        h2("", "Who came?"),
        people::attendance(story),
        table::game().map(|game| {
            details("Still happy with the lines and veils?", table::limits(game.notes()))
        }),
        building::deal(story),
        div("row", ways),
    )
        .view()
}

pub fn open() {
    dialog::open("Season", || {
        with_story(|story| {
            let planned = story.season.plan.len().max(story.season.episode);
            let mut longer = story.season.plan.clone();
            longer.resize(planned + 1, None);
            let unlit: Vec<_> = story.without_spotlight().collect();
            let unlit = if unlit.is_empty() {
                "Everyone has a spotlight.".into()
            } else {
                format!("No spotlight yet: {}.", names(story, &unlit))
            };
            let played = |game: Game| {
                link(
                    "",
                    &format!("{}: {}", game.summary().progress, game.title()),
                    &Route::Game(game.head.id.clone(), Facet::Story),
                )
            };
            (
                p("dim", "Give each episode to one character’s story. A spotlight brings attention, and no bonus."),
                each(0..planned, |at| spotlight(story, at)),
                div("row", (b("gap", unlit), move_button("Plan another episode", Move::Plan(longer)))),
                h3("", "On this device"),
                div("menu", each(table::game().map(|game| episodes(&game)).unwrap_or_default(), played)),
                dialog::actions(item("Copy this world for another table", copy_world)),
            )
                .view()
        })
    });
}

fn spotlight(story: &Story, at: usize) -> Piece {
    let cast = story.seats.iter().map(|seat| (Some(seat.id), seat.names.shown().to_string()));
    let plan = story.season.plan.clone();
    let choose = move |seat: Option<SeatId>| {
        let mut plan = plan.clone();
        plan.resize(plan.len().max(at + 1), None);
        plan[at] = seat;
        table::take(Move::Plan(plan));
    };
    let label = format!(
        "Episode {}{}",
        at + 1,
        if at + 1 == story.season.episode { " (this one)" } else { "" }
    );
    choices(
        &label,
        [(None, "Everyone".to_owned())].into_iter().chain(cast),
        &story.season.plan.get(at).copied().flatten(),
        choose,
    )
}

/// Goes to the next episode, starting it if it is not here already.
pub fn next_episode() {
    let Some(game) = table::game() else { return };
    let number = |game: &Game| game.story().map_or(0, |story| story.state().season.episode);
    if let Some(next) = episodes(&game).into_iter().find(|other| number(other) == number(&game) + 1)
    {
        return Route::Game(next.head.id, Facet::Table).go();
    }
    match game.next_episode(chance::game_id(), time::now()) {
        Some(next) => table::start(&next),
        None => notice::toast(
            "This season is as long as a season can be. Copy its world to start another.",
        ),
    }
}

pub fn copy_world() {
    let opening = table::game().and_then(|game| Some(game.story()?.state().fresh_table()));
    match opening.map(|opening| Game::new_story(chance::game_id(), opening, time::now())) {
        Some(Ok(copy)) => table::start(&copy),
        Some(Err(why)) => notice::toast(&why.to_string()),
        None => {}
    }
}
