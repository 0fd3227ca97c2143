//! What a rehearsal of Three Acts has beside the words of a play script.

use engine::{
    Cx, Edit, json,
    rehearsal::{Rehearsed, ScriptAction},
    script::Step,
};

use crate::{
    CardKind, HouseRule, Move, Owner, Points, SceneCall, Story, StoryIntent, Wording, Writing,
    rules::Party,
};

impl Rehearsed for Story {
    fn own_step(cx: Cx<Self>, action: ScriptAction) -> Option<Step<Self>> {
        let has_own_verb = OWN_VERBS.contains(&action[0]);
        has_own_verb.then(|| intent(cx.state, action).map_or(Step::Missing, Step::tap))
    }

    /// Whose turn it is to build, or who decided the latest conflict.
    fn came_out(&self, outcome: &str) -> bool {
        if self.is_building() {
            return self.turn().map(|(_, whose)| whose) == party(self, outcome);
        }
        self.last_verdict().is_some_and(|verdict| verdict.deciders().eq(party(self, outcome)))
    }

    fn is_as_good(model: &Move, made: &Move) -> bool {
        use Move::*;
        match (model, made) {
            (Add(model), Add(made)) | (Offer(model), Offer(made)) => model.on == made.on,
            (Call(model, _), Call(made, _)) => model == made,
            (Tap(ours, stance, _), Tap(theirs, made, _)) => (ours, stance) == (theirs, made),
            (CallBid(ours, least), CallBid(theirs, bid)) => ours == theirs && bid >= least,
            (Gather(Some(ours)), Gather(theirs)) => theirs.is_some_and(|theirs| theirs.0 == ours.0),
            (Bid(_), Bid(_)) | (Gather(None), Gather(_)) | (StandFor(_), StandFor(_)) => true,
            _ => model == made,
        }
    }
}

const OWN_VERBS: [&str; 11] = [
    "genre", "points", "join", "write", "call", "conflict", "stand", "tap", "bid", "resolve",
    "end-act",
];

fn intent(story: &Story, action: ScriptAction) -> Option<StoryIntent> {
    let who = |name| party(story, name).map(|party| story.who(party));
    let npc =
        |name: &str| story.npcs.iter().find(|npc| npc.name.as_str() == name).map(|npc| npc.key);
    let conflict = story.conflict().map(|conflict| conflict.key);
    Some(match action {
        ["genre", to, ..] => StoryIntent::Genre(Edit { from: String::new(), to: to.into() }),
        ["points", points, ..] => {
            StoryIntent::House(HouseRule::Points(Some(Points(points.parse().ok()?))))
        }
        ["join", player, pc, ..] => StoryIntent::Join { player: player.into(), pc: pc.into() },
        ["write", by, on, kind, text, niche] => {
            let pc = who(on).and_then(|who| who.actor().seat()).map(Owner::Pc);
            let known = pc.or(npc(on).map(Owner::Npc)).or((on == "world").then_some(Owner::World));
            let kind =
                CardKind::ALL.into_iter().find(|known| json(known).trim_matches('"') == kind)?;
            let wording = Wording { kind, text: text.into(), niche: niche.into(), npc: on.into() };
            StoryIntent::Write(Writing {
                by: who(by)?,
                on: known.unwrap_or(Owner::NewNpc),
                wording,
            })
        }
        ["call", name, ..] => StoryIntent::Call(SceneCall::by(who(name)?)),
        ["conflict", ..] => StoryIntent::OpenConflict(story.scene()?.key),
        ["stand", name, ..] => StoryIntent::StandFor(conflict?, npc(name)?),
        ["tap", name, text, ..] => {
            let card = story.live_aspects().find(|aspect| aspect.card.text.as_str() == text)?;
            // A second tap would flip it.
            let is_down =
                story.side(party(story, name)?).is_none_or(|side| side.aspect != Some(card.id));
            StoryIntent::TapCard {
                conflict: conflict.filter(|_| is_down)?,
                side: who(name)?,
                card: card.key,
            }
        }
        ["bid", name, points, ..] => StoryIntent::Bid(conflict?, who(name)?, points.parse().ok()?),
        ["resolve", ..] => StoryIntent::Resolve(conflict?),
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
