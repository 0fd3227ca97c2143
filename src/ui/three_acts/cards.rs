//! Aspects as they lie on the table: index cards, and notes on the wall.

use table_read::{
    content::three_acts::{card_label, wording},
    rules::three_acts::{Aspect, Move, NpcId, Party, Points, Seat, Story, Target},
};

use super::{colour, writing};
use crate::ui::{route::Route, table::move_button, widgets::*};

/// A card that does something when it is tapped.
pub fn card(story: &Story, aspect: &Aspect, action: impl Fn() + 'static) -> Button {
    let class = match aspect.card.on {
        Target::World => "note",
        Target::Rules => "note rule",
        _ => "ix",
    };
    let pinned = if story.pinned.contains(&aspect.id) { " · pinned" } else { "" };
    let label = match aspect.card.on {
        Target::Npc(_) => {
            format!("{} · {}", story.target_name(aspect.card.on), card_label(&aspect.card))
        }
        _ => card_label(&aspect.card),
    };
    button((span("label", label + pinned), span("own", wording(&aspect.card))), action).class(class)
}

/// A card that opens to be read, reworded or retired.
pub fn editable(story: &Story, aspect: &Aspect) -> Button {
    let id = aspect.id;
    card(story, aspect, move || writing::open_edit(id))
}

/// A PC's cards, with a way to add one.
pub fn hand(story: &Story, seat: &Seat) -> Piece {
    let (id, name) = (seat.id, seat.names.shown());
    let add = (!Route::is_display()).then(|| {
        button("+", move || writing::open_add(Party::Pc(id), Target::Pc(id)))
            .named(format!("Add an aspect to {name}"))
    });
    let heading = div("row tight", (h3("own gap", name.as_str()), add));
    let none = story
        .aspects_on(Target::Pc(id))
        .next()
        .is_none()
        .then(|| p("dim", "No cards yet. Start with a Concept."));
    let cards = each(story.aspects_on(Target::Pc(id)), |aspect| editable(story, aspect));
    group(
        format!("hand {}", colour(Party::Pc(id))),
        &format!("{name}’s cards"),
        (heading, cards, none),
    )
}

pub fn hands<'a>(story: &Story, seats: impl Iterator<Item = &'a Seat>) -> Piece {
    div("hands", each(seats, |seat| hand(story, seat)))
}

pub fn wall(story: &Story) -> Piece {
    let notes: Vec<_> =
        story.live_aspects().filter(|aspect| !aspect.card.on.is_character()).collect();
    let bare = (notes.is_empty() && story.npcs.is_empty())
        .then(|| p("dim", "The world, its rules and its NPCs go here."));
    let by = writing::likeliest_writer(story);
    let add = (!Route::is_display())
        .then(|| button("+ Add an aspect", move || writing::open_add(by, Target::World)));
    let cards = (
        each(notes, |aspect| editable(story, aspect)),
        each(story.npc_ids(), |npc| npc_card(story, npc)),
        bare,
    );
    div("wall", (div("label", "The wall"), pane("notes", "The wall", cards), add))
}

/// T9: all of an NPC on one card.
fn npc_card(story: &Story, npc: NpcId) -> Button {
    let aspects =
        each(story.aspects_on(Target::Npc(npc)), |aspect| small("own", wording(&aspect.card)));
    let name = story.target_name(Target::Npc(npc));
    button((span("label", "NPC"), span("own", name.as_str()), aspects), move || {
        writing::open_npc(npc)
    })
    .class("ix")
}

/// T4: the oldest offer, for its PC's player to answer.
pub fn offer(story: &Story) -> Option<Piece> {
    let card = story.offers.first()?;
    let (from, to) = (story.name(card.by), story.target_name(card.on));
    let price = if story.cost(card) == Points::ZERO {
        String::new()
    } else {
        format!(" It costs {from} 1 if you do.")
    };
    let more = if story.offers.len() > 1 {
        format!(" ({} more waiting.)", story.offers.len() - 1)
    } else {
        String::new()
    };
    let words = (
        div("label", format!("{from} offers {to} · {}", card_label(card))),
        h2("own lead", wording(card)),
        p(
            "dim",
            format!("{to}, it is yours to refuse, but yes makes the better story.{price}{more}"),
        ),
    );
    let answers = (!Route::is_display()).then(|| {
        div(
            "row",
            (move_button("Accept", Move::Accept).primary(), move_button("Decline", Move::Decline)),
        )
    });
    Some(group("verdict offer", "Offer", (div("gap", words), answers)))
}
