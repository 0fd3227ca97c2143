//! What a story puts on paper.

mod chart;
mod kit;
mod sheet;
mod story;
mod teller;
mod world;

use engine::{
    Cx, SavedGame, Session,
    keepsake::{
        Block, EditableDocument, KeepsakePage, Keepsakes, Layout, Poster, blocks_html,
        kit::{Handout, blank_tracker},
    },
};
pub(crate) use kit::{gm_page, playset_handouts};

use self::{
    chart::points_chart,
    story::players,
    world::{bible, billing, index_cards},
};
use crate::{
    Story,
    playset::world_of,
    rules::{Party, Seat},
    season::canon,
    wording::house_rules,
};

pub const STORY: KeepsakePage = KeepsakePage {
    has_chart: true,
    has_poster: true,
    ..KeepsakePage::new("story", words::the_story)
};
pub const BIBLE: KeepsakePage =
    KeepsakePage { spans_season: true, ..KeepsakePage::new("bible", words::series_bible) };
pub const INDEX_CARDS: KeepsakePage = KeepsakePage::new("cards", words::index_cards);

pub struct StoryKeepsakes;

impl Keepsakes for StoryKeepsakes {
    fn pages(&self) -> &'static [KeepsakePage] {
        &[STORY, BIBLE, INDEX_CARDS]
    }

    fn document(
        &self,
        game: &SavedGame,
        page: &KeepsakePage,
        season: &[Session],
        layout: Layout,
    ) -> Option<EditableDocument> {
        let cx = game.cx::<Story>()?;
        Some(if page.slug == BIBLE.slug {
            let episodes = canon(season).into_iter().filter_map(|episode| episode.cx());
            bible(&game.name(), &Vec::from_iter(episodes)).into()
        } else if page.slug == INDEX_CARDS.slug {
            index_cards(cx).into()
        } else {
            story::story(cx, layout)
        })
    }

    fn left_out(&self, season: &[Session]) -> Vec<String> {
        let canon = canon(season);
        let others = season
            .iter()
            .filter(|episode| canon.iter().all(|kept| kept.head.id != episode.head.id));
        others.map(|other| words::other_episode_left_out(other.episode())).collect()
    }

    fn poster(&self, game: &SavedGame, in_season: bool) -> Option<Poster> {
        let Cx { state: story, timeline, .. } = game.cx::<Story>()?;
        let billed = |seat: &Seat| {
            let player = seat.names.player.legible().filter(|_| !seat.names.pc.is_empty());
            let name = story.name(Party::Pc(seat.id));
            Some((name.legible()?.into(), player.map(words::played_by).unwrap_or_default()))
        };
        let gm = story.gm_name.legible().map(|name| (name.into(), words::game_master().into()));
        Some(Poster {
            is_playbill: false,
            kicker: billing(story, in_season),
            title: game.name(),
            hook: story.question.legible().unwrap_or_default().into(),
            cast: players(timeline).into_iter().filter_map(billed).chain(gm).collect(),
            credit: words::poster_credit(words::game_three_acts()),
        })
    }

    fn handouts(&self, game: &SavedGame) -> Vec<Handout> {
        game.cx().map(kit::handouts).unwrap_or_default()
    }

    fn gm_page(&self, game: &SavedGame) -> Option<Handout> {
        Some(gm_page(&game.name(), &world_of(game.cx()?)))
    }

    fn blanks(&self) -> Vec<Handout> {
        vec![kit::blank_cards(), blank_tracker(words::game_three_acts(), kit::tracker(None))]
    }

    fn sign(&self, address: &str, code: &str) -> Handout {
        engine::keepsake::kit::sign(
            words::game_three_acts(),
            words::sign_for_three_acts(),
            address,
            code,
        )
    }
}

/// The house rules and everyone's points so far, with all words escaped.
pub fn points_html(game: &SavedGame) -> String {
    let blocks = |cx: Cx<Story>| {
        [Block::Paragraph(house_rules(cx.state.house)), Block::Chart(points_chart(cx.timeline))]
    };
    game.cx().map(|cx| blocks_html(&blocks(cx)).into_string()).unwrap_or_default()
}

#[cfg(test)]
mod tests;
