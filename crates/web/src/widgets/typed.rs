//! What you see is what is kept: the words in a field, and when they are handed on.

use std::sync::Arc;

use engine::{DraftName, Edit};
use leptos::prelude::*;

use super::{
    drafts::Drafts,
    field_state::{CommitMode, State},
    notices::Notices,
    reply::{Reply, taken, when_ready},
    sent_words::SentWords,
    typing::Typing,
};
use crate::browser::chance;

/// A context: the id of the game whose drafts these are.
#[derive(Clone)]
pub struct DraftScope(pub String);

impl DraftScope {
    /// Outside any game, it is empty.
    pub fn current() -> String {
        use_context::<Self>().map(|scope| scope.0).unwrap_or_default()
    }
}

/// A context: this is inside the dialog.
#[derive(Clone, Copy)]
pub(super) struct InDialog;

/// The state of one field. Its constructors are the rows of the table in `docs/screens.md`.
#[derive(Clone, Copy)]
pub struct FieldState(StoredValue<Arc<State>>);

impl FieldState {
    /// Edits something. One edit is one call of `keep`, and no change is none.
    pub fn edit(
        name: DraftName,
        saved: impl Fn() -> String + Send + Sync + 'static,
        keep: impl Fn(Edit) -> Reply + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, CommitMode::Edit.into(), Signal::derive(saved), Box::new(keep))
    }

    /// Adds something that is free.
    pub fn add(name: DraftName, keep: impl Fn(String) -> Reply + Send + Sync + 'static) -> Self {
        Self::add_if(name, true.into(), keep)
    }

    /// The same while it is `free`. While it costs a point or needs consent, it is held.
    pub fn add_if(
        name: DraftName,
        free: Signal<bool>,
        keep: impl Fn(String) -> Reply + Send + Sync + 'static,
    ) -> Self {
        let commit_mode =
            Signal::derive(move || if free.get() { CommitMode::Add } else { CommitMode::Held });
        Self::new(name, commit_mode, Signal::default(), Box::new(move |edit| keep(edit.to)))
    }

    /// Waits for a button of the screen's own to read it and clear it.
    pub fn held(name: DraftName) -> Self {
        Self::unkept(name, CommitMode::Held)
    }

    /// Is read and cleared along with another field, and looks unfinished unless that is `free`.
    pub fn part_of(name: DraftName, free: Signal<bool>) -> Self {
        let commit_mode =
            Signal::derive(move || if free.get() { CommitMode::Part } else { CommitMode::Held });
        Self::new(name, commit_mode, Signal::default(), Box::new(|_| taken()))
    }

    /// Is itself what is kept, as on a phone's card.
    pub fn form(name: DraftName) -> Self {
        Self::unkept(name, CommitMode::Form)
    }

    /// Is of no use once the screen has gone, as in a search box.
    pub fn scratch() -> Self {
        let typed = Self::form(DraftName::new(format!("{}{}", Drafts::UNSTORED, chance::bits())));
        let state = typed.state();
        on_cleanup(move || state.drafts.forget(&state.key));
        typed
    }

    pub fn text(self) -> String {
        let state = self.state();
        state.draft().map_or_else(|| state.saved.get(), |draft| draft.text)
    }

    pub fn is_empty(self) -> bool {
        self.text().trim().is_empty()
    }

    pub(crate) fn is_gone(self) -> bool {
        self.0.is_disposed()
    }

    /// As if it had been typed.
    pub fn set(self, text: &str) {
        let state = self.state();
        state.replaced.set(None);
        state.write(text);
    }

    /// Puts a suggestion in, with one tap to have the old words back. The field may have gone.
    pub fn suggest(self, text: &str) {
        let Some(state) = self.0.try_get_value() else { return };
        let own_words = state.replaced.get_untracked().unwrap_or_else(|| untrack(|| self.text()));
        state.replaced.set(Some(own_words));
        state.write(text);
        self.leave();
    }

    /// The same, unless the words in the field are someone's own.
    pub fn suggest_unless_typed(self, text: &str) {
        let Some(state) = self.0.try_get_value() else { return };
        if state
            .replaced
            .get_untracked()
            .unwrap_or_else(|| untrack(|| self.text()))
            .trim()
            .is_empty()
        {
            self.suggest(text);
        }
    }

    /// Drops what has been typed. The field may have gone.
    pub fn clear(self) {
        if let Some(state) = self.0.try_get_value() {
            state.discard();
        }
    }

    /// For a button of the screen's own: see [`SentWords::send`].
    pub fn send_with(self, send: impl FnOnce() -> Reply) -> Reply {
        self.state().sent.send(send)
    }

    /// Puts the old words back, with one tap to have the typed ones again.
    pub(super) fn cancel(self) {
        self.state().cancel();
    }

    /// Hands the words on, even if there are none, and then runs `then` if they were taken and the
    /// next have not been begun meanwhile.
    pub fn submit(self, then: impl FnOnce() + 'static) {
        let state = self.state();
        state.is_set_aside.set(false);
        let is_edit = state.commit_mode.get_untracked() == CommitMode::Edit;
        let reply = if is_edit { state.keep() } else { state.add() };
        when_ready(reply, move |outcome| {
            if outcome.is_ok() && (is_edit || state.sent.is_form_empty()) {
                then()
            }
        });
    }

    /// Keeps an edit, as leaving its field does.
    pub(super) fn leave(self) {
        let state = self.state();
        if state.commit_mode.get_untracked() == CommitMode::Edit {
            drop(state.keep());
        }
    }

    /// It has words that nothing but a tap on purpose will keep, or that were left from before.
    pub(super) fn is_unfinished(self) -> bool {
        let state = self.state();
        let waits = match state.commit_mode.get() {
            CommitMode::Edit | CommitMode::Add | CommitMode::Part => state.restored.get(),
            CommitMode::Held => true,
            CommitMode::Form => false,
        };
        waits && state.draft().is_some()
    }

    pub(super) fn state(self) -> Arc<State> {
        self.0.get_value()
    }

    fn unkept(name: DraftName, commit_mode: CommitMode) -> Self {
        Self::new(name, commit_mode.into(), Signal::default(), Box::new(|_| taken()))
    }

    fn new(
        name: DraftName,
        commit_mode: Signal<CommitMode>,
        saved: Signal<String>,
        keep: Box<dyn Fn(Edit) -> Reply + Send + Sync>,
    ) -> Self {
        let drafts = Drafts::expect();
        let scope = DraftScope::current();
        let can_add = !matches!(commit_mode.get_untracked(), CommitMode::Edit | CommitMode::Form);
        let key = Drafts::key(&scope, &name.to_string());
        let state = Arc::new(State {
            restored: ArcRwSignal::new(true),
            drafts,
            notices: Notices::expect(),
            key,
            sent: SentWords::of_field(drafts, &scope, &name),
            is_gone: ArcRwSignal::default(),
            in_dialog: use_context::<InDialog>().is_some(),
            commit_mode,
            saved,
            keep,
            awaited: ArcRwSignal::default(),
            is_set_aside: ArcRwSignal::default(),
            refusal: ArcRwSignal::default(),
            replaced: ArcRwSignal::default(),
        });
        if can_add {
            state.sent.bring_back();
        }
        Typing::expect().enrol(state.clone());
        Self(StoredValue::new(state))
    }
}
