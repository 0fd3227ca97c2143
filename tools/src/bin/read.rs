//! Prints what the app would make of a file, with no corrections. `scripts/read` runs it.

use std::{env, error::Error, fs, process::ExitCode};

use decks::{Deck, Genre, OwnDecks, Pile, read_deck};
use reading::{Overrides, read_party};
use three_acts::{playset::Playset, read_notes};

const USAGE: &str = "usage: scripts/read notes FILE | deck DECK FILE | names FILE";

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    match read(&Vec::from_iter(arguments.iter().map(String::as_str))) {
        Ok(text) => {
            print!("{text}");
            ExitCode::SUCCESS
        }
        Err(why) => {
            eprintln!("{why}");
            ExitCode::FAILURE
        }
    }
}

fn read(arguments: &[&str]) -> Result<String, Box<dyn Error>> {
    let (path, command) = arguments.split_last().filter(|(_, it)| !it.is_empty()).ok_or(USAGE)?;
    let bytes = fs::read(path).map_err(|why| format!("{path}: {why}"))?;
    let text = String::from_utf8_lossy(&bytes);
    let none = Overrides::new();
    Ok(match command {
        ["notes"] => read_notes(&text, &Playset::default(), &none).outcome?.text(),
        ["deck", name] => {
            let deck = Deck::all().find(|it| it.heading() == *name).or_else(|| Deck::named(name));
            let pile = Pile::new(Genre::Every, deck.ok_or_else(|| words::no_such_deck(name))?);
            read_deck(&text, &pile, &OwnDecks::default(), &none).outcome?.text()
        }
        ["names"] => read_party(&text, usize::MAX, &none)
            .outcome?
            .iter()
            .map(|it| format!("{}\n", it.name))
            .collect(),
        _ => return Err(USAGE.into()),
    })
}
