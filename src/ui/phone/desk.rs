//! "Write my card": a phone's drafts, and the cards that it keeps.

use leptos::prelude::*;
use table_read::{
    cards::{Collector, Parcel, Progress},
    record::Kind,
    rules::line::Bio,
};

use super::{
    character::{self, Character},
    codes,
    scanner::{self, Scanner},
};
use crate::{
    browser::store,
    ui::{
        app::app,
        dialog,
        draft::Draft,
        home, ideas,
        line::{BioDrafts, bio_summary},
        notice,
        widgets::*,
    },
};

const GAME: Draft = Draft("card-game", 0);
/// Read from the store each time, so that one tab never writes over what another has kept.
const KEPT: &str = "cards";

pub fn desk() -> Piece {
    ideas::prefetch("bios");
    let character = Character::new();
    live(move || {
        let kind = if GAME.or("") == Kind::ThreeActs.slug() { Kind::ThreeActs } else { Kind::Line };
        let games = choices(
            "For",
            [Kind::Line, Kind::ThreeActs].map(|kind| (kind, kind.name())),
            &kind,
            |kind| GAME.set(kind.slug()),
        );
        let scan = button("Scan a code", || scanner::open("Scan a code", preview));
        let form = if kind == Kind::Line { creative() } else { character.form() };
        let kept = read_cards(&kept());
        let shelf = (!kept.is_empty()).then(|| {
            group("stack", "My cards", (h2("", "My cards"), ul("list", each(kept, kept_row))))
        });
        home::page("Write my card", (div("row low spread", (games, scan)), form, shelf))
    })
}

/// Keeps a card on this phone, and shows its code.
pub fn present(card: &Parcel) {
    codes::show(card);
    keep(card);
}

/// Cards, one to a line, in the format of their codes.
pub fn read_cards(text: &str) -> Vec<Parcel> {
    let card = |line| match Collector::default().add(line) {
        Ok(Progress::Whole(card)) => Some(card),
        _ => None,
    };
    text.lines().filter_map(card).collect()
}

fn creative() -> Piece {
    let show = || {
        let bio = BioDrafts::NEW.read(&Bio::default());
        match bio.check() {
            Ok(()) => present(&Parcel::Creative(bio)),
            Err(why) => notice::toast(&why.to_string()),
        }
    };
    let buttons = (
        button("Show my code", show).primary(),
        BioDrafts::NEW.invent_button(),
        button("Start afresh", || BioDrafts::NEW.clear()),
    );
    (BioDrafts::NEW.fields(&Bio::default(), show), div("row", buttons)).view()
}

fn kept_row(card: Parcel) -> Piece {
    let (name, to_edit, to_drop) = (card.name(), card.clone(), card.clone());
    let game = if matches!(card, Parcel::Creative(_)) { Kind::Line } else { Kind::ThreeActs };
    let buttons = (
        codes::code_button("Show", card.clone()).named(format!("Show {name}")),
        button("Edit", move || load(&to_edit)).named(format!("Edit {name}")),
        button("Remove", move || rewrite(Some(&to_drop), None)).named(format!("Remove {name}")),
    );
    li("", (span("own", name), small("", game.name()), buttons))
}

/// It replaces any card of the same name for the same game.
fn keep(card: &Parcel) {
    let is_twin = |old: &Parcel| {
        old.name() == card.name() && std::mem::discriminant(old) == std::mem::discriminant(card)
    };
    let twin = read_cards(&kept()).into_iter().find(is_twin);
    rewrite(twin.as_ref(), Some(card));
}

fn kept() -> String {
    app().drafts.track();
    store::recall(KEPT).unwrap_or_default()
}

/// Lines that this version cannot read are left alone.
fn rewrite(old: Option<&Parcel>, new: Option<&Parcel>) {
    let (old, new, kept) = (old.map(Parcel::text), new.map(Parcel::text), kept());
    let others = kept.lines().filter(|line| Some(*line) != old.as_deref());
    let lines: Vec<_> = new.as_deref().into_iter().chain(others).collect();
    if !store::remember(KEPT, &lines.join("\n").as_str()) {
        notice::toast("Storage is full or blocked, so this card cannot be kept here.");
    }
    app().drafts.notify();
}

fn load(card: &Parcel) {
    match card {
        Parcel::Creative(bio) => BioDrafts::NEW.fill(bio),
        Parcel::Character(sheet) => character::load(sheet),
        Parcel::Cast(..) => character::CAST.set(&card.text()),
    }
    GAME.set(if matches!(card, Parcel::Creative(_)) { Kind::Line } else { Kind::ThreeActs }.slug());
}

fn preview(card: &Parcel, _: Scanner) -> Piece {
    let (details, text) = match card {
        Parcel::Creative(bio) => (bio_summary(bio), "Keep it"),
        Parcel::Character(sheet) => {
            (ul("bullets", each(&sheet.cards, |card| li("own", card.describe()))), "Keep it")
        }
        Parcel::Cast(_, names) => {
            (ul("bullets", each(names, |name| li("own", name.as_str()))), "Write about this cast")
        }
    };
    let scanned = card.clone();
    let accept = move || {
        if matches!(scanned, Parcel::Cast(..)) {
            load(&scanned)
        } else {
            keep(&scanned)
        }
        dialog::close();
    };
    (h3("own lead", card.name()), details, dialog::actions(button(text, accept).primary())).view()
}
