//! Phones that are asking for a seat. One tap gives it.

use leptos::prelude::*;
use live::Asking;

use super::context::Phones;
use crate::widgets::*;

#[component]
pub(super) fn Requests(phones: Phones) -> impl IntoView {
    view! {
        <Rows items=move || phones.lobby.read().asking.clone() let:asking>
            <Request phones asking />
        </Rows>
    }
}

#[component]
pub(super) fn Request(phones: Phones, asking: Asking) -> impl IntoView {
    let Asking { question, warnings, .. } = asking.clone();
    let notices = Notices::expect();
    let asking = StoredValue::new(asking);
    let allow = move || {
        when_ready(phones.allow(asking.get_value()), move |it| {
            it.unwrap_or_else(|why| notices.toast(why))
        })
    };
    view! {
        <Group class="panel phones-request" name=question.clone()>
            <div class="gap">
                <b>{question}</b>
                {warnings
                    .into_iter()
                    .map(|it| view! { <p class="warning">{it}</p> })
                    .collect_view()}
            </div>
            <Button label=words::allow() class="go" on_press=allow />
            <Button
                label=words::do_not_allow()
                on_press=move || phones.arrange(|host| host.turn_down(&asking.read_value()))
            />
        </Group>
    }
}
