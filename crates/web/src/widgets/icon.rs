//! The small picture beside a control's word.

use leptos::prelude::*;

/// By its name in Lucide. `tools/pictures.js` copies these, and the build puts them in the page.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Self = Self("arrow-left");
    pub const BACK_UP: Self = Self("save");
    pub const BELL: Self = Self("bell-ring");
    pub const BREAK: Self = Self("coffee");
    pub const CARDS: Self = Self("layers");
    pub const CHECK: Self = Self("circle-check");
    pub const CLOCK: Self = Self("clock");
    pub const CLOSE: Self = Self("x");
    pub const FORWARD: Self = Self("arrow-right");
    pub const GAMES: Self = Self("library");
    pub const HEART: Self = Self("heart");
    pub const HIDDEN: Self = Self("eye-off");
    pub const HOME: Self = Self("house");
    pub const HOSTS: Self = Self("notebook-pen");
    pub const IDEA: Self = Self("lightbulb");
    pub const IMPORT: Self = Self("folder-open");
    pub const INFINITY: Self = Self("infinity");
    pub const LANGUAGES: Self = Self("languages");
    pub const LEARN: Self = Self("circle-question-mark");
    pub const LOG: Self = Self("history");
    pub const MENU: Self = Self("menu");
    pub const MINUS: Self = Self("minus");
    pub const OFF_LIMITS: Self = Self("ban");
    pub const PAPER: Self = Self("file-text");
    pub const PEOPLE: Self = Self("users");
    pub const PHONE: Self = Self("smartphone");
    pub const PICTURE: Self = Self("image");
    pub const PLUS: Self = Self("plus");
    pub const PRINT: Self = Self("printer");
    pub const REPEAT: Self = Self("repeat");
    pub const RULES: Self = Self("scale");
    pub const SCAN: Self = Self("scan-line");
    pub const SPARK: Self = Self("sparkle");
    pub const SPEAK: Self = Self("speech");
    pub const STAR: Self = Self("star");
    pub const TAKE_HOME: Self = Self("gift");
    pub const TV: Self = Self("tv");
    pub const UNDO: Self = Self("undo-2");
    pub const WARNING: Self = Self("triangle-alert");
    pub const WHOLE: Self = Self("layout-grid");
    pub const WRITE: Self = Self("pencil");

    pub fn view(self) -> AnyView {
        picture("icon", self.href())
    }

    /// Where its picture is, for an SVG `use`.
    pub fn href(self) -> String {
        format!("#{}", self.0)
    }
}

/// A symbol from a sheet of them. It is decoration: a word always goes with it.
pub fn picture(class: &'static str, href: String) -> AnyView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=href />
        </svg>
    }
    .into_any()
}
