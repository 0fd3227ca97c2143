use engine::{Actor, DraftName, Route, SavedGame};
use leptos::{prelude::*, wasm_split::wasm_split};
use three_acts::{
    PcView, StoryIntent,
    keepsakes::{STORY, points_html},
};
use web::{
    games::Fetched,
    shell::BackupOffer,
    table::{Bar, KeepsakeLink, TakeHomeButton, TitleField},
    widgets::*,
};

use super::{context::use_story, dialogs::NextEpisodeButton, tray::RecountField};

#[component]
pub fn TheEnd() -> impl IntoView {
    let (table, story) = use_story();
    let at_tablet =
        table.local().filter(|game| table.acts_for(Actor::Table) && !game.is_rehearsal());
    let question = move || {
        Some(story.read().question.clone())
            .filter(|it| !it.is_empty())
            .map(words::question_was)
            .unwrap_or_default()
    };
    view! {
        <Bar aside=move || table.view.read().progress.clone() />
        <main class="page wide">
            <h2 class="lead huge">{words::the_end()}</h2>
            <Paragraph class="big" text=question />
            <p class="dim">{words::epilogues_how()}</p>
            <div class="columns">
                <Each
                    items=move || story.read().present().cloned().collect()
                    key=|pc| pc.key
                    let:pc
                >
                    <Epilogue pc />
                </Each>
                <RecountField />
                {table.acts_for(Actor::Gm).then(|| view! { <TitleField /> })}
            </div>
            <When test=table.is_seat()><p class="dim">{words::keepsakes_on_the_tablet()}</p></When>
            {at_tablet.map(|game| view! {
                <div class="row">
                    <KeepsakeLink class="go" page=STORY />
                    <TakeHomeButton main=true />
                    <NextEpisodeButton />
                    <Link class="quiet" label=words::home() to=Route::Home />
                </div>
                <BackupOffer />
                <h2>{words::where_the_points_went()}</h2>
                <Lazy load=points_chart let:chart>
                    {view! { <TrustedHtml class="paper" html=move || game.read(|it| chart(it)) /> }
                        .into_any()}
                </Lazy>
            })}
        </main>
    }
}

#[wasm_split(pages, wasm_split_path = leptos::wasm_split, fallible)]
fn points_chart() -> Fetched<fn(&SavedGame) -> String> {
    Ok(points_html)
}

#[component]
fn Epilogue(pc: Signal<PcView>) -> impl IntoView {
    let (table, _) = use_story();
    let key = pc.read().key;
    let label = move || words::epilogue_of(&pc.read().name);
    let text = move || pc.read().epilogue.clone();
    if !table.acts_for(Actor::Seat(key)) {
        return view! {
            <div class="panel">
                <Text class="label" value=label />
                <Text own=true value=text />
            </div>
        }
        .into_any();
    }
    let typed = FieldState::edit(DraftName::of("epilogue", key), text, move |edit| {
        table.submit(StoryIntent::Epilogue(key, edit))
    });
    view! { <Field label hint=words::optional() typed /> }.into_any()
}
