//! The program, the curtain call and the prompt book.

use super::{Block, Document, Entry};
use crate::{
    content::line::{account, field_label},
    record::Timeline,
    rules::{
        SeatId,
        line::{Action::*, Band::*, Creative, Hook, Move, Role, Roll, Show},
    },
};

/// A paragraph of the prompt book breaks after about this many bytes.
const PARAGRAPH: usize = 360;

pub fn program(title: &str, show: &Show) -> Document {
    let mut document = Document::new(title, "Tonight only, and entirely from memory");
    document.section("The company", show.cast.iter().map(bio).collect());
    document.tell("The management regrets that nobody recalls rehearsing. Please silence your phones and your expectations.");
    document
}

pub fn prompt_book(title: &str, timeline: &Timeline<Show>) -> Document {
    let last = timeline.state();
    let mut document = Document::new(title, "The prompt book, as it was really performed");
    let (mut quotes, mut running) = (last.quotes.iter(), false);
    timeline.walk(&mut |show, mv, at| {
        let did = |seat: &SeatId, deed: &str| format!("{} {deed}.", last.name(*seat));
        let sentence = match mv {
            Move::Start(seat) => {
                running = true;
                document.blocks.push(Block::Heading("The performance".into()));
                let setting =
                    last.setting.legible().map(|setting| format!("Lights up on: {setting}"));
                document.blocks.extend(setting.map(Block::Quote));
                did(seat, "opened the show")
            }
            _ if !running => return,
            Move::Quote(_) => {
                let quote = quotes.next().and_then(|quote| quote.legible());
                return document.blocks.extend(quote.map(|quote| Block::Quote(quote.into())));
            }
            Move::Roll(attempt) => account(last, &show.roll_of(attempt, at)),
            Move::Join(_) => show
                .free_seat()
                .map(|seat| did(&seat, "arrived at the stage door"))
                .unwrap_or_default(),
            Move::Leave(seat) => did(seat, "slipped out of the theatre"),
            Move::Return(seat) => did(seat, "came back"),
            Move::Place(seat, Role::Acting) => did(seat, "was sent on"),
            Move::Place(seat, Role::Tech) => did(seat, "was called off"),
            Move::End => "Curtain.".into(),
            _ => return,
        };
        match document.blocks.last() {
            Some(Block::Paragraph(text)) if text.len() > PARAGRAPH => {
                document.blocks.push(Block::Paragraph(sentence))
            }
            _ => document.tell(&sentence),
        }
    });
    let bow = |(seat, praise): (SeatId, String)| {
        Entry::new(last.name(seat).as_str(), "").fact("", Some(&praise))
    };
    document.section("Curtain call", bows(timeline).into_iter().map(bow).collect());
    document.section("The company", last.cast.iter().map(bio).collect());
    document
}

/// Something to applaud each player for, from what they really did. Nothing is counted.
pub fn bows(timeline: &Timeline<Show>) -> Vec<(SeatId, String)> {
    let mut deeds: Vec<(SeatId, &str)> = Vec::new();
    timeline.walk(&mut |show, mv, at| {
        let mut note = |seat, deed| {
            if !deeds.contains(&(seat, deed)) {
                deeds.push((seat, deed));
            }
        };
        match mv {
            Move::Start(seat) => note(*seat, "Faced the house first."),
            Move::Roll(attempt) => {
                note(attempt.seat, praise(&show.roll_of(attempt, at)));
                if attempt.hooks.contains(&Hook::Shame) {
                    note(attempt.seat, "Looked an old embarrassment in the eye.");
                }
            }
            _ => {}
        }
    });
    let bow = |creative: &Creative| {
        // The rarest deeds are the ones that were most theirs.
        let shared_by = |deed: &str| deeds.iter().filter(|(_, other)| *other == deed).count();
        let theirs =
            || deeds.iter().filter(|(seat, _)| *seat == creative.seat).map(|(_, deed)| *deed);
        let by_rarity = (1..=deeds.len())
            .flat_map(|sharers| theirs().filter(move |deed| shared_by(deed) == sharers));
        let best: Vec<_> = by_rarity.take(3).collect();
        let quiet = "Got through a whole opening night without once needing the die.";
        (creative.seat, if best.is_empty() { quiet.into() } else { best.join(" ") })
    };
    timeline.state().cast.iter().map(bow).collect()
}

fn praise(roll: &Roll) -> &'static str {
    match (roll.attempt.action, roll.band()) {
        (Exit, Low) => "Was too well loved to leave.",
        (Exit, Mid) => "Had the last word.",
        (Exit, High) => "Knew when to go.",
        (Line, Low) => "Spoke into the void, unprompted.",
        (Line, Mid) => "Made a speech out of a whisper.",
        (Line, High) => "Brought the whole company together over one line.",
        (Choice, Low) => "Dared, and survived it.",
        (Choice, Mid) => "Committed to the bit for as long as it took.",
        (Choice, High) => "Made a choice that they will talk about for years.",
        (Wait, Low) => "Held a silence beautifully.",
        (Wait, Mid | High) => "Ran the booth by eyebrow alone.",
        (Cue, Low) => "Gave us an effect that nobody saw coming.",
        (Cue, Mid) => "Kept the magic running.",
        (Cue, High) => "Hit a cue to the heartbeat.",
        (Direct, Low) => "Led by example, in full view.",
        (Direct, Mid) => "Had notes, and gave them.",
        (Direct, High) => "Found out what the play was about.",
        (Enter, Low) => "Did the job that nobody else saw.",
        (Enter, Mid) => "Was worth the wait.",
        (Enter, High) => "Arrived like the plot itself.",
    }
}

fn bio(creative: &Creative) -> Entry {
    let bio = &creative.bio;
    let entry = Entry::new(bio.name.as_str(), bio.pronouns.legible().unwrap_or_default());
    let fields = Hook::ALL.map(Hook::field).into_iter();
    fields.fold(entry.fact("", bio.appearance.legible()), |entry, field| {
        entry.fact(field_label(field), bio[field].legible())
    })
}
