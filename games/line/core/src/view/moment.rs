//! What is happening in the play: the largest thing on the screen.

use engine::{Audience, Edit, Key, Text, Viewer, phrases::as_opening};
use serde::{Deserialize, Serialize};

use crate::{
    ShowIntent,
    rules::{Band, Beat, Effect, Moment, Phase, Role, Roll, Show, StageAction, TakenBeat},
    wording::{action_name, arithmetic, beat_name, effect_caption, instruction, mechanics},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MomentView {
    /// No other moment has it. It is 0 at lights up.
    pub number: u32,
    /// "Ana · Exit".
    pub label: String,
    pub headline: String,
    /// The result's wording, when a cue has taken the headline.
    pub aside: String,
    /// What it does to the game.
    pub mechanics: String,
    pub roll: Option<RollView>,
    pub beat: Option<Beat>,
    /// The opening, scene, twist or ending that it is.
    pub prompt: Option<Prompt>,
    /// LR18: the card of each star that it has. One for itself has none.
    pub starred: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollView {
    /// How many rolls there have been.
    pub number: usize,
    pub roller: Key,
    pub face: u8,
    pub effect: Option<Effect>,
    /// Empty unless something was added to the die.
    pub arithmetic: String,
    /// The roller must begin with whatever is whispered.
    pub takes_whisper: bool,
}

/// A seat's own latest result, once something else has taken the screen.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OwnResult {
    /// How many rolls there had been.
    pub number: usize,
    /// "Your roll · Exit".
    pub label: String,
    pub words: String,
}

/// Words that can be dealt from a deck, or written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub deck: String,
    pub text: String,
    /// The key of its beat, unless it is the opening.
    pub taken: Option<Key>,
}

impl MomentView {
    pub(super) fn new(viewer: Viewer<Show>) -> Self {
        let show = viewer.cx.state;
        let view = match show.moment() {
            _ if show.phase == Phase::Casting => {
                Self { headline: words::the_company_is_assembling().into(), ..Self::default() }
            }
            Moment::LightsUp => Self::of_lights_up(show, viewer.audience),
            Moment::Roll(roll) => Self::of_roll(viewer, roll),
            Moment::Beat(taken) => Self::of_beat(viewer, taken),
        };
        Self {
            number: show.moment_number,
            starred: show.starred.iter().map(Text::to_string).collect(),
            ..view
        }
    }

    /// All of it, for a screen reader.
    pub fn spoken(&self) -> String {
        let sum = match &self.roll {
            Some(roll) if roll.arithmetic.is_empty() => words::rolled(roll.face),
            Some(roll) => roll.arithmetic.clone(),
            None => String::new(),
        };
        let all = [&self.headline, &self.aside, &self.mechanics, &sum];
        Vec::from_iter(all.into_iter().map(String::as_str).filter(|it| !it.is_empty())).join(" ")
    }

    fn of_lights_up(show: &Show, audience: Audience) -> Self {
        Self {
            label: words::tech_speaks_first().into(),
            headline: super::opening(show),
            mechanics: match audience {
                Audience::Table => words::say_what_they_see().into(),
                _ => words::say_what_they_see_on_a_phone().into(),
            },
            prompt: Some(Prompt::opening(show)),
            ..Self::default()
        }
    }

    fn of_roll(viewer: Viewer<Show>, roll: &Roll) -> Self {
        let show = viewer.cx.state;
        let Ok(roller) = show.creative(roll.attempt.seat) else { return Self::default() };
        let name = show.short_name(roller.seat);
        let label = words::card_heading(&name, action_name(roll.attempt.action));
        let instruction = || instruction(show, roll, viewer.cx.saved);
        let (headline, aside) = match (show.is_overruled, roller.role, roll.effect()) {
            (false, _, Some(effect)) => (effect_caption(effect).into(), instruction()),
            (false, _, None) => (instruction(), String::new()),
            (true, Some(Role::Acting), _) => (words::overruled_on_stage(name), String::new()),
            (true, Some(Role::Tech), _) => (words::overruled_on_tech(name), String::new()),
            (true, None, _) => (words::overruled_away(name), String::new()),
        };
        let is_modified = !roll.attempt.hooks.is_empty() || !roll.boosts.is_empty();
        let roll_view = RollView {
            number: show.rolls,
            roller: roller.key,
            face: roll.attempt.die.face(),
            effect: roll.effect(),
            arithmetic: if is_modified {
                words::sum_and_total(arithmetic(show, roll), roll.value())
            } else {
                String::new()
            },
            takes_whisper: !show.is_overruled
                && (roll.attempt.action, roll.band()) == (StageAction::Line, Band::Mid),
        };
        let mechanics =
            if show.is_overruled { String::new() } else { mechanics(show, roll).join(" ") };
        Self { label, headline, aside, mechanics, roll: Some(roll_view), ..Self::default() }
    }

    fn of_beat(viewer: Viewer<Show>, taken: &TakenBeat) -> Self {
        let left = viewer.cx.state.left_of_interval(taken, viewer.clock());
        let (otherwise, mechanics) = match taken.beat {
            Beat::Scene => (words::make_up_a_scene(), words::scene_how().into()),
            Beat::Twist => (words::make_up_a_twist(), words::twist_how().into()),
            Beat::Ending => (words::make_up_an_ending(), words::ending_how().into()),
            Beat::Interval if left == 0 => (words::interval_is_over(), String::new()),
            Beat::Interval => (words::interval_how(), words::back_in(left)),
        };
        Self {
            label: beat_name(taken.beat).into(),
            headline: as_opening(taken.text.or(otherwise)),
            mechanics,
            beat: Some(taken.beat),
            prompt: Prompt::of_beat(taken),
            ..Self::default()
        }
    }
}

impl OwnResult {
    pub(super) fn new(viewer: Viewer<Show>) -> Option<Self> {
        let show = viewer.cx.state;
        let Audience::Seat(seat) = viewer.audience else { return None };
        let (roll, number) = show.with_key(seat)?.last_rolled.as_ref()?;
        let is_on_screen = *number == show.rolls && matches!(show.moment(), Moment::Roll(_));
        let instruction = instruction(show, roll, viewer.cx.saved);
        (!is_on_screen).then(|| Self {
            number: *number,
            label: words::card_heading(words::your_roll(), action_name(roll.attempt.action)),
            words: match roll.effect() {
                Some(effect) => format!("{} {instruction}", effect_caption(effect)),
                None => instruction,
            },
        })
    }
}

impl Prompt {
    pub fn reworded(&self, edit: Edit) -> ShowIntent {
        match self.taken {
            Some(taken) => ShowIntent::RewordBeat(taken, edit),
            None => ShowIntent::Setting(edit),
        }
    }

    /// The latest scene, which hangs over the stage.
    pub(super) fn scene(show: &Show) -> Self {
        show.run.latest(Beat::Scene).and_then(Self::of_beat).unwrap_or_else(|| Self::opening(show))
    }

    fn opening(show: &Show) -> Self {
        Self { deck: "opening".into(), text: show.setting.to_string(), taken: None }
    }

    pub(super) fn of_beat(taken: &TakenBeat) -> Option<Self> {
        Some(Self {
            deck: taken.beat.deck()?.into(),
            text: taken.text.to_string(),
            taken: Some(taken.key),
        })
    }
}
