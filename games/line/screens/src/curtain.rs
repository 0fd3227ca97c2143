//! LR11: the curtain call goes round the company, and then goes home.

use engine::{Actor, DraftName, Key};
use leptos::prelude::*;
use line::{Beat, Bow, CurtainStep, CurtainView, QuoteView, ShowIntent, keepsakes::PROGRAM};
use web::{
    table::{ActionButton, Bar, KeepsakeLink, TakeItHome, TitleField},
    widgets::*,
};

use super::context::use_show;

const MOST_UNCLAIMED: usize = 3;

#[component]
pub fn CurtainCall() -> impl IntoView {
    let (_, show) = use_show();
    let screens = move |curtain: Signal<CurtainView>| {
        let draw = move |step| match step {
            CurtainStep::Bow(key) => {
                view! { <Curtain curtain><TakeABow curtain key /></Curtain> }.into_any()
            }
            CurtainStep::Summary => {
                view! { <Curtain curtain><Summary curtain /></Curtain> }.into_any()
            }
            CurtainStep::Posters => view! { <Posters curtain /> }.into_any(),
        };
        view! { <Screens on=move || curtain.read().step children=draw /> }
    };
    view! { <With value=move || show.read().curtain.clone() children=screens /> }
}

#[component]
fn Curtain(curtain: Signal<CurtainView>, children: Children) -> impl IntoView {
    let (table, _) = use_show();
    view! {
        <Bar aside=words::curtain_call() />
        <main class="curtain">
            {children()}
            <When test=table.acts_for(Actor::Table)>
                <div class="row">
                    <ActionButton label=words::next() primary=true action=move || curtain.get().next />
                    <ActionButton class="quiet" label=words::skip_to_the_posters() main=true action=move || curtain.get().skip_to_posters />
                </div>
            </When>
            <When test=table.is_seat()>
                <p class="dim fine">{words::tablet_goes_on_to_the_next()}</p>
                <UnsentLines curtain />
            </When>
        </main>
    }
}

#[component]
fn TakeABow(curtain: Signal<CurtainView>, key: Key) -> impl IntoView {
    let (_, show) = use_show();
    let can_write = use_context::<ReadOnly>().is_none();
    let bow = move |read: fn(&Bow) -> &String| {
        move || {
            curtain
                .read()
                .bows
                .iter()
                .find(|it| it.creative == key)
                .map(read)
                .cloned()
                .unwrap_or_default()
        }
    };
    view! {
        <With value=move || show.read().creative(key).cloned() let:creative>
            <Face look=move || creative.read().look />
            <h2 class="lead"><Text value=move || words::take_a_bow(&creative.read().short_name) /></h2>
            <Paragraph class="label own" text=bow(|it| &it.parts) />
            <Paragraph class="curtain-notice" text=bow(|it| &it.notice) />
            <When test=can_write><BestLine creative=key label=words::best_line_of(&creative.read().short_name) hint=words::best_line_hint() /><Unclaimed creative=key /></When>
        </With>
    }
}

/// The review and their poster have it at once.
#[component]
fn BestLine(creative: Key, label: String, #[prop(optional)] hint: &'static str) -> impl IntoView {
    let (table, _) = use_show();
    let typed = FieldState::add(best_line_draft(creative), move |words| {
        table.submit(ShowIntent::QuoteOf(creative, words))
    });
    view! { <Field label hint typed submit=words::add() /> }
}

/// The tablet can go on to the next bow while a phone is still typing, so that field stays.
#[component]
fn UnsentLines(curtain: Signal<CurtainView>) -> impl IntoView {
    let (table, show) = use_show();
    let has_its_own_field = move |key| match curtain.read_untracked().step {
        CurtainStep::Bow(bowing) => bowing == key,
        CurtainStep::Summary => false,
        CurtainStep::Posters => table.seat() == Some(key),
    };
    let is_unsent =
        |key| !untrack(|| FieldState::form(best_line_draft(key)).text()).trim().is_empty();
    let show = show.get_untracked();
    let unsent = show.cast.iter().filter(|it| !has_its_own_field(it.key) && is_unsent(it.key));
    unsent
        .map(|it| view! { <BestLine creative=it.key label=words::best_line_of(&it.short_name) hint=words::best_line_hint() /> })
        .collect_view()
}

fn best_line_draft(creative: Key) -> DraftName {
    DraftName::of("best-line", creative)
}

/// A line that nobody was named for, which one tap makes theirs.
#[component]
fn Unclaimed(creative: Key) -> impl IntoView {
    let (table, show) = use_show();
    let lines = move || show.read().unclaimed_lines().take(MOST_UNCLAIMED).cloned().collect();
    let line = move |line: Signal<QuoteView>| {
        let claim = move || table.send(ShowIntent::Credit(line.get().key, Some(creative)));
        view! { <Button class="curtain-line" on_press=claim><Text own=true value=move || words::quoted(line.get().text) /></Button> }
    };
    view! {
        <When test=move || show.read().unclaimed_lines().next().is_some()>
            <div class="row"><span class="dim">{words::was_this_theirs()}</span><Each items=lines key=|it| it.key children=line /></div>
        </When>
    }
}

#[component]
fn Summary(curtain: Signal<CurtainView>) -> impl IntoView {
    let (table, show) = use_show();
    let fields = move || {
        let ending = FieldState::edit(
            DraftName::new("ending"),
            move || curtain.get().ending.map(|it| it.text).unwrap_or_default(),
            move |edit| match curtain.get().ending {
                Some(ending) => table.submit(ending.reworded(edit)),
                None => table.submit(show.get().taking(Beat::Ending, edit.to)),
            },
        );
        let on_suggest = curtain
            .get_untracked()
            .dealt_ending
            .map(|card| Callback::new(move |()| ending.suggest(&card)));
        view! {
            <TitleField suggests_from="line" />
            <Field label=words::how_did_it_end() hint=words::in_one_sentence() typed=ending nostrip:on_suggest />
        }
    };
    view! {
        <h2 class="lead">{words::what_was_it_called()}</h2>
        <When test=table.acts_for(Actor::Table)>{fields()}</When>
    }
}

#[component]
fn Posters(curtain: Signal<CurtainView>) -> impl IntoView {
    let (table, _) = use_show();
    view! {
        <TakeItHome
            posters=move || curtain.read().posters.clone()
            bar=|| view! { <Bar aside=words::curtain_down() /> }
            ways_on=|| view! { <KeepsakeLink class="go" page=PROGRAM label=words::read_the_program() /> }
        >
            {table.seat().map(|key| view! { <BestLine creative=key label=words::your_best_line().into() /> <UnsentLines curtain /> })}
        </TakeItHome>
    }
}
