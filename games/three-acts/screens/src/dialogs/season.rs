//! T20, TR17: planning a season, and going from one episode to the next.

use engine::{GameId, GamePage, Head, Route, Session};
use leptos::prelude::*;
use three_acts::{
    StoryIntent,
    keepsakes::{BIBLE, STORY},
    playset::Playset,
    season,
    season::Sequel,
};
use web::{
    browser,
    browser::{chance, page, storage, time},
    shell::SavedGames,
    table::{ActionButton, KeepsakeLink, LocalGame, Phones},
    widgets::*,
};

use crate::{context::use_story, prep::SavedPlaysets};

#[component]
pub fn Season() -> impl IntoView {
    let game = LocalGame::expect();
    let (table, story) = use_story();
    let cast = move || {
        let pcs =
            story.read().pcs.iter().map(|pc| (Some(pc.key), pc.name.clone())).collect::<Vec<_>>();
        [(None, words::everyone().into())].into_iter().chain(pcs).collect()
    };
    let spotlight = move |number: usize| {
        let label = if number == story.read().season.episode {
            words::this_episode(number)
        } else {
            words::episode_number(number)
        };
        let chosen = move || story.read().season.plan.get(number - 1).copied().flatten();
        view! {
            <Choices
                label
                options=cast
                chosen
                on_choose=move |pc| table.send(StoryIntent::Spotlight(number, pc))
            />
        }
    };
    let played = awaited(episodes(game.head()));
    let link = |(id, label): (GameId, String)| {
        view! { <Link label to=Route::Game(id, GamePage::Keepsake(STORY.slug.into())) /> }
    };
    view! {
        <p class="dim">{words::spotlight_is()}</p>
        <Rows items=move || (1..=story.read().season.plan.len()).collect() children=spotlight />
        <div class="row">
            <b class="gap">
                <Text value=move || story.read().season.unlit.clone() />
            </b>
            <ActionButton
                label=words::plan_another_episode()
                action=move || story.read().season.plan_another.clone()
            />
            <ActionButton
                label=words::remove_last_episode()
                action=move || story.read().season.remove_last.clone()
            />
        </div>
        <h3>{words::on_this_device()}</h3>
        <div class="menu">
            <Rows items=move || played.get().unwrap_or_default() children=link />
        </div>
    }
}

/// The season and its bible, of which a one-shot has neither.
#[component]
pub fn SeasonLinks(#[prop(optional, into)] fallback: ViewFn) -> impl IntoView {
    let game = LocalGame::expect();
    let (_, story) = use_story();
    view! {
        <When test=move || !story.read().season.is_one_shot || game.has_siblings() fallback>
            <DialogButton label=words::season()><Season /></DialogButton>
            <KeepsakeLink page=BIBLE />
        </When>
    }
}

/// Goes to the next episode. It starts that, or brings it up to date if it has not reached Act I.
#[component]
pub fn NextEpisodeButton() -> impl IntoView {
    let game = LocalGame::expect();
    let games = SavedGames::expect();
    let dialogs = Dialogs::expect();
    let notices = Notices::expect();
    let departure = Departure { games, phones: Phones::get() };
    let on_screen = OnScreen::here();
    let sequel = async move || {
        let head = game.head();
        if let Some(phones) = departure.phones {
            phones.last_call().await;
        }
        let season = storage::games().season(&head).await?;
        let last = season.iter().find(|it| it.head.id == head.id).ok_or(words::target_gone())?;
        season::sequel(last, &season, chance::game_id(), time::now()).map_err(|why| why.to_string())
    };
    let go = move |sequel: Result<Sequel, String>| match sequel {
        Ok(Sequel::New(new)) => departure.start(&new),
        Ok(Sequel::Current(next)) => departure.resume(&next),
        Ok(Sequel::Reopened { old, new }) => {
            departure.take_phones_to(&new);
            browser::spawn(async move {
                let id = storage::games().supersede(old.head.clone(), new).await;
                if on_screen.is_still() {
                    page::go(&Route::table(&id).hash());
                }
            });
        }
        Ok(Sequel::Stale { old, fresh }) => dialogs.open(words::next_episode(), move || {
            view! { <StaleEpisode departure old=old.clone() fresh=fresh.clone() /> }
        }),
        Err(cause) => notices.toast(cause),
    };
    let is_waiting = RwSignal::new(false);
    let leave = move || {
        if !std::mem::replace(&mut *is_waiting.write(), true) {
            browser::spawn(async move {
                let sequel = sequel().await;
                if on_screen.is_still() {
                    is_waiting.set(false);
                    go(sequel);
                }
            });
        }
    };
    view! { <Button label=words::next_episode() main=true on_press=leave /> }
}

#[component]
fn StaleEpisode(departure: Departure, old: Session, fresh: Session) -> impl IntoView {
    view! {
        <p class="big">{words::next_episode_is_stale()}</p>
        <Actions>
            <Button label=words::carry_on_with_it() on_press=move || departure.resume(&old) />
            <Button label=words::begin_it_again() on_press=move || departure.start(&fresh) />
        </Actions>
    }
}

/// Leaving for another episode, with the phones.
#[derive(Clone, Copy)]
struct Departure {
    games: SavedGames,
    phones: Option<Phones>,
}

impl Departure {
    fn start(self, next: &Session) {
        self.take_phones_to(next);
        self.games.start(next);
    }

    fn resume(self, next: &Session) {
        self.take_phones_to(next);
        page::go(&Route::table(&next.head.id).hash());
    }

    fn take_phones_to(self, next: &Session) {
        if let Some(phones) = self.phones {
            phones.hand_on_to(next);
        }
    }
}

#[component]
pub fn CopyWorldButton() -> impl IntoView {
    let game = LocalGame::expect();
    let games = SavedGames::expect();
    let notices = Notices::expect();
    let copy = move || match game.read(|it| season::copy_world(it, chance::game_id(), time::now()))
    {
        Ok(copy) => {
            games.start(&copy);
            let is_full =
                game.read(|session| Playset::of_game(session)).is_some_and(|it| it.is_full());
            notices.toast(if is_full { words::world_may_not_fit() } else { words::world_copied() });
        }
        Err(refusal) => notices.toast(refusal.to_string()),
    };
    view! { <Button label=words::copy_this_world() main=true on_press=copy /> }
}

#[component]
pub fn SavePlaysetButton() -> impl IntoView {
    let game = LocalGame::expect();
    let saved = SavedPlaysets::expect();
    let notices = Notices::expect();
    let save = move || match Playset::read(
        &game.read(|session| Playset::of_game(session)).unwrap_or_default().text(),
    ) {
        Ok(playset) => {
            saved.add(&playset);
            notices.toast(if playset.is_full() {
                words::world_may_not_fit()
            } else {
                words::saved_as_a_playset()
            });
        }
        Err(cause) => notices.toast(cause.to_string()),
    };
    view! { <Button label=words::save_as_a_playset() main=true on_press=save /> }
}

/// Each that is on this device, with a label.
async fn episodes(head: Head) -> Vec<(GameId, String)> {
    let labelled = |episode: &Session| {
        let summary = episode.summary();
        (episode.head.id.clone(), words::labelled(summary.progress, summary.title))
    };
    storage::games().season(&head).await.iter().flatten().map(labelled).collect()
}
