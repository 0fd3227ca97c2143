//! TR26: what each card said at each point in a story.

use engine::{Key, Reach, SavedGame, Text, Timeline};

use crate::rules::{AspectId, Card, Idea, Move, Story};

pub(crate) struct Quotations<'a> {
    last: &'a Story,
    /// In the order that they were made.
    rewordings: Vec<Rewording>,
}

struct Rewording {
    at: Key,
    aspect: AspectId,
    from: Card,
    is_typo: bool,
}

/// Whether a card's latest rewording in play only fixed a typo, if it has had one.
pub fn was_typo(game: &SavedGame, card: Key) -> Option<bool> {
    let cx = game.cx::<Story>()?;
    Quotations::of(cx.timeline).was_typo(cx.state.aspect_id(card).ok()?)
}

impl<'a> Quotations<'a> {
    pub fn of(timeline: &'a Timeline<Story>) -> Self {
        let mut rewordings = Vec::<Rewording>::new();
        timeline.walk(Reach::Standing, &mut |step| match step.mv {
            Move::Reword(aspect, _, text) if !step.before.is_building() => {
                let from = step.before.aspects[aspect.0].card.clone();
                let is_typo = from.is_only_corrected_by(text);
                if from.text != *text {
                    rewordings.push(Rewording { at: step.key, aspect: *aspect, from, is_typo });
                }
            }
            Move::Typo(aspect, is_typo) => {
                if let Some(latest) = rewordings.iter_mut().rfind(|it| it.aspect == *aspect) {
                    latest.is_typo = *is_typo;
                }
            }
            _ => {}
        });
        Self { last: timeline.state(), rewordings }
    }

    /// The card once this step had been made, with any typo that it then had put right.
    pub fn card(&self, aspect: AspectId, at: Key) -> &Card {
        let changed = |it: &&Rewording| it.aspect == aspect && it.at > at && !it.is_typo;
        self.rewordings
            .iter()
            .find(changed)
            .map_or(&self.last.aspects[aspect.0].card, |it| &it.from)
    }

    /// A dealt scene or twist, with its card as that then read.
    pub(crate) fn tell(&self, idea: &Idea, at: Key) -> Option<String> {
        self.last.tell_quoting(idea, |card| self.card(card, at).text.clone())
    }

    /// The words that this step replaced, if it changed the facts.
    pub(crate) fn replaced_by(&self, step: Key) -> Option<&Text> {
        let rewording = self.rewordings.iter().find(|it| it.at == step && !it.is_typo)?;
        Some(&rewording.from.text)
    }

    pub fn was_typo(&self, aspect: AspectId) -> Option<bool> {
        self.rewordings.iter().rfind(|it| it.aspect == aspect).map(|it| it.is_typo)
    }
}
