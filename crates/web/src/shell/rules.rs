//! The rules pages, which the build makes from `docs/rules/`.

use engine::Route;
use leptos::prelude::*;

use super::{decks::Decks, page::PaperPage};
use crate::{browser, games::GameEntry, widgets::*};

/// Opens how to play, or the full rules, without leaving the game.
#[component]
pub fn RulesButton(label: &'static str, game: &'static GameEntry, in_full: bool) -> impl IntoView {
    view! {
        <DialogButton label title=words::rules_of(game.name())>
            <Guide game in_full />
        </DialogButton>
    }
}

#[component]
pub fn Guide(game: &'static GameEntry, in_full: bool) -> impl IntoView {
    let (in_full, set_in_full) = signal(in_full);
    view! {
        <div class="row">
            <Button
                label=words::how_to_play()
                pressed=move || !in_full.get()
                on_press=move || set_in_full.set(false)
            />
            <Button
                label=words::full_rules()
                pressed=move || in_full.get()
                on_press=move || set_in_full.set(true)
            />
            <Link label=words::one_page_sheet() to=Route::Sheet(game.kind()) />
            <When test=game.features.rehearsal.is_some()>
                <Link label=words::rehearse() to=Route::Rehearse(game.kind()) />
            </When>
        </div>
        <Switch on=move || in_full.get() let:in_full>
            <RulesText
                class="prose"
                name=format!("{}{}", game.id, if in_full { "" } else { "-how-to" })
            />
        </Switch>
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
