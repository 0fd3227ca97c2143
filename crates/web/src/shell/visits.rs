//! The tables that this phone has joined. Their keys are in no backup, and not in the mirror.

use engine::Route;
use leptos::prelude::*;
use live::{Invitation, Visit};

use crate::{
    browser::{storage, store, time},
    widgets::*,
};

const VISIT: &str = "live:visit:";

pub struct Visits;

impl Visits {
    /// Where one is stored.
    pub fn name(invitation: &Invitation) -> String {
        format!("{VISIT}{}", invitation.name())
    }

    /// Where the words that were typed at a table are.
    pub fn drafts(invitation: &Invitation) -> String {
        format!("seat-{}", invitation.name())
    }

    pub fn get(invitation: &Invitation) -> Option<Visit> {
        store::recall(&Self::name(invitation))
    }

    pub fn keep(visit: &Visit) {
        store::remember(&Self::name(&visit.invitation), visit);
    }

    pub fn forget(invitation: &Invitation) {
        store::forget(&Self::name(invitation));
        let values = storage::values();
        for draft in values.names(&Drafts::key(&Self::drafts(invitation), "")) {
            drop(values.remove(&draft));
        }
    }

    /// The last that was reached. Any that have lapsed are forgotten.
    pub fn latest() -> Option<Visit> {
        let names = store::names().into_iter().filter(|name| name.starts_with(VISIT));
        let visits = names.filter_map(|name| store::recall::<Visit>(&name));
        let (lapsed, live): (Vec<_>, _) = visits.partition(|visit| visit.has_lapsed(time::now()));
        lapsed.iter().for_each(|visit| Self::forget(&visit.invitation));
        live.into_iter().filter(|visit| !visit.title.is_empty()).max_by_key(|visit| visit.start)
    }
}

/// The way back to the last table, without the link that it gave.
#[component]
pub fn Rejoin() -> impl IntoView {
    Visits::latest().map(|visit| {
        view! {
            <div class="strip">
                <div class="gap">
                    <p class="label">{words::you_were_at()}</p>
                    <h2><Text own=true value=visit.title /></h2>
                </div>
                <Link class="go" label=words::rejoin() to=Route::Join(visit.invitation.to_string()) />
            </div>
        }
    })
}
