//! Before the lights go up: names, bios and who opens.

use leptos::prelude::*;
use table_read::{
    cards::pasted_names,
    record::{Kind, Step},
    rules::line::{Bio, Creative, Move, Role, Show},
};

use super::{bio, face, with_show};
use crate::{
    browser::vault,
    ui::{
        dialog,
        draft::Draft,
        home, ideas, notice, phone,
        route::Facet,
        table::{self, item, move_button},
        widgets::*,
    },
};

const NAMES: Draft = Draft("names", 0);
/// Older shows than these are not searched for creatives.
const RECENT_SHOWS: usize = 12;

pub fn casting() -> Piece {
    ideas::prefetch("bios");
    live(|| {
        with_show(|show| {
            let company = (!show.cast.is_empty()).then(|| div("company", each(&show.cast, card)));
            let extras = div(
                "columns",
                (table::title_field(), div("row low", table::keepsake_link("", Facet::Program))),
            );
            let body = (
                h2("lead", "Who is in the company?"),
                recruiting(),
                openers(show),
                company,
                extras,
            );
            (table::bar(&table::title(), "Casting"), main("page wide", body)).view()
        })
    })
}

/// Every way to add someone, before the show or during it.
pub fn recruiting() -> Piece {
    let invent = || {
        ideas::with("bios", |decks| {
            table::take_then(Move::Join(bio::invented(decks)), dialog::close)
        })
    };
    let others = (
        item("Play as yourself", bio::open_new),
        button("Invent a creative", invent),
        item("From an earlier show", open_earlier),
        item("Scan a card", phone::scan_onto_table),
    );
    let names = field("Names", NAMES, "").hint("Ana, Ben and Cy").submit("Add", add_names);
    (
        div("typing", names),
        p("dim", "Names are enough: everyone is dealt a bio that they can change."),
        div("row", others),
    )
        .view()
}

fn add_names() {
    let bios = pasted_names(&NAMES.or(""));
    if bios.is_empty() {
        return notice::toast("Type a name first, or several with commas between.");
    }
    ideas::with("bios", move |decks| {
        let joins = bios.into_iter().map(|bio| Move::Join(bio::dealt(bio, decks)));
        table::take_then(Step::Line(joins.collect()), || {
            NAMES.clear();
            dialog::close();
        });
    });
}

fn card(creative: &Creative) -> Piece {
    let (seat, Bio { name, pronouns, .. }) = (creative.seat, &creative.bio);
    let edit = button("Edit", move || bio::open(seat)).named(format!("Edit {name}"));
    let aside = if creative.role.is_none() { "Away" } else { pronouns.as_str() };
    let heading = div(
        "row tight",
        (face(creative), div("gap", (h3("own", name.as_str()), small("own", aside))), edit),
    );
    group("panel", name.as_str(), (heading, bio::summary(&creative.bio)))
}

fn openers(show: &Show) -> Option<Piece> {
    let opener = |creative: &Creative| {
        let name = creative.bio.name.as_str();
        move_button(span("own", name), Move::Start(creative.seat))
            .named(format!("{name} opens"))
            .primary()
    };
    let hint = if show.cast.len() < 2 {
        "Add one more name, and you can start."
    } else {
        "One volunteer starts on stage. Everyone else is on Tech."
    };
    (!show.cast.is_empty()).then(|| {
        div(
            "stack call",
            (
                h2("", "Who opens?"),
                p("dim", hint),
                div("row", each(show.in_role(Role::Tech), opener)),
            ),
        )
    })
}

fn open_earlier() {
    dialog::open_with("From an earlier show", || {
        let earlier = earlier_creatives();
        let row = |(bio, show): &(Bio, String)| {
            let join = |text: String, bio: Bio| {
                button(text, move || table::take_then(Move::Join(bio.clone()), dialog::close))
            };
            let seasoned = Bio { production: show.as_str().into(), ..bio.clone() };
            let ways = (
                join(format!("Add, last seen in “{show}”"), seasoned).primary(),
                join("Add as they were".into(), bio.clone()),
            );
            group(
                "panel",
                bio.name.as_str(),
                (h3("own", bio.name.as_str()), bio::summary(bio), div("row", ways)),
            )
        };
        let none = earlier.is_empty().then(|| {
            p("dim", "Nobody yet. Creatives from other shows on this device will be listed here.")
        });
        (none, each(&earlier, row)).view()
    });
}

/// Each name's latest bio, with the title of the show that it is from.
fn earlier_creatives() -> Vec<(Bio, String)> {
    let this = untrack(table::game).map(|game| game.head.id.clone());
    let shows = home::kept()
        .into_iter()
        .filter(|head| head.game == Kind::Line && Some(&head.id) != this.as_ref());
    let mut found: Vec<(Bio, String)> = Vec::new();
    for game in shows.take(RECENT_SHOWS).filter_map(|head| vault::game(head.id.as_str())?.ok()) {
        for creative in game.show().iter().flat_map(|show| &show.state().cast) {
            let bio = creative.bio.legible();
            if !bio.name.is_empty() && found.iter().all(|(other, _)| other.name != bio.name) {
                found.push((bio, game.title()));
            }
        }
    }
    found
}
