//! Contexts whose code comes in a later piece, and which must outlive the screen that first wants them.

use leptos::prelude::*;

/// A context: the owner of every screen.
#[derive(Clone)]
pub struct AppWide(Option<WeakOwner>);

impl AppWide {
    pub fn provide() {
        provide_context(Self(Owner::current().as_ref().map(Owner::downgrade)));
    }

    /// The context of this type, which is made if nothing has wanted it yet.
    pub fn context<T: Clone + Send + Sync + 'static>(make: fn() -> T) -> T {
        use_context().unwrap_or_else(|| {
            expect_context::<Self>().run(|| provide_context(make()));
            expect_context()
        })
    }

    /// Whatever this starts lasts as long as the app.
    pub fn run(&self, start: impl FnOnce()) {
        if let Some(app) = self.0.as_ref().and_then(WeakOwner::upgrade) {
            app.with(|| untrack(start));
        }
    }
}
