//! The live screen of an Act.

use table_read::{
    content::{count, three_acts::act_name},
    rules::three_acts::{Pace, Story},
};

use super::{
    between::Calling,
    bidding::Bidding,
    cards, conflict, deck_file, desk,
    scene::{self, Siding},
    with_story,
};
use crate::{
    browser::time,
    ui::{ideas, table, widgets::*},
};

const SECONDS_PER_GLANCE: u32 = 30;

pub fn playing() -> Piece {
    let (calling, siding, bidding) = (Calling::new(), Siding::new(), Bidding::new());
    live(move || {
        with_story(|story| {
            let Some(act) = story.act() else { return nothing() };
            ideas::prefetch(deck_file(story));
            let body = match (story.scene(), story.conflict()) {
                (_, Some(fight)) if bidding.is_sealing(fight) => bidding.hand_over(story, fight),
                (_, Some(fight)) => desk(story, conflict::panel(story, fight, Some(bidding))),
                (Some(scene), _) => desk(story, siding.panel(story, scene)),
                (None, _) => desk(story, calling.panel(story, act)),
            };
            let to_go = match pace(story) {
                Some(Pace { scenes: scenes @ 1.., minutes_each: 0 }) => {
                    format!("{} to go, under a minute each", count(scenes as usize, "scene"))
                }
                Some(Pace { scenes: scenes @ 1.., minutes_each }) => {
                    format!("{} to go, {minutes_each} min each", count(scenes as usize, "scene"))
                }
                _ => format!("{} left in this Act", count(story.owing().count(), "scene")),
            };
            (table::bar(&act_name(act.number), &to_go), body).view()
        })
    })
}

/// How the rest of the story fits the slot, if the table has said when that ends.
pub fn pace(story: &Story) -> Option<Pace> {
    let ends = table::game()?.notes().slot_ends?;
    table::tick(SECONDS_PER_GLANCE);
    Some(story.pace(u32::try_from(ends.saturating_sub(time::now()) / 60_000).unwrap_or(u32::MAX)))
}

pub fn display(story: &Story) -> Piece {
    let centre = match (story.scene(), story.conflict()) {
        (_, Some(fight)) => conflict::panel(story, fight, None),
        (Some(scene), _) => {
            (scene::heading(story, scene), scene::last_verdict(story), scene::company(story, scene))
                .view()
        }
        (None, _) => cards::hands(story, story.players()),
    };
    desk(story, centre)
}
