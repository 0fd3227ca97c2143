//! Showing a QR code.

use engine::{Route, card_code::QrPayload};
use leptos::prelude::*;

use crate::{
    browser,
    browser::{page, qr, share},
    widgets::*,
};

#[derive(Clone)]
pub struct ShownCard {
    pub name: String,
    /// What to do with it.
    pub how: &'static str,
    pub payload: QrPayload,
}

impl ShownCard {
    pub fn new(name: &str, payload: QrPayload) -> Self {
        Self { name: name.into(), how: words::scan_card_how(), payload }
    }
}

/// A button that shows a card's code.
#[component]
pub fn CodeButton(
    label: &'static str,
    #[prop(into)] card: Callback<(), Option<ShownCard>>,
    #[prop(optional, into)] name: Signal<Option<String>>,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] about: Option<&'static str>,
) -> impl IntoView {
    let dialogs = Dialogs::expect();
    let show = move || {
        if let Some(card) = card.run(()) {
            dialogs.open(card.name.clone(), move || view! { <CardCode card=card.clone() /> });
        }
    };
    view! { <Button label name nostrip:icon nostrip:about on_press=show /> }
}

#[component]
pub fn CardCode(card: ShownCard) -> impl IntoView {
    let codes = match card.payload.codes() {
        Ok(codes) => view! { <Codes codes /> }.into_any(),
        Err(why) => view! { <p class="warning">{why.to_string()}</p> }.into_any(),
    };
    view! {
        <p class="dim">{card.how}</p>
        {codes}
        // iOS takes copied text that begins as a code does for an address, and mangles it.
        <AsText text=words::card_as_text(card.payload.text()) />
    }
}

#[component]
pub fn AddressButton(#[prop(optional)] about: Option<&'static str>) -> impl IntoView {
    let address = || page::address() + &Route::Card.hash();
    view! {
        <DialogButton icon=Icon::WRITE label=words::get_the_app() nostrip:about>
            <p class="dim">{words::get_the_app_how()}</p>
            <Codes codes=vec![address()] />
            <AsText text=address() />
        </DialogButton>
    }
}

/// One code at a time.
#[component]
pub fn Codes(codes: Vec<String>) -> impl IntoView {
    let at = RwSignal::new(0);
    let count = codes.len();
    let drawn = RwSignal::new(Vec::<String>::new());
    browser::spawn(async move {
        for code in codes {
            let svg = qr::draw(&code).await.ok().flatten();
            drawn.try_update(|drawn| {
                drawn.push(svg.unwrap_or_else(|| words::part_unavailable().into()))
            });
        }
    });
    view! {
        <TrustedHtml
            class="qr"
            html=move || drawn.read().get(at.get()).cloned().unwrap_or_default()
        />
        <When test={count > 1}>
            <div class="row">
                <b class="gap">
                    <Text value=move || words::code_number(at.get() + 1, count) />
                </b>
                <Button
                    label=words::next_code()
                    primary=true
                    on_press=move || at.update(|at| *at = (*at + 1) % count)
                />
            </div>
        </When>
    }
}

#[component]
pub fn AsText(
    text: String,
    #[prop(default = words::as_text())] label: &'static str,
) -> impl IntoView {
    let notices = Notices::expect();
    let shown = text.clone();
    let copy = move || {
        let copied = share::copy(&text);
        browser::spawn(async move {
            notices.toast(if copied.await { words::copied() } else { words::copy_by_hand() })
        });
    };
    view! {
        <details>
            <summary>{label}</summary>
            <p class="raw" translate="no">
                {shown}
            </p>
            <Button label=words::copy() on_press=copy />
        </details>
    }
}
