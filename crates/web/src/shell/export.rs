//! Ways to take games and keepsakes elsewhere.

use engine::{GameId, Head, Session};
use leptos::prelude::*;

use super::saved_games::SavedGames;
use crate::{
    browser,
    browser::{
        device, share,
        share::{Format, Outgoing},
        storage,
    },
    widgets::*,
};

#[component]
pub fn ExportGame(id: GameId) -> impl IntoView {
    let games = SavedGames::expect();
    let ways = move |head: Head| {
        // The rest of its season may have struck something that it still has.
        let game = awaited(async move {
            let season = storage::games().season(&head).await?;
            let game = season.into_iter().find(|it| it.head.id == head.id);
            game.ok_or_else(|| words::that_game_cannot_be_read().to_owned())
        });
        let file = move |kind: &str, text: fn(&Session) -> Result<String, String>| {
            let game = game.get().unwrap_or_else(|| Err(words::not_ready_yet().into()))?;
            Ok(Outgoing::new(&game.file_title(), kind, Format::Json, text(&game)?))
        };
        let copy = move |()| {
            file(words::copy_file(), |game| game.sent_copy().map_err(|why| why.to_string()))
        };
        let backup = move |()| file(words::private_backup_file(), |game| Ok(game.backup()));
        view! {
            <ExportWays title=words::a_copy_to_send() about=words::copy_to_send_holds() file=copy />
            <ExportWays title=words::a_backup() about=words::backup_holds() file=backup />
        }
    };
    let key = StoredValue::new(id);
    view! {
        <WhileThere value=move || games.kept_head(&key.read_value()) let:head>
            <Each items=move || vec![head.get()] key=|head| head.revision let:head>
                {ways(head.get())}
            </Each>
        </WhileThere>
    }
}

#[component]
pub fn ExportRaw(id: String) -> impl IntoView {
    let name = words::save_name(&id);
    let save = awaited(async move { storage::games().fetch(&id).await });
    let file = move |()| match save.get() {
        Some(Ok(Some(text))) => Ok(Outgoing::new(&name, words::raw_text(), Format::Plain, text)),
        Some(Ok(None)) => Err(words::game_not_here().to_owned()),
        Some(Err(_)) => Err(words::shelf_unreachable().to_owned()),
        None => Err(words::not_ready_yet().to_owned()),
    };
    view! { <ExportWays title=words::raw_text() about=words::raw_text_holds() file /> }
}

/// A file to download, share or copy. No one of the three works on every device.
#[component]
pub fn ExportWays(
    #[prop(into)] title: String,
    about: &'static str,
    /// The file, or why there is none.
    #[prop(into)]
    file: Callback<(), Result<Outgoing, String>>,
    #[prop(optional, into)] on_sent: Option<Callback<()>>,
) -> impl IntoView {
    let notices = Notices::expect();
    let file = move || file.run(()).map_err(|why| notices.toast(why)).ok();
    let report = move |worked: bool, success: &str| {
        notices.toast(if worked { success } else { words::export_failed() });
        on_sent.filter(|_| worked).and_then(|on_sent| on_sent.try_run(()));
    };
    let download = move || match file().map(|file| file.download().is_some()) {
        // It may have come to nothing without a word, so it does not count as sent.
        Some(true) if device::is_installed_on_ios() => notices.toast(words::download_unsure()),
        Some(worked) => report(worked, words::downloaded()),
        None => {}
    };
    let share = move || {
        let Some(shared) = file().map(|file| file.share()) else { return };
        browser::spawn(async move {
            let outcome = shared.await;
            if outcome != Ok(false) {
                report(outcome.is_ok(), words::shared());
            }
        });
    };
    let copy = move || {
        let Some(copied) = file().map(|file| share::copy(&file.text)) else { return };
        browser::spawn(async move { report(copied.await, words::copied()) });
    };
    view! {
        <Group class="panel" name=title.clone()>
            <h3>{title}</h3>
            <p class="dim">{about}</p>
            <div class="row">
                <Button label=words::download() on_press=download />
                {share::can_share_files()
                    .then(|| view! { <Button label=words::share_file() on_press=share /> })}
                <Button label=words::copy() on_press=copy />
            </div>
        </Group>
    }
}
