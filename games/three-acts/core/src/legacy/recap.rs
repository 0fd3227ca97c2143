//! The source of a line of a recap that was saved without one. These are the first release's
//! sentences, and so are not in the catalogue.

use engine::{SeatId, Text};

use crate::{rules::Party, season::RecapLine};

/// Everyone who was carried into the episode, by the name that they came with.
type Cast<'a> = &'a [(SeatId, &'a Text)];

pub fn unsplice(line: &str, cast: Cast) -> RecapLine {
    let between = |start, end| line.strip_prefix(start)?.strip_suffix(end);
    let question = || Some(RecapLine::Question(between("The question was: ", "")?.into()));
    let by_the_gm = || {
        let guests = between("The plot caught up with ", ".")?;
        Some(RecapLine::Scene(Party::Gm, seats(guests, cast)?))
    };
    let alone = || {
        let caller = seat(between("We followed ", ", alone.")?, cast)?;
        Some(RecapLine::Scene(Party::Pc(caller), Vec::new()))
    };
    let sought = || {
        let (caller, guests) = between("", ".")?.split_once(" sought out ")?;
        Some(RecapLine::Scene(Party::Pc(seat(caller, cast)?), seats(guests, cast)?))
    };
    let epilogue = |(seat, name): &(SeatId, &Text)| {
        let text = line.strip_prefix(name.unmasked())?.strip_prefix(": ")?;
        Some(RecapLine::Epilogue(*seat, text.into()))
    };
    question()
        .or_else(by_the_gm)
        .or_else(alone)
        .or_else(sought)
        .or_else(|| cast.iter().find_map(epilogue))
        .unwrap_or_else(|| RecapLine::Told(line.into()))
}

fn seat(name: &str, cast: Cast) -> Option<SeatId> {
    cast.iter().find(|(_, known)| known.unmasked() == name).map(|(seat, _)| *seat)
}

fn seats(names: &str, cast: Cast) -> Option<Vec<SeatId>> {
    let split = names.split(", ").flat_map(|names| names.split(" and "));
    let exact: Option<Vec<_>> = split.map(|name| seat(name, cast)).collect();
    // A name may itself have a comma or an "and" in it.
    let mentioned = || cast.iter().filter(|(_, name)| names.contains(name.unmasked()));
    let is_awkward = |name: &str| name.contains(", ") || name.contains(" and ");
    let has_awkward = mentioned().any(|(_, name)| is_awkward(name.unmasked()));
    exact.or_else(|| has_awkward.then(|| mentioned().map(|(seat, _)| *seat).collect()))
}
