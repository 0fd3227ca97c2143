//! The few sentences of a one-page story that are not the table's own.

use engine::{
    Folded, Key, Text,
    phrases::{as_sentence, unstopped},
};

use crate::{
    quotation::Quotations,
    rules::{Conflict, Framing, Kind, NpcId, Party, Side, Stance, Story, Target, Verdict},
};

/// People go by the names that they ended with, and cards read as they did `at` one step.
#[derive(Clone, Copy)]
pub(super) struct Stock<'a> {
    pub last: &'a Story,
    pub quotations: &'a Quotations<'a>,
    pub at: Key,
}

impl Stock<'_> {
    pub fn set_up(self, framing: &Framing, caller: Party) -> String {
        let want = framing.want.legible().map(|want| match caller {
            Party::Gm => words::page_stakes(want),
            Party::Pc(_) => wanting(&self.last.short_name(caller), want),
        });
        let idea = framing.idea.as_ref().and_then(|idea| self.quotations.tell(idea, self.at));
        let parts = [framing.place.legible().map(String::from), idea, want];
        Vec::from_iter(parts.iter().flatten().map(|part| as_sentence(part))).join(" ")
    }

    /// TR27: who stood with the PC that had most allies, and who with the GM's `foe`.
    pub fn stand(self, conflict: &Conflict, foe: Option<NpcId>) -> Option<String> {
        let allies = |side: Party| {
            let backers = conflict.backers(side);
            Vec::from_iter(backers.map(|ally| self.last.short_name(Party::Pc(ally.seat))))
        };
        let pcs = conflict.sides.iter().map(|side| side.party).filter(|it| *it != Party::Gm);
        let lead = pcs.max_by_key(|pc| conflict.backing(*pc))?;
        let (name, friends, traitors) =
            (self.last.short_name(lead), allies(lead), allies(Party::Gm));
        let stand = (!friends.is_empty()).then(|| match self.named(foe) {
            Some(foe) => words::page_faced(&name, foe, &friends),
            None => words::page_allies(&name, &friends),
        });
        let treason = (!traitors.is_empty())
            .then(|| words::page_sided(traitors.len(), &traitors, self.name(Party::Gm, foe)));
        stand.into_iter().chain(treason).reduce(|one, other| [one, other].join(" "))
    }

    /// Who had their way, and by what card. Scenes that follow each other word it differently.
    pub fn outcome(self, verdict: &Verdict, scene: usize) -> String {
        let name = |side: &Side| self.name(side.party, verdict.gm_stood_for);
        let sides = |decides: bool| {
            let outcomes = verdict.outcomes.iter().filter(move |it| it.decides == decides);
            Vec::from_iter(outcomes.map(|it| &it.side))
        };
        let (winners, losers) = (sides(true), sides(false));
        let [winner] = winners[..] else {
            return words::page_shared(&Vec::from_iter(winners.into_iter().map(name)));
        };
        let beaten = Vec::from_iter(losers.iter().copied().map(name));
        let undone = match losers[..] {
            [only] if only.stance == Stance::Negative => self.using(only, verdict.gm_stood_for),
            _ => None,
        };
        let helped =
            self.using(winner, verdict.gm_stood_for).filter(|_| winner.stance == Stance::Positive);
        match (undone, helped.unwrap_or_else(|| name(winner).to_string())) {
            (Some(loser), _) => words::page_undone(loser, name(winner)),
            (None, winner) if scene % 2 == 1 => words::page_won(winner, &beaten),
            (None, winner) => words::page_too_much(winner, &beaten),
        }
    }

    /// A side and its card, for a sentence to go on from: "Vex owes a debt, and".
    fn using(self, side: &Side, foe: Option<NpcId>) -> Option<String> {
        let card = self.quotations.card(side.aspect?, self.at);
        let (name, words) = (self.name(side.party, foe), card.text.legible()?);
        let own = side.party.seat().map(Target::Pc).or(foe.map(Target::Npc));
        // A Concept only names them, and a card with a comma is too long to go on from.
        let runs_on =
            own == Some(card.on) && card.kind != Kind::Concept && !words.contains([',', ';']);
        Some(match said_of(&name, words).filter(|_| runs_on) {
            Some(clause) => words::page_clause(clause),
            None => words::page_with_card(name, unstopped(words)),
        })
    }

    /// The GM is not in the story, but whatever they stood for is.
    fn name(self, party: Party, foe: Option<NpcId>) -> Text {
        match party {
            Party::Pc(_) => self.last.short_name(party),
            Party::Gm => self.named(foe).unwrap_or_else(|| words::opposition().into()),
        }
    }

    fn named(self, npc: Option<NpcId>) -> Option<Text> {
        Some(self.last.npc_name(npc?)).filter(|name| name.legible().is_some())
    }
}

/// "Vex wants to get the ledger back", if it can follow on. One that says "my" has to be quoted.
fn wanting(name: &Text, want: &str) -> String {
    let (opening, folded) = (words::want_opening(), Folded::new(want));
    let is_personal = words::first_person().split(' ').any(|it| folded.holds(&Folded::new(it)));
    let rest = want.split_once(' ').filter(|(first, _)| first.to_lowercase() == opening);
    match rest.filter(|(_, rest)| rest.starts_with(char::is_lowercase) && !is_personal) {
        Some((_, rest)) => words::page_wants(name, [opening, rest].join(" ")),
        None => words::page_want(name, unstopped(want)),
    }
}

/// A character's new card.
pub(super) fn revealing(name: &Text, card: &str) -> String {
    match said_of(name, card) {
        Some(clause) => as_sentence(&clause),
        None => words::page_learnt(name, unstopped(card)),
    }
}

/// "Vex owes the Deacon a boat", if the card begins with a word that is known to follow a name.
fn said_of(name: &Text, card: &str) -> Option<String> {
    let (first, rest) = unstopped(card).split_once(' ')?;
    let verb = first.to_lowercase();
    let is_clause = words::card_verbs().split(' ').any(|it| it == verb)
        && rest.ends_with(char::is_alphanumeric);
    is_clause.then(|| format!("{name} {verb} {rest}"))
}
