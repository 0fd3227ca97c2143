use super::{
    Damage, Game, Status,
    format::{json, label},
};
use crate::rules::Text;

impl Game {
    /// This game and all that is kept with it, for the table's own use.
    pub fn backup(&self) -> String {
        self.encode_saying("A backup of one game: everything, private notes, lines and veils too.")
    }

    /// This game for someone else: no private notes, lines or veils, and nothing that was struck.
    pub fn sent_copy(&self) -> Result<String, Damage> {
        let mut copy = self.masked(&[])?;
        copy.notes.title.strike_if_in(&self.notes.struck);
        copy.notes.title = copy.notes.title.legible().unwrap_or_default().into();
        copy.notes.lists_mut().into_iter().for_each(Vec::clear);
        // Any backup of the same moves is fuller, and so should count as later.
        copy.head.revision = 0;
        copy.head.status = Status::Kept;
        Ok(copy.encode_saying("A copy to send, without private notes, lines or veils."))
    }

    /// The game with its struck words erased, and those of `also` too.
    pub(super) fn masked(&self, also: &[Text]) -> Result<Self, Damage> {
        let mut masked = self.clone();
        masked.notes.struck.extend_from_slice(also);
        if !masked.notes.struck.is_empty() {
            masked.play = masked.replayed(&mut Text::erase_if_struck)?;
        }
        Ok(masked)
    }
}

/// Every save in one file. One that cannot be read goes in as it is, so that nothing is left out.
pub fn backup(saves: &[String]) -> String {
    let (mut games, mut unchecked) = (Vec::new(), Vec::new());
    for save in saves {
        match Game::decode(save) {
            Ok(_) => games.push(save.as_str()),
            Err(Damage::Erased) => {}
            Err(_) => unchecked.push(save.clone()),
        }
    }
    bundle(&games, &unchecked)
}

/// A backup that runs none of the rules, for when the app has stopped.
pub fn rescue(saves: &[String]) -> String {
    bundle(&[], saves)
}

fn bundle(games: &[&str], unchecked: &[String]) -> String {
    let label = label("A backup of every game: everything, private notes, lines and veils too.");
    format!("{label}\n\"games\":[\n{}],\n\"unchecked\":{}}}\n", games.join(","), json(&unchecked))
}
