use engine::GameId;
use leptos::prelude::*;
use three_acts::playset::{Playset, Revision};
use web::widgets::*;

use super::SavedPlaysets;

/// A context: the playset that is being written.
#[derive(Clone, Copy)]
pub struct Editor {
    pub playset: Signal<Playset>,
    id: StoredValue<GameId>,
    saved: SavedPlaysets,
    notices: Notices,
}

impl Editor {
    pub fn provide(id: GameId, playset: Signal<Playset>) -> Self {
        provide_context(DraftScope(format!("prep-{id}")));
        let saved = SavedPlaysets::expect();
        let notices = Notices::expect();
        let editor = Self { playset, id: StoredValue::new(id), saved, notices };
        provide_context(editor);
        editor
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// It changes what is stored now, so another tab's changes stay.
    pub fn revise(self, revision: Revision) -> Reply {
        let Some(id) = self.id.try_get_value() else { return refused(words::target_gone().into()) };
        match untrack(|| self.saved.get(&id))
            .map_err(Into::into)
            .and_then(|it| it.revised(&revision))
        {
            Ok(playset) => {
                self.saved.keep(&id, &playset.text());
                taken()
            }
            Err(refusal) => refused(refusal.to_string()),
        }
    }

    pub fn keep(self, playset: &Playset) {
        self.saved.keep(&self.id.read_value(), &playset.text());
    }

    /// [`Self::revise`] for a button, which has nowhere of its own to show a refusal.
    pub fn send_then(self, revision: Revision, then: impl FnOnce() + 'static) {
        when_ready(self.revise(revision), move |outcome| {
            outcome.map_or_else(|reason| self.notices.toast(reason), |()| then())
        });
    }

    pub fn remove(self, part: Playset) {
        self.send_then(Revision::Remove(part.clone()), move || {
            let put_back = move || self.send_then(Revision::Restore(part.clone()), || {});
            self.notices.offer_back(words::removed(), put_back)
        });
    }
}
