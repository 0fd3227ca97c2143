//! The fields of a new aspect, and T6's aids for a blank mind.

use decks::parts;
use leptos::prelude::*;
use three_acts::{CardKind, NewCard, Owner, Wording};
use web::{browser::chance, shell::Decks, widgets::*};

/// One aspect that is being written.
#[derive(Clone, Copy)]
pub struct AspectForm {
    pub kind: RwSignal<CardKind>,
    pub text: FieldState,
    pub niche: FieldState,
    pub npc: FieldState,
}

impl AspectForm {
    /// A niche that was left half typed makes it an absolute again.
    pub fn new(kind: CardKind, text: FieldState, niche: FieldState, npc: FieldState) -> Self {
        Self {
            kind: RwSignal::new(if niche.is_empty() { kind } else { CardKind::Absolute }),
            text,
            niche,
            npc,
        }
    }

    pub fn read(self) -> Wording {
        Wording {
            kind: self.kind.get(),
            text: self.text.text(),
            niche: self.niche.text(),
            npc: self.npc.text(),
        }
    }

    pub fn has_words(self) -> bool {
        !self.text.is_empty() || !self.npc.is_empty()
    }

    /// With one tap to have any words of their own back.
    pub fn suggest(self, idea: &Wording) {
        self.text.suggest(&idea.text);
        self.niche.set(&idea.niche);
        self.npc.set(&idea.npc);
    }

    pub fn clear(self) {
        [self.text, self.niche, self.npc].into_iter().for_each(FieldState::clear);
    }
}

#[component]
pub fn KindChoices(
    #[prop(into)] chosen: Signal<CardKind>,
    #[prop(into)] on_choose: Callback<CardKind>,
) -> impl IntoView {
    let kinds = || CardKind::ALL.map(|kind| (kind, kind.name().into())).into();
    view! {
        <Choices
            label=words::kind()
            options=kinds
            chosen=move || chosen.get()
            on_choose=move |kind| on_choose.run(kind)
        />
    }
}

/// Why a card cannot be left as it is: it is not an absolute until it has a niche.
pub fn lacks_niche(kind: CardKind, niche: FieldState) -> Option<String> {
    (kind == CardKind::Absolute && niche.is_empty()).then(|| words::story_no_niche().into())
}

/// The fields that a card about this owner needs.
#[component]
pub fn AspectFields(
    form: AspectForm,
    #[prop(into)] on: Signal<Owner>,
    /// With a genre, each field has a Suggest of its own.
    #[prop(optional, into)]
    genre: Option<Signal<String>>,
    /// Who a suggested relationship could be with.
    #[prop(optional, into)]
    relations: Signal<Vec<String>>,
    #[prop(into)] on_enter: Callback<()>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let decks = Decks::expect();
    let draw = move |deck: &'static str, then: fn(AspectForm, Wording)| {
        let other = chance::pick(&relations.get()).unwrap_or_else(|| words::someone_here().into());
        decks.draw_for(&genre.get().unwrap_or_default(), deck, move |card| {
            then(form, Wording::from_deck(deck, card, &other))
        });
    };
    let suggest = move || {
        let deck = match on.get() {
            Owner::NewNpc => CardKind::Trouble.deck(),
            on => NewCard { on, kind: form.kind.get() }.deck(),
        };
        draw(deck, |form, idea| {
            form.text.suggest(&idea.text);
            (idea.kind == CardKind::Absolute).then(|| form.niche.suggest(&idea.niche));
        });
    };
    // A suggested name brings an aspect with it, unless someone has written their own.
    let name = move |deck| {
        draw(deck, |form, idea| {
            form.npc.suggest(&idea.npc);
            form.text.suggest_unless_typed(&idea.text);
        });
    };
    let hint = move || match on.get() {
        Owner::Pc(_) | Owner::Npc(_) => form.kind.get().hint(),
        Owner::NewNpc => words::npc_aspect_hint(),
        Owner::World => words::world_hint(),
        Owner::Rules => words::rules_hint(),
    };
    view! {
        <Switch on=move || on.get() == Owner::NewNpc let:names_npc>
            {names_npc
                .then(|| {
                    view! {
                        <Field
                            label=words::npcs_name()
                            hint=words::npcs_name()
                            typed=form.npc
                            autofocus
                            on_enter
                            nostrip:on_suggest=genre.map(|_| Callback::new(move |()| name("npc")))
                        >
                            <When test=genre.is_some()>
                                <Button
                                    label=words::an_antagonist()
                                    repeats=true
                                    in_field=true
                                    on_press=move || name("antagonist")
                                />
                            </When>
                        </Field>
                    }
                })}
            <Field
                label=words::aspect()
                hint
                typed=form.text
                autofocus=autofocus && !names_npc
                on_enter
                nostrip:on_suggest=genre.map(|_| Callback::new(move |()| suggest()))
            />
        </Switch>
        <When test=move || on.get().is_character() && form.kind.get() == CardKind::Absolute>
            <Field label=words::niche() hint=words::niche_hint() typed=form.niche on_enter />
        </When>
    }
}

/// T6: two buttons, and the card that one of them has drawn.
#[component]
pub fn Aids(
    /// Where the card goes, if it is not to be shown under them.
    #[prop(optional)]
    into: Option<RwSignal<String>>,
) -> impl IntoView {
    let decks = Decks::expect();
    let notices = Notices::expect();
    let aid = into.unwrap_or_default();
    let offer = move |words: String| {
        notices.say(&words);
        aid.try_set(words);
    };
    let question =
        move || decks.draw("story", "question", move |card| offer(words::aid_question(card)));
    let tarot = move || {
        decks.draw("tarot", "tarot", move |card| match (parts(card), chance::number() % 2) {
            ([name, upright, _], 0) => offer(words::aid_upright(name, upright)),
            ([name, _, reversed], _) => offer(words::aid_reversed(name, reversed)),
        });
    };
    view! {
        <Button label=words::ask_me_a_question() repeats=true on_press=question />
        <Button label=words::draw_a_tarot_card() repeats=true on_press=tarot />
        <When test=into.is_none()><Paragraph class="ix aid" text=aid /></When>
    }
}
