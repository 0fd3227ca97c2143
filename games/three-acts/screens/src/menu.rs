//! What Three Acts adds to the menu.

use leptos::prelude::*;
use three_acts::{
    Who,
    keepsakes::{INDEX_CARDS, STORY},
};
use web::{
    table::{KeepsakeLink, KitLink, MenuGroup, TitleField},
    widgets::*,
};

use super::{
    board::Finder,
    context::use_story,
    dialogs::{
        BigQuestion, CopyWorldButton, Genres, GmButton, HouseRules, People, SavePlaysetButton,
        Season, SeasonLinks, SlotTime, open_seat,
    },
};

#[component]
pub fn Menu() -> impl IntoView {
    view! {
        <MenuGroup name=words::at_the_table()>
            <DialogButton label=words::whos_here()>
                <People />
            </DialogButton>
            <DialogButton label=words::every_card()>
                <Finder />
            </DialogButton>
            <GmButton />
            <DialogButton label=words::slot_time()>
                <SlotTime />
            </DialogButton>
        </MenuGroup>
        <MenuGroup name=words::this_story()>
            <DialogButton label=words::title_and_genre()>
                <TitleField />
                <Genres />
            </DialogButton>
            <DialogButton label=words::the_big_question()>
                <BigQuestion />
            </DialogButton>
            <DialogButton label=words::house_rules()>
                <HouseRules />
            </DialogButton>
            <SeasonLinks fallback=|| {
                view! {
                    <DialogButton label=words::plan_a_season()>
                        <Season />
                    </DialogButton>
                }
            } />
        </MenuGroup>
        <MenuGroup name=words::to_take_home()>
            <KeepsakeLink page=STORY />
            <KeepsakeLink page=INDEX_CARDS />
            <KitLink />
            <DialogButton label=words::reuse_world()>
                <p class="dim">{words::reuse_world_is()}</p>
                <div class="row"><CopyWorldButton /> <SavePlaysetButton /></div>
            </DialogButton>
        </MenuGroup>
    }
}

#[component]
pub fn SeatMenu() -> impl IntoView {
    let (table, _) = use_story();
    let dialogs = Dialogs::expect();
    let own = move |me| match me {
        Who::Pc(_) => {
            view! { <Button label=words::my_character() on_press=move || open_seat(dialogs, me) /> }
                .into_any()
        }
        Who::Gm => view! {
            <GmButton />
            <DialogButton label=words::title_and_genre()><TitleField /><Genres /></DialogButton>
            <DialogButton label=words::the_big_question()><BigQuestion /></DialogButton>
            <DialogButton label=words::house_rules()><HouseRules /></DialogButton>
            <DialogButton label=words::slot_time()><SlotTime /></DialogButton>
        }
        .into_any(),
    };
    view! {
        <MenuGroup name=words::this_story()>
            {Who::of(table.audience).map(own)}
            <DialogButton label=words::every_card()><Finder /></DialogButton>
        </MenuGroup>
    }
}
