//! Who is at the table: joining, naming, leaving, and the table's overrule.

use table_read::{
    cards::{Parcel, Sheet, pasted_names},
    content::count,
    record::Step,
    rules::{
        SeatId, Text,
        three_acts::{Move, Names, Party, Seat, Story},
    },
};

use super::{cards, deck_file, with_story};
use crate::ui::{
    dialog,
    draft::Draft,
    ideas, notice, phone,
    table::{self, item, move_button},
    widgets::*,
};

const PLAYERS: Draft = Draft("players", 0);
const LATECOMER: usize = usize::MAX;

pub fn open() {
    dialog::open("Who’s here", || {
        with_story(|story| (attendance(story), recruiting(story)).view())
    });
}

/// TR15.
pub fn attendance(story: &Story) -> Piece {
    let row = |seat: &Seat| {
        let (id, name) = (seat.id, seat.names.shown());
        let (deed, mv) =
            if seat.present { ("Leave", Move::Leave(id)) } else { ("Return", Move::Return(id)) };
        let edit = button("Edit", move || open_seat(Party::Pc(id))).named(format!("Edit {name}"));
        let who = span(
            "",
            (
                b("own", name.as_str()),
                " ",
                span(
                    "own dim",
                    if seat.names.pc.is_empty() { "" } else { seat.names.player.as_str() },
                ),
            ),
        );
        li(
            "",
            (
                who,
                small("", if seat.present { "Here" } else { "Away" }),
                edit,
                move_button(deed, mv).named(format!("{deed}: {name}")),
            ),
        )
    };
    ul("list", each(&story.seats, row))
}

pub fn recruiting(story: &Story) -> Piece {
    let scanning = div("row", (item("Scan a card", phone::scan_onto_table), cast_code(story)));
    if story.is_building() && story.season.episode == 1 {
        let names =
            field("Players’ names", PLAYERS, "").hint("Ana, Ben and Cy").submit("Add", add_players);
        return (div("typing", names), scanning).view();
    }
    let join =
        || table::take_then(Move::Join(names(LATECOMER, &Names::default())), || finish(LATECOMER));
    let about = p(
        "dim",
        "They get this Act’s starting points, a scene to call, and their first aspect free.",
    );
    (
        h3("", "A latecomer"),
        about,
        name_fields(story, LATECOMER, &Names::default(), join),
        div("row", (button("Join", join).primary(), scanning)),
    )
        .view()
}

pub fn cast_code(story: &Story) -> Button {
    let names = story.players().filter_map(|seat| seat.names.shown().legible().map(Text::from));
    let genre = story.genre.as_ref().and_then(Text::legible).unwrap_or_default();
    phone::code_button("Show the cast to phones", Parcel::Cast(genre.into(), names.collect()))
}

fn add_players() {
    let join = |player: Text| Move::Join(Names { player, pc: Text::default() });
    let joins: Vec<_> =
        pasted_names(&PLAYERS.or("")).into_iter().map(|bio| join(bio.name)).collect();
    if joins.is_empty() {
        return notice::toast("Type a name first, or several with commas between.");
    }
    table::take_then(Step::ThreeActs(joins), || PLAYERS.clear());
}

pub fn gm_field(story: &Story) -> Field {
    table::move_field(
        "The GM’s name",
        Draft("gm", 0),
        &story.gm_name,
        |name| Move::NameGm(name).into(),
        || {},
    )
    .hint("Optional")
}

pub fn open_seat(party: Party) {
    dialog::open("Seat", move || {
        with_story(|story| {
            let points = story.act().map(|_| {
                let held = b(
                    "gap",
                    format!(
                        "{} has {}",
                        story.name(party),
                        count(story.hand(party).points.0 as usize, "point")
                    ),
                );
                let overrule = (
                    move_button("Take a point", Move::Take(party)),
                    move_button("Give a point", Move::Give(party)),
                );
                div(
                    "row",
                    (
                        held,
                        overrule,
                        story
                            .owing()
                            .any(|owes| owes == party)
                            .then(|| move_button("Pass this Act", Move::Pass(party))),
                    ),
                )
            });
            match party.seat().map(|id| story.seat(id)) {
                None => (points, gm_field(story)).view(),
                Some(Ok(seat)) => (points, player(story, seat)).view(),
                Some(Err(why)) => p("", why.to_string()),
            }
        })
    });
}

fn player(story: &Story, seat: &Seat) -> Piece {
    let (id, slot, saved) = (seat.id, slot(seat.id), seat.names.clone());
    let save = move || match names(slot, &saved) {
        names if names == saved => finish(slot),
        names => table::take_then(Move::Rename(id, names), move || finish(slot)),
    };
    // Only what the rules would accept now is offered here.
    let deed = |(text, mv): (&'static str, Move)| {
        table::why_not(&mv.clone().into())
            .is_none()
            .then(|| button(text, move || table::take_then(mv.clone(), move || finish(slot))))
    };
    let deeds = [
        ("Step out of the scene", Move::StepOut(id)),
        ("Leave the table", Move::Leave(id)),
        ("Bring them back", Move::Return(id)),
        ("Remove", Move::Unseat(id)),
    ];
    let take_home = phone::code_button("Take it home", Parcel::Character(Sheet::of(story, id)));
    (
        cards::hand(story, seat),
        name_fields(story, slot, &seat.names, save.clone()),
        dialog::actions((button("Save", save).primary(), each(deeds, deed), take_home)),
    )
        .view()
}

fn name_fields(
    story: &Story,
    slot: usize,
    saved: &Names,
    submit: impl Fn() + Clone + 'static,
) -> Piece {
    let file = deck_file(story);
    let suggest = move || ideas::draw(file, "name", move |name| Draft("pc", slot).set(name));
    let pc = field("Character’s name", Draft("pc", slot), saved.pc.as_str())
        .on_enter(submit.clone())
        .suggest(suggest);
    div(
        "columns",
        (
            pc,
            field("Player’s name", Draft("player", slot), saved.player.as_str())
                .hint("Optional")
                .on_enter(submit),
        ),
    )
}

pub fn slot(id: SeatId) -> usize {
    id.0.into()
}

fn names(slot: usize, saved: &Names) -> Names {
    Names {
        player: Draft("player", slot).text_or(&saved.player),
        pc: Draft("pc", slot).text_or(&saved.pc),
    }
}

fn finish(slot: usize) {
    Draft("player", slot).clear();
    Draft("pc", slot).clear();
    dialog::close();
}
