//! Cards that were typed and not added.

use engine::{DraftName, DraftText, Leftover};

use super::{StoryPhase, StoryView};
use crate::{CardKind, NewCard, Owner, StoryIntent, Who, Wording, Writing};

/// The drafts of a new card.
pub struct CardDrafts {
    pub text: DraftName,
    pub niche: DraftName,
    pub npc: DraftName,
    /// A [`NewCard`], as JSON.
    pub subject: DraftName,
}

impl CardDrafts {
    /// While building, each player has their own, so that the next person does not get them.
    pub fn of(turn: Option<Who>) -> Self {
        Self::named("new", turn)
    }

    /// For a card that they have been asked for, which is kept apart from one that they thought of.
    pub fn of_answer(by: Who) -> Self {
        Self::named("answer", Some(by))
    }

    fn named(form: &str, turn: Option<Who>) -> Self {
        let of = turn.and_then(|who| who.actor().seat());
        let name = |field: &str| DraftName { field: format!("{form}-{field}"), of };
        let text = name("aspect");
        let subject = DraftName::of_words("subject", &text.to_string());
        Self { text, niche: name("niche"), npc: name("npc"), subject }
    }

    pub fn all(&self) -> Vec<DraftName> {
        [&self.text, &self.niche, &self.npc, &self.subject].map(DraftName::clone).into()
    }
}

impl StoryView {
    pub(super) fn unadded_cards(&self, typed: DraftText) -> Vec<Leftover> {
        let writers = self.present().map(|pc| Who::Pc(pc.key)).chain([Who::Gm]);
        writers.flat_map(|by| self.cards_by(by, typed)).collect()
    }

    pub(super) fn cards_by(&self, by: Who, typed: DraftText) -> Vec<Leftover> {
        let forms = [CardDrafts::of(Some(by)), CardDrafts::of_answer(by)];
        forms.iter().filter_map(|drafts| self.card_in(drafts, by, typed)).collect()
    }

    fn card_in(&self, drafts: &CardDrafts, by: Who, typed: DraftText) -> Option<Leftover> {
        let CardDrafts { text, niche, npc, subject } = drafts;
        let (text, npc) = (typed(text), typed(npc));
        let words = match (npc.trim(), text.trim()) {
            ("", "") => return None,
            ("", alone) | (alone, "") => alone.into(),
            (npc, text) => words::labelled(npc, text),
        };
        let NewCard { on, kind } = serde_json::from_str(&typed(subject))
            .unwrap_or(NewCard { on: Owner::World, kind: CardKind::Plain });
        let writing = Writing { by, on, wording: Wording { kind, text, niche: typed(niche), npc } };
        let is_open = self.phase != StoryPhase::Over;
        Some(Leftover {
            words,
            drafts: drafts.all(),
            is_free: is_open && self.price_of(&writing) == 0 && !writing.is_offer(),
            addition: is_open.then(|| {
                let label = self.label_to_add(&writing);
                (StoryIntent::Write(writing).into(), label)
            }),
        })
    }

    /// "Vex adds (1 point)".
    pub fn label_to_add(&self, writing: &Writing) -> String {
        let name = self.name(writing.by);
        match (writing.is_offer(), self.price_of(writing)) {
            (false, 0) => words::adds_free(name),
            (true, 0) => words::offers_free(name),
            (false, points) => words::adds_for(name, points),
            (true, points) => words::offers_for(name, points),
        }
    }
}
