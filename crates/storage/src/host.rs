use engine::{GameKind, Rulebooks};
use futures::future::LocalBoxFuture;

/// An answer that may take any time. The request is made at once, and requests are met in order.
pub type Later<T> = LocalBoxFuture<'static, T>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Full,
    Blocked,
}

/// What one tab tells the others about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Changed,
    /// It is waiting for the lock.
    Wanted,
}

/// Calling it lets the next tab have the lock.
pub type Lock = Box<dyn FnOnce()>;

/// What storage needs of a browser. Texts are kept under names, such as `game:ID`.
pub trait Host: Rulebooks {
    /// Fetches a game's code. It answers once that has come or has failed to, which
    /// [`Rulebooks::rulebook`] then tells.
    fn fetch_rules(&self, kind: &GameKind) -> Later<()>;

    /// Some game that there is. The tombstone of an unreadable save has to name one.
    fn any_kind(&self) -> GameKind;

    fn names(&self) -> Vec<String>;
    fn read(&self, name: &str) -> Option<String>;
    fn write(&self, name: &str, text: &str) -> Result<(), Fault>;
    fn remove(&self, name: &str);

    /// Whether the browser has promised not to erase the mirror when the device fills up.
    fn is_persistent(&self) -> bool;
    /// Asks it to, unless this tab has already.
    fn ask_to_persist(&self);

    /// Every name in the mirror, with its label. What the first release put there has none.
    fn mirror_labels(&self) -> Later<Result<Vec<(String, String)>, Fault>>;
    fn mirror_read(&self, name: &str) -> Later<Result<Option<String>, Fault>>;
    /// Answers once it is committed, with the text that it displaced.
    fn mirror_write(
        &self,
        name: &str,
        label: &str,
        text: &str,
    ) -> Later<Result<Option<String>, Fault>>;
    fn mirror_remove(&self, name: &str);

    /// Makes this tab a game's one writer. A tab that does not let go in time has it taken away.
    fn lock(&self, id: &str) -> Later<()>;
    fn has_lock(&self, id: &str) -> bool;
    /// From now on this tab does not have the lock, but no other does until the result is called.
    fn resign(&self, id: &str) -> Option<Lock>;
    fn tell(&self, news: News, id: &str);

    /// Something that this tab knows under the name has changed.
    fn changed(&self, name: &str);
    fn spawn(&self, task: Later<()>);
    /// Answers once whatever has changed has been drawn, or soon if nothing is being drawn.
    fn painted(&self) -> Later<()>;
    /// Even for no time at all, it lets the screen answer.
    fn sleep(&self, millis: u32) -> Later<()>;
    fn now(&self) -> u64;
}
