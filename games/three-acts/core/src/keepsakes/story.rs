//! An episode on one page, in the table's own words. Any line of it can be corrected or left out.

use engine::{
    Corrections, Cx, Edit, Intent, Key, Reach, ReplayStep, Text,
    keepsake::{Block, Document, EditableDocument, Entry, Layout, Passage},
};

use super::world::billed;
use crate::{
    StoryIntent,
    extras::premise,
    poster::{first_step, players},
    quotation::Quotations,
    rules::{ActNumber, Framing, Idea, Move, Party, Seat, Story, verdict_of},
    season::Happening,
    wording::billing,
};

pub(super) fn story(cx: Cx<Story>, layout: Layout) -> EditableDocument {
    let last = cx.state;
    let corrections = cx.saved.corrections();
    let mut document = Document::new(&cx.saved.name(), billing(last, layout.in_season));
    document.emblem = Some(last.cover().emblem);
    let mut page = EditableDocument::from(document);
    let own = |line, text: &Text, label: &str| {
        corrections.passage(line, text, label.into(), String::new())
    };

    let question = first_step(cx, is_question)
        .map(|line| own(line, &last.question, words::the_big_question()));
    // A story that is run from a playset has no step before its premise.
    let premise = Some(premise(cx)).filter(|it| it.legible().is_some());
    let premise = premise.map(|text| own(Key::default(), &text, words::premise()));
    add_paragraph(&mut page, None, Vec::from_iter(question), Block::Quote);
    add_paragraph(&mut page, None, Vec::from_iter(premise), Block::Paragraph);

    let players = players(cx.timeline);
    let concept = |seat: &Seat| {
        let concept = last.concept_of(seat.id)?;
        Some(own(concept.key, &concept.card.text, last.name(Party::Pc(seat.id)).as_str()))
    };
    let cast = players
        .iter()
        .map(|seat| billed(cx, seat).fact("", concept(seat).as_ref().and_then(Passage::kept)));
    let gm = last.gm_name.legible().map(|name| Entry::new(name, words::game_master()));
    page.document.section(words::the_cast(), cast.chain(gm).collect());
    players.iter().filter_map(|seat| concept(seat)).for_each(|passage| page.mark(passage));

    for (act, passages) in acts(cx, &corrections) {
        add_paragraph(&mut page, Some(act.to_string()), passages, Block::Paragraph);
    }

    let epilogue = |seat: &Seat| {
        own(seat.key, &seat.epilogue, &words::epilogue_of(last.name(Party::Pc(seat.id))))
    };
    let told = |seat: &&Seat| {
        let name = last.short_name(Party::Pc(seat.id));
        epilogue(seat).kept().map(|words| Entry::new(name.as_str(), "").fact("", Some(words)))
    };
    page.document.section(words::epilogues(), players.iter().filter_map(told).collect());
    if last.act().is_none() && !last.is_building() {
        players.iter().for_each(|seat| page.mark(epilogue(seat)));
    }
    page.document.settle_direction();
    page
}

/// The question, the complication, a Concept and an epilogue are each edited as they are in play.
pub(super) fn rewording(cx: Cx<Story>, line: Key, edit: &Edit) -> Option<Intent> {
    let edit = edit.clone();
    let intent = if cx.state.seat_with(line).is_ok() {
        StoryIntent::Epilogue(line, edit)
    } else if cx
        .state
        .seats
        .iter()
        .any(|seat| cx.state.concept_of(seat.id).is_some_and(|it| it.key == line))
    {
        StoryIntent::Reword(line, edit)
    } else if first_step(cx, is_question) == Some(line) {
        StoryIntent::Question(edit)
    } else if first_step(cx, is_complication) == Some(line) {
        StoryIntent::Complication(edit)
    } else {
        return None;
    };
    Some(intent.into())
}

fn is_question(mv: &Move) -> bool {
    matches!(mv, Move::Question(_))
}

fn is_complication(mv: &Move) -> bool {
    matches!(mv, Move::Complication(_))
}

/// Lines that say nothing are marked too, so that the table can give them words.
fn add_paragraph(
    page: &mut EditableDocument,
    heading: Option<String>,
    passages: Vec<Passage>,
    block: fn(String) -> Block,
) {
    let sentences = Vec::from_iter(passages.iter().filter_map(Passage::kept).map(as_sentence));
    if !sentences.is_empty() {
        page.document.blocks.extend(heading.map(Block::Heading));
        page.document.blocks.push(block(sentences.join(" ")));
    }
    passages.into_iter().for_each(|passage| page.mark(passage));
}

fn as_sentence(words: &str) -> String {
    if words.ends_with(char::is_alphanumeric) { words::with_full_stop(words) } else { words.into() }
}

/// Each Act's lines, in the order of telling: a scene's set-up, its twists and conflicts, and what came of it.
fn acts(cx: Cx<Story>, corrections: &Corrections) -> Vec<(ActNumber, Vec<Passage>)> {
    let mut lines = Lines {
        last: cx.state,
        corrections,
        quotations: Quotations::of(cx.timeline),
        happenings: Happening::all(cx.timeline),
        complication: first_step(cx, is_complication),
        acts: Vec::new(),
        scene: None,
        scenes: 0,
    };
    cx.timeline.walk(Reach::Standing, &mut |step| lines.hear(step));
    lines.close_scene(cx.state);
    lines.acts
}

struct Lines<'a> {
    last: &'a Story,
    corrections: &'a Corrections,
    quotations: Quotations<'a>,
    happenings: Vec<Happening>,
    complication: Option<Key>,
    acts: Vec<(ActNumber, Vec<Passage>)>,
    scene: Option<OpenScene>,
    scenes: usize,
}

struct OpenScene {
    call: Key,
    /// The step that first framed it, and that step's words.
    framed: Option<(Key, Text)>,
    inside: Vec<Passage>,
}

impl Lines<'_> {
    fn hear(&mut self, step: &ReplayStep<Story>) {
        if step.after.scene().is_none() {
            self.close_scene(step.before);
        }
        if let Some(act) = step.after.act().map(|act| act.number)
            && self.acts.last().is_none_or(|(last, _)| *last != act)
        {
            self.acts.push((act, Vec::new()));
        }
        let passage = match step.mv {
            _ if verdict_of(step).is_some() => {
                self.happening(step.key, words::conflict_in_scene(self.scenes))
            }
            Move::Call(..) => {
                self.scenes += 1;
                self.scene = Some(OpenScene { call: step.key, framed: None, inside: Vec::new() });
                return;
            }
            Move::Idea(Idea { pattern: words, .. }) | Move::Place(words) | Move::Want(words) => {
                if let Some(scene) = &mut self.scene {
                    scene.framed.get_or_insert((step.key, words.clone()));
                }
                return;
            }
            Move::Twist(twist) => {
                let stock = self.tell(twist, step.key).unwrap_or_default();
                self.corrections.made_passage(
                    step.key,
                    &twist.pattern,
                    words::twist_in_scene(self.scenes),
                    stock,
                )
            }
            Move::Glimpse(party, _) => {
                self.happening(step.key, words::montage_of(self.last.name(*party)))
            }
            _ if self.complication == Some(step.key) => self.corrections.passage(
                step.key,
                &self.last.complication,
                words::the_complication().into(),
                String::new(),
            ),
            _ => return,
        };
        match (&mut self.scene, self.acts.last_mut()) {
            (Some(scene), _) => scene.inside.push(passage),
            (None, Some((_, passages))) => passages.push(passage),
            (None, None) => {}
        }
    }

    /// As the scene stood at its end.
    fn close_scene(&mut self, story: &Story) {
        let Some((OpenScene { call, framed, inside }, scene)) =
            self.scene.take().zip(story.scene())
        else {
            return;
        };
        let set_up = framed.map(|(line, from)| {
            let stock = self.set_up(&scene.framing, scene.caller, call);
            self.corrections.made_passage(line, &from, words::opening_of_scene(self.scenes), stock)
        });
        let outcome = self.happening(call, words::scene_number(self.scenes));
        if let Some((_, passages)) = self.acts.last_mut() {
            passages.extend(set_up.into_iter().chain(inside).chain([outcome]));
        }
    }

    fn set_up(&self, framing: &Framing, caller: Party, at: Key) -> String {
        let want = framing.want.legible().map(|want| match caller {
            Party::Gm => words::told_at_stake(want),
            Party::Pc(_) => words::told_want(self.last.short_name(caller), want),
        });
        let idea = framing.idea.as_ref().and_then(|idea| self.tell(idea, at));
        let parts = [framing.place.legible().map(String::from), idea, want];
        Vec::from_iter(parts.iter().flatten().map(|part| as_sentence(part))).join(" ")
    }

    fn tell(&self, idea: &Idea, at: Key) -> Option<String> {
        self.last.tell_quoting(idea, |card| self.quotations.card(card, at).text.clone())
    }

    fn happening(&self, line: Key, label: String) -> Passage {
        let written = self.happenings.iter().find(|it| it.key == line).map(|it| it.written.clone());
        self.corrections.passage(line, &written.unwrap_or_default(), label, String::new())
    }
}
