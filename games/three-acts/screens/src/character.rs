//! A Three Acts sheet, written on a phone.

use decks::Genre;
use engine::{
    Key,
    card_code::{Collector, QrPayload},
    legacy::{first_draft, unplaced_draft},
};
use futures::FutureExt;
use leptos::prelude::*;
use three_acts::{
    CardKind, Names, Owner,
    cards::{About, LooseCard, Sheet, StoryCard},
};
use web::{
    shell::{Decks, SavedDecks},
    widgets::*,
};

use crate::aspect_form::{Aids, AspectFields, AspectForm, KindChoices};

#[derive(Clone, Copy)]
pub struct Character {
    pc: FieldState,
    player: FieldState,
    /// The table's cast, and the cards so far, each as the text of a code.
    pub cast: FieldState,
    cards: FieldState,
    about: RwSignal<About>,
    /// The name of a PC who is not in the cast.
    other: FieldState,
    aspect: AspectForm,
}

impl Character {
    pub fn new(showing: Signal<bool>) -> Self {
        let about = RwSignal::new(About::Me);
        let this = StoredValue::new(None::<Self>);
        let add =
            move |_| std::future::ready(this.get_value().map_or(Ok(()), Self::add)).boxed_local();
        let names_npc = move || matches!(about.get(), About::Npc(_));
        let text = FieldState::add_if(unplaced_draft("aspect"), showing, add);
        let npc = FieldState::add_if(
            unplaced_draft("npc"),
            Signal::derive(move || showing.get() && names_npc()),
            add,
        );
        let character = Self {
            pc: FieldState::form(first_draft("pc")),
            player: FieldState::form(first_draft("player")),
            cast: FieldState::form(first_draft("cast")),
            cards: FieldState::form(first_draft("jottings")),
            about,
            other: FieldState::form(first_draft("other")),
            aspect: AspectForm::new(
                CardKind::Concept,
                text,
                FieldState::form(unplaced_draft("niche")),
                npc,
            ),
        };
        this.set_value(Some(character));
        character
    }

    pub fn card(self) -> Result<StoryCard, String> {
        let names = Names { player: self.player.text().into(), pc: self.pc.text().into() };
        if names.pc.is_empty() {
            return Err(words::name_your_character_first().into());
        }
        names.check().map_err(|why| why.to_string())?;
        Ok(StoryCard::Character(Sheet { names, cards: self.cards() }))
    }

    pub fn load(self, sheet: &Sheet) {
        self.pc.set(sheet.names.pc.as_str());
        self.player.set(sheet.names.player.as_str());
        self.cards.set(&code_of(sheet.cards.clone()));
    }

    pub fn clear(self) {
        self.fields().into_iter().for_each(FieldState::clear);
    }

    pub fn fields(self) -> [FieldState; 6] {
        [self.pc, self.player, self.cards, self.aspect.text, self.aspect.niche, self.aspect.npc]
    }

    fn cards(self) -> Vec<LooseCard> {
        match card_in(self.cards) {
            Some(StoryCard::Character(sheet)) => sheet.cards,
            _ => Vec::new(),
        }
    }

    /// The genre, and the other PCs.
    fn table(self) -> (String, Vec<String>) {
        let Some(StoryCard::Cast(genre, mut names)) = card_in(self.cast) else {
            return Default::default();
        };
        names.retain(|name| !name.matches(&self.pc.text().into()));
        (genre.to_string(), names.iter().map(ToString::to_string).collect())
    }

    fn owner(self) -> Owner {
        match self.about.get() {
            About::Me | About::Pc(_) => Owner::Pc(Key::default()),
            About::Npc(_) => Owner::NewNpc,
            About::World => Owner::World,
            About::Rules => Owner::Rules,
        }
    }

    fn add(self) -> Result<(), String> {
        let wording = self.aspect.read();
        let about = match self.about.get() {
            About::Npc(_) => About::Npc(wording.npc.into()),
            About::Pc(name) if name.is_empty() => About::Pc(self.other.text().into()),
            about => about,
        };
        let kind = if self.owner().is_character() { wording.kind } else { CardKind::Plain };
        let card =
            LooseCard { about, kind: kind.with_niche(&wording.niche), text: wording.text.into() };
        card.check().map_err(|why| why.to_string())?;
        let code = code_of(self.cards().into_iter().chain([card]).collect());
        Collector::default().add(&code).map_err(|why| why.to_string())?;
        self.cards.set(&code);
        self.aspect.clear();
        Ok(())
    }
}

#[component]
pub fn CharacterForm(character: Character) -> impl IntoView {
    let decks = Decks::expect();
    let notices = Notices::expect();
    let Character { pc, about, aspect, .. } = character;
    let own = SavedDecks::expect().own;
    let genre = Memo::new(move |_| character.table().0);
    let genres = move || {
        let named = |genre: Genre| (genre.clone(), genre.name().to_owned());
        let genres = own.read().all_genres().into_iter().map(named);
        [(Genre::Every, words::any().into())].into_iter().chain(genres).collect()
    };
    let set_genre = move |genre: Genre| {
        let genre = if genre == Genre::Every { "" } else { genre.name() };
        let names = character.table().1.into_iter().map(Into::into).collect();
        character.cast.set(&QrPayload::of(&StoryCard::Cast(genre.into(), names)).text());
    };
    let subjects = move || {
        let fixed = [
            (About::Me, words::me()),
            (About::World, words::the_world()),
            (About::Rules, words::the_rules()),
            (About::Npc("".into()), words::an_npc()),
        ];
        let cast =
            character.table().1.into_iter().map(|name| (About::Pc(name.as_str().into()), name));
        fixed
            .map(|(about, name)| (about, name.to_owned()))
            .into_iter()
            .chain(cast)
            .chain([(About::Pc("".into()), words::another_pc().into())])
            .collect()
    };
    let relations = move || match about.get() {
        About::Me => character.table().1,
        _ => Vec::from_iter((!pc.is_empty()).then(|| pc.text())),
    };
    let add_unless_added = move || _ = (!aspect.text.is_empty()).then(|| aspect.text.submit(|| {}));
    let row = move |(at, card): (usize, String)| {
        let remove = move || {
            let before = character.cards.text();
            let mut cards = character.cards();
            cards.drain(at..cards.len().min(at + 1));
            character.cards.set(&code_of(cards));
            notices.offer_back(words::removed(), move || character.cards.set(&before));
        };
        view! {
            <li>
                <Text own=true value=card.clone() />
                <Button label=words::remove() name=words::remove_named(card) on_press=remove />
            </li>
        }
    };
    view! {
        <Field
            label=words::characters_name()
            typed=pc
            on_suggest=move || decks.draw_for(&genre.get(), "name", move |name| pc.suggest(name))
        />
        <Field label=words::players_name() hint=words::optional() typed=character.player />
        <details>
            <summary>{words::genre_of_the_suggestions()}</summary>
            <Choices
                label=words::genre()
                options=genres
                chosen=move || own.read().genre_for(&genre.get())
                on_choose=set_genre
            />
        </details>
        <div class="panel">
            <Choices
                label=words::a_card_about()
                options=subjects
                chosen=move || about.get()
                on_choose=move |chosen| about.set(chosen)
            />
            <When test=move || about.get() == About::Pc("".into())>
                <Field
                    label=words::whose_character()
                    hint=words::whose_character_hint()
                    typed=character.other
                />
            </When>
            <When test=move || character.owner().is_character()>
                <KindChoices chosen=aspect.kind on_choose=move |kind| aspect.kind.set(kind) />
            </When>
            <AspectFields
                form=aspect
                on=move || character.owner()
                genre
                relations
                on_enter=add_unless_added
            />
            <div class="row">
                <Button label=words::add_to_my_card() on_press=move || aspect.text.submit(|| {}) />
                <Aids />
            </div>
        </div>
        <ul class="list">
            <Rows
                items=move || {
                    character.cards().iter().map(LooseCard::describe).enumerate().collect()
                }
                children=row
            />
        </ul>
    }
}

fn code_of(cards: Vec<LooseCard>) -> String {
    QrPayload::of(&StoryCard::Character(Sheet { names: Names::default(), cards })).text()
}

fn card_in(field: FieldState) -> Option<StoryCard> {
    QrPayload::read(&field.text())?.card()
}
