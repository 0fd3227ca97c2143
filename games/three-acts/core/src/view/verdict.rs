//! The view of how a conflict came out.

use engine::{Action, Key, Look, Text};
use serde::{Deserialize, Serialize};

use super::StoryViewer;
use crate::{
    StoryIntent,
    rules::{Aspect, AspectId, Party, Side, Verdict},
    wording::bids_naming,
};

/// How a conflict has just come out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VerdictView {
    /// Each side that decides, and its backers.
    pub victors: Vec<Victor>,
    /// "7 against 6", and who earns.
    pub score: String,
    /// "Marisol, tell us how it goes."
    pub heading: String,
    /// In the finale, who backed the losers. T15, TR10: and every card that must stay true.
    pub line: String,
    pub play_on: Action,
    /// With its label: the end of the scene, or after the finale that of the story.
    pub end: Option<(String, Action)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Victor {
    pub look: Look,
    pub name: String,
    /// The one that they used, if any.
    pub card: String,
}

impl<'a> StoryViewer<'a> {
    pub fn verdict(self) -> Option<VerdictView> {
        let verdict = self.story.fresh_verdict()?;
        let name = |party| self.side_name(party, verdict.gm_stood_for);
        let sides = verdict.outcomes.iter().map(|outcome| outcome.side);
        let bids = match Vec::from_iter(sides.clone().filter_map(Side::total))[..] {
            [one, other] => Some(words::score(one.max(other).0, one.min(other).0)),
            _ => bids_naming(sides.map(|side| (side.party, side.total())), &name),
        };
        let losing = verdict.outcomes.iter().filter(|it| !it.decides && self.story.is_finale());
        let fallen = losing.filter(|it| !it.allies.is_empty()).map(|it| {
            let names = Vec::from_iter(it.allies.iter().map(|ally| name(Party::Pc(ally.seat))));
            words::page_sided(names.len(), &names, name(it.side.party))
        });
        let deciders = Vec::from_iter(verdict.deciders().map(name));
        let winning = verdict.outcomes.iter().filter(|outcome| outcome.decides);
        let allies = winning.clone().flat_map(|it| &it.allies);
        let backers = Vec::from_iter(allies.map(|ally| (Party::Pc(ally.seat), ally.card)));
        let victor = |(party, card): (Party, Option<AspectId>)| Victor {
            look: self.look_of(party),
            name: name(party).to_string(),
            card: card
                .and_then(|id| self.story.aspects[id.0].card.text.legible())
                .unwrap_or_default()
                .into(),
        };
        let heading = match &deciders[..] {
            [only] if !backers.is_empty() => words::tell_us_with_allies(only),
            all => words::tell_us(all.len(), all),
        };
        let quoted = Vec::from_iter(
            self.held(verdict)
                .map(|it| words::card_of(&it.card.text, self.story.short_target_name(it.card.on))),
        );
        Some(VerdictView {
            victors: winning
                .map(|it| (it.side.party, it.side.aspect))
                .chain(backers)
                .map(victor)
                .collect(),
            score: Vec::from_iter(bids.into_iter().chain(earnings(verdict, &name))).join(" · "),
            heading,
            line: Vec::from_iter(
                fallen.chain((!quoted.is_empty()).then(|| words::still_true(&quoted))),
            )
            .join(" "),
            play_on: self.action(StoryIntent::PlayOn(self.story.latest.as_ref()?.key)),
            end: self.end_after_verdict(),
        })
    }

    fn end_after_verdict(self) -> Option<(String, Action)> {
        let scene = self.story.scene()?.key;
        let open = |label: &str, intent| Some((label.into(), self.open_action(intent)?));
        open(words::on_to_the_ending(), StoryIntent::EndFinale(scene))
            .or_else(|| open(words::end_the_scene(), StoryIntent::Close(scene)))
    }

    /// T15: the cards that the open conflict, or the verdict, must leave true.
    pub fn holding(self) -> Vec<Key> {
        let verdict = self.story.verdict().or_else(|| self.story.fresh_verdict().cloned());
        verdict.iter().flat_map(|it| self.held(it)).map(|aspect| aspect.key).collect()
    }

    fn held(self, verdict: &Verdict) -> impl Iterator<Item = &'a Aspect> {
        let held = verdict.must_hold.iter().filter_map(move |id| self.story.aspect(*id).ok());
        held.filter(move |aspect| !self.story.is_put_away(aspect.card.on))
    }
}

/// TR6: "Deacon earns a point.", if anyone does.
pub(super) fn earnings(verdict: &Verdict, name: &dyn Fn(Party) -> Text) -> Option<String> {
    let earning = verdict.outcomes.iter().filter(|outcome| outcome.earns.0 > 0);
    let names = Vec::from_iter(earning.map(|outcome| name(outcome.side.party)));
    (!names.is_empty()).then(|| words::earn_a_point(names.len(), &names))
}
