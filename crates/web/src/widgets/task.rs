//! Work that takes a while.

use engine::Route;
use futures::{FutureExt, future::abortable};
use leptos::prelude::*;

use super::text::Text;
use crate::browser::{self, page};

/// What a future gives, once it has. It is dropped when the calling component goes.
pub fn awaited<T: Send + Sync + 'static>(
    future: impl Future<Output = T> + 'static,
) -> ReadSignal<Option<T>> {
    let (mut future, stop) = abortable(future.boxed_local());
    let (value, set_value) = signal(untrack(|| (&mut future).now_or_never()).and_then(Result::ok));
    if value.read_untracked().is_none() {
        browser::spawn(async move { drop(set_value.try_set(future.await.ok())) });
        on_cleanup(move || stop.abort());
    }
    value
}

/// For work that ends by going somewhere, which it must not do once the user has left.
#[derive(Clone, Copy)]
pub struct OnScreen(StoredValue<Route>);

impl OnScreen {
    /// The calling component, at the present address.
    pub fn here() -> Self {
        Self(StoredValue::new(Route::from_hash(&page::hash())))
    }

    /// The address changes a moment before the component goes, so either counts as leaving.
    pub fn is_still(self) -> bool {
        self.0.try_read_value().is_some_and(|route| *route == Route::from_hash(&page::hash()))
    }
}

/// How many of how many are done.
#[component]
pub fn Progress(label: &'static str, #[prop(into)] count: Signal<(usize, usize)>) -> impl IntoView {
    let done = move || count.get().0;
    let all = move || count.get().1;
    view! {
        <label class="progress">
            <Text value=move || match all() {
                0 => label.to_owned(),
                all => words::progress_count(label, done(), all),
            } />
            <progress max=move || all().max(1) value=done />
        </label>
    }
}
