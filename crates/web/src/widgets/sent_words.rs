//! Words that have been handed on to be added, and have had no answer yet.
//!
//! They leave their form at once, so that whatever is typed next is not run on to them. They stay
//! drafts under other names, and come back together when they have been refused and the form is empty.

use engine::DraftName;
use leptos::prelude::*;

use super::{
    drafts::Drafts,
    reply::{Reply, once_ready, refused},
};

const MOST_AT_ONCE: usize = 8;

/// A context: the fields of these names are one form. Any other field is a form by itself.
#[derive(Clone)]
pub struct OneForm(pub Vec<DraftName>);

#[derive(Clone)]
pub struct SentWords {
    drafts: Drafts,
    scope: String,
    fields: Vec<DraftName>,
}

impl SentWords {
    pub fn new(drafts: Drafts, scope: &str, fields: Vec<DraftName>) -> Self {
        Self { drafts, scope: scope.into(), fields }
    }

    pub(super) fn of_field(drafts: Drafts, scope: &str, name: &DraftName) -> Self {
        let form = use_context::<OneForm>().filter(|form| form.0.contains(name));
        Self::new(drafts, scope, form.map_or_else(|| vec![name.clone()], |form| form.0))
    }

    /// `send` reads the form, and sends what is in it.
    pub fn send(&self, send: impl FnOnce() -> Reply) -> Reply {
        let is_vacant = |place: &Vec<String>| place.iter().all(|key| self.drafts.is_vacant(key));
        let Some(place) = self.places().find(is_vacant) else {
            return refused(words::still_sending().into());
        };
        let reply = untrack(send);
        self.move_drafts(&self.form(), &place);
        place.iter().for_each(|key| self.drafts.set_awaited(key, true));
        let this = self.clone();
        once_ready(reply, move |outcome| {
            for key in &place {
                this.drafts.set_awaited(key, false);
                if outcome.is_ok() {
                    this.drafts.set(key, None);
                }
            }
            this.bring_back();
        })
    }

    pub(crate) fn discard(&self) {
        self.form().iter().for_each(|key| self.drafts.set(key, None));
        self.bring_back();
    }

    pub(super) fn is_form_empty(&self) -> bool {
        untrack(|| self.form().iter().all(|key| self.drafts.get(key).is_none()))
    }

    /// Gives an empty form the first of its words that nobody is waiting on any more: those that
    /// this tab sent, or found on opening the game. Another tab may yet have an answer to its own.
    pub(super) fn bring_back(&self) {
        let is_refused = |place: &Vec<String>| {
            place.iter().any(|key| self.drafts.is_own(key) && !self.drafts.is_awaited(key))
        };
        if self.is_form_empty()
            && let Some(place) = self.places().find(is_refused)
        {
            self.move_drafts(&place, &self.form());
        }
    }

    /// The keys of the form's own drafts.
    fn form(&self) -> Vec<String> {
        self.keys("")
    }

    /// The same for each place where they can wait.
    fn places(&self) -> impl Iterator<Item = Vec<String>> {
        (0..MOST_AT_ONCE).map(|place| self.keys(&format!("sent-{place}-")))
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.fields
            .iter()
            .map(|name| Drafts::key(&self.scope, &format!("{prefix}{name}")))
            .collect()
    }

    fn move_drafts(&self, from: &[String], to: &[String]) {
        for (from, to) in from.iter().zip(to) {
            self.drafts.set(to, untrack(|| self.drafts.get(from)));
            self.drafts.set(from, None);
        }
    }
}
