use std::borrow::Cow;

use super::{
    AnyMoves, EntryKind, GameId, Head, LogLine, Millis, Notes, Rulebook, Status, Summary, json,
    merging::SHARED_BY_COPIES,
    of_game::{AnyRecord, Record},
    rulebook::Parts,
};
use crate::{Billing, Game, Key, Refusal, Seconds, Text};

/// One saved game, of any kind. Only a [`Session`](crate::Session) plays it.
#[derive(Clone)]
pub struct SavedGame {
    pub head: Head,
    pub(super) notes: Notes,
    /// Every text that is masked in the record: those that were struck, and all that goes with them.
    pub(super) hidden: Vec<Text>,
    pub(crate) record: Box<dyn AnyRecord>,
    pub(super) rulebook: Rulebook,
}

impl SavedGame {
    pub(crate) fn blank(rulebook: Rulebook, id: GameId, now: Millis) -> Result<Self, Refusal> {
        Ok(Self::new(Head::new(id, rulebook.kind(), now), (rulebook.blank)()?, rulebook))
    }

    /// A game that begins with something on the table, or in its notes.
    pub fn open<G: Game>(
        opening: G::Opening,
        extras: G::Extras,
        notes: Notes,
        id: GameId,
        now: Millis,
    ) -> Result<Self, Refusal> {
        notes.check()?;
        let record = Record::<G>::open(opening, extras)?;
        let mut game = Self::new(Head::new(id, G::ID.into(), now), record, Rulebook::of::<G>());
        game.set_notes(notes)?;
        Ok(game)
    }

    /// The next episode of this game's season. It keeps the title, the table's limits and the GM's
    /// notes.
    pub fn sequel<G: Game>(
        &self,
        opening: G::Opening,
        extras: G::Extras,
        id: GameId,
        now: Millis,
    ) -> Result<Self, Refusal> {
        let mut notes = Notes { title: self.notes.title.clone(), agreed: true, ..Notes::default() };
        notes.merge(&self.notes, SHARED_BY_COPIES);
        let mut next = Self::open::<G>(opening, extras, notes, id, now)?;
        next.head.series = Some(self.head.season().clone());
        Ok(next)
    }

    /// A `fresh` game with this one's notes, and its entries too if it `keeps_play`.
    pub fn rebased<G: Game>(
        &self,
        fresh: &Self,
        extras: &G::Extras,
        keeps_play: bool,
    ) -> Option<Self> {
        let entries = if keeps_play { self.parts().entries } else { Vec::new() };
        let parts = Parts { extras: json(extras).into(), entries, ..fresh.parts() };
        let mut notes = self.notes.clone();
        notes.merge(&fresh.notes, SHARED_BY_COPIES);
        Self::assemble(fresh.head.clone(), notes, &parts, fresh.rulebook).ok()
    }

    pub fn rulebook(&self) -> Rulebook {
        self.rulebook
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// How many entries it has: steps that were taken, taken back or taken again.
    pub fn steps(&self) -> usize {
        self.record.encoded().0.count
    }

    /// Whether the key names something that is in the game now.
    pub fn has(&self, key: Key) -> bool {
        self.record.has(key)
    }

    /// Its number in its season, from 1.
    pub fn episode(&self) -> usize {
        self.record.billing().episode.unwrap_or(1)
    }

    /// Puts the game in the bin, or brings it back.
    pub fn set_status(&mut self, status: Status) {
        self.head.status = status;
        self.head.supersede(0);
    }

    /// Whether nobody has put a word into it, so that it is not worth listing or backing up.
    pub fn is_blank(&self) -> bool {
        let Notes { title, lines, veils, private, .. } = &self.notes;
        self.steps() == 0
            && title.is_empty()
            && [lines, veils, private].iter().all(|list| list.is_empty())
            && self.record.texts().0.is_empty()
    }

    /// What to call it, whether or not it has a title.
    pub fn name(&self) -> String {
        let title = self.title();
        if title.is_empty() { self.record.billing().untitled } else { title }
    }

    /// The table's own, or else one that has come out of play, or else none.
    pub fn title(&self) -> String {
        let own = self.mask(&self.notes.title).legible().map(String::from);
        own.or_else(|| self.record.billing().title).unwrap_or_default()
    }

    /// What its files are called: its name, short enough for any file system, and its episode.
    pub fn file_title(&self) -> String {
        const MOST_CHARACTERS: usize = 48;
        let name = String::from_iter(self.name().chars().take(MOST_CHARACTERS));
        match self.record.billing().episode {
            Some(episode) => words::labelled(name, words::episode_number(episode)),
            None => name,
        }
    }

    pub fn billing(&self) -> Billing {
        self.record.billing()
    }

    pub fn summary(&self) -> Summary {
        let cast = Vec::from_iter(self.cast().into_iter().map(|(shown, _)| shown));
        Summary {
            title: self.name(),
            progress: self.record.billing().progress,
            cast: words::all_of(&cast),
            entries: self.steps(),
        }
    }

    /// Each player's name, and whether that has a number because someone else has it too.
    pub(crate) fn cast(&self) -> Vec<(Text, bool)> {
        let players = self.record.players();
        let billed = |(seat, name): &(Key, &Text)| {
            let shown = Text::told_apart(*seat, players.iter().copied());
            let is_numbered = shown != **name;
            (shown, is_numbered)
        };
        players.iter().map(billed).collect()
    }

    /// The game's own clock. It never runs backwards past an entry, whatever the device's does.
    pub(crate) fn clock(&self, now: Millis) -> Seconds {
        let lived = self.notes.paused_since.unwrap_or(now).saturating_sub(self.head.created);
        let seconds = lived.saturating_sub(self.notes.paused_for) / 1_000;
        Seconds::try_from(seconds).unwrap_or(Seconds::MAX).max(self.record.last_time())
    }

    /// Moves the game's clock against the device's. It is saved with the next change.
    pub(crate) fn shift_clock(&mut self, millis: i64) {
        self.notes.clock_shift = self.notes.clock_shift.saturating_add(millis);
    }

    /// Records an entry and tells what it played or took back, or refuses it and changes nothing.
    pub(crate) fn take(
        &mut self,
        mut kind: EntryKind<Box<dyn AnyMoves>>,
        now: Millis,
    ) -> Result<String, Refusal> {
        let is_undo = matches!(kind, EntryKind::Undo);
        if let EntryKind::Play(moves) = &mut kind {
            self.unhide_rewritten(&mut **moves)?;
            moves.each_text(&mut |text| text.strike_if_in(&self.hidden));
        }
        let told = self.record.record(self.clock(now), kind)?;
        self.head.supersede(0);
        Ok(if is_undo { without_secrets(told, &self.record.secrets(self)) } else { told })
    }

    /// Replaces the notes, or changes nothing.
    pub(crate) fn revise(&mut self, notes: Notes) -> Result<(), Refusal> {
        notes.check()?;
        self.set_notes(notes)?;
        self.head.supersede(0);
        Ok(())
    }

    /// Everything that was played, on the game's own clock.
    pub(crate) fn whole_log(&self) -> Vec<LogLine> {
        let secrets = self.record.secrets(self);
        let mut log = self.record.log();
        for line in log.iter_mut().filter(|line| line.taken_back) {
            line.text = without_secrets(std::mem::take(&mut line.text), &secrets);
        }
        log
    }

    pub(super) fn new(head: Head, record: Box<dyn AnyRecord>, rulebook: Rulebook) -> Self {
        Self { head, notes: Notes::default(), hidden: Vec::new(), record, rulebook }
    }

    pub(super) fn parts(&self) -> Parts<'_> {
        let (encoded, extras) = self.record.encoded();
        let entries = encoded.lines().map(Cow::from).collect();
        Parts { opening: encoded.opening.as_str().into(), extras: extras.into(), entries }
    }
}

/// A secret that is one again is not told of.
fn without_secrets(told: String, secrets: &[Text]) -> String {
    let is_secret = secrets.iter().any(|secret| told.contains(secret.unmasked()));
    if is_secret { words::log_face_down().into() } else { told }
}
