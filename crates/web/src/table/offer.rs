use leptos::{prelude::*, text_prop::TextProp};
use table_read::session::Action;

use super::{context::Table, leftovers::Unattended};
use crate::ui::widgets::*;

/// A button that takes up an offer, or says why it cannot. With no offer there is no button, and nor
/// is there on a phone for what is someone else's to do.
#[component]
pub fn ActionButton(
    #[prop(into)] offer: Signal<Option<Action>>,
    #[prop(into)] label: TextProp,
    #[prop(optional, into)] name: Signal<Option<String>>,
    #[prop(optional, into)] class: TextProp,
    #[prop(optional)] primary: bool,
    #[prop(optional)] main: bool,
    /// Once it has been accepted.
    #[prop(optional, into)]
    then: Option<Callback<()>>,
) -> impl IntoView {
    let table = Table::expect();
    let unattended: Unattended = expect_context();
    let button = move |offer: Signal<Action>| {
        let take = move || {
            unattended.send_after_adding(offer.get().intent, move || {
                _ = then.and_then(|then| then.try_run(()))
            })
        };
        view! {
            <Button
                label=label.clone()
                name
                class=class.clone()
                primary
                main
                blocked=move || offer.read().refusal.clone()
                on_press=take
            />
        }
    };
    view! {
        <With
            value=move || offer.get().filter(|it| !(it.is_anothers && table.is_seat()))
            children=button
        />
    }
}
