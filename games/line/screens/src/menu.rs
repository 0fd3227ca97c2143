//! What Line? puts in the menu.

use leptos::prelude::*;
use line::{
    ShowPhase,
    keepsakes::{PROGRAM, PROMPT_BOOK},
};
use web::{
    table::{ActionButton, GameMenu, KeepsakeLink, LimitsButton, PictureButton, TitleField},
    widgets::*,
};

use super::{
    company::CompanyButton,
    context::use_show,
    house::{HouseRules, ShowLength},
    keeping::{NewLine, WrittenLines},
    production::Production,
    recruiting::ScanBioButton,
    teaching::OnTheDisplay,
};

pub fn of_the_tablet() -> GameMenu {
    GameMenu {
        first: OnTheTablet.into(),
        phones_and_tv: PhonesAndTv.into(),
        take_home: TakeHome.into(),
    }
}

pub fn of_a_phone() -> GameMenu {
    GameMenu { first: OnAPhone.into(), ..GameMenu::default() }
}

#[component]
fn OnTheTablet() -> impl IntoView {
    let (table, show) = use_show();
    view! {
        <CompanyButton />
        <DialogButton icon=Icon::HOSTS label=words::this_show() about=words::this_show_is()>
            <div class="menu">
                <DialogButton icon=Icon::WRITE label=words::title()>
                    <TitleField suggests_from="line" alone=true />
                </DialogButton>
                // Until then, the set-up screen asks.
                <When test=move || table.view.read().agreed && show.read().phase == ShowPhase::Running>
                    <DialogButton icon=Icon::CLOCK label=words::slot_time()><ShowLength /></DialogButton>
                </When>
                <DialogButton icon=Icon::RULES label=words::house_rules()><HouseRules /></DialogButton>
                <LimitsButton />
                <When test=move || show.read().production.is_some()>
                    <DialogButton icon=Icon::PAPER label=words::the_production()><Production /></DialogButton>
                </When>
                <When test=move || show.read().phase != ShowPhase::Casting>
                    <DialogButton icon=Icon::SPEAK label=words::written_lines()><WrittenLines /></DialogButton>
                </When>
            </div>
        </DialogButton>
    }
}

#[component]
fn OnAPhone() -> impl IntoView {
    let (_, show) = use_show();
    let dialogs = Dialogs::expect();
    view! {
        <When test=move || show.read().phase == ShowPhase::Running>
            <DialogButton icon=Icon::SPEAK label=words::write_a_line_down()><NewLine /></DialogButton>
            <ActionButton
                icon=Icon::CHECK
                label=words::curtain_call()
                action=move || show.read().end.clone()
                then=move || dialogs.close()
            />
        </When>
    }
}

#[component]
fn PhonesAndTv() -> impl IntoView {
    view! {
        <ScanBioButton />
        <DialogButton icon=Icon::CLOCK label=words::on_the_display() about=words::on_the_display_is()>
            <OnTheDisplay />
        </DialogButton>
    }
}

#[component]
fn TakeHome() -> impl IntoView {
    let (_, show) = use_show();
    view! {
        <KeepsakeLink page=PROGRAM about=words::program_is() />
        <When test=move || show.read().phase != ShowPhase::Casting>
            <KeepsakeLink page=PROMPT_BOOK about=words::prompt_book_is() />
        </When>
        <PictureButton about=words::picture_is() />
    }
}
