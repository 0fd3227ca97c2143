//! The least that a page can be with this app's libraries: one button, and a stored count.

fn main() {
    #[cfg(target_arch = "wasm32")]
    leptos::mount::mount_to_body(|| {
        use gloo_storage::{LocalStorage, Storage};
        use leptos::prelude::*;

        let count = RwSignal::new(LocalStorage::get::<u32>("floor").unwrap_or(0));
        let roll = move |_| {
            count.set(count.get() + getrandom::u32().unwrap_or(0) % 6 + 1);
            let _ = LocalStorage::set("floor", count.get());
        };
        view! { <button on:click=roll>"Rolled " {count}</button> }
    });
}
