//! What a line of a rehearsal comes to, in the game as it is now.

use crate::{
    Cx, Game, Intent, Millis, Reach, Refusal, Rulebook, Session, require,
    script::{Scripted, Step, Words},
};

/// A verb and its arguments. Those that a line lacks are empty.
pub type ScriptAction<'a> = [&'a str; 6];

/// A game that can be rehearsed. A line is a step of a play script, unless the game says otherwise.
pub trait Rehearsed: Scripted {
    /// For the verbs that only a rehearsal has, or that mean something else there.
    fn own_step(cx: Cx<Self>, action: ScriptAction) -> Option<Step<Self>>;

    /// Whether what an `expect` line says is so.
    fn came_out(&self, outcome: &str) -> bool;

    /// Whether the learner's move will do in the place of the script's.
    fn is_as_good(model: &Self::Move, made: &Self::Move) -> bool;

    /// The learner's intent with the script's luck, if it is the one that was asked for.
    fn rig(_asked: &Self::Intent, _theirs: Self::Intent) -> Option<Self::Intent> {
        None
    }
}

/// One game's part in a rehearsal.
#[derive(Clone, Copy)]
pub struct Tutor {
    pub(super) rulebook: Rulebook,
    pub(super) play: fn(&str, &mut Session, Millis) -> Result<(), Refusal>,
    pub(super) rig: fn(&str, &Intent, &Session) -> Option<Intent>,
    /// Whether the learner has, since the first session, done as a line asks or something as good.
    pub(super) is_done: fn(&str, &Session, &Session) -> bool,
    /// Whether anything that was done after the first session still stands.
    pub(super) has_played: fn(&Session, &Session) -> bool,
}

impl Tutor {
    pub const fn of<G: Rehearsed>() -> Self {
        Self {
            rulebook: Rulebook::of::<G>(),
            play: play::<G>,
            rig: rig::<G>,
            is_done: is_done::<G>,
            has_played: |start, now| !since::<G>(start, now).is_empty(),
        }
    }
}

fn play<G: Rehearsed>(line: &str, session: &mut Session, now: Millis) -> Result<(), Refusal> {
    if let ["expect", outcome, ..] = action(line) {
        require!(session.cx::<G>().is_some_and(|cx| cx.state.came_out(outcome)), Refusal::Changed);
        return Ok(());
    }
    step::<G>(line, session).ok_or(Refusal::Gone)?.take(session, now).map(drop)
}

fn rig<G: Rehearsed>(line: &str, theirs: &Intent, session: &Session) -> Option<Intent> {
    let Step::Tap(_, asked) = step::<G>(line, session)? else { return None };
    G::rig(&asked, theirs.of::<G>()?).map(|rigged| Intent::play::<G>(&rigged))
}

fn is_done<G: Rehearsed>(line: &str, start: &Session, now: &Session) -> bool {
    let mut model = start.clone();
    if play::<G>(line, &mut model, start.head.updated).is_err() {
        return false;
    }
    let Some(model) = since::<G>(start, &model).pop() else { return false };
    since::<G>(start, now).iter().any(|made| G::is_as_good(&model, made))
}

fn since<G: Game>(start: &Session, now: &Session) -> Vec<G::Move> {
    let mut moves = Vec::new();
    if let Some(cx) = now.cx::<G>() {
        cx.timeline.walk(Reach::Standing, &mut |step| {
            if step.key.entry_index() >= start.steps() {
                moves.push(step.mv.clone());
            }
        });
    }
    moves
}

fn step<G: Rehearsed>(line: &str, session: &Session) -> Option<Step<G>> {
    let cx = session.cx()?;
    G::own_step(cx, action(line)).or_else(|| {
        let mut words = match line.contains('|') {
            true => Words::of(line.trim_end_matches(['|', ' ']).split('|').map(str::trim)),
            false => Words::split(line).ok()?,
        };
        G::step(cx, &mut words).ok().filter(|_| words.misfit().is_none())
    })
}

fn action(line: &str) -> ScriptAction<'_> {
    let mut parts = line.split('|').map(str::trim);
    std::array::from_fn(|_| parts.next().unwrap_or_default())
}
