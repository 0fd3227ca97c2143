use engine::{Action, Key, Look, Text, Viewer};
use serde::{Deserialize, Serialize};

use super::time_left;
use crate::{
    BioLines, Role, RollPlan, Show, ShowIntent, StageAction,
    rules::{Creative, Hold, Part},
    wording::debt,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CreativeView {
    pub key: Key,
    pub look: Look,
    /// Told apart from any namesake.
    pub name: String,
    /// What they are called aloud.
    pub short_name: String,
    pub bio: BioLines,
    /// `None` while they are away.
    pub role: Option<Role>,
    pub badge: Option<Badge>,
    /// LR14: whom they are playing, and what that person wants.
    pub part: Option<(String, String)>,
    /// "wants to leave before dark".
    pub wish: String,
    /// LR16.
    pub stays_on_tech: bool,
    /// Their roll has just taken them across the curtain.
    pub crossed: bool,
    /// The actions of their role, each with no modifiers.
    pub actions: Vec<(StageAction, Action)>,
    /// What they must do before they can roll.
    pub resume: Option<Action>,
    pub opens: Action,
    /// LR9: to the other side of the curtain.
    pub overrule: Option<Action>,
    pub uncast: Option<Action>,
    pub leave: Option<Action>,
    pub come_back: Option<Action>,
}

/// A wait, a fix or something owed, which one tap ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Badge {
    pub text: String,
    /// With whose it is, and what the tap does.
    pub spoken: String,
    pub end: Action,
}

impl CreativeView {
    /// "A nervous inspector", if their part has a name.
    pub fn part_name(&self) -> String {
        self.part.as_ref().map(|(name, _)| name.clone()).unwrap_or_default()
    }

    pub(super) fn new(viewer: Viewer<Show>, creative: &Creative) -> Self {
        let show = viewer.cx.state;
        let &Creative { seat, key, role, .. } = creative;
        let name = show.name(seat);
        let roll = |action| (action, viewer.action(ShowIntent::Roll(RollPlan::new(key, action))));
        let own_roll = show.last_roll.as_ref().filter(|roll| roll.attempt.seat == seat);
        let part = creative.part.as_ref();
        Self {
            key,
            look: show.looks.of(seat, viewer.cx.saved),
            name: name.to_string(),
            short_name: show.short_name(seat).to_string(),
            bio: BioLines::from(&creative.bio),
            role,
            badge: Badge::new(viewer, creative, &name),
            part: part.map(|part| (part.name.to_string(), part.want.to_string())),
            wish: part.and_then(Part::wish).map(words::wants_it).unwrap_or_default(),
            stays_on_tech: creative.stays_on_tech,
            crossed: own_roll.is_some_and(|roll| role != Some(roll.attempt.action.role())),
            actions: role.into_iter().flat_map(Role::actions).map(roll).collect(),
            resume: creative
                .held(viewer.clock())
                .filter(|_| !show.has_waited_enough(creative))
                .map(|_| viewer.action(ShowIntent::Resume(key))),
            opens: viewer.action(ShowIntent::Start(key)),
            overrule: role.map(|role| viewer.action(ShowIntent::Place(key, role.other()))),
            uncast: viewer.open_action(ShowIntent::Uncast(key)),
            leave: viewer.open_action(ShowIntent::Leave(key)),
            come_back: viewer.open_action(ShowIntent::Return(key)),
        }
    }
}

impl Badge {
    fn new(viewer: Viewer<Show>, creative: &Creative, name: &Text) -> Option<Self> {
        let Some(hold) = creative.hold.filter(|_| !viewer.cx.state.has_waited_enough(creative))
        else {
            let owed = debt(viewer.cx.state.debt(creative)?);
            let end = viewer.action(ShowIntent::Settle(creative.key));
            return Some(Self { spoken: words::badge_done(name, owed), text: owed.into(), end });
        };
        let text = match hold {
            Hold::Waiting => words::waiting().into(),
            Hold::Fixing { until } => {
                time_left(until, viewer.clock()).map_or(words::fixed().into(), words::fixing)
            }
        };
        let end = viewer.action(ShowIntent::Resume(creative.key));
        Some(Self { spoken: words::badge_resume(name, &text), text, end })
    }
}
