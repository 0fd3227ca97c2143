//! The fields of a new aspect and T6's aids for a blank mind, on the tablet or on a phone.

use leptos::prelude::*;
use table_read::{
    content::{
        deck::{OTHER_PC, parts},
        three_acts::{kind_hint, kind_name},
    },
    rules::{Text, three_acts::Kind},
};

use crate::{
    browser::chance,
    ui::{
        draft::Draft,
        ideas::{self, Decks},
        notice,
        widgets::*,
    },
};

/// What sort of thing an aspect is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Character,
    NewNpc,
    World,
    Rules,
}

/// One aspect being written or reworded.
#[derive(Clone, Copy)]
pub struct Composer {
    slot: usize,
    /// An absolute's niche is kept in its own draft.
    kind: RwSignal<Kind>,
    saved: StoredValue<(Kind, Text)>,
    aid: RwSignal<Option<(String, String)>>,
}

/// A card from the idea decks.
#[derive(Clone, PartialEq, Eq)]
pub struct Idea {
    pub kind: Kind,
    pub text: Text,
    /// The name, if it is an NPC.
    pub npc: Text,
}

impl Idea {
    /// `others` are the PCs that a relationship could be with.
    pub fn draw(decks: &Decks, deck: &str, others: &[Text]) -> Self {
        let other = chance::number()
            .checked_rem(others.len())
            .map_or("someone here", |at| others[at].as_str());
        let card = decks.draw(deck);
        let [first, second] = parts(&card);
        let (kind, text, npc) = match deck {
            "npc" | "antagonist" => (Kind::Plain, second, first),
            "absolute" => (Kind::Absolute(second.into()), first, ""),
            _ => (
                kinds().into_iter().find(|kind| deck_of(kind) == deck).unwrap_or(Kind::Plain),
                first,
                "",
            ),
        };
        Self { kind, text: text.replace(OTHER_PC, other).into(), npc: npc.into() }
    }
}

impl Composer {
    pub const NEW: usize = usize::MAX;

    pub fn new(slot: usize, kind: Kind, text: Text) -> Self {
        Self {
            slot,
            kind: RwSignal::new(kind.clone()),
            saved: StoredValue::new((kind, text)),
            aid: RwSignal::new(None),
        }
    }

    pub fn card(self, subject: Subject) -> (Kind, Text) {
        let (saved_kind, saved_text) = self.saved.get_value();
        let kind = match (subject, self.kind.get()) {
            (Subject::Character, Kind::Absolute(_)) => Kind::Absolute(
                self.niche().text_or(&saved_kind.niche().cloned().unwrap_or_default()),
            ),
            (Subject::Character, kind) => kind,
            _ => Kind::Plain,
        };
        (kind, self.text().text_or(&saved_text))
    }

    pub fn npc_name(self) -> Text {
        self.npc().text()
    }

    pub fn fill(self, idea: &Idea) {
        self.text().set(idea.text.as_str());
        self.npc().set(idea.npc.as_str());
        self.niche().set(idea.kind.niche().map_or("", Text::as_str));
    }

    pub fn clear(self) {
        [self.text(), self.niche(), self.npc()].into_iter().for_each(Draft::clear);
    }

    pub fn fields(
        self,
        subject: Subject,
        file: &'static str,
        others: Vec<Text>,
        submit: impl Fn() + Clone + 'static,
    ) -> Piece {
        let (saved_kind, saved_text) = self.saved.get_value();
        let (kind, _) = self.card(subject);
        let suggester = |deck: &'static str| {
            let others = others.clone();
            move || {
                let others = others.clone();
                ideas::with(file, move |decks| {
                    Some(Idea::draw(decks, deck, &others))
                        .iter()
                        .filter(|idea| !idea.text.is_empty())
                        .for_each(|idea| self.fill(idea))
                });
            }
        };
        let (deck, hint) = match subject {
            Subject::Character => (deck_of(&kind), kind_hint(&kind)),
            Subject::NewNpc => ("npc", "Something true of them, or nothing yet."),
            Subject::World => ("world", "Something true of the setting."),
            Subject::Rules => ("rules", "How things work here, with no exceptions."),
        };
        let kinds = (subject == Subject::Character).then(|| {
            let current = kinds()
                .into_iter()
                .find(|it| kind_name(it) == kind_name(&kind))
                .unwrap_or(Kind::Plain);
            choices(
                "Kind",
                kinds().map(|kind| (kind.clone(), kind_name(&kind))),
                &current,
                move |kind| self.kind.set(kind),
            )
        });
        let name = (subject == Subject::NewNpc).then(|| {
            let villain = button("An antagonist", suggester("antagonist")).repeats();
            field("NPC’s name", self.npc(), "")
                .on_enter(submit.clone())
                .suggest(suggester("npc"))
                .beside(villain)
        });
        let mut text =
            field("Aspect", self.text(), saved_text.as_str()).hint(hint).on_enter(submit.clone());
        if subject != Subject::NewNpc {
            text = text.suggest(suggester(deck));
        }
        let niche = kind.niche().map(|_| {
            field("Niche", self.niche(), saved_kind.niche().map_or("", Text::as_str))
                .hint("Locks, duels, flying…")
                .on_enter(submit)
        });
        (kinds, div("stack typing", (name, text, niche))).view()
    }

    /// T6.
    pub fn aids(self) -> Piece {
        let offer = move |title: String, prompt: &str| {
            notice::say(format!("{title}. {prompt}"));
            self.aid.try_set(Some((title, prompt.into())));
        };
        let question =
            move || ideas::draw("story", "question", move |card| offer("A question".into(), card));
        let tarot = move || {
            ideas::draw("tarot", "tarot", move |card| match (parts(card), chance::number() % 2) {
                ([name, upright, _], 0) => offer(format!("{name}, upright"), upright),
                ([name, _, reversed], _) => offer(format!("{name}, reversed"), reversed),
            });
        };
        let buttons = div(
            "row",
            (
                span("label", "Stuck?"),
                button("Ask me a question", question).repeats(),
                button("Draw a tarot card", tarot).repeats(),
            ),
        );
        (
            buttons,
            self.aid.get().map(|(title, prompt)| div("ix aid", (span("label", title), prompt))),
        )
            .view()
    }

    fn text(self) -> Draft {
        Draft("aspect", self.slot)
    }

    fn niche(self) -> Draft {
        Draft("niche", self.slot)
    }

    fn npc(self) -> Draft {
        Draft("npc", self.slot)
    }
}

fn kinds() -> [Kind; 6] {
    [
        Kind::Concept,
        Kind::Relationship,
        Kind::Trouble,
        Kind::Power,
        Kind::Absolute(Text::default()),
        Kind::Plain,
    ]
}

pub fn deck_of(kind: &Kind) -> &'static str {
    match kind {
        Kind::Concept => "concept",
        Kind::Relationship => "relationship",
        Kind::Trouble | Kind::Plain => "trouble",
        Kind::Power => "power",
        Kind::Absolute(_) => "absolute",
    }
}
