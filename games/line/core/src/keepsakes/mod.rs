//! What a show puts on paper.

mod book;
mod kit;
mod program;

use engine::{
    Edit, Intent, Key, SavedGame, Session,
    keepsake::{
        EditableDocument, KeepsakePage, Keepsakes, Layout, Poster,
        kit::{Handout, blank_tracker},
    },
};
pub(crate) use kit::{company_page, run_page};

use self::{book::prompt_book, program::program};
use crate::{
    Show, ShowIntent,
    history::{Kind, facet, highlights, lights_up},
    poster::Posters,
};

pub const PROMPT_BOOK: KeepsakePage =
    KeepsakePage { has_poster: true, ..KeepsakePage::new("prompt-book", words::prompt_book) };
pub const PROGRAM: KeepsakePage = KeepsakePage {
    has_poster: true,
    abridges: Some(&PROMPT_BOOK),
    ..KeepsakePage::new("program", words::program)
};

pub struct ShowKeepsakes;

impl Keepsakes for ShowKeepsakes {
    fn pages(&self) -> &'static [KeepsakePage] {
        &[PROMPT_BOOK, PROGRAM]
    }

    fn document(
        &self,
        game: &SavedGame,
        page: &KeepsakePage,
        _: &[Session],
        _: Layout,
    ) -> Option<EditableDocument> {
        let cx = game.cx::<Show>()?;
        Some(match page.slug == PROGRAM.slug {
            true => program(cx),
            false => prompt_book(cx),
        })
    }

    fn poster(&self, game: &SavedGame, _: bool) -> Option<Poster> {
        Some(Posters::of(game.cx()?).for_the_table())
    }

    /// The opening and the beats have fields of their own in play.
    fn rewording(&self, game: &SavedGame, line: Key, edit: &Edit) -> Option<Intent> {
        let timeline = game.cx::<Show>()?.timeline;
        if lights_up(timeline)?.facet(facet::OPENING) == line {
            return Some(ShowIntent::Setting(edit.clone()).into());
        }
        let Kind::Beat(_, taken) = highlights(timeline).into_iter().find(|it| it.key == line)?.kind
        else {
            return None;
        };
        Some(ShowIntent::RewordBeat(taken, edit.clone()).into())
    }

    fn handouts(&self, game: &SavedGame) -> Vec<Handout> {
        game.cx().map(kit::handouts).unwrap_or_default()
    }

    fn blanks(&self) -> Vec<Handout> {
        vec![kit::blank_bios(), blank_tracker(words::game_line(), kit::tracker(None))]
    }

    fn sign(&self, address: &str, code: &str) -> Handout {
        engine::keepsake::kit::sign(words::game_line(), words::sign_for_line(), address, code)
    }
}

#[cfg(test)]
mod tests;
