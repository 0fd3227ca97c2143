//! Pasted text, and its preview. The parsers are a piece of the wasm by themselves, which a screen
//! reaches only through [`Readers`].

mod preview;

use std::{cell::RefCell, collections::HashMap};

use leptos::{prelude::*, wasm_split::wasm_split};
use table_read::{
    cards::{OwnDecks, ParseError, Pile},
    reading::{self, Opened, Overrides, Preview, Reading},
    record::Contents,
    session::{
        Session,
        line::BioLines,
        prep::Playset,
        three_acts::{Owner, PastePlan, Who},
    },
    words,
};

use self::preview::Lists;
use super::widgets::*;

#[derive(Clone, Copy)]
pub struct Readers {
    pub notes: fn(&str, &Playset, &Overrides) -> Reading<Playset>,
    pub cards: fn(&Session, &str, Who, Owner, &Overrides) -> Reading<PastePlan>,
    pub deck: fn(&str, &Pile, &OwnDecks, &Overrides) -> Reading<OwnDecks>,
    pub names: fn(&str, usize, &Overrides) -> Reading<Vec<BioLines>>,
    pub file: fn(&str, Contents) -> Result<Opened, ParseError>,
    lists: fn(Signal<Preview>, RwSignal<Overrides>) -> AnyView,
}

#[wasm_split(reading, wasm_split_path = leptos::wasm_split, fallible)]
pub fn readers() -> Fetched<Readers> {
    Ok(Readers {
        notes: reading::read_notes,
        cards: Session::read_paste,
        deck: reading::read_deck,
        names: BioLines::read,
        file: reading::open_file,
        lists: |preview, overrides| view! { <Lists preview overrides /> }.into_any(),
    })
}

/// The same for a button, which can only say why not.
pub async fn fetched_readers() -> Result<Readers, String> {
    readers().await.map_err(|_| words::piece_did_not_arrive().into())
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

/// The preview of what is `read`, and then the children, who are given the reading.
#[component]
pub fn Previewed<T: Data, V: IntoView + 'static>(
    read: impl Fn(Readers, &Overrides) -> Reading<T> + Copy + Send + Sync + 'static,
    #[prop(optional)] overrides: RwSignal<Overrides>,
    children: impl Fn(Memo<Reading<T>>) -> V + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let draw = move |readers: Readers| {
        let reading = Memo::new(move |_| read(readers, &overrides.read()));
        let preview = Signal::derive(move || reading.read().preview.clone());
        ((readers.lists)(preview, overrides), children(reading)).into_any()
    };
    view! { <Lazy load=readers children=draw /> }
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
