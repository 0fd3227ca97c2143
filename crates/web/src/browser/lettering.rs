//! Words on a canvas.

use web_sys::CanvasRenderingContext2d;

pub const SERIF: &str = "700 {}px Fraunces, Georgia, serif";
pub const SANS: &str = "400 {}px 'Atkinson Hyperlegible Next', system-ui, sans-serif";
const SMALLEST_TYPE: f64 = 18.0;
const LEADING: f64 = 1.18;

/// A rectangle that some words are centred in.
#[derive(Clone, Copy)]
pub struct Area {
    pub middle: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    /// A strip of it, by shares of its height.
    pub fn part(self, from: f64, share: f64) -> Self {
        Self { top: self.top + self.height * from, height: self.height * share, ..self }
    }
}

pub struct Pen<'a>(pub &'a CanvasRenderingContext2d);

impl Pen<'_> {
    /// In the largest type that fits, up to `size`.
    pub fn write(&self, words: &str, font: &str, mut size: f64, colour: &str, area: Area) {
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
        // So that no last line is left with one word.
        let mut narrower =
            [0.6, 0.7, 0.8, 0.9].into_iter().map(|share| self.wrap(words, area.width * share));
        let is_as_good = |narrow: &Vec<String>| narrow.len() == lines.len() && lines.len() > 1;
        lines = narrower.find(is_as_good).unwrap_or_else(|| lines.clone());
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
