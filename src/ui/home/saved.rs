//! One saved game, and what can be done to it from outside.

use futures::FutureExt;
use leptos::prelude::*;
use table_read::{
    record::{GameId, Head, LoadError, Status, salvage},
    route::Route,
    session::{Actor, DraftName, Edit, Intent, Session, SubmitContext},
    words,
};

use super::about::About;
use crate::{
    browser::{chance, storage, time},
    ui::{
        shell::{ExportGame, ExportRaw, Lost, Page, SavedGames},
        widgets::*,
    },
};

/// What stands at the address of a game that cannot be put on the table.
#[component]
pub fn Absent(id: GameId) -> impl IntoView {
    let (games, key) = (SavedGames::expect(), id.to_string());
    let found = Memo::new(move |_| {
        games.changes();
        storage::games()
            .game(id.as_str())
            .map(|game| game.map(|game| Head { summary: game.summary(), ..game.head }))
    });
    let page = move |found: Signal<Option<Result<Head, LoadError>>>| match found.get() {
        None if storage::games().is_shelved(&key) => {
            view! { <Lost why=words::shelf_unreachable() /> }.into_any()
        }
        None => view! { <Lost why=words::game_not_here() /> }.into_any(),
        Some(Err(LoadError::Erased)) => view! { <Lost why=words::game_erased() /> }.into_any(),
        Some(Err(damage)) => {
            let id = key.clone();
            view! {
                <Page title=words::this_game_cannot_be_opened()>
                    <h2 class="unseen">{words::why()}</h2>
                    <UnreadableGame id damage />
                </Page>
            }
            .into_any()
        }
        Some(Ok(head)) => view! {
            <Page title=words::this_game_was_deleted()>
                <BinnedGame head />
            </Page>
        }
        .into_any(),
    };
    view! { <Each items=move || vec![found.get()] key=|found| format!("{found:?}") children=page /> }
}

#[component]
pub fn KeptGame(head: Signal<Head>) -> impl IntoView {
    let (id, notices) = (head.get().id, Notices::expect());
    let (renamed, exported) = (id.clone(), id.clone());
    view! {
        <Group class="panel saved" name=move || head.read().summary.title.clone()>
            <About head />
            <div class="row">
                <Link class="go" label=words::open() to=Route::table(&id) />
                <DialogButton label=words::rename()>
                    <Rename id=renamed.clone() />
                </DialogButton>
                <DialogButton label=words::export() title=words::export_this_game()>
                    <ExportGame id=exported.clone() />
                </DialogButton>
                <Button
                    label=words::delete()
                    on_press=move || set_status(head.get().id, Status::Deleted, notices)
                />
            </div>
        </Group>
    }
}

#[component]
pub fn BinnedGame(#[prop(into)] head: Signal<Head>) -> impl IntoView {
    let notices = Notices::expect();
    view! {
        <Group class="panel saved" name=move || head.read().summary.title.clone()>
            <About head />
            <div class="row">
                <Button
                    label=words::bring_back()
                    on_press=move || set_status(head.get().id, Status::Kept, notices)
                />
                <EraseButton id=head.get().id.to_string() />
            </div>
        </Group>
    }
}

#[component]
pub fn UnreadableGame(id: String, damage: LoadError) -> impl IntoView {
    let (games, notices, title) = (SavedGames::expect(), Notices::expect(), title_of(&id));
    let (recovered, exported) = (id.clone(), id.clone());
    let original = GameId::try_from(id.clone()).ok();
    let whole_copy = move || {
        games
            .kept()
            .into_iter()
            .find(|head| original.as_ref().is_some_and(|id| head.id.is_copy_of(id)))
    };
    let recover = move || match storage::games()
        .read(&recovered)
        .and_then(|save| salvage(&save, chance::game_id(), time::now()))
    {
        Some(copy) => games.start(&Session::new(copy)),
        None => notices.toast(words::nothing_recovered()),
    };
    view! {
        <Group class="panel" name=title.clone()>
            <h3>
                <Text own=true value=title />
            </h3>
            <p>{damage.to_string()}</p>
            <With value=whole_copy let:copy>
                <div class="row">
                    <b class="gap">
                        <Text value=move || words::whole_copy_kept(&copy.read().summary.title) />
                    </b>
                    <Link
                        class="go"
                        label=words::open_the_whole_copy()
                        to=Route::table(&copy.read().id)
                    />
                </div>
            </With>
            <div class="row">
                {(!matches!(damage, LoadError::Newer(_)))
                    .then(|| view! { <Button label=words::recover() on_press=recover /> })}
                <DialogButton label=words::export_raw_text()>
                    <ExportRaw id=exported.clone() />
                </DialogButton> <EraseButton id />
            </div>
        </Group>
    }
}

#[component]
fn Rename(id: GameId) -> impl IntoView {
    let (games, dialogs) = (SavedGames::expect(), Dialogs::expect());
    provide_context(DraftScope(id.to_string()));
    let id = StoredValue::new(id);
    // This brings it down from the shelf, if it is there.
    let ready = awaited(games.change(id.get_value(), |_| Ok::<_, String>(false)));
    let title = Memo::new(move |_| {
        games.changes();
        ready.track();
        Some(games.open(&id.read_value())?.title())
    });
    let keep = move |edit: Edit| {
        let (intent, context) =
            (Intent::Retitle(edit), SubmitContext { now: time::now(), random: 0 });
        let retitle = move |session: &mut Session| {
            session.submit(Actor::Table, &intent, context).map(|receipt| receipt.changed)
        };
        games.change(id.get_value(), retitle).boxed_local()
    };
    view! {
        <When test=move || title.read().is_some() || ready.read().is_some()>
            <WhileThere value=move || title.get() let:title>
                <Field
                    label=words::title()
                    typed=FieldState::edit(DraftName::new("title"), move || title.get(), keep)
                    autofocus=true
                    on_enter=move || dialogs.close()
                />
            </WhileThere>
        </When>
    }
}

/// The one thing that cannot be undone, and so the one thing that asks.
#[component]
fn EraseButton(id: String) -> impl IntoView {
    view! {
        <DialogButton label=words::delete_for_good() title=words::erase_title()>
            <Erase id=id.clone() />
        </DialogButton>
    }
}

#[component]
fn Erase(id: String) -> impl IntoView {
    let (dialogs, notices, drafts) = (Dialogs::expect(), Notices::expect(), Drafts::expect());
    let (warning, as_asked, exported) =
        (words::erase_warning(title_of(&id)), storage::games().head(&id), id.clone());
    let erase = move || {
        dialogs.close();
        let (Ok(id), as_asked) = (GameId::try_from(id.clone()), as_asked.clone()) else { return };
        storage::games().change(&id.to_string(), move || {
            if storage::games().head(id.as_str()) != as_asked {
                return notices.toast(words::erase_overtaken());
            }
            drafts.load(id.as_str());
            drafts.retain(id.as_str(), |_, _| false);
            storage::games().erase(&id);
        });
    };
    view! {
        <p class="big">{warning}</p>
        <Actions>
            <Button label=words::yes_delete_for_good() class="pause" on_press=erase />
            <DialogButton label=words::export_raw_text_first() title=words::export_raw_text()>
                <ExportRaw id=exported.clone() />
            </DialogButton>
        </Actions>
    }
}

fn set_status(id: GameId, status: Status, notices: Notices) {
    storage::games().change(&id.to_string(), move || match storage::games().game(id.as_str()) {
        Some(Ok(mut game)) => {
            game.set_status(status);
            storage::games().write(id.as_str(), &game.encode());
            notices.toast(match status {
                Status::Kept => words::game_is_back(game.title()),
                Status::Deleted | Status::Erased => words::game_is_binned(game.title()),
            });
        }
        Some(Err(damage)) => notices.toast(damage.to_string()),
        None if storage::games().is_shelved(id.as_str()) => {
            notices.toast(words::shelf_unreachable())
        }
        None => notices.toast(words::game_not_here()),
    });
}

fn title_of(id: &str) -> String {
    storage::games()
        .head(id)
        .and_then(Result::ok)
        .map_or_else(|| words::save_name(id), |head| head.summary.title)
}
