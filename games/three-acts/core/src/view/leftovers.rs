//! Words that were typed and not added, and whose field a change of phase takes away.

use super::{
    DraftName, Intent, PlayView, View,
    line::{ShowIntent, ShowPhase},
    three_acts::{
        CardKind, NewCard, Owner, StoryIntent, StoryPhase, StoryView, Who, Wording, Writing,
    },
};
use crate::words;

/// Gives the words of a draft, or none.
type DraftText<'a> = &'a dyn Fn(&DraftName) -> String;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leftover {
    pub words: String,
    /// They go once it has been added or discarded.
    pub drafts: Vec<DraftName>,
    /// What would add it, and the label of a button for that.
    pub addition: Option<(Intent, String)>,
    /// It costs nothing and needs nobody's consent, so nobody has to be asked.
    pub is_free: bool,
}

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
        let of = turn.and_then(|who| who.actor().seat());
        let name = |field: &str| DraftName { field: field.into(), of };
        let text = name("new-aspect");
        let subject = DraftName::of_words("subject", &text.to_string());
        Self { text, niche: name("new-niche"), npc: name("new-npc"), subject }
    }

    pub fn all(&self) -> Vec<DraftName> {
        [&self.text, &self.niche, &self.npc, &self.subject].map(DraftName::clone).into()
    }
}

impl View {
    /// What would have no field to go back to after the intent, as it could be added before that.
    pub fn stranded_by(&self, intent: &Intent, typed: DraftText) -> Vec<Leftover> {
        match (intent, self.story()) {
            (Intent::Line(ShowIntent::End), _) => Vec::from_iter(quote(typed)),
            (Intent::ThreeActs(StoryIntent::Begin), Some(story)) => story.unadded_cards(typed),
            _ => Vec::new(),
        }
    }
    /// What has no field to go back to, now that play has moved on.
    pub fn leftovers(&self, typed: DraftText) -> Vec<Leftover> {
        match &self.play {
            PlayView::Line(show) if show.phase == ShowPhase::Over => Vec::from_iter(quote(typed)),
            PlayView::Line(_) => Vec::new(),
            PlayView::ThreeActs(story) => match story.phase {
                StoryPhase::Building => Vec::new(),
                // The GM's drafts are those that everyone uses in play.
                StoryPhase::Playing => {
                    story.present().filter_map(|pc| story.card_by(Who::Pc(pc.key), typed)).collect()
                }
                StoryPhase::Over => story.unadded_cards(typed),
            },
        }
    }
}

impl StoryView {
    fn unadded_cards(&self, typed: DraftText) -> Vec<Leftover> {
        let writers = self.present().map(|pc| Who::Pc(pc.key)).chain([Who::Gm]);
        writers.filter_map(|by| self.card_by(by, typed)).collect()
    }

    fn card_by(&self, by: Who, typed: DraftText) -> Option<Leftover> {
        let drafts = CardDrafts::of(Some(by));
        let CardDrafts { text, niche, npc, subject } = &drafts;
        let NewCard { on, kind } = serde_json::from_str(&typed(subject))
            .unwrap_or(NewCard { on: Owner::World, kind: CardKind::Plain });
        let wording = Wording { kind, text: typed(text), niche: typed(niche), npc: typed(npc) };
        let words = match (wording.npc.trim(), wording.text.trim()) {
            ("", "") => return None,
            ("", alone) | (alone, "") => alone.into(),
            (npc, text) => words::labelled(npc, text),
        };
        let writing = Writing { by, on, wording };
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

fn quote(typed: DraftText) -> Option<Leftover> {
    let draft = DraftName::new(DraftName::QUOTE);
    let words = Some(typed(&draft)).filter(|words| !words.trim().is_empty())?;
    let addition = (ShowIntent::Quote(words.clone()).into(), words::add().into());
    Some(Leftover { words, drafts: vec![draft], addition: Some(addition), is_free: true })
}
