//! Addresses. They are hashes, so one build works under any path. Released ones never change.

use crate::{GameId, GameKind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Home,
    New(GameKind),
    Games,
    Hosts,
    Settings,
    Import,
    Ready,
    Card,
    Decks,
    Kit,
    Rehearse(GameKind),
    Rules(GameKind),
    Sheet(GameKind),
    Game(GameId, GamePage),
    /// With an invitation, or with nothing, to be given one.
    Join(String),
    /// A poster, with all of it in the address.
    Keep(String),
    /// Any other path. A game may have a page of its own there.
    Other(String),
}

/// A way of looking at a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum GamePage {
    Table,
    Display,
    /// The display, in the place of the table and with a way back to it.
    Present,
    Kit,
    /// By its slug, which is for the game to know.
    Keepsake(String),
}

impl GamePage {
    /// Whether it shows the game as it is played.
    pub fn is_live(&self) -> bool {
        matches!(self, Self::Table | Self::Display | Self::Present)
    }

    fn slug(&self) -> &str {
        match self {
            Self::Table => "",
            Self::Display => "display",
            Self::Present => "present",
            Self::Kit => "kit",
            Self::Keepsake(slug) => slug,
        }
    }

    fn of_slug(slug: &str) -> Self {
        let mut fixed = [Self::Table, Self::Display, Self::Present, Self::Kit].into_iter();
        fixed.find(|page| page.slug() == slug).unwrap_or_else(|| Self::Keepsake(slug.into()))
    }
}

impl Route {
    pub fn from_hash(hash: &str) -> Self {
        let path = hash.trim_matches(['#', '/']);
        Self::parse(path).unwrap_or_else(|| Self::Other(path.into()))
    }

    pub fn hash(&self) -> String {
        let path = match self {
            Self::Home => String::new(),
            Self::New(kind) => format!("new/{kind}"),
            Self::Games => "games".into(),
            Self::Hosts => "hosts".into(),
            Self::Settings => "settings".into(),
            Self::Import => "import".into(),
            Self::Ready => "ready".into(),
            Self::Card => "card".into(),
            Self::Decks => "decks".into(),
            Self::Kit => "kit".into(),
            Self::Rehearse(kind) => format!("rehearse/{kind}"),
            Self::Rules(kind) => format!("rules/{kind}"),
            Self::Sheet(kind) => format!("sheet/{kind}"),
            Self::Join(invitation) => format!("join/{invitation}"),
            Self::Keep(poster) => format!("keep/{poster}"),
            Self::Game(id, page) => format!("game/{id}/{}", page.slug()),
            Self::Other(path) => path.clone(),
        };
        format!("#/{}", path.trim_end_matches('/'))
    }

    pub fn table(id: &GameId) -> Self {
        Self::Game(id.clone(), GamePage::Table)
    }

    fn parse(path: &str) -> Option<Self> {
        let game = |id: &str, page| Some(Self::Game(id.to_owned().try_into().ok()?, page));
        Some(match Vec::from_iter(path.split('/'))[..] {
            [""] => Self::Home,
            ["new", kind] => Self::New(kind.into()),
            ["games"] => Self::Games,
            ["hosts"] => Self::Hosts,
            ["settings"] => Self::Settings,
            ["import"] => Self::Import,
            ["ready"] => Self::Ready,
            ["join", ref rest @ ..] => Self::Join(rest.join("/")),
            ["keep", ref rest @ ..] => Self::Keep(rest.join("/")),
            ["card"] => Self::Card,
            ["decks"] => Self::Decks,
            ["kit"] => Self::Kit,
            ["rehearse", kind] => Self::Rehearse(kind.into()),
            ["rules", kind] => Self::Rules(kind.into()),
            ["sheet", kind] => Self::Sheet(kind.into()),
            ["game", id] => game(id, GamePage::Table)?,
            ["game", id, page] => game(id, GamePage::of_slug(page))?,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_is_written_as_it_was_read() {
        let pages =
            ["", "/display", "/present", "/kit", "/program"].map(|page| format!("game/a-2{page}"));
        let fixed = "games hosts settings import ready card decks kit join/x keep/1.x new/g rules/g sheet/g rehearse/g";
        for path in fixed.split(' ').chain([""]).chain(pages.iter().map(String::as_str)) {
            let route = Route::from_hash(&format!("#/{path}"));
            assert!(!matches!(route, Route::Other(_)), "{path}");
            assert_eq!(route.hash(), format!("#/{path}"));
        }
        assert_eq!(Route::from_hash("#/game/A!"), Route::Other("game/A!".into()));
    }
}
