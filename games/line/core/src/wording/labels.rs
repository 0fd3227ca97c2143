use crate::rules::{Beat, BioField, Boost, Debt, Effect, Show, StageAction};

pub fn action_name(action: StageAction) -> &'static str {
    match action {
        StageAction::Line => words::action_line(),
        StageAction::Choice => words::action_choice(),
        StageAction::Wait => words::action_wait(),
        StageAction::Exit => words::action_exit(),
        StageAction::Cue => words::action_cue(),
        StageAction::Direct => words::action_direct(),
        StageAction::Enter => words::action_enter(),
    }
}

/// What the player is thinking as they take the action.
pub fn premise(action: StageAction) -> &'static str {
    match action {
        StageAction::Line => words::premise_line(),
        StageAction::Choice => words::premise_choice(),
        StageAction::Wait => words::premise_wait(),
        StageAction::Exit => words::premise_exit(),
        StageAction::Cue => words::premise_cue(),
        StageAction::Direct => words::premise_direct(),
        StageAction::Enter => words::premise_enter(),
    }
}

pub fn field_label(field: BioField) -> &'static str {
    match field {
        BioField::Name => words::bio_name(),
        BioField::Pronouns => words::bio_pronouns(),
        BioField::Appearance => words::bio_appearance(),
        BioField::Job => words::bio_job(),
        BioField::Production => words::bio_production(),
        BioField::Shame => words::bio_shame(),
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

pub fn beat_name(beat: Beat) -> &'static str {
    match beat {
        Beat::Scene => words::a_new_scene(),
        Beat::Interval => words::the_interval(),
        Beat::Twist => words::a_twist(),
        Beat::Ending => words::find_an_ending(),
    }
}

pub fn debt(debt: Debt) -> &'static str {
    match debt {
        Debt::LastLine => words::debt_last_line(),
        Debt::Cover => words::debt_cover(),
        Debt::Chore => words::debt_chore(),
    }
}

/// "Ben’s cue and Cy’s direction".
pub fn boost_sources(show: &Show, boosts: &[Boost]) -> String {
    let mut sources = Vec::new();
    for boost in boosts {
        let name = show.short_name(boost.from);
        let source = match boost.action {
            StageAction::Direct => words::bonus_of_direct(name),
            StageAction::Wait => words::bonus_of_wait(name),
            _ => words::bonus_of_cue(name),
        };
        if !sources.contains(&source) {
            sources.push(source);
        }
    }
    words::all_of(&sources)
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
        Effect::Thunder => (words::effect_thunder(), words::caption_thunder()),
        Effect::Doorbell => (words::effect_doorbell(), words::caption_doorbell()),
        Effect::Telephone => (words::effect_telephone(), words::caption_telephone()),
        Effect::Applause => (words::effect_applause(), words::caption_applause()),
        Effect::Sting => (words::effect_sting(), words::caption_sting()),
        Effect::Foghorn => (words::effect_foghorn(), words::caption_foghorn()),
        Effect::Blackout => (words::effect_blackout(), words::caption_blackout()),
        Effect::Dawn => (words::effect_dawn(), words::caption_dawn()),
        Effect::Moonlight => (words::effect_moonlight(), words::caption_moonlight()),
        Effect::Inferno => (words::effect_inferno(), words::caption_inferno()),
    }
}
