//! What pasting some notes into a story would come to.

use engine::{Actor, Intent, MAX_NOTES, NoteList, NotesFault, Refusal, SavedGame};
use reading::{List, Overrides, ParseError, Reading};

use crate::{
    Owner, Story, StoryIntent, Who,
    cards::About,
    notes::{Pasted, read_cards},
    rules::Target,
};

/// The steps that add a paste: the cards, which are one step to undo, and then the GM's notes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastePlan {
    pub intents: Vec<(Actor, Intent)>,
    pub costs: Vec<String>,
    /// For the button, if there are any cards: how many, and for how much.
    pub label: Option<String>,
}

/// A plain list is written `by` someone, `on` something.
pub fn read_paste(
    game: &SavedGame,
    text: &str,
    by: Who,
    on: Owner,
    overrides: &Overrides,
) -> Reading<PastePlan> {
    let story = game.cx::<Story>().map(|cx| cx.state);
    let about =
        |story: &Story| Some(About::of(story.target(on).ok()?, story.party(by).ok()?, story));
    let Some((story, about)) = story.zip(story.and_then(about)) else {
        return Reading::refused(ParseError(Refusal::Gone.to_string()));
    };
    let pcs = story.present_seats().map(|seat| Target::Pc(seat.id));
    let people = pcs.chain(story.npc_ids().map(Target::Npc));
    let people = Vec::from_iter(people.map(|person| story.target_name(person)));
    let Reading { mut preview, outcome } = read_cards(text, &about, &people, overrides);
    let outcome = outcome.and_then(|Pasted { cards, notes }| {
        let (rows, cards): (Vec<usize>, _) = cards.into_iter().unzip();
        let paste = StoryIntent::Paste { by, cards };
        let import = super::preview(game, &paste);
        for (at, (_, outcome, is_left_out)) in rows.into_iter().zip(import.cards) {
            let row = &mut preview.rows[at];
            row.list = if is_left_out { List::LeftOut } else { row.list };
            row.remark = outcome;
        }
        if game.notes().private.len() + notes.len() > MAX_NOTES {
            return Err(ParseError(NotesFault::TooMany.to_string()));
        }
        let notes =
            notes.into_iter().map(|note| (Actor::Gm, Intent::AddNote(NoteList::Private, note)));
        let intents = Vec::from_iter(
            (import.coming > 0).then(|| (Actor::Table, paste.into())).into_iter().chain(notes),
        );
        let label = match (import.coming, import.price) {
            (0, _) => None,
            (cards, 0) => Some(words::add_cards(cards)),
            (cards, points) => Some(words::add_cards_for(cards, words::points(points))),
        };
        match intents.is_empty() {
            true => Err(ParseError(words::nothing_new().into())),
            false => Ok(PastePlan { intents, costs: import.costs, label }),
        }
    });
    Reading { preview, outcome }
}
