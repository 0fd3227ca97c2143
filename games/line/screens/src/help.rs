//! "Stuck?": just what the result asks for, and only when it is asked for.

use engine::{Actor, DraftName, Edit, Key};
use leptos::prelude::*;
use line::{CreativeView, ShowIntent};
use web::{browser, browser::chance, shell::Decks, widgets::*};

use super::context::use_show;

/// The latest card that was dealt for the result on the screen.
#[derive(Clone, Copy)]
pub struct Dealt(pub RwSignal<String>);

impl Dealt {
    pub fn for_each_result() -> Self {
        let (_, show) = use_show();
        let card = RwSignal::new(String::new());
        let result =
            Memo::new(move |_| show.read().latest.as_ref().map(|it| (it.number, it.label.clone())));
        Effect::watch(move || result.get(), move |_, _, _| card.set(String::new()), false);
        Self(card)
    }
}

#[component]
pub fn StuckButton(dealt: Dealt) -> impl IntoView {
    let (table, show) = use_show();
    let decks = Decks::expect();
    let notices = Notices::expect();
    // On a phone it is for that player's own result, and nobody else sees what is dealt.
    let deck = move || {
        let show = show.read();
        let is_theirs =
            show.latest.as_ref().is_some_and(|it| table.acts_for(Actor::Seat(it.roller)));
        show.help.deck.clone().filter(|_| is_theirs)
    };
    // Asking again replaces a part that was dealt, and never one that was written.
    let dealt_parts = RwSignal::new(Vec::<(String, String)>::new());
    let uncast = move || {
        let show = show.read();
        let is_open = |actor: &Key| match show.creative(*actor).and_then(|it| it.part.as_ref()) {
            _ if !table.acts_for(Actor::Seat(*actor)) => false,
            Some(part) => show.help.deck.is_none() && dealt_parts.read().contains(part),
            None => true,
        };
        Vec::from_iter(show.help.parts_for.iter().copied().filter(is_open))
    };
    let deal = move || {
        let mut help = show.read().help.clone();
        let deck = deck();
        let actors = uncast();
        browser::spawn(async move {
            let file = decks.file("line").await;
            for actor in actors {
                let prepared = chance::pick(&help.spare_parts);
                help.spare_parts.retain(|other| Some(other) != prepared.as_ref());
                let (name, want) =
                    prepared.unwrap_or_else(|| (file.draw("part"), file.draw("want")));
                if !name.is_empty() {
                    dealt_parts.try_update(|parts| parts.push((name.clone(), want.clone())));
                    table.send(ShowIntent::TakePart(actor, name, want));
                }
            }
            if let Some(card) = deck.map(|deck| file.draw(&deck)) {
                notices.say(&card);
                dealt.0.try_set(card);
            }
        });
    };
    view! {
        <When test=move || deck().is_some() || !uncast().is_empty()>
            <Button class="result-stuck" label=words::stuck() repeats=true on_press=deal />
        </When>
    }
}

/// LR14: the parts of those who have just come on, each of which can be written instead.
#[component]
pub fn NewParts() -> impl IntoView {
    let (table, show) = use_show();
    let actors = move || {
        show.with(|show| {
            Vec::from_iter(
                show.help.parts_for.iter().filter_map(|key| show.creative(*key)).cloned(),
            )
        })
    };
    let part = move |actor: Signal<CreativeView>| {
        let key = actor.read().key;
        let label = move || {
            actor.read().playing().unwrap_or_else(|| words::write_a_part_for(&actor.read().name))
        };
        view! {
            <When test=move || {
                table.acts_for(Actor::Seat(key)) || !table.is_seat() && actor.read().part.is_some()
            }>
                <DialogButton class="quiet result-part" label title=words::part()>
                    <PartFields actor=key />
                </DialogButton>
            </When>
        }
    };
    view! { <Each items=actors key=|actor| actor.key children=part /> }
}

#[component]
pub fn PartFields(actor: Key) -> impl IntoView {
    let (table, show) = use_show();
    let dialogs = Dialogs::expect();
    let part =
        move || show.read().creative(actor).and_then(|it| it.part.clone()).unwrap_or_default();
    let field =
        move |name, saved: fn((String, String)) -> String, intent: fn(Key, Edit) -> ShowIntent| {
            FieldState::edit(
                DraftName::of(name, actor),
                move || saved(part()),
                move |edit| table.submit(intent(actor, edit)),
            )
        };
    let name = field("part", |it| it.0, ShowIntent::NamePart);
    let want = field("part-want", |it| it.1, ShowIntent::Want);
    view! {
        <Field label=words::who_are_you_playing() hint=words::part_hint() typed=name />
        <Field
            label=words::what_do_they_want()
            hint=words::part_want_hint()
            typed=want
            on_enter=move || dialogs.close()
        />
    }
}
