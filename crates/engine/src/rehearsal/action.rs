//! One line of a script, as the intent that it stands for in the game as it is now.

use std::mem::discriminant;

use serde::de::DeserializeOwned;

use crate::{
    content::{Narrate, deck::parts},
    record::{Millis, Play, Timeline},
    rules::{
        Change, Key, Mark, Position,
        line::{self, Band, BioField, Show},
        require,
        three_acts::{Moment, Move, Party, Points, Stance, Story, Tap, Target},
    },
    session::{
        Actor, Edit, Intent, Refusal, Session, SubmitContext,
        line::{BioLines, RollPlan, ShowIntent},
        three_acts::{HouseRule, Owner, SceneCall, StoryIntent, Wording, Writing},
    },
};

/// A verb, and then its arguments, with `|` between them.
#[derive(Debug)]
pub(super) struct ScriptAction(String);

impl ScriptAction {
    pub fn new(line: &str) -> Self {
        Self(line.into())
    }

    pub fn play(&self, session: &mut Session, now: Millis) -> Result<(), Refusal> {
        if let ["expect", outcome] = parts(&self.0) {
            require!(came_out(session, outcome), Refusal::Changed);
            return Ok(());
        }
        let intent = self.intent(session).ok_or(Refusal::Gone)?;
        session.submit(Actor::Table, &intent, SubmitContext { now, random: 0 }).map(drop)
    }

    /// The learner's roll with this deed's die, if it is the roll that this deed makes.
    pub fn rig(&self, intent: &Intent, session: &Session) -> Option<Intent> {
        let (Intent::Line(ShowIntent::Roll(theirs)), Intent::Line(ShowIntent::Roll(ours))) =
            (intent, self.intent(session)?)
        else {
            return None;
        };
        let is_same = (theirs.roller, theirs.action) == (ours.roller, ours.action);
        is_same.then(|| ShowIntent::Roll(RollPlan { face: ours.face, ..theirs.clone() }).into())
    }

    /// Whether the learner has, since the `start`, done this or something as good.
    pub fn is_done(&self, start: &Session, now: &Session) -> bool {
        let mut model = start.clone();
        if self.play(&mut model, start.head().updated).is_err() {
            return false;
        }
        match (model.game.play(), now.game.play()) {
            (Play::Line(model), Play::Line(now)) => answered(start, model, now, in_show),
            (Play::ThreeActs(model), Play::ThreeActs(now)) => answered(start, model, now, in_story),
            _ => false,
        }
    }

    fn intent(&self, session: &Session) -> Option<Intent> {
        match session.game.play() {
            Play::Line(show) => show_intent(parts(&self.0), show.position()).map(Intent::from),
            Play::ThreeActs(story) => {
                story_intent(parts(&self.0), story.position()).map(Intent::from)
            }
        }
    }
}

/// Whether anything that was done after the `start` still stands.
pub(super) fn has_played(start: &Session, now: &Session) -> bool {
    match now.game.play() {
        Play::Line(show) => !since(start, show).is_empty(),
        Play::ThreeActs(story) => !since(start, story).is_empty(),
    }
}

fn since<R: Narrate>(start: &Session, timeline: &Timeline<R>) -> Vec<Change<R::Move>> {
    let (first, mut changes) = (Key::of_change(start.game.entry_count() + 1, 0), Vec::new());
    timeline.retell(&mut |step| changes.extend((step.key >= first).then(|| step.change.clone())));
    changes
}

fn answered<R: Narrate>(
    start: &Session,
    model: &Timeline<R>,
    now: &Timeline<R>,
    is_as_good: fn(&R::Move, &R::Move) -> bool,
) -> bool {
    let Some(model) = since(start, model).pop() else { return false };
    since(start, now).iter().any(|made| match (&model, made) {
        (Change::Move(model), Change::Move(made)) => is_as_good(model, made),
        (Change::Mark(Mark::Bid(ours, least)), Change::Mark(Mark::Bid(theirs, bid))) => {
            ours == theirs && bid >= least
        }
        (Change::Mark(Mark::Gather(Some(Tap(ours, ..)))), Change::Mark(Mark::Gather(side))) => {
            side.is_some_and(|it| it.0 == *ours)
        }
        (Change::Mark(model), Change::Mark(made)) => discriminant(model) == discriminant(made),
        _ => false,
    })
}

fn in_show(model: &line::Move, made: &line::Move) -> bool {
    match (model, made) {
        (line::Move::Roll(model), line::Move::Roll(made)) => {
            (model.seat, model.action) == (made.seat, made.action)
                && model.hooks.iter().all(|it| made.hooks.contains(it))
        }
        _ => model == made,
    }
}

fn in_story(model: &Move, made: &Move) -> bool {
    match (model, made) {
        (Move::Add(model), Move::Add(made)) | (Move::Offer(model), Move::Offer(made)) => {
            model.on == made.on
        }
        (Move::Call(model, _), Move::Call(made, _)) => model == made,
        (Move::Tap(ours, stance, _), Move::Tap(theirs, made, _)) => {
            (ours, stance) == (theirs, made)
        }
        (Move::Bid(_), Move::Bid(_)) => true,
        _ => model == made,
    }
}

/// The band of the latest roll, whose turn it is to build, or who decided the latest conflict.
fn came_out(session: &Session, outcome: &str) -> bool {
    match session.game.play() {
        Play::Line(show) => {
            let band = show.state().last_roll.as_ref().map(line::Roll::band);
            matches!(
                (band, outcome),
                (Some(Band::Low), "low") | (Some(Band::Mid), "mid") | (Some(Band::High), "high")
            )
        }
        Play::ThreeActs(story) if story.state().is_building() => {
            let turn = story.position().top.board.turn(story.state());
            turn.map(|(_, whose)| whose) == party(story.state(), outcome)
        }
        Play::ThreeActs(story) => match &story.state().latest {
            Some(Moment::Conflict(verdict)) => verdict.deciders().eq(party(story.state(), outcome)),
            _ => false,
        },
    }
}

fn show_intent(words: [&str; 6], at: &Position<Show>) -> Option<ShowIntent> {
    let key = |name: &str| {
        let creative = at.state.cast.iter().find(|it| it.bio.name.as_str() == name)?;
        Some(at.top.seat_key(creative.seat))
    };
    Some(match words {
        ["join", name, job, production, shame, _] => {
            let mut bio = BioLines::default();
            let fields = [BioField::Name, BioField::Job, BioField::Production, BioField::Shame];
            fields
                .into_iter()
                .zip([name, job, production, shame])
                .for_each(|(field, line)| bio[field] = line.into());
            ShowIntent::Join(vec![bio])
        }
        ["start", name, ..] => ShowIntent::Start(key(name)?),
        ["setting", to, ..] => {
            ShowIntent::Setting(Edit { from: at.state.setting.to_string(), to: to.into() })
        }
        ["part", name, part, want, ..] => {
            ShowIntent::TakePart(key(name)?, part.into(), want.into())
        }
        ["roll", name, action, face, hook, _] => ShowIntent::Roll(RollPlan {
            face: face.parse::<u8>().ok()?.try_into().ok(),
            hooks: Vec::from_iter(named(hook)),
            ..RollPlan::new(key(name)?, named(action)?)
        }),
        ["resume", name, ..] => ShowIntent::Resume(key(name)?),
        ["end", ..] => ShowIntent::End,
        _ => return None,
    })
}

fn story_intent(words: [&str; 6], at: &Position<Story>) -> Option<StoryIntent> {
    let (story, board) = (&at.state, &at.top.board);
    let who = |name| party(story, name).map(|party| at.who(party));
    let npc = |name: &str| story.npc_ids().find(|npc| story.npcs[npc.0].as_str() == name);
    Some(match words {
        ["genre", to, ..] => StoryIntent::Genre(Edit { from: String::new(), to: to.into() }),
        ["points", points, ..] => {
            StoryIntent::House(HouseRule::Points(Some(Points(points.parse().ok()?))))
        }
        ["join", player, pc, ..] => StoryIntent::Join { player: player.into(), pc: pc.into() },
        ["write", by, on, kind, text, niche] => {
            let pc = party(story, on).and_then(Party::seat).map(Target::Pc);
            let known =
                pc.or(npc(on).map(Target::Npc)).or((on == "world").then_some(Target::World));
            let wording = Wording {
                kind: named(kind)?,
                text: text.into(),
                niche: niche.into(),
                npc: on.into(),
            };
            StoryIntent::Write(Writing {
                by: who(by)?,
                on: known.map_or(Owner::NewNpc, |it| at.owner(it)),
                wording,
            })
        }
        ["accept", ..] => StoryIntent::Accept(*board.offers.first()?),
        ["begin", ..] => StoryIntent::Begin,
        ["call", name, ..] => StoryIntent::Call(SceneCall::by(who(name)?)),
        ["crash", name, ..] => StoryIntent::Crash(at.top.seat_key(party(story, name)?.seat()?)),
        ["conflict", ..] => StoryIntent::OpenConflict(board.scene?),
        ["stand", name, ..] => StoryIntent::StandFor(board.conflict?, board.npcs[npc(name)?.0]),
        ["tap", name, text, ..] => {
            let card = story.live_aspects().find(|it| it.card.text.as_str() == text)?;
            // A second tap would flip it.
            let is_down = board
                .side(story, party(story, name)?)
                .is_none_or(|it| it.1 == Stance::None || it.2 != Some(card.id));
            let (conflict, card) = (board.conflict.filter(|_| is_down)?, board.aspects[card.id.0]);
            StoryIntent::TapCard { conflict, side: who(name)?, card }
        }
        ["bid", name, points, ..] => {
            StoryIntent::Bid(board.conflict?, who(name)?, points.parse().ok()?)
        }
        ["resolve", ..] => StoryIntent::Resolve(board.conflict?),
        ["close", ..] => StoryIntent::Close(board.scene?),
        ["end-act", ..] => StoryIntent::EndAct(story.act()?.number as u8),
        _ => return None,
    })
}

fn party(story: &Story, name: &str) -> Option<Party> {
    story.parties().find(|party| match party {
        Party::Gm => name == "GM",
        Party::Pc(_) => story.name(*party).as_str() == name,
    })
}

/// An action, a line of a bio or a kind of card, by the name that a save gives it.
fn named<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_value(name.into()).ok()
}
