//! A playset laid out as the board will be, with a way to add to each hand.

use leptos::prelude::*;
use three_acts::{
    CardKind,
    playset::{Person, Place, Prepared},
};
use web::widgets::*;

use super::{
    card::{open_card, open_new_card},
    context::Editor,
    person::{NewPerson, open_person},
};
use crate::board::{Mark, kind_mark};

#[component]
pub fn PrepBoard() -> impl IntoView {
    let lists = [Place::Act(1), Place::Act(2), Place::Act(3), Place::Notes];
    view! {
        <h2>{words::the_wall()}</h2>
        <div class="prep-hands">
            <List place=Place::World />
            <List place=Place::Rules />
            <List place=Place::Questions>
                <small>{words::questions_are()}</small>
            </List>
        </div>
        <h2>{words::npcs()}</h2>
        <People is_pc=false />
        <h2>{words::pcs_to_claim()}</h2>
        <p class="dim">{words::pcs_are()}</p>
        <People is_pc=true />
        <h2>{words::for_the_gm()}</h2>
        <div class="prep-hands">{lists.map(|place| view! { <List place /> }).into_iter().collect_view()}</div>
    }
}

#[component]
fn People(is_pc: bool) -> impl IntoView {
    let editor = Editor::expect();
    let dialogs = Dialogs::expect();
    let people = move || {
        editor.playset.read().people.iter().filter(|it| it.is_pc == is_pc).cloned().collect()
    };
    let hand = move |person: Signal<Person>| {
        let name = person.read().name.to_string();
        let class = move || {
            if person.read().face_down {
                "hand hand-npc prep-down"
            } else if is_pc {
                "hand colour-sky"
            } else {
                "hand hand-npc"
            }
        };
        view! {
            <Group class name=words::cards_of(&name)>
                <h3 class="hand-title">
                    <Button class="hand-head" on_press=move || open_person(dialogs, person.get())>
                        <Text class="hand-name" own=true value=name />
                        " "
                        <Text class="prep-state" value=move || state(person.read().face_down) />
                    </Button>
                </h3>
                <Cards place=person.read().place() />
            </Group>
        }
    };
    view! {
        <div class="prep-hands">
            <Each items=people key=|person| person.name.to_string() children=hand />
            <DialogButton class="prep-new" label=if is_pc { words::add_a_pc() } else { words::add_an_npc() }>
                <NewPerson is_pc />
            </DialogButton>
        </div>
    }
}

#[component]
fn List(place: Place, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let name = place.name();
    let class = if place == Place::Notes { "hand hand-npc prep-notes" } else { "hand hand-npc" };
    view! {
        <Group class name=name.clone()>
            <div class="hand-head">
                <h3 class="hand-name">{name}</h3>
                {children.map(|children| children())}
            </div>
            <Cards place />
        </Group>
    }
}

#[component]
fn Cards(place: Place) -> impl IntoView {
    let editor = Editor::expect();
    let dialogs = Dialogs::expect();
    let name = words::add_to(place.name());
    let place = StoredValue::new(place);
    let card = move |card: Signal<Prepared>| {
        let class = move || {
            let card = card.read();
            let look = match (&card.place, CardKind::from(&card.kind)) {
                (Place::World, _) => "card-world",
                (Place::Rules, _) => "card-rule",
                (_, CardKind::Concept) => "card-concept",
                _ => "",
            };
            format!("card {look}{}", if card.face_down { " prep-down" } else { "" })
        };
        let mark = move || match card.read().place {
            Place::Rules => Some(Icon::RULES),
            _ => kind_mark(CardKind::from(&card.read().kind)),
        };
        view! {
            <Button class name=move || card.read().spoken() on_press=move || open_card(dialogs, card.get())>
                <Text class="card-text" own=true value=move || card.read().text.to_string() />
                <Text class="prep-state" value=move || state(card.read().face_down) />
                <Mark icon=mark />
            </Button>
        }
    };
    view! {
        <Each
            items=move || editor.playset.read().at(&place.read_value()).cloned().collect()
            key=|card| card.text.to_string()
            children=card
        />
        <Button
            class="card prep-add"
            label=words::add_a_card()
            name
            on_press=move || open_new_card(dialogs, place.get_value())
        />
    }
}

fn state(face_down: bool) -> &'static str {
    if face_down { words::face_down() } else { "" }
}
