//! Waiting for a piece of the app's code.

use engine::Route;
use futures::{FutureExt, future::LocalBoxFuture};
use leptos::prelude::*;

use super::{
    button::{Button, Link},
    flow::{Switch, When},
    task::awaited,
    typed::InDialog,
};
use crate::browser::{offline, page, time};

/// After this long, a piece that has not failed either is taken to be stuck.
const MILLIS_OF_PATIENCE: i32 = 15_000;
const MILLIS_BETWEEN_TRIES: i32 = 10_000;

/// Its children, with what `load` gives. If that has been loaded before, they are drawn at once.
#[component]
pub fn Lazy<T: Copy + Send + Sync + 'static, E, F: Future<Output = Result<T, E>> + 'static>(
    load: impl Fn() -> F + Send + Sync + 'static,
    children: impl Fn(T) -> AnyView + Clone + Send + Sync + 'static,
) -> impl IntoView {
    lazy(Box::new(move || {
        let children = children.clone();
        let draw = |loaded: T| ViewFn::from(move || children(loaded));
        load().map(|loaded| loaded.ok().map(draw)).boxed_local()
    }))
}

type Load = Box<dyn Fn() -> LocalBoxFuture<'static, Option<ViewFn>> + Send + Sync>;

fn lazy(load: Load) -> AnyView {
    let load = StoredValue::new(load);
    let tries = RwSignal::new(0);
    let attempt = move |_| {
        let outcome = awaited(load.with_value(|load| load()));
        let screen = move || match outcome.get() {
            None => view! { <Waiting /> }.into_any(),
            Some(None) => view! { <Failed load on_retry=move || *tries.write() += 1 /> }.into_any(),
            Some(Some(children)) => children.run(),
        };
        view! { <Switch on=move || outcome.read().is_some() children=move |_| screen() /> }
    };
    view! { <Switch on=move || tries.get() children=attempt /> }.into_any()
}

#[component]
fn Waiting() -> impl IntoView {
    on_cleanup(page::keep_focus);
    view! {
        <div class="lazy lazy-waiting">
            <label class="progress">{words::loading()} <progress /></label>
            <IfStuck />
        </div>
    }
}

/// Beside any wait for a piece. It shows nothing until that has been too long.
#[component]
pub fn IfStuck() -> impl IntoView {
    let has_waited = awaited(time::sleep(MILLIS_OF_PATIENCE));
    view! {
        <When test=move || has_waited.read().is_some()>
            <p role="alert">{words::piece_is_slow()}</p>
            <div class="row"><WaysOut /></div>
        </When>
    }
}

/// It goes on trying, unseen, so that a connection that comes back needs no tap.
#[component]
fn Failed(load: StoredValue<Load>, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    awaited(async move {
        loop {
            time::sleep(MILLIS_BETWEEN_TRIES).await;
            if load.with_value(|load| load()).await.is_some() {
                break on_retry.run(());
            }
            offline::reload_if_outdated();
        }
    });
    Effect::new(offline::reload_if_outdated);
    view! {
        <div class="lazy">
            <p class="big" role="alert">{words::piece_did_not_arrive()}</p>
            <div class="row">
                <Button label=words::try_again() class="go" on_press=on_retry />
                <WaysOut />
            </div>
        </div>
    }
}

/// Only a reload helps once the site has a newer build, and so no longer has this one's pieces.
#[component]
fn WaysOut() -> impl IntoView {
    view! {
        <Button label=words::reload_the_app() on_press=page::reload />
        {use_context::<InDialog>().is_none().then(|| view! { <Link label=words::home() to=Route::Home /> })}
    }
}

/// For a button, which can only say that a piece has not come.
pub async fn fetched<T, E>(piece: impl Future<Output = Result<T, E>>) -> Result<T, String> {
    piece.await.map_err(|_| words::piece_did_not_arrive().into())
}
