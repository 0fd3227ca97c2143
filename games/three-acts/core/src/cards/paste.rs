//! What pasting some notes into a story would come to.

use super::{Owner, StoryIntent, Who};
use crate::{
    cards::{About, ParseError},
    reading::{List, Overrides, Pasted, Reading, read_cards},
    record::{MAX_NOTES, NotesFault},
    rules::three_acts::Target,
    session::{Actor, Intent, NoteList, Refusal, Session},
    words,
};

/// The steps that add a paste: the cards, which are one step to undo, and then the GM's notes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastePlan {
    pub intents: Vec<(Actor, Intent)>,
    pub costs: Vec<String>,
    /// For the button, if there are any cards: how many, and for how much.
    pub label: Option<String>,
}

impl Session {
    /// A plain list is written `by` someone, `on` something.
    pub fn read_paste(
        &self,
        text: &str,
        by: Who,
        on: Owner,
        overrides: &Overrides,
    ) -> Reading<PastePlan> {
        let Some((about, people)) = self.game.story().and_then(|timeline| {
            let at = timeline.position();
            let about = About::of(at.target(on).ok()?, at.party(by).ok()?, &at.state);
            let pcs = at.state.players().map(|seat| Target::Pc(seat.id));
            let people = pcs.chain(at.state.npc_ids().map(Target::Npc));
            Some((about, Vec::from_iter(people.map(|it| at.state.target_name(it)))))
        }) else {
            return Reading::refused(ParseError(Refusal::Gone.to_string()));
        };
        let Reading { mut preview, outcome } = read_cards(text, &about, &people, overrides);
        let outcome = outcome.and_then(|Pasted { cards, notes }| {
            let (rows, cards): (Vec<usize>, _) = cards.into_iter().unzip();
            let paste = StoryIntent::Paste { by, cards };
            let intake = self.preview(&paste);
            for (at, (_, fate, is_left_out)) in rows.into_iter().zip(intake.cards) {
                let row = &mut preview.rows[at];
                row.list = if is_left_out { List::LeftOut } else { row.list };
                row.remark = fate;
            }
            if self.game.notes().private.len() + notes.len() > MAX_NOTES {
                return Err(ParseError(NotesFault::TooMany.to_string()));
            }
            let notes =
                notes.into_iter().map(|note| (Actor::Gm, Intent::AddNote(NoteList::Private, note)));
            let intents = Vec::from_iter(
                (intake.coming > 0).then(|| (Actor::Table, paste.into())).into_iter().chain(notes),
            );
            let label = match (intake.coming, intake.price) {
                (0, _) => None,
                (cards, 0) => Some(words::add_cards(cards)),
                (cards, points) => Some(words::add_cards_for(cards, words::points(points))),
            };
            match intents.is_empty() {
                true => Err(ParseError(words::nothing_new().into())),
                false => Ok(PastePlan { intents, costs: intake.costs, label }),
            }
        });
        Reading { preview, outcome }
    }
}
