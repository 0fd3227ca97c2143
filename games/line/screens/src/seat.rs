//! One creative's phone. A laptop has the theatre beside that.

use engine::Edit;
use leptos::{context::Provider, prelude::*};
use line::{CreativeView, Hook, Role, ShowIntent, ShowPhase, wording::field_deck};
use web::{
    browser::page,
    shell::Decks,
    table::{ActionButton, Bar, Limits, use_has_room},
    widgets::*,
};

use super::{
    advice::Advice,
    backdrop::Backdrop,
    bio::{BioButton, OwnLook, StayOnTech, bio_form},
    context::use_show,
    moment::Moment,
    parts::PartButton,
    production::Production,
    roller::Plan,
    theatre::{BadgeButton, Booth, Stage},
    whisper::{WhisperButton, Whispered},
};
use crate::BioFields;

/// The creative whose phone this is.
fn use_me() -> impl Fn() -> Option<CreativeView> + Copy + Send + Sync {
    let (table, show) = use_show();
    move || show.read().creative(table.seat()?).cloned()
}

#[component]
pub fn SeatCasting() -> impl IntoView {
    let (table, show) = use_show();
    Decks::expect().prefetch("bios");
    let company =
        move || words::all_of(&Vec::from_iter(show.read().cast.iter().map(|it| it.name.clone())));
    let is_casting = move || show.read().phase == ShowPhase::Casting;
    let next = move || match table.view.read().agreed {
        true => words::someone_opens(),
        false => words::agree_on_the_tablet(),
    };
    view! {
        <With value=use_me() let:me>
            <Bar title=move || me.read().name.clone()><Face look=move || me.read().look /></Bar>
            <main class="page">
                <h2 class="lead">{words::write_your_bio()}</h2>
                <BioFields form=bio_form(me) on_enter=|| {} />
                <DealTheRest me />
                <StayOnTech creative=me />
                <OwnLook creative=me />
                <Production />
                <When test=move || !table.view.read().agreed><Limits book=table /></When>
                <Group class="panel" name=words::whos_here()>
                    <p>
                        <Text own=true value=company />
                    </p>
                    <Paragraph class="dim" text=next />
                    <ActionButton
                        label=words::i_will_open()
                        primary=true
                        action=move || is_casting().then(|| me.read().opens.clone())
                    />
                </Group>
            </main>
        </With>
    }
}

/// LR10: what a name typed at the tablet is given.
#[component]
fn DealTheRest(me: Signal<CreativeView>) -> impl IntoView {
    let (table, _) = use_show();
    let decks = Decks::expect();
    let blanks = move || {
        Vec::from_iter(
            Hook::ALL.map(Hook::field).into_iter().filter(|it| me.read().bio[*it].is_empty()),
        )
    };
    let deal = move || {
        let key = me.read().key;
        for field in blanks() {
            decks.draw("bios", field_deck(field), move |card| {
                table.send(ShowIntent::EditBio(
                    key,
                    field,
                    Edit { from: String::new(), to: card.into() },
                ))
            });
        }
    };
    view! {
        <When test=move || !blanks().is_empty()>
            <Button label=words::deal_me_the_rest() on_press=deal />
        </When>
    }
}

#[component]
pub fn SeatPerformance() -> impl IntoView {
    let (_, show) = use_show();
    page::to_top();
    Decks::expect().prefetch("line");
    let has_room = use_has_room();
    let screen = move |me: Signal<CreativeView>| {
        let place = move || match me.read().role {
            Some(Role::Acting) => words::on_stage(),
            Some(Role::Tech) => words::tech(),
            None => words::away(),
        };
        let bonus = move || {
            me.read().role.map(|role| show.read().bonus(role).to_owned()).unwrap_or_default()
        };
        view! {
            <Bar title=move || me.read().name.clone() aside=place><Face look=move || me.read().look /></Bar>
            <main class="seat seat-line" class:seat-wide=has_room>
                <div class="seat-own seat-show">
                    <Backdrop />
                    <When test=move || me.read().role == Some(Role::Acting)><PartButton actor=me /></When>
                    <div class="seat-latest">
                        <Whispered />
                        <KeptResult />
                        <Moment />
                    </div>
                    <Advice />
                    <When test=move || me.read().resume.is_none()><BadgeButton creative=me /></When>
                    <ActionButton
                        label=words::come_back()
                        primary=true
                        action=move || me.read().come_back.clone()
                    />
                    <When test=move || me.read().role.is_some()>
                        <Group class="roller" name=words::roll()>
                            <Paragraph class="result-caption" text=bonus />
                            <Plan roller=me />
                        </Group>
                        <div class="row even">
                            <WhisperButton />
                            <BioButton label=words::my_bio() creative=me.read().key />
                        </div>
                    </When>
                </div>
                <When test=has_room>
                    <div class="seat-theatre"><Provider value=ReadOnly><Stage /><Booth /></Provider></div>
                </When>
            </main>
        }
    };
    view! { <With value=use_me() children=screen /> }
}

/// Their own last result stays until they have done with it, whatever anyone else rolls.
#[component]
fn KeptResult() -> impl IntoView {
    let (_, show) = use_show();
    let dismissed = RwSignal::new(None);
    // After an undo, their next roll may have the same number.
    Effect::new(move || {
        if show.read().own_result.is_none() {
            dismissed.set(None);
        }
    });
    let kept =
        move || show.read().own_result.clone().filter(|it| Some(it.number) != dismissed.get());
    view! {
        <With value=kept let:result>
            <Group class="seat-kept" name=words::your_roll()>
                <div class="gap">
                    <Paragraph class="label" text=move || result.read().label.clone() />
                    <Paragraph text=move || result.read().words.clone() />
                </div>
                <Button label=words::got_it() on_press=move || dismissed.set(Some(result.get().number)) />
            </Group>
        </With>
    }
}
