//! The words that follow `game three-acts`.

use table_read::{
    record::Step,
    rules::{Rules, SeatId, three_acts::*},
};

use super::{
    Claim,
    words::{Parsed, Words, unknown},
};

const STANCES: [(&str, Stance); 3] =
    [("+", Stance::Positive), ("0", Stance::None), ("-", Stance::Negative)];
const REFILLS: [(&str, Refill); 3] =
    [("top-up", Refill::TopUp), ("reset", Refill::Reset), ("carry", Refill::Carry)];

pub fn step(story: &Story, words: &mut Words) -> Parsed<Vec<Move>> {
    Reader { story, words }.moves()
}

pub fn claim(story: &Story, last: Option<&Step>, words: &mut Words) -> Parsed<Claim> {
    Reader { story, words }.claim(last)
}

/// Reads a line, with the story at hand to say what its names mean.
pub struct Reader<'r, 'a> {
    pub story: &'r Story,
    pub words: &'r mut Words<'a>,
}

impl Reader<'_, '_> {
    fn moves(&mut self) -> Parsed<Vec<Move>> {
        let only = match self.words.next()? {
            "round" => return Ok(self.round()),
            "aspect" => return self.aspect(),
            "conflict" => return self.conflict(),
            "bid" => return self.bids(),

            "rule" => Move::House(self.rule()?),
            "player" => Move::Join(Names { pc: self.new_name()?.into(), ..Names::default() }),
            "unseat" => Move::Unseat(self.seat()?),
            "leave" => Move::Leave(self.seat()?),
            "return" => Move::Return(self.seat()?),
            "npc" => Move::Npc(self.party()?, self.new_name()?.into()),
            "offer" => Move::Offer(self.card()?),
            "accept" => Move::Accept,
            "decline" => Move::Decline,
            "reword" => {
                let id = self.aspect_id()?;
                let kind = self.story.aspects[id.0].card.kind.clone();
                Move::Reword(id, kind, self.words.next()?.into())
            }
            "retire" => Move::Retire(self.aspect_id()?),
            "adjust" => {
                let party = self.party()?;
                self.words.one_of(&[("+1", Move::Give(party)), ("-1", Move::Take(party))])?
            }

            "begin" => Move::Begin,
            "scene" => Move::Call(self.party()?, self.list(|it| it.seat())?),
            "invite" => Move::Invite(self.seat()?),
            "crash" => Move::Crash(self.seat()?),
            "out" => Move::StepOut(self.seat()?),
            "close" => Move::Close,
            "pass" => Move::Pass(self.party()?),
            "act" => Move::EndAct,
            "skip" => Move::SkipToLastAct,
            "end" => Move::EndEpisode,
            "recount" => Move::Recount(self.words.next()?.into()),
            "pin" => Move::Pin(self.list(|it| it.aspect_id())?),

            "sides" => Move::Conflict(self.list(|it| it.party())?),
            "enlist" => Move::Enlist(self.party()?),
            "withdraw" => Move::Withdraw(self.party()?),
            "tap" => {
                let (party, stance) = self.side()?;
                let aspect = (!self.words.is_empty()).then(|| self.aspect_id()).transpose()?;
                Move::Tap(party, stance, aspect)
            }
            "resolve" => Move::Resolve,
            "seal" => Move::Seal(self.party()?, self.points()?),
            "reveal" => Move::Reveal,
            "share" => Move::Share,
            "drop" => Move::Drop,
            word => return Err(unknown(word)),
        };
        Ok(vec![only])
    }

    fn claim(&mut self, last: Option<&Step>) -> Parsed<Claim> {
        let story = self.story;
        let texts = |ids: &[AspectId]| -> Vec<_> {
            ids.iter().map(|id| &story.aspects[id.0].card.text).collect()
        };
        let round = match story.phase {
            Phase::Building { round, .. } => round.to_string(),
            _ => "none".into(),
        };
        Ok(match self.words.next()? {
            "points" => self.hands()?,
            "bidding" => self.parties(story.conflict().into_iter().flat_map(Conflict::bidders)),
            "decides" => self.parties(verdict(story, last)?.deciders()),
            "holds" => Claim::list(self.words, texts(&verdict(story, last)?.must_hold)),
            "pinned" => Claim::list(self.words, texts(&story.pinned)),
            "scene" => {
                let cast = story.scene().into_iter().flat_map(|scene| &scene.cast);
                self.parties(cast.copied().map(Party::Pc))
            }
            "owing" => self.parties(story.owing()),
            "round" => Claim::new(self.words.next()?, round),
            "act" => match &story.phase {
                Phase::Building { .. } => Claim::new(self.words.next()?, "building"),
                Phase::Playing(act) => Claim::new(self.words.next()?, act.number as u8),
                Phase::Over => Claim::new(self.words.next()?, "over"),
            },
            "aspects" => {
                let count = story.aspects_on(self.target()?).count();
                Claim::new(self.words.next()?, count)
            }
            word => return Err(unknown(word)),
        })
    }

    fn hands(&mut self) -> Parsed<Claim> {
        let (mut expected, mut actual) = (Vec::new(), Vec::new());
        while expected.is_empty() || !self.words.is_empty() {
            let name = self.words.next()?;
            let party = as_party(self.story, name)?.ok_or(format!("`{name}` holds no points"))?;
            expected.push(format!("{name} {}", self.words.next()?));
            actual.push(format!("{name} {}", self.story.hand(party).points));
        }
        Ok(Claim::new(expected.join(" "), actual.join(" ")))
    }

    fn parties(&mut self, actual: impl IntoIterator<Item = Party>) -> Claim {
        Claim::list(self.words, actual.into_iter().map(|party| self.story.name(party)))
    }

    fn rule(&mut self) -> Parsed<House> {
        let mut house = self.story.house;
        match self.words.next()? {
            "points" => house.points = Some(self.points()?),
            "budget" => house.budget = Some(self.points()?),
            "refill" => house.refill = self.words.one_of(&REFILLS)?,
            "pay" => house.pay = self.words.one_of(&[("winner", Pay::Winner)])?,
            "bids" => house.bids = self.words.one_of(&[("sealed", Bids::Sealed)])?,
            word => return Err(unknown(word)),
        }
        Ok(house)
    }

    fn round(&self) -> Vec<Move> {
        let round = |story: &Story| match story.phase {
            Phase::Building { round, .. } => Some(round),
            _ => None,
        };
        let mut turns = vec![Move::NextTurn];
        while self.story.after(&turns, 0).is_ok_and(|after| round(&after) == round(self.story)) {
            turns.push(Move::NextTurn);
        }
        turns
    }

    fn aspect(&mut self) -> Parsed<Vec<Move>> {
        let card = self.card()?;
        let for_another = matches!(card.on, Target::Pc(seat) if card.by != Party::Pc(seat));
        Ok(match (self.words.eat("declined"), for_another) {
            (true, _) => vec![Move::Offer(card), Move::Decline],
            (false, true) => vec![Move::Offer(card), Move::Accept],
            (false, false) => vec![Move::Add(card)],
        })
    }

    fn card(&mut self) -> Parsed<Card> {
        let (by, on) = (self.party()?, self.target()?);
        let mut kind = self.words.one_of(&[
            ("concept", Kind::Concept),
            ("relationship", Kind::Relationship),
            ("trouble", Kind::Trouble),
            ("power", Kind::Power),
            ("absolute", Kind::Absolute("".into())),
            ("plain", Kind::Plain),
        ])?;
        let text = self.words.next()?.into();
        if self.words.eat("niche") {
            let absolute = Kind::Absolute(self.words.next()?.into());
            kind = self.words.or_misfit(kind.niche().and(Some(absolute)), "niche", Kind::Plain);
        }
        Ok(Card { by, on, kind, text })
    }

    fn conflict(&mut self) -> Parsed<Vec<Move>> {
        let sides = self.list(|it| it.side())?;
        let mut moves = vec![Move::Conflict(sides.iter().map(|(party, _)| *party).collect())];
        moves.extend(sides.iter().map(|&(party, stance)| Move::Tap(party, stance, None)));
        if self.story.after(&moves, 0).is_ok_and(|tapped| tapped.check(&Move::Resolve, 0).is_ok()) {
            moves.push(Move::Resolve);
        }
        Ok(moves)
    }

    fn bids(&mut self) -> Parsed<Vec<Move>> {
        let bids = self.list(|it| Ok((it.party()?, it.points()?)))?;
        let seals = bids.iter().map(|&(party, bid)| Move::Seal(party, bid));
        Ok(match self.story.house.bids {
            Bids::Sealed => seals.chain([Move::Reveal]).collect(),
            Bids::Open => vec![Move::Bid(bids)],
        })
    }

    pub fn list<T>(&mut self, item: fn(&mut Reader) -> Parsed<T>) -> Parsed<Vec<T>> {
        let story = self.story;
        self.words.list(|words| item(&mut Reader { story, words }))
    }

    /// `Vex+`, `GM0` or `Kit-`.
    pub fn side(&mut self) -> Parsed<(Party, Stance)> {
        let word = self.words.next()?;
        let split = |&(mark, stance)| Some((word.strip_suffix::<&str>(mark)?, stance));
        let (name, stance) = STANCES.iter().find_map(split).ok_or_else(|| unknown(word))?;
        Ok((self.party_named(name)?, stance))
    }

    pub fn party(&mut self) -> Parsed<Party> {
        self.words.next().and_then(|name| self.party_named(name))
    }

    fn party_named(&mut self, name: &str) -> Parsed<Party> {
        Ok(self.words.or_misfit(as_party(self.story, name)?, name, Party::Gm))
    }

    pub fn seat(&mut self) -> Parsed<SeatId> {
        let seat = self.party()?.seat();
        Ok(self.words.or_misfit(seat, "GM", SeatId(0)))
    }

    pub fn target(&mut self) -> Parsed<Target> {
        let name = self.words.next()?;
        Ok(self.words.or_misfit(as_target(self.story, name)?, name, Target::World))
    }

    pub fn points(&mut self) -> Parsed<Points> {
        self.words.value(|number| number.try_into().ok().map(Points))
    }

    /// The latest aspect with this wording, retired or not.
    pub fn aspect_id(&mut self) -> Parsed<AspectId> {
        let text = self.words.next()?;
        let aspect = self.story.aspects.iter().rfind(|aspect| aspect.card.text == text.into());
        aspect.map(|aspect| aspect.id).ok_or_else(|| unknown(text))
    }

    fn new_name(&mut self) -> Parsed<&str> {
        self.words.new_name(|name| as_target(self.story, name).is_ok())
    }
}

/// What a name means as the owner of an aspect. The GM owns none.
fn as_target(story: &Story, name: &str) -> Parsed<Option<Target>> {
    let pcs = story.seats.iter().map(|seat| Target::Pc(seat.id));
    let mut characters = pcs.chain(story.npc_ids().map(Target::Npc));
    Ok(match name {
        "GM" => None,
        "world" => Some(Target::World),
        "rules" => Some(Target::Rules),
        _ => {
            Some(characters.find(|it| story.target_name(*it) == name.into()).ok_or(unknown(name))?)
        }
    })
}

/// What a name means as a holder of points. NPCs and the wall hold none.
fn as_party(story: &Story, name: &str) -> Parsed<Option<Party>> {
    Ok(match as_target(story, name)? {
        None => Some(Party::Gm),
        Some(Target::Pc(seat)) => Some(Party::Pc(seat)),
        Some(_) => None,
    })
}

fn verdict<'s>(story: &'s Story, last: Option<&Step>) -> Parsed<&'s Verdict> {
    let settles =
        |mv: &Move| matches!(mv, Move::Resolve | Move::Bid(_) | Move::Reveal | Move::Share);
    match (last, story.conflict(), &story.latest) {
        (Some(Step::ThreeActs(moves)), None, Some(Moment::Conflict(verdict)))
            if moves.iter().any(settles) =>
        {
            Ok(verdict)
        }
        _ => Err("the step before did not resolve a conflict".into()),
    }
}
