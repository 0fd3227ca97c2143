//! The service worker, and the files that the app fetches only when it wants them.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Response, ServiceWorkerContainer, ServiceWorkerRegistration};

use super::{js, page, time};

/// Nothing else would start a failed download again while the page stays in view.
const MILLIS_BETWEEN_TRIES: i32 = 15_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offline {
    Checking,
    /// This browser, or a plain `http://` address, has no service workers.
    Unavailable,
    NotYet,
    Ready,
}

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
    static IS_READY: Cell<bool> = const { Cell::new(false) };
    static TAKING_UPDATE: Cell<bool> = const { Cell::new(false) };
}

/// Registers the worker, and reports whether every file is cached and when an update is waiting.
pub fn start(on_status: fn(Offline), on_update: fn()) {
    let Some(workers) = js::capability("serviceWorker") else {
        return on_status(Offline::Unavailable);
    };
    let workers: ServiceWorkerContainer = workers.unchecked_into();
    let controlled = Cell::new(workers.controller().is_some());
    js::listen(&workers, "controllerchange", move |_| match controlled.replace(true) {
        _ if TAKING_UPDATE.get() => page::reload(),
        // Another tab took the update. This one carries on with its own files until asked.
        true => on_update(),
        false => js::spawn(report(on_status)),
    });
    let check = move || js::spawn(register(workers.clone(), on_status, on_update));
    check();
    page::on_return(check.clone());
    let retry = check.clone();
    js::listen(&window(), "online", move |_| check());
    js::spawn(async move {
        loop {
            time::sleep(MILLIS_BETWEEN_TRIES).await;
            if !IS_READY.get() {
                retry();
            }
        }
    });
}

pub fn take_update() {
    TAKING_UPDATE.set(true);
    match REGISTRATION.with_borrow(|registration| registration.as_ref()?.waiting()) {
        Some(worker) => drop(worker.post_message(&"take over".into())),
        None => page::reload(),
    }
}

/// The address of a deck, a rules page or the scanner, as this build has it.
pub fn part_url(name: &str) -> String {
    let meta = page::find("meta[name=parts]");
    format!("{}/{name}", meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default())
}

/// A part's text. `None` if it fails, hangs, or is redirected to a portal.
pub async fn fetch_part(name: &str) -> Option<String> {
    let response: Response =
        js::within(5_000, &window().fetch_with_str(&part_url(name))).await?.unchecked_into();
    let text = (response.ok() && !response.redirected()).then(|| response.text().ok())??;
    js::within(5_000, &text).await?.as_string()
}

async fn register(workers: ServiceWorkerContainer, on_status: fn(Offline), on_update: fn()) {
    // What is already installed is looked at first, since registering may wait on the network.
    let installed = js::ask(&workers, "getRegistration", &[]).await.ok().filter(JsValue::is_truthy);
    let scope = page::address();
    let registration = match installed.filter(|it| js::get(it, "scope") == scope.as_str()) {
        Some(installed) => installed,
        None => match js::ask(&workers, "register", &[&"sw.js".into()]).await {
            Ok(registration) if registration.is_truthy() => registration,
            _ => return on_status(Offline::NotYet),
        },
    };
    let registration: ServiceWorkerRegistration = registration.unchecked_into();
    let offer = move || {
        let is_update =
            |it: &ServiceWorkerRegistration| it.waiting().is_some() && it.active().is_some();
        if REGISTRATION.with_borrow(|registration| registration.as_ref().is_some_and(is_update)) {
            on_update();
        }
    };
    let watched = registration.clone();
    let watch = move || {
        if let Some(worker) = watched.installing() {
            js::listen(&worker, "statechange", move |_| offer());
        }
    };
    if REGISTRATION.replace(Some(registration.clone())).as_ref() != Some(&registration) {
        watch();
        js::listen(&registration, "updatefound", move |_| watch());
    }
    offer();
    report(on_status).await;
    let _ = js::ask(&registration, "update", &[]).await;
}

/// Asks the worker, which looks in its cache rather than trusting that it once filled it.
async fn report(on_status: fn(Offline)) {
    let answer = async {
        let worker = REGISTRATION.with_borrow(|registration| registration.as_ref()?.active())?;
        js::exchange(&worker, &format!("ready? {}", part_url("")).into()).await?.as_bool()
    };
    IS_READY.set(answer.await == Some(true));
    on_status(if IS_READY.get() { Offline::Ready } else { Offline::NotYet });
}
