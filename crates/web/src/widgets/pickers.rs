//! The browser's own pickers.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::{
    choices::Options,
    flow::{Data, Rows},
};

/// One of several options, where there is no room for a button each.
#[component]
pub fn Select<T: Data>(
    label: &'static str,
    options: impl Fn() -> Vec<(T, String)> + Send + Sync + 'static,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    select(label, Options::new(options, chosen, on_choose))
}

fn select(label: &'static str, Options { names, chosen, choose }: Options) -> impl IntoView {
    let option = move |(at, name): (usize, String)| {
        view! {
            <option value=at.to_string() prop:selected=move || chosen.get() == Some(at)>
                {name}
            </option>
        }
    };
    view! {
        <label class="select">
            <span class="label">{label}</span>
            <select
                aria-label=label
                translate="no"
                on:change=move |event| {
                    event_target_value(&event).parse().into_iter().for_each(|at| choose.run(at))
                }
            >
                <Rows items=move || names.get() children=option />
            </select>
        </label>
    }
}

#[component]
pub fn FilePicker(
    label: &'static str,
    /// Best left out: iOS greys out files that it does not recognise.
    #[prop(optional)]
    accept: &'static str,
    #[prop(into)] on_choose: UnsyncCallback<File>,
) -> impl IntoView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(|file| on_choose.run(file));
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    view! {
        <label class="button picker">
            {label} <input type="file" accept=accept on:change=on_change />
        </label>
    }
}
