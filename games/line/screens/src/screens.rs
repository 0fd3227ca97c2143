//! Which screen a show is on.

use leptos::prelude::*;
use line::{
    ShowPhase, ShowView,
    keepsakes::{PROGRAM, PROMPT_BOOK},
};
use web::{
    shell::Decks,
    table::{Bar, Frame, KeepsakeLink, KitLink, MenuGroup, Table, TitleField},
    widgets::*,
};

use super::{
    casting::Casting,
    company::CompanyButton,
    context::{show_of, use_show},
    curtain::CurtainCall,
    house::HouseRules,
    production::Production,
    prompts::QuotesButton,
    roller::Roller,
    rolling::{Rolling, Wash},
    seat::{SeatCasting, SeatMenu, SeatPerformance},
    teaching::{Blackboard, OnTheDisplay},
    theatre::Theatre,
};

#[component]
pub fn ShowScreens() -> impl IntoView {
    let table = Table::expect();
    let is_display = use_context::<ReadOnly>().is_some();
    let screen = move |phase| match phase {
        ShowPhase::Casting if table.is_seat() => view! { <SeatCasting /> }.into_any(),
        ShowPhase::Running if table.is_seat() => view! { <SeatPerformance /> }.into_any(),
        ShowPhase::Casting if !is_display => view! { <Casting /> }.into_any(),
        ShowPhase::Casting | ShowPhase::Running => view! { <Performance is_display /> }.into_any(),
        ShowPhase::Over => view! { <CurtainCall /> }.into_any(),
    };
    let screens = move |show: Signal<ShowView>| {
        provide_context(show);
        view! {
            <Frame
                asks=words::show_asks()
                menu=move || if table.is_seat() { SeatMenu().into_any() } else { Menu().into_any() }
            >
                <Screens on=move || show.read().phase children=screen />
            </Frame>
        }
    };
    view! { <With value=move || show_of(table) children=screens /> }
}

/// The live screen: the theatre, and beside it the panel that rolls.
#[component]
fn Performance(is_display: bool) -> impl IntoView {
    let (table, show) = use_show();
    Rolling::provide();
    Decks::expect().prefetch("line");
    let aside = move || {
        let show = show.read();
        let shows_clock = !is_display || show.length.is_some();
        if shows_clock { show.clock.clone() } else { table.view.read().progress.clone() }
    };
    view! {
        <Bar aside under_way=true />
        <main class="show" class:show-display=is_display>
            <Theatre />
            {if is_display { Blackboard().into_any() } else { Roller().into_any() }}
        </main>
        <Wash />
    }
}

#[component]
fn Menu() -> impl IntoView {
    let (_, show) = use_show();
    let has_begun = move || show.read().phase != ShowPhase::Casting;
    view! {
        <MenuGroup name=words::this_show()>
            <CompanyButton />
            <When test=move || show.read().production.is_some()>
                <DialogButton label=words::the_production()><Production /></DialogButton>
            </When>
            <DialogButton label=words::house_rules()>
                <HouseRules />
            </DialogButton>
            <DialogButton label=words::title()>
                <TitleField suggests_from="line" alone=true />
            </DialogButton>
            <DialogButton label=words::on_the_display()><OnTheDisplay /></DialogButton>
            <When test=has_begun>
                <QuotesButton label=words::written_lines() />
            </When>
        </MenuGroup>
        <MenuGroup name=words::to_take_home()>
            <KeepsakeLink page=PROGRAM />
            <When test=has_begun>
                <KeepsakeLink page=PROMPT_BOOK />
            </When>
            <KitLink />
        </MenuGroup>
    }
}
