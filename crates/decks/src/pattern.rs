//! The cards for scenes and twists, which are patterns for a table's own names and cards to fill.

/// What a pattern can have in braces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    Pc,
    Other,
    Npc,
    /// One of that PC's cards.
    Card,
    /// A card from the wall.
    World,
    /// One of that NPC's cards.
    Motive,
}

impl Blank {
    pub const ALL: [Self; 6] =
        [Self::Pc, Self::Other, Self::Npc, Self::Card, Self::World, Self::Motive];

    pub fn is_in(self, pattern: &str) -> bool {
        pattern.contains(self.token())
    }

    /// `None` if a blank has no words. It is one pass, so that braces in anyone's own words stay as they are.
    pub fn fill(pattern: &str, words_for: impl Fn(Self) -> Option<String>) -> Option<String> {
        let mut filled = String::new();
        let mut rest = pattern;
        while let Some(letter) = rest.chars().next() {
            if let Some(blank) = Self::ALL.into_iter().find(|blank| rest.starts_with(blank.token()))
            {
                filled += &words::isolated(words_for(blank)?);
                rest = &rest[blank.token().len()..];
            } else {
                filled.push(letter);
                rest = &rest[letter.len_utf8()..];
            }
        }
        Some(filled)
    }

    pub(crate) fn token(self) -> &'static str {
        match self {
            Self::Pc => "{pc}",
            Self::Other => "{other}",
            Self::Npc => "{npc}",
            Self::Card => "{card}",
            Self::World => "{world}",
            Self::Motive => "{motive}",
        }
    }
}
