//! The words of a picture to share: a playbill, or a title card.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Poster {
    pub is_playbill: bool,
    /// The small line above the title.
    pub kicker: String,
    pub title: String,
    /// The opening, or the big question.
    pub hook: String,
    /// Each name, with the line that goes under it.
    pub cast: Vec<(String, String)>,
    pub credit: String,
}
