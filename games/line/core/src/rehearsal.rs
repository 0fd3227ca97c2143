//! What a rehearsal of Line? has beside the words of a play script.

use engine::{
    Cx,
    rehearsal::{Rehearsed, ScriptAction},
    script::{Step, Words},
};

use crate::{BioField, BioLines, Move, RollPlan, Show, ShowIntent, script::roll_plan};

impl Rehearsed for Show {
    fn own_step(cx: Cx<Self>, action: ScriptAction) -> Option<Step<Self>> {
        // It is a tap here, so that the learner's can be given its luck.
        if let ["roll", rest @ ..] = action {
            let mut words = Words::of(rest.into_iter().filter(|word| !word.is_empty()));
            return Some(Step::tap(ShowIntent::Roll(roll_plan(cx.state, &mut words).ok()?)));
        }
        let ["join", name, job, production, shame, _] = action else { return None };
        let bio = BioLines::from_fn(|field| match field {
            BioField::Name => name.into(),
            BioField::Job => job.into(),
            BioField::Production => production.into(),
            BioField::Shame => shame.into(),
            BioField::Pronouns | BioField::Appearance => String::new(),
        });
        Some(Step::tap(ShowIntent::Join(vec![bio])))
    }

    /// The band of the latest roll.
    fn came_out(&self, outcome: &str) -> bool {
        self.last_roll.as_ref().is_some_and(|roll| roll.band().id() == outcome)
    }

    fn is_as_good(model: &Move, made: &Move) -> bool {
        match (model, made) {
            (Move::Roll(model), Move::Roll(made)) => {
                (model.seat, model.action) == (made.seat, made.action)
                    && model.hooks.iter().all(|hook| made.hooks.contains(hook))
            }
            (Move::Part(..), Move::Part(..)) => true,
            _ => model == made,
        }
    }

    fn rig(asked: &ShowIntent, theirs: ShowIntent) -> Option<ShowIntent> {
        let (ShowIntent::Roll(asked), ShowIntent::Roll(theirs) | ShowIntent::RollIn(theirs, _)) =
            (asked, theirs)
        else {
            return None;
        };
        let is_same = (theirs.roller, theirs.action) == (asked.roller, asked.action);
        is_same.then_some(ShowIntent::Roll(RollPlan { face: asked.face, ..theirs }))
    }
}
