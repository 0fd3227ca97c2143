//! What happened in an episode, scene by scene. People go by the names that they ended with.

use super::{Block, EditableDocument, quotation::Quotations};
use crate::{
    content::three_acts::{act_name, opening_with},
    record::{Corrections, Line, ReplayStep, Timeline},
    rules::{
        Change, Key, Mark, SeatId, Text,
        three_acts::{AspectId, Framing, Move, NpcId, Party, Stance, Story, Target, Verdict},
    },
    words,
};

struct Teller<'a> {
    account: &'a mut EditableDocument,
    last: &'a Story,
    lines: Vec<Line>,
    corrections: &'a Corrections,
    quotations: &'a Quotations<'a>,
    /// How each scene that is still to be told was framed by its end, the last first.
    framings: Vec<Framing>,
    scenes: usize,
    /// The next sentence does not run on from the last.
    breaks: bool,
}

pub(super) fn tell(
    account: &mut EditableDocument,
    timeline: &Timeline<Story>,
    corrections: &Corrections,
    quotations: &Quotations,
) {
    let (last, lines, framings) = (timeline.state(), Line::all(timeline), framings(timeline));
    let mut teller = Teller {
        account,
        last,
        lines,
        corrections,
        quotations,
        framings,
        scenes: 0,
        breaks: false,
    };
    timeline.retell(&mut |step| teller.hear(&step));
}

fn framings(timeline: &Timeline<Story>) -> Vec<Framing> {
    let mut framings = Vec::new();
    timeline.retell(&mut |step| {
        let now = &step.after.top.board.framing;
        match (step.change, framings.last_mut()) {
            (Change::Move(Move::Call(..)), _) => framings.push(Framing::default()),
            (Change::Mark(Mark::Place(_)), Some(scene)) => scene.place = now.place.clone(),
            (Change::Mark(Mark::Want(_)), Some(scene)) => scene.want = now.want.clone(),
            (Change::Mark(Mark::About(_)), Some(scene)) => scene.about = now.about,
            _ => {}
        }
    });
    framings.reverse();
    framings
}

fn npc_in(change: &Change<Move>) -> Option<NpcId> {
    if let Change::Mark(Mark::NpcIn(npc)) = change { Some(*npc) } else { None }
}

impl Teller<'_> {
    fn hear(&mut self, step: &ReplayStep<Story>) {
        let [was, is] = [step.before, step.after].map(|at| at.state.act().map(|act| act.number));
        match (step.change.as_move(), step.verdict(), is) {
            (_, _, Some(act)) if was != is => self.push(Block::Heading(act_name(act))),
            _ if step.before.state.is_building() => {}
            (_, Some(verdict), _) => self.conflict(step, verdict),
            (Some(Move::Call(caller, guests)), ..) => self.scene(step, *caller, guests),
            (Some(Move::Close), ..) => self.breaks = true,
            (Some(mv), ..) => self.event(step, mv).into_iter().for_each(|it| self.say(it)),
            // Those who were called with the scene are in its opening.
            (None, ..) if matches!(step.entry, [Change::Move(Move::Call(..)), ..]) => {}
            (None, ..) => npc_in(step.change)
                .into_iter()
                .for_each(|npc| self.say(words::told_npc_came(self.npc(npc)))),
        }
    }

    fn scene(&mut self, step: &ReplayStep<Story>, caller: Party, guests: &[SeatId]) {
        self.scenes += 1;
        let (framing, number) = (self.framings.pop().unwrap_or_default(), self.scenes);
        let heading = framing.place.legible().map(|place| words::scene_at(number, place));
        self.push(Block::Subheading(heading.unwrap_or_else(|| words::scene_number(number))));

        let mut company =
            Vec::from_iter(guests.iter().map(|guest| self.last.name(Party::Pc(*guest))));
        company.extend(step.entry.iter().filter_map(npc_in).map(|npc| self.npc(npc)));
        let is_own = self.open(
            step.key,
            words::scene_number(number),
            opening_with(self.last, caller, &company),
        );
        company.splice(..0, caller.seat().map(|_| self.last.name(caller)));
        let company = (is_own && !company.is_empty()).then(|| words::told_company(&company));
        let want = framing.want.legible().map(|want| match caller {
            Party::Gm => words::told_at_stake(want),
            Party::Pc(_) => words::told_want(self.last.name(caller), want),
        });
        let about = framing.about.and_then(|card| self.card(card, step.key)).map(words::told_about);
        [company, want, about].into_iter().flatten().for_each(|sentence| self.say(sentence));
    }

    fn conflict(&mut self, step: &ReplayStep<Story>, verdict: &Verdict) {
        let sides = || verdict.outcomes.iter().map(|outcome| outcome.side);
        let npc = step.after.top.board.stood_for;
        // The GM is not in the story, but whatever they stood for is.
        let name = |party: Party, opens_sentence: bool| match (party, npc) {
            (Party::Pc(_), _) => self.last.name(party),
            (Party::Gm, Some(npc)) => self.npc(npc),
            (Party::Gm, None) if opens_sentence => words::opposition_as_subject().into(),
            (Party::Gm, None) => words::opposition().into(),
        };
        let names = Vec::from_iter(sides().map(|side| name(side.party, false)));
        let taps = Vec::from_iter(sides().filter_map(|side| {
            let (name, card) = (name(side.party, true), self.card(side.aspect?, step.key)?);
            Some(match side.stance {
                Stance::Positive => words::told_helps(name, card),
                Stance::None | Stance::Negative => words::told_hurts(name, card),
            })
        }));
        let deciders = verdict.deciders().enumerate().map(|(at, party)| name(party, at == 0));
        let at_a_price = verdict.outcomes.iter().any(|it| it.decides && it.pays.0 > 0);
        let outcome = match &Vec::from_iter(deciders)[..] {
            [only] if at_a_price => words::told_won_at_a_price(only),
            [only] => words::told_won(only),
            all => words::told_shared(all),
        };
        let stock = [vec![words::told_conflict(&names)], taps.clone(), vec![outcome]].concat();
        if self.open(step.key, words::conflict_in_scene(self.scenes), stock.join(" ")) {
            self.say([vec![words::told_sides(&names)], taps].concat().join(" "));
        }
        self.breaks = true;
    }

    fn event(&self, step: &ReplayStep<Story>, mv: &Move) -> Option<String> {
        use Move::*;
        let (story, last) = (&step.before.state, self.last);
        let name = |seat: &SeatId| last.name(Party::Pc(*seat));
        let owner = |id: AspectId| last.target_name(last.aspects[id.0].card.on);
        Some(match mv {
            Invite(seat) => words::told_brought_in(name(seat)),
            Crash(seat) => words::told_walked_in_uninvited(name(seat)),
            StepOut(seat) => words::told_slipped_away(name(seat)),
            Join(_) => words::told_came_into_story(name(&story.free_seat()?)),
            Leave(seat) => words::told_left_story(name(seat)),
            Return(seat) => words::told_returned(name(seat)),
            Npc(..) => words::told_npc(&last.npcs[story.npcs.len()]),
            Add(_) | Accept => {
                let id = AspectId(story.aspects.len());
                let card = self.card(id, step.key)?;
                let is_turned = |it: &Change<Move>| {
                    matches!(it, Change::Mark(Mark::TurnUp(_) | Mark::Unmask(..)))
                };
                match step.entry {
                    [Change::Mark(Mark::Claim(_)), ..] => return None,
                    entry if entry.iter().any(is_turned) => words::told_secret(owner(id), card),
                    _ => words::told_aspect(owner(id), card),
                }
            }
            Reword(id, ..) => words::told_changed(
                owner(*id),
                self.quotations.replaced_by(step.key)?.legible()?,
                self.card(*id, step.key)?,
            ),
            Retire(id) => words::told_retired(self.card(*id, step.key)?),
            House(_) | Genre(_) | Plan(_) | Unseat(_) | Rename(..) | NameGm(_) | NextTurn
            | RenameNpc(..) | Offer(_) | Decline | Begin | Call(..) | Close | Pass(_) | Give(_)
            | Take(_) | EndAct | SkipToLastAct | EndEpisode | Conflict(_) | Enlist(_)
            | Withdraw(_) | Tap(..) | Resolve | Bid(_) | Seal(..) | Reveal | Share | Drop
            | Recount(_) | Question(_) | Complication(_) | Pin(_) | Epilogue(..) => return None,
        })
    }

    /// Begins a passage, and says whether it is in the table's own words.
    fn open(&mut self, line: Key, label: String, stock: String) -> bool {
        let written = self.lines.iter().find(|it| it.key == line).map(|it| it.written.clone());
        let passage = self.corrections.passage(line, &written.unwrap_or_default(), label, stock);
        let is_own = !passage.text.is_empty();
        self.account.open(passage);
        self.breaks = false;
        is_own
    }

    fn say(&mut self, sentence: String) {
        match std::mem::take(&mut self.breaks) {
            true => self.push(Block::Paragraph(sentence)),
            false => self.account.document.tell(&sentence),
        }
    }

    fn push(&mut self, block: Block) {
        self.account.document.blocks.push(block);
    }

    fn card(&self, id: AspectId, at: Key) -> Option<&str> {
        self.quotations.card(id, at).text.legible()
    }

    fn npc(&self, npc: NpcId) -> Text {
        self.last.target_name(Target::Npc(npc))
    }
}
