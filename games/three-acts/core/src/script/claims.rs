//! The words that follow `expect`.

use engine::{
    Cx,
    script::{Claim, Parsed, unknown},
};

use super::reader::{Reader, as_party};
use crate::{
    Move, Story,
    playset::Prep,
    rules::{AspectId, Conflict, NpcId, Party, Phase, Verdict},
};

impl Reader<'_, '_> {
    pub fn claim(&mut self, cx: Cx<Story>) -> Parsed<Claim> {
        let story = self.story;
        let texts =
            |ids: &[AspectId]| Vec::from_iter(ids.iter().map(|id| &story.aspects[id.0].card.text));
        let names = |npcs: &[NpcId]| Vec::from_iter(npcs.iter().map(|npc| story.npc_name(*npc)));
        let framing = story.framing().cloned().unwrap_or_default();
        let prep = Prep::of(cx);
        Ok(match self.words.word()? {
            "points" => self.hands()?,
            "bidding" => self.parties(story.conflict().into_iter().flat_map(Conflict::bidders)),
            "decides" => self.parties(verdict(cx)?.deciders()),
            "holds" => Claim::list(self.words, texts(&verdict(cx)?.must_hold)),
            "pinned" => Claim::list(self.words, texts(&story.pinned)),
            "scene" => {
                let cast = story.scene().into_iter().flat_map(|scene| &scene.cast);
                self.parties(cast.copied().map(Party::Pc))
            }
            "owing" => self.parties(story.owing()),
            "turn" => self.parties(story.turn().map(|(_, party)| party)),
            "sides" => self.parties(story.sides().iter().map(|side| side.party)),
            "allies" => {
                let side = self.party()?;
                let backers = story.conflict().into_iter().flat_map(|it| it.backers(side));
                self.parties(backers.map(|ally| Party::Pc(ally.seat)))
            }
            "short" => {
                let short = story.short_name(self.party()?);
                Claim::new(self.words.word()?, short)
            }
            "round" => match story.phase {
                Phase::Building { round, .. } => Claim::new(self.words.word()?, round),
                _ => Claim::new(self.words.word()?, "none"),
            },
            "act" => match &story.phase {
                Phase::Building { .. } => Claim::new(self.words.word()?, "building"),
                Phase::Playing(act) => Claim::new(self.words.word()?, act.number as u8),
                Phase::Over => Claim::new(self.words.word()?, "over"),
            },
            "aspects" => {
                let count = story.aspects_on(self.target()?).count();
                Claim::new(self.words.word()?, count)
            }
            "seats" => {
                let seats =
                    story.as_seated().map(|seat| story.name(Party::Pc(seat.id)).to_string());
                Claim::new(
                    Vec::from_iter(self.words.rest()).join(" "),
                    Vec::from_iter(seats).join(" "),
                )
            }
            "away" => Claim::list(self.words, names(&story.put_away)),
            "npcs" => Claim::list(self.words, names(&framing.npcs)),
            "where" => Claim::new(self.words.word()?, framing.place),
            "wants" => Claim::new(self.words.word()?, framing.want),
            "called" => {
                let party = self.party()?;
                let bid = match (story.conflict_aloud(), story.full_conflict()) {
                    (Some(aloud), _) => aloud.standing_bid(party).to_string(),
                    (None, Some(sealed)) => sealed.floor(party).to_string(),
                    (None, None) => "none".into(),
                };
                Claim::new(self.words.word()?, bid)
            }
            "unclaimed" => Claim::list(
                self.words,
                prep.iter().flat_map(Prep::unclaimed).map(|(_, pc)| &pc.name),
            ),
            "secrets" => {
                Claim::new(self.words.word()?, prep.map_or(0, |prep| prep.secrets().len()))
            }
            word => return Err(unknown(word)),
        })
    }

    fn hands(&mut self) -> Parsed<Claim> {
        let mut expected = Vec::new();
        let mut actual = Vec::new();
        while expected.is_empty() || !self.words.is_empty() {
            let name = self.words.word()?;
            let party = as_party(self.story, name)?.ok_or(format!("`{name}` holds no points"))?;
            expected.push(format!("{name} {}", self.words.word()?));
            actual.push(format!("{name} {}", self.story.hand(party).points));
        }
        Ok(Claim::new(expected.join(" "), actual.join(" ")))
    }

    fn parties(&mut self, actual: impl IntoIterator<Item = Party>) -> Claim {
        Claim::list(self.words, actual.into_iter().map(|party| self.story.name(party)))
    }
}

fn verdict(cx: Cx<'_, Story>) -> Parsed<&Verdict> {
    let settles =
        |mv: &Move| matches!(mv, Move::Resolve | Move::Bid(_) | Move::Reveal | Move::Share);
    let has_settled = cx.timeline.last_moves().iter().any(settles) && cx.state.conflict().is_none();
    let verdict = cx.state.last_verdict().filter(|_| has_settled);
    verdict.ok_or_else(|| "the step before did not resolve a conflict".into())
}
