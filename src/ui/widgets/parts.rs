use leptos::prelude::*;

/// Something drawn. It is a Leptos view behind one pointer: screens pass thousands of these about,
/// and copying the view itself at each step makes the app larger.
#[must_use]
pub struct Piece(Box<AnyView>);

/// What can go inside an element: text, pieces, options and lists of them, and tuples of those.
pub trait Parts: Sized {
    fn add_to(self, views: &mut Vec<AnyView>);

    fn into_views(self) -> Vec<AnyView> {
        let mut views = Vec::new();
        self.add_to(&mut views);
        views
    }

    /// As one piece, so that what follows keeps its place when this grows or shrinks.
    fn view(self) -> Piece {
        list(self.into_views())
    }
}

#[inline(never)]
pub fn nothing() -> Piece {
    ().into_any().into()
}

/// A piece for each item.
pub fn each<T, P: Parts>(
    items: impl IntoIterator<Item = T>,
    mut draw: impl FnMut(T) -> P,
) -> Piece {
    let mut views = Vec::new();
    for item in items {
        draw(item).view().add_to(&mut views);
    }
    list(views)
}

#[inline(never)]
pub(super) fn list(views: Vec<AnyView>) -> Piece {
    views.into_any().into()
}

impl From<AnyView> for Piece {
    #[inline(never)]
    fn from(view: AnyView) -> Self {
        Self(Box::new(view))
    }
}

impl From<Piece> for AnyView {
    fn from(piece: Piece) -> Self {
        *piece.0
    }
}

impl Parts for Piece {
    #[inline(never)]
    fn add_to(self, views: &mut Vec<AnyView>) {
        views.push(self.into());
    }

    fn view(self) -> Piece {
        self
    }
}

impl Parts for String {
    #[inline(never)]
    fn add_to(self, views: &mut Vec<AnyView>) {
        views.push(self.into_any());
    }
}

impl Parts for &str {
    #[inline(never)]
    fn add_to(self, views: &mut Vec<AnyView>) {
        self.to_owned().add_to(views);
    }
}

impl Parts for () {
    fn add_to(self, _: &mut Vec<AnyView>) {}
}

impl Parts for Vec<Piece> {
    fn add_to(self, views: &mut Vec<AnyView>) {
        each(self, |piece| piece).add_to(views);
    }
}

impl<T: Parts> Parts for Option<T> {
    fn add_to(self, views: &mut Vec<AnyView>) {
        self.map_or_else(nothing, Parts::view).add_to(views);
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Parts, $($rest: Parts),*> Parts for ($first, $($rest,)*) {
            #[allow(non_snake_case, reason = "each value is named for its type")]
            fn add_to(self, views: &mut Vec<AnyView>) {
                let ($first, $($rest,)*) = self;
                $first.add_to(views);
                $($rest.add_to(views);)*
            }
        }
        tuples!($($rest)*);
    };
}
tuples!(A B C D E F G H I J);

/// A closure to call later. Unlike `dyn Fn`, it does not bring a second copy of the closure's code
/// for `FnOnce`, and screens make hundreds of these.
pub trait Thunk<T = ()> {
    fn run(&self) -> T;
}

impl<T, F: Fn() -> T> Thunk<T> for F {
    fn run(&self) -> T {
        self()
    }
}
