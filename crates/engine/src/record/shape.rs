//! Weighs JSON before it is parsed, so that an absurd file is refused for the price of one pass.

use super::{LoadError, MAX_ENTRIES};
use crate::require;

/// A part is a member of a member of the file: an entry in a game, or a game in a backup.
const PART_DEPTH: usize = 2;
/// Our deepest, a bid in a game in a backup, is 11.
const MAX_DEPTH: usize = 32;
/// A full game, and an undo for each of its entries, with room to spare.
const MAX_PARTS: usize = 2 * MAX_ENTRIES + 1_000;
/// Our largest, an opening with every aspect and NPC, has about 5,000.
const MAX_VALUES: usize = 20_000;

#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    depth: usize,
    parts: usize,
    /// How many values the largest part has.
    values: usize,
}

impl Shape {
    /// Whatever follows the file's last bracket is not looked at.
    pub(crate) fn of_file(json: &str) -> Self {
        Self::measure(json, 0)
    }

    pub fn of_part(json: &str) -> Self {
        Self::measure(json, PART_DEPTH)
    }

    fn measure(json: &str, mut depth: usize) -> Self {
        let mut shape = Self::default();
        let mut values = 0;
        let mut quoted = false;
        let mut escaped = false;
        for byte in json.bytes() {
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = true,
                b'"' => quoted = !quoted,
                _ if quoted => {}
                b'[' | b'{' if depth > MAX_DEPTH => break,
                b'[' | b'{' => {
                    depth += 1;
                    shape.depth = shape.depth.max(depth);
                }
                b']' | b'}' if depth == 1 => break,
                b']' | b'}' => depth = depth.saturating_sub(1),
                b',' if depth <= PART_DEPTH => (shape.parts, values) = (shape.parts + 1, 0),
                b',' => {
                    values += 1;
                    shape.values = shape.values.max(values);
                }
                _ => {}
            }
        }
        shape
    }

    pub(crate) fn is_too_deep(self) -> bool {
        self.depth > MAX_DEPTH
    }

    /// What any file must keep to.
    pub fn check(self) -> Result<(), LoadError> {
        require!(!self.is_too_deep(), LoadError::TooDeep);
        require!(self.parts <= MAX_PARTS, LoadError::TooMany);
        Ok(())
    }

    /// What a game must keep to as well. A backup's parts are whole games, so it need not.
    pub(crate) fn has_small_parts(self) -> bool {
        self.values <= MAX_VALUES
    }
}
