//! The 21 results: once as an instruction to read aloud, once as history.

use crate::{
    content::{and_list, line::field_label, or_list, signed},
    rules::{
        SeatId, Text,
        line::{Action::*, Band::*, Roll, Show},
    },
};

/// What the table does now.
pub fn instruction(show: &Show, roll: &Roll) -> String {
    let who = show.name(roll.attempt.seat);
    let names = |seats: &[SeatId]| seats.iter().map(|seat| show.name(*seat)).collect::<Vec<_>>();
    let (stage, booth, on_call) = (names(&roll.stage), names(&roll.booth), names(&roll.on_call));
    // LR7: anyone may help, but a name gets it done. The die spreads the work round.
    let pick = |first: &[Text], then: &[Text]| {
        let choice = if first.is_empty() { then } else { first };
        let turn = usize::from(roll.attempt.die.face()).checked_rem(choice.len());
        turn.map_or_else(|| "Someone".into(), |turn| choice[turn].clone())
    };
    let (prompter, cover) = (pick(&booth, &stage), pick(&stage, &booth));
    let actors =
        if stage.is_empty() { "the empty stage".into() } else { few(&stage, "the cast", and_list) };
    let (any_tech, all_tech) =
        (few(&on_call, "Anyone on Tech", or_list), few(&on_call, "Everyone on Tech", and_list));

    match (roll.attempt.action, roll.band()) {
        (Exit, Low) => format!("Not so fast, {who}. The house adores you, and your part goes on."),
        (Exit, Mid) => format!("One last line, {who}. Make it count, then get to the booth."),
        (Exit, High) => {
            format!("That really was your exit, {who}. Off you go, and grab a headset.")
        }
        (Line, Low) => format!("Silence from the wings. {who}, say something. Anything. Now."),
        (Line, Mid) => {
            format!("{prompter} may whisper the first few words. {who}, you must start with them.")
        }
        (Line, High) => {
            format!("Huddle, everyone. You have a few minutes to work out {who}’s line.")
        }
        (Choice, Low) => {
            format!("Everyone is staring, {who}. Creep back to your spot. It is still your line.")
        }
        (Choice, Mid) => format!("This needed rehearsing, {who}. {cover}, cover until it’s done."),
        (Choice, High) => format!("It works, {who}. Nobody knows why. Show us."),
        (Wait, Low) if on_call.is_empty() => {
            format!("{who} glares at the booth, and nobody is there to see it. Carry on.")
        }
        (Wait, Low) => {
            format!("The booth misses {who}’s glare. {all_tech}: do nothing for a few lines.")
        }
        (Wait, Mid) if on_call.is_empty() => {
            format!("A fine glare, {who}. Whoever reaches the controls first may take an action.")
        }
        (Wait, Mid) => {
            format!("{who} is glaring at the booth. {any_tech}: take an action, would you?")
        }
        (Wait, High) if on_call.is_empty() => {
            format!("What a glare, {who}. The next Tech action is at +1, and you may suggest it.")
        }
        (Wait, High) => {
            format!("Message received. {any_tech}: take an action at +1. {who} may suggest which.")
        }
        (Cue, Low) if roll.attempt.cue.is_some() => {
            format!("Wrong button, {who}. Go and fix it. Cast, that was meant to happen.")
        }
        (Cue, Low) => format!(
            "That was not the button, {who}. Say what went off instead, then go and fix it."
        ),
        (Cue, Mid) => format!("Near enough, {who}. Tell us what the house sees and hears."),
        (Cue, High) => {
            format!("Right on the beat, {who}. Describe it. The next Acting action is at +1.")
        }
        (Direct, Low) => {
            format!("No, no, like this! {who}, stride on and demonstrate. You are Acting now.")
        }
        (Direct, Mid) => {
            format!("{who}, give {actors} notes on blocking and mood. No answering back.")
        }
        (Direct, High) => format!(
            "{who}, ask {actors} what they want and what the scene is for. Next action on stage: +1."
        ),
        (Enter, Low) => {
            format!("Not yet, {who}. Something backstage needs doing first. Tell us what.")
        }
        (Enter, Mid) => {
            format!("{who} is not ready. {cover}, cover with a line. Then on you go, {who}.")
        }
        (Enter, High) => format!("You’re on, {who}. Walk in as if you know why."),
    }
}

/// What happened, for the log and the prompt book.
pub fn account(show: &Show, roll: &Roll) -> String {
    let deed = match (roll.attempt.action, roll.band()) {
        (Exit, Low) => "tried to leave, but the house would not have it",
        (Exit, Mid) => "delivered a parting line and left the stage",
        (Exit, High) => "made a clean exit",
        (Line, Low) => "dried, got no prompt, and spoke anyway",
        (Line, Mid) => "dried, and listened for a whisper",
        (Line, High) => "dried, and the whole company huddled over the line",
        (Choice, Low) => "made a bold choice, and unmade it",
        (Choice, Mid) => "made a bold choice that needed covering",
        (Choice, High) => "made a bold choice, and it worked",
        (Wait, Low) => "glared at the booth to no effect",
        (Wait, Mid) => "glared at the booth until it stirred",
        (Wait, High) => "gave the booth a look that it understood perfectly",
        (Cue, Low) => "hit the wrong button and went off to fix it",
        (Cue, Mid) => "fired a cue, more or less on time",
        (Cue, High) => "fired a cue right on the beat",
        (Direct, Low) => "strode on to demonstrate, and stayed",
        (Direct, Mid) => "gave notes to a silent cast",
        (Direct, High) => "got the cast talking about what it all meant",
        (Enter, Low) => "was about to go on when a chore came up",
        (Enter, Mid) => "came on late, under cover",
        (Enter, High) => "made an entrance",
    };
    let effect = roll.effect().map(|effect| format!(" {}", super::effect_caption(effect)));
    format!("{} {deed}.{}", show.name(roll.attempt.seat), effect.unwrap_or_default())
}

/// "Rolled 2, −1 for “Waltzed into the pit”, +1 from Cy’s direction".
pub fn arithmetic(show: &Show, roll: &Roll) -> String {
    let mut sum = format!("Rolled {}", roll.attempt.die.face());
    for hook in &roll.attempt.hooks {
        let bio =
            show.creative(roll.attempt.seat).ok().and_then(|it| it.bio[hook.field()].legible());
        let reason =
            bio.map_or_else(|| field_label(hook.field()).into(), |line| format!("“{line}”"));
        sum += &format!(", {} for {reason}", signed(hook.modifier()));
    }
    if !roll.boosts.is_empty() {
        sum +=
            &format!(", +{} from {}", roll.boosts.len(), super::boost_sources(show, &roll.boosts));
    }
    sum
}

/// The names, unless there are too many to read aloud.
fn few(names: &[Text], many: &str, list: fn(&[Text]) -> String) -> String {
    if names.len() > 3 { many.into() } else { list(names) }
}
