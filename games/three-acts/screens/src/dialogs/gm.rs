//! What is the GM's alone: notes, ideas for scenes, and whatever is face down.

use std::time::Duration;

use engine::Actor;
use leptos::prelude::*;
use three_acts::{SecretView, Story};
use web::{table::PrivateNotes, widgets::*};

use crate::context::use_story;

/// Long enough to read a page, and short enough not to be handed on with the tablet.
const PATIENCE: Duration = Duration::from_secs(45);

#[component]
pub fn GmButton(
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] about: Option<&'static str>,
) -> impl IntoView {
    let (_, story) = use_story();
    let label = if story.read().prep.is_some() { words::gms_cards() } else { words::gms_notes() };
    view! { <DialogButton class nostrip:icon label nostrip:about><Covered /></DialogButton> }
}

/// On the shared tablet they take a second, deliberate tap.
#[component]
fn Covered() -> impl IntoView {
    let shown = RwSignal::new(use_story().0.is_seat());
    let cover = move || {
        view! {
            <p class="big">{words::gm_notes_warning()}</p>
            <Actions>
                <Button label=words::show_gm_notes() primary=true on_press=move || shown.set(true) />
            </Actions>
        }
    };
    view! { <When test=shown fallback=cover><Uncovered /></When> }
}

#[component]
fn Uncovered() -> impl IntoView {
    let (table, _) = use_story();
    let dialogs = Dialogs::expect();
    let notices = Notices::expect();
    let view = Memo::new(move |_| table.gm_view());
    let prep = Memo::new(move |_| {
        view.read().of::<Story>().and_then(|it| it.prep.clone()).unwrap_or_default()
    });
    if !table.is_seat() {
        close_when_left_alone();
    }
    let secret = move |secret: Signal<SecretView>| {
        let turn = move || {
            when_ready(table.submit_as(Actor::Gm, secret.get().turn_up.intent), move |outcome| {
                outcome.map_or_else(|reason| notices.toast(reason), |()| dialogs.close())
            })
        };
        view! {
            <li>
                <div class="stack">
                    <Text class="label" value=move || secret.read().heading.clone() />
                    <Text own=true value=move || secret.read().text.clone() />
                </div>
                <Button
                    label=words::turn_it_up()
                    name=move || words::labelled(words::turn_it_up(), &secret.read().heading)
                    blocked=move || secret.read().turn_up.refusal.clone()
                    on_press=turn
                />
            </li>
        }
    };
    view! {
        <p class="dim" hidden=table.is_seat()>{words::gm_cards_close()}</p>
        <When test=move || !prep.read().secrets.is_empty()>
            <h3>{words::face_down()}</h3>
            <ul class="list"><Each items=move || prep.read().secrets.clone() key=|it| it.secret children=secret /></ul>
        </When>
        <Rows items=move || prep.read().ideas.clone() let:((heading, ideas))>
            <h3>{heading}</h3>
            <ul class="bullets">
                {ideas.into_iter().map(|idea| view! { <li><Text own=true value=idea /></li> }).collect_view()}
            </ul>
        </Rows>
        <h3>{words::private_notes()}</h3>
        <PrivateNotes />
    }
}

fn close_when_left_alone() {
    let dialogs = Dialogs::expect();
    let touches = RwSignal::new(0_u64);
    for event in ["pointerdown", "keydown", "input", "wheel", "focusin"] {
        let listener = window_event_listener_untyped(event, move |_| *touches.write() += 1);
        on_cleanup(move || listener.remove());
    }
    // Whoever wakes the tablet may not be the GM.
    let on_return = window_event_listener_untyped("visibilitychange", move |_| {
        if !document().hidden() {
            dialogs.close();
        }
    });
    on_cleanup(move || on_return.remove());
    Effect::new(move || {
        let so_far = touches.get();
        let close_if_untouched = move || {
            if touches.try_get_untracked() == Some(so_far) {
                dialogs.close();
            }
        };
        set_timeout(close_if_untouched, PATIENCE);
    });
}
