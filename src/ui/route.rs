//! Addresses. They are hashes, so one build works under any path. Released ones never change.

use leptos::prelude::*;
use table_read::record::{GameId, Kind};

use super::app::app;
use crate::browser::page;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    New(Kind),
    Games,
    Import,
    Ready,
    Card,
    Rules(Kind),
    Sheet(Kind),
    Game(GameId, Facet),
    Unknown,
}

/// A way of looking at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facet {
    Table,
    Display,
    Program,
    PromptBook,
    Story,
    Bible,
    Cards,
}

const FACETS: [(Facet, &str); 7] = [
    (Facet::Table, ""),
    (Facet::Display, "display"),
    (Facet::Program, "program"),
    (Facet::PromptBook, "prompt-book"),
    (Facet::Story, "story"),
    (Facet::Bible, "bible"),
    (Facet::Cards, "cards"),
];

impl Route {
    pub fn current() -> Self {
        Self::parse(&page::hash()).unwrap_or(Self::Unknown)
    }

    pub fn hash(&self) -> String {
        let path = match self {
            Self::Home | Self::Unknown => String::new(),
            Self::New(kind) => format!("new/{}", kind.slug()),
            Self::Games => "games".into(),
            Self::Import => "import".into(),
            Self::Ready => "ready".into(),
            Self::Card => "card".into(),
            Self::Rules(kind) => format!("rules/{}", kind.slug()),
            Self::Sheet(kind) => format!("sheet/{}", kind.slug()),
            Self::Game(id, facet) => format!("game/{id}/{}", FACETS[*facet as usize].1),
        };
        format!("#/{}", path.trim_end_matches('/'))
    }

    pub fn go(&self) {
        page::go(&self.hash());
    }

    pub fn game(&self) -> Option<&GameId> {
        if let Self::Game(id, _) = self { Some(id) } else { None }
    }

    /// Whether this window is a read-only display.
    pub fn is_display() -> bool {
        app().route.with_untracked(|route| matches!(route, Self::Game(_, Facet::Display)))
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
            ["card"] => Self::Card,
            ["rules", slug] => Self::Rules(kind(slug)?),
            ["sheet", slug] => Self::Sheet(kind(slug)?),
            ["game", id] | ["game", id, _] => {
                let slug = path.get(2).copied().unwrap_or_default();
                let (facet, _) = FACETS.iter().find(|(_, known)| *known == slug)?;
                Self::Game(id.to_owned().try_into().ok()?, *facet)
            }
            _ => return None,
        })
    }
}
