//! A poster, painted on a canvas.

use engine::keepsake::Poster;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Four by five, which no chat app crops.
const WIDTH: f64 = 1_080.0;
const HEIGHT: f64 = 1_350.0;
const MARGIN: f64 = 110.0;
const SMALLEST_TYPE: f64 = 18.0;
const LEADING: f64 = 1.18;
const SERIF: &str = "700 {}px Fraunces, Georgia, serif";
const SANS: &str = "400 {}px 'Atkinson Hyperlegible Next', system-ui, sans-serif";

struct Palette {
    ground: &'static str,
    sheet: &'static str,
    ink: &'static str,
    accent: &'static str,
}

const PLAYBILL: Palette =
    Palette { ground: "#8f1f35", sheet: "#fff6e0", ink: "#25201b", accent: "#8f1f35" };
const TITLE_CARD: Palette =
    Palette { ground: "#0d0a0f", sheet: "#1d1621", ink: "#f6efe4", accent: "#ffcf70" };

/// A rectangle that some words are centred in.
#[derive(Clone, Copy)]
struct Area {
    middle: f64,
    top: f64,
    width: f64,
    height: f64,
}

struct Painter(CanvasRenderingContext2d);

/// A PNG, as a `data:` address. It is made within the tap, as sharing needs.
pub fn paint(poster: &Poster) -> Option<String> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(HEIGHT as u32);
    let painter = Painter(canvas.get_context("2d").ok()??.unchecked_into());
    let Palette { ground, sheet, ink, accent } =
        if poster.is_playbill { PLAYBILL } else { TITLE_CARD };
    for (inset, colour) in
        [(0.0, ground), (36.0, sheet), (58.0, accent), (64.0, sheet), (70.0, accent), (72.0, sheet)]
    {
        painter.0.set_fill_style_str(colour);
        painter.0.fill_rect(inset, inset, WIDTH - 2.0 * inset, HEIGHT - 2.0 * inset);
    }
    let band = |top, height| Area { middle: WIDTH / 2.0, top, width: WIDTH - 2.0 * MARGIN, height };
    let hook_height = if poster.hook.is_empty() { 0.0 } else { 190.0 };
    painter.write(&poster.kicker, SANS, 38.0, ink, band(120.0, 70.0));
    painter.write(&poster.title, SERIF, 124.0, accent, band(200.0, 500.0 - hook_height));
    painter.write(&poster.hook, SANS, 46.0, ink, band(510.0, hook_height));
    painter.0.set_fill_style_str(accent);
    painter.0.fill_rect(WIDTH / 2.0 - 90.0, 728.0, 180.0, 4.0);
    painter.cast(&poster.cast, ink, band(760.0, 420.0));
    painter.write(&poster.credit, SANS, 28.0, accent, band(1_195.0, 50.0));
    canvas.to_data_url().ok()
}

impl Painter {
    fn cast(&self, cast: &[(String, String)], ink: &str, area: Area) {
        let rows = Vec::from_iter(cast.chunks(cast.len().div_ceil(4).max(1)));
        let height = (area.height / rows.len() as f64).min(140.0);
        let top = area.top + (area.height - height * rows.len() as f64) / 2.0;
        for (row, people) in (0..).map(f64::from).zip(rows) {
            let width = area.width / people.len() as f64;
            for (column, (name, aside)) in (0..).map(f64::from).zip(people) {
                let middle = MARGIN + width * (column + 0.5);
                let part = |from: f64, share: f64| Area {
                    middle,
                    top: top + height * (row + from),
                    width: width - 20.0,
                    height: height * share,
                };
                self.write(name, SERIF, 50.0, ink, part(0.0, 0.55));
                self.write(aside, SANS, 30.0, ink, part(0.52, 0.36));
            }
        }
    }

    /// In the largest type that fits, up to `size`.
    fn write(&self, words: &str, font: &str, mut size: f64, colour: &str, area: Area) {
        let (mut lines, room) = loop {
            self.0.set_font(&font.replace("{}", &size.to_string()));
            let lines = self.wrap(words, area.width);
            let room = (area.height / size / LEADING) as usize;
            let splits_a_word =
                words.split(' ').any(|word| word.is_ascii() && self.width(word) > area.width);
            if lines.len() <= room && !splits_a_word || size <= SMALLEST_TYPE {
                break (lines, room.max(1));
            }
            size -= 2.0;
        };
        if lines.len() > room {
            lines.truncate(room);
            lines[room - 1].push('…');
        }
        self.0.set_fill_style_str(colour);
        self.0.set_text_align("center");
        self.0.set_text_baseline("middle");
        let first = area.top + (area.height - (lines.len() as f64 - 1.0) * size * LEADING) / 2.0;
        for (number, line) in (0..).map(f64::from).zip(&lines) {
            let _ = self.0.fill_text(line.trim(), area.middle, first + number * size * LEADING);
        }
    }

    /// A word that is wider than a line, as a sentence of Japanese is, breaks between its letters.
    fn wrap(&self, words: &str, width: f64) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        for word in words.split_inclusive(char::is_whitespace) {
            let is_too_wide = self.width(word) > width;
            for piece in word.split_inclusive(|_| is_too_wide) {
                match lines.last_mut() {
                    Some(last) if self.width(&format!("{last}{piece}")) <= width => *last += piece,
                    _ => lines.push(piece.into()),
                }
            }
        }
        lines
    }

    fn width(&self, words: &str) -> f64 {
        self.0.measure_text(words.trim()).map_or(0.0, |metrics| metrics.width())
    }
}
