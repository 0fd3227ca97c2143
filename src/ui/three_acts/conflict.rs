//! A conflict: each side's stance and cards, and how it stands.

use table_read::{
    content::{
        and_list,
        three_acts::{names, stance_name, verdict_words, wording},
    },
    rules::three_acts::{Aspect, AspectId, Conflict, Move, Party, Side, Stance, Story, Target},
};

use super::{bidding::Bidding, cards, colour, with_story};
use crate::ui::{
    dialog,
    route::Route,
    table::{self, move_button},
    widgets::*,
};

/// Without `bidding` it is only to be looked at.
pub fn panel(story: &Story, conflict: &Conflict, bidding: Option<Bidding>) -> Piece {
    let (bidders, fluid) = (conflict.bidders(), !conflict.bidding_has_begun() && bidding.is_some());
    let heading = match bidders.len() {
        0 => "The taps settle it".into(),
        _ if conflict.is_tied() => format!("{} are tied", names(story, &bidders)),
        _ if conflict.sides.iter().all(|side| side.stance == Stance::None) => {
            "Tap an aspect, or bid".into()
        }
        _ => format!("{} are level, so they bid", names(story, &bidders)),
    };
    let joiner = |party: Party| {
        let can_join = fluid && table::why_not(&Move::Enlist(party).into()).is_none();
        let name = story.name(party);
        can_join.then(|| {
            move_button(span("own", format!("+ {name}")), Move::Enlist(party))
                .named(format!("{name} takes a side"))
        })
    };
    let top = div(
        "row",
        (
            h2("lead gap", heading),
            each(story.parties(), joiner),
            bidding.map(|_| move_button("Drop it", Move::Drop)),
        ),
    );
    let column = |it: &Side| {
        let bids = bidding
            .filter(|_| bidders.contains(&it.party))
            .map(|bidding| bidding.numbers(story, conflict, it.party));
        side(story, it, fluid && conflict.sides.len() > 2, bids)
    };
    let footer = match story.verdict().filter(|_| bidders.is_empty()) {
        Some(verdict) => {
            let title = verdict_words(story, &verdict);
            Some(outcome(
                story,
                &title,
                bidding.map(|_| move_button("Resolve", Move::Resolve).primary()),
            ))
        }
        None => bidding.map(|bidding| bidding.footer(story, conflict)),
    };
    div("fight", (top, div("sides", each(&conflict.sides, column)), footer))
}

/// How the conflict stands, T15's reminder, and the way on.
pub fn outcome(story: &Story, title: &str, buttons: impl Parts) -> Piece {
    let reminder = story.verdict().map(|verdict| still_true(story, &verdict.must_hold));
    group("verdict", "How it stands", (div("gap", (h3("", title), reminder)), div("row", buttons)))
}

pub fn still_true(story: &Story, aspects: &[AspectId]) -> Piece {
    let quoted: Vec<_> = aspects
        .iter()
        .filter_map(|id| Some(format!("“{}”", wording(&story.aspect(*id).ok()?.card))))
        .collect();
    match quoted.is_empty() {
        true => p("dim", "Whatever happens, every aspect stays true."),
        false => p("", ("Still true afterwards: ", b("", and_list(&quoted)))),
    }
}

fn side(story: &Story, side: &Side, can_leave: bool, bids: Option<Piece>) -> Piece {
    let (party, name) = (side.party, story.name(side.party));
    let stance = |stance: Stance| {
        let tap = Move::Tap(party, stance, side.aspect.filter(|_| stance != Stance::None));
        let control = if stance == side.stance {
            button(stance_name(stance), || {})
        } else {
            move_button(stance_name(stance), tap)
        };
        control.pressed(stance == side.stance)
    };
    let is_theirs = |aspect: &&Aspect| match party {
        Party::Pc(seat) => aspect.card.on == Target::Pc(seat),
        Party::Gm => matches!(aspect.card.on, Target::Npc(_)),
    };
    let borrowed =
        side.aspect.and_then(|id| story.aspect(id).ok()).filter(|aspect| !is_theirs(aspect));
    let cards =
        each(borrowed.into_iter().chain(story.live_aspects().filter(is_theirs)), |aspect| {
            tappable(story, side, aspect)
        });
    let shared = (!Route::is_display())
        .then(|| button("Tap the wall or an NPC", move || open_shared(party)));
    let leave = can_leave.then(|| {
        move_button("✕", Move::Withdraw(party)).class("quiet").named(format!("{name} withdraws"))
    });
    let heard = side.bid.map(|bid| small("", format!("bid {bid}")));
    let parts = (
        div("row tight", (h3("own gap", name.as_str()), heard, leave)),
        div("row even", each([Stance::Positive, Stance::None, Stance::Negative], stance)),
        pane("held", &format!("{name}’s cards"), (cards, shared)),
        bids,
    );
    group(format!("side {}", colour(party)), &format!("{name}’s side"), parts)
}

/// TR4: picking the card is optional. A card tapped with no stance is taken to help.
fn tappable(story: &Story, side: &Side, aspect: &Aspect) -> Button {
    let tapped = side.aspect == Some(aspect.id);
    let stance = if side.stance == Stance::None { Stance::Positive } else { side.stance };
    let tap = if tapped {
        Move::Tap(side.party, Stance::None, None)
    } else {
        Move::Tap(side.party, stance, Some(aspect.id))
    };
    cards::card(story, aspect, move || table::take_then(tap.clone(), dialog::close)).pressed(tapped)
}

fn open_shared(party: Party) {
    dialog::open("Tap the wall or an NPC", move || {
        with_story(|story| {
            let Some(side) = story.conflict().and_then(|conflict| conflict.side(party)) else {
                return nothing();
            };
            let shared: Vec<_> = story
                .live_aspects()
                .filter(|aspect| !matches!(aspect.card.on, Target::Pc(_)))
                .collect();
            let about = if shared.is_empty() {
                "The wall is bare, and no NPC has an aspect."
            } else {
                "Say it aloud. If the table agrees that it bears on this, it counts."
            };
            (p("dim", about), div("hands", each(shared, |aspect| tappable(story, side, aspect))))
                .view()
        })
    });
}
