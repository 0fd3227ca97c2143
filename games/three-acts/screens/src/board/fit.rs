//! Chooses how the board is laid out, by trying layouts in order until one shows everything.
//!
//! The stylesheet does the laying out. This sets its switches, and asks the browser whether the
//! result overflows, so it is right for any font, language and words.

use wasm_bindgen::JsCast;
use web::browser::size;
use web_sys::HtmlElement;

/// Type sizes, largest first, in pixels where the page's own text is `USUAL_TEXT`.
const TYPE_SIZES: [f64; 4] = [18.0, 16.0, 15.0, 14.0];
const SMALLEST_TYPE: f64 = 14.0;
const USUAL_TEXT: f64 = 18.0;
/// A column that is narrower than this many times the type size breaks words.
const NARROWEST_COLUMN: f64 = 8.9;
/// A phone scrolls instead.
const NARROWEST_BOARD: i32 = 660;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fold {
    None,
    /// Those who are not in the thick of it show only their Concept.
    Hands,
    Wall,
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
struct Layout {
    shape: Shape,
    type_size: f64,
    columns: usize,
    fold: Fold,
}

/// The layout that a board has, and what it was chosen for.
#[derive(Clone, Copy)]
pub struct Fitted {
    layout: Layout,
    width: i32,
    height: i32,
    cards: u32,
}

impl Fitted {
    pub fn is_folded(self) -> bool {
        self.layout.fold != Fold::None
    }

    /// Whether the board has no more room than it had, and still shows everything. So a tray that
    /// grows by a line moves no card.
    pub fn still_suits(self, board: &HtmlElement) -> bool {
        self.is_no_roomier(board) && shows_everything(board)
    }

    fn is_no_roomier(self, board: &HtmlElement) -> bool {
        board.offset_width() == self.width && board.offset_height() <= self.height
    }
}

/// Lays the board out. If nothing fits, it scrolls. A phone is left to the stylesheet.
pub fn fit(board: &HtmlElement, last: Option<Fitted>) -> Option<Fitted> {
    let width = board.offset_width();
    if width < NARROWEST_BOARD {
        for name in ["data-shape", "data-fold", "style"] {
            let _ = board.remove_attribute(name);
        }
        return None;
    }
    let found = board.query_selector_all(".board-pcs .hand").ok()?;
    let hands: Vec<HtmlElement> =
        (0..found.length()).filter_map(|at| found.get(at)?.dyn_into().ok()).collect();
    let held: Vec<usize> = hands.iter().map(|hand| cards_in(hand) as usize).collect();
    let scale = size::root_font_size().map_or(1.0, |size| size / USUAL_TEXT);

    // Type that was too large for fewer cards is not worth trying again.
    let cards = cards_in(board);
    let largest = last.filter(|last| cards > last.cards && last.is_no_roomier(board));
    let mut layouts = layouts(f64::from(width), scale, &held);
    layouts.retain(|it| largest.is_none_or(|last| it.type_size <= last.layout.type_size));

    let fits = |layout: &&Layout| {
        layout.apply(board, hands.iter().zip(&held));
        shows_everything(board)
    };
    let layout = *layouts.iter().find(fits).or(layouts.last())?;
    Some(Fitted { layout, width, height: board.offset_height(), cards })
}

fn cards_in(element: &HtmlElement) -> u32 {
    element.query_selector_all(".card").map_or(0, |cards| cards.length())
}

fn shows_everything(board: &HtmlElement) -> bool {
    board.scroll_height() <= board.client_height() && board.scroll_width() <= board.client_width()
}

/// From the handsomest to the most compact. `cards` is how many each PC has.
fn layouts(width: f64, scale: f64, cards: &[usize]) -> Vec<Layout> {
    let most_columns =
        |type_size: f64| ((width / (type_size * scale * NARROWEST_COLUMN)) as usize).max(2);
    let layout = |shape, type_size: f64, columns, fold| Layout {
        shape,
        type_size: type_size * scale,
        columns,
        fold,
    };
    let mut layouts = Vec::new();
    for type_size in TYPE_SIZES {
        let most = most_columns(type_size);
        let tallest = cards.iter().copied().max().unwrap_or(0).max(1);
        let needs = |rows: &usize| cards.iter().map(|cards| span(*cards, *rows)).sum::<usize>();
        let Some(fewest_rows) = (1..=tallest).find(|rows| needs(rows) <= most) else { continue };
        let mut row_counts = vec![tallest, fewest_rows];
        row_counts.dedup();
        for rows in row_counts {
            layouts.extend(
                [most - 1, most]
                    .map(|columns| layout(Shape::Bands { rows }, type_size, columns, Fold::None)),
            );
        }
    }
    let most = most_columns(SMALLEST_TYPE);
    let compact = [
        (Shape::Whole, Fold::None),
        (Shape::Flow, Fold::None),
        (Shape::Dense, Fold::None),
        (Shape::Flow, Fold::Hands),
        (Shape::Flow, Fold::Wall),
    ];
    for (shape, fold) in compact {
        let columns = [most.saturating_sub(2).max(1), most - 1, most];
        layouts.extend(columns.map(|columns| layout(shape, SMALLEST_TYPE, columns, fold)));
    }
    layouts
}

/// How many columns a hand takes.
fn span(cards: usize, rows: usize) -> usize {
    cards.div_ceil(rows).max(1)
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
            Fold::Wall => "wall",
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
