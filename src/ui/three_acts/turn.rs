//! T2: whose turn it is, and its three prompts, each with a suggestion that one tap takes.

use leptos::prelude::*;
use table_read::{
    content::three_acts::kind_name,
    record::Step,
    rules::{
        Text,
        three_acts::{Move, Names, Party, Phase, Seat, Story, Target},
    },
};

use super::{
    compose::{Idea, deck_of},
    deck_file, people, writing,
};
use crate::ui::{
    draft::Draft,
    ideas,
    table::{self, move_button},
    widgets::*,
};

#[derive(Clone, Copy)]
pub struct Prompts {
    turn: Memo<Option<Turn>>,
    ideas: RwSignal<[Option<Idea>; 3]>,
}

#[derive(Clone, PartialEq, Eq)]
struct Turn {
    by: Party,
    round: u32,
    file: &'static str,
    prompts: [Prompt; 3],
}

#[derive(Clone, PartialEq, Eq)]
struct Prompt {
    heading: String,
    /// `None` for a new NPC.
    on: Option<Target>,
    /// `None` if there is nothing to be done about it yet.
    deck: Option<&'static str>,
    /// Who a relationship would be with.
    with: Vec<Text>,
}

impl Prompts {
    pub fn new() -> Self {
        let turn = Memo::new(|_| Turn::of(table::game()?.story()?.state()));
        let prompts = Self { turn, ideas: RwSignal::new(Default::default()) };
        Effect::new(move |before: Option<Option<Turn>>| {
            let (before, now) = (before.flatten(), turn.get());
            let key = |turn: &Option<Turn>, at: usize| {
                turn.as_ref().map(|it| (it.by, it.round, it.file, it.prompts[at].clone()))
            };
            (0..3)
                .filter(|at| key(&before, *at) != key(&now, *at))
                .for_each(|at| prompts.suggest(at));
            now
        });
        prompts
    }

    pub fn panel(self, story: &Story) -> Piece {
        let Some(turn) = self.turn.get() else { return nothing() };
        let seat = turn.by.seat().and_then(|id| story.seat(id).ok());
        let who = seat.map_or("The GM", |seat| seat.names.person());
        let heading = h2(
            "lead gap",
            (span("own", who), "’s turn ", small("", format!("Round {}", turn.round))),
        );
        let top = div("row", (heading, move_button("Next turn", Move::NextTurn).primary()));
        let naming =
            seat.filter(|seat| seat.names.pc.is_empty()).map(|seat| naming(seat, turn.file));
        (top, naming, div("prompts", each(0..3, |at| self.prompt(story, &turn, at)))).view()
    }

    fn prompt(self, story: &Story, turn: &Turn, at: usize) -> Piece {
        let (by, Prompt { heading, on, deck, .. }) = (turn.by, turn.prompts[at].clone());
        let name = format!("Prompt {}", at + 1);
        if deck.is_none() {
            let why =
                "Others can be offered ideas once they have a name and a card. Skip this for now.";
            return group("prompt", &name, (div("label", heading), p("dim", why)));
        }
        let idea = self.ideas.with(|ideas| ideas[at].clone());
        let suggestion = idea.clone().map(|idea| {
            let text = if idea.npc.is_empty() {
                idea.text.to_string()
            } else {
                format!("{}: {}", idea.npc, idea.text)
            };
            let step = writing::moves_for(story, by, on, idea);
            let refusal = table::why_not(&step);
            let take = move || table::take_then(step.clone(), move || self.suggest(at));
            button((span("own", text), small("", "Tap to take it")), take)
                .class("suggestion")
                .blocked(refusal)
        });
        let kind = idea.map(|idea| idea.kind);
        let write = button("Write", move || writing::open_composer(by, on, kind.clone()));
        group(
            "prompt",
            &name,
            (
                div("label", heading),
                suggestion,
                div("row even", (button("Another", move || self.suggest(at)).repeats(), write)),
            ),
        )
    }

    fn suggest(self, at: usize) {
        let Some(Turn { file, prompts, .. }) = self.turn.try_get_untracked().flatten() else {
            return;
        };
        let Prompt { deck: Some(deck), with, .. } = prompts[at].clone() else { return };
        ideas::with(file, move |decks| {
            let idea = Some(Idea::draw(decks, deck, &with)).filter(|idea| !idea.text.is_empty());
            self.ideas.try_update(|ideas| ideas[at] = idea);
        });
    }
}

impl Turn {
    fn of(story: &Story) -> Option<Self> {
        let Phase::Building { round, turn: Some(by) } = story.phase else { return None };
        let prompt = |heading: &str, on, deck| Prompt {
            heading: heading.into(),
            on,
            deck: Some(deck),
            with: Vec::new(),
        };
        let setting = match (round as usize + story.parties().position(|party| party == by)?) % 3 {
            0 => prompt("2 · A rule of the world", Some(Target::Rules), "rules"),
            _ => prompt("2 · The world", Some(Target::World), "world"),
        };
        let prompts = match by {
            Party::Gm => [
                prompt("1 · An antagonist", None, "antagonist"),
                setting,
                prompt("3 · Someone else in it", None, "npc"),
            ],
            Party::Pc(id) => {
                let kind = story.next_kind(id);
                let own = prompt(
                    &format!("1 · Your {}", kind_name(&kind)),
                    Some(Target::Pc(id)),
                    deck_of(&kind),
                );
                let tie = match story.next_tie(id, round).map(Target::Pc) {
                    Some(other) => Prompt {
                        with: vec![story.name(by)],
                        ..prompt(
                            &format!("3 · An offer for {}", story.target_name(other)),
                            Some(other),
                            "relationship",
                        )
                    },
                    None => {
                        Prompt { deck: None, ..prompt("3 · Someone else’s character", None, "") }
                    }
                };
                [Prompt { with: writing::others(story, Target::Pc(id)), ..own }, setting, tie]
            }
        };
        Some(Self { by, round, file: deck_file(story), prompts })
    }
}

fn naming(seat: &Seat, file: &'static str) -> Field {
    let (id, player, draft) =
        (seat.id, seat.names.player.clone(), Draft("pc", people::slot(seat.id)));
    let rename = move |pc| Step::from(Move::Rename(id, Names { player: player.clone(), pc }));
    let pick = {
        let rename = rename.clone();
        move || {
            let rename = rename.clone();
            ideas::draw(file, "name", move |name| table::take(rename(name.into())));
        }
    };
    table::move_field("First, name your character", draft, &seat.names.pc, rename, || {})
        .beside(button("Pick one for me", pick))
}
