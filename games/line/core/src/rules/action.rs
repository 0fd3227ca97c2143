use serde::{Deserialize, Serialize};

/// L4: on stage, or backstage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Acting,
    Tech,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StageAction {
    Line,
    Choice,
    Wait,
    Exit,
    Cue,
    Direct,
    Enter,
}

/// Which of an action's three results an Action Value gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    Low,
    Mid,
    High,
}

impl Role {
    pub fn actions(self) -> impl Iterator<Item = StageAction> {
        StageAction::ALL.into_iter().filter(move |action| action.role() == self)
    }

    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Acting => Self::Tech,
            Self::Tech => Self::Acting,
        }
    }
}

impl StageAction {
    /// By the name that a save gives it.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|action| action.id() == name)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Choice => "choice",
            Self::Wait => "wait",
            Self::Exit => "exit",
            Self::Cue => "cue",
            Self::Direct => "direct",
            Self::Enter => "enter",
        }
    }

    pub const ALL: [Self; 7] =
        [Self::Line, Self::Choice, Self::Wait, Self::Exit, Self::Cue, Self::Direct, Self::Enter];

    pub fn role(self) -> Role {
        match self {
            Self::Line | Self::Choice | Self::Wait | Self::Exit => Role::Acting,
            Self::Cue | Self::Direct | Self::Enter => Role::Tech,
        }
    }
}

impl Band {
    pub const ALL: [Self; 3] = [Self::Low, Self::Mid, Self::High];

    pub fn id(self) -> &'static str {
        match self {
            Self::Low => "low",
            Self::Mid => "mid",
            Self::High => "high",
        }
    }

    pub fn of(action_value: i32) -> Self {
        match action_value {
            ..=1 => Self::Low,
            2..=3 => Self::Mid,
            4.. => Self::High,
        }
    }
}
