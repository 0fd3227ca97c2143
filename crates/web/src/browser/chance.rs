use engine::GameId;
use live::Random;

pub fn number() -> usize {
    (bits() >> 33) as usize
}

pub fn pick<T: Clone>(items: &[T]) -> Option<T> {
    items.get(number().checked_rem(items.len())?).cloned()
}

pub fn game_id() -> GameId {
    GameId::from_random(bits())
}

/// A browser that withholds its secure source still has one that is good enough for a game.
pub fn bits() -> u64 {
    getrandom::u64().unwrap_or_else(|_| {
        let half = || (js_sys::Math::random() * 2_f64.powi(32)) as u64;
        half() << 32 | half()
    })
}

/// For keys, for which nothing but the secure source will do.
pub fn secure() -> Option<Random> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).ok().map(|()| Random::from_seed(seed))
}
