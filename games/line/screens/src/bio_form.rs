//! A creative's bio.

use leptos::prelude::*;
use line::{
    BioField, BioLines, Hook,
    wording::{field_deck, field_label},
};
use web::{
    shell::{DeckFile, Decks},
    widgets::*,
};

/// The six fields of one bio.
#[derive(Clone, Copy)]
pub struct BioForm([FieldState; 6]);

impl BioForm {
    /// `typed` gets each field, and the name of its draft.
    pub fn new(typed: impl Fn(BioField, &'static str) -> FieldState) -> Self {
        Self(BioField::ALL.map(|field| typed(field, field_deck(field))))
    }

    pub fn read(self) -> BioLines {
        BioLines::from_fn(|field| self.typed(field).text())
    }

    pub fn clear(self) {
        self.0.into_iter().for_each(FieldState::clear);
    }

    pub fn typed(self, field: BioField) -> FieldState {
        self.0[field as usize]
    }
}

pub async fn invent_bio(decks: Decks) -> BioLines {
    let file = decks.file("bios").await;
    BioLines::from_fn(|field| file.draw(field_deck(field)))
}

/// LR10: the three lines that modify rolls. Nobody is dealt pronouns or a face.
pub fn deal_bio(file: &DeckFile, mut bio: BioLines) -> BioLines {
    for field in Hook::ALL.map(Hook::field) {
        bio[field] = file.draw(field_deck(field));
    }
    bio
}

#[component]
pub fn BioFields(
    form: BioForm,
    #[prop(into)] on_enter: Callback<()>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let decks = Decks::expect();
    let field = move |field: BioField| {
        let typed = form.typed(field);
        let suggest =
            move || decks.draw("bios", field_deck(field), move |card| typed.suggest(card));
        view! {
            <Field
                label=field_label(field)
                hint=hint(field)
                typed
                autofocus=autofocus && field == BioField::Name
                on_enter
                on_suggest=suggest
            />
        }
    };
    BioField::ALL.map(field).into_iter().collect_view()
}

#[component]
pub fn BioSummary(#[prop(into)] bio: Signal<BioLines>) -> impl IntoView {
    let lines = move || {
        let labels = [
            (words::looks(), BioField::Appearance),
            (words::job(), BioField::Job),
            (words::last_in(), BioField::Production),
            (words::once(), BioField::Shame),
        ];
        let lines =
            labels.into_iter().map(|(label, field)| (label.to_owned(), bio.read()[field].clone()));
        lines.filter(|(_, line)| !line.is_empty()).collect()
    };
    view! {
        <Rows items=lines let:((label, line))>
            <p><span class="label">{label}</span> " " <Text own=true value=line /></p>
        </Rows>
    }
}

fn hint(field: BioField) -> &'static str {
    match field {
        BioField::Name | BioField::Pronouns => "",
        BioField::Appearance => words::appearance_hint(),
        BioField::Job => words::job_hint(),
        BioField::Production => words::production_hint(),
        BioField::Shame => words::shame_hint(),
    }
}
