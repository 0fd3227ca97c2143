//! A random tap in a show.

use line::{
    BioField, BioLines, Die, Effect, Hook, Idea, ProductionView, Role, RollPlan, ShowIntent,
    ShowPhase, ShowView, StageAction,
};

use crate::support::*;

pub fn in_show(dice: &mut Dice, show: &ShowView) -> Option<ShowIntent> {
    use ShowIntent::*;
    let bio = |dice: &mut Dice| BioLines::from_fn(|_| dice.words());
    if show.cast.len() < 3 && !dice.one_in(5) || dice.one_in(60) {
        return Some(Join(vec![bio(dice); 1 + dice.below(2)]));
    }
    let who = dice.any(&show.cast)?;
    let (key, (part, want)) = (who.key, who.part.clone().unwrap_or_default());
    Some(match dice.below(if show.phase == ShowPhase::Casting { 14 } else { 86 }) {
        0 => Stacking(dice.one_in(2)),
        1 => Countdown(dice.below(60) as u32),
        2 => Produce(ProductionView {
            title: dice.words(),
            opening: dice.words(),
            parts: vec![(dice.words(), dice.words()), (dice.words(), dice.words())],
            props: vec![dice.words()],
        }),
        3 => Uncast(key),
        4 => {
            let field = dice.pick(&BioField::ALL);
            EditBio(key, field, dice.edit(&who.bio[field]))
        }
        5 => Rewrite(key, bio(dice)),
        6 => Leave(key),
        7 | 8 => Return(key),
        9 | 10 => Start(key),
        11 => StartWith(key, dice.any(&show.cast)?.key),
        12 => Length(dice.pick(&[None, Some(0), Some(5), Some(45)])),
        13 => Setting(dice.edit(&show.scene.text)),
        14..=17 => TakePart(key, dice.words(), dice.words()),
        18 => NamePart(key, dice.edit(&part)),
        19 => Want(key, dice.edit(&want)),
        20..=22 => Resume(key),
        23..=25 => Settle(key),
        26 | 27 => Place(key, dice.pick(&[Role::Acting, Role::Tech])),
        28..=31 => Quote(dice.words()),
        32..=34 => {
            let quote = dice.any(&show.quotes)?;
            Requote(quote.key, dice.edit(&quote.text))
        }
        35 if dice.one_in(2) => End,
        36 => Look(key, dice.look()),
        37 | 38 => show.taking(beat(dice), dice.words()),
        39 => WaveAway(beat(dice)),
        40 => show.scene.reworded(dice.edit(&show.scene.text)),
        41 | 42 => DoJob(key, dice.words()),
        43 => Pass(key),
        44 => StayOnTech(key, dice.one_in(2)),
        45..=47 => Keep(
            show.moment.number,
            dice.one_in(2).then(|| Idea { deck: "line".into(), card: dice.words() }),
        ),
        48 => QuoteOf(key, dice.words()),
        49 | 50 => Credit(dice.any(&show.quotes)?.key, dice.one_in(2).then_some(key)),
        51 => Bows(dice.below(8)),
        52 => ShortName(key, dice.edit(&who.short_name)),
        _ => {
            let action = if dice.one_in(12) {
                dice.pick(&StageAction::ALL)
            } else {
                dice.any(&who.actions)?.0
            };
            let effect =
                (action == StageAction::Cue && dice.one_in(2)).then(|| dice.pick(&Effect::ALL));
            let face = dice.any(Die::faces()).filter(|_| dice.one_in(4));
            let own = Vec::from_iter(dice.one_in(6).then(|| dice.words()));
            RollPlan { roller: key, action, hooks: dice.some_of(Hook::ALL), effect, face }
                .in_words(|_| own.clone())
        }
    })
}

fn beat(dice: &mut Dice) -> line::Beat {
    use line::Beat::*;
    dice.pick(&[Scene, Interval, Twist, Ending])
}
