//! The preview of an import, and its progress.

use std::sync::Arc;

use engine::{Arrival, Contents, Head, LoadError};
use leptos::prelude::*;
use table_read::import::{ImportPlan, MainPart};
use web::{
    browser,
    browser::{chance, page, storage},
    shell::{Decks, Listed},
    widgets::*,
};

use super::about::About;

/// A longer preview counts the rest.
const LISTED: usize = 30;

#[component]
pub fn Arrivals(contents: Arc<Contents>, #[prop(into)] on_cancel: Callback<()>) -> impl IntoView {
    let count = RwSignal::new((0, 0));
    let notices = Notices::expect();
    let plan = awaited(plan(contents.clone(), Decks::expect(), count));
    let planning = move || {
        view! {
            <Progress label=words::checking_games() count />
            <div class="row"><Button label=words::cancel() on_press=on_cancel /></div>
        }
    };
    let planned = move || {
        plan.get().map(|plan| match plan {
            Ok((plan, idle_hides)) => {
                notices.say(match plan.games.len() {
                    0 => plan.main_part().map_or(words::nothing_new().into(), MainPart::label),
                    games => words::games_found(games),
                });
                view! { <Preview contents=contents.clone() plan idle_hides /> }.into_any()
            }
            Err(damage) => {
                notices.say(damage.to_string());
                view! { <Fault heading=words::that_cannot_be_imported() cause=damage.to_string() /> }.into_any()
            }
        })
    };
    view! { <When test=move || plan.read().is_some() fallback=planning>{planned()}</When> }
}

/// With whatever its decks would hide that is no card of ours.
async fn plan(
    contents: Arc<Contents>,
    decks: Decks,
    count: RwSignal<(usize, usize)>,
) -> Result<(ImportPlan, Vec<String>), LoadError> {
    let progress = |done| count.set((done, contents.saves.len()));
    let plan = ImportPlan::of(&storage::get(), &contents, progress).await?;
    let mut idle_hides = Vec::new();
    for pile in plan.new_decks.piles() {
        idle_hides.extend(plan.new_decks.idle_hides(&pile, &decks.ours(pile.file()).await));
    }
    Ok((plan, idle_hides))
}

#[component]
fn Preview(contents: Arc<Contents>, plan: ImportPlan, idle_hides: Vec<String>) -> impl IntoView {
    let notices = Notices::expect();
    let count = RwSignal::new(None);
    let on_screen = OnScreen::here();
    let stops = ArcRwSignal::new(false);
    let games = plan.wanted().count();
    let cards = plan.new_cards.len();
    let playsets = Vec::from_iter(
        plan.new_playsets
            .iter()
            .map(|it| words::playset_will_come(it.name(), it.about(), it.secret_count())),
    );
    let nothing_new = plan.main_part().is_none().then(|| words::nothing_new().to_owned());
    let main_part = plan.main_part().unwrap_or(MainPart::Games(0));
    let decks = plan.new_decks.contents();
    let game = |(_, head, arrival): &(usize, Head, Arrival)| {
        view! {
            <div class="panel saved">
                <About head=head.clone() listed=Listed::from(head.summary.clone()) />
                <p class="saved-outcome"><b>{outcome(*arrival)}</b></p>
            </div>
        }
    };
    let fault = |(heading, cause): &(&'static str, String)| view! { <Fault heading=*heading cause=cause.clone() /> };
    let warning = |card| view! { <p class="warning">{words::hides_nothing(card)}</p> };
    let unlisted =
        plan.games.len().saturating_sub(LISTED) + plan.left_out.len().saturating_sub(LISTED);
    let rows = view! {
        {idle_hides.iter().take(LISTED).map(warning).collect_view()}
        {plan.left_out.iter().take(LISTED).map(fault).collect_view()}
        {plan.games.iter().take(LISTED).map(game).collect_view()}
        {(unlisted > 0).then(|| view! { <p class="dim">{words::and_more_games(unlisted)}</p> })}
    };
    let summary = (plan.games.len() + plan.left_out.len() > 3)
        .then(|| words::import_summary(games, plan.games.len() - games, plan.left_out.len()));
    let is_cut_short = contents.saves.contains(&Err(LoadError::CutShort));
    let stop = stops.clone();
    let leave = stops.clone();
    on_cleanup(move || leave.set(true));
    let stop = Callback::new(move |()| stop.set(true));
    let accept = Callback::new(move |()| {
        let contents = contents.clone();
        let plan = plan.clone();
        let stops = stops.clone();
        count.set(Some((0, games)));
        browser::spawn(async move {
            let progress =
                |done| !stops.get_untracked() && count.try_set(Some((done, games))).is_none();
            notices
                .toast(plan.carry_out(&storage::get(), &contents, chance::game_id, progress).await);
            if on_screen.is_still() {
                page::go(&main_part.home().hash());
            }
        });
    });
    let button = move || {
        let blocked = nothing_new.clone();
        view! { <Button label=main_part.label() primary=true blocked on_press=accept /> }
    };
    let playsets = playsets.into_iter().take(LISTED).map(|line| view! { <p><b>{line}</b></p> });
    let decks = (!decks.is_empty()).then(|| {
        view! {
            <p><b>{words::decks_will_come()}</b></p>
            <ul class="bullets">
                {decks.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}
            </ul>
        }
    });
    view! {
        <Group class="stack" name=words::preview()>
            {summary.map(|summary| view! { <p class="big">{summary}</p> })}
            {(cards > 0).then(|| view! { <p>{words::cards_will_come(cards)}</p> })}
            {playsets.collect_view()}
            {decks}
            {is_cut_short.then(|| view! { <p class="warning">{words::rest_is_missing()}</p> })}
            {rows}
            <div class="row pinned-row">
                <When test=move || count.read().is_some() fallback=button>
                    <Progress label=words::importing() count=move || count.get().unwrap_or_default() />
                    <Button label=words::cancel() on_press=stop />
                </When>
            </div>
        </Group>
    }
}

#[component]
pub fn Fault(heading: &'static str, cause: String) -> impl IntoView {
    view! {
        <div class="panel fault">
            <h2>{heading}</h2>
            <p>{cause}</p>
        </div>
    }
}

fn outcome(arrival: Arrival) -> &'static str {
    match arrival {
        Arrival::New => words::arrival_new(),
        Arrival::Identical => words::arrival_identical(),
        Arrival::Older => words::arrival_older(),
        Arrival::Continuation => words::arrival_continuation(),
        Arrival::Restored => words::arrival_restored(),
        Arrival::Diverged => words::arrival_diverged(),
    }
}
