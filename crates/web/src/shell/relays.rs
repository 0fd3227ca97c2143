//! Which relays this device invites phones through: the one typed in Settings, or else the site's
//! own, or else those in the site's public list.

use leptos::prelude::*;
use live::{PublicRelays, Relay, RelayList};
use serde::{Deserialize, Serialize};

use crate::{
    browser::{offline, page, store},
    widgets::AppWide,
};

const KEY: &str = "relay";
const PUBLIC_LIST: &str = "relays.txt";

#[derive(Clone, Copy)]
pub struct Relays(RwSignal<Entered>);

/// As it was typed, right or wrong.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Entered {
    pub url: String,
    pub user: String,
    pub password: String,
}

impl Relays {
    pub fn expect() -> Self {
        AppWide::context(|| {
            let recall = || store::recall(KEY).unwrap_or_default();
            let this = Self(RwSignal::new(recall()));
            store::on_change_elsewhere(KEY, move || this.0.set(recall()));
            this
        })
    }

    /// The one in Settings, or else the site's.
    pub fn own(self) -> Option<Result<RelayList, String>> {
        let Entered { url, user, password } = self.0.get();
        let url = Some(url).filter(|url| !url.is_empty()).or_else(Self::of_the_site)?;
        let relay = Relay::new(&url, &user, &password).map_err(|why| why.to_string());
        Some(relay.map(RelayList::from).and_then(Self::usable))
    }

    pub fn is_typed(self) -> bool {
        !self.0.read().url.is_empty()
    }

    /// The list is in no offline copy, so that a host can change it without building anything.
    pub async fn public() -> Result<PublicRelays, String> {
        let list = offline::fetch_hosts_file(PUBLIC_LIST).await.ok_or(words::not_online())?;
        let public = list.parse::<PublicRelays>().map_err(|why| why.to_string())?;
        Ok(PublicRelays { relays: public.relays.map(Self::usable).transpose()?, ..public })
    }

    /// Whether the site itself names them all, so that a phone need not be asked.
    pub async fn are_the_sites(relays: RelayList) -> bool {
        let own = Self::of_the_site();
        if relays.iter().all(|relay| Some(relay.url()) == own.as_deref()) {
            return true;
        }
        let listed = Self::public().await.ok().and_then(|public| public.relays);
        listed.is_some_and(|listed| relays.iter().all(|relay| listed.iter().any(|it| it == relay)))
    }

    /// The same relays, unless this page could not open one.
    pub fn usable(relays: RelayList) -> Result<RelayList, String> {
        let is_barred = page::is_encrypted() && relays.iter().any(Relay::is_insecure);
        if is_barred { Err(words::relay_needs_tls().into()) } else { Ok(relays) }
    }

    /// A port alone is on the computer that serves the site, by whatever name that was reached.
    pub(super) fn of_the_site() -> Option<String> {
        match page::meta("relay") {
            url if url.is_empty() => None,
            port if port.starts_with(':') => {
                Some(format!("ws://{}{port}", page::host_of(&page::address_for_others())))
            }
            url => Some(url),
        }
    }

    pub(super) fn entered(self) -> Entered {
        self.0.get()
    }

    pub(super) fn enter(self, change: impl FnOnce(&mut Entered)) {
        self.0.update(change);
        store::remember(KEY, &self.0.get_untracked());
    }
}
