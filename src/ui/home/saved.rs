//! One saved game, and what can be done to it from outside.

use engine::{
    Actor, DraftName, Edit, GameId, Head, Intent, LoadError, Route, SavedGame, Session, Status,
    SubmitContext, salvage,
};
use futures::FutureExt;
use leptos::prelude::*;
use web::{
    browser,
    browser::{chance, storage, time},
    games,
    shell::{ExportGame, ExportRaw, Listed, Listings, Lost, Page, SavedGames},
    widgets::*,
};

use super::about::About;

/// What stands at the address of a game that cannot be put on the table.
#[component]
pub fn Absent(id: GameId) -> impl IntoView {
    let games = SavedGames::expect();
    let key = id.to_string();
    let found = Memo::new(move |_| {
        games.changes();
        storage::games()
            .game(id.as_str())
            .map(|game| game.map(|game| Head { summary: game.summary(), ..game.head.clone() }))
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
    let id = head.get().id;
    let notices = Notices::expect();
    let renamed = id.clone();
    let exported = id.clone();
    let listed = listed(head);
    view! {
        <Group class="panel saved" name=move || listed.read().title.clone()>
            <About head listed />
            <div class="row">
                <Link label=words::open() to=Route::table(&id) />
                <DialogButton class="quiet" label=words::rename()>
                    <Rename id=renamed.clone() />
                </DialogButton>
                <DialogButton class="quiet" label=words::export() title=words::export_this_game()>
                    <ExportGame id=exported.clone() />
                </DialogButton>
                <Button
                    class="quiet"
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
    let listed = listed(head);
    view! {
        <Group class="panel saved" name=move || listed.read().title.clone()>
            <About head listed />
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
    let games = SavedGames::expect();
    let notices = Notices::expect();
    let listings = Listings::expect();
    let title = title_of(&id, listings);
    let recovered = id.clone();
    let exported = id.clone();
    let original = GameId::try_from(id.clone()).ok();
    let whole_copy = move || {
        games
            .kept()
            .into_iter()
            .find(|head| original.as_ref().is_some_and(|id| head.id.is_copy_of(id)))
    };
    let is_recovering = RwSignal::new(false);
    let recover = move || {
        let id = recovered.clone();
        is_recovering.set(true);
        browser::spawn(async move {
            let copy = recovered_from(&id).await;
            let has_left_the_page = is_recovering.try_set(false).is_some();
            match copy {
                _ if has_left_the_page => {}
                Ok(copy) => games.start(&copy),
                Err(why) => notices.toast(why),
            }
        });
    };
    let blocked = move || is_recovering.get().then(|| words::loading().to_owned());
    view! {
        <Group class="panel" name=move || title.get()>
            <h3>
                <Text own=true value=move || title.get() />
            </h3>
            <p>{damage.to_string()}</p>
            <With value=whole_copy let:copy>
                <div class="row">
                    <b class="gap">
                        <Text value=move || words::whole_copy_kept(listings.of(&copy.read()).title) />
                    </b>
                    <Link
                        class="go"
                        label=words::open_the_whole_copy()
                        to=Route::table(&copy.read().id)
                    />
                </div>
            </With>
            <div class="row">
                {(!matches!(damage, LoadError::Newer(_) | LoadError::UnknownGame(_)))
                    .then(|| view! { <Button label=words::recover() blocked on_press=recover /> })}
                <DialogButton label=words::export_raw_text()>
                    <ExportRaw id=exported.clone() />
                </DialogButton> <EraseButton id />
            </div>
        </Group>
    }
}

#[component]
fn Rename(id: GameId) -> impl IntoView {
    let games = SavedGames::expect();
    let dialogs = Dialogs::expect();
    provide_context(DraftScope(id.to_string()));
    let id = StoredValue::new(id);
    // This brings it down from the shelf, if it is there.
    let ready =
        awaited(
            async move { storage::games().change_session(id.get_value(), |_| Ok(false)).await },
        );
    let title = Memo::new(move |_| {
        games.changes();
        ready.track();
        Some(storage::games().session(&id.read_value())?.title())
    });
    let keep = move |edit: Edit| {
        let intent = Intent::Retitle(edit);
        let context = SubmitContext { now: time::now(), random: 0 };
        let retitle = move |session: &mut Session| {
            session.submit(Actor::Table, &intent, context).map(|receipt| receipt.changed)
        };
        let id = id.get_value();
        async move { storage::games().change_session(id, retitle).await }.boxed_local()
    };
    let trouble = move || ready.get().and_then(Result::err).unwrap_or_default();
    let waiting = move || view! { <Paragraph class="warning" text=trouble /> };
    view! {
        <When test=move || title.read().is_some() || ready.get() == Some(Ok(())) fallback=waiting>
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
    let dialogs = Dialogs::expect();
    let notices = Notices::expect();
    let drafts = Drafts::expect();
    let title = title_of(&id, Listings::expect());
    let as_asked = storage::games().head(&id);
    let exported = id.clone();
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
        <Paragraph class="big" text=move || words::erase_warning(title.get()) />
        <Actions>
            <Button label=words::yes_delete_for_good() class="pause" on_press=erase />
            <DialogButton label=words::export_raw_text_first() title=words::export_raw_text()>
                <ExportRaw id=exported.clone() />
            </DialogButton>
        </Actions>
    }
}

async fn recovered_from(id: &str) -> Result<SavedGame, String> {
    let mut rulebooks = Vec::new();
    let stated = storage::games().head(id).and_then(Result::ok).map(|head| head.game);
    for game in games::all().filter(|game| stated.as_ref().is_none_or(|it| *it == game.kind())) {
        rulebooks.push(fetched(game.fetch()).await?.rulebook);
    }
    let save = storage::games().read(id).unwrap_or_default();
    let copy = salvage(&save, &rulebooks, chance::game_id(), time::now());
    copy.ok_or_else(|| words::nothing_recovered().into())
}

fn set_status(id: GameId, status: Status, notices: Notices) {
    storage::games().change(&id.to_string(), move || {
        notices.toast(match storage::games().set_status(&id, status) {
            Ok(name) if status == Status::Kept => words::game_is_back(name),
            Ok(name) => words::game_is_binned(name),
            Err(why) => why,
        });
    });
}

fn listed(head: Signal<Head>) -> Signal<Listed> {
    let listings = Listings::expect();
    Memo::new(move |_| listings.of(&head.read())).into()
}

fn title_of(id: &str, listings: Listings) -> Signal<String> {
    match storage::games().head(id) {
        Some(Ok(head)) => Signal::derive(move || listings.of(&head).title),
        _ => words::save_name(id).into(),
    }
}
