//! The lists of a preview, in which a tap corrects anything.

use std::collections::HashSet;

use leptos::prelude::*;
use reading::{Choice, List, Overrides, Preview, Row, RowKey};

use crate::{browser::page, widgets::*};

/// What the user has done in a preview.
#[derive(Clone, Copy, Default)]
struct Taps {
    overrides: RwSignal<Overrides>,
    /// How many of those were made since it was drawn.
    count: RwSignal<usize>,
    /// The row whose choices are showing.
    open: RwSignal<Option<RowKey>>,
    unfolded: RwSignal<HashSet<RowKey>>,
}

#[component]
pub fn Lists(preview: Signal<Preview>, overrides: RwSignal<Overrides>) -> impl IntoView {
    let preview = Memo::new(move |_| preview.get());
    let taps = Taps { overrides, ..Taps::default() };
    let has_secrets = move || preview.read().has_secrets;
    let list = move |list: List| {
        let runs = move || preview.read().runs(list);
        let is_wanted = move || {
            let is_one_of_two = has_secrets() && matches!(list, List::Public | List::Private);
            is_one_of_two || preview.read().of(list).next().is_some()
        };
        let class = match list {
            List::Columns => "preview-columns",
            List::Public => "preview-public",
            List::Private => "preview-private",
            List::LeftOut => "preview-out",
        };
        let heading = move || preview.read().heading(list);
        view! {
            <When test=is_wanted>
                <Group class name=heading>
                    <h3><Text value=heading /></h3>
                    <ul>
                        <Each items=runs key=|run| run[0].key.clone() let:run><Run run taps /></Each>
                    </ul>
                </Group>
            </When>
        }
    };
    view! {
        <When test=move || !preview.read().rows.is_empty()>
            <Group
                class=move || if has_secrets() { "preview preview-sides" } else { "preview" }
                name=words::preview()
            >
                <When test=has_secrets><p class="dim">{words::tap_to_move()}</p></When>
                {[List::Columns, List::Public, List::Private, List::LeftOut].map(list).into_iter().collect_view()}
            </Group>
        </When>
    }
}

/// Some rows, with all but the first folded away if there are several more.
#[component]
fn Run(run: Signal<Vec<Row>>, taps: Taps) -> impl IntoView {
    let more = move || run.read().len() - 1;
    let is_folded = Memo::new(move |_| {
        more() > 1 && !run.read().iter().any(|row| taps.unfolded.read().contains(&row.key))
    });
    let shown = move || if is_folded.get() { run.read()[..1].to_vec() } else { run.get() };
    let unfold = move || taps.unfolded.write().extend(run.get().into_iter().map(|row| row.key));
    view! {
        <Each items=shown key=|row| row.key.clone() let:row><Item row taps /></Each>
        <When test=is_folded>
            <li class="preview-more">
                <Button label=move || words::more_rows(more()) in_field=true on_press=unfold />
            </li>
        </When>
    }
}

/// Its words move it across, and its place opens all the others.
#[component]
fn Item(row: Signal<Row>, taps: Taps) -> impl IntoView {
    let key = StoredValue::new(row.read_untracked().key.clone());
    let is_open = Memo::new(move |_| taps.open.read().as_ref() == Some(&key.read_value()));
    let brought_by = taps.count.get_untracked();
    let choose = move |choice: Choice| {
        // What it takes along is brought into view, so that nothing is turned up unseen.
        if row.read().is_heading || is_open.get() {
            page::reveal(".preview-public .preview-latest:not(:has(~ .preview-latest))");
        }
        taps.open.set(None);
        *taps.count.write() += 1;
        taps.overrides.write().insert(key.get_value(), choice);
    };
    let open = move || {
        taps.open.set((!is_open.get()).then(|| key.get_value()));
        page::reveal(".preview li > .row");
    };
    let cross = move || row.get().across.map_or_else(open, choose);
    let option = move |(at, label): (usize, String)| {
        let choice = row.read().choices[at].0.clone();
        view! { <Button label in_field=true on_press=move || choose(choice.clone()) /> }
    };
    let options = move || {
        let choices = row.read().choices.clone();
        Vec::from_iter(choices.iter().map(|(_, name)| name.clone()).enumerate())
    };
    let name = move || words::labelled(&row.read().place, words::move_row(&row.read().words));
    view! {
        <li
            class:preview-moved=brought_by != 0
            class:preview-latest=move || brought_by == taps.count.get()
            class:preview-heading=move || row.read().is_heading
        >
            <Button class="preview-words" in_field=true on_press=cross>
                <Text own=true value=move || row.read().words.clone() />
                " "
                <Text class="preview-remark" value=move || row.read().remark.clone() />
            </Button>
            <When test=move || !row.read().choices.is_empty()>
                <Button
                    class="preview-place"
                    label=move || row.read().place.clone()
                    name
                    pressed=move || is_open.get()
                    in_field=true
                    repeats=true
                    on_press=open
                />
            </When>
            <When test=is_open>
                <Group class="row" name=words::move_card_to()>
                    <Rows items=options children=option />
                </Group>
            </When>
        </li>
    }
}
