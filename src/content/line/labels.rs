use crate::{
    content::and_list,
    rules::line::{Action, BioField, Boost, Debt, Effect, Show},
};

pub fn action_name(action: Action) -> &'static str {
    match action {
        Action::Line => "Line?",
        Action::Choice => "Make A Choice",
        Action::Wait => "Wait For Cue",
        Action::Exit => "Exit",
        Action::Cue => "Cue",
        Action::Direct => "Direct",
        Action::Enter => "Enter",
    }
}

/// What the player is thinking as they take the action.
pub fn premise(action: Action) -> &'static str {
    match action {
        Action::Line => "It’s gone. All of it",
        Action::Choice => "Watch this, everyone",
        Action::Wait => "Any second now…",
        Action::Exit => "Isn’t that my exit?",
        Action::Cue => "An effect goes here",
        Action::Direct => "We never staged it so",
        Action::Enter => "Aren’t I on now?",
    }
}

pub fn field_label(field: BioField) -> &'static str {
    match field {
        BioField::Name => "Name",
        BioField::Pronouns => "Pronouns",
        BioField::Appearance => "Appearance",
        BioField::Job => "Preferred Job",
        BioField::Production => "Last Production",
        BioField::Shame => "Most Embarrassing Stage Moment",
    }
}

/// The deck in `public/decks/bios.txt` that suggests this field.
pub fn field_deck(field: BioField) -> &'static str {
    match field {
        BioField::Name => "name",
        BioField::Pronouns => "pronouns",
        BioField::Appearance => "appearance",
        BioField::Job => "job",
        BioField::Production => "production",
        BioField::Shame => "shame",
    }
}

pub fn debt(debt: Debt) -> &'static str {
    match debt {
        Debt::LastLine => "Owes a last line",
        Debt::Cover => "Needs covering",
        Debt::Chore => "Has a chore",
    }
}

/// "Ben’s cue and Cy’s direction".
pub fn boost_sources(show: &Show, boosts: &[Boost]) -> String {
    let mut sources = Vec::new();
    for boost in boosts {
        let deed = match boost.action {
            Action::Direct => "direction",
            Action::Wait => "glare",
            _ => "cue",
        };
        let source = format!("{}’s {deed}", show.name(boost.from));
        if !sources.contains(&source) {
            sources.push(source);
        }
    }
    and_list(&sources)
}

pub fn effect_name(effect: Effect) -> &'static str {
    effect_words(effect).0
}

/// What the house sees or hears, for those who cannot.
pub fn effect_caption(effect: Effect) -> &'static str {
    effect_words(effect).1
}

fn effect_words(effect: Effect) -> (&'static str, &'static str) {
    match effect {
        Effect::Thunder => ("Thunder", "Thunder rolls."),
        Effect::Doorbell => ("Doorbell", "A doorbell rings."),
        Effect::Telephone => ("Telephone", "A telephone rings."),
        Effect::Applause => ("Applause", "Applause breaks out."),
        Effect::Sting => ("Sting", "A dramatic chord: dun, dun, dunnn."),
        Effect::Foghorn => ("Foghorn", "A foghorn sounds."),
        Effect::Blackout => ("Blackout", "The stage goes black."),
        Effect::Dawn => ("Dawn", "Dawn breaks."),
        Effect::Moonlight => ("Moonlight", "Moonlight floods the stage."),
        Effect::Inferno => ("Inferno", "The stage glows red as fire."),
    }
}
