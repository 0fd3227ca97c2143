//! Editing the bio of someone who is in the program.

use engine::{DraftName, Key, card_code::QrPayload};
use leptos::prelude::*;
use line::{BioCard, CreativeView, ShowIntent, ShowPhase};
use web::{
    browser,
    cards::{CodeButton, ShownCard},
    shell::Decks,
    table::{ActionButton, LookButton},
    widgets::*,
};

use super::context::use_show;
use crate::{BioFields, BioForm, invent_bio};

#[component]
pub fn BioButton(
    label: &'static str,
    creative: Key,
    #[prop(optional, into)] name: Signal<Option<String>>,
) -> impl IntoView {
    let dialogs = Dialogs::expect();
    view! { <Button label name opens_dialog=true on_press=move || open_bio(dialogs, creative) /> }
}

pub fn open_bio(dialogs: Dialogs, creative: Key) {
    dialogs.open(words::bio(), move || {
        let (_, show) = use_show();
        view! {
            <WhileThere value=move || show.read().creative(creative).cloned() let:creative>
                <Bio creative />
            </WhileThere>
        }
    });
}

#[component]
pub fn OwnLook(creative: Signal<CreativeView>) -> impl IntoView {
    let (table, show) = use_show();
    view! {
        <LookButton
            look=move || creative.read().look
            in_use=move || show.read().emblems()
            on_pick=move |look| table.send(ShowIntent::Look(creative.get().key, look))
        />
    }
}

/// LR16.
#[component]
pub fn StayOnTech(creative: Signal<CreativeView>) -> impl IntoView {
    let (table, _) = use_show();
    let toggle = move || {
        table.send(ShowIntent::StayOnTech(creative.get().key, !creative.get().stays_on_tech))
    };
    view! { <Toggle label=words::rather_stay_on_tech() is_on=move || creative.read().stays_on_tech on_press=toggle /> }
}

#[component]
fn Bio(creative: Signal<CreativeView>) -> impl IntoView {
    let (table, show) = use_show();
    let key = creative.read().key;
    let decks = Decks::expect();
    let dialogs = Dialogs::expect();
    let notices = Notices::expect();
    let form = bio_form(creative);
    let invent = move || {
        let before = creative.read().bio.clone();
        let put_back = move || table.send(ShowIntent::Rewrite(key, before.clone()));
        browser::spawn(async move {
            let bio = invent_bio(decks).await;
            table.send_then(ShowIntent::Rewrite(key, bio), move || {
                notices.offer_back(words::words_replaced(), put_back)
            });
        });
    };
    let short_name = FieldState::edit(
        DraftName::of("short-name", key),
        move || creative.read().short_name.clone(),
        move |edit| table.submit(ShowIntent::ShortName(key, edit)),
    );
    let close = move || dialogs.close();
    view! {
        <When test=move || show.read().phase != ShowPhase::Over><StayOnTech creative /></When>
        <BioFields form on_enter=close />
        <Field label=words::short_name() typed=short_name on_enter=close />
        <OwnLook creative />
        <Actions>
            <Button label=words::done() primary=true on_press=close />
            <Button label=words::invent_all_of_it() on_press=invent />
            <CodeButton
                label=words::take_it_home()
                card=move |()| creative.read().bio.card().ok().as_ref().map(shown)
            />
            <ActionButton
                label=words::bring_them_back()
                action=move || creative.read().come_back.clone()
            />
            <ActionButton
                label=words::remove()
                action=move || creative.read().uncast.clone()
                then=close
            />
            <ActionButton
                label=words::leave_the_table()
                action=move || {
                    creative.read().leave.clone().filter(|_| creative.read().uncast.is_none())
                }
                then=close
            />
        </Actions>
    }
}

/// Each line is kept as it is left.
pub fn bio_form(creative: Signal<CreativeView>) -> BioForm {
    let (table, _) = use_show();
    let key = creative.read().key;
    BioForm::new(|field, name| {
        let keep = move |edit| table.submit(ShowIntent::EditBio(key, field, edit));
        FieldState::edit(DraftName::of(name, key), move || creative.read().bio[field].clone(), keep)
    })
}

fn shown(card: &BioCard) -> ShownCard {
    ShownCard::new(card.bio().name.as_str(), QrPayload::of(card))
}
