//! Rewording and retiring an aspect, and renaming an NPC.

use engine::{Actor, DraftName, Key};
use leptos::prelude::*;
use three_acts::{CardKind, CardView, NpcView, Owner, StoryIntent, was_typo};
use web::{table::ActionButton, widgets::*};

use crate::{
    aspect_form::{KindChoices, lacks_niche},
    context::use_story,
};

pub fn open_card(dialogs: Dialogs, key: Key) {
    dialogs.open(words::aspect(), move || {
        let (_, story) = use_story();
        view! {
            <WhileThere value=move || story.read().card(key).cloned() let:card>
                <EditCard card />
            </WhileThere>
        }
    });
}

pub fn open_npc(dialogs: Dialogs, key: Key) {
    dialogs.open(words::npc(), move || {
        let (_, story) = use_story();
        view! {
            <WhileThere value=move || story.read().npc(key).cloned() let:npc>
                <EditNpc npc />
            </WhileThere>
        }
    });
}

#[component]
fn EditCard(card: Signal<CardView>) -> impl IntoView {
    let (table, story) = use_story();
    let dialogs = Dialogs::expect();
    let key = card.read().key;
    let text = FieldState::edit(
        DraftName::of("aspect", key),
        move || card.read().text.clone(),
        move |edit| table.submit(StoryIntent::Reword(key, edit)),
    );
    let keep_niche = move |edit| table.submit(StoryIntent::Niche(key, edit));
    let niche = FieldState::edit(
        DraftName::of("niche", key),
        move || card.read().niche.clone(),
        keep_niche,
    );
    // A card is not an absolute until it has a niche.
    let wants_niche = RwSignal::new(!niche.is_empty());
    let kind =
        Signal::derive(
            move || if wants_niche.get() { CardKind::Absolute } else { card.read().kind },
        );
    let choose = move |kind: CardKind| {
        wants_niche.set(kind == CardKind::Absolute);
        if kind != CardKind::Absolute {
            niche.clear();
            table.send(StoryIntent::Rekind(key, kind));
        }
    };
    let close = move || dialogs.close();
    let notices = Notices::expect();
    let blocked = move || lacks_niche(kind.get(), niche);
    let finish = move || blocked().map_or_else(close, |reason| notices.toast(reason));
    view! {
        <Paragraph class="label" text=move || card.read().heading() />
        <Field label=words::aspect() typed=text autofocus=true on_enter=finish />
        <When test=move || story.read().building.is_some() && !table.is_seat()>
            <Select
                label=words::about()
                options=move || story.read().owners().into_iter().filter(|(on, _)| *on != Owner::NewNpc).collect()
                chosen=move || card.read().owner
                on_choose=move |to| table.send_then(StoryIntent::Transfer(key, to), move || {
                    // It has become an offer, which the table has to see.
                    if card.try_get().is_some_and(|card| card.owner != to) {
                        close();
                    }
                })
            />
        </When>
        <When test=move || card.read().owner.is_character()>
            <KindChoices chosen=kind on_choose=choose />
        </When>
        <When test=move || kind.get() == CardKind::Absolute>
            <Field label=words::niche() hint=words::niche_hint() typed=niche on_enter=finish />
        </When>
        <With value=move || table.local()?.read(|session| was_typo(session, key)) let:is_typo>
            <Choices
                label=words::last_change_was()
                options=|| {
                    vec![
                        (true, words::fixed_a_typo().into()),
                        (false, words::changed_the_facts().into()),
                    ]
                }
                chosen=move || is_typo.get()
                on_choose=move |is_typo| table.send(StoryIntent::Typo(key, is_typo))
            />
            <p class="dim fine">{words::typo_is()}</p>
        </With>
        <Actions>
            <Button label=words::done() primary=true blocked on_press=close />
            <ActionButton
                label=words::retire_it()
                action=move || table.acts_for(Actor::Gm).then(|| table.action(StoryIntent::Retire(key)))
                then=close
            />
        </Actions>
    }
}

#[component]
fn EditNpc(npc: Signal<NpcView>) -> impl IntoView {
    let (table, _) = use_story();
    let dialogs = Dialogs::expect();
    let key = npc.read().key;
    let typed = FieldState::edit(
        DraftName::of("npc-name", key),
        move || npc.read().name.clone(),
        move |edit| table.submit(StoryIntent::RenameNpc(key, edit)),
    );
    view! { <Field label=words::npcs_name() typed autofocus=true on_enter=move || dialogs.close() /> }
}
