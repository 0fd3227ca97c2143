use engine::{Intent, Session, phrases::minutes_and_seconds};
use leptos::prelude::*;

use super::{context::Table, local::LocalGame};
use crate::widgets::*;

const PAGE: usize = 100;

#[component]
pub fn Log() -> impl IntoView {
    let game = LocalGame::expect();
    let table = Table::expect();
    let log = Memo::new(move |_| game.read(Session::log));
    let shown = RwSignal::new(PAGE);
    let lines = move || {
        let log = log.read();
        log.iter()
            .rev()
            .take(shown.get())
            .map(|line| (line.at, line.text.clone(), line.taken_back))
            .collect()
    };
    view! {
        <div class="row">
            <Button
                label=words::redo()
                blocked=move || table.view.read().redo.refusal.clone()
                repeats=true
                on_press=move || table.send(Intent::Redo)
            />
        </div>
        <When test=move || log.read().is_empty()>
            <p class="dim">{words::log_empty()}</p>
        </When>
        <ul class="log">
            <Rows items=lines let:((at, text, taken_back))>
                <li class:dim=taken_back>
                    <small>{minutes_and_seconds(at)}</small>
                    <span>{if taken_back { words::undone(text) } else { text }}</span>
                </li>
            </Rows>
        </ul>
        <When test=move || { log.read().len() > shown.get() }>
            <Actions>
                <Button label=words::show_earlier() on_press=move || *shown.write() += 5 * PAGE />
            </Actions>
        </When>
    }
}
