//! What the table takes home, and correcting it afterwards.

use super::{
    Edit, Intent, Refusal, Session, intent::Plan, line::ShowIntent, three_acts::StoryIntent,
};
use crate::{
    keepsake::{
        self, EditableDocument, Layout, Poster,
        kit::{self, Handout},
    },
    record::{Correction, Play},
    route::GamePage,
    rules::{Key, Text, three_acts::Playset},
    words,
};

impl Session {
    /// The keepsake at a page, if this game has one there. Only the bible reads the `season`.
    pub fn keepsake(
        &self,
        page: GamePage,
        season: &[Self],
        layout: Layout,
    ) -> Option<EditableDocument> {
        let (title, corrections) = (self.game.title(), self.game.corrections());
        Some(match (self.game.play(), page) {
            (Play::Line(show), GamePage::Program) => {
                let production = &show.position().top.stage.production;
                keepsake::produced_program(&title, show.state(), production).into()
            }
            (Play::Line(show), GamePage::PromptBook) => {
                keepsake::book_account(&title, show, &corrections)
            }
            (Play::ThreeActs(story), GamePage::Story) => {
                keepsake::story_account(&title, story, &corrections, layout)
            }
            (Play::ThreeActs(story), GamePage::Cards) => {
                keepsake::index_cards(&title, story.state()).into()
            }
            (Play::ThreeActs(_), GamePage::Bible) => {
                let episodes = Self::canon(season).into_iter().map(|it| &it.game);
                let episodes =
                    episodes.filter_map(|it| Some((it.title(), it.story()?, it.corrections())));
                keepsake::retold_bible(&title, &Vec::from_iter(episodes)).into()
            }
            _ => return None,
        })
    }

    /// The story or the prompt book, which are the keepsakes that can be corrected.
    pub fn account(&self) -> Option<EditableDocument> {
        let account = |page| self.keepsake(page, &[], Layout::default());
        account(GamePage::Story).or_else(|| account(GamePage::PromptBook))
    }

    /// A sentence for each episode that the bible passes over.
    pub fn left_out_of_bible(season: &[Self]) -> Vec<String> {
        let canon = Self::canon(season);
        let others =
            season.iter().filter(|it| canon.iter().all(|kept| kept.head().id != it.head().id));
        others
            .filter_map(Self::episode)
            .map(|it| words::other_episode_left_out(it.number))
            .collect()
    }

    /// What it takes to carry on with this game on paper. None of it is secret.
    pub fn handouts(&self) -> Vec<Handout> {
        let title = self.game.title();
        let notes = self.game.notes();
        let legible = |subjects: &[Text]| {
            let masked = subjects.iter().map(|subject| self.game.mask(subject));
            masked.filter_map(|subject| subject.legible().map(String::from)).collect()
        };
        let limits = kit::Limits { lines: legible(&notes.lines), veils: legible(&notes.veils) };
        match self.game.play() {
            Play::Line(show) => kit::show_handouts(&title, show.position(), &limits),
            Play::ThreeActs(story) => {
                let world = self.game.to_playset().unwrap_or_default();
                let mut unused = Playset::default();
                self.game.prep().into_iter().for_each(|prep| prep.add_unused_to(&mut unused));
                kit::story_handouts(&title, story.position(), &world, &unused, &limits)
            }
        }
    }

    pub fn gm_page(&self) -> Option<Handout> {
        Some(kit::gm_page(&self.game.title(), &self.game.to_playset()?))
    }

    pub fn poster(&self, in_season: bool) -> Poster {
        let title = self.game.title();
        match self.game.play() {
            Play::Line(show) => Poster::of_show(&title, show),
            Play::ThreeActs(story) => {
                Poster::of_story(&title, story, keepsake::billing(story.state(), in_season))
            }
        }
    }

    /// A line that has been corrected on a keepsake is edited from those words, wherever that is
    /// done. This gives the same edit as one of the words that were written in play.
    pub(super) fn past_correction(&self, intent: &Intent) -> Result<Option<Intent>, Refusal> {
        let Some((correction, edit)) = self.correction_edited_by(intent) else { return Ok(None) };
        let written = self.game.mask(&correction.over);
        let to = edit.over(&self.game.mask(&correction.text))?;
        if to.as_ref() == Some(&written) {
            return Ok(Some(Intent::Uncorrect(correction.line)));
        }
        let edit = Edit { from: written.to_string(), to: to.unwrap_or(written).to_string() };
        Ok(match intent {
            Intent::Line(ShowIntent::Requote(quote, _)) => {
                Some(ShowIntent::Requote(*quote, edit).into())
            }
            Intent::ThreeActs(StoryIntent::Recount(moment, _)) => {
                Some(StoryIntent::Recount(*moment, edit).into())
            }
            _ => None,
        })
    }

    /// A line that has just been edited back to its first words must not read as an old correction
    /// of those.
    pub(super) fn drop_correction_revived_by(&mut self, intent: &Intent) -> Result<(), Refusal> {
        let revived = self.correction_edited_by(intent).filter(|(it, _)| it.text != it.over);
        if let Some((Correction { line, over, .. }, _)) = revived {
            let mut margins = self.game.margins().clone();
            margins.correct(*line, over.clone(), over.clone())?;
            self.game.revise(margins)?;
        }
        Ok(())
    }

    fn correction_edited_by<'a>(&self, intent: &'a Intent) -> Option<(&Correction, &'a Edit)> {
        let top = self.tabletop();
        let (thing, written, edit) = match intent {
            Intent::Line(ShowIntent::Requote(quote, edit)) => {
                let at = top.stage.quotes.iter().position(|other| other == quote)?;
                (*quote, &self.game.show()?.state().quotes[at], edit)
            }
            Intent::ThreeActs(StoryIntent::Recount(moment, edit)) => {
                let told_at = top.board.moment_told_at.filter(|_| top.has(*moment))?;
                (told_at, &self.game.story()?.state().recounted, edit)
            }
            _ => return None,
        };
        Some((self.game.correction_of(thing, written)?, edit))
    }

    /// With no edit, the line goes back to what was written in play.
    pub(super) fn plan_correction(&self, line: Key, edit: Option<&Edit>) -> Result<Plan, Refusal> {
        let account = self.account();
        let passage = account.as_ref().and_then(|it| it.passage(line)).ok_or(Refusal::Gone)?;
        let text = match edit {
            Some(edit) => edit.over(&Text::from(passage.text.as_str()))?,
            None => passage.is_corrected().then(|| passage.over.clone()),
        };
        let Some(text) = text else { return Ok(Plan::Nothing) };
        let mut margins = self.game.margins().clone();
        let [over, text] = [&passage.over, &text].map(|text| Text::from(text.unmasked()));
        margins.correct(line, over, text)?;
        Ok(Plan::Margins(Box::new(margins)))
    }
}
