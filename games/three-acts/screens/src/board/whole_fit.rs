//! Lays out the whole table, by trying layouts in order until one shows everything.

use web::browser::size::shows_everything;
use web_sys::HtmlElement;

use super::fit::{NARROWEST_COLUMN, SHORTEST_CARD, all_in, count_in, span, text_scale};

/// Largest first, in pixels at the usual size of text.
const TYPE_SIZES: [f64; 4] = [18.0, 16.0, 15.0, 14.0];
/// For type of this size, it is worth giving up having the PCs side by side.
const ROOMY_TYPE: f64 = 16.0;
const SMALLEST_TYPE: f64 = 14.0;
const SHORTEST_DENSE_CARD: usize = 26;

/// What is left to a button that lists it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fold {
    None,
    /// The wall, and the NPCs' cards.
    World,
    /// Those, and all of each PC's but their Concept.
    Hands,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// The PCs side by side, each with no more than this many cards to a column, and the rest in
    /// columns under them.
    Bands { rows: usize },
    /// Everything in one run of columns, with each hand whole.
    Whole,
    /// The same, but a hand may run on into the next column, which wastes least.
    Flow,
    /// The same, with cards no taller than their words, and so smaller than a fingertip.
    Dense,
}

#[derive(Clone, Copy)]
pub struct Layout {
    shape: Shape,
    type_size: f64,
    columns: usize,
    fold: Fold,
    /// How many it was chosen for.
    cards: usize,
}

/// If nothing fits, it scrolls.
pub fn fit(board: &HtmlElement, last: Option<Layout>, wants_large_text: bool) -> Option<Layout> {
    let hands = all_in(board, ".board-pcs .hand");
    let held = Vec::from_iter(hands.iter().map(|hand| count_in(hand, ".card")));
    let cards = count_in(board, ".card");
    let height = board.offset_height() as usize;
    let could_fit = |layout: &Layout| {
        let shown = match layout.fold {
            Fold::None => cards,
            Fold::World => held.iter().sum(),
            Fold::Hands => 0,
        };
        // Type that was too large for fewer cards is not worth trying again.
        let was_too_large = last.is_some_and(|last| {
            cards > last.cards && layout.fold == last.fold && layout.type_size > last.type_size
        });
        let shortest =
            if layout.shape == Shape::Dense { SHORTEST_DENSE_CARD } else { SHORTEST_CARD };
        shown <= height / shortest * layout.columns && !was_too_large
    };
    let mut layouts = layouts(f64::from(board.offset_width()), &held, cards, wants_large_text);
    layouts.retain(could_fit);

    let fits = |layout: &&Layout| {
        layout.apply(board, hands.iter().zip(&held));
        shows_everything(board)
    };
    let layout = layouts.iter().find(fits).or(layouts.last()).copied();
    name_what_runs_on(
        board,
        layout.is_some_and(|it| matches!(it.shape, Shape::Flow | Shape::Dense)),
    );
    layout
}

/// From the handsomest to the most compact. `held` is how many cards each PC has.
fn layouts(width: f64, held: &[usize], cards: usize, wants_large_text: bool) -> Vec<Layout> {
    let scale = text_scale();
    let most_columns =
        |type_size: f64| ((width / (type_size * scale * NARROWEST_COLUMN)) as usize).max(2);
    let layout = |shape, type_size: f64, columns, fold| Layout {
        shape,
        type_size: type_size * scale,
        columns,
        fold,
        cards,
    };
    let bands = |type_size, fold| {
        let most = most_columns(type_size);
        let tallest = held.iter().copied().max().unwrap_or(0).max(1);
        let needs = |rows: &usize| held.iter().map(|cards| span(*cards, *rows)).sum::<usize>();
        let mut row_counts = (1..=tallest)
            .find(|rows| needs(rows) <= most)
            .map_or(Vec::new(), |fewest| vec![tallest, fewest]);
        row_counts.dedup();
        row_counts.into_iter().flat_map(move |rows| {
            [most - 1, most].map(|columns| layout(Shape::Bands { rows }, type_size, columns, fold))
        })
    };
    let most = most_columns(SMALLEST_TYPE);
    let run = |shape, fold| {
        let mut counts = vec![most * 2 / 3, most.saturating_sub(2).max(1), most - 1, most];
        counts.sort_unstable();
        counts.dedup();
        counts.into_iter().map(move |columns| layout(shape, SMALLEST_TYPE, columns, fold))
    };

    let mut layouts = Vec::new();
    for size in TYPE_SIZES {
        layouts.extend(bands(size, Fold::None));
        if size >= ROOMY_TYPE && held.len() > most_columns(size) {
            layouts.push(layout(Shape::Whole, size, most_columns(size), Fold::None));
        }
    }
    layouts.extend(run(Shape::Whole, Fold::None));
    // Whoever has asked for larger text would rather fold the world than have small cards.
    if !wants_large_text {
        layouts.extend(
            [Shape::Flow, Shape::Dense].into_iter().flat_map(|shape| run(shape, Fold::None)),
        );
    }
    layouts.extend(bands(SMALLEST_TYPE, Fold::World));
    layouts.extend([Fold::World, Fold::Hands].into_iter().flat_map(|fold| run(Shape::Whole, fold)));
    layouts
}

/// A hand that has run on into another column has its name over that one too.
fn name_what_runs_on(board: &HtmlElement, may_run_on: bool) {
    for card in all_in(board, "[data-of]") {
        _ = card.remove_attribute("data-of");
    }
    for hand in all_in(board, ".hand").iter().filter(|_| may_run_on) {
        let parts = all_in(hand, ".hand-head, .card");
        let name = all_in(hand, ".hand-name")
            .first()
            .and_then(|name| name.text_content())
            .unwrap_or_default();
        let left = |part: &HtmlElement| part.get_bounding_client_rect().left();
        let first_in_column =
            Vec::from_iter(parts.windows(2).filter(|pair| left(&pair[1]) > left(&pair[0]) + 20.0));
        for pair in first_in_column {
            _ = pair[1].set_attribute("data-of", &name);
        }
    }
}

impl Layout {
    fn apply<'a>(
        self,
        board: &HtmlElement,
        hands: impl Iterator<Item = (&'a HtmlElement, &'a usize)>,
    ) {
        let (shape, rows) = match self.shape {
            Shape::Bands { rows } => ("bands", rows),
            Shape::Whole => ("whole", usize::MAX),
            Shape::Flow => ("flow", usize::MAX),
            Shape::Dense => ("dense", usize::MAX),
        };
        let fold = match self.fold {
            Fold::None => "none",
            Fold::Hands => "hands",
            Fold::World => "world",
        };
        let _ =
            board.set_attribute("data-shape", shape).and(board.set_attribute("data-fold", fold));
        board
            .style()
            .set_css_text(&format!("font-size: {}px; --columns: {}", self.type_size, self.columns));
        for (hand, cards) in hands {
            hand.style().set_css_text(&format!("--span: {}", span(*cards, rows)));
        }
    }
}
