//! An emblem on a colour, by which a player or a story is known at a glance.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{MAX_PLAYERS, Refusal, SavedGame, SeatId, checksum, require};

/// By their names at game-icons.net. `tools/pictures.js` draws on this list. Saves hold the names,
/// so none is ever taken out.
const EMBLEMS: &str = include_str!("emblems.txt");
/// The first so many are dealt to players. The rest suit stories.
const DEALT: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub emblem: Emblem,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Emblem(&'static str);

/// A poster's link has each as its place in this list, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Orange,
    Violet,
    Green,
    Sky,
    Pink,
    Gold,
    Teal,
    Blue,
    Red,
    Lime,
    Purple,
    Grey,
}

/// Everyone's, as they stood when someone last chose. Anyone else has the one that their seat is dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Looks(Vec<(SeatId, Look)>);

impl Look {
    /// The emblem must be one of ours.
    pub const fn new(emblem: &'static str, colour: Colour) -> Self {
        Self { emblem: Emblem(emblem), colour }
    }
}

impl Emblem {
    /// The address of all their pictures.
    pub const SHEET: &str = "pictures/emblems.svg";

    pub fn all() -> impl Iterator<Item = Self> {
        EMBLEMS.split_ascii_whitespace().map(Self)
    }

    pub fn for_players() -> impl Iterator<Item = Self> {
        Self::all().take(DEALT)
    }

    fn named(name: &str) -> Option<Self> {
        Self::all().find(|emblem| emblem.0 == name)
    }

    /// Where its picture is, for an SVG `use`.
    pub fn href(self) -> String {
        format!("{}#{self}", Self::SHEET)
    }
}

impl Colour {
    /// In the order in which seats get them.
    pub const ALL: [Self; MAX_PLAYERS] = {
        use Colour::*;
        [Orange, Violet, Green, Sky, Pink, Gold, Teal, Blue, Red, Lime, Purple, Grey]
    };

    /// Its name in files and in the styles.
    pub fn id(self) -> &'static str {
        const IDS: [&str; MAX_PLAYERS] = [
            "orange", "violet", "green", "sky", "pink", "gold", "teal", "blue", "red", "lime",
            "purple", "grey",
        ];
        IDS[self as usize]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Orange => words::colour_orange(),
            Self::Violet => words::colour_violet(),
            Self::Green => words::colour_green(),
            Self::Sky => words::colour_sky(),
            Self::Pink => words::colour_pink(),
            Self::Gold => words::colour_gold(),
            Self::Teal => words::colour_teal(),
            Self::Blue => words::colour_blue(),
            Self::Red => words::colour_red(),
            Self::Lime => words::colour_lime(),
            Self::Purple => words::colour_purple(),
            Self::Grey => words::colour_grey(),
        }
    }
}

impl Looks {
    /// The deal goes by the game's id, so it differs from table to table and lasts for a season.
    pub fn of(&self, seat: SeatId, game: &SavedGame) -> Look {
        self.dealt(seat, checksum(game.head.season().root()))
    }

    /// The table's once this seat has another, or `None` if it has that one. It lists all who are
    /// `seated`, so that one player's choice never deals another afresh.
    pub fn with(
        &self,
        (seat, look): (SeatId, Look),
        seated: impl Iterator<Item = SeatId>,
        game: &SavedGame,
    ) -> Result<Option<Self>, Refusal> {
        let others = seated.filter(|other| *other != seat).map(|it| (it, self.of(it, game)));
        let mut all = Vec::from_iter(others);
        require!(all.iter().all(|(_, other)| other.emblem != look.emblem), Refusal::EmblemTaken);
        all.push((seat, look));
        Ok((self.of(seat, game) != look).then_some(Self(all)))
    }

    pub fn forget(&mut self, seat: SeatId) {
        self.0.retain(|(other, _)| *other != seat);
    }

    /// Each seat has a run of emblems to itself. It gets no emblem or colour that is listed.
    fn dealt(&self, seat: SeatId, deal: u32) -> Look {
        let listed = |seat| self.0.iter().find(|(other, _)| *other == seat);
        if let Some((_, look)) = listed(seat) {
            return *look;
        }
        let first = deal as usize % DEALT + usize::from(seat.0) * (DEALT / MAX_PLAYERS);
        let mut emblems = Emblem::for_players().chain(Emblem::all()).skip(first % DEALT);
        let emblem = emblems.find(|it| self.0.iter().all(|(_, look)| look.emblem != *it));
        let mut colours =
            Colour::ALL.into_iter().filter(|it| self.0.iter().all(|(_, look)| look.colour != *it));
        let dealt_before = (0..seat.0).filter(|other| listed(SeatId(*other)).is_none()).count();
        Look {
            emblem: emblem.unwrap_or(Emblem("top-hat")),
            colour: colours.nth(dealt_before).unwrap_or(Colour::Grey),
        }
    }
}

impl fmt::Display for Emblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// As a file has it: "teal galleon".
impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.colour.id(), self.emblem.0)
    }
}

impl FromStr for Look {
    type Err = String;

    fn from_str(words: &str) -> Result<Self, String> {
        let lower = words.to_ascii_lowercase();
        let look = lower.trim().split_once(' ').and_then(|(colour, emblem)| {
            let colour = Colour::ALL.into_iter().find(|it| it.id() == colour)?;
            Some(Self { emblem: Emblem::named(emblem.trim())?, colour })
        });
        look.ok_or_else(|| words::no_such_cover(words.trim()))
    }
}

impl<'de> Deserialize<'de> for Emblem {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("no such emblem"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn table(looks: &Looks, deal: u32) -> Vec<Look> {
        SeatId::all().map(|seat| looks.dealt(seat, deal)).collect()
    }

    #[test]
    fn no_two_seats_are_dealt_the_same_emblem_or_colour() {
        for deal in (0..DEALT as u32).chain([u32::MAX]) {
            let looks = table(&Looks::default(), deal);
            assert_eq!(HashSet::<Emblem>::from_iter(looks.iter().map(|it| it.emblem)).len(), 12);
            assert_eq!(HashSet::<Colour>::from_iter(looks.iter().map(|it| it.colour)).len(), 12);
        }
    }

    #[test]
    fn a_latecomer_is_dealt_no_emblem_or_colour_that_someone_has_chosen() {
        let chosen = table(&Looks::default(), 7)[3];
        let after = table(&Looks(vec![(SeatId(0), chosen)]), 7);
        assert_eq!(after[0], chosen);
        assert!(
            after[1..].iter().all(|it| it.emblem != chosen.emblem && it.colour != chosen.colour)
        );
    }

    #[test]
    fn every_look_is_read_as_it_was_written() {
        for (emblem, colour) in Emblem::all().zip(Colour::ALL.into_iter().cycle()) {
            let look = Look { emblem, colour };
            assert_eq!(look.to_string().parse(), Ok(look));
            assert_eq!(serde_json::from_str::<Look>(&crate::json(&look)).unwrap(), look);
            assert_eq!(crate::json(&colour), crate::json(&colour.id()));
        }
        assert_eq!(" Teal  GALLEON ".parse(), Ok(Look::new("galleon", Colour::Teal)));
        assert!("teal submarine".parse::<Look>().unwrap_err().contains("teal submarine"));
    }

    #[test]
    fn every_emblem_has_its_picture_and_no_other_is_shipped() {
        let sprite = include_str!("../../../public/pictures/emblems.svg");
        let drawn = sprite.split(" id=\"").skip(1).filter_map(|rest| rest.split('"').next());
        assert_eq!(Vec::from_iter(drawn), Vec::from_iter(Emblem::all().map(|it| it.0)));
    }
}
