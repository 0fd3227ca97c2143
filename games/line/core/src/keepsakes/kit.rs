//! A show, or a company that is about to put one on.

use engine::{
    Cx,
    keepsake::{
        Entry,
        kit::{Handout, Limits, blank_card, cutouts, form, page, page_under, paragraph, table},
    },
    phrases::signed,
};
use maud::{Markup, html};

use crate::{
    Bio, BioField, Hook, Role, Show,
    rules::{Creative, Part},
    wording::{action_name, band_names, briefs, field_label, purpose},
};

/// Rows for a company of six, and two latecomers.
const ROWS: usize = 8;
const CARDS_TO_A_PAGE: usize = 4;

pub(super) fn handouts(cx: Cx<Show>) -> Vec<Handout> {
    let show = cx.state;
    let title = &cx.saved.name();
    let sheet = |creative: &Creative| {
        let part = creative.part.as_ref().and_then(Part::billing);
        let entry = Entry { title: String::new(), ..bio(&creative.bio) }
            .fact(words::part(), part.as_deref());
        let body = html! { (cutouts(vec![entry])) (actions()) };
        let emblem = show.looks.of(creative.seat, cx.saved).emblem;
        page_under(Some(emblem), "kit-sheet", show.name(creative.seat).as_str(), title, body)
    };
    let standing = html! { (tracker(Some(show))) (Limits::of(cx.saved).html()) };
    let standing = page("kit-form", words::where_things_stand(), title, standing);
    vec![
        Handout::new(words::creatives_sheets(), show.cast.iter().map(sheet)),
        Handout::new(words::where_things_stand(), [standing]),
    ]
}

pub(crate) fn company_page(name: &str, opening: &str, bios: &[Bio], limits: &Limits) -> Handout {
    let body = html! { (cutouts(bios.iter().map(bio).collect())) (actions()) (limits.html()) };
    Handout::new(name, [page("kit-company", name, &words::log_setting(opening), body)])
}

/// LR16, LR17: what the tablet would offer, for a teacher to cut out and hand round.
pub(crate) fn run_page(warm_up: Option<&str>, companies: &[Entry]) -> Handout {
    let page = |companies: &[Entry]| {
        let body = html! {
            @if let Some(warm_up) = warm_up { (paragraph(&words::labelled(words::warm_up(), warm_up))) }
            (cutouts(companies.to_vec()))
        };
        page("kit-form", words::cards_to_hand_out(), words::cards_to_hand_out_are(), body)
    };
    Handout::new(words::cards_to_hand_out(), companies.chunks(CARDS_TO_A_PAGE).map(page))
}

pub(super) fn blank_bios() -> Handout {
    let labels = BioField::ALL.map(bio_label);
    let bios = cutouts(vec![blank_card(&labels.each_ref().map(String::as_str)); 6]);
    Handout::new(
        words::blank_bios(),
        [page("kit-form", words::blank_bios(), words::bios_are(), bios)],
    )
}

pub(super) fn tracker(show: Option<&Show>) -> Markup {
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
    let people = [words::bio_name(), words::on_stage(), words::tech(), words::waiting_or_fixing()];
    let bonuses = vec![pool(Role::Acting), pool(Role::Tech)];
    html! {
        (form(&[words::lights_up_on()], vec![vec![opening.into()]], 1))
        (paragraph(words::line_tracker_how()))
        (form(&people, rows.collect(), ROWS))
        (form(&[words::bonus_on_stage(), words::bonus_on_tech()], vec![bonuses], 1))
    }
}

fn bio(bio: &Bio) -> Entry {
    let entry = Entry::new(bio.name.as_str(), bio.pronouns.legible().unwrap_or_default());
    Hook::ALL.into_iter().fold(entry.fact("", bio.appearance.legible()), |entry, hook| {
        entry.fact(&bio_label(hook.field()), bio[hook.field()].legible())
    })
}

/// With what it adds to a roll, if anything.
fn bio_label(field: BioField) -> String {
    match Hook::ALL.into_iter().find(|hook| hook.field() == field) {
        Some(hook) => format!("{} {}", signed(hook.modifier()), field_label(field)),
        None => field_label(field).into(),
    }
}

fn actions() -> Markup {
    let of_role = |role: Role, name: &str| {
        let row = |first: &str, rest: [&str; 3]| {
            Vec::from_iter([first].into_iter().chain(rest).map(String::from))
        };
        let rows = role.actions().map(|action| {
            row(&words::labelled(action_name(action), purpose(action)), briefs(action))
        });
        table(&Vec::from_iter([row(name, band_names())].into_iter().chain(rows)))
    };
    html! {
        (paragraph(words::rolling_in_brief()))
        (of_role(Role::Acting, words::on_stage()))
        (of_role(Role::Tech, words::on_tech()))
    }
}
