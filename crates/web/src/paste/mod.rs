//! Pasted text, and its preview. The parsers are a piece of the wasm by themselves, so each is
//! reached through a `#[wasm_split]` function.

mod preview;

use std::{cell::RefCell, collections::HashMap};

use decks::{OwnDecks, Pile};
use leptos::{prelude::*, wasm_split::wasm_split};
use reading::{Named, Overrides, Preview, Reading};

use self::preview::Lists;
use crate::{games::Fetched, widgets::*};

pub type DeckReader = fn(&str, &Pile, &OwnDecks, &Overrides) -> Reading<OwnDecks>;
type NamesReader = fn(&str, usize, &Overrides) -> Reading<Vec<Named>>;
type DrawLists = fn(Signal<Preview>, RwSignal<Overrides>) -> AnyView;

#[wasm_split(reading, wasm_split_path = leptos::wasm_split, fallible)]
pub fn deck_reader() -> Fetched<DeckReader> {
    Ok(decks::read_deck)
}

#[wasm_split(reading, wasm_split_path = leptos::wasm_split, fallible)]
pub fn names_reader() -> Fetched<NamesReader> {
    Ok(reading::read_party)
}

#[wasm_split(reading, wasm_split_path = leptos::wasm_split, fallible)]
fn lists() -> Fetched<DrawLists> {
    Ok(|preview, overrides| view! { <Lists preview overrides /> }.into_any())
}

/// The corrections to the `text` of a dialog's field. They last as long as it does, until a reload.
pub fn overrides_for(name: &str, text: Memo<String>) -> RwSignal<Overrides> {
    thread_local!(static KEPT: RefCell<HashMap<String, ArcRwSignal<Overrides>>> = RefCell::default());
    let key = Drafts::key(&DraftScope::current(), name);
    let overrides = KEPT.with_borrow_mut(|kept| kept.entry(key).or_default().clone());
    let kept = overrides.clone();
    Effect::new(move || {
        if text.read().is_empty() {
            kept.set(Overrides::new());
        }
    });
    overrides.into()
}

/// The preview of what is `read` with the `reader`, and then the children, who are given the reading.
#[component]
pub fn Previewed<
    R: Copy + Send + Sync + 'static,
    F: Future<Output = Fetched<R>> + 'static,
    T: Data,
    V: IntoView + 'static,
>(
    reader: impl Fn() -> F + Copy + Send + Sync + 'static,
    read: impl Fn(R, &Overrides) -> Reading<T> + Copy + Send + Sync + 'static,
    #[prop(optional)] overrides: RwSignal<Overrides>,
    children: impl Fn(Memo<Reading<T>>) -> V + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let load = move || async move { Fetched::Ok((reader().await?, lists().await?)) };
    let draw = move |(reader, lists): (R, DrawLists)| {
        let reading = Memo::new(move |_| read(reader, &overrides.read()));
        let preview = Signal::derive(move || reading.read().preview.clone());
        (lists(preview, overrides), children(reading)).into_any()
    };
    view! { <Lazy load children=draw /> }
}

/// How many there are of each, or why they cannot be added, and the button that adds them.
#[component]
pub fn AddAll<T: Data>(
    reading: Memo<Reading<T>>,
    on_add: impl Fn(T) + Send + Sync + 'static,
    /// If it has a price, say.
    #[prop(optional, into)]
    label: Signal<Option<String>>,
) -> impl IntoView {
    let fault = Memo::new(move |_| reading.read().outcome.as_ref().err().map(ToString::to_string));
    let label = move || label.get().unwrap_or_else(|| words::add_all_this().into());
    let add = move || {
        if let Ok(outcome) = reading.get().outcome {
            on_add(outcome)
        }
    };
    view! {
        <Actions>
            <div class="gap" role="status">
                <Paragraph text=move || reading.read().preview.counts() />
                <Paragraph class="warning" text=move || fault.get().unwrap_or_default() />
            </div>
            <Button label primary=true blocked=fault on_press=add />
        </Actions>
    }
}
