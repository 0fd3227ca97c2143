//! A card that is being written at the table, wherever in the tray that is.

use leptos::prelude::*;
use three_acts::{CardDrafts, DealtIdea, NewCard, Owner, StoryIntent, Who, Writing};
use web::widgets::*;

use super::parts::{Buttons, Words};
use crate::{
    aspect_form::{Aids, AspectForm},
    context::use_story,
    stuck::{PutDown, Stuck, Suggestions, ThreeMore, Topic},
};

/// While the card `is_free`, Enter or a main button adds it.
pub fn use_card_form(
    drafts: CardDrafts,
    writer: Signal<Option<Who>>,
    card: Signal<NewCard>,
    is_free: Signal<bool>,
    intent: impl Fn(Writing) -> StoryIntent + Copy + Send + Sync + 'static,
) -> AspectForm {
    let (table, _) = use_story();
    let this = StoredValue::new(None::<AspectForm>);
    provide_context(OneForm(drafts.all()));
    let writing = move || {
        Some(Writing { by: writer.get()?, on: card.read().on, wording: this.get_value()?.read() })
    };
    let names_npc = Signal::derive(move || is_free.get() && card.read().on == Owner::NewNpc);
    let add = move |_| writing().map_or_else(taken, |it| table.submit(intent(it)));
    let form = AspectForm::new(
        card.read().kind,
        FieldState::add_if(drafts.text, is_free, add),
        FieldState::part_of(drafts.niche, is_free),
        FieldState::add_if(drafts.npc, names_npc, add),
    );
    this.set_value(Some(form));
    Effect::watch(move || card.read().kind, move |kind, _, _| form.kind.set(*kind), false);
    // So that words which are left behind are known to be about something.
    let subject = FieldState::form(drafts.subject);
    let current = Memo::new(move |_| form.has_words().then(|| card.get()));
    Effect::new(move || {
        subject
            .set(&current.get().and_then(|it| serde_json::to_string(&it).ok()).unwrap_or_default())
    });
    form
}

/// What the words that this typist left half typed were about.
pub fn unfinished_card(typist: Option<Who>) -> Option<NewCard> {
    serde_json::from_str(&FieldState::form(CardDrafts::of(typist).subject).text()).ok()
}

/// What Stuck? deals for a card.
pub fn use_topic(
    writer: Signal<Option<Who>>,
    card: Signal<NewCard>,
    deck: Signal<String>,
) -> Signal<Topic> {
    let (_, story) = use_story();
    Signal::derive(move || {
        let story = story.read();
        let on = card.read().on;
        let deck = deck.get();
        // It goes round the others as their own cards are added, and so stays put meanwhile.
        let others = story.relations(writer.get(), on);
        let held = story.cards().filter(|card| card.owner == on).count();
        let other = held.checked_rem(others.len()).map(|at| others[at].clone());
        let about =
            story.owners().into_iter().find(|(owner, _)| *owner == on).map(|(_, name)| name);
        Topic::Cards {
            deck,
            about: about.unwrap_or_default(),
            other: other.unwrap_or_else(|| words::someone_here().into()),
        }
    })
}

/// T6: Stuck?, for a card. What is taken goes into the form, to be changed or added.
#[component]
pub fn CardIdeas(
    form: AspectForm,
    topic: Signal<Topic>,
    #[prop(into)] heading: Signal<String>,
) -> impl IntoView {
    let stuck = Stuck::expect();
    let aid = RwSignal::new(String::new());
    let take = move |card: DealtIdea| {
        form.suggest(&topic.read().wording(&card));
        stuck.put_down(&topic.get());
    };
    view! {
        <When
            test=move || aid.read().is_empty()
            fallback=move || view! { <Words label=heading heading=aid /> }
        >
            <Paragraph class="label" text=heading />
            <Suggestions topic on_take=take />
        </When>
        <Buttons>
            <When
                test=move || aid.read().is_empty()
                fallback=move || view! { <Button label=words::back_to_the_cards() on_press=move || aid.set(String::new()) /> }
            >
                <ThreeMore topic />
            </When>
            <Aids into=aid />
            <PutDown topic />
        </Buttons>
    }
}
