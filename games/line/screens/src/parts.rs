//! LR14: whom an actor is playing, dealt or written.

use engine::{DraftName, Edit, Key};
use leptos::prelude::*;
use line::{CreativeView, ShowIntent};
use web::{browser, browser::chance, shell::Decks, table::Table, widgets::*};

use super::context::{ShowSignal, use_show};

/// From the production, for as long as that has any to spare.
pub fn deal_parts(table: Table, show: ShowSignal, decks: Decks, actors: Vec<Key>) {
    let mut spare = show.read_untracked().help.spare_parts.clone();
    browser::spawn(async move {
        let file = decks.file("line").await;
        for actor in actors {
            let prepared = chance::pick(&spare);
            spare.retain(|other| Some(other) != prepared.as_ref());
            let (name, want) = prepared.unwrap_or_else(|| (file.draw("part"), file.draw("want")));
            if !name.is_empty() {
                table.send(ShowIntent::TakePart(actor, name, want));
            }
        }
    });
}

/// "The Runaway wants to be talked into going back".
#[component]
pub fn Billing(actor: Signal<CreativeView>) -> impl IntoView {
    view! {
        <span class="billing">
            <b><Text own=true value=move || actor.read().part_name() /></b>
            " "
            <Text own=true value=move || actor.read().wish.clone() />
        </span>
    }
}

#[component]
pub fn PartButton(actor: Signal<CreativeView>) -> impl IntoView {
    let dialogs = Dialogs::expect();
    let key = actor.read().key;
    let open = move || dialogs.open(words::part(), move || view! { <PartFields actor=key /> });
    view! {
        <Button class="quiet roller-part" icon=Icon::WRITE opens_dialog=true on_press=open>
            <When test=move || actor.read().part.is_some() fallback=words::choose_a_part>
                <Billing actor />
            </When>
        </Button>
    }
}

#[component]
fn PartFields(actor: Key) -> impl IntoView {
    let (table, show) = use_show();
    let (decks, dialogs) = (Decks::expect(), Dialogs::expect());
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
    let close = move || dialogs.close();
    view! {
        <Field label=words::who_are_you_playing() hint=words::part_hint() typed=name autofocus=name.is_empty() />
        <Field label=words::what_do_they_want() hint=words::part_want_hint() typed=want on_enter=close />
        <Actions>
            <Button label=words::done() primary=true on_press=close />
            <Button icon=Icon::IDEA label=words::deal_a_part() repeats=true on_press=move || deal_parts(table, show, decks, vec![actor]) />
        </Actions>
    }
}
