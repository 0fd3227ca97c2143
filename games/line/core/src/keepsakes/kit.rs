//! A show, or a company that is about to put one on.

use super::{Entry, Handout, Limits, cutouts, form, page, paragraph, table, tag};
use crate::{
    content::{
        line::{action_name, band_names, briefs, field_label, purpose},
        signed,
    },
    rules::{
        Position,
        line::{Bio, BioField, Creative, Hook, Part, Role, Show},
    },
    words,
};

/// Rows for a company of six, and two latecomers.
const ROWS: usize = 8;

pub(crate) fn show_handouts(title: &str, at: &Position<Show>, limits: &Limits) -> Vec<Handout> {
    let sheet = |creative: &Creative| {
        let name = at.state.name(creative.seat);
        let part = at.top.stage.part(creative.seat).and_then(Part::billing);
        let entry = Entry { title: String::new(), ..bio(&creative.bio) }
            .fact(words::part(), part.as_deref());
        page("kit-sheet", name.as_str(), title, &(cutouts(vec![entry]) + &actions()))
    };
    let standing = tracker(Some(&at.state)) + &limits.html();
    vec![
        Handout::new(words::creatives_sheets(), at.state.cast.iter().map(sheet).collect()),
        Handout::new(
            words::where_things_stand(),
            page("kit-form", words::where_things_stand(), title, &standing),
        ),
    ]
}

pub(crate) fn company_page(name: &str, opening: &str, bios: &[Bio], limits: &Limits) -> Handout {
    let body = cutouts(bios.iter().map(bio).collect()) + &actions() + &limits.html();
    Handout::new(name, page("kit-company", name, &words::log_setting(opening), &body))
}

pub(super) fn tracker(show: Option<&Show>) -> String {
    let tick = |holds: bool| if holds { "✓" } else { "" }.to_owned();
    let row = |show: &Show, creative: &Creative| {
        let [acting, tech] =
            [Role::Acting, Role::Tech].map(|role| tick(creative.role == Some(role)));
        let name = match creative.role {
            Some(_) => show.name(creative.seat).to_string(),
            None => words::card_heading(show.name(creative.seat), words::away()),
        };
        vec![name, acting, tech, tick(creative.hold.is_some())]
    };
    let rows = show.iter().flat_map(|show| show.cast.iter().map(|it| row(show, it)));
    let pool = |role| show.map(|show| show.pool(role).len().to_string()).unwrap_or_default();
    let opening = show.and_then(Show::opening).unwrap_or_default();
    [
        form(&[words::lights_up_on()], vec![vec![opening.into()]], 1),
        paragraph(words::line_tracker_how()),
        form(
            &[words::bio_name(), words::on_stage(), words::tech(), words::waiting_or_fixing()],
            rows.collect(),
            ROWS,
        ),
        form(
            &[words::bonus_on_stage(), words::bonus_on_tech()],
            vec![vec![pool(Role::Acting), pool(Role::Tech)]],
            1,
        ),
    ]
    .concat()
}

fn bio(bio: &Bio) -> Entry {
    let entry = Entry::new(bio.name.as_str(), bio.pronouns.legible().unwrap_or_default());
    Hook::ALL.into_iter().fold(entry.fact("", bio.appearance.legible()), |entry, hook| {
        entry.fact(&bio_label(hook.field()), bio[hook.field()].legible())
    })
}

/// With what it adds to a roll, if anything.
pub(super) fn bio_label(field: BioField) -> String {
    match Hook::ALL.into_iter().find(|hook| hook.field() == field) {
        Some(hook) => format!("{} {}", signed(hook.modifier()), field_label(field)),
        None => field_label(field).into(),
    }
}

fn actions() -> String {
    let of_role = |(role, name): (Role, &str)| {
        let row = |first: &str, rest: [&str; 3]| {
            Vec::from_iter([first].into_iter().chain(rest).map(String::from))
        };
        let rows = role.actions().map(|action| {
            row(&words::labelled(action_name(action), purpose(action)), briefs(action))
        });
        table(&Vec::from_iter([row(name, band_names())].into_iter().chain(rows)))
    };
    let tables = [(Role::Acting, words::on_stage()), (Role::Tech, words::on_tech())].map(of_role);
    tag("p", words::rolling_in_brief()) + &tables.concat()
}
