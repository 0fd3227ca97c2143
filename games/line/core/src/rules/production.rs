//! LR13: a show that comes ready made.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::rules::{Text, Written, require};

/// It binds nobody: any part can be taken, changed or ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Production {
    pub title: Text,
    pub opening: Text,
    pub parts: Vec<Part>,
    pub props: Vec<Text>,
}

/// Someone in the play, and what they want.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub name: Text,
    pub want: Text,
}

impl Production {
    /// Of parts, and of props.
    pub(crate) const MOST: usize = 24;

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        require!(self.parts.len().max(self.props.len()) <= Self::MOST, Refusal::Full);
        self.title.check_as_name().and(self.opening.check())?;
        self.parts.iter().try_for_each(Part::check)?;
        Ok(self.props.iter().try_for_each(Text::check_as_name)?)
    }
}

impl Part {
    pub(super) fn check(&self) -> Result<(), Refusal> {
        Ok(self.name.check_as_name().and(self.want.check_as_name())?)
    }
}

impl Written for Production {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        let parts = self.parts.iter_mut().flat_map(|part| [&mut part.name, &mut part.want]);
        let texts = [&mut self.title, &mut self.opening].into_iter().chain(parts);
        texts.chain(&mut self.props).for_each(visit);
    }
}
