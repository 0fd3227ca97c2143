//! What a rehearsal of Line? has beside the words of a play script.

use engine::{
    Cx,
    rehearsal::{Rehearsed, ScriptAction},
    script::Step,
};

use crate::{BioField, BioLines, Move, RollPlan, Show, ShowIntent, script::band};

impl Rehearsed for Show {
    fn own_step(_: Cx<Self>, action: ScriptAction) -> Option<Step<Self>> {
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
        self.last_roll.as_ref().is_some_and(|roll| band(roll) == outcome)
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
        let (ShowIntent::Roll(asked), ShowIntent::Roll(theirs)) = (asked, theirs) else {
            return None;
        };
        let is_same = (theirs.roller, theirs.action) == (asked.roller, asked.action);
        is_same.then_some(ShowIntent::Roll(RollPlan { face: asked.face, ..theirs }))
    }
}
