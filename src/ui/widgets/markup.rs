use std::borrow::Cow;

use leptos::{html, prelude::*};

use super::{Parts, Piece, Thunk};

pub type Class = Cow<'static, str>;

macro_rules! elements {
    ($($tag:ident)*) => {$(
        pub fn $tag(class: impl Into<Class>, children: impl Parts) -> Piece {
            #[inline(never)]
            fn build(class: Class, children: Vec<AnyView>) -> Piece {
                html::$tag().class(class).child(children).into_any().into()
            }
            build(class.into(), children.into_views())
        }
    )*};
}
elements!(b div h1 h2 h3 header li main p small span ul);

/// Controls that belong together, under a name that a screen reader gives them.
pub fn group(class: impl Into<Class>, name: &str, children: impl Parts) -> Piece {
    named(class.into(), name, None, children.into_views())
}

/// A group that may scroll, which a keyboard can therefore reach.
pub fn pane(class: impl Into<Class>, name: &str, children: impl Parts) -> Piece {
    named(class.into(), name, Some("0"), children.into_views())
}

#[inline(never)]
fn named(
    class: Class,
    name: &str,
    tabindex: Option<&'static str>,
    children: Vec<AnyView>,
) -> Piece {
    let name = name.to_owned();
    view! { <div class=class role="group" aria-label=name tabindex=tabindex>{children}</div> }
        .into_any()
        .into()
}

pub fn details(summary: &'static str, children: impl Parts) -> Piece {
    fn build(summary: &'static str, children: Vec<AnyView>) -> Piece {
        view! { <details><summary>{summary}</summary>{children}</details> }.into_any().into()
    }
    build(summary, children.into_views())
}

/// HTML that we built, with any user's text in it already escaped.
pub fn trusted_html(class: &'static str, html: String) -> Piece {
    view! { <div class=class inner_html=html></div> }.into_any().into()
}

/// Redraws whenever a signal that it read changes. Leptos updates the elements in place, so focus,
/// scroll and caret stay put, unless another `live` is round this one and that one redraws.
pub fn live(draw: impl Fn() -> Piece + Send + 'static) -> Piece {
    fn build(draw: Box<dyn Thunk<Piece> + Send>) -> Piece {
        (move || AnyView::from(draw.run())).into_any().into()
    }
    build(Box::new(draw))
}

/// Decoration, which screen readers skip.
pub fn ornament(class: impl Into<Class>, children: impl Parts) -> Piece {
    fn build(class: Class, children: Vec<AnyView>) -> Piece {
        view! { <span class=class aria-hidden="true">{children}</span> }.into_any().into()
    }
    build(class.into(), children.into_views())
}
