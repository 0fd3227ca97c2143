use engine::Route;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web::{browser, browser::page};
use web_sys::{DragEvent, File};

/// A context: a file that is waiting for the Import page, which may not have arrived yet.
#[derive(Clone, Copy)]
pub struct Dropped(RwSignal<Option<File>, LocalStorage>);

impl Dropped {
    /// A file dropped anywhere is taken as an import, and never as a page to go to.
    pub fn provide() {
        let dropped = Self(RwSignal::new_local(None));
        browser::listen(&window(), "dragover", |event| event.prevent_default());
        browser::listen(&window(), "drop", move |event| {
            let files =
                event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files());
            if let Some(file) = files.and_then(|files| files.get(0)) {
                event.prevent_default();
                page::go(&Route::Import.hash());
                dropped.0.set(Some(file));
            }
        });
        provide_context(dropped);
    }

    /// Hands over each file, until the calling component goes.
    pub(super) fn on_each(read: impl Fn(File) + 'static) {
        let Self(waiting) = expect_context();
        Effect::new(move || {
            waiting.track();
            let file = waiting.write_untracked().take();
            if let Some(file) = file {
                untrack(|| read(file));
            }
        });
    }
}
