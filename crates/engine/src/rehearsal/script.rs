use std::{mem::take, sync::Arc};

use super::Tutor;

/// The lessons of a rehearsal, which its coach calls steps. There is always one.
#[derive(Clone)]
pub struct Script {
    pub(super) tutor: Tutor,
    pub(super) lessons: Arc<[Lesson]>,
}

pub(super) struct Lesson {
    /// What the partners do first, and what must be so by then.
    pub before: Vec<String>,
    pub sentence: String,
    pub asked: Option<String>,
}

impl Script {
    /// `None` if the lines are not a script.
    pub fn read(tutor: Tutor, lines: &[&str]) -> Option<Self> {
        let mut lessons = Vec::<Lesson>::new();
        let mut before = Vec::new();
        for line in lines {
            match line.split_once(' ')? {
                ("they", action) => before.push(action.into()),
                ("say", sentence) => {
                    lessons.push(Lesson {
                        before: take(&mut before),
                        sentence: sentence.into(),
                        asked: None,
                    });
                }
                ("you", action) => lessons.last_mut()?.asked = Some(action.into()),
                _ => return None,
            }
        }
        (!lessons.is_empty()).then(|| Self { tutor, lessons: lessons.into() })
    }
}
