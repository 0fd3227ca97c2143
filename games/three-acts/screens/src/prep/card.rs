//! Writing and changing one of a playset's cards.

use engine::{DraftName, Edit, Key};
use leptos::prelude::*;
use three_acts::{
    CardKind, Owner,
    playset::{Place, Playset, Prepared, Revision},
};
use web::widgets::*;

use super::context::Editor;
use crate::aspect_form::{AspectFields, AspectForm, KindChoices, lacks_niche};

pub fn open_new_card(dialogs: Dialogs, place: Place) {
    dialogs.open(words::add_to(place.name()), move || view! { <NewCard place=place.clone() /> });
}

pub fn open_card(dialogs: Dialogs, card: Prepared) {
    dialogs.open(card.place.name(), move || view! { <EditCard card=card.clone() /> });
}

/// It stays open, for the next card.
#[component]
fn NewCard(place: Place) -> impl IntoView {
    let editor = Editor::expect();
    let dialogs = Dialogs::expect();
    let face_down = RwSignal::new(false);
    let draft = |field| DraftName::of_words(field, &place.name());
    let text = draft("new-card");
    let niche = FieldState::part_of(draft("new-niche"), true.into());
    let place = StoredValue::new(place);
    let kind = RwSignal::new(CardKind::Plain);
    let cards =
        Memo::new(move |_| Vec::from_iter(editor.playset.read().at(&place.read_value()).cloned()));
    let next_kind = move || editor.playset.read_untracked().next_kind(&place.read_value());
    kind.set(if niche.is_empty() { next_kind() } else { CardKind::Absolute });
    let text = FieldState::add(text, move |words| {
        let card =
            Prepared::typed(place.get_value(), kind.get(), &niche.text(), &words, face_down.get());
        if_taken(editor.revise(Revision::AddCard(card)), move || {
            niche.clear();
            kind.try_set(next_kind());
        })
    });
    let add = move || _ = (!text.is_empty()).then(|| text.submit(|| {}));
    let form = AspectForm { kind, text, niche, npc: FieldState::scratch() };
    let owner = match place.get_value() {
        Place::World => Some(Owner::World),
        Place::Rules => Some(Owner::Rules),
        Place::Person(_) => Some(Owner::Npc(Key::default())),
        Place::Questions | Place::Act(_) | Place::Notes => None,
    };
    let genre = move || editor.playset.read().genre.to_string();
    let npcs = move || {
        let playset = editor.playset.read();
        let npcs = playset.people.iter().filter(|it| !it.is_pc && !it.face_down);
        Vec::from_iter(
            npcs.filter(|it| it.place() != *place.read_value()).map(|it| it.name.to_string()),
        )
    };
    let fields = match owner {
        Some(on) => {
            view! { <AspectFields form on genre relations=npcs on_enter=add autofocus=true /> }
                .into_any()
        }
        None => view! { <Field label=words::card() typed=text autofocus=true /> }.into_any(),
    };
    view! {
        <When test=owner.is_some_and(Owner::is_character)>
            <KindChoices chosen=kind on_choose=move |chosen| kind.set(chosen) />
        </When>
        {fields}
        <When test=move || editor.playset.read().can_be_face_down(&place.read_value())>
            <FaceDown is=face_down on_turn=move || *face_down.write() ^= true />
        </When>
        <Actions>
            <Button label=words::add() in_field=true repeats=true on_press=move || text.submit(|| {}) />
            <Button label=words::done() primary=true on_press=move || dialogs.close() />
        </Actions>
        <ul class="list">
            <Rows items=move || cards.read().iter().rev().map(Prepared::spoken).collect() let:card>
                <li><Text own=true value=card /></li>
            </Rows>
        </ul>
    }
}

#[component]
fn EditCard(card: Prepared) -> impl IntoView {
    let editor = Editor::expect();
    let dialogs = Dialogs::expect();
    let draft = |field| DraftName::of_words(field, &words::labelled(card.place.name(), &card.text));
    let text = draft("card");
    let niche = draft("niche");
    let card = ArcRwSignal::new(card);
    // A card is known by what it is, so this follows it as it changes. An edit may outlive the dialog.
    let held = card.clone();
    let change = move |change: &dyn Fn(&mut Prepared)| {
        let card = held.clone();
        let old = held.get_untracked();
        let mut new = held.get_untracked();
        change(&mut new);
        if_taken(editor.revise(Revision::ReplaceCard(old, new.clone())), move || card.set(new))
    };
    let card = RwSignal::from(card);
    let change = StoredValue::new(change);
    let change = move |how: &dyn Fn(&mut Prepared)| change.read_value()(how);
    let text = FieldState::edit(
        text,
        move || card.read().text.to_string(),
        move |Edit { to, .. }| change(&|card| card.text = to.as_str().into()),
    );
    let saved_niche = move || card.read().kind.niche().map(ToString::to_string).unwrap_or_default();
    let niche = FieldState::edit(niche, saved_niche, move |Edit { to, .. }| {
        change(&|card| card.kind = CardKind::Absolute.with_niche(&to))
    });
    // A card is not an absolute until it has a niche.
    let wants_niche = RwSignal::new(!niche.is_empty());
    let kind = move || {
        if wants_niche.get() { CardKind::Absolute } else { CardKind::from(&card.read().kind) }
    };
    let choose = move |kind: CardKind| {
        wants_niche.set(kind == CardKind::Absolute);
        if kind != CardKind::Absolute {
            niche.clear();
            drop(change(&|card| card.kind = kind.with_niche("")));
        }
    };
    let close = move || dialogs.close();
    let notices = Notices::expect();
    let move_to = move |place: Place| {
        let playset = editor.playset.get_untracked();
        let moved = change(&|card| *card = playset.moved(card, place.clone()));
        when_ready(moved, move |outcome| outcome.unwrap_or_else(|reason| notices.toast(reason)));
    };
    let blocked = move || lacks_niche(kind(), niche);
    let finish = move || blocked().map_or_else(close, |reason| notices.toast(reason));
    let remove = move || {
        text.clear();
        let card = card.get();
        close();
        editor.remove(Playset::of_card(card));
    };
    view! {
        <Field label=words::card() typed=text autofocus=true on_enter=finish />
        <When test=move || matches!(card.read().place, Place::Person(_))>
            <KindChoices chosen=kind on_choose=choose />
        </When>
        <When test=wants_niche>
            <Field label=words::niche() hint=words::niche_hint() typed=niche on_enter=finish />
        </When>
        <Select
            label=words::move_card_to()
            options=move || editor.playset.read().places().map(|it| (it.clone(), it.name())).collect()
            chosen=move || card.read().place.clone()
            on_choose=move_to
        />
        <When test=move || editor.playset.read().can_be_face_down(&card.read().place)>
            <FaceDown
                is=move || card.read().face_down
                on_turn=move || drop(change(&|card| card.face_down ^= true))
            />
        </When>
        <Actions>
            <Button label=words::done() primary=true blocked on_press=close />
            <Button label=words::remove() on_press=remove />
        </Actions>
    }
}

#[component]
pub fn FaceDown(
    #[prop(into)] is: Signal<bool>,
    #[prop(into)] on_turn: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="row">
            <Toggle label=words::face_down() is_on=is on_press=on_turn />
            <small class="gap">{words::face_down_is()}</small>
        </div>
    }
}
