//! One deck: the table's own cards, and ours.

use decks::{Deck, Entry, OwnDecks, Pile};
use engine::DraftName;
use futures::FutureExt;
use leptos::prelude::*;
use reading::{List, Overrides};
use web::{
    paste::{DeckReader, Previewed, deck_reader},
    shell::{Decks, SavedDecks},
    widgets::*,
};

#[component]
pub fn PileCards(pile: Pile) -> impl IntoView {
    let saved = SavedDecks::expect();
    let notices = Notices::expect();
    let deck = pile.deck;
    let name = DraftName::new(pile.key());
    let pile = StoredValue::new(pile);
    let overrides = RwSignal::new(Overrides::new());
    let new = FieldState::add(name, move |text| {
        let pile = pile.get_value();
        let choices = overrides.get();
        let added = async move {
            let read = fetched(deck_reader()).await?;
            saved.change(|own| {
                let new = read(&text, &pile, own, &choices).outcome?;
                notices.toast(new.contents().join(" · "));
                own.with(&new)
            })
        };
        if_taken(added.boxed_local(), move || drop(overrides.try_set(Overrides::new())))
    });
    let text = Memo::new(move |_| new.text());
    let read = move |read: DeckReader, overrides: &Overrides| {
        let mut reading = read(&text.read(), &pile.read_value(), &saved.own.read(), overrides);
        // One card, just as it is being typed, needs no preview.
        if matches!(&reading.preview.rows[..], [one] if one.words == text.read().trim() && one.list == List::Public)
        {
            reading.preview.rows.clear();
        }
        reading
    };
    let added = move || {
        let mut cards = Vec::from_iter(saved.own.read().added(&pile.read_value()).cloned());
        cards.reverse();
        cards
    };
    view! {
        <Field
            label=words::new_cards()
            hint=words::new_cards_hint()
            typed=new
            list=true
            multiline=deck == Deck::PRODUCTIONS
            submit=words::add()
        />
        <When test=move || !text.read().is_empty()>
            <Previewed reader=deck_reader read overrides children=|_| () />
        </When>
        {deck.form().map(|form| view! { <p class="dim">{form}</p> })}
        <When test=move || !added().is_empty()>
            <Group class="stack" name=words::your_cards()>
                <h2>{words::your_cards()}</h2>
                <ul class="list deck-cards">
                    <Rows items=added let:card><OwnCard pile=pile.get_value() card /></Rows>
                </ul>
            </Group>
        </When>
        <OurCards pile=pile.get_value() />
    }
}

#[component]
fn OwnCard(pile: Pile, card: String) -> impl IntoView {
    let saved = SavedDecks::expect();
    let dialogs = Dialogs::expect();
    let part = OwnDecks::of(Entry::Added(pile.clone(), card.clone()));
    let text = card.clone();
    let edit_name = words::labelled(words::edit(), &card);
    let remove_name = words::remove_named(&card);
    // The dialog outlives this row, which goes when its words change.
    let edit = move || {
        let pile = pile.clone();
        let card = card.clone();
        dialogs.open(
            pile.deck.label(),
            move || view! { <Rewording pile=pile.clone() card=card.clone() /> },
        );
    };
    let remove = move || saved.remove(part.clone());
    view! {
        <li>
            <Text own=true value=text />
            <Button label=words::edit() name=edit_name on_press=edit />
            <Button label=words::remove() name=remove_name on_press=remove />
        </li>
    }
}

#[component]
fn Rewording(pile: Pile, card: String) -> impl IntoView {
    let saved = SavedDecks::expect();
    let dialogs = Dialogs::expect();
    let deck = pile.deck;
    let name = DraftName::of_words(&pile.key(), &card);
    let card = RwSignal::new(card);
    let typed = FieldState::edit(
        name,
        move || Pile::as_typed(&card.read()),
        move |edit| {
            answered(saved.change(|own| {
                let new = OwnDecks::typed(&pile, &OwnDecks::lines_of(&edit.to))?;
                let all = own.replacing(&Entry::Added(pile.clone(), card.get_untracked()), &new)?;
                card.try_set(new.added(&pile).next().cloned().unwrap_or_default());
                Ok(all)
            }))
        },
    );
    view! {
        <Field
            label=words::card()
            typed
            autofocus=true
            multiline=deck == Deck::PRODUCTIONS
            on_enter=move || dialogs.close()
        />
        <Actions>
            <Button label=words::done() primary=true on_press=move || dialogs.close() />
        </Actions>
    }
}

#[component]
fn OurCards(pile: Pile) -> impl IntoView {
    let saved = SavedDecks::expect();
    let deck = pile.deck;
    let file = awaited(Decks::expect().ours(pile.file()));
    let pile = StoredValue::new(pile);
    let cards = move || deck.cards(&file.get().unwrap_or_default());
    let notices = Notices::expect();
    let hides = move |card: Option<&str>| saved.own.read().hides(&pile.read_value(), card);
    let toggle = move |card: Option<String>| {
        let toggled = saved.change(|own| own.toggled(&pile.read_value(), card.as_deref()));
        toggled.unwrap_or_else(|why| notices.toast(why));
    };
    let hides_all = Memo::new(move |_| hides(None));
    let row = move |card: String| {
        let card = StoredValue::new(card);
        let is_hidden = Memo::new(move |_| hides_all.get() || hides(Some(&card.read_value())));
        let label = move || if is_hidden.get() { words::show() } else { words::hide() };
        view! {
            <li class:deck-hidden=is_hidden>
                <Text value=card.get_value() />
                <Button
                    label
                    name=move || words::labelled(label(), card.get_value())
                    blocked=move || hides_all.get().then(|| words::all_are_hidden().to_owned())
                    on_press=move || toggle(Some(card.get_value()))
                />
            </li>
        }
    };
    view! {
        <Group class="stack" name=words::our_cards()>
            <div class="row spread">
                <h2>{words::our_cards()}</h2>
                <Button
                    label=move || if hides_all.get() { words::show_all() } else { words::hide_all() }
                    on_press=move || toggle(None)
                />
            </div>
            <p class="dim">{words::yours_come_first()}</p>
            <ul class="list deck-cards"><Rows items=cards children=row /></ul>
        </Group>
    }
}
