//! Adding, renaming and removing one of a playset's PCs or NPCs.

use engine::{DraftName, Edit};
use leptos::prelude::*;
use three_acts::playset::{Person, Revision};
use web::{shell::Decks, widgets::*};

use super::{
    card::{FaceDown, open_new_card},
    context::Editor,
};

pub fn open_person(dialogs: Dialogs, person: Person) {
    let title = if person.is_pc { words::pc() } else { words::npc() };
    dialogs.open(title, move || view! { <EditPerson person=person.clone() /> });
}

/// It goes on to their first card.
#[component]
pub fn NewPerson(is_pc: bool) -> impl IntoView {
    let editor = Editor::expect();
    let dialogs = Dialogs::expect();
    let decks = Decks::expect();
    let face_down = RwSignal::new(false);
    let added = RwSignal::new(None);
    let typed =
        FieldState::add(DraftName::new(if is_pc { "new-pc" } else { "new-npc" }), move |name| {
            let person = Person { name: name.into(), is_pc, face_down: face_down.get() };
            added.set(Some(person.place()));
            editor.revise(Revision::AddPerson(person))
        });
    let go_on = move || added.get().into_iter().for_each(|place| open_new_card(dialogs, place));
    let suggest = move || {
        decks
            .draw_for(editor.playset.read().genre.as_str(), "name", move |name| typed.suggest(name))
    };
    view! {
        <Field label=words::its_name() typed autofocus=true on_enter=go_on on_suggest=suggest />
        <When test=!is_pc>
            <FaceDown is=face_down on_turn=move || *face_down.write() ^= true />
        </When>
        <Actions>
            <Button label=words::add() class="go" in_field=true on_press=move || typed.submit(go_on) />
        </Actions>
    }
}

#[component]
fn EditPerson(person: Person) -> impl IntoView {
    let editor = Editor::expect();
    let dialogs = Dialogs::expect();
    let draft = DraftName::of_words("name", person.name.as_str());
    let is_pc = person.is_pc;
    let person = RwSignal::new(person);
    let replace = move |new: Person| {
        let reply = editor.revise(Revision::ReplacePerson(person.get_untracked(), new.clone()));
        if_taken(reply, move || drop(person.try_set(new)))
    };
    let typed = FieldState::edit(
        draft,
        move || person.read().name.to_string(),
        move |Edit { to, .. }| replace(Person { name: to.into(), ..person.get_untracked() }),
    );
    let turn = move || {
        let old = person.get();
        drop(replace(Person { face_down: !old.face_down, ..old }))
    };
    let remove = move || {
        typed.clear();
        let part = editor.playset.read().part_with(&person.read());
        dialogs.close();
        editor.remove(part);
    };
    view! {
        <Field label=words::its_name() typed on_enter=move || dialogs.close() />
        <When test=!is_pc>
            <FaceDown is=move || person.read().face_down on_turn=turn />
        </When>
        <Actions>
            <Button label=words::done() primary=true on_press=move || dialogs.close() />
            <Button label=words::remove() on_press=remove />
        </Actions>
    }
}
