//! Addresses. They are hashes, so one build works under any path. Released ones never change.

use crate::record::{GameId, Kind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Home,
    New(Kind),
    Games,
    Import,
    Ready,
    Card,
    Prep,
    /// One of this device's playsets.
    Playset(GameId),
    PlaysetKit(GameId),
    Decks,
    Kit,
    Class,
    Rehearse(Kind),
    Rules(Kind),
    Sheet(Kind),
    Game(GameId, GamePage),
    /// With an invitation, or with nothing, to be given one.
    Join(String),
    Unknown,
}

/// A way of looking at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GamePage {
    Table,
    Display,
    Program,
    PromptBook,
    Story,
    Bible,
    Cards,
    Kit,
    /// The display, in the place of the table and with a way back to it.
    Present,
}

const PAGES: [(GamePage, &str); 9] = [
    (GamePage::Table, ""),
    (GamePage::Display, "display"),
    (GamePage::Program, "program"),
    (GamePage::PromptBook, "prompt-book"),
    (GamePage::Story, "story"),
    (GamePage::Bible, "bible"),
    (GamePage::Cards, "cards"),
    (GamePage::Kit, "kit"),
    (GamePage::Present, "present"),
];

impl GamePage {
    /// Whether it shows the game as it is played.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Table | Self::Display | Self::Present)
    }
}

impl Route {
    pub fn from_hash(hash: &str) -> Self {
        Self::parse(hash).unwrap_or(Self::Unknown)
    }

    pub fn hash(&self) -> String {
        let path = match self {
            Self::Home | Self::Unknown => String::new(),
            Self::New(kind) => format!("new/{}", kind.slug()),
            Self::Games => "games".into(),
            Self::Import => "import".into(),
            Self::Ready => "ready".into(),
            Self::Card => "card".into(),
            Self::Prep => "prep".into(),
            Self::Playset(id) => format!("prep/{id}"),
            Self::PlaysetKit(id) => format!("prep/{id}/kit"),
            Self::Decks => "decks".into(),
            Self::Kit => "kit".into(),
            Self::Class => "kit/class".into(),
            Self::Rehearse(kind) => format!("rehearse/{}", kind.slug()),
            Self::Rules(kind) => format!("rules/{}", kind.slug()),
            Self::Sheet(kind) => format!("sheet/{}", kind.slug()),
            Self::Join(invitation) => format!("join/{invitation}"),
            Self::Game(id, page) => format!("game/{id}/{}", PAGES[*page as usize].1),
        };
        format!("#/{}", path.trim_end_matches('/'))
    }

    pub fn table(id: &GameId) -> Self {
        Self::Game(id.clone(), GamePage::Table)
    }

    fn parse(hash: &str) -> Option<Self> {
        let kind =
            |slug: &str| [Kind::Line, Kind::ThreeActs].into_iter().find(|kind| kind.slug() == slug);
        let path: Vec<&str> = hash.trim_matches(['#', '/']).split('/').collect();
        Some(match path[..] {
            [""] => Self::Home,
            ["new", slug] => Self::New(kind(slug)?),
            ["games"] => Self::Games,
            ["import"] => Self::Import,
            ["ready"] => Self::Ready,
            ["join", ref rest @ ..] => Self::Join(rest.join("/")),
            ["card"] => Self::Card,
            ["prep"] => Self::Prep,
            ["prep", id] => Self::Playset(id.to_owned().try_into().ok()?),
            ["prep", id, "kit"] => Self::PlaysetKit(id.to_owned().try_into().ok()?),
            ["decks"] => Self::Decks,
            ["kit"] => Self::Kit,
            ["kit", "class"] => Self::Class,
            ["rehearse", slug] => Self::Rehearse(kind(slug)?),
            ["rules", slug] => Self::Rules(kind(slug)?),
            ["sheet", slug] => Self::Sheet(kind(slug)?),
            ["game", id] | ["game", id, _] => {
                let slug = path.get(2).copied().unwrap_or_default();
                let (page, _) = PAGES.iter().find(|(_, known)| *known == slug)?;
                Self::Game(id.to_owned().try_into().ok()?, *page)
            }
            _ => return None,
        })
    }
}
