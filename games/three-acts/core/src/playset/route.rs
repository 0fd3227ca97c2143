use engine::{GameId, Route};

/// The addresses of a GM's prep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrepRoute {
    Shelf,
    Playset(GameId),
    Kit(GameId),
}

impl PrepRoute {
    pub fn parse(path: &str) -> Option<Self> {
        let id = |id: &str| id.to_owned().try_into().ok();
        match Vec::from_iter(path.split('/'))[..] {
            ["prep"] => Some(Self::Shelf),
            ["prep", playset] => id(playset).map(Self::Playset),
            ["prep", playset, "kit"] => id(playset).map(Self::Kit),
            _ => None,
        }
    }
}

impl From<PrepRoute> for Route {
    fn from(route: PrepRoute) -> Self {
        Self::Other(match route {
            PrepRoute::Shelf => "prep".into(),
            PrepRoute::Playset(id) => format!("prep/{id}"),
            PrepRoute::Kit(id) => format!("prep/{id}/kit"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_address_is_written_as_it_was_read() {
        for path in ["prep", "prep/a1", "prep/a1/kit"] {
            assert_eq!(Route::from(PrepRoute::parse(path).unwrap()).hash(), format!("#/{path}"));
        }
        assert_eq!(PrepRoute::parse("prep/A!"), None);
    }
}
