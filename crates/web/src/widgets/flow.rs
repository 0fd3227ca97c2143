//! Lists and conditions. Each is a keyed `<For>` behind a wrapper, so that its code is compiled
//! once, and so that what it shows is built afresh when its key changes and never otherwise.

use std::{
    any::Any,
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use leptos::prelude::*;

/// What a signal can hold, and a memo compare.
pub trait Data: Clone + PartialEq + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Data for T {}

/// A row for each item. A row lives as long as its key, and gets its item as a signal.
#[component]
pub fn Each<T: Data, K: Hash + 'static, V: IntoView + 'static>(
    items: impl Fn() -> Vec<T> + Send + Sync + 'static,
    key: fn(&T) -> K,
    children: impl Fn(Signal<T>) -> V + Send + Sync + 'static,
) -> impl IntoView {
    let items = move || items().into_iter().map(|item| (hash(&key(&item)), erased(item))).collect();
    rows(Box::new(items), Box::new(move |row| Some(children(row.signal()?).into_any())))
}

/// A row for each item, for items that are their own keys and so never change.
#[component]
pub fn Rows<T: Data + Hash, V: IntoView + 'static>(
    items: impl Fn() -> Vec<T> + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView {
    let items = move || items().into_iter().map(|item| (hash(&item), erased(item))).collect();
    rows(Box::new(items), Box::new(move |row| Some(children(row.read(T::clone)?).into_any())))
}

/// Its children, built afresh for each value.
#[component]
pub fn Switch<T: Data + Hash, V: IntoView + 'static>(
    on: impl Fn() -> T + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView {
    view! { <Rows items=move || vec![on()] children /> }
}

/// Its children, for as long as there is a value, which they get as a signal.
#[component]
pub fn With<T: Data, V: IntoView + 'static>(
    value: impl Fn() -> Option<T> + Send + Sync + 'static,
    children: impl Fn(Signal<T>) -> V + Send + Sync + 'static,
) -> impl IntoView {
    view! { <Each items=move || Vec::from_iter(value()) key=|_| () children /> }
}

/// Its children while the test holds, and any fallback while it does not.
#[component]
pub fn When(
    #[prop(into)] test: Signal<bool>,
    children: ChildrenFn,
    #[prop(optional, into)] fallback: ViewFn,
) -> impl IntoView {
    view! {
        <Switch
            on=move || test.get()
            children=move |holds| if holds { children() } else { fallback.run() }
        />
    }
}

/// An item of any type, after the hash of its key.
type Keyed = (u64, Box<dyn Any + Send + Sync>);

/// Where a row finds its item.
#[derive(Clone, Copy)]
struct Row {
    items: Memo<Vec<Keyed>>,
    key: u64,
}

impl Row {
    fn read<T: Data, U>(self, visit: impl FnOnce(&T) -> U) -> Option<U> {
        let items = self.items.read();
        items.iter().find(|(key, _)| *key == self.key)?.1.downcast_ref().map(visit)
    }

    /// An item is cloned only if it has changed. A row that is on its way out keeps its last one,
    /// so nothing in it has to ask.
    fn signal<T: Data>(self) -> Option<Signal<T>> {
        let first = self.read(T::clone)?;
        let item = Memo::new_owning(move |last: Option<T>| {
            let last = last.unwrap_or_else(|| first.clone());
            match self.read(|item: &T| (*item != last).then(|| item.clone())).flatten() {
                Some(item) => (item, true),
                None => (last, false),
            }
        });
        Some(item.into())
    }
}

fn rows(
    items: Box<dyn Fn() -> Vec<Keyed> + Send + Sync>,
    draw: Box<dyn Fn(Row) -> Option<AnyView> + Send + Sync>,
) -> AnyView {
    let items = Memo::new_owning(move |_| (told_apart(items()), true));
    let keys = Memo::new(move |_| Vec::from_iter(items.read().iter().map(|(key, _)| *key)));
    let draw = Arc::new(draw);
    let row = move |key| untrack(|| draw(Row { items, key }));
    view! { <For each=move || keys.get() key=|key| *key children=row /> }.into_any()
}

/// Items that have the same key are told apart by their order.
fn told_apart(mut items: Vec<Keyed>) -> Vec<Keyed> {
    let mut taken = HashSet::new();
    for (key, _) in &mut items {
        while !taken.insert(*key) {
            *key = key.wrapping_add(1);
        }
    }
    items
}

fn erased(item: impl Data) -> Box<dyn Any + Send + Sync> {
    Box::new(item)
}

fn hash<K: Hash>(key: &K) -> u64 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    hasher.finish()
}
