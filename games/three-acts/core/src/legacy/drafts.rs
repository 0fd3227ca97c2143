use engine::{
    DraftName, Reach, SavedGame, SeatId, Timeline,
    legacy::{Adopted, OldDraft},
};

use crate::{Move, Story, StoryIntent, Who, rules::verdict_of};

/// What a draft that the first release stored by position stands for. `None` if its thing has gone.
pub fn adopt_draft(game: &SavedGame, draft: &OldDraft) -> Option<Adopted> {
    let cx = game.cx::<Story>()?;
    let story = cx.state;
    let seat = |at: usize| Some(story.seat(SeatId(at.try_into().ok()?)).ok()?.key);
    let thing = match (draft.field, draft.position) {
        ("bid", at) => {
            let (number, points) = draft.text.split_once(' ')?;
            let opened = cx.timeline.moves().filter(|mv| matches!(mv, Move::Conflict(_))).count();
            let conflict = story.conflict().filter(|_| number.parse() == Ok(opened))?;
            let side = at.map_or(Some(Who::Gm), |at| seat(at).map(Who::Pc))?;
            let bid = StoryIntent::Bid(conflict.key, side, points.parse().ok()?);
            return Some(Adopted::Played(bid.into()));
        }
        (field @ ("aspect" | "niche" | "npc"), None) => {
            let of = story.turn().and_then(|(_, party)| story.who(party).actor().seat());
            return Some(Adopted::Draft(DraftName { field: format!("new-{field}"), of }));
        }
        ("aspect" | "niche", Some(at)) => story.aspects.get(at)?.key,
        ("npc-name", Some(at)) => story.npcs.get(at)?.key,
        ("recount", Some(at)) => story.latest.as_ref().filter(|_| moments(cx.timeline) == at)?.key,
        ("pc" | "player" | "epilogue", Some(at)) => seat(at)?,
        _ => return Some(draft.of_the_table()),
    };
    Some(Adopted::Draft(DraftName::of(draft.field, thing)))
}

/// How many scenes and conflicts have finished.
fn moments(timeline: &Timeline<Story>) -> usize {
    let mut moments = 0;
    timeline.walk(Reach::Standing, &mut |step| {
        moments += usize::from(*step.mv == Move::Close || verdict_of(step).is_some());
    });
    moments
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Who, support::*};

    #[test]
    fn the_first_releases_drafts_find_their_things() {
        let table = story(r#"aspect Vex world plain "Rain"; begin; scene Vex; sides Vex GM"#);
        let story = table.story();
        let draft = |name| Some(Adopted::Draft(name));
        let bid = StoryIntent::Bid(story.conflict.unwrap().key, Who::Gm, 2).into();
        for (name, text, expected) in [
            ("title:0", "", draft(DraftName::new("title"))),
            ("Add a veil:0", "", draft(DraftName::new("veil"))),
            ("aspect:0", "", draft(DraftName::of("aspect", story.wall[0].key))),
            ("aspect:1", "", None),
            ("aspect:4294967295", "", draft(DraftName::new("new-aspect"))),
            ("epilogue:1", "", draft(DraftName::of("epilogue", story.pcs[1].key))),
            ("pc:4294967295", "", draft(DraftName::new("pc"))),
            ("bid:4294967295", "1 2", Some(Adopted::Played(bid))),
            ("bid:0", "7 2", None),
        ] {
            assert_eq!(
                adopt_draft(&table, &OldDraft::read(name, text).unwrap()),
                expected,
                "{name}"
            );
        }
    }
}
