//! What any subscriber to a relay could send to a table.

use live::{Post, Random, VERSION};

/// The last byte of the key, whose top bit X25519 ignores.
const END_OF_KEY: usize = 32;

/// All that has been seen on its way to the table.
#[derive(Default)]
pub struct Junk(Vec<Vec<u8>>);

impl Junk {
    pub fn record(&mut self, posts: &[Post]) {
        let to_table = posts.iter().filter(|post| post.topic.ends_with("/table"));
        self.0.extend(to_table.map(|post| post.payload.clone()));
    }

    /// Noise, and replays: exact, under a key that opens the same box, or changed anywhere.
    pub fn flood(&self, count: u64, random: &mut Random) -> Vec<Vec<u8>> {
        (0..count).map(|_| self.one(random)).collect()
    }

    fn one(&self, random: &mut Random) -> Vec<u8> {
        let mut below = |bound: usize| random.number() as usize % bound.max(1);
        let mut payload = self.0.get(below(self.0.len())).cloned().unwrap_or(vec![VERSION; 600]);
        let anywhere = 1 + below(payload.len() - 1);
        match below(5) {
            0 => {}
            1 => payload[END_OF_KEY] ^= 0x80,
            2 => payload[anywhere] ^= 1,
            3 => payload[1..].fill_with(|| below(256) as u8),
            _ => payload.fill_with(|| below(256) as u8),
        }
        payload
    }
}
