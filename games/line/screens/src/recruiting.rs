//! Every way to add someone, before the show or during it.

use engine::{DraftName, card_code::QrPayload};
use futures::FutureExt;
use leptos::prelude::*;
use line::{BioCard, BioField, BioLines, CardFit, ShowIntent, creatives};
use reading::Named;
use web::{
    browser,
    browser::storage,
    cards::ScanButton,
    shell::{Decks, SavedGames},
    table::{LocalGame, NamesField, ScannedCard, WrongCard},
    widgets::*,
};

use super::context::use_show;
use crate::{BioFields, BioForm, BioSummary, bio_form::deal_bio, invent_bio};

/// Older shows than these are not searched for creatives.
const RECENT_SHOWS: usize = 12;

#[component]
pub fn Names() -> impl IntoView {
    let (table, show) = use_show();
    let decks = Decks::expect();
    let dialogs = Dialogs::expect();
    decks.prefetch("bios");
    let add = move |people: Vec<Named>| {
        async move { table.submit(joining(decks, people).await).await }.boxed_local()
    };
    view! {
        <NamesField
            label=words::names()
            seated=move || show.read().cast.len()
            add
            on_enter=move || dialogs.close()
        />
    }
}

pub async fn joining(decks: Decks, people: Vec<Named>) -> ShowIntent {
    let file = decks.file("bios").await;
    ShowIntent::Join(people.into_iter().map(|person| deal_bio(&file, person.into())).collect())
}

#[component]
pub fn OtherWaysButton() -> impl IntoView {
    view! {
        <DialogButton class="quiet" icon=Icon::PEOPLE label=words::other_ways_to_join()>
            <OtherWays />
        </DialogButton>
    }
}

#[component]
fn OtherWays() -> impl IntoView {
    let (table, _) = use_show();
    let decks = Decks::expect();
    let dialogs = Dialogs::expect();
    let invent = move || {
        browser::spawn(async move {
            let bio = invent_bio(decks).await;
            table.send_then(ShowIntent::Join(vec![bio]), move || dialogs.close())
        })
    };
    view! {
        <p class="dim">{words::names_are_enough()}</p>
        <div class="menu">
            <DialogButton icon=Icon::WRITE label=words::play_as_yourself() about=words::play_as_yourself_is()>
                <Yourself />
            </DialogButton>
            <Button
                icon=Icon::PEOPLE
                label=words::invent_a_creative()
                about=words::invent_a_creative_is()
                on_press=invent
            />
            <DialogButton icon=Icon::LOG label=words::from_an_earlier_show() about=words::from_an_earlier_show_is()>
                <Earlier />
            </DialogButton>
        </div>
    }
}

#[component]
pub fn ScanBioButton() -> impl IntoView {
    view! {
        <ScanButton
            label=words::scan_a_card()
            about=words::scan_a_card_is()
            preview=|card| view! { <Scanned card /> }.into_any()
        />
    }
}

#[component]
fn Yourself() -> impl IntoView {
    let (table, _) = use_show();
    let dialogs = Dialogs::expect();
    let form = BioForm::new(|_, name| FieldState::held(DraftName::new(name)));
    let join = move || {
        table.send_then(ShowIntent::Join(vec![form.read()]), move || {
            form.clear();
            dialogs.close();
        });
    };
    view! {
        <p class="dim">{words::yourself_how()}</p>
        <BioFields form autofocus=true on_enter=join />
        <Actions>
            <Button label=words::join_the_company() primary=true on_press=join />
        </Actions>
    }
}

#[component]
fn Earlier() -> impl IntoView {
    let game = LocalGame::expect();
    let (table, show) = use_show();
    let games = SavedGames::expect();
    let shows = games
        .kept()
        .into_iter()
        .filter(move |head| head.game == table.game.kind() && head.id != game.id());
    let earlier = awaited(async move {
        let mut earlier: Vec<(BioLines, Option<String>)> = Vec::new();
        for head in shows.take(RECENT_SHOWS) {
            let Ok(Some(show)) = storage::games().fetch_session(&head.id).await else { continue };
            let title = Some(show.title()).filter(|title| !title.is_empty());
            for bio in creatives(&show) {
                if earlier.iter().all(|(other, _)| other[BioField::Name] != bio[BioField::Name]) {
                    earlier.push((bio, title.clone()));
                }
            }
        }
        earlier
    });
    let waiting = Memo::new(move |_| {
        let has_joined = |bio: &BioLines| {
            show.read().cast.iter().any(|it| it.bio[BioField::Name] == bio[BioField::Name])
        };
        Vec::from_iter(earlier.read().iter().flatten().filter(|(bio, _)| !has_joined(bio)).cloned())
    });
    let row = move |(bio, title): (BioLines, Option<String>)| {
        let join = move |bio: BioLines| move || table.send(ShowIntent::Join(vec![bio.clone()]));
        let seasoned = title.map(|title| {
            let mut bio = bio.clone();
            bio[BioField::Production].clone_from(&title);
            view! { <Button label=words::add_last_seen_in(title) primary=true on_press=join(bio) /> }
        });
        let name = bio[BioField::Name].clone();
        view! {
            <Group class="panel" name=name.clone()>
                <h3>
                    <Text own=true value=name />
                </h3>
                <BioSummary bio=bio.clone() />
                <div class="row">
                    {seasoned} <Button label=words::add_as_they_were() on_press=join(bio) />
                </div>
            </Group>
        }
    };
    view! {
        <When test=move || earlier.read().is_some() && waiting.read().is_empty()>
            <p class="dim">{words::nobody_earlier()}</p>
        </When>
        <Rows items=move || waiting.get() children=row />
    }
}

#[component]
fn Scanned(card: QrPayload) -> impl IntoView {
    let game = LocalGame::expect();
    let Some(card) = card.card::<BioCard>() else { return view! { <WrongCard card /> }.into_any() };
    let lines = BioLines::from(card.bio());
    let join = ShowIntent::Join(vec![lines.clone()]).into();
    let ways = match game.read(|session| card.fit_in(session)) {
        CardFit::AlreadyHere => Vec::new(),
        CardFit::Joins => vec![(words::add_to_the_table().into(), join)],
        CardFit::Updates(update) => {
            vec![
                (words::update_their_bio().into(), update.into()),
                (words::add_as_another_player().into(), join),
            ]
        }
    };
    view! {
        <ScannedCard name=card.bio().name.as_str() ways>
            <BioSummary bio=lines />
        </ScannedCard>
    }
    .into_any()
}
