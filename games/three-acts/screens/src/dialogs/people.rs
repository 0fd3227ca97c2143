//! Who is at the table, in what order, and who is on the board.

use engine::{DraftName, Key, Millis};
use leptos::prelude::*;
use reading::Named;
use three_acts::{NpcView, PcView, StoryIntent, StoryPhase, Who, cards::StoryCard};
use web::{
    browser::{page, time},
    cards::{CodeButton, ScanButton},
    shell::Decks,
    table::{ActionButton, LocalGame, NamesField},
    widgets::*,
};

use super::{
    card::open_npc,
    claim::Unclaimed,
    scan::{Scanned, shown},
    seat::open_seat,
};
use crate::{
    context::use_story,
    focus::{Choice, Focus},
};

/// A second tap so soon after the first was aimed at the same person.
const MILLIS_OF_A_DOUBLE_TAP: Millis = 600;

#[component]
pub fn People() -> impl IntoView {
    let (table, story) = use_story();
    view! {
        <Attendance />
        <When test=move || !table.is_seat() && story.read().phase != StoryPhase::Over>
            <When test=move || story.read().prep.as_ref().is_some_and(|it| !it.unclaimed.is_empty())>
                <h3>{words::choose_a_character()}</h3>
                <div class="roster"><Unclaimed /></div>
            </When>
            <Recruiting />
        </When>
        <When test=move || !story.read().npcs.is_empty()>
            <h3>{words::npcs()}</h3>
            <ul class="list">
                <Each items=move || story.read().npcs.clone() key=|npc| npc.key let:npc>
                    <Npc npc />
                </Each>
            </ul>
        </When>
    }
}

/// TR15, TR18.
#[component]
pub fn Attendance() -> impl IntoView {
    let (table, story) = use_story();
    let dialogs = Dialogs::expect();
    let last_moved = StoredValue::new(None::<(Key, Millis)>);
    // Whoever has just been passed is now under the finger.
    let move_up = move |tapped: Key| {
        let above = story.with(|it| {
            it.pcs.windows(2).find(|pair| pair[1].key == tapped).map(|pair| pair[0].key)
        });
        let again = last_moved.get_value().filter(|(pc, at)| {
            Some(*pc) == above && time::now().abs_diff(*at) < MILLIS_OF_A_DOUBLE_TAP
        });
        let pc = again.map_or(tapped, |(pc, _)| pc);
        last_moved.set_value(Some((pc, time::now())));
        table.send(StoryIntent::SitEarlier(pc));
    };
    let edit = if table.is_seat() { words::their_points() } else { words::edit() };
    let row = move |pc: Signal<PcView>| {
        let key = pc.read().key;
        let name = move || pc.read().name.clone();
        let player =
            move || if pc.read().pc.is_empty() { String::new() } else { pc.read().player.clone() };
        view! {
            <li>
                <span class="person">
                    <Face look=move || pc.read().look />
                    <span>
                        <b><Text own=true value=name /></b>
                        " "
                        <Text class="dim" own=true value=player />
                    </span>
                </span>
                <When test=move || !table.is_seat() || !pc.read().present>
                    <small><Text value=move || if pc.read().present { words::here() } else { words::away() } /></small>
                </When>
                <When test=move || !table.is_seat() && story.read().pcs.first().is_some_and(|first| first.key != key)>
                    <Button
                        label=words::move_up()
                        name=move || words::move_up_named(name())
                        repeats=true
                        on_press=move || move_up(key)
                    />
                </When>
                <Button
                    label=edit
                    name=move || if table.is_seat() { words::labelled(edit, name()) } else { words::edit_named(name()) }
                    on_press=move || open_seat(dialogs, Who::Pc(key))
                />
                <ActionButton
                    label=words::leave()
                    name=move || words::leave_named(name())
                    action=move || pc.read().leave.clone()
                />
                <ActionButton
                    label=words::come_back()
                    name=move || words::come_back_named(name())
                    action=move || pc.read().come_back.clone()
                />
            </li>
        }
    };
    view! {
        <ul class="list">
            <Each items=move || story.read().pcs.clone() key=|pc| pc.key children=row />
        </ul>
    }
}

#[component]
pub fn Recruiting() -> impl IntoView {
    let (table, story) = use_story();
    let add = move |people: Vec<Named>| table.submit(adding(&people));
    let is_first_building =
        move || story.read().building.is_some() && story.read().season.episode == 1;
    view! {
        <When test=is_first_building fallback=Latecomer>
            <NamesField label=words::players_names() seated=move || story.read().pcs.len() add />
        </When>
    }
}

pub fn adding(people: &[Named]) -> StoryIntent {
    StoryIntent::AddPlayers(people.iter().map(|person| person.name.to_string()).collect())
}

/// The two ways for cards to pass between a phone and the table, with no connection.
#[component]
pub fn CardCodes() -> impl IntoView {
    let game = LocalGame::expect();
    view! {
        <ScanButton
            label=words::scan_a_card()
            about=words::scan_a_card_is()
            preview=|card| view! { <Scanned card /> }.into_any()
        />
        <CodeButton
            icon=Icon::PEOPLE
            label=words::show_the_cast_to_phones()
            about=words::show_the_cast_is()
            card=move |()| game.read(|session| StoryCard::of_cast(session)).as_ref().map(shown)
        />
    }
}

/// TR15, TR28: in play, they go on to pick their free cards.
#[component]
fn Latecomer() -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let decks = Decks::expect();
    let dialogs = Dialogs::expect();
    let player = FieldState::part_of(DraftName::new("player"), true.into());
    let pc = FieldState::add(DraftName::new("pc"), move |pc| {
        if_taken(table.submit(StoryIntent::Join { player: player.text(), pc }), move || {
            player.clear()
        })
    });
    let joined = move || {
        dialogs.close();
        let newest =
            story.with(|it| it.pcs.iter().map(|pc| pc.key).max().filter(|_| it.building.is_none()));
        if let Some(pc) = newest {
            focus.choose(Choice::Pick(Who::Pc(pc)));
        }
    };
    let terms = move || match story.read().phase {
        StoryPhase::Building => words::newcomer_terms(),
        _ => words::latecomer_terms(),
    };
    view! {
        <h3>{words::a_latecomer()}</h3>
        <Paragraph class="dim" text=terms />
        <Field
            label=words::players_name()
            typed=player
            on_enter=|| page::focus_control(".latecomer textarea")
        />
        <div class="latecomer">
            <Field
                label=words::characters_name()
                typed=pc
                on_enter=joined
                on_suggest=move || {
                    decks.draw_for(story.read().genre(), "name", move |name| pc.suggest(name))
                }
            />
        </div>
        <div class="row">
            <Button label=words::join() class="go" in_field=true on_press=move || pc.submit(joined) />
        </div>
    }
}

/// TR19.
#[component]
fn Npc(npc: Signal<NpcView>) -> impl IntoView {
    let (table, _) = use_story();
    let dialogs = Dialogs::expect();
    let key = npc.read().key;
    let name = move || npc.read().name.clone();
    let is_away = move || npc.read().put_away;
    let label = move || if is_away() { words::bring_out() } else { words::put_away() };
    view! {
        <li>
            <Text own=true value=name />
            <Button
                label=words::rename()
                name=move || words::labelled(words::rename(), name())
                on_press=move || open_npc(dialogs, key)
            />
            <Button
                label
                name=move || words::labelled(label(), name())
                on_press=move || {
                    table
                        .send(
                            if is_away() {
                                StoryIntent::BringOut(key)
                            } else {
                                StoryIntent::PutAway(key)
                            },
                        )
                }
            />
        </li>
    }
}
