//! One field's words: those that are saved, a draft of others, and the handing on of that draft.

use std::sync::Arc;

use engine::{Draft, Edit};
use futures::{FutureExt, channel::oneshot, future::Shared};
use leptos::prelude::*;

use super::{
    drafts::Drafts,
    notices::Notices,
    reply::{Reply, once_ready, taken, when_ready},
    sent_words::SentWords,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CommitMode {
    /// On leaving the field in any way.
    Edit,
    /// By Add, Enter or the screen's main button.
    Add,
    /// Along with another field that is added.
    Part,
    /// By its own button alone.
    Held,
    /// Never: the words in the field are all that there is.
    Form,
}

type SharedReply = Shared<oneshot::Receiver<Result<(), String>>>;

/// It is shared with any reply that is on its way, which may outlive the field.
pub(super) struct State {
    pub drafts: Drafts,
    pub notices: Notices,
    pub key: String,
    pub sent: SentWords,
    pub is_gone: ArcRwSignal<bool>,
    pub in_dialog: bool,
    pub commit_mode: Signal<CommitMode>,
    pub saved: Signal<String>,
    pub keep: Box<dyn Fn(Edit) -> Reply + Send + Sync>,
    /// The reply to the words that were last handed on, until it comes.
    pub awaited: ArcRwSignal<Option<SharedReply>>,
    /// Leaving the field does not keep its draft, until it is typed in again.
    pub is_set_aside: ArcRwSignal<bool>,
    pub refusal: ArcRwSignal<Option<String>>,
    /// Any draft was not begun in this field.
    pub restored: ArcRwSignal<bool>,
    /// What a suggestion took the place of, or a cancel threw away.
    pub replaced: ArcRwSignal<Option<String>>,
}

impl State {
    pub fn draft(&self) -> Option<Draft> {
        self.drafts.get(&self.key)
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.awaited.read().is_some()
    }

    /// Someone else has changed the thing since this draft of it was begun.
    pub(crate) fn is_overtaken(&self) -> bool {
        let saved = self.saved.get();
        let differs = |draft: Draft| {
            draft.text.trim() != saved && draft.from.is_some_and(|from| from != saved)
        };
        !self.is_busy() && self.draft().is_some_and(differs)
    }

    pub(crate) fn has_unsent_words(&self) -> bool {
        self.draft().is_some_and(|draft| !draft.text.trim().is_empty())
    }

    /// Makes the draft one of the words that the thing has now.
    pub(crate) fn insist(&self) {
        let draft =
            self.draft().map(|draft| Draft { from: Some(self.saved.get_untracked()), ..draft });
        self.drafts.set(&self.key, draft);
    }

    pub(crate) fn discard(&self) {
        self.drafts.set(&self.key, None);
        self.refusal.set(None);
        self.restored.set(false);
    }

    pub fn cancel(&self) {
        self.replaced.set(untrack(|| self.draft()).map(|draft| draft.text));
        self.discard();
        self.sent.bring_back();
    }

    /// Hands on whatever has been typed. Nothing typed is nothing to do.
    pub fn keep(self: &Arc<Self>) -> Reply {
        match untrack(|| self.draft()).filter(|_| !self.is_set_aside.get_untracked()) {
            Some(draft) if draft.text.trim() != *self.saved.read_untracked() => self.send(),
            Some(_) => {
                self.discard();
                taken()
            }
            None => self.last_reply().unwrap_or_else(taken),
        }
    }

    pub fn write(&self, text: &str) {
        let saved = self.saved.get_untracked();
        let edits = self.commit_mode.get_untracked() == CommitMode::Edit;
        let before = untrack(|| self.draft());
        if before.is_none() || text == saved {
            self.restored.set(false);
        }
        let from = before.and_then(|draft| draft.from).or(edits.then(|| saved.clone()));
        self.drafts.set(&self.key, (text != saved).then(|| Draft { from, text: text.into() }));
        self.refusal.set(None);
        self.is_set_aside.set(false);
    }

    /// Hands on the words to be added, even if there are none, unless others are on their way.
    pub fn add(self: &Arc<Self>) -> Reply {
        let Some(Draft { text, .. }) = untrack(|| self.draft()) else {
            return self.last_reply().unwrap_or_else(|| self.send_addition(String::new()));
        };
        self.send_addition(text)
    }

    fn send(self: &Arc<Self>) -> Reply {
        if self.commit_mode.get_untracked() == CommitMode::Edit {
            self.send_edit()
        } else {
            self.add()
        }
    }

    fn send_addition(self: &Arc<Self>, text: String) -> Reply {
        let reply = self.sent.send(|| (self.keep)(Edit { from: String::new(), to: text.clone() }));
        self.refusal.set(None);
        self.restored.set(false);
        let this = self.clone();
        self.await_reply(once_ready(reply, move |outcome| {
            if let Err(reason) = outcome {
                this.report_refusal(&text, reason);
            }
        }))
    }

    /// Says why some words were not added, and which, unless they are the ones in view.
    fn report_refusal(&self, sent: &str, reason: &str) {
        if self.is_gone.get_untracked() {
            self.notices.toast(words::not_kept(reason));
        }
        let in_field = untrack(|| self.draft()).unwrap_or_default().text;
        let named = || words::labelled(words::quoted(sent), reason);
        self.refusal.set(Some(if in_field == sent { reason.into() } else { named() }));
    }

    fn send_edit(self: &Arc<Self>) -> Reply {
        if let Some(earlier) = self.last_reply() {
            return self.keep_after(earlier);
        }
        let Draft { from, text } = untrack(|| self.draft()).unwrap_or_default();
        let edit =
            Edit { from: from.unwrap_or_else(|| self.saved.get_untracked()), to: text.clone() };
        let this = self.clone();
        let reply = untrack(|| (self.keep)(edit));
        self.await_reply(once_ready(reply, move |outcome| {
            match (outcome, untrack(|| this.draft())) {
                (Err(reason), _) => this.refusal.set(Some(reason.clone())),
                // The typing went on while the reply was on its way.
                (Ok(()), Some(later)) if later.text != text => {
                    let from = later.from.map(|_| text.trim().to_owned());
                    this.drafts.set(&this.key, Some(Draft { from, text: later.text }));
                }
                (Ok(()), _) => this.discard(),
            }
        }))
    }

    /// The field is busy until this reply comes, or any later one.
    fn await_reply(self: &Arc<Self>, reply: Reply) -> Reply {
        let (done, outcome) = oneshot::channel();
        let outcome = outcome.shared();
        self.awaited.set(Some(outcome.clone()));
        let this = self.clone();
        once_ready(reply, move |result| {
            this.awaited.write().take_if(|latest| latest.ptr_eq(&outcome));
            _ = done.send(result.clone());
        })
    }

    fn last_reply(&self) -> Option<Reply> {
        Some(self.awaited.get_untracked()?.map(|it| it.unwrap_or(Ok(()))).boxed_local())
    }

    /// Once earlier words have been taken, hands on any that were typed meanwhile.
    fn keep_after(self: &Arc<Self>, earlier: Reply) -> Reply {
        let this = self.clone();
        let (done, outcome) = oneshot::channel();
        when_ready(earlier, move |earlier| match earlier {
            // If the field has gone, they stay a draft.
            Ok(()) if this.saved.try_get_untracked().is_some() => {
                when_ready(this.keep(), move |later| drop(done.send(later)))
            }
            outcome => drop(done.send(outcome)),
        });
        outcome.map(|outcome| outcome.unwrap_or(Ok(()))).boxed_local()
    }
}
