//! How two copies of a game's notes become one.

use super::{Notes, removals::List};
use crate::Text;

/// What every episode of a season has in common.
pub(crate) const SHARED_BY_SEASON: &[List] =
    &[List::Lines, List::Veils, List::Struck, List::Earlier];
/// What two copies of one game have, apart from a title.
pub(super) const SHARED_BY_COPIES: &[List] =
    &[List::Lines, List::Veils, List::Private, List::Struck, List::Earlier];

impl Notes {
    /// Counts whatever these lack that they had `before`.
    pub(crate) fn count_removals(&mut self, before: &Self) {
        let mut removed = self.removed.clone();
        for ((list, before), (_, after)) in before.lists().into_iter().zip(self.lists()) {
            for text in before.iter().filter(|text| !after.contains(text)) {
                removed.record(list, text);
            }
        }
        if !before.title.is_empty() && before.title != self.title {
            removed.record(List::Title, &before.title);
        }
        self.removed = removed;
    }

    /// Adds what the other has in these lists, and drops what it has removed since we had it.
    pub(crate) fn merge(&mut self, other: &Self, lists: &[List]) {
        let ours = self.removed.clone();
        let theirs = &other.removed;
        for ((list, their_texts), texts) in other.lists().into_iter().zip(self.lists_mut()) {
            if lists.contains(&list) {
                let by_removals =
                    |text: &Text| theirs.times(list, text).cmp(&ours.times(list, text));
                texts.retain(|text| their_texts.contains(text) || by_removals(text).is_le());
                extend(texts, their_texts.iter().filter(|text| by_removals(text).is_ge()));
            }
        }
        self.removed.merge(&other.removed, lists);
        for (struck, wordings) in &other.earlier {
            self.add_earlier(struck, wordings);
        }
        self.drop_stale_earlier();
    }

    /// The better title of two copies. A rename is undone only by a copy that has seen it.
    pub(super) fn title_against(&self, other: &Self, other_is_later: bool) -> Text {
        let ours = &self.title;
        let theirs = &other.title;
        let given_up = |by: &Self| by.removed.times(List::Title, ours);
        let never_renamed = !self.removed.any_from(List::Title);
        let theirs_is_better = ours.is_empty() && never_renamed
            || given_up(other) > given_up(self)
            || other_is_later && never_renamed;
        if theirs_is_better && !theirs.is_empty() { theirs } else { ours }.clone()
    }

    pub(super) fn earlier_than(&self, struck: &Text) -> &[Text] {
        self.earlier.iter().find(|(text, _)| text == struck).map_or(&[], |(_, all)| all)
    }

    pub(super) fn add_earlier(&mut self, struck: &Text, wordings: &[Text]) {
        match self.earlier.iter_mut().find(|(text, _)| text == struck) {
            Some((_, known)) => extend(known, wordings.iter()),
            None => self.earlier.push((struck.clone(), wordings.to_vec())),
        }
    }

    /// Lets a wording out of the strikes that hide it now. A later strike can still reach it.
    pub(super) fn unhide_rewritten(&mut self, wording: &Text) {
        let Self { earlier, removed, .. } = self;
        for (struck, _) in earlier.iter().filter(|(_, wordings)| wordings.contains(wording)) {
            removed.record(List::Earlier, &pair(struck, wording));
        }
    }

    /// An earlier wording is no longer hidden once its strike is lifted, or it is written again.
    pub(super) fn drop_stale_earlier(&mut self) {
        let Self { earlier, removed, struck: strikes, .. } = self;
        earlier.retain_mut(|(struck, wordings)| {
            wordings.retain(|wording| removed.times(List::Earlier, &pair(struck, wording)) == 0);
            !wordings.is_empty() && strikes.contains(struck)
        });
    }
}

fn pair(struck: &Text, wording: &Text) -> Text {
    format!("{}\n{}", struck.unmasked(), wording.unmasked()).into()
}

fn extend<'a>(texts: &mut Vec<Text>, more: impl Iterator<Item = &'a Text>) {
    for text in more {
        if !texts.contains(text) {
            texts.push(text.clone());
        }
    }
}
