//! Ways to reach APIs that some browsers lack, without throwing through the wasm stack.

use std::pin::Pin;

use js_sys::{Array, Function, Object, Promise, Reflect};
use storage::Fault;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AddEventListenerOptions, Event, EventTarget, MessageChannel};

/// A property, or `undefined` if there is none or reading it is forbidden.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

/// A property of `navigator`, if this browser has it.
pub fn capability(name: &str) -> Option<JsValue> {
    Some(get(&leptos::prelude::window().navigator(), name)).filter(JsValue::is_truthy)
}

pub fn call(object: &JsValue, method: &str, args: &[&JsValue]) -> Result<JsValue, JsValue> {
    get(object, method).dyn_into::<Function>()?.apply(object, &args.iter().collect::<Array>())
}

/// Calls a method at once, so that it is still inside the tap, and waits for its promise later.
pub fn ask(object: &JsValue, method: &str, args: &[&JsValue]) -> JsFuture {
    call(object, method, args)
        .map_or_else(|why| Promise::reject(&why), |it| Promise::resolve(&it))
        .into()
}

/// What an error from either kind of storage comes to.
pub fn fault(error: &JsValue) -> Fault {
    if get(error, "name") == "QuotaExceededError" { Fault::Full } else { Fault::Blocked }
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// A promise, and the function that fulfils it.
pub fn deferred() -> (Promise, Function) {
    let mut fulfil = JsValue::UNDEFINED;
    let promise = Promise::new(&mut |resolve, _| fulfil = resolve.into());
    (promise, fulfil.unchecked_into())
}

/// The first of these events on the target.
pub fn first_event(target: &EventTarget, names: &[&str]) -> Promise {
    let (promise, fulfil) = deferred();
    for name in names {
        let _ = target.add_event_listener_with_callback(name, &fulfil);
    }
    promise
}

/// What the promise gives, unless it fails or takes longer than this.
pub async fn within(millis: i32, promise: &Promise) -> Option<JsValue> {
    let (timeout, expire) = deferred();
    let window = leptos::prelude::window();
    let timer =
        window.set_timeout_with_callback_and_timeout_and_arguments_0(&expire, millis).ok()?;
    let result = JsFuture::from(Promise::race(&Array::of2(promise, &timeout))).await;
    window.clear_timeout_with_handle(timer);
    result.ok().filter(|value| !value.is_undefined())
}

/// Sends a worker a message with a port to answer on, and waits a good while for the answer.
pub async fn exchange(worker: &JsValue, message: &JsValue) -> Option<JsValue> {
    let channel = MessageChannel::new().ok()?;
    let answer = first_event(&channel.port1(), &["message"]);
    channel.port1().start();
    call(worker, "postMessage", &[message, &Array::of1(&channel.port2())]).ok()?;
    let answer = within(20_000, &answer).await;
    channel.port1().close();
    Some(get(&answer?, "data"))
}

/// Listens for as long as the target lives.
///
/// The garbage collector cannot see a cycle that runs through wasm, so a handler that holds
/// anything leading back to its target keeps both for ever. For a short-lived target, await
/// [`first_event`] instead.
pub fn listen(target: &EventTarget, name: &str, handler: impl Fn(Event) + 'static) {
    listen_with(target, name, &AddEventListenerOptions::new(), handler);
}

pub fn listen_with(
    target: &EventTarget,
    name: &str,
    options: &AddEventListenerOptions,
    handler: impl Fn(Event) + 'static,
) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        handler.unchecked_ref(),
        options,
    );
}

/// For a promise whose failure changes nothing, and so should not be reported as unhandled.
pub fn ignore(promise: Promise) {
    drop(JsFuture::from(promise));
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    spawn_local(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}

/// Sends the window an event of our own, which is heard at once.
pub fn announce(name: &str) {
    _ = Event::new(name).map(|event| leptos::prelude::window().dispatch_event(&event));
}
