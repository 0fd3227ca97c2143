//! Before anything connects: is it an invitation, and are its relays to be trusted?

use engine::Route;
use leptos::prelude::*;
use live::Invitation;
use web::{
    shell::{Page, Rejoin, Relays, UpdateButton, Visits},
    widgets::*,
};

use super::visit::{PasteLink, Visiting};

#[component]
pub fn JoinPage(code: String) -> impl IntoView {
    if code.is_empty() {
        return view! {
            <Page title=words::join_a_table()>
                <p class="big lead">{words::join_how()}</p>
                <PasteLink />
                <Rejoin />
                <div class="menu">
                    <Link
                        icon=Icon::WRITE
                        label=words::write_my_card()
                        about=words::write_my_card_is()
                        to=Route::Card
                    />
                </div>
            </Page>
        }
        .into_any();
    }
    let invitation = code.parse::<Invitation>().map_err(|why| why.to_string());
    match invitation.and_then(|it| Relays::usable(it.relays.clone()).and(Ok(it))) {
        Ok(invitation) => view! { <Trusting invitation /> }.into_any(),
        Err(why) => view! {
            <Page title=words::join_a_table()>
                <p class="big lead">{why}</p>
                <div class="row"><UpdateButton /></div>
                <PasteLink />
            </Page>
        }
        .into_any(),
    }
}

#[component]
fn Trusting(invitation: Invitation) -> impl IntoView {
    let relays = invitation.relays.clone();
    let hosts = relays.hosts();
    let was_here = Visits::get(&invitation).is_some_and(|visit| visit.invitation.relays == relays);
    let is_known = awaited(async move { was_here || Relays::are_the_sites(relays).await });
    let has_agreed = RwSignal::new(false);
    let ask = move || {
        let hosts = hosts.clone();
        view! {
            <Page title=words::join_a_table()>
                <p class="big lead">{words::this_table_uses_relay()}</p>
                {hosts.into_iter().map(|host| view! { <h2 translate="no">{host}</h2> }).collect_view()}
                <p class="dim">{words::relay_sees()}</p>
                <div class="row large">
                    <Button label=words::connect() primary=true on_press=move || has_agreed.set(true) />
                    <Link label=words::cancel() to=Route::Home />
                </div>
            </Page>
        }
    };
    view! {
        <When test=move || is_known.get() == Some(false) && !has_agreed.get()>{ask()}</When>
        <When test=move || is_known.get() == Some(true) || has_agreed.get()>
            <Visiting invitation=invitation.clone() />
        </When>
        <When test=move || is_known.get().is_none()>
            <Page title=words::join_a_table()><p class="big lead">{words::connecting()}</p></Page>
        </When>
    }
}
