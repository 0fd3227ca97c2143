//! The answer to some words that were handed on.

use futures::{FutureExt, channel::oneshot, future::LocalBoxFuture};

use crate::browser;

/// Whether some words were taken, or the reason why not. It is nearly always ready at once.
pub type Reply = LocalBoxFuture<'static, Result<(), String>>;

pub fn answered(outcome: Result<(), String>) -> Reply {
    async { outcome }.boxed_local()
}

pub fn taken() -> Reply {
    answered(Ok(()))
}

pub fn refused(reason: String) -> Reply {
    answered(Err(reason))
}

/// The same reply, which first runs `then` if the words were taken.
pub fn if_taken(reply: Reply, then: impl FnOnce() + 'static) -> Reply {
    reply.map(|outcome| outcome.map(|()| then())).boxed_local()
}

/// The same reply, which first runs `then` whether or not anyone waits for it.
pub(super) fn once_ready(reply: Reply, then: impl FnOnce(&Result<(), String>) + 'static) -> Reply {
    let (done, outcome) = oneshot::channel();
    when_ready(reply, move |outcome| {
        then(&outcome);
        _ = done.send(outcome);
    });
    outcome.map(|outcome| outcome.unwrap_or(Ok(()))).boxed_local()
}

/// Runs `then` now if the reply is ready, and otherwise when it is.
pub fn when_ready(mut reply: Reply, then: impl FnOnce(Result<(), String>) + 'static) {
    match (&mut reply).now_or_never() {
        Some(outcome) => then(outcome),
        None => browser::spawn(async move { then(reply.await) }),
    }
}
