//! The words that follow `game line`.

use table_read::{
    record::Step,
    rules::{
        SeatId,
        line::{
            Attempt, Band, Bio, Creative, Die, Hold, Hook, House, Move, Role, Show, StageAction,
        },
    },
};

use super::{
    Claim,
    words::{Parsed, Words, unknown},
};

const ACTIONS: [(&str, StageAction); 7] = [
    ("exit", StageAction::Exit),
    ("line", StageAction::Line),
    ("choice", StageAction::Choice),
    ("wait", StageAction::Wait),
    ("cue", StageAction::Cue),
    ("direct", StageAction::Direct),
    ("enter", StageAction::Enter),
];
const HOOKS: [(&str, Hook); 3] =
    [("job", Hook::Job), ("last", Hook::Production), ("shame", Hook::Shame)];
const ROLES: [(&str, Role); 2] = [("acting", Role::Acting), ("tech", Role::Tech)];

pub fn step(show: &Show, words: &mut Words) -> Parsed<Move> {
    Ok(match words.next()? {
        "rule" => Move::House(rule(show.house, words)?),
        "player" => Move::Join(Bio::named(words.new_name(|name| seat(show, name).is_ok())?)),
        "uncast" => Move::Uncast(seat(show, words.next()?)?),
        "start" => Move::Start(seat(show, words.next()?)?),
        "roll" => Move::Roll(Attempt {
            seat: seat(show, words.next()?)?,
            action: words.one_of(&ACTIONS)?,
            die: words.value(|face| Die::try_from(u8::try_from(face).ok()?).ok())?,
            hooks: words.list(|words| words.one_of(&HOOKS))?,
            cue: None,
        }),
        "resume" => Move::Resume(seat(show, words.next()?)?),
        "settle" => Move::Settle(seat(show, words.next()?)?),
        "move" => Move::Place(seat(show, words.next()?)?, words.one_of(&ROLES)?),
        "leave" => Move::Leave(seat(show, words.next()?)?),
        "return" => Move::Return(seat(show, words.next()?)?),
        "setting" => Move::Setting(words.next()?.into()),
        "quote" => Move::Quote(words.next()?.into()),
        "late-quote" => Move::LateQuote(words.next()?.into()),
        "requote" => {
            let old = words.next()?;
            let index = show.quotes.iter().position(|quote| quote.as_str() == old);
            Move::Requote(index.ok_or_else(|| unknown(old))?, words.next()?.into())
        }
        "end" => Move::End,
        word => return Err(unknown(word)),
    })
}

pub fn claim(show: &Show, last: Option<&Step>, words: &mut Words) -> Parsed<Claim> {
    let rolled = matches!(last, Some(Step::Line(moves)) if matches!(moves[..], [Move::Roll(_)]));
    let roll = show.last_roll.as_ref().filter(|_| rolled).ok_or("the step before was not a roll");
    let those = |words: &mut Words, test: fn(&Creative) -> bool| {
        Claim::list(words, show.cast.iter().filter(|it| test(it)).map(|it| &it.bio.name))
    };
    Ok(match words.next()? {
        "av" => Claim::new(words.number::<i32>()?, roll?.value()),
        "band" => Claim::new(words.next()?, band(roll?.band())),
        "acting" => those(words, |it| it.role == Some(Role::Acting)),
        "tech" => those(words, |it| it.role == Some(Role::Tech)),
        "waiting" => those(words, |it| it.hold == Some(Hold::Waiting)),
        "fixing" => those(words, |it| matches!(it.hold, Some(Hold::Fixing { .. }))),
        "owes" => those(words, |it| it.owes.is_some()),
        "bonus" => Claim::new(
            format!("{} {}", words.next()?, words.next()?),
            format!("{} {}", show.pool(Role::Acting).len(), show.pool(Role::Tech).len()),
        ),
        word => return Err(unknown(word)),
    })
}

fn rule(mut house: House, words: &mut Words) -> Parsed<House> {
    match words.next()? {
        "stacking" => house.stacking = words.one_of(&[("off", false), ("on", true)])?,
        "countdown" => house.countdown = words.value(|seconds| seconds.try_into().ok())?,
        word => return Err(unknown(word)),
    }
    Ok(house)
}

fn seat(show: &Show, name: &str) -> Parsed<SeatId> {
    let creative = show.cast.iter().find(|creative| creative.bio.name == name.into());
    creative.map(|creative| creative.seat).ok_or_else(|| unknown(name))
}

fn band(band: Band) -> &'static str {
    match band {
        Band::Low => "low",
        Band::Mid => "mid",
        Band::High => "high",
    }
}
