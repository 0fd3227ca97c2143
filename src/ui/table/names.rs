//! A list of people, typed or pasted, with what has been understood of it.

use leptos::prelude::*;
use table_read::{
    session::{DraftName, Roster, line::BioLines},
    words,
};

use crate::ui::widgets::*;

#[component]
pub fn NamesField(
    label: &'static str,
    /// How many people are at the table already.
    #[prop(into)]
    seated: Signal<usize>,
    /// If there is room for more than a table's worth.
    #[prop(optional)]
    most: Option<usize>,
    add: impl Fn(Vec<BioLines>) -> Reply + Send + Sync + 'static,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
) -> impl IntoView {
    let roster = RwSignal::new(Roster::for_at_most(most));
    let typed = Typed::add(DraftName::new(DraftName::NAMES), move |list| {
        roster.write().retype(&list);
        match roster.with_untracked(|roster| roster.chosen(seated.get_untracked())) {
            Ok(people) => add(people),
            Err(refusal) => refused(refusal.to_string()),
        }
    });
    let list = Memo::new(move |_| typed.text());
    Effect::new(move || roster.write().retype(&list.read()));
    // Any refusal was of the choice as it stood.
    let choose = move |change: &dyn Fn(&mut Roster)| {
        roster.update(change);
        typed.set(&list.get_untracked());
    };

    let person = move |(at, name): (usize, String)| {
        view! {
            <Button
                pressed=move || roster.read().is_chosen(at)
                in_field=true
                repeats=true
                on_press=move || choose(&|roster| roster.toggle(at))
            >
                <Text own=true value=name />
            </Button>
        }
    };
    let other = move |(reading, names): (usize, String)| {
        view! {
            <Button
                label=words::read_it_as(names)
                in_field=true
                on_press=move || choose(&|roster| roster.read_as(reading))
            />
        }
    };
    let first = move |room: usize| {
        view! {
            <Button
                label=words::take_the_first(room)
                in_field=true
                on_press=move || choose(&|roster| roster.keep_first(room))
            />
        }
    };
    view! {
        <Field label hint=words::names_hint() typed list=true submit=words::add() nostrip:on_enter />
        <When test=move || !roster.read().is_obvious()>
            <Group class="stack names" name=words::names_understood()>
                <Paragraph class="dim" text=move || roster.read().account(seated.get()) />
                <div class="row">
                    <Rows
                        items=move || roster.read().names().into_iter().enumerate().collect()
                        children=person
                    />
                </div>
                <Paragraph class="dim" text=move || roster.read().doubt() />
                <div class="row">
                    <Rows
                        items=move || Vec::from_iter(roster.read().room_for_only(seated.get()))
                        children=first
                    />
                    <Rows items=move || roster.read().other_readings() children=other />
                </div>
            </Group>
        </When>
    }
}
