//! A keepsake on the screen, as it will print, with the ways to correct it and to save it.

use leptos::prelude::*;
use table_read::{
    keepsake::{Document, Layout, Piece},
    route::{GamePage, Route},
    session::Session,
    storage::MirrorScan,
    words,
};

use super::{correct::CorrectButton, local::LocalGame};
use crate::{
    browser::{
        self, picture,
        share::{self, Format, Outgoing},
    },
    ui::{
        shell::{ExportWays, Lost, PaperPage, SavedGames},
        widgets::*,
    },
};

#[component]
pub fn KeepsakeLink(page: GamePage, #[prop(optional)] class: &'static str) -> impl IntoView {
    let game = LocalGame::expect();
    (!game.is_rehearsal())
        .then(|| view! { <Link class label=name(page) to=Route::Game(game.id(), page) /> })
}

/// Shares a picture where that can be done, and otherwise downloads it.
#[component]
pub fn PictureButton() -> impl IntoView {
    let game = LocalGame::expect();
    let notices = Notices::expect();
    let make = move || {
        let (poster, title) = game.read(|it| (it.poster(game.has_siblings()), it.file_title()));
        let file = picture::paint(&poster)
            .map(|png| Outgoing::new(&title, words::picture(), Format::Png, png));
        match file {
            Some(file) if share::can_share_files() => {
                let shared = file.share();
                browser::spawn(async move {
                    _ = shared.await.map_err(|()| notices.toast(words::export_failed()))
                });
            }
            file => notices.toast(
                file.and_then(|it| it.download())
                    .map_or(words::export_failed(), |()| words::downloaded()),
            ),
        }
    };
    view! { <Button label=words::picture() main=true on_press=make /> }
}

#[component]
pub fn KeepsakePage(page: GamePage) -> impl IntoView {
    let games = SavedGames::expect();
    // The bible is made of every episode, and some may be shelved.
    let may_lack_episodes =
        move || page == GamePage::Bible && games.mirror_scan() == MirrorScan::Waiting;
    view! { <Switch on=may_lack_episodes let:may_lack><Keepsake page may_lack /></Switch> }
}

#[component]
fn Keepsake(page: GamePage, may_lack: bool) -> impl IntoView {
    let game = LocalGame::expect();
    let (games, with_chart) = (SavedGames::expect(), RwSignal::new(true));
    let head = game.head();
    let season = awaited(async move {
        if page == GamePage::Bible { games.season(&head).await } else { Ok(Vec::new()) }
    });
    let account = Memo::new(move |_| {
        let season = season.read();
        let episodes = season.as_ref().and_then(|season| season.as_deref().ok());
        let layout = Layout { in_season: game.has_siblings(), with_chart: with_chart.get() };
        game.read(|session| session.keepsake(page, episodes.unwrap_or_default(), layout))
    });
    let pieces =
        Memo::new(move |_| account.read().as_ref().map(|it| it.pieces()).unwrap_or_default());
    let warnings = move || match &*season.read() {
        _ if may_lack => vec![words::still_looking_for_games().to_owned()],
        Some(Ok(episodes)) => Session::left_out_of_bible(episodes),
        Some(Err(cause)) => vec![cause.clone()],
        None => Vec::new(),
    };
    let file = move |format, write: fn(&Document) -> String| {
        let text = account.read().as_ref().map(|it| write(&it.document));
        let text = text.ok_or(words::this_game_has_no_such_page())?;
        Ok(Outgoing::new(&game.read(Session::file_title), name(page), format, text))
    };
    let tools = move || {
        view! {
            <When test=page == GamePage::Story>
                <Button
                    label=words::points_chart()
                    pressed=move || with_chart.get()
                    repeats=true
                    on_press=move || *with_chart.write() ^= true
                />
            </When>
            <When test=!matches!(page, GamePage::Bible | GamePage::Cards)>
                <PictureButton />
            </When>
            <DialogButton label=words::save()>
                <ExportWays
                    title=words::web_page()
                    about=words::web_page_is()
                    file=move |()| file(Format::Html, Document::html_page)
                />
                <ExportWays
                    title=words::markdown()
                    about=words::markdown_is()
                    file=move |()| file(Format::Markdown, Document::markdown)
                />
            </DialogButton>
        }
    };
    let piece = move |piece: Signal<Piece>| {
        view! {
            <div class="passage">
                <When test=move || !piece.read().passages.is_empty()>
                    <CorrectButton passages=move || piece.read().passages.clone() />
                </When>
                <TrustedHtml html=move || piece.read().html.clone() />
            </div>
        }
    };
    view! {
        <When
            test=move || account.read().is_some()
            fallback=|| view! { <Lost why=words::this_game_has_no_such_page() /> }
        >
            <PaperPage back_label=words::back_to_the_game() back=Route::table(&game.id()) tools>
                <Rows items=warnings let:warning><p class="warning desk-note">{warning}</p></Rows>
                <When test=move || pieces.read().len() != 1>
                    <p class="dim desk-note">{words::tap_a_pencil()}</p>
                </When>
                <article class="paper">
                    <Each
                        items=move || pieces.get()
                        key=|it| it.passages.first().map(|first| first.line)
                        children=piece
                    />
                </article>
            </PaperPage>
        </When>
    }
}

fn name(page: GamePage) -> &'static str {
    match page {
        GamePage::Program => words::program(),
        GamePage::PromptBook => words::prompt_book(),
        GamePage::Story => words::the_story(),
        GamePage::Bible => words::series_bible(),
        GamePage::Cards => words::index_cards(),
        GamePage::Kit => words::printed_kit(),
        GamePage::Table | GamePage::Display | GamePage::Present => words::back_to_the_game(),
    }
}
