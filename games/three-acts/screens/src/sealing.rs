//! TR8: the tablet goes round, and covers the whole table.

use leptos::prelude::*;
use three_acts::{BidKey, Sealing, SideView, Who};
use web::{
    table::{ActionButton, Phones},
    widgets::*,
};

use super::{
    context::use_story,
    focus::{Choice, Focus},
};

#[component]
pub fn HandOver() -> impl IntoView {
    let (_, story) = use_story();
    view! {
        <main class="page sealing">
            <With value=move || story.read().sealing().cloned() let:sealing>
                <Round sealing />
            </With>
        </main>
    }
}

#[component]
fn Round(sealing: Signal<Sealing>) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let phones = Phones::get();
    // Those who have no phone go first.
    let next = move || {
        let has_phone = |who: &Who| phones.is_some_and(|it| it.holds(who.actor()));
        let who = sealing.read().waiting_for.iter().copied().min_by_key(has_phone);
        Vec::from_iter(who.and_then(|who| story.read().side(who).cloned()))
    };
    let turn = move |side: Signal<SideView>| {
        let who = side.read().who;
        let name = move || side.read().name.clone();
        let hand_over = move || {
            view! {
                <h2 class="lead huge">
                    <Text value=move || words::hand_this_to(name()) />
                </h2>
                <p class="big">{words::everyone_else_look_away()}</p>
                <div class="row large">
                    <Button
                        label=move || words::i_am(name())
                        primary=true
                        on_press=move || focus.choose(Choice::Seal(Some(who)))
                    />
                    <When test=move || !sealing.read().has_begun || phones.is_some_and(Phones::are_seated)>
                        <Button label=words::back() on_press=move || focus.clear() />
                    </When>
                </div>
            }
        };
        view! {
            <When test=move || focus.choice() == Some(Choice::Seal(Some(who))) fallback=hand_over>
                <Seal side />
            </When>
        }
    };
    view! {
        <Each items=next key=|side| side.who children=turn />
        <When test=move || sealing.read().waiting_for.is_empty()>
            // Reveal is at the top, well away from where the last bidder tapped Seal it.
            <div class="row large sealing-reveal">
                <ActionButton
                    label=words::reveal()
                    primary=true
                    action=move || sealing.read().reveal.clone()
                />
            </div>
            <h2 class="lead huge">{words::all_bids_are_in()}</h2>
            <p class="big">{words::put_tablet_back()}</p>
        </When>
    }
}

/// The number is never stored until it is sealed, so a reload shows nothing.
#[component]
pub fn Seal(side: Signal<SideView>) -> impl IntoView {
    let (table, _) = use_story();
    let picked = RwSignal::new(None::<BidKey>);
    let name = move || side.read().name.clone();
    view! {
        <h2 class="lead">
            <Text value=move || words::what_do_you_bid(name()) />
        </h2>
        <Group class="keypad keypad-large" name=move || words::bid_of(name())>
            <Each items=move || side.read().keys.clone() key=|key| key.points let:key>
                <Button
                    label=key.read().points.to_string()
                    name=words::bid_points(key.read().points)
                    pressed=move || picked.get() == Some(key.get())
                    repeats=true
                    on_press=move || picked.set(Some(key.get()))
                />
            </Each>
        </Group>
        <div class="row large">
            <Button
                label=if table.is_seat() { words::seal_my_bid() } else { words::seal_it() }
                primary=true
                blocked=move || {
                    picked.read().is_none().then(|| words::pick_a_number_first().to_owned())
                }
                on_press=move || picked.get().into_iter().for_each(|key| table.send(key.intent))
            />
        </div>
    }
}
