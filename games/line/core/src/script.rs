//! The words that follow `game line` in a play script.

use engine::{
    Cx,
    script::{Claim, Parsed, Scripted, Step, Words, unknown},
};

use crate::{
    BioLines, Die, Hook, Move, ProductionView, Role, RollPlan, Show, ShowIntent, StageAction,
    plan::attempt,
    rules::{Beat, Creative, Hold, House, Part},
};

const HOOKS: [(&str, Hook); 4] = [
    ("job", Hook::Job),
    ("last", Hook::Production),
    ("production", Hook::Production),
    ("shame", Hook::Shame),
];
const ROLES: [(&str, Role); 2] = [("acting", Role::Acting), ("tech", Role::Tech)];
const BEATS: [(&str, Beat); 4] = [
    ("scene", Beat::Scene),
    ("interval", Beat::Interval),
    ("twist", Beat::Twist),
    ("ending", Beat::Ending),
];

impl Scripted for Show {
    fn step(cx: Cx<Self>, words: &mut Words) -> Parsed<Step<Self>> {
        let show = cx.state;
        let key = |words: &mut Words| named(show, words).map(|creative| creative.key);
        Ok(Step::tap(match words.word()? {
            "player" => {
                let name = words.new_name(|name| find(show, name).is_some())?;
                ShowIntent::Join(vec![BioLines::named(name)])
            }
            "uncast" => ShowIntent::Uncast(key(words)?),
            "resume" => ShowIntent::Resume(key(words)?),
            "settle" => ShowIntent::Settle(key(words)?),
            "leave" => ShowIntent::Leave(key(words)?),
            "return" => ShowIntent::Return(key(words)?),
            "production" => ShowIntent::Produce(ProductionView {
                title: words.word()?.into(),
                opening: words.word()?.into(),
                ..ProductionView::default()
            }),
            "part" => ShowIntent::TakePart(key(words)?, words.word()?.into(), words.word()?.into()),
            "length" => ShowIntent::Length(Some(words.number()?)),
            "job" => ShowIntent::DoJob(key(words)?, words.word()?.into()),
            "pass" => ShowIntent::Pass(key(words)?),
            "stay" => ShowIntent::StayOnTech(key(words)?, true),
            "keep" => ShowIntent::Keep(show.moment_number, None),
            "said" => ShowIntent::QuoteOf(key(words)?, words.word()?.into()),
            "end" => ShowIntent::End,
            verb => return bare_move(show, verb, words).map(Step::only),
        }))
    }

    fn claim(cx: Cx<Self>, words: &mut Words) -> Parsed<Claim> {
        let show = cx.state;
        let has_rolled = matches!(cx.timeline.last_moves(), [Move::Roll(_)]);
        let roll =
            show.last_roll.as_ref().filter(|_| has_rolled).ok_or("the step before was not a roll");
        let those = |words: &mut Words, test: &dyn Fn(&Creative) -> bool| {
            Claim::list(words, show.cast.iter().filter(|it| test(it)).map(|it| &it.bio.name))
        };
        Ok(match words.word()? {
            "av" => Claim::new(words.number::<i32>()?, roll?.value()),
            "band" => Claim::new(words.word()?, roll?.band().id()),
            "acting" => those(words, &|it| it.role == Some(Role::Acting)),
            "tech" => those(words, &|it| it.role == Some(Role::Tech)),
            "waiting" => those(words, &|it| it.hold == Some(Hold::Waiting)),
            "fixing" => those(words, &|it| matches!(it.hold, Some(Hold::Fixing { .. }))),
            "owes" => those(words, &|it| it.owes.is_some()),
            "unseen" => those(words, &|it| show.is_yet_to_go_on(it)),
            "part" => {
                let billing = named(show, words)?.part.as_ref().and_then(Part::billing);
                Claim::new(words.word()?, billing.unwrap_or_default())
            }
            "bonus" => Claim::new(
                format!("{} {}", words.word()?, words.word()?),
                format!("{} {}", show.pool(Role::Acting).len(), show.pool(Role::Tech).len()),
            ),
            word => return Err(unknown(word)),
        })
    }
}

pub(crate) fn roll_plan(show: &Show, words: &mut Words) -> Parsed<RollPlan> {
    Ok(RollPlan {
        roller: named(show, words)?.key,
        action: words.one_of(&StageAction::ALL.map(|action| (action.id(), action)))?,
        face: Some(words.value(|face| Die::try_from(u8::try_from(face).ok()?).ok())?),
        hooks: words.list(|words| words.one_of(&HOOKS))?,
        effect: None,
    })
}

/// These are an entry even if they change nothing, they deal no part, and `quote` is refused after the
/// curtain. No tap is so.
fn bare_move(show: &Show, verb: &str, words: &mut Words) -> Parsed<Move> {
    Ok(match verb {
        "start" => Move::Start(named(show, words)?.seat),
        "roll" => {
            Move::Roll(attempt(show, &roll_plan(show, words)?, 0).ok_or_else(|| unknown(verb))?)
        }
        "move" => Move::Place(named(show, words)?.seat, words.one_of(&ROLES)?),
        "take" => {
            let beat = words.one_of(&BEATS)?;
            Move::Beat(beat, if beat.deck().is_some() { words.word()? } else { "" }.into())
        }
        "wave" => Move::WaveAway(words.one_of(&BEATS)?),
        "rule" => Move::House(rule(show.house, words)?),
        "setting" => Move::Setting(words.word()?.into()),
        "quote" => Move::Quote(words.word()?.into()),
        "late-quote" => Move::LateQuote(words.word()?.into()),
        "requote" => {
            let old = words.word()?;
            let index = show.quotes.iter().position(|quote| quote.text.as_str() == old);
            Move::Requote(index.ok_or_else(|| unknown(old))?, words.word()?.into())
        }
        verb => return Err(unknown(verb)),
    })
}

fn rule(mut house: House, words: &mut Words) -> Parsed<House> {
    match words.word()? {
        "stacking" => house.stacking = words.one_of(&[("off", false), ("on", true)])?,
        "countdown" => house.countdown = words.value(|seconds| seconds.try_into().ok())?,
        word => return Err(unknown(word)),
    }
    Ok(house)
}

fn named<'a>(show: &'a Show, words: &mut Words) -> Parsed<&'a Creative> {
    let name = words.word()?;
    find(show, name).ok_or_else(|| unknown(name))
}

fn find<'a>(show: &'a Show, name: &str) -> Option<&'a Creative> {
    show.cast.iter().find(|creative| creative.bio.name == name.into())
}
