use std::sync::Arc;

use super::action::ScriptAction;
use crate::{content::deck::cards, record::Kind};

/// The steps of a rehearsal. There is always one.
#[derive(Clone, Debug)]
pub struct Script {
    pub(super) kind: Kind,
    pub(super) steps: Arc<[Step]>,
}

#[derive(Debug)]
pub(super) struct Step {
    /// What the partners do first, and what must be so by then.
    pub before: Vec<ScriptAction>,
    pub sentence: String,
    pub asked: Option<ScriptAction>,
}

impl Script {
    /// `None` if the file is not a script.
    pub fn read(kind: Kind, file: &str) -> Option<Self> {
        let (mut steps, mut before) = (Vec::<Step>::new(), Vec::new());
        for line in cards(file, "rehearsal") {
            match line.split_once(' ')? {
                ("they", action) => before.push(ScriptAction::new(action)),
                ("say", sentence) => {
                    steps.push(Step {
                        before: std::mem::take(&mut before),
                        sentence: sentence.into(),
                        asked: None,
                    });
                }
                ("you", action) => steps.last_mut()?.asked = Some(ScriptAction::new(action)),
                _ => return None,
            }
        }
        (!steps.is_empty()).then(|| Self { kind, steps: steps.into() })
    }
}
