//! Stuck?: three suggestions at a time, which stay until one is used or they are put down.

use std::collections::{HashMap, HashSet};

use engine::{Folded, Key};
use leptos::prelude::*;
use three_acts::{Casting, DealtIdea, Story, StoryView, Wording};
use web::{
    browser,
    browser::chance,
    shell::{DeckFile, Decks},
    table::Table,
    widgets::*,
};

use super::context::{StorySignal, use_story};

const HAND: usize = 3;

/// What suggestions are wanted for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// From one of the genre's decks, for whoever or whatever is `about`. A relationship is with `other`.
    Cards { deck: String, about: String, other: String },
    /// From a deck that is for any story.
    Lines(&'static str),
    /// From this Act's deck of patterns.
    Scenes(String),
    /// In this scene.
    Twists(Key),
}

/// A context: what has been dealt for each topic. A card that needs no filling is just its `pattern`.
#[derive(Clone, Copy)]
pub struct Stuck {
    dealt: RwSignal<HashMap<Topic, Vec<DealtIdea>>>,
    /// All that this table has been shown, none of which comes again while there is anything else.
    shown: StoredValue<HashSet<String>>,
    table: Table,
    story: StorySignal,
    decks: Decks,
    notices: Notices,
}

impl Topic {
    /// What a card that was dealt for it would say.
    pub fn wording(&self, card: &DealtIdea) -> Wording {
        match self {
            Self::Cards { deck, other, .. } => Wording::from_deck(deck, &card.pattern, other),
            _ => Wording { text: card.pattern.clone(), ..Wording::default() },
        }
    }

    fn is_made_from_the_table(&self) -> bool {
        matches!(self, Self::Scenes(_) | Self::Twists(_))
    }
}

impl Stuck {
    pub fn provide() {
        let (table, story) = use_story();
        provide_context(Self {
            dealt: RwSignal::default(),
            shown: StoredValue::default(),
            table,
            story,
            decks: Decks::expect(),
            notices: Notices::expect(),
        });
    }

    pub fn expect() -> Self {
        expect_context()
    }

    pub fn has_dealt(self, topic: &Topic) -> bool {
        self.dealt.read().contains_key(topic)
    }

    pub fn put_down(self, topic: &Topic) {
        self.dealt.try_update(|dealt| dealt.remove(topic));
    }

    pub fn deal(self, topic: Topic) {
        let genre = self.story.read_untracked().genre().to_owned();
        browser::spawn(async move {
            let file = match topic {
                Topic::Cards { .. } => self.decks.file_for(&genre).await,
                _ => self.decks.file("story").await,
            };
            // The game may have been closed meanwhile.
            let Some(story) = self.story.try_get_untracked() else { return };
            let hand = untrack(|| self.draw(&topic, &file, &story));
            if hand.is_empty() {
                self.notices.toast(words::nothing_to_deal());
            }
            self.dealt.write().insert(topic, hand);
        });
    }

    /// Each with its words, without any that has since been used, struck or put off limits.
    fn in_hand(self, topic: &Topic) -> Vec<(DealtIdea, String)> {
        let story = self.story.read();
        let avoided = self.decks.avoided();
        let told = |idea: &DealtIdea| {
            let words = match topic.is_made_from_the_table() {
                true => story.tell(idea)?,
                false => {
                    Some(topic.wording(idea).shown()).filter(|_| !story.has_used(&idea.pattern))?
                }
            };
            (!Folded::new(&words).touches_on_any(&avoided)).then(|| (idea.clone(), words))
        };
        self.dealt.read().get(topic).into_iter().flatten().filter_map(told).collect()
    }

    /// A playset's own ideas come first.
    fn draw(self, topic: &Topic, file: &DeckFile, story: &StoryView) -> Vec<DealtIdea> {
        let (deck, prepared) = match topic {
            Topic::Cards { deck, .. } => (deck.as_str(), Vec::new()),
            Topic::Lines(deck) => (*deck, Vec::new()),
            Topic::Scenes(deck) => (deck.as_str(), self.prepared_scenes()),
            Topic::Twists(_) => ("twist", Vec::new()),
        };
        let avoided = self.decks.avoided();
        let mut hand = Vec::<DealtIdea>::new();
        for _ in 0..HAND {
            let casting = Casting {
                story,
                avoided: &avoided,
                beside: &hand,
                lead: self.table.seat(),
                luck: chance::number(),
            };
            let fill = |card: &str| match topic.is_made_from_the_table() {
                _ if hand.iter().any(|it| it.pattern == card) => None,
                true => casting.fill(card),
                false => (!story.has_used(card))
                    .then(|| DealtIdea { pattern: card.into(), ..DealtIdea::default() }),
            };
            let is_new =
                |card: &str| !self.shown.read_value().contains(card) && fill(card).is_some();
            let card = (prepared.iter().find(|idea| is_new(idea)).cloned())
                .or_else(|| file.draw_where(deck, &is_new))
                .or_else(|| file.draw_where(deck, &|card| fill(card).is_some()));
            let Some(idea) = card.and_then(|card| fill(&card)) else { break };
            self.shown.write_value().insert(idea.pattern.clone());
            hand.push(idea);
        }
        hand
    }

    /// They are in the GM's view alone, so a player's phone has none.
    fn prepared_scenes(self) -> Vec<String> {
        let view = self.table.gm_view();
        view.of::<Story>()
            .and_then(|story| Some(story.prep.as_ref()?.scenes.clone()))
            .unwrap_or_default()
    }
}

#[component]
pub fn StuckButton(#[prop(into)] topic: Signal<Topic>) -> impl IntoView {
    let stuck = Stuck::expect();
    view! { <Button icon=Icon::IDEA label=words::stuck() in_field=true on_press=move || stuck.deal(topic.get()) /> }
}

/// What has been dealt. A tap takes one.
#[component]
pub fn Suggestions(
    #[prop(into)] topic: Signal<Topic>,
    #[prop(into)] on_take: Callback<(DealtIdea,)>,
) -> impl IntoView {
    let stuck = Stuck::expect();
    let suggestion = move |(idea, words): (DealtIdea, String)| {
        view! {
            <Button class="suggestion" on_press=move || on_take.run((idea.clone(),))>
                <Text own=true value=words />
            </Button>
        }
    };
    view! {
        <Group class="suggestions" name=words::suggestions()>
            <Rows items=move || stuck.in_hand(&topic.read()) children=suggestion />
        </Group>
    }
}

#[component]
pub fn ThreeMore(#[prop(into)] topic: Signal<Topic>) -> impl IntoView {
    let stuck = Stuck::expect();
    view! { <Button icon=Icon::REPEAT label=words::three_more() repeats=true on_press=move || stuck.deal(topic.get()) /> }
}

#[component]
pub fn PutDown(#[prop(into)] topic: Signal<Topic>) -> impl IntoView {
    let stuck = Stuck::expect();
    view! { <Button class="quiet tray-end" label=words::put_them_down() on_press=move || stuck.put_down(&topic.get()) /> }
}
