//! The drafts of a game that is on this device.

use engine::{
    Fingerprint,
    legacy::{Adopted, OldDraft},
};
use leptos::prelude::*;

use super::{LocalGame, Phones, Table};
use crate::{browser::storage, widgets::*};

/// A draft goes when its thing does, or when its words are struck, in any episode.
pub(super) fn tend_drafts(game: LocalGame, table: Table) {
    let drafts = Drafts::expect();
    let scope = game.id().to_string();
    adopt_old_drafts(game, table, &scope);
    let notices = Notices::expect();
    Effect::new(move || {
        let orphans = game.read(|session| drafts.drop_orphans(&scope, |key| session.has(key)));
        if Phones::get().is_some_and(Phones::took_last_step) {
            notices.overtaken(&orphans);
        }
    });
    let hidden = Memo::new(move |_| game.read(|session| session.hidden().to_vec()));
    Effect::new(move |before: Option<Vec<engine::Text>>| {
        let all = hidden.get();
        let is_new =
            |text: &&engine::Text| before.as_ref().is_some_and(|before| !before.contains(text));
        let just_struck =
            Vec::from_iter(all.iter().filter(is_new).map(|it| Fingerprint::of(it.unmasked())));
        for episode in storage::games().episodes(&game.head()).iter().filter(|_| !all.is_empty()) {
            drafts.load(episode.as_str());
            drafts.retain(episode.as_str(), |_, draft| {
                !draft.is_any_of(&all) && !draft.holds_any_of(&just_struck)
            });
        }
        all
    });
}

/// The first release stored them under other names.
fn adopt_old_drafts(game: LocalGame, table: Table, scope: &str) {
    let drafts = Drafts::expect();
    for (name, draft) in drafts.load(scope) {
        let Some((old, play)) = OldDraft::read(&name, &draft.text).zip(table.game.play.get())
        else {
            continue;
        };
        drafts.set(&Drafts::key(scope, &name), None);
        match game.read(|session| (play.adopt_draft)(session, &old)) {
            Some(Adopted::Draft(name)) => {
                drafts.set(&Drafts::key(scope, &name.to_string()), Some(draft))
            }
            Some(Adopted::Played(intent)) => drop(table.submit(intent)),
            None => {}
        }
    }
}
