//! LR14: Stuck?, which gives every kind of suggestion, and only when it is asked.

use engine::{Actor, Edit};
use leptos::prelude::*;
use line::{CreativeView, Deal, Prompt, Role, wording::idea_kinds};
use web::{shell::Decks, table::Table, widgets::*};

use super::{context::use_show, dealt::Dealt, parts::deal_parts, production::Production};

/// A context: the idea that lies over the moment.
#[derive(Clone, Copy)]
pub struct Helping(pub Dealt);

impl Helping {
    pub fn provide() {
        provide_context(Self(Dealt::new("idea", |show| show.moment.number.to_string())));
    }

    pub fn expect() -> Dealt {
        expect_context::<Self>().0
    }
}

/// The first tap deals what is most likely to be wanted. After that, it asks.
#[component]
pub fn StuckButton() -> impl IntoView {
    let (table, show) = use_show();
    let dealt = Helping::expect();
    let (decks, dialogs, notices) = (Decks::expect(), Dialogs::expect(), Notices::expect());
    let help = move || match show.get().help.first.clone().filter(|_| dealt.idea().is_none()) {
        Some(Deal::Card(deck)) => dealt.deal(&deck, move |card| notices.say(card)),
        Some(Deal::Prompt) => {
            show.get().moment.prompt.iter().cloned().for_each(|it| redeal(table, decks, it))
        }
        Some(Deal::Parts(actors)) => deal_parts(table, show, decks, actors),
        None => dialogs.open(words::what_would_help(), Ideas),
    };
    view! { <Button icon=Icon::IDEA label=words::stuck() on_press=help /> }
}

/// It replaces a card that was dealt, and never words of the table's own.
#[component]
pub fn AnotherButton() -> impl IntoView {
    let (table, show) = use_show();
    let dealt = Helping::expect();
    let (decks, notices) = (Decks::expect(), Notices::expect());
    let file = awaited(decks.file("line"));
    let prompt = Memo::new(move |_| show.read().moment.prompt.clone());
    let dealt_prompt = move || {
        prompt.get().filter(|it| {
            file.read().as_ref().is_some_and(|file| file.cards(&it.deck).contains(&it.text))
        })
    };
    let again = move || match dealt.idea() {
        Some(idea) => dealt.deal(&idea.deck, move |card| notices.say(card)),
        None => dealt_prompt().into_iter().for_each(|it| redeal(table, decks, it)),
    };
    view! {
        <When test=move || dealt.idea().is_some() || dealt_prompt().is_some()>
            <Button icon=Icon::REPEAT label=words::another() repeats=true on_press=again />
        </When>
    }
}

fn redeal(table: Table, decks: Decks, prompt: Prompt) {
    decks.draw("line", &prompt.deck.clone(), move |card| {
        table.send(prompt.reworded(Edit { from: prompt.text.clone(), to: card.into() }));
    });
}

#[component]
fn Ideas() -> impl IntoView {
    let (table, show) = use_show();
    let dealt = Helping::expect();
    let (decks, dialogs, notices) = (Decks::expect(), Dialogs::expect(), Notices::expect());
    let kind = move |(label, deck): (&'static str, &'static str)| {
        let deal = move || {
            dialogs.close();
            dealt.deal(deck, move |card| notices.say(card));
        };
        view! { <Button label on_press=deal /> }
    };
    let uncast = move || {
        let mut actors = show.read().in_role(Role::Acting);
        actors.retain(|it| it.part.is_none() && table.acts_for(Actor::Seat(it.key)));
        actors
    };
    let part = move |actor: Signal<CreativeView>| {
        let deal = move || {
            deal_parts(table, show, decks, vec![actor.read().key]);
            dialogs.close();
        };
        view! { <Button label=move || words::a_part_for(&actor.read().short_name) on_press=deal /> }
    };
    view! {
        <div class="grid ideas">
            <Each items=uncast key=|actor| actor.key children=part />
            {idea_kinds().map(kind).into_iter().collect_view()}
        </div>
        <Production />
    }
}
