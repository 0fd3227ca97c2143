use engine::{SeatId, Text};
use reading::CardLabel;

use crate::{
    playset::{Place, Prepared},
    rules::{
        ActNumber, Ally, Bids, Card, House, Kind, Party, Pay, Points, Refill, Stance, Story,
        Target, Thin, Verdict, Way,
    },
};

pub fn kind_name(kind: &Kind) -> &'static str {
    CardLabel::from(kind.clone()).name()
}

pub fn kind_hint(kind: &Kind) -> &'static str {
    match kind {
        Kind::Concept => words::concept_hint(),
        Kind::Relationship => words::relationship_hint(),
        Kind::Trouble => words::trouble_hint(),
        Kind::Power => words::power_hint(),
        Kind::Absolute(_) => words::absolute_hint(),
        Kind::Plain => words::aspect_hint(),
    }
}

/// The heading of a card: "Absolute · Duels", "World".
pub fn card_label(card: &Card) -> String {
    match (card.on, &card.kind) {
        (Target::World, _) => words::world().into(),
        (Target::Rules, _) => words::rule().into(),
        (_, Kind::Absolute(niche)) if !card.text.is_struck() => words::absolute_in(niche),
        (_, kind) => kind_name(kind).into(),
    }
}

pub fn wording(card: &Card) -> &str {
    card.text.or(words::blank_card())
}

pub fn stance_name(stance: Stance) -> &'static str {
    match stance {
        Stance::Positive => words::helps(),
        Stance::None => words::no_tap(),
        Stance::Negative => words::hurts(),
    }
}

pub fn act_name(act: ActNumber) -> String {
    match act {
        ActNumber::One => words::act_one_name(),
        ActNumber::Two => words::act_two_name(),
        ActNumber::Three => words::act_three_name(),
    }
    .into()
}

/// "Rising Action".
pub fn act_part(act: ActNumber) -> &'static str {
    match act {
        ActNumber::One => words::act_one_part(),
        ActNumber::Two => words::act_two_part(),
        ActNumber::Three => words::act_three_part(),
    }
}

pub fn way_name(way: Way) -> &'static str {
    match way {
        Way::Quick => words::way_quick(),
        Way::Round => words::way_round(),
        Way::Phones => words::way_phones(),
        Way::Paper => words::way_paper(),
    }
}

/// TR14.
pub fn act_purpose(act: ActNumber) -> &'static str {
    match act {
        ActNumber::One => words::act_one_purpose(),
        ActNumber::Two => words::act_two_purpose(),
        ActNumber::Three => words::act_three_purpose(),
    }
}

pub fn refill_rule(refill: Refill) -> &'static str {
    match refill {
        Refill::TopUp => words::top_up_rule(),
        Refill::Reset => words::reset_rule(),
        Refill::Carry => words::carry_rule(),
    }
}

pub fn house_rules(house: House) -> String {
    let amount =
        |set: Option<Points>, usual: &str| set.map_or(usual.into(), |set| words::points(set.0));
    let deal = words::deal_rule(
        amount(house.points, words::usual_points()),
        amount(house.budget, words::usual_budget()),
    );
    let bids = match (house.bids, house.pay) {
        (Bids::Open, Pay::All) => words::open_all_pay(),
        (Bids::Open, Pay::Winner) => words::open_winner_pays(),
        (Bids::Sealed, Pay::All) => words::sealed_all_pay(),
        (Bids::Sealed, Pay::Winner) => words::sealed_winner_pays(),
    };
    let allies = house.allies.then(words::allies_rule);
    Vec::from_iter([&deal, refill_rule(house.refill), bids].into_iter().chain(allies)).join(" ")
}

pub(crate) fn each_name(story: &Story, parties: &[Party]) -> Vec<Text> {
    parties.iter().map(|party| story.name(*party)).collect()
}

/// "Oru decides. Oru pays 3.", with each side called as `name` says.
pub(crate) fn verdict_naming(verdict: &Verdict, name: &dyn Fn(Party) -> Text) -> String {
    let deciders: Vec<_> = verdict.deciders().map(name).collect();
    let ruling = words::decides(deciders.len(), &deciders);
    let mut payments = Vec::new();
    for outcome in &verdict.outcomes {
        let side = name(outcome.side.party);
        payments.extend((outcome.pays.0 > 0).then(|| words::pays(&side, outcome.pays.0)));
        let allies = outcome.allies.iter().map(|ally| name(Party::Pc(ally.seat)));
        payments.extend(allies.map(|ally| words::pays(ally, Ally::STAKE.0)));
        payments.extend((outcome.earns.0 > 0).then(|| words::earns(&side, outcome.earns.0)));
    }
    let payments = if payments.is_empty() {
        words::no_points_move().into()
    } else {
        words::payments(&payments)
    };
    format!("{ruling} {payments}")
}

/// TR8: "Oru bid 3 and Vex bid 0.", if there was any bidding.
pub(crate) fn bids_naming(
    bids: impl Iterator<Item = (Party, Option<Points>)>,
    name: &dyn Fn(Party) -> Text,
) -> Option<String> {
    let bids: Vec<_> =
        bids.filter_map(|(party, bid)| Some(words::side_bid(name(party), bid?.0))).collect();
    (!bids.is_empty()).then(|| words::bids_heard(&bids))
}

/// How a scene opened, for a story that has no words of the table's own.
pub(crate) fn scene_opening(story: &Story, caller: Party, guests: &[SeatId]) -> String {
    let guests: Vec<_> = guests.iter().map(|guest| story.name(Party::Pc(*guest))).collect();
    opening_with(story, caller, &guests)
}

/// The same, with whoever is named, PC or NPC.
pub(crate) fn opening_with(story: &Story, caller: Party, guests: &[Text]) -> String {
    match caller {
        Party::Gm if guests.is_empty() => words::scene_of_gm_alone().into(),
        Party::Gm => words::scene_of_gm(guests),
        Party::Pc(_) if guests.is_empty() => words::scene_alone(story.name(caller)),
        Party::Pc(_) => words::scene_with(story.name(caller), guests),
    }
}

/// TR1: a sentence for each way in which the building is thin.
pub fn advice(story: &Story) -> Vec<String> {
    let mut no_concept = Vec::new();
    let mut no_ties = Vec::new();
    let mut advice = Vec::new();
    for thin in story.thin_spots() {
        match thin {
            Thin::NoConcept(seat) => no_concept.push(story.name(Party::Pc(seat))),
            Thin::NoRelationship(seat) => no_ties.push(story.name(Party::Pc(seat))),
            Thin::NoOpposition => advice.push(words::no_opposition().into()),
            Thin::BareWall => advice.push(words::bare_wall().into()),
            Thin::Blanks(blanks) => advice.push(words::blanks_left(blanks)),
        }
    }
    let no_concept = (!no_concept.is_empty()).then(|| words::no_concept(&no_concept));
    let no_ties = (!no_ties.is_empty()).then(|| words::no_relationship(&no_ties));
    no_concept.into_iter().chain(no_ties).chain(advice).collect()
}

impl Prepared {
    /// "Hale · Trouble", "The world".
    pub fn heading(&self) -> String {
        match (&self.place, self.kind.niche()) {
            (Place::Person(name), Some(niche)) => {
                words::card_heading(name, words::absolute_in(niche))
            }
            (Place::Person(name), None) => words::card_heading(name, kind_name(&self.kind)),
            (place, _) => place.name(),
        }
    }
}

/// "Noir · Episode 2 · Spotlight on Vex", or for a one-shot, "Noir".
pub fn billing(story: &Story, in_season: bool) -> String {
    let genre = story.genre.as_ref().and_then(|genre| genre.legible()).map(str::to_owned);
    let is_numbered = in_season || !story.season.is_one_shot();
    let number = is_numbered.then(|| words::episode_number(story.season.episode));
    let spotlight =
        story.season.spotlight().map(|seat| words::spotlight_on(story.name(Party::Pc(seat))));
    [genre, number, spotlight].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
