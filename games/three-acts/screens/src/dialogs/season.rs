//! T20, TR17: planning a season, and going from one episode to the next.

use engine::{GameId, GamePage, Head, Route, Session};
use leptos::prelude::*;
use three_acts::{StoryIntent, keepsakes::STORY, playset::Playset, season, season::Sequel};
use web::{
    browser,
    browser::{chance, page, storage, time},
    shell::SavedGames,
    table::{ActionButton, LocalGame, Phones},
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
        <div class="grid">
            <Rows items=move || played.get().unwrap_or_default() children=link />
        </div>
    }
}

/// Whether there is more to it than this one episode.
pub fn use_is_season() -> Signal<bool> {
    let game = LocalGame::expect();
    let (_, story) = use_story();
    Signal::derive(move || !story.read().season.is_one_shot || game.has_siblings())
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

/// It becomes a playset, which New story then offers.
#[component]
pub fn ReuseWorldButton() -> impl IntoView {
    let game = LocalGame::expect();
    let saved = SavedPlaysets::expect();
    let notices = Notices::expect();
    let save = move || {
        let world = game.read(|session| Playset::of_game(session)).unwrap_or_default();
        notices.toast(match Playset::read(&world.text()) {
            Ok(playset) => {
                saved.add_unless_here(&playset);
                let is_full = playset.is_full();
                if is_full { words::world_may_not_fit() } else { words::saved_as_a_playset() }
                    .into()
            }
            Err(cause) => cause.to_string(),
        });
    };
    view! {
        <Button icon=Icon::REPEAT label=words::reuse_world() about=words::reuse_world_is() main=true on_press=save />
    }
}

/// Each that is on this device, with a label.
async fn episodes(head: Head) -> Vec<(GameId, String)> {
    let labelled = |episode: &Session| {
        let summary = episode.summary();
        (episode.head.id.clone(), words::labelled(summary.progress, summary.title))
    };
    storage::games().season(&head).await.iter().flatten().map(labelled).collect()
}
