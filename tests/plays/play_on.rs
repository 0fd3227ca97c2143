//! `play-on STEPS` reads a save, and writes it as those steps leave it. Browser tests start from these.

mod dialects;

use std::{env, error::Error, io};

use engine::{Rulebook, SavedGame, Session, script};

fn main() -> Result<(), Box<dyn Error>> {
    let steps = env::args().nth(1).ok_or("usage: play-on STEPS < SAVE")?;
    let rulebooks = [Rulebook::of::<line::Show>(), Rulebook::of::<three_acts::Story>()];
    let game = SavedGame::decode(&io::read_to_string(io::stdin())?, &rulebooks)?;
    print!("{}", script::run(&dialects::DIALECTS, Some(Session::new(game)), &steps)?.encode());
    Ok(())
}
