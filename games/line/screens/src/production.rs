//! LR13: choosing a ready production, and looking at it again.

use leptos::prelude::*;
use line::{ProductionView, ShowIntent};
use web::{shell::Decks, table::LocalGame, widgets::*};

use super::context::use_show;

#[component]
pub fn ChooseProduction() -> impl IntoView {
    let game = LocalGame::expect();
    let (table, show) = use_show();
    let decks = Decks::expect();
    let dialogs = Dialogs::expect();
    let file = awaited(decks.file("productions"));
    let all = move || {
        let avoided = game.read(|session| session.avoided());
        file.read()
            .iter()
            .flat_map(|file| ProductionView::all_in(&file.cards("production"), &avoided))
            .collect()
    };
    let choose = move |it| table.send_then(ShowIntent::Produce(it), move || dialogs.close());
    let bill = move |production: ProductionView| {
        let ProductionView { title, opening, .. } = production.clone();
        view! {
            <Button class="production-bill" on_press=move || choose(production.clone())>
                <b>{title}</b> " " <small>{words::log_setting(opening)}</small>
            </Button>
        }
    };
    view! {
        <p class="dim">{words::productions_are()}</p>
        <div class="columns"><Rows items=all children=bill /></div>
        <When test=move || show.read().production.is_some()>
            <Actions>
                <Button label=words::no_production() on_press=move || choose(ProductionView::default()) />
            </Actions>
        </When>
    }
}

#[component]
pub fn Production() -> impl IntoView {
    let (_, show) = use_show();
    let part = |(name, want): (String, String)| {
        view! {
            <li>
                <b>{name}</b>
                <span class="gap">{want}</span>
            </li>
        }
    };
    view! {
        <Rows items=move || Vec::from_iter(show.read().production.clone()) let:production>
            <Group class="panel production" name=words::the_production()>
                <h3>{production.title}</h3>
                <Paragraph text=move || show.read().opening.clone() />
                <ul class="list">{production.parts.into_iter().map(part).collect_view()}</ul>
                <p><span class="label">{words::props()}</span> " " {production.props.join(" · ")}</p>
            </Group>
        </Rows>
    }
}
