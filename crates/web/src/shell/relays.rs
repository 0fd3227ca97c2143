//! Which relay this device invites phones through: the one typed in Settings, or else the site's.

use engine::{DraftName, Edit};
use leptos::prelude::*;
use live::{Post, Reach, Relay};
use serde::{Deserialize, Serialize};

use super::wire::{Heard, Wire};
use crate::{
    browser::{chance, page, store, time},
    widgets::*,
};

const KEY: &str = "relay";
/// With the time to connect, a test is over within ten seconds.
const TEST_MILLIS: u64 = 9_000;

#[derive(Clone, Copy)]
pub struct Relays(RwSignal<Entered>);

/// As it was typed, right or wrong.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Entered {
    url: String,
    user: String,
    password: String,
}

impl Relays {
    pub fn provide() {
        let recall = || store::recall(KEY).unwrap_or_default();
        let this = Self(RwSignal::new(recall()));
        store::on_change_elsewhere(KEY, move || this.0.set(recall()));
        provide_context(this);
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// `None` if there is none at all.
    pub fn chosen(self) -> Option<Result<Relay, String>> {
        let Entered { url, user, password } = self.0.get();
        let url = [url, page::meta("relay")].into_iter().find(|url| !url.is_empty())?;
        Some(
            Relay::new(&url, &user, &password)
                .map_err(|why| why.to_string())
                .and_then(Self::usable),
        )
    }

    pub fn is_the_sites(relay: &Relay) -> bool {
        relay.url() == page::meta("relay")
    }

    /// The same relay, unless this page could not open it.
    pub fn usable(relay: Relay) -> Result<Relay, String> {
        let is_barred = page::is_encrypted() && relay.is_insecure();
        if is_barred { Err(words::relay_needs_tls().into()) } else { Ok(relay) }
    }
}

#[component]
pub fn RelayFields() -> impl IntoView {
    let relays = Relays::expect();
    let field = move |name: &str, part: fn(&mut Entered) -> &mut String| {
        let keep = move |edit: Edit| {
            *part(&mut relays.0.write()) = edit.to.trim().into();
            store::remember(KEY, &relays.0.get_untracked());
            taken()
        };
        FieldState::edit(DraftName::new(name), move || part(&mut relays.0.get()).clone(), keep)
    };
    let password = format!("{}relay-password", Drafts::UNSTORED);
    let hint = Some(page::meta("relay")).filter(|own| !own.is_empty());
    view! {
        <Field
            label=words::relay_address()
            hint=hint.unwrap_or(words::relay_address_hint().into())
            typed=field("relay", |it| &mut it.url)
            verbatim=true
        />
        <div class="columns">
            <Field
                label=words::relay_user()
                hint=words::optional()
                typed=field("relay-user", |it| &mut it.user)
                verbatim=true
            />
            <Field
                label=words::relay_password()
                hint=words::optional()
                typed=field(&password, |it| &mut it.password)
                verbatim=true
            />
        </div>
        <p class="dim fine">{words::relay_password_travels()}</p>
        <RelayTest />
    }
}

/// Sends a message there and back.
#[component]
fn RelayTest() -> impl IntoView {
    let relays = Relays::expect();
    let notices = Notices::expect();
    let wire = StoredValue::new_local(None::<Wire>);
    let result = RwSignal::new(String::new());
    let finish = move |words: String| {
        wire.set_value(None);
        notices.say(&words);
        result.set(words);
    };
    let test = move || {
        let relay = match relays.chosen().unwrap_or(Err(words::type_a_relay_first().into())) {
            Ok(relay) => relay,
            Err(why) => return finish(why),
        };
        let Some(random) = chance::secure() else {
            return finish(words::no_secure_random().into());
        };
        let topic = format!("table-read/{:x}/test", chance::bits());
        let began = time::now();
        let topics = vec![topic.clone()];
        let hear = move |heard| match heard {
            Heard::Reach(Reach::Up) => {
                let post = Post { topic: topic.clone(), payload: vec![0] };
                wire.with_value(|wire| wire.as_ref().map(|wire| wire.publish(post)));
            }
            Heard::Reach(Reach::Down(trouble)) => finish(trouble.to_string()),
            Heard::Message(_) => finish(words::relay_works().into()),
            Heard::Tick if time::now().abs_diff(began) > TEST_MILLIS => {
                finish(words::relay_passes_nothing().into())
            }
            Heard::Tick | Heard::Reach(Reach::Trying) => {}
        };
        result.set(words::connecting().into());
        wire.set_value(Some(Wire::open(relay, topics, random, hear)));
    };
    let fault = move || relays.chosen().and_then(Result::err);
    view! {
        <div class="row">
            <Button label=words::test_it() on_press=test />
            <Paragraph class="gap" text=move || fault().unwrap_or_else(|| result.get()) />
        </div>
    }
}
