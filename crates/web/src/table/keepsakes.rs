//! A keepsake on the screen, as it will print, with the ways to correct it and to save it.

use engine::{
    GamePage, Route,
    keepsake::{Document, KeepsakePage, Keepsakes, Layout, Section},
};
use leptos::prelude::*;

use super::{PictureButton, Table, correct::CorrectButton, local::LocalGame};
use crate::{
    browser::{
        share::{Format, Outgoing},
        storage,
        storage::MirrorScan,
    },
    shell::{ExportWays, Lost, PaperPage, SavedGames},
    widgets::*,
};

#[component]
pub fn KeepsakeLink(
    page: KeepsakePage,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] about: Option<&'static str>,
    /// If it is not the page's name.
    #[prop(optional)]
    label: Option<&'static str>,
) -> impl IntoView {
    let game = LocalGame::expect();
    let to = Route::Game(game.id(), GamePage::Keepsake(page.slug.into()));
    (!game.is_rehearsal())
        .then(|| view! { <Link class icon=Icon::PAPER label=label.unwrap_or_else(page.name) nostrip:about to /> })
}

#[component]
pub fn PaperKeepsake(slug: String) -> impl IntoView {
    let games = SavedGames::expect();
    let found = Table::expect().game.keepsakes().and_then(|keepsakes| {
        Some((keepsakes, *keepsakes.pages().iter().find(|page| page.slug == slug)?))
    });
    let Some((keepsakes, page)) = found else {
        return view! { <Lost why=words::this_game_has_no_such_page() /> }.into_any();
    };
    // Some episodes may be shelved.
    let may_lack_episodes = move || page.spans_season && games.mirror_scan() == MirrorScan::Waiting;
    view! {
        <Switch on=may_lack_episodes let:may_lack><Keepsake keepsakes page may_lack /></Switch>
    }
    .into_any()
}

#[component]
fn Keepsake(
    keepsakes: &'static dyn Keepsakes,
    page: KeepsakePage,
    may_lack: bool,
) -> impl IntoView {
    let game = LocalGame::expect();
    let with_chart = RwSignal::new(true);
    let head = game.head();
    let season = awaited(async move {
        if page.spans_season { storage::games().season(&head).await } else { Ok(Vec::new()) }
    });
    let editable = Memo::new(move |_| {
        let season = season.read();
        let episodes = season.as_ref().and_then(|season| season.as_deref().ok());
        let layout = Layout { in_season: game.has_siblings(), with_chart: with_chart.get() };
        game.read(|session| {
            keepsakes.document(session, &page, episodes.unwrap_or_default(), layout)
        })
    });
    let pieces =
        Memo::new(move |_| editable.read().as_ref().map(|it| it.pieces()).unwrap_or_default());
    let warnings = move || match &*season.read() {
        _ if may_lack => vec![words::still_looking_for_games().to_owned()],
        Some(Ok(episodes)) => keepsakes.left_out(episodes),
        Some(Err(cause)) => vec![cause.clone()],
        None => Vec::new(),
    };
    let file = move |format, write: fn(&Document) -> String| {
        let text = editable.read().as_ref().map(|it| write(&it.document));
        let text = text.ok_or(words::this_game_has_no_such_page())?;
        Ok(Outgoing::new(&game.read(|session| session.file_title()), (page.name)(), format, text))
    };
    let tools = move || {
        view! {
            <When test=page.has_chart>
                <Toggle
                    label=words::points_chart()
                    is_on=with_chart
                    on_press=move || *with_chart.write() ^= true
                />
            </When>
            <When test=page.has_poster>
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
    let piece = move |piece: Signal<Section>| {
        view! {
            <div class="passage">
                <When test=move || !piece.read().passages.is_empty()>
                    <CorrectButton page passages=move || piece.read().passages.clone() />
                </When>
                <Paragraph class="passage-lack own" text=move || piece.read().lack.clone() />
                <TrustedHtml html=move || piece.read().html.clone() />
            </div>
        }
    };
    view! {
        <When
            test=move || editable.read().is_some()
            fallback=|| view! { <Lost why=words::this_game_has_no_such_page() /> }
        >
            <PaperPage back_label=words::back_to_the_game() back=Route::table(&game.id()) tools>
                <Rows items=warnings let:warning><p class="warning desk-note">{warning}</p></Rows>
                <When test=move || pieces.read().len() != 1>
                    <p class="dim desk-note">{words::tap_a_pencil()}</p>
                </When>
                <article class="paper" class:abridged=page.abridges.is_some()>
                    <Each
                        items=move || pieces.get()
                        key=|it| it.passages.first().map(|first| first.line)
                        children=piece
                    />
                </article>
                {page.abridges.map(|whole| view! { <div class="row desk-note"><KeepsakeLink page=*whole /></div> })}
            </PaperPage>
        </When>
    }
}
