use engine::Action;
use leptos::{prelude::*, text_prop::TextProp};

use super::{context::Table, leftovers::Unattended};
use crate::widgets::*;

/// A button that takes an action, or says why it cannot. With no action there is no button, and nor
/// is there on a phone for what is someone else's to do.
#[component]
pub fn ActionButton(
    #[prop(into)] action: Signal<Option<Action>>,
    #[prop(into)] label: TextProp,
    #[prop(optional, into)] name: Signal<Option<String>>,
    #[prop(optional, into)] class: TextProp,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] about: Option<&'static str>,
    #[prop(optional)] primary: bool,
    #[prop(optional)] main: bool,
    /// Once it has been accepted.
    #[prop(optional, into)]
    then: Option<Callback<()>>,
) -> impl IntoView {
    let table = Table::expect();
    let unattended: Unattended = expect_context();
    let button = move |action: Signal<Action>| {
        let take = move || {
            unattended.send_after_adding(action.get().intent, move || {
                _ = then.and_then(|then| then.try_run(()))
            })
        };
        view! {
            <Button
                label=label.clone()
                name
                class=class.clone()
                nostrip:icon
                nostrip:about
                primary
                main
                blocked=move || action.read().refusal.clone()
                on_press=take
            />
        }
    };
    view! {
        <With
            value=move || action.get().filter(|it| !(it.is_anothers && table.is_seat()))
            children=button
        />
    }
}
