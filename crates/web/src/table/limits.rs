//! L1: what the table leaves out, in any game.

use engine::NoteList;
use leptos::prelude::*;

use super::{
    context::Table,
    notes::{Notebook, Notes, add, remove},
};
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
pub fn Limits<B: Notebook>(book: B) -> impl IntoView {
    let any = |note| Some(plain(note));
    let unticked =
        |note: String| (!common_subjects().contains(&note.as_str())).then(|| plain(note));
    view! {
        <Group class="limits" name=words::lines()>
            <h2>{words::lines()} " " <small>{words::lines_are()}</small></h2>
            <div class="row ticks">
                {common_subjects().map(|subject| view! { <Subject book subject /> }).into_iter().collect_view()}
            </div>
            <Notes book list=NoteList::Lines show=unticked />
        </Group>
        <Group class="limits" name=words::veils()>
            <h2>{words::veils()} " " <small>{words::veils_are()}</small></h2>
            <Notes book list=NoteList::Veils show=any />
        </Group>
    }
}

fn plain(note: String) -> AnyView {
    view! { <Text own=true value=note /> }.into_any()
}

#[component]
fn Subject<B: Notebook>(book: B, subject: &'static str) -> impl IntoView {
    let notices = Notices::expect();
    let list = NoteList::Lines;
    let is_ticked = move || book.notes(list).iter().any(|line| line == subject);
    view! {
        <Button
            class="tick"
            label=subject
            pressed=is_ticked
            in_field=true
            on_press=move || match is_ticked() {
                true if !book.may_remove(list) => notices.toast(words::only_the_tablet_unticks()),
                true => remove(book, list, subject.into(), notices),
                false => add(book, list, subject.into(), notices),
            }
        />
    }
}

#[component]
pub fn LimitsButton() -> impl IntoView {
    let book = Table::expect();
    view! {
        <DialogButton icon=Icon::OFF_LIMITS label=words::lines() about=words::lines_are()>
            <Limits book />
            <SafetyCredit />
        </DialogButton>
    }
}

#[component]
pub(super) fn SafetyCredit() -> impl IntoView {
    view! { <p class="dim fine">{words::safety_credit()}</p> }
}
