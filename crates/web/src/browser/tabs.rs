//! Web Locks and a broadcast channel: one tab writes a game, and the others follow.

use std::cell::RefCell;

use js_sys::Function;
use storage::News;
use wasm_bindgen::prelude::*;
use web_sys::BroadcastChannel;

use super::{PREFIX, js};

/// A tab that has not let go after this many requests is frozen, and loses the lock.
const POLITE_REQUESTS: usize = 20;
const MILLIS_BETWEEN_REQUESTS: i32 = 100;

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new(&format!("{PREFIX}tabs")).ok();
    /// The games that this tab writes, each with the function that lets go of it.
    static HELD: RefCell<Vec<(String, Function)>> = const { RefCell::new(Vec::new()) };
}

pub fn on_news(hear: fn(News, &str)) {
    let Some(channel) = CHANNEL.with(Clone::clone) else { return };
    js::listen(&channel, "message", move |event| {
        let message = js::get(&event, "data").as_string().unwrap_or_default();
        match message.split_once(' ') {
            Some(("changed", id)) => hear(News::Changed, id),
            Some(("wanted", id)) => hear(News::Wanted, id),
            _ => {}
        }
    });
}

pub fn tell(news: News, id: &str) {
    let word = match news {
        News::Changed => "changed",
        News::Wanted => "wanted",
    };
    CHANNEL
        .with(|channel| channel.as_ref().map(|it| it.post_message(&format!("{word} {id}").into())));
}

pub fn holds(id: &str) -> bool {
    HELD.with_borrow(|held| held.iter().any(|(game, _)| game == id))
}

/// Stops writing a game at once. The lock itself goes when the returned function is called.
pub fn give_up(id: &str) -> Option<Function> {
    HELD.with_borrow_mut(|held| Some(held.remove(held.iter().position(|(game, _)| game == id)?).1))
}

/// Becomes the tab that writes a game. Where there are no locks, every tab is.
pub async fn take_over(id: String) {
    let mut release = None;
    if let Some(locks) = js::capability("locks") {
        release = request(&locks, &id, false).await;
        if release.is_none() {
            release = request(&locks, &id, true).await;
        }
    }
    HELD.with_borrow_mut(|held| held.push((id, release.unwrap_or_else(|| js::deferred().1))));
}

async fn request(locks: &JsValue, id: &str, steal: bool) -> Option<Function> {
    let (granted, grant) = js::deferred();
    let (released, release) = js::deferred();
    let hold = Closure::once_into_js({
        let grant = grant.clone();
        move || grant.call1(&JsValue::NULL, &JsValue::TRUE).map(|_| released)
    });
    let name = format!("{PREFIX}{id}");
    let options = js::object(&[("steal", steal.into())]);
    let lock_count = js::ask(locks, "request", &[&name.into(), &options, &hold]);
    let game = id.to_owned();
    let ours = release.clone();
    js::spawn(async move {
        // It fails if the lock is stolen, or if this browser forbids locks after all.
        if lock_count.await.is_err() {
            HELD.with_borrow_mut(|held| {
                held.retain(|(id, release)| (id, release) != (&game, &ours))
            });
            let _ = grant.call1(&JsValue::NULL, &JsValue::TRUE);
        }
    });
    for _ in 0..POLITE_REQUESTS {
        tell(News::Wanted, id);
        if js::within(MILLIS_BETWEEN_REQUESTS, &granted).await.is_some() {
            return Some(release);
        }
    }
    let _ = release.call0(&JsValue::NULL);
    None
}
