//! Finds the corner squares of QR codes. Any line through the middle of one is dark, light, dark,
//! light and dark, in the ratio 1:1:3:1:1.

use crate::reader::{Picture, Point};

/// A square is this many modules wide.
pub const MODULES: f32 = 7.0;
const RATIO: [f32; 5] = [1.0, 1.0, 3.0, 1.0, 1.0];
/// These keep a picture that is full of squares from taking long.
const MAX_SEEN: usize = 500;
const MAX_KEPT: usize = 12;

#[derive(Clone, Copy)]
pub struct Square {
    pub centre: Point,
    /// Along the picture's axes, so a tilted square's is more than its side.
    pub width: f32,
    sightings: u16,
}

/// The squares in a picture, the surest first.
pub fn find(picture: &Picture) -> Vec<Square> {
    let width = picture.width;
    let height = picture.height;
    let dark = threshold(picture);
    let mut squares: Vec<Square> = Vec::new();
    for (y, row) in dark.chunks(width).enumerate() {
        let edges: Vec<usize> = (1..width).filter(|x| row[*x] != row[x - 1]).collect();
        for edges in edges.windows(6).filter(|edges| row[edges[0]]) {
            let Some((x, wide)) = measure(edges) else { continue };
            let column = |y: usize| dark[y * width + x as usize];
            let is_edge = |y: &usize| column(*y) != column(y - 1);
            let reach = 2 * wide as usize;
            let mut edges: Vec<_> =
                (y.saturating_sub(reach) + 1..=y).rev().filter(is_edge).take(3).collect();
            edges.reverse();
            edges.extend((y + 1..height.min(y + reach)).filter(is_edge).take(3));
            if let Some((y, tall)) = measure(&edges) {
                note(&mut squares, [x, y], (wide + tall) / 2.0);
            }
        }
    }
    squares.sort_by_key(|square| std::cmp::Reverse(square.sightings));
    squares.truncate(MAX_KEPT);
    squares
}

/// The middle and the width of a square, if these are the six edges of one.
fn measure(edges: &[usize]) -> Option<(f32, f32)> {
    let edges = <[usize; 6]>::try_from(edges).ok()?.map(|edge| edge as f32);
    // Blur moves the outer edges out as far as it moves the next ones in.
    let module = (edges[5] + edges[4] - edges[1] - edges[0]) / 12.0;
    let fits = |at: usize| {
        (edges[at + 1] - edges[at] - RATIO[at] * module).abs() < module * (0.45 + 0.15 * RATIO[at])
    };
    // An edge is numbered by the pixel after it.
    (0..5).all(fits).then(|| (edges.iter().sum::<f32>() / 6.0 - 0.5, module * MODULES))
}

/// Several rows cross each square, and their average is finer than a pixel.
fn note(squares: &mut Vec<Square>, centre: Point, width: f32) {
    let is_near = |square: &&mut Square| {
        [0, 1].iter().all(|axis| (square.centre[*axis] - centre[*axis]).abs() < width / 3.0)
    };
    if let Some(square) = squares.iter_mut().find(is_near) {
        square.sightings = square.sightings.saturating_add(1);
        let blend = |old: f32, new: f32| old + (new - old) / f32::from(square.sightings);
        square.centre = [0, 1].map(|axis| blend(square.centre[axis], centre[axis]));
        square.width = blend(square.width, width);
    } else if squares.len() < MAX_SEEN {
        squares.push(Square { centre, width, sightings: 1 });
    }
}

/// Which pixels are darker than their surroundings, so that uneven light does not matter.
fn threshold(picture: &Picture) -> Vec<bool> {
    let width = picture.width;
    let height = picture.height;
    // The sum of every pixel above and to the left of each place.
    let mut sums = vec![0_u32; (width + 1) * (height + 1)];
    let at = |x: usize, y: usize| y * (width + 1) + x;
    for y in 0..height {
        let mut row = 0;
        for x in 0..width {
            row += u32::from(picture.grey(x, y));
            sums[at(x + 1, y + 1)] = sums[at(x + 1, y)] + row;
        }
    }
    let radius = width.max(height) / 16 + 1;
    let mut dark = Vec::with_capacity(width * height);
    for y in 0..height {
        let top = y.saturating_sub(radius);
        let bottom = height.min(y + radius);
        for x in 0..width {
            let left = x.saturating_sub(radius);
            let right = width.min(x + radius);
            let sum = sums[at(right, bottom)] - sums[at(right, top)] + sums[at(left, top)]
                - sums[at(left, bottom)];
            let area = ((right - left) * (bottom - top)) as u32;
            // The margin keeps noise on a plain surface from counting.
            dark.push((u32::from(picture.grey(x, y)) + 4) * area < sum);
        }
    }
    dark
}
