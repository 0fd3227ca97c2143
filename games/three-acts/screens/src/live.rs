//! The live screen: a bar, the tray, and the cards.

use leptos::prelude::*;
use three_acts::StoryView;
use web::{
    table::{Bar, Phones},
    widgets::*,
};

use super::{
    board::{Stage, WholeTable},
    context::use_story,
    focus::{Choice, Focus},
    sealing::HandOver,
    title_card::TitleCard,
    tray::{FinalVerdict, Tray},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Showing {
    Table,
    TitleCard,
    FinalVerdict,
    /// TR8: the tablet is going round.
    Sealing,
}

#[component]
pub fn Live() -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let is_table = use_context::<ReadOnly>().is_none();
    // With phones, bids come in from the seats, and the tablet goes round only if it is asked to.
    let phones = Phones::get();
    let showing = move || {
        let is_asked = matches!(focus.choice(), Some(Choice::Seal(_)));
        let by_itself = !phones.is_some_and(Phones::are_seated);
        match &**story.read() {
            story
                if is_table
                    && story.sealing().is_some_and(|it| is_asked || it.has_begun && by_itself) =>
            {
                Showing::Sealing
            }
            StoryView { title_card: Some(_), .. } if focus.choice().is_none() => Showing::TitleCard,
            StoryView { verdict: Some(_), scene: Some(scene), .. } if scene.is_finale => {
                Showing::FinalVerdict
            }
            _ => Showing::Table,
        }
    };
    let draw = move |showing| {
        match showing {
        Showing::Table => view! { <AtTheTable /> }.into_any(),
        Showing::TitleCard => view! { <With value=move || story.read().title_card.clone() let:card><TitleCard card /></With> }.into_any(),
        Showing::FinalVerdict => view! { <With value=move || story.read().verdict.clone() let:verdict><FinalVerdict verdict /></With> }.into_any(),
        Showing::Sealing => view! { <Bar aside=words::bids_are_being_sealed() /><HandOver /> }.into_any(),
    }
    };
    view! { <Screens on=showing children=draw /> }
}

/// Between scenes the whole table is in view. At any other time it is one tap away.
#[component]
fn AtTheTable() -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let is_display = use_context::<ReadOnly>().is_some();
    let is_between = Memo::new(move |_| story.read().between.is_some());
    let is_building = Memo::new(move |_| story.read().building.is_some());
    let is_asked_for = RwSignal::new(false);
    Effect::watch(move || is_between.get(), move |_, _, _| is_asked_for.set(false), false);
    let is_whole = Memo::new(move |_| is_between.get() || is_asked_for.get());
    let is_picking = move || matches!(focus.choice(), Some(Choice::Pick(_)));
    let switch = move || {
        view! {
            <When test=move || !is_between.get()>
                <Button
                    class="quiet"
                    icon=Icon::WHOLE
                    label=words::whole_table()
                    pressed=move || is_asked_for.get()
                    on_press=move || *is_asked_for.write() ^= true
                />
            </When>
        }
    };
    view! {
        <StoryBar control=switch />
        <main
            class="acts"
            class:acts-whole=move || is_whole.get() && !is_picking()
            class:acts-building=move || is_building.get() || is_picking()
            class:acts-display=is_display
        >
            <Tray />
            <Switch on=move || (is_whole.get(), is_building.get()) let:((is_whole, _))>
                {if is_whole { view! { <WholeTable /> }.into_any() } else { view! { <Stage /> }.into_any() }}
            </Switch>
        </main>
    }
}

/// The Act, and how the time stands.
#[component]
pub fn StoryBar(#[prop(optional, into)] control: ViewFn) -> impl IntoView {
    let (table, story) = use_story();
    let title =
        move || story.read().act.clone().unwrap_or_else(|| words::making_the_world().into());
    let pace = move || if table.is_seat() { String::new() } else { story.read().slot.pace.clone() };
    view! { <Bar class="story-bar" title aside=pace control /> }
}
