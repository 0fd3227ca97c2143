use table_read::{record::GameId, rules::line::Die};

pub fn number() -> usize {
    (bits() >> 33) as usize
}

pub fn die() -> Die {
    loop {
        if let Some(die) = Die::from_byte(bits() as u8) {
            return die;
        }
    }
}

pub fn game_id() -> GameId {
    GameId::from_random(bits())
}

/// A browser that withholds its secure source still has one that is good enough for a game.
fn bits() -> u64 {
    getrandom::u64().unwrap_or_else(|_| {
        let half = || (js_sys::Math::random() * 2_f64.powi(32)) as u64;
        half() << 32 | half()
    })
}
