//! Lays out the hands of a scene, in the largest type that shows every card. No hand is ever split
//! or folded: a long one takes more columns under its one name.

use web::browser::size::shows_everything;
use web_sys::HtmlElement;

use super::fit::{NARROWEST_COLUMN, SHORTEST_CARD, all_in, count_in, span, text_scale};

/// Largest first, in pixels at the usual size of text. These can be read from across the table, and are
/// for hands that all have cards, and lie in no more bands than suit the stage's shape.
const LARGE_TYPE: [f64; 4] = [26.0, 24.0, 22.0, 20.0];
const TYPE_SIZES: [f64; 4] = [18.0, 17.0, 16.0, 15.0];
/// What is tried after those, once the GM's column is folded.
const SMALLER_TYPE: [f64; 3] = [15.0, 14.0, 13.0];
const MOST_BANDS: usize = 3;
/// A stage is wide from this many times its height.
const WIDE: f64 = 1.5;
/// A short hand's cards are no taller than those of a hand of this many.
const FEWEST_ROWS: usize = 4;
/// As in the styles, with its gap.
const SPINE: f64 = 66.0;

#[derive(Clone, PartialEq)]
pub struct Layout {
    type_size: f64,
    /// How many columns each open hand takes.
    spans: Vec<usize>,
    /// The least that a column can be, in pixels. It decides where the hands wrap.
    column: f64,
    /// The GM's column has only names, and the button that opens the world.
    is_folded: bool,
}

/// It keeps the layout that it has while that still fits. If nothing does, it scrolls.
pub fn fit(stage: &HtmlElement, last: Option<Layout>) -> Option<Layout> {
    let hands = all_in(stage, ".stage > .hand:not(.hand-out)");
    let held = Vec::from_iter(hands.iter().map(|hand| count_in(hand, ".card")));
    let spines = count_in(stage, ".hand-out");
    let last = last.filter(|last| last.spans.len() == hands.len() && !last.is_folded);
    let layouts = layouts(stage.offset_width().into(), stage.offset_height().into(), spines, &held);
    let fits = |layout: &&Layout| {
        layout.apply(stage, &hands, &held);
        shows_everything(stage)
    };
    let fallback = layouts.iter().find(|it| it.is_folded).or(layouts.last());
    let layout = last.iter().chain(&layouts).find(fits).or(fallback)?;
    layout.apply(stage, &hands, &held);
    Some(layout.clone())
}

/// `held` is how many cards each open hand has. The GM's is the last, and keeps to one column.
fn layouts(width: f64, height: f64, spines: usize, held: &[usize]) -> Vec<Layout> {
    let scale = text_scale();
    let most_rows = height as usize / SHORTEST_CARD;
    let Some((_, pcs)) = held.split_last() else { return Vec::new() };
    let tallest = pcs.iter().copied().max().unwrap_or(0).max(1);
    let mut spannings = Vec::from_iter(
        (tallest.min(FEWEST_ROWS)..=tallest.min(most_rows))
            .rev()
            .map(|rows| Vec::from_iter(pcs.iter().map(|cards| span(*cards, rows)).chain([1]))),
    );
    spannings.dedup();
    let large_bands = if width > height * WIDE { 1 } else { 2 };
    let large = LARGE_TYPE.into_iter().filter(|_| !pcs.contains(&0));
    let sizes = (large.map(|size| (size, large_bands, false)))
        .chain(TYPE_SIZES.map(|size| (size, MOST_BANDS, false)))
        .chain(SMALLER_TYPE.map(|size| (size, MOST_BANDS, true)));
    let mut layouts = Vec::new();
    for (size, most_bands, is_folded) in sizes {
        for bands in 1..=most_bands {
            for spans in &spannings {
                let across = spans.iter().sum::<usize>().div_ceil(bands) as f64;
                let room = width - SPINE * spines.div_ceil(bands) as f64;
                if room / across >= size * scale * NARROWEST_COLUMN {
                    let column = if bands == 1 { 0.0 } else { width / (across + 1.0) };
                    layouts.push(Layout {
                        type_size: size * scale,
                        spans: spans.clone(),
                        column,
                        is_folded,
                    });
                }
            }
        }
    }
    let narrowest = SMALLER_TYPE[0] * scale;
    let spans = vec![1; held.len()];
    layouts.push(Layout {
        type_size: narrowest,
        spans,
        column: narrowest * NARROWEST_COLUMN,
        is_folded: true,
    });
    layouts
}

impl Layout {
    fn apply(&self, stage: &HtmlElement, hands: &[HtmlElement], held: &[usize]) {
        let fold = if self.is_folded { "world" } else { "none" };
        _ = stage.set_attribute("data-shape", "stage").and(stage.set_attribute("data-fold", fold));
        stage
            .style()
            .set_css_text(&format!("font-size: {}px; --column: {}px", self.type_size, self.column));
        let fewest = if self.column > 0.0 { 1 } else { FEWEST_ROWS };
        for ((hand, span), cards) in hands.iter().zip(&self.spans).zip(held) {
            let rows = cards.div_ceil(*span).max(if *span == 1 { fewest } else { 1 });
            hand.style().set_css_text(&format!("--span: {span}; --rows: {rows}"));
        }
    }
}
