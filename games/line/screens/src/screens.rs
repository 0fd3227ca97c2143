//! Which screen a show is on.

use leptos::prelude::*;
use line::ShowPhase;
use web::{
    shell::Decks,
    table::{Bar, Frame, GameMenu, Table},
    widgets::*,
};

use super::{
    advice::Advice,
    context::{ShowSignal, show_of, use_show},
    curtain::CurtainCall,
    help::Helping,
    menu,
    moment::Moment,
    roller::Roller,
    rolling::{Rolling, Wash},
    seat::{SeatCasting, SeatPerformance},
    set_up::ShowSetUp,
    teaching::Blackboard,
    theatre::{Booth, Stage},
};

#[component]
pub fn OnTheTablet() -> impl IntoView {
    view! { <ShowScreens set_up=|| ShowSetUp().into_any() running=|| Performance().into_any() menu=menu::of_the_tablet() /> }
}

#[component]
pub fn OnAPhone() -> impl IntoView {
    let running = match Table::expect().is_seat() {
        true => || SeatPerformance().into_any(),
        false => || Performance().into_any(),
    };
    view! { <ShowScreens set_up=|| SeatCasting().into_any() running menu=menu::of_a_phone() /> }
}

/// It is given what differs between those two, so that neither's piece has the other's code.
#[component]
fn ShowScreens(set_up: fn() -> AnyView, running: fn() -> AnyView, menu: GameMenu) -> impl IntoView {
    let table = Table::expect();
    let is_display = use_context::<ReadOnly>().is_some();
    let screen = move |phase| match phase {
        ShowPhase::Casting if !is_display => set_up(),
        ShowPhase::Casting | ShowPhase::Running => running(),
        ShowPhase::Over => view! { <CurtainCall /> }.into_any(),
    };
    let screens = move |show: ShowSignal| {
        provide_context(show);
        Rolling::provide();
        Helping::provide();
        view! {
            <Frame set_up menu=menu.clone()>
                <Screens on=move || show.read().phase children=screen />
            </Frame>
        }
    };
    view! { <With value=move || show_of(table) children=screens /> }
}

/// The live screen: the stage, the booth, and between them what is happening.
#[component]
fn Performance() -> impl IntoView {
    let is_display = use_context::<ReadOnly>().is_some();
    let (table, show) = use_show();
    Decks::expect().prefetch("line");
    let aside = move || {
        let show = show.read();
        let shows_clock = !is_display || show.length.is_some();
        if shows_clock { show.clock.clone() } else { table.view.read().progress.clone() }
    };
    view! {
        <Bar aside />
        <main class="show" class:show-display=is_display>
            <Stage />
            <Moment />
            <Booth><Advice /></Booth>
            {if is_display { Blackboard().into_any() } else { Roller().into_any() }}
        </main>
        <Wash />
    }
}
