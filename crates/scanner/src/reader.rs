//! Reads a QR code in a picture.
//!
//! `rqrr` only decodes the modules. Its own search extends the edges of the corner squares to find
//! the fourth corner, and in a dense, tilted code it often lands on the wrong blob.

use rqrr::{Grid, SimpleGrid};

use crate::squares::{self, MODULES, Square};

const SIZES: std::ops::RangeInclusive<usize> = 21..=177;
/// How many sets of three squares are tried.
const MAX_FRAMES: usize = 3;
/// How far the alignment mark may be from where it is expected, in quarters of a module.
const SEARCH: i16 = 20;
/// A module is dark if it is darker than those within this distance.
const NEIGHBOURHOOD: usize = 4;

pub type Point = [f32; 2];

pub struct Picture<'a> {
    pub width: usize,
    pub height: usize,
    pub rgba: &'a [u8],
}

/// Axes from the centre of the top left square to the centres of the other two.
struct Frame {
    origin: Point,
    across: Point,
    down: Point,
    /// The width of the code, in modules, going by the size of its squares.
    size: usize,
    /// How much further off the other two are than the first, going by the same.
    depths: [f32; 2],
}

impl Picture<'_> {
    pub fn read(&self) -> Option<String> {
        let squares = squares::find(self);
        // Every set of three, the surest squares first, in every order.
        let sets = (2..squares.len())
            .flat_map(|c| (1..c).flat_map(move |b| (0..b).map(move |a| [a, b, c])));
        let orders = |[a, b, c]: [usize; 3]| {
            [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]]
        };
        let frames = sets.flat_map(orders).filter_map(|set| Frame::of(set.map(|at| squares[at])));
        frames.take(MAX_FRAMES).find_map(|frame| {
            let sizes = [frame.size, frame.size + 4, frame.size - 4];
            sizes.into_iter().filter(|it| SIZES.contains(it)).find_map(|it| self.decode(&frame, it))
        })
    }

    fn decode(&self, frame: &Frame, size: usize) -> Option<String> {
        let span = size as f32 - MODULES;
        // The alignment mark is three modules in from where a fourth square would be.
        let mark = 1.0 - 3.0 / span;
        let [u, v] =
            if size > *SIZES.start() { self.find_mark(frame, mark, span) } else { [mark; 2] };
        // The one perspective that leaves the three squares in place, and puts the mark there.
        let scale = (1.0 - 2.0 * mark) / (1.0 - u - v) / mark;
        let a = u * scale;
        let b = v * scale;
        let module = |at: usize| {
            let [u, v] = [at % size, at / size].map(|it| (it as f32 - 3.0) / span);
            let depth = 1.0 - u - v + a * u + b * v;
            self.brightness(frame.at([a * u / depth, b * v / depth]))
        };
        let modules: Vec<f32> = (0..size * size).map(module).collect();

        let near = |at: usize| at.saturating_sub(NEIGHBOURHOOD)..size.min(at + NEIGHBOURHOOD + 1);
        let is_dark = |x: usize, y: usize| {
            let sum: f32 = near(y).flat_map(|row| &modules[row * size..][near(x)]).sum();
            modules[y * size + x] * ((near(x).len() * near(y).len()) as f32) < sum
        };
        let mut bytes = Vec::new();
        Grid::new(SimpleGrid::from_func(size, is_dark)).decode_to(&mut bytes).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// The place, near where it should be, that is most like a dark module, in a light ring, in a dark ring.
    fn find_mark(&self, frame: &Frame, mark: f32, span: f32) -> Point {
        let depth = 1.0 + mark * (frame.depths[0] + frame.depths[1] - 2.0);
        let square = |radius: i16| {
            (-radius..=radius).flat_map(move |y| (-radius..=radius).map(move |x| [x, y]))
        };
        let place = |quarters: [i16; 2]| {
            [0, 1].map(|axis| {
                (mark * frame.depths[axis] + f32::from(quarters[axis]) / 4.0 / span) / depth
            })
        };
        let likeness = |[x, y]: &[i16; 2]| {
            let weighed = square(2).map(|[dx, dy]| {
                let weight =
                    [-4.0, 2.5, -1.0][usize::from(dx.unsigned_abs().max(dy.unsigned_abs()))];
                weight * self.brightness(frame.at(place([x + 4 * dx, y + 4 * dy])))
            });
            weighed.sum::<f32>() as i32
        };
        place(square(SEARCH).max_by_key(likeness).unwrap_or_default())
    }

    /// Between pixels, it is a blend of the four nearest.
    fn brightness(&self, [x, y]: Point) -> f32 {
        let pixel = |dx: f32, dy: f32| {
            let x = (x + dx) as usize;
            let y = (y + dy) as usize;
            f32::from(self.grey(x.min(self.width - 1), y.min(self.height - 1)))
        };
        let row = |dy| pixel(0.0, dy) * (1.0 - x.fract()) + pixel(1.0, dy) * x.fract();
        row(0.0) * (1.0 - y.fract()) + row(1.0) * y.fract()
    }

    /// Green alone is close enough to brightness for black on white.
    pub fn grey(&self, x: usize, y: usize) -> u8 {
        self.rgba[4 * (y * self.width + x) + 1]
    }
}

impl Frame {
    /// `None` unless the squares could be the top left, top right and bottom left of one code.
    fn of([corner, right, below]: [Square; 3]) -> Option<Self> {
        let origin = corner.centre;
        let across = from(origin, right.centre);
        let down = from(origin, below.centre);
        let sine = (across[0] * down[1] - across[1] * down[0]) / length(across) / length(down);
        let modules = |arm: Point, far: Square| {
            let tilt = length(arm) / arm[0].abs().max(arm[1].abs());
            length(arm) * tilt * 2.0 * MODULES / (corner.width + far.width)
        };
        let wide = modules(across, right);
        let tall = modules(down, below);
        // Sizes go 21, 25, 29 and so on.
        let version = (((wide + tall) / 2.0 + MODULES - 17.0) / 4.0).round().clamp(1.0, 40.0);
        let alike = |a: f32, b: f32| a.min(b) > 0.6 * a.max(b);
        let shrinking = [right, below].map(|far| corner.width / far.width);
        let fits = sine > 0.8 && alike(wide, tall) && shrinking.iter().all(|it| alike(*it, 1.0));
        // Distance shrinks a square once each way, and foreshortening once more in one of them.
        let depths = shrinking.map(|it| it.powf(2.0 / 3.0));
        fits.then_some(Self { origin, across, down, size: 17 + 4 * version as usize, depths })
    }

    fn at(&self, [u, v]: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + u * self.across[axis] + v * self.down[axis])
    }
}

fn from(start: Point, end: Point) -> Point {
    [end[0] - start[0], end[1] - start[1]]
}

fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}
