//! What a story puts on paper.

mod acts;
mod chart;
mod kit;
mod record;
mod sheet;
mod stock;
mod story;
mod teller;
mod world;

use engine::{
    Edit, Intent, Key, SavedGame, Session,
    keepsake::{
        EditableDocument, KeepsakePage, Keepsakes, Layout, Poster,
        kit::{Handout, blank_tracker},
    },
};
pub(crate) use kit::{gm_page, playset_handouts};

use self::world::{bible, index_cards};
use crate::{Story, playset::world_of, poster::Posters, season::canon};

pub const STORY: KeepsakePage = KeepsakePage {
    has_poster: true,
    abridges: Some(&RECORD),
    ..KeepsakePage::new("story", words::the_story)
};
pub const RECORD: KeepsakePage =
    KeepsakePage { has_chart: true, ..KeepsakePage::new("record", words::the_full_record) };
pub const BIBLE: KeepsakePage =
    KeepsakePage { spans_season: true, ..KeepsakePage::new("bible", words::series_bible) };
pub const INDEX_CARDS: KeepsakePage = KeepsakePage::new("cards", words::index_cards);

pub struct StoryKeepsakes;

impl Keepsakes for StoryKeepsakes {
    fn pages(&self) -> &'static [KeepsakePage] {
        &[STORY, RECORD, BIBLE, INDEX_CARDS]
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
        } else if page.slug == RECORD.slug {
            record::record(cx, layout)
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
        Some(Posters::of(game.cx()?, in_season).for_the_table())
    }

    fn rewording(&self, game: &SavedGame, line: Key, edit: &Edit) -> Option<Intent> {
        story::rewording(game.cx()?, line, edit)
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

#[cfg(test)]
mod tests;
