//! The lines that tell an episode's Acts on its one page.

use engine::{
    Corrections, Cx, Key, Reach, ReplayStep, Text,
    keepsake::{Block, Passage},
};

use crate::{
    history::{card_added_in_play, complication_line},
    quotation::Quotations,
    rules::{ActNumber, Framing, Idea, Move, Party, Side, Story, Target, verdict_of},
    season::Happening,
};

/// A whole table of more PCs than this is not listed by name.
const FEW: usize = 3;

/// A paragraph: a scene, or a line from between two.
pub(super) struct Beat {
    /// Who was there, or who spoke.
    who: Vec<Text>,
    /// A scene's set-up, its twists and conflicts, and what came of it.
    pub passages: Vec<Passage>,
    /// A scene's number.
    scene: Option<usize>,
    pub is_finale: bool,
}

impl Beat {
    /// What the screen says in place of a scene that nobody has written about.
    pub fn lack(&self) -> Option<String> {
        let is_unsaid = self.passages.iter().all(|it| it.kept().is_none() && !it.is_left_out);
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

/// They tell of each card that was added in play, unless it is one of those `billed` in the cast.
pub(super) fn acts(
    cx: Cx<Story>,
    corrections: &Corrections,
    billed: &[Key],
) -> Vec<(ActNumber, Vec<Beat>)> {
    let mut lines = Lines {
        last: cx.state,
        corrections,
        billed,
        quotations: Quotations::of(cx.timeline),
        happenings: Happening::all(cx.timeline),
        complication: complication_line(cx),
        acts: Vec::new(),
        early: Vec::new(),
        scene: None,
        scenes: 0,
        backed: None,
    };
    cx.timeline.walk(Reach::Standing, &mut |step| lines.hear(step));
    lines.close_scene(cx.state);
    lines.acts
}

struct Lines<'a> {
    last: &'a Story,
    corrections: &'a Corrections,
    billed: &'a [Key],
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
            self.acts.push((act, std::mem::take(&mut self.early)));
        }
        let passage = match step.mv {
            _ if verdict_of(step).is_some() => {
                let stand = self.stand(step);
                if let Some(scene) = &mut self.scene {
                    scene.inside.extend(stand);
                }
                self.happening(step.key, words::conflict_in_scene(self.scenes))
            }
            Move::Back(..) => {
                self.backed = Some(step.key);
                return;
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
                let stock = self.quotations.tell(twist, step.key).unwrap_or_default();
                self.corrections.made_passage(
                    step.key,
                    struck_or(&twist.pattern, self.quoted_by(Some(twist), step.key)),
                    words::twist_in_scene(self.scenes),
                    stock,
                )
            }
            _ if let Some(card) = self.new_card(step) => card,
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
        match (&mut self.scene, step.mv) {
            (Some(scene), _) => scene.inside.push(passage),
            (None, mv) => {
                let who = match mv {
                    Move::Glimpse(party @ Party::Pc(_), _) => vec![self.last.short_name(*party)],
                    _ => Vec::new(),
                };
                self.add(Beat { who, passages: vec![passage], scene: None, is_finale: false })
            }
        }
    }

    fn add(&mut self, beat: Beat) {
        self.acts.last_mut().map_or(&mut self.early, |(_, beats)| beats).push(beat);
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
            let Framing { place, want, idea, .. } = &scene.framing;
            let quoted = [place, want].into_iter().chain(self.quoted_by(idea.as_ref(), call));
            self.corrections.made_passage(
                line,
                struck_or(&from, quoted),
                words::opening_of_scene(self.scenes),
                stock,
            )
        });
        let outcome = self.happening(call, words::scene_number(self.scenes));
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
            passages: set_up.into_iter().chain(inside).chain([outcome]).collect(),
        });
    }

    /// TR27: in the finale, a side that had allies.
    fn stand(&self, step: &ReplayStep<Story>) -> Option<Passage> {
        let conflict = step.before.conflict().filter(|_| step.before.is_finale())?;
        let backers = |side: &Side| conflict.backers(side.party);
        let pcs = conflict.sides.iter().filter(|side| side.party != Party::Gm);
        let side = pcs.max_by_key(|side| backers(side).count())?;
        let allies =
            Vec::from_iter(backers(side).map(|it| self.last.short_name(Party::Pc(it.seat))));
        let line = self.backed.filter(|_| !allies.is_empty())?;
        let lead = self.last.short_name(side.party);
        let foe = step.before.gm_stands_for().map(|npc| self.last.npc_name(npc));
        let stock = match foe.as_ref().and_then(Text::legible) {
            Some(foe) => words::page_faced(lead, foe, &allies),
            None => words::page_allies(lead, &allies),
        };
        Some(self.corrections.passage(
            line,
            &Text::default(),
            words::who_stood_together().into(),
            stock,
        ))
    }

    fn set_up(&self, framing: &Framing, caller: Party, at: Key) -> String {
        let want = framing.want.legible().map(|want| match caller {
            Party::Gm => words::page_stakes(want),
            Party::Pc(_) => wanting(&self.last.short_name(caller), want),
        });
        let idea = framing.idea.as_ref().and_then(|idea| self.quotations.tell(idea, at));
        let parts = [framing.place.legible().map(String::from), idea, want];
        Vec::from_iter(parts.iter().flatten().map(|part| as_sentence(part))).join(" ")
    }

    fn new_card(&self, step: &ReplayStep<Story>) -> Option<Passage> {
        let id = card_added_in_play(step)
            .filter(|id| !self.billed.contains(&self.last.aspects[id.0].key))?;
        let card = self.quotations.card(id, step.key);
        let words = card.text.legible()?;
        let stock = match card.on {
            Target::Pc(seat) => words::page_learnt(self.last.short_name(Party::Pc(seat)), words),
            Target::Npc(npc) => words::page_learnt(self.last.npc_name(npc), words),
            Target::World | Target::Rules => words.into(),
        };
        Some(self.corrections.made_passage(step.key, &card.text, words::new_card().into(), stock))
    }

    fn quoted_by(&self, idea: Option<&Idea>, at: Key) -> Option<&Text> {
        Some(&self.quotations.card(idea?.card?, at).text)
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

/// "Vex wants to get the ledger back", if it begins as the field's hint does, and so can follow on.
fn wanting(name: &Text, want: &str) -> String {
    let opening = |words: &str| words.split(' ').next().unwrap_or_default().to_lowercase();
    match want.split_once(' ') {
        Some((_, rest)) if opening(want) == opening(words::want_hint()) => {
            words::page_wants(name, [&opening(want), rest].join(" "))
        }
        _ => words::page_want(name, want),
    }
}

/// What a passage is made from. A correction may repeat what it quotes, so it lapses if any of that is struck.
fn struck_or<'t>(from: &'t Text, quoted: impl IntoIterator<Item = &'t Text>) -> &'t Text {
    quoted.into_iter().find(|it| it.is_struck()).unwrap_or(from)
}

pub(super) fn as_sentence(words: &str) -> String {
    let words = as_opening(words);
    if words.ends_with(char::is_alphanumeric) { words::with_full_stop(words) } else { words }
}

/// With a capital, unless its first word has one of its own, as "d’Artagnan" does.
fn as_opening(words: &str) -> String {
    if words.split(' ').next().is_some_and(|first| first.contains(char::is_uppercase)) {
        return words.into();
    }
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
