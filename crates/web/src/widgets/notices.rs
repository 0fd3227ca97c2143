//! What the app says outside any screen: a toast for everyone, or a word for a screen reader.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    flow::When,
    text::{Paragraph, Text},
};
use crate::{browser, browser::time};

const TOAST_MILLIS: i32 = 6_000;
/// Long enough to see that a slip has been made.
const PUT_BACK_MILLIS: i32 = 15_000;

#[derive(Clone, Copy)]
pub struct Notices {
    toast: RwSignal<Option<Arc<Toast>>>,
    said: RwSignal<String>,
}

struct Toast {
    message: String,
    put_back: Option<Box<dyn Fn() + Send + Sync>>,
}

impl Notices {
    pub fn provide() {
        provide_context(Self { toast: RwSignal::new(None), said: RwSignal::default() });
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Shows a message for a few seconds.
    pub fn toast(self, message: impl Into<String>) {
        self.show(Toast { message: message.into(), put_back: None }, TOAST_MILLIS);
    }

    /// Says that words have gone, with one tap to have those again, and no others. It outlives
    /// whoever asked for it.
    pub fn offer_back(
        self,
        message: impl Into<String>,
        put_back: impl Fn() + Send + Sync + 'static,
    ) {
        self.show(
            Toast { message: message.into(), put_back: Some(Box::new(put_back)) },
            PUT_BACK_MILLIS,
        );
    }

    /// Shows words that someone else's step has left with nowhere to go, for long enough to read out.
    pub(crate) fn overtaken(self, texts: &[String]) {
        if !texts.is_empty() {
            let message = words::play_moved_on(&Vec::from_iter(texts.iter().map(words::quoted)));
            self.show(Toast { message, put_back: None }, PUT_BACK_MILLIS);
        }
    }

    /// Tells a screen reader.
    pub fn say(self, message: impl Into<String>) {
        let mut message = message.into();
        // The same words twice running would not count as a change.
        if *self.said.read_untracked() == message {
            message.push(' ');
        }
        self.said.set(message);
    }

    pub(crate) fn hide_toast(self) {
        self.toast.maybe_update(|toast| toast.take().is_some());
    }

    /// A message is out of date after the next step, but words are still worth having back.
    pub(crate) fn move_on(self) {
        self.toast.maybe_update(|toast| toast.take_if(|toast| toast.put_back.is_none()).is_some());
        self.said.set(String::new());
    }

    pub fn clear(self) {
        self.hide_toast();
        self.said.set(String::new());
    }

    /// A plain toast may be about the screen that comes next, so that alone stays.
    pub fn leave_screen(self) {
        self.toast.maybe_update(|toast| toast.take_if(|toast| toast.put_back.is_some()).is_some());
        self.said.set(String::new());
    }

    fn show(self, toast: Toast, millis: i32) {
        let toast = Arc::new(toast);
        self.toast.set(Some(toast.clone()));
        browser::spawn(async move {
            time::sleep(millis).await;
            self.toast
                .maybe_update(|shown| shown.take_if(|shown| Arc::ptr_eq(shown, &toast)).is_some());
        });
    }
}

/// The toast and the live region. A modal dialog hides the rest of the page, so it has its own.
#[component]
pub fn Messages(#[prop(into)] shown: Signal<bool>) -> impl IntoView {
    let notices = Notices::expect();
    let toast = move || notices.toast.get().filter(|_| shown.get());
    let put_back = move |_| {
        let toast = notices.toast.write().take();
        toast.iter().flat_map(|toast| &toast.put_back).for_each(|put_back| put_back());
    };
    view! {
        <div class="messages" role="status">
            <When test=move || toast().is_some()>
                <p class="toast">
                    <Text value=move || {
                        toast().map(|toast| toast.message.clone()).unwrap_or_default()
                    } />
                    <When test=move || toast().is_some_and(|toast| toast.put_back.is_some())>
                        <button type="button" on:click=put_back>
                            {words::put_back()}
                        </button>
                    </When>
                </p>
            </When>
            <Paragraph
                class="unseen"
                text=move || if shown.get() { notices.said.get() } else { String::new() }
            />
        </div>
    }
}
