//! The rules pages, which the build makes from `docs/rules/`.

use engine::Route;
use leptos::prelude::*;

use super::{decks::Decks, page::PaperPage};
use crate::{browser, games::GameEntry, widgets::*};

/// Opens the rules without leaving the game.
#[component]
pub fn RulesButton(game: &'static GameEntry) -> impl IntoView {
    view! {
        <DialogButton
            icon=Icon::LEARN
            label=words::how_to_play()
            about=words::how_to_play_is()
            title=words::rules_of(game.name())
        >
            <Guide game />
        </DialogButton>
    }
}

#[component]
pub fn Guide(game: &'static GameEntry) -> impl IntoView {
    let pages = [
        ("-how-to", words::how_to_play()),
        ("-explain", words::explain_it()),
        ("", words::full_rules()),
    ];
    let open = RwSignal::new(pages[0].0);
    let tab = move |(page, label)| {
        view! {
            <Button label pressed=move || open.get() == page repeats=true on_press=move || open.set(page) />
        }
    };
    view! {
        <div class="tabs">{pages.map(tab).into_iter().collect_view()}</div>
        <Switch on=move || open.get() let:page>
            <RulesText class="prose" name=format!("{}{page}", game.id) />
        </Switch>
        <div class="row">
            <When test=game.features.rehearsal.is_some()>
                <Link label=words::learn() to=Route::Rehearse(game.kind()) />
            </When>
            <Link icon=Icon::PRINT label=words::one_page_sheet() to=Route::Sheet(game.kind()) />
        </div>
    }
}

#[component]
pub fn SheetPage(game: &'static GameEntry) -> impl IntoView {
    view! {
        <PaperPage back_label=words::home() back=Route::Home>
            <RulesText class="paper sheet" name=format!("{}-sheet", game.id) />
        </PaperPage>
    }
}

#[component]
pub fn RulesText(class: &'static str, name: String) -> impl IntoView {
    let decks = Decks::expect();
    let html = RwSignal::new(String::new());
    browser::spawn(async move {
        let is_ours = |text: &str| text.starts_with("<!--rules-->");
        let text = decks.part(&format!("rules/{name}.txt"), is_ours).await;
        html.try_set(text.as_deref().unwrap_or(words::part_unavailable()).into());
    });
    view! { <TrustedHtml class html /> }
}
