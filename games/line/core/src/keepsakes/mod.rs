//! What a show puts on paper.

mod book;
mod kit;

use engine::{
    Cx, Game, SavedGame, Session,
    keepsake::{
        Billed, EditableDocument, KeepsakePage, Keepsakes, Layout, Poster,
        kit::{Handout, blank_tracker},
    },
};
pub(crate) use kit::company_page;

use self::book::{program, prompt_book};
use crate::{COVER, Show, wording::company};

pub const PROMPT_BOOK: KeepsakePage =
    KeepsakePage { has_poster: true, ..KeepsakePage::new("prompt-book", words::prompt_book) };
pub const PROGRAM: KeepsakePage =
    KeepsakePage { has_poster: true, ..KeepsakePage::new("program", words::program) };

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
            true => program(cx).into(),
            false => prompt_book(cx),
        })
    }

    fn poster(&self, game: &SavedGame, _: bool) -> Option<Poster> {
        let Cx { state: show, timeline, .. } = game.cx::<Show>()?;
        let billed = |seat| {
            Some(Billed {
                look: show.looks.of(seat, game),
                name: show.name(seat).legible()?.into(),
                aside: show.creative(seat).ok()?.bio.job.legible().unwrap_or_default().into(),
            })
        };
        Some(Poster {
            game: Show::ID.into(),
            cover: COVER,
            kicker: words::program_subtitle().into(),
            title: game.name(),
            hook: show.opening().map(words::log_setting).unwrap_or_default(),
            cast: company(timeline).into_iter().filter_map(billed).collect(),
            star: None,
            words: String::new(),
        })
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
