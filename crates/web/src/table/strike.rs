//! Finding words to strike, anywhere in the season, and taking a strike back.

use engine::{Folded, Intent, Session};
use leptos::prelude::*;

use super::{context::Table, local::LocalGame};
use crate::{browser::storage, widgets::*};

/// More than this many are found by typing, not by scrolling.
const LISTED: usize = 60;

#[component]
pub(super) fn Strike() -> impl IntoView {
    let game = LocalGame::expect();
    let table = Table::expect();
    let notices = Notices::expect();
    let search = FieldState::scratch();
    let head = game.head();
    let season = awaited(async move { storage::games().season(&head).await.unwrap_or_default() });
    let writings = Memo::new(move |_| {
        game.read(|session| session.writings(season.read().as_deref().unwrap_or_default()))
    });
    let matching = move |test: &dyn Fn(&str) -> bool| {
        Vec::from_iter(writings.read().iter().filter(|words| test(words)).cloned())
    };
    let found = Memo::new(move |_| {
        let query = Folded::new(&search.text());
        matching(&|words| query.finds(words))
    });
    let last_struck = RwSignal::new(Folded::default());
    let holds_it = move |words: &str| Folded::new(words).holds(&last_struck.read());
    let near = Memo::new(move |_| {
        let mut near = matching(&|words| Folded::new(words).is_near(&last_struck.read()));
        near.sort_by_cached_key(|words| !holds_it(words));
        near
    });
    let strike = move |texts: Vec<String>| {
        table.send_then(Intent::Strike(texts.clone()), move || {
            search.clear();
            notices.offer_back(words::struck(), move || {
                texts.iter().for_each(|text| table.send(Intent::Unstrike(text.clone())));
            });
        });
    };
    let row = move |words: String, leads_on: bool| {
        let name = words::strike_words(&words);
        let shown = words.clone();
        let is_exact = !leads_on && untrack(|| holds_it(&words));
        let on_press = move || {
            if leads_on {
                last_struck.set(Folded::new(&words));
            }
            strike(vec![words.clone()]);
        };
        view! {
            <li>
                <Text own=true value=shown />
                {is_exact.then(|| view! { <small>{words::has_those_words()}</small> })}
                <Button label=words::strike() name on_press />
            </li>
        }
    };
    let remark = move || match found.read().len() {
        0 => words::nothing_written_matches(),
        1..=LISTED => "",
        _ => words::more_to_find(),
    };
    let finder = move || {
        view! {
            <p class="dim">{words::striking_is()}</p>
            <Field label=words::find() typed=search />
            <ul class="list">
                <Rows items=move || found.read().iter().take(LISTED).cloned().collect() let:words>
                    {row(words, true)}
                </Rows>
            </ul>
            <Paragraph class="dim" text=remark />
            <When test=move || table.view.read().any_struck>
                <Actions>
                    <DialogButton label=words::take_a_strike_back()>
                        <Strikes />
                    </DialogButton>
                </Actions>
            </When>
        }
    };
    view! {
        <When test=move || !near.read().is_empty() fallback=finder>
            <Group class="stack" name=words::near_matches()>
                <h3 class="lead">{words::near_matches()}</h3>
                <p class="dim">{words::near_matches_are()}</p>
                <ul class="list">
                    <Rows items=move || near.get() let:words>{row(words, false)}</Rows>
                </ul>
                <Actions>
                    <Button label=words::strike_them_all() on_press=move || strike(near.get()) />
                    <Button label=words::leave_them() on_press=move || last_struck.set(Folded::default()) />
                </Actions>
            </Group>
        </When>
    }
}

/// Each is known by its first letter until someone asks to see it.
#[component]
fn Strikes() -> impl IntoView {
    let game = LocalGame::expect();
    let table = Table::expect();
    let notices = Notices::expect();
    let shown = RwSignal::new(false);
    let row = move |text: String| {
        let hint = words::strike_hint(
            String::from_iter(text.chars().take(1)),
            text.split_whitespace().count(),
        );
        let words = StoredValue::new(text);
        let label = move || if shown.get() { words.get_value() } else { hint.clone() };
        let label = Signal::derive(label);
        let take_back = move || {
            table.send_then(Intent::Unstrike(words.get_value()), move || {
                notices.toast(words::strike_taken_back())
            });
        };
        view! {
            <li>
                <Text own=true value=label />
                <Button
                    label=words::bring_back()
                    name=move || Some(words::bring_back_words(label.get()))
                    on_press=take_back
                />
            </li>
        }
    };
    let restore = move || {
        table
            .send_then(Intent::RestoreStruck, move || notices.toast(words::nothing_is_struck_now()))
    };
    let nothing = || view! { <p class="big">{words::nothing_is_struck_now()}</p> };
    view! {
        <When test=move || table.view.read().any_struck fallback=nothing>
            <p class="dim">{words::strikes_are_listed()}</p>
            <ul class="list">
                <Rows items=move || game.read(Session::strikes) children=row />
            </ul>
            <Actions>
                <Toggle
                    label=words::show_the_words()
                    is_on=shown
                    on_press=move || *shown.write() ^= true
                />
                <Button label=words::bring_back_everything_struck() on_press=restore />
            </Actions>
        </When>
    }
}
