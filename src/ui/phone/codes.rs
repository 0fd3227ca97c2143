//! Showing a code.

use leptos::prelude::*;
use table_read::cards::Parcel;

use crate::{
    browser::{self, page, qr, share},
    ui::{dialog, ideas, notice, route::Route, widgets::*},
};

pub fn code_button(text: &str, parcel: Parcel) -> Button {
    button(text, move || show(&parcel))
}

pub fn show(parcel: &Parcel) {
    let about = match parcel {
        Parcel::Cast(..) => "On a phone: Write my card, then Scan a code.",
        _ => "Scan this from inside Table Read on the other device.",
    };
    let (codes, text) = (parcel.codes().map_err(|why| why.to_string()), parcel.text());
    dialog::open_with(parcel.name(), move || {
        let body = codes.clone().map_or_else(|why| p("warning", why), slides);
        (p("dim", about), body, as_text(text.clone())).view()
    });
}

pub fn show_address() {
    dialog::open_with("Get the app on a phone", || {
        let address = page::address() + &Route::Card.hash();
        let about = p(
            "dim",
            "Point a phone’s camera at this. It needs the internet once; after that, cards pass with none.",
        );
        (about, slides(vec![address.clone()]), as_text(address)).view()
    });
}

fn slides(codes: Vec<String>) -> Piece {
    let (at, count) = (RwSignal::new(0), codes.len());
    let drawn = RwSignal::new(Vec::<String>::new());
    browser::spawn(async move {
        for code in codes {
            let svg = qr::draw(&code).await.ok().flatten();
            drawn.try_update(|drawn| drawn.push(svg.unwrap_or_else(|| ideas::UNAVAILABLE.into())));
        }
    });
    live(move || {
        let next = button("Next code", move || at.set((at.get() + 1) % count)).primary();
        let pager = (count > 1)
            .then(|| div("row", (b("gap", format!("Code {} of {count}", at.get() + 1)), next)));
        (
            trusted_html(
                "qr",
                drawn.with(|drawn| drawn.get(at.get()).cloned().unwrap_or_default()),
            ),
            pager,
        )
            .view()
    })
}

fn as_text(text: String) -> Piece {
    let shown = p("raw", text.as_str());
    let copy = move || {
        let copied = share::copy(&text);
        browser::spawn(async move {
            notice::toast(if copied.await { "Copied." } else { "Select the text, and copy it." })
        });
    };
    details("As text", (shown, button("Copy", copy)))
}
