//! Which words took the place of which, in the course of a game.

use std::collections::HashMap;

use super::{Play, Timeline};
use crate::{
    content::Narrate,
    rules::{
        Change, Mark, Position, Text, Written,
        line::{self, BioField, Show},
        three_acts::{self, Story},
    },
};

/// The old words, and the new.
type Rewording = (Text, Text);

#[derive(Default)]
pub(super) struct Wordings {
    /// For each text, those that it has replaced, even in moves that were taken back.
    replaced: HashMap<String, Vec<Text>>,
    /// How many things have each text as their wording now.
    standing: HashMap<String, isize>,
}

impl Wordings {
    pub fn of(play: &Play) -> Self {
        match play {
            Play::Line(show) => Self::trace(show, in_show),
            Play::ThreeActs(story) => Self::trace(story, in_story),
        }
    }

    /// The texts, and then every wording that led to one of them. One that is still the wording of
    /// something is that thing's, and is left out.
    pub fn back_from(&self, mut texts: Vec<Text>) -> Vec<Text> {
        let mut followed = 0;
        while let Some(text) = texts.get(followed) {
            for earlier in self.replaced.get(text.unmasked()).into_iter().flatten() {
                let stands = self.standing.get(earlier.unmasked()).is_some_and(|count| *count > 0);
                if !stands && !texts.contains(earlier) {
                    texts.push(earlier.unmasked().into());
                }
            }
            followed += 1;
        }
        texts
    }

    fn trace<R: Narrate>(
        timeline: &Timeline<R>,
        reworded_by: fn(&R, &R::Move) -> Vec<Rewording>,
    ) -> Self {
        let mut wordings = Self::default();
        timeline.opening().clone().each_text(&mut |text| wordings.count(text, 1));
        timeline.walk_all(|before, change, stands| {
            let rewordings = match change {
                Change::Move(mv) => reworded_by(&before.state, mv),
                Change::Mark(mark) => in_mark(before, mark),
            };
            change.clone().each_text(&mut |text| wordings.count(text, stands.into()));
            // Blanks are all alike, so they link nothing.
            for (old, new) in rewordings.into_iter().filter(|(old, _)| !old.is_blank()) {
                wordings.count(&old, -isize::from(stands));
                if !new.is_blank() {
                    wordings.replaced.entry(new.unmasked().into()).or_default().push(old);
                }
            }
        });
        wordings
    }

    fn count(&mut self, text: &Text, by: isize) {
        *self.standing.entry(text.unmasked().into()).or_default() += by;
    }
}

fn in_show(show: &Show, mv: &line::Move) -> Vec<Rewording> {
    use line::Move::*;
    match mv {
        Rewrite(seat, bio) => {
            let old = show.cast.iter().filter(|creative| creative.seat == *seat);
            old.flat_map(|old| BioField::ALL.map(|line| pair(&old.bio[line], &bio[line]))).collect()
        }
        Setting(text) => vec![pair(&show.setting, text)],
        Requote(index, text) => vec![pair(&show.quotes[*index], text)],
        House(_) | Join(_) | Uncast(_) | Leave(_) | Return(_) | Start(_) | Roll(_) | Resume(_)
        | Settle(_) | Place(..) | Quote(_) | LateQuote(_) | End => Vec::new(),
    }
}

fn in_story(story: &Story, mv: &three_acts::Move) -> Vec<Rewording> {
    use three_acts::Move::*;
    match mv {
        Genre(text) => story.genre.iter().map(|old| pair(old, text)).collect(),
        Rename(seat, names) => {
            let old = story.seat(*seat).into_iter().map(|seat| &seat.names);
            old.flat_map(|old| [pair(&old.player, &names.player), pair(&old.pc, &names.pc)])
                .collect()
        }
        NameGm(text) => vec![pair(&story.gm_name, text)],
        RenameNpc(npc, text) => vec![pair(&story.npcs[npc.0], text)],
        Reword(id, kind, text) => {
            let old = &story.aspects[id.0].card;
            let niches = [&old.kind, kind].map(|kind| kind.niche().cloned().unwrap_or_default());
            vec![pair(&old.text, text), niches.into()]
        }
        Recount(text) => vec![pair(&story.recounted, text)],
        Question(text) => vec![pair(&story.question, text)],
        Complication(text) => vec![pair(&story.complication, text)],
        Epilogue(seat, text) => {
            story.seat(*seat).iter().map(|seat| pair(&seat.epilogue, text)).collect()
        }
        House(_) | Plan(_) | Join(_) | Unseat(_) | Leave(_) | Return(_) | NextTurn | Npc(..)
        | Add(_) | Offer(_) | Accept | Decline | Retire(_) | Begin | Call(..) | Invite(_)
        | Crash(_) | StepOut(_) | Close | Pass(_) | Give(_) | Take(_) | EndAct | SkipToLastAct
        | EndEpisode | Conflict(_) | Enlist(_) | Withdraw(_) | Tap(..) | Resolve | Bid(_)
        | Seal(..) | Reveal | Share | Drop | Pin(_) => Vec::new(),
    }
}

fn in_mark<R>(before: &Position<R>, mark: &Mark) -> Vec<Rewording> {
    use Mark::*;
    let framing = &before.top.board.framing;
    match mark {
        Place(text) => vec![pair(&framing.place, text)],
        Want(text) => vec![pair(&framing.want, text)],
        Part(seat, new) => {
            let old = before.top.stage.part(*seat).into_iter();
            old.flat_map(|old| [pair(&old.name, &new.name), pair(&old.want, &new.want)]).collect()
        }
        Seats(_) | Turn(_) | PutAway(_) | BringOut(_) | About(_) | NpcIn(_) | NpcOut(_)
        | Gather(_) | Disband | StandFor(_) | Bid(..) | Claim(_) | TurnUp(_) | Unmask(..)
        | Typo(..) | Unsent | Production(_) | Length(_) => Vec::new(),
    }
}

fn pair(old: &Text, new: &Text) -> Rewording {
    (old.clone(), new.clone())
}
