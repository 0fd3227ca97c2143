//! Before anything connects: is it an invitation, and is its relay to be trusted?

use engine::Route;
use leptos::prelude::*;
use live::Invitation;
use web::{
    shell::{Page, Rejoin, Relays, Visits},
    widgets::*,
};

use super::visit::{PasteLink, Visiting};

/// Its children are the screens of whichever game the table is playing.
#[component]
pub fn JoinPage(code: String, children: ChildrenFn) -> impl IntoView {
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
    match invitation.and_then(|it| Relays::usable(it.relay.clone()).and(Ok(it))) {
        Ok(invitation) => view! { <Trusting invitation children /> }.into_any(),
        Err(why) => view! {
            <Page title=words::join_a_table()>
                <p class="big lead">{why}</p>
                <PasteLink />
            </Page>
        }
        .into_any(),
    }
}

#[component]
fn Trusting(invitation: Invitation, children: ChildrenFn) -> impl IntoView {
    let earlier = Visits::get(invitation.table).map(|visit| visit.invitation.relay);
    let is_trusted = RwSignal::new(
        Relays::is_the_sites(&invitation.relay) || earlier.as_ref() == Some(&invitation.relay),
    );
    let host = invitation.relay.host().to_owned();
    let ask = move || {
        let host = host.clone();
        view! {
            <Page title=words::join_a_table()>
                <p class="big lead">{words::this_table_uses_relay()}</p>
                <h2 translate="no">{host}</h2>
                <p class="dim">{words::relay_sees()}</p>
                <div class="row large">
                    <Button label=words::connect() primary=true on_press=move || is_trusted.set(true) />
                    <Link label=words::cancel() to=Route::Home />
                </div>
            </Page>
        }
    };
    view! {
        <When test=is_trusted fallback=ask>
            <Visiting invitation=invitation.clone() game=children.clone() />
        </When>
    }
}
