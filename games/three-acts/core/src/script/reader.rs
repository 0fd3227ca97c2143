//! What the names in a line mean.

use engine::{
    Key, SeatId,
    script::{Parsed, Words, unknown},
};

use crate::{
    Kind, Points, Stance, Story, Who,
    rules::{AspectId, Card, NpcId, Party, Tap, Target},
};

const STANCES: [(&str, Stance); 3] =
    [("+", Stance::Positive), ("0", Stance::None), ("-", Stance::Negative)];

/// Reads a line, with the story at hand.
pub struct Reader<'r, 'a> {
    pub story: &'r Story,
    pub words: &'r mut Words<'a>,
}

impl Reader<'_, '_> {
    pub fn card(&mut self) -> Parsed<Card> {
        let by = self.party()?;
        let on = self.target()?;
        let mut kind = self.words.one_of(&[
            ("concept", Kind::Concept),
            ("relationship", Kind::Relationship),
            ("trouble", Kind::Trouble),
            ("power", Kind::Power),
            ("absolute", Kind::Absolute("".into())),
            ("plain", Kind::Plain),
        ])?;
        let text = self.words.word()?.into();
        if self.words.eat("niche") {
            let absolute = Kind::Absolute(self.words.word()?.into());
            kind = self.words.or_misfit(kind.niche().and(Some(absolute)), "niche", Kind::Plain);
        }
        Ok(Card { by, on, kind, text })
    }

    pub fn list<T>(&mut self, item: fn(&mut Reader) -> Parsed<T>) -> Parsed<Vec<T>> {
        let story = self.story;
        self.words.list(|words| item(&mut Reader { story, words }))
    }

    /// `Vex+`, `GM0` or `Kit-`.
    pub fn side(&mut self) -> Parsed<(Party, Stance)> {
        let word = self.words.word()?;
        let split = |&(mark, stance)| Some((word.strip_suffix::<&str>(mark)?, stance));
        let (name, stance) = STANCES.iter().find_map(split).ok_or_else(|| unknown(word))?;
        Ok((self.party_named(name)?, stance))
    }

    pub(crate) fn party(&mut self) -> Parsed<Party> {
        self.words.word().and_then(|name| self.party_named(name))
    }

    fn party_named(&mut self, name: &str) -> Parsed<Party> {
        Ok(self.words.or_misfit(as_party(self.story, name)?, name, Party::Gm))
    }

    pub fn seat(&mut self) -> Parsed<SeatId> {
        let seat = self.party()?.seat();
        Ok(self.words.or_misfit(seat, "GM", SeatId(0)))
    }

    pub(crate) fn seat_key(&mut self) -> Parsed<Key> {
        self.seat().map(|seat| self.story.seat_key(seat))
    }

    pub fn who(&mut self) -> Parsed<Who> {
        self.party().map(|party| self.story.who(party))
    }

    pub fn npc(&mut self) -> Parsed<NpcId> {
        match self.target()? {
            Target::Npc(npc) => Ok(npc),
            _ => Err("that is not an NPC".into()),
        }
    }

    pub(crate) fn npc_key(&mut self) -> Parsed<Key> {
        self.npc().map(|npc| self.story.npcs[npc.0].key)
    }

    /// A side, and then any card that it taps.
    pub fn tap(&mut self) -> Parsed<Tap> {
        let (party, stance) = self.side()?;
        let aspect = (!self.words.is_empty()).then(|| self.aspect_id()).transpose()?;
        Ok(Tap(party, stance, aspect))
    }

    pub fn target(&mut self) -> Parsed<Target> {
        let name = self.words.word()?;
        Ok(self.words.or_misfit(as_target(self.story, name)?, name, Target::World))
    }

    pub fn points(&mut self) -> Parsed<Points> {
        self.words.value(|number| number.try_into().ok().map(Points))
    }

    /// The latest aspect with this wording, retired or not.
    pub(crate) fn aspect_id(&mut self) -> Parsed<AspectId> {
        let text = self.words.word()?;
        let aspect = self.story.aspects.iter().rfind(|aspect| aspect.card.text == text.into());
        aspect.map(|aspect| aspect.id).ok_or_else(|| unknown(text))
    }

    pub fn new_name(&mut self) -> Parsed<&str> {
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
pub fn as_party(story: &Story, name: &str) -> Parsed<Option<Party>> {
    Ok(match as_target(story, name)? {
        None => Some(Party::Gm),
        Some(Target::Pc(seat)) => Some(Party::Pc(seat)),
        Some(_) => None,
    })
}
