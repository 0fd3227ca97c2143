//! Editing the bio of someone who is in the program.

use leptos::prelude::*;
use table_read::{
    session::{
        DraftName, Key,
        line::{CreativeView, Role, ShowIntent},
    },
    words,
};

use super::{context::use_show, help::PartFields};
use crate::{
    browser,
    ui::{
        cards::{BioFields, BioForm, CodeButton, invent_bio},
        shell::Decks,
        table::ActionButton,
        widgets::*,
    },
};

#[component]
pub fn BioButton(
    label: &'static str,
    creative: Key,
    #[prop(optional, into)] name: Signal<Option<String>>,
) -> impl IntoView {
    let (_, show) = use_show();
    let found = move || show.read().creative(creative).cloned();
    view! {
        <DialogButton label name title=words::bio()>
            <WhileThere value=found let:creative>
                <Bio creative />
            </WhileThere>
        </DialogButton>
    }
}

#[component]
fn Bio(creative: Signal<CreativeView>) -> impl IntoView {
    let ((table, _), key) = (use_show(), creative.read().key);
    let (decks, dialogs, notices) = (Decks::expect(), Dialogs::expect(), Notices::expect());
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
    let close = move || dialogs.close();
    view! {
        <BioFields form on_enter=close />
        <When test=move || creative.read().role == Some(Role::Acting)><PartFields actor=key /></When>
        <Actions>
            <Button label=words::done() primary=true on_press=close />
            <Button label=words::invent_all_of_it() on_press=invent />
            <CodeButton
                label=words::take_it_home()
                card=move |()| creative.read().bio.payload().ok()
            />
            <ActionButton
                label=words::bring_them_back()
                offer=move || creative.read().come_back.clone()
            />
            <ActionButton
                label=words::remove()
                offer=move || creative.read().uncast.clone()
                then=close
            />
            <ActionButton
                label=words::leave_the_table()
                offer=move || {
                    creative.read().leave.clone().filter(|_| creative.read().uncast.is_none())
                }
                then=close
            />
        </Actions>
    }
}

/// Each line is kept as it is left.
pub fn bio_form(creative: Signal<CreativeView>) -> BioForm {
    let ((table, _), key) = (use_show(), creative.read().key);
    BioForm::new(|field, name| {
        let keep = move |edit| table.submit(ShowIntent::EditBio(key, field, edit));
        FieldState::edit(DraftName::of(name, key), move || creative.read().bio[field].clone(), keep)
    })
}
