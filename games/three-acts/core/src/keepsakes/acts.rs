//! The lines that tell an episode's Acts on its one page.

use engine::{
    Corrections, Cx, Key, Reach, ReplayStep, Text,
    keepsake::{Block, Passage},
    phrases::{as_opening, as_sentence},
};

use super::stock::{Stock, revealing};
use crate::{
    history::{complication_line, revelation},
    quotation::Quotations,
    rules::{ActNumber, Aspect, Idea, Move, Party, Story, Verdict, verdict_of},
    season::Happening,
};

/// A whole table of more PCs than this is not listed by name.
const FEW: usize = 3;

/// A sentence or two of a paragraph.
#[derive(Clone)]
pub(super) struct Line {
    pub passage: Passage,
    /// If it is a character's new card, their name.
    about: Option<Text>,
}

impl Line {
    pub fn told(&self) -> Option<String> {
        let words = self.passage.kept()?;
        Some(match &self.about {
            Some(name) => revealing(name, words),
            None => as_sentence(words),
        })
    }
}

impl From<Passage> for Line {
    fn from(passage: Passage) -> Self {
        Self { passage, about: None }
    }
}

/// A paragraph: a scene, or a line from between two.
pub(super) struct Beat {
    /// Who was there, or who spoke.
    who: Vec<Text>,
    /// A scene's set-up, its twists and conflicts, and what came of it.
    pub lines: Vec<Line>,
    /// A scene's number.
    scene: Option<usize>,
    pub is_finale: bool,
}

impl Beat {
    /// What the screen says in place of a scene that nobody has written about.
    pub fn lack(&self) -> Option<String> {
        let is_unsaid = self.lines.iter().all(|it| it.told().is_none() && !it.passage.is_left_out);
        let lack = words::has_no_line(self.scene.filter(|_| is_unsaid)?);
        Some(if self.company().is_empty() {
            lack
        } else {
            words::card_heading(self.company(), lack)
        })
    }

    /// It begins with who was there, unless the table's words do.
    pub fn block(&self, told: String) -> Block {
        let who = self.company();
        let rest = told.strip_prefix(&as_opening(&who));
        match who.is_empty() || rest.is_some_and(|it| !it.starts_with(char::is_lowercase)) {
            true => Block::Paragraph(told),
            false => Block::Speech(who, told),
        }
    }

    fn company(&self) -> String {
        words::all_of(&Vec::from_iter(self.who.iter().filter_map(Text::legible)))
    }
}

pub(super) fn acts(cx: Cx<Story>, corrections: &Corrections) -> Vec<(ActNumber, Vec<Beat>)> {
    let mut listener = Listener {
        last: cx.state,
        corrections,
        quotations: Quotations::of(cx.timeline),
        happenings: Happening::all(cx.timeline),
        complication: complication_line(cx),
        acts: Vec::new(),
        early: Vec::new(),
        scene: None,
        scenes: 0,
        backed: None,
    };
    cx.timeline.walk(Reach::Standing, &mut |step| listener.hear(step));
    listener.close_scene(cx.state);
    listener.acts
}

struct Listener<'a> {
    last: &'a Story,
    corrections: &'a Corrections,
    quotations: Quotations<'a>,
    happenings: Vec<Happening>,
    complication: Option<Key>,
    acts: Vec<(ActNumber, Vec<Beat>)>,
    /// Those from before Act I, which it begins with.
    early: Vec<Beat>,
    scene: Option<OpenScene>,
    scenes: usize,
    /// The latest step in which someone backed a side, which is the key of the line that tells of it.
    backed: Option<Key>,
}

struct OpenScene {
    call: Key,
    /// The step that first framed it, and that step's words.
    framed: Option<(Key, Text)>,
    inside: Vec<Line>,
    /// Its line, and how it came out, in case the table never says.
    last_conflict: Option<(Key, String)>,
}

impl Listener<'_> {
    fn hear(&mut self, step: &ReplayStep<Story>) {
        if step.after.scene().is_none() {
            self.close_scene(step.before);
        }
        if let Some(act) = step.after.act().map(|act| act.number)
            && self.acts.last().is_none_or(|(last, _)| *last != act)
        {
            self.acts.push((act, std::mem::take(&mut self.early)));
        }
        let passage = match step.mv {
            _ if let Some(verdict) = verdict_of(step) => {
                let stand = self.stand(step, verdict);
                let outcome = self.wording(step.key).outcome(verdict, self.scenes);
                if let Some(scene) = &mut self.scene {
                    scene.inside.extend(stand.map(Line::from));
                    scene.last_conflict = Some((step.key, outcome));
                }
                self.happening(step.key, words::conflict_in_scene(self.scenes))
            }
            Move::Back(..) => {
                self.backed = Some(step.key);
                return;
            }
            Move::Call(..) => {
                self.scenes += 1;
                self.scene = Some(OpenScene {
                    call: step.key,
                    framed: None,
                    inside: Vec::new(),
                    last_conflict: None,
                });
                return;
            }
            Move::Idea(Idea { pattern: words, .. }) | Move::Place(words) | Move::Want(words) => {
                if let Some(scene) = &mut self.scene {
                    scene.framed.get_or_insert((step.key, words.clone()));
                }
                return;
            }
            Move::Twist(twist) => {
                let stock = self.quotations.tell(twist, step.key).unwrap_or_default();
                self.corrections.made_passage(
                    step.key,
                    &twist.pattern,
                    words::twist_in_scene(self.scenes),
                    stock,
                )
            }
            _ if let Some(card) = self.new_card(step) => return self.say(card, None),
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
        let speaker = match step.mv {
            Move::Glimpse(party @ Party::Pc(_), _) => Some(self.last.short_name(*party)),
            _ => None,
        };
        self.say(passage.into(), speaker);
    }

    /// In the open scene, or else as a paragraph of its own.
    fn say(&mut self, line: Line, speaker: Option<Text>) {
        let who = Vec::from_iter(speaker);
        match &mut self.scene {
            Some(scene) => scene.inside.push(line),
            None => self.add(Beat { who, lines: vec![line], scene: None, is_finale: false }),
        }
    }

    fn add(&mut self, beat: Beat) {
        self.acts.last_mut().map_or(&mut self.early, |(_, beats)| beats).push(beat);
    }

    /// As the scene stood at its end.
    fn close_scene(&mut self, story: &Story) {
        let Some((OpenScene { call, framed, mut inside, last_conflict }, scene)) =
            self.scene.take().zip(story.scene())
        else {
            return;
        };
        let set_up = framed.map(|(line, from)| {
            let stock = self.wording(call).set_up(&scene.framing, scene.caller);
            self.corrections.made_passage(line, &from, words::opening_of_scene(self.scenes), stock)
        });
        let outcome = self.happening(call, words::scene_number(self.scenes));
        if let Some((line, told)) = last_conflict.filter(|_| outcome.text.is_empty())
            && let Some(conflict) = inside.iter_mut().find(|it| it.passage.line == line)
        {
            conflict.passage.stock = told;
        }
        let pcs = story.as_seated().filter(|seat| scene.cast.contains(&seat.id));
        let pcs = Vec::from_iter(pcs.map(|seat| self.last.short_name(Party::Pc(seat.id))));
        let npcs = scene.framing.npcs.iter().map(|npc| self.last.npc_name(*npc));
        self.add(Beat {
            who: match pcs.len() > FEW && pcs.len() == story.present_seats().count() {
                true => vec![words::everyone().into()],
                false => pcs.into_iter().chain(npcs).collect(),
            },
            scene: Some(self.scenes),
            is_finale: story.is_finale(),
            lines: set_up
                .map(Line::from)
                .into_iter()
                .chain(inside)
                .chain([outcome.into()])
                .collect(),
        });
    }

    fn stand(&self, step: &ReplayStep<Story>, verdict: &Verdict) -> Option<Passage> {
        let conflict = step.before.conflict().filter(|_| step.before.is_finale())?;
        let stock = self.wording(step.key).stand(conflict, verdict.gm_stood_for)?;
        let label = words::who_stood_together().into();
        Some(self.corrections.passage(self.backed?, &Text::default(), label, stock))
    }

    fn wording(&self, at: Key) -> Stock<'_> {
        Stock { last: self.last, quotations: &self.quotations, at }
    }

    /// TR26: as it read then. One about the world is a sentence already.
    fn new_card(&self, step: &ReplayStep<Story>) -> Option<Line> {
        let Aspect { id, key, card, .. } = &step.after.aspects[revelation(step)?.0];
        let text = &self.quotations.card(*id, step.key).text;
        Some(Line {
            passage: self.corrections.passage(*key, text, words::new_card().into(), String::new()),
            about: card.on.is_character().then(|| self.last.short_target_name(card.on)),
        })
    }

    fn happening(&self, line: Key, label: String) -> Passage {
        self.corrections.passage(
            line,
            &Happening::written_at(&self.happenings, line),
            label,
            String::new(),
        )
    }
}
