//! A Three Acts sheet, written on a phone.

use leptos::prelude::*;
use table_read::{
    cards::{About, Collector, Jotting, Parcel, Sheet},
    content::deck::{self, GENRES},
    rules::{
        Text,
        three_acts::{Kind, Names},
    },
};

use super::desk::{present, read_cards};
use crate::ui::{
    draft::Draft,
    ideas, notice,
    three_acts::{Composer, Subject},
    widgets::*,
};

/// The table's cast, as its code was scanned.
pub const CAST: Draft = Draft("cast", 0);
const JOTTINGS: Draft = Draft("jottings", 0);
const PC: Draft = Draft("pc", 0);
const PLAYER: Draft = Draft("player", 0);
const OTHER: Draft = Draft("other", 0);

#[derive(Clone, Copy)]
pub struct Character {
    composer: Composer,
    about: RwSignal<About>,
}

impl Character {
    pub fn new() -> Self {
        Self {
            composer: Composer::new(Composer::NEW, Kind::Concept, Text::default()),
            about: RwSignal::new(About::Me),
        }
    }

    pub fn form(self) -> Piece {
        let (genre, cast) = cast();
        let file = deck::file_for(genre.as_str());
        let set_genre = move |file: &'static str| {
            let genre =
                GENRES.iter().find(|(_, known)| *known == file).map_or("", |(genre, _)| genre);
            CAST.set(&Parcel::Cast(genre.into(), self::cast().1).text());
        };
        let genres =
            [(deck::GENERAL, "Any")].into_iter().chain(GENRES.map(|(genre, file)| (file, genre)));
        let show = || match sheet() {
            sheet if sheet.names.pc.is_empty() => notice::toast("Name your character first."),
            sheet => sheet.names.check().map_or_else(
                |why| notice::toast(&why.to_string()),
                |()| present(&Parcel::Character(sheet.clone())),
            ),
        };
        let row = |(at, card): (usize, &Jotting)| {
            let remove = move || {
                store(
                    sheet()
                        .cards
                        .into_iter()
                        .enumerate()
                        .filter(|(other, _)| *other != at)
                        .map(|(_, card)| card)
                        .collect(),
                )
            };
            li(
                "",
                (
                    span("own", card.describe()),
                    button("Remove", remove).named(format!("Remove {}", card.describe())),
                ),
            )
        };
        (
            field("Character’s name", PC, "")
                .on_enter(|| {})
                .suggest(move || ideas::draw(file, "name", |name| PC.set(name))),
            field("Player’s name", PLAYER, "").hint("Optional").on_enter(|| {}),
            details("Genre of the suggestions", choices("Genre", genres, &file, set_genre)),
            self.writer(file, cast),
            ul("list", each(sheet().cards.iter().enumerate(), row)),
            div(
                "row",
                (
                    button("Show my code", show).primary(),
                    button("Start afresh", || load(&Sheet::default())),
                ),
            ),
        )
            .view()
    }

    fn writer(self, file: &'static str, mut others: Vec<Text>) -> Piece {
        others.retain(|name| !name.matches(&PC.text()));
        let (unnamed_pc, unnamed_npc) = (About::Pc(Text::default()), About::Npc(Text::default()));
        let fixed = [
            (About::Me, "Me"),
            (About::World, "The world"),
            (About::Rules, "The rules"),
            (unnamed_npc, "An NPC"),
        ];
        let cast = others.iter().map(|name| (About::Pc(name.clone()), name.to_string()));
        let options = fixed
            .map(|(about, text)| (about, text.to_owned()))
            .into_iter()
            .chain(cast)
            .chain([(unnamed_pc.clone(), "Another PC".into())]);

        let about = self.about.get();
        let subject = match about {
            About::Me | About::Pc(_) => Subject::Character,
            About::Npc(_) => Subject::NewNpc,
            About::World => Subject::World,
            About::Rules => Subject::Rules,
        };
        let with = if about == About::Me {
            others.clone()
        } else {
            Vec::from_iter(Some(PC.text()).filter(|name| !name.is_empty()))
        };
        let whose = (about == unnamed_pc).then(|| {
            field("Whose character?", OTHER, "")
                .hint("Their name, or scan the table’s cast")
                .on_enter(|| {})
        });
        let add = move || self.add(subject);
        let fields = self.composer.fields(subject, file, with, add);
        div(
            "panel",
            (
                choices("A card about", options, &about, move |about| self.about.set(about)),
                whose,
                fields,
                div("row", button("Add to my card", add)),
                self.composer.aids(),
            ),
        )
    }

    fn add(self, subject: Subject) {
        let (kind, text) = self.composer.card(subject);
        let about = match self.about.get() {
            About::Npc(_) => About::Npc(self.composer.npc_name()),
            About::Pc(name) if name.is_empty() => About::Pc(OTHER.text()),
            about => about,
        };
        let jotting = Jotting { about, kind, text };
        match jotting.check() {
            Ok(()) => {
                store(sheet().cards.into_iter().chain([jotting]).collect());
                self.composer.clear();
            }
            Err(why) => notice::toast(&why.to_string()),
        }
    }
}

pub fn load(sheet: &Sheet) {
    PC.set(sheet.names.pc.as_str());
    PLAYER.set(sheet.names.player.as_str());
    store(sheet.cards.clone());
}

fn sheet() -> Sheet {
    let cards = match read_cards(&JOTTINGS.or("")).pop() {
        Some(Parcel::Character(sheet)) => sheet.cards,
        _ => Vec::new(),
    };
    Sheet { names: Names { player: PLAYER.text(), pc: PC.text() }, cards }
}

fn store(cards: Vec<Jotting>) {
    let text = Parcel::Character(Sheet { names: Names::default(), cards }).text();
    match Collector::default().add(&text) {
        Ok(_) => JOTTINGS.set(&text),
        Err(why) => notice::toast(&why.to_string()),
    }
}

fn cast() -> (Text, Vec<Text>) {
    match read_cards(&CAST.or("")).pop() {
        Some(Parcel::Cast(genre, names)) => (genre, names),
        _ => Default::default(),
    }
}
