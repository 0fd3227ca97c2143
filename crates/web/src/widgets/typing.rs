//! What a button, Undo or Back does to all the fields at once.

use std::{hash::Hash, sync::Arc};

use futures::FutureExt;
use leptos::prelude::*;

use super::{
    field_state::{CommitMode, State},
    flow::{Data, Switch},
    notices::Notices,
    reply::{Reply, when_ready},
};
use crate::browser::page;

/// A context: every field that is on the screen.
#[derive(Clone, Copy)]
pub struct Typing(RwSignal<Vec<Enrolled>>);

#[derive(Clone)]
struct Enrolled {
    field: Arc<State>,
    /// These two use drafts, and so the storage. As values they stay out of Home, which has buttons and no fields.
    keep: fn(&Arc<State>) -> Reply,
    has_unsent_words: fn(&State) -> bool,
}

/// A [`Switch`] between a game's screens. Anyone's step can change the screen, so whatever was
/// being edited on the last one is kept first. Each starts at its top.
#[component]
pub fn Screens<T: Data + Hash, V: IntoView + 'static>(
    on: impl Fn() -> T + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView {
    let typing = Typing::expect();
    let notices = Notices::expect();
    let is_first = StoredValue::new(true);
    // The last screen is cleaned up only after this has been built.
    let draw = move |screen| {
        if !std::mem::take(&mut *is_first.write_value()) {
            page::to_top();
            let is_edit =
                |field: &State| field.commit_mode.try_get_untracked() == Some(CommitMode::Edit);
            when_ready(typing.keep(|field| is_edit(field) && !field.in_dialog), move |kept| {
                kept.unwrap_or_else(|reason| notices.toast(words::not_kept(reason)))
            });
        }
        children(screen)
    };
    view! { <Switch on children=draw /> }
}

impl Typing {
    pub fn provide() {
        provide_context(Self(RwSignal::default()));
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Counts a field in, for as long as its component lives.
    pub(super) fn enrol(self, field: Arc<State>) {
        self.0.write().push(Enrolled {
            field: field.clone(),
            keep: State::keep,
            has_unsent_words: State::has_unsent_words,
        });
        on_cleanup(move || {
            field.is_gone.set(true);
            self.0.write().retain(|other| !Arc::ptr_eq(&other.field, &field));
        });
    }

    /// Whether the draft under this key is in a field on the screen.
    pub(crate) fn has_field_for(self, key: &str) -> bool {
        self.0.read().iter().any(|it| it.field.key == key)
    }

    /// Keeps every edit, because the table is going somewhere else. One that is refused stays a
    /// draft, and the reply has the reason.
    pub fn keep_edits(self) -> Reply {
        self.keep(|field| field.commit_mode.get_untracked() == CommitMode::Edit)
    }

    /// For a main button: keeps the edits and the free additions of the page, or of the dialog.
    pub(super) fn keep_all(self, in_dialog: bool) -> Reply {
        self.keep(|field| {
            field.in_dialog == in_dialog
                && matches!(field.commit_mode.get_untracked(), CommitMode::Edit | CommitMode::Add)
        })
    }

    /// Puts the old words back in any field that is in mid-edit, and says whether one was.
    pub(crate) fn cancel_edits(self) -> bool {
        let fields = self.edits();
        fields.iter().for_each(|field| field.cancel());
        !fields.is_empty()
    }

    /// Leaves every edit as an unfinished draft, and sends none of them.
    pub(crate) fn set_edits_aside(self) {
        for field in self.edits() {
            field.is_set_aside.set(true);
            field.restored.set(true);
        }
    }

    /// Whether something on the page, or in the dialog, has been typed and not yet added.
    pub(crate) fn has_unadded(self, in_dialog: bool) -> bool {
        self.0.read().iter().any(|Enrolled { field, has_unsent_words, .. }| {
            field.in_dialog == in_dialog
                && field.commit_mode.try_get() == Some(CommitMode::Add)
                && has_unsent_words(field)
        })
    }

    /// Whether any words are on their way to be kept.
    pub(crate) fn is_busy(self) -> bool {
        self.0.read().iter().any(|it| it.field.is_busy())
    }

    pub(crate) fn is_editing(self) -> bool {
        !self.edits().is_empty()
    }

    fn edits(self) -> Vec<Arc<State>> {
        let mut fields = Vec::from_iter(self.0.get().into_iter().map(|it| it.field));
        fields.retain(|field| {
            field.commit_mode.try_get_untracked() == Some(CommitMode::Edit)
                && field.draft().is_some()
        });
        fields
    }

    fn keep(self, wanted: impl Fn(&State) -> bool) -> Reply {
        let fields = self.0.get_untracked().into_iter().filter(|it| wanted(&it.field));
        let replies = Vec::from_iter(fields.map(|Enrolled { field, keep, .. }| keep(&field)));
        async move {
            for reply in replies {
                reply.await?;
            }
            Ok(())
        }
        .boxed_local()
    }
}
