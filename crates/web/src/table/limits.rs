//! L1: what the table leaves out, in any game.

use engine::{Intent, NoteList};
use leptos::prelude::*;

use super::{context::Table, notes::Notes};
use crate::widgets::*;

fn common_subjects() -> [&'static str; 8] {
    [
        words::subject_sex(),
        words::subject_gore(),
        words::subject_suicide(),
        words::subject_bigotry(),
        words::subject_children(),
        words::subject_animals(),
        words::subject_illness(),
        words::subject_spiders(),
    ]
}

#[component]
pub fn Limits() -> impl IntoView {
    let view = Table::expect().view;
    let others = move || {
        let mut lines = view.read().lines.clone();
        lines.retain(|line| !common_subjects().contains(&line.as_str()));
        lines
    };
    view! {
        <Group class="limits" name=words::lines()>
            <h2>{words::lines()} " " <small>{words::lines_are()}</small></h2>
            <div class="row ticks">
                {common_subjects().map(|subject| view! { <Subject subject /> }).into_iter().collect_view()}
            </div>
            <Notes list=NoteList::Lines notes=others />
        </Group>
        <Group class="limits" name=words::veils()>
            <h2>{words::veils()} " " <small>{words::veils_are()}</small></h2>
            <Notes list=NoteList::Veils notes=move || view.read().veils.clone() />
        </Group>
    }
}

#[component]
fn Subject(subject: &'static str) -> impl IntoView {
    let table = Table::expect();
    let notices = Notices::expect();
    let is_ticked = move || table.view.read().lines.iter().any(|line| line == subject);
    let tick = move || table.send(Intent::AddNote(NoteList::Lines, subject.into()));
    let untick = move || {
        let removal = Intent::RemoveNote(NoteList::Lines, subject.into());
        table.send_then(removal, move || notices.offer_back(words::removed(), tick));
    };
    view! {
        <Button
            class="tick"
            label=subject
            pressed=is_ticked
            in_field=true
            on_press=move || match is_ticked() {
                true if table.is_seat() => notices.toast(words::only_the_tablet_unticks()),
                true => untick(),
                false => tick(),
            }
        />
    }
}

#[component]
pub fn LimitsButton() -> impl IntoView {
    view! {
        <DialogButton icon=Icon::OFF_LIMITS label=words::lines() about=words::lines_are()>
            <Limits />
            <SafetyCredit />
        </DialogButton>
    }
}

#[component]
pub(super) fn SafetyCredit() -> impl IntoView {
    view! { <p class="dim fine">{words::safety_credit()}</p> }
}
