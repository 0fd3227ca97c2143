//! What Three Acts puts in the menu.

use leptos::prelude::*;
use three_acts::{
    Who,
    keepsakes::{BIBLE, INDEX_CARDS, STORY},
};
use web::{
    table::{GameMenu, KeepsakeLink, LimitsButton, PictureButton, Table},
    widgets::*,
};

use super::{
    board::Finder,
    dialogs::{
        BigQuestion, CardCodes, GmButton, HouseRules, PasteCards, People, ReuseWorldButton, Season,
        SlotTime, TitleAndGenre, open_seat, use_is_season,
    },
};

pub fn of_the_tablet() -> GameMenu {
    GameMenu {
        first: OnTheTablet.into(),
        phones_and_tv: CardCodes.into(),
        take_home: TakeHome.into(),
    }
}

pub fn of_a_phone(table: Table) -> GameMenu {
    let first = match Who::of(table.audience) {
        None => ViewFn::default(),
        Some(Who::Gm) => OnTheGmsPhone.into(),
        Some(me) => (move || view! { <OnAPlayersPhone me /> }).into(),
    };
    GameMenu { first, ..GameMenu::default() }
}

#[component]
fn OnTheTablet() -> impl IntoView {
    let more = || {
        view! {
            <GmButton icon=Icon::HIDDEN about=words::gms_secrets_are() />
            <EveryCardButton />
            <DialogButton icon=Icon::IMPORT label=words::paste_a_list() about=words::paste_a_list_is()><PasteCards /></DialogButton>
            <LimitsButton />
            <DialogButton icon=Icon::REPEAT label=words::plan_a_season() about=words::plan_a_season_is() title=words::season()>
                <Season />
            </DialogButton>
        }
    };
    view! {
        <PeopleButton about=words::whos_here_is() />
        <ThisStoryButton about=words::this_story_is() more />
    }
}

#[component]
fn OnTheGmsPhone() -> impl IntoView {
    view! {
        <GmButton icon=Icon::HIDDEN about=words::gms_secrets_are() />
        <PeopleButton about=words::whos_here_on_a_phone_is() />
        <ThisStoryButton about=words::this_story_on_a_phone_is() more=EveryCardButton />
    }
}

#[component]
fn OnAPlayersPhone(me: Who) -> impl IntoView {
    let dialogs = Dialogs::expect();
    view! {
        <Button icon=Icon::WRITE label=words::my_character() on_press=move || open_seat(dialogs, me) />
        <EveryCardButton />
    }
}

#[component]
fn PeopleButton(about: &'static str) -> impl IntoView {
    view! { <DialogButton icon=Icon::PEOPLE label=words::whos_here() about><People /></DialogButton> }
}

#[component]
fn ThisStoryButton(about: &'static str, #[prop(into)] more: ViewFn) -> impl IntoView {
    let table = Table::expect();
    view! {
        <DialogButton icon=Icon::HOSTS label=words::this_story() about>
            <div class="menu">
                <DialogButton icon=Icon::WRITE label=words::title_and_genre()><TitleAndGenre /></DialogButton>
                <DialogButton icon=Icon::LEARN label=words::the_big_question() about=words::big_question_about()>
                    <BigQuestion />
                </DialogButton>
                // Until then, the set-up screen asks.
                <When test=move || table.view.read().agreed>
                    <DialogButton icon=Icon::CLOCK label=words::slot_time()><SlotTime /></DialogButton>
                </When>
                <DialogButton icon=Icon::RULES label=words::house_rules() about=words::story_house_rules_are()>
                    <HouseRules />
                </DialogButton>
                {more.run()}
            </div>
        </DialogButton>
    }
}

#[component]
fn EveryCardButton() -> impl IntoView {
    view! { <DialogButton icon=Icon::CARDS label=words::every_card() about=words::every_card_is()><Finder /></DialogButton> }
}

#[component]
fn TakeHome() -> impl IntoView {
    view! {
        <KeepsakeLink page=STORY about=words::the_story_is() />
        <PictureButton about=words::picture_is() />
        <KeepsakeLink page=INDEX_CARDS about=words::index_cards_are() />
        <When test=use_is_season()><KeepsakeLink page=BIBLE about=words::series_bible_is() /></When>
        <ReuseWorldButton />
    }
}
