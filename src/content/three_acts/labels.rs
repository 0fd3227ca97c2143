use crate::{
    content::{and_list, count},
    rules::three_acts::{
        ActNumber, Bids, Card, House, Kind, Party, Pay, Points, Refill, Stance, Story, Target,
        Thin, Verdict,
    },
};

pub fn kind_name(kind: &Kind) -> &'static str {
    match kind {
        Kind::Concept => "Concept",
        Kind::Relationship => "Relationship",
        Kind::Trouble => "Trouble",
        Kind::Power => "Power",
        Kind::Absolute(_) => "Absolute",
        Kind::Plain => "Aspect",
    }
}

pub fn kind_hint(kind: &Kind) -> &'static str {
    match kind {
        Kind::Concept => "Who they are, in a phrase.",
        Kind::Relationship => "Whom they love, owe or cannot forgive.",
        Kind::Trouble => "What keeps landing them in it.",
        Kind::Power => "What they can do that others cannot.",
        Kind::Absolute(_) => "What always holds in their speciality. One each, one to a niche.",
        Kind::Plain => "Anything that is true from now on.",
    }
}

/// The heading of a card: "Absolute · Duels", "World".
pub fn card_label(card: &Card) -> String {
    match (card.on, &card.kind) {
        (Target::World, _) => "World".into(),
        (Target::Rules, _) => "Rule".into(),
        (_, Kind::Absolute(niche)) if !card.text.is_struck() => format!("Absolute · {niche}"),
        (_, kind) => kind_name(kind).into(),
    }
}

pub fn wording(card: &Card) -> &str {
    card.text.or("(blank)")
}

pub fn stance_name(stance: Stance) -> &'static str {
    match stance {
        Stance::Positive => "+ Helps",
        Stance::None => "No tap",
        Stance::Negative => "− Hurts",
    }
}

pub fn act_name(act: ActNumber) -> String {
    let name = match act {
        ActNumber::One => "Introduction",
        ActNumber::Two => "Rising Action",
        ActNumber::Three => "Conclusion",
    };
    format!("{act} · {name}")
}

/// TR14.
pub fn act_purpose(act: ActNumber) -> &'static str {
    match act {
        ActNumber::One => "Show who everyone is and what they want. Start trouble; settle nothing.",
        ActNumber::Two => "Make it worse. Set wants against each other, and let the bills come in.",
        ActNumber::Three => "Answer the big question. Spend everything: there is no Act IV.",
    }
}

pub fn refill_rule(refill: Refill) -> &'static str {
    match refill {
        Refill::TopUp => "Each Act tops PCs up to the starting amount, and they keep any extra.",
        Refill::Reset => "Each Act resets PCs to exactly the starting amount.",
        Refill::Carry => "PCs carry what they have from Act to Act, with no refill.",
    }
}

pub fn house_rules(house: House) -> String {
    let amount = |set: Option<Points>, usual: &str| {
        set.map_or(usual.into(), |set| count(set.0 as usize, "point"))
    };
    format!(
        "PCs start on {}, and the GM on {}. {} Bids are {}, and {}.",
        amount(house.points, "a point for each player"),
        amount(house.budget, "two more than there are players"),
        refill_rule(house.refill),
        if house.bids == Bids::Sealed { "sealed" } else { "open" },
        if house.pay == Pay::Winner { "only whoever decides pays" } else { "everyone pays" },
    )
}

/// "Vex, Oru and GM".
pub fn names(story: &Story, parties: &[Party]) -> String {
    and_list(&parties.iter().map(|party| story.name(*party)).collect::<Vec<_>>())
}

/// "Oru decides. Oru pays 3."
pub fn verdict_words(story: &Story, verdict: &Verdict) -> String {
    format!("{} {}", ruling(story, verdict), payments(story, verdict))
}

/// "Oru decides."
fn ruling(story: &Story, verdict: &Verdict) -> String {
    let deciders: Vec<_> = verdict.deciders().collect();
    let verb = if deciders.len() == 1 { "decides" } else { "decide together" };
    format!("{} {verb}.", names(story, &deciders))
}

/// "Oru pays 3 and Kit earns 1."
fn payments(story: &Story, verdict: &Verdict) -> String {
    let mut payments = Vec::new();
    for outcome in &verdict.outcomes {
        for (verb, points) in [("pays", outcome.pays), ("earns", outcome.earns)] {
            if points > Points::ZERO {
                payments.push(format!("{} {verb} {points}", story.name(outcome.side.party)));
            }
        }
    }
    if payments.is_empty() { "No points move.".into() } else { and_list(&payments) + "." }
}

/// TR1: a sentence for each way in which the building is thin.
pub fn advice(story: &Story) -> Vec<String> {
    let (mut no_concept, mut no_ties, mut advice) = (Vec::new(), Vec::new(), Vec::new());
    for thin in story.thin_spots() {
        match thin {
            Thin::NoConcept(seat) => no_concept.push(Party::Pc(seat)),
            Thin::NoRelationship(seat) => no_ties.push(Party::Pc(seat)),
            Thin::NoOpposition => {
                advice.push("No opposition yet: name an NPC who stands in the way.".into())
            }
            Thin::BareWall => {
                advice.push("The wall is bare: add something about the world.".into())
            }
            Thin::Blanks(blanks) => {
                advice.push(format!("{} still to fill in.", count(blanks, "blank card")))
            }
        }
    }
    let lacking = [("Concept", no_concept), ("Relationship", no_ties)];
    let lacking = lacking.iter().filter(|(_, who)| !who.is_empty());
    lacking
        .map(|(what, who)| format!("No {what} yet: {}.", names(story, who)))
        .chain(advice)
        .collect()
}
