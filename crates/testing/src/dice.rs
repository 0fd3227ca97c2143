use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mix = |bits: u64, shift: u32, by: u64| (bits ^ bits >> shift).wrapping_mul(by);
        let bits = mix(mix(self.0, 30, 0xBF58_476D_1CE4_E5B9), 27, 0x94D0_49BB_1331_11EB);
        (bits >> 33) as usize % bound
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn any<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    pub fn some_of<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        items.into_iter().filter(|_| self.one_in(2)).collect()
    }

    /// Often the same as earlier ones, sometimes blank, and never part of others.
    pub fn words(&mut self) -> String {
        if self.one_in(10) { String::new() } else { format!("Ж{}語", self.below(30)) }
    }

    pub fn text(&mut self) -> engine::Text {
        self.words().into()
    }

    pub fn edit(&mut self, from: &str) -> engine::Edit {
        crate::edit(from, &self.words())
    }

    /// Now and then one that nobody is in.
    pub fn look(&mut self) -> engine::Look {
        let emblem = self.pick(&Vec::from_iter(engine::Emblem::all()));
        engine::Look { emblem, colour: self.pick(&engine::Colour::ALL) }
    }

    pub fn seat(&mut self, taken: usize) -> engine::SeatId {
        let bound = if self.one_in(12) { 13 } else { taken.max(1) };
        engine::SeatId(self.below(bound) as u8)
    }
}

/// Each seed becomes one step, so a failing game shrinks by losing steps.
pub fn seeds(most: usize) -> impl Strategy<Value = Vec<u64>> {
    vec(any::<u64>(), 0..most)
}

/// How many of so many seeds to run: a quarter, and all of them under `scripts/test --all`.
pub fn few_of(seeds: u32) -> u32 {
    if std::env::var_os("TEST_ALL").is_some() { seeds } else { seeds.div_ceil(4) }
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    let cases = few_of(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
