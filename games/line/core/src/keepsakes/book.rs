//! The program, the curtain call and the prompt book.

use super::{Block, Document, EditableDocument, Entry, Passage};
use crate::{
    content::line::{account, action_name, field_label},
    record::{Corrections, ReplayStep, Timeline},
    rules::{
        Change, Key, Mark, SeatId, Seconds, Text,
        line::{
            Band::*, Creative, Hook, Move, Part, Phase, Production, Role, Roll, Show,
            StageAction::*,
        },
    },
    words,
};

/// A paragraph of the prompt book breaks after about this many bytes.
const PARAGRAPH: usize = 360;

pub fn program(title: &str, show: &Show) -> Document {
    produced_program(title, show, &Production::default())
}

pub(crate) fn produced_program(title: &str, show: &Show, production: &Production) -> Document {
    let mut document = Document::new(title, words::program_subtitle());
    let part =
        |part: &Part| Some(Entry::new(part.name.legible()?, "").fact("", part.want.legible()));
    document.section(words::the_parts(), production.parts.iter().filter_map(part).collect());
    document.section(words::the_company(), show.cast.iter().map(|it| bio(show, it)).collect());
    document.tell(words::program_notice());
    document
}

pub fn prompt_book(title: &str, timeline: &Timeline<Show>) -> Document {
    book_account(title, timeline, &Corrections::default()).document
}

pub(crate) fn book_account(
    title: &str,
    timeline: &Timeline<Show>,
    corrections: &Corrections,
) -> EditableDocument {
    let last = timeline.state();
    let mut book = EditableDocument::from(Document::new(title, words::book_subtitle()));
    let mut quotes = last.quotes.iter().zip(1_usize..);
    let (castings, mut untold) = (castings(timeline), Vec::new());
    timeline.retell(&mut |ReplayStep { key, change, before, after, at, .. }| {
        untold.extend(castings.iter().filter(|casting| casting.key == key));
        if moves_on(change) {
            for Casting { key, seat, part } in untold.drain(..) {
                let Some(part) = part.billing() else { continue };
                let label = words::card_heading(last.name(*seat), words::part());
                let stock = words::book_played(last.name(*seat), part);
                tell(&mut book, corrections.passage(*key, &Text::default(), label, stock));
            }
        }
        let Some(mv) = change.as_move().filter(|_| after.state.phase != Phase::Casting) else {
            return;
        };
        let passage =
            |written: &Text, label, stock| corrections.passage(key, written, label, stock);
        if let Move::Start(_) = mv {
            book.document.blocks.push(Block::Heading(words::the_performance().into()));
            book.document.blocks.extend(last.opening().map(words::log_setting).map(Block::Quote));
        }
        let is_quote = matches!(mv, Move::Quote(_) | Move::LateQuote(_));
        if let Some((quote, number)) = is_quote.then(|| quotes.next()).flatten() {
            let line = passage(quote, words::line_number(number), String::new());
            if quote.legible().is_some() {
                book.open(line);
            }
        } else if let Some((label, stock)) = happening(&before.state, mv, at, last) {
            tell(&mut book, passage(&Text::default(), label, stock));
        }
    });
    let bow = |(seat, praise): (SeatId, String)| {
        Entry::new(last.name(seat).as_str(), "").fact("", Some(&praise))
    };
    if let Phase::Over { .. } = last.phase {
        book.document.section(words::curtain_call(), bows(timeline).into_iter().map(bow).collect());
    }
    let company = company(timeline).into_iter().filter_map(|seat| last.creative(seat).ok());
    book.document.section(words::the_company(), company.map(|it| bio(last, it)).collect());
    book.document.settle_direction();
    book
}

/// Runs on from the last paragraph, unless that is long already.
fn tell(book: &mut EditableDocument, passage: Passage) {
    let own = words::isolated(passage.text.clone());
    let sentence = if own.is_empty() { &passage.stock } else { &own };
    match book.document.blocks.last() {
        Some(Block::Paragraph(text)) if text.len() <= PARAGRAPH => book.document.tell(sentence),
        _ => book.document.blocks.push(Block::Paragraph(sentence.clone())),
    }
    book.mark(passage);
}

/// LR14: one part that someone played, as it was last worded.
struct Casting {
    /// Of the change that first gave it to them.
    key: Key,
    seat: SeatId,
    part: Part,
}

/// To change only the name of a part, or only its want, is to reword it. So is any change before
/// the show has moved on, when a part that was dealt may be dealt again.
fn castings(timeline: &Timeline<Show>) -> Vec<Casting> {
    let (mut castings, mut played) = (Vec::<Casting>::new(), 0);
    timeline.retell(&mut |ReplayStep { key, change, before, .. }| match change {
        Change::Mark(Mark::Part(seat, part)) => {
            let old = before.top.stage.part(*seat);
            let rewords = old.is_some_and(|old| old.name == part.name || old.want == part.want);
            match castings.iter().rposition(|it| it.seat == *seat) {
                Some(at) if rewords || at >= played => castings[at].part = part.clone(),
                _ => castings.push(Casting { key, seat: *seat, part: part.clone() }),
            }
        }
        _ if moves_on(change) => played = castings.len(),
        _ => {}
    });
    castings
}

fn moves_on(change: &Change<Move>) -> bool {
    matches!(change, Change::Move(Move::Roll(_) | Move::Quote(_) | Move::End))
}

/// What to call a move, and a sentence on it with the names that the show ended on.
fn happening(show: &Show, mv: &Move, at: Seconds, last: &Show) -> Option<(String, String)> {
    let name = |seat: &SeatId| last.name(*seat);
    let of = |seat: &SeatId, tell: fn(Text) -> String| (name(seat).to_string(), tell(name(seat)));
    Some(match mv {
        Move::Roll(attempt) => (
            words::card_heading(name(&attempt.seat), action_name(attempt.action)),
            account(last, &show.roll_of(attempt, at)),
        ),
        Move::Start(seat) => of(seat, words::book_opened_show),
        Move::Join(_) => of(&show.free_seat()?, words::book_arrived_stage_door),
        Move::Leave(seat) => of(seat, words::book_slipped_out_theatre),
        Move::Return(seat) => of(seat, words::book_came_back),
        Move::Place(seat, Role::Acting) => of(seat, words::book_sent_on),
        Move::Place(seat, Role::Tech) => of(seat, words::book_called_off),
        Move::End => (words::curtain_down().into(), words::book_curtain().into()),
        Move::House(_) | Move::Uncast(_) | Move::Rewrite(..) | Move::Setting(_) => return None,
        Move::Resume(_) | Move::Settle(_) => return None,
        Move::Quote(_) | Move::LateQuote(_) | Move::Requote(..) => return None,
    })
}

/// Everyone who was there for some of the show, or is there now if it has not begun.
pub(super) fn company(timeline: &Timeline<Show>) -> Vec<SeatId> {
    let here = |show: &Show| {
        Vec::from_iter(show.cast.iter().filter(|it| it.role.is_some()).map(|it| it.seat))
    };
    let mut seen = here(timeline.state());
    timeline.walk(&mut |show, mv, _| {
        if let (Move::Leave(seat), Phase::Running { .. }) = (mv, show.phase) {
            seen.push(*seat);
        }
    });
    timeline.state().cast.iter().map(|it| it.seat).filter(|seat| seen.contains(seat)).collect()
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
            Move::Start(seat) => note(*seat, words::bow_opener()),
            Move::Roll(attempt) => {
                note(attempt.seat, praise(&show.roll_of(attempt, at)));
                if attempt.hooks.contains(&Hook::Shame) {
                    note(attempt.seat, words::bow_shame());
                }
            }
            _ => {}
        }
    });
    let bow = |own: SeatId| {
        // The rarest deeds are the ones that were most theirs.
        let shared_by = |deed: &str| deeds.iter().filter(|(_, other)| *other == deed).count();
        let theirs = || deeds.iter().filter(|(seat, _)| *seat == own).map(|(_, deed)| *deed);
        let by_rarity = (1..=deeds.len())
            .flat_map(|sharers| theirs().filter(move |deed| shared_by(deed) == sharers));
        let best: Vec<_> = by_rarity.take(3).collect();
        let quiet = words::bow_quiet();
        (own, if best.is_empty() { quiet.into() } else { best.join(" ") })
    };
    company(timeline).into_iter().map(bow).collect()
}

fn praise(roll: &Roll) -> &'static str {
    match (roll.attempt.action, roll.band()) {
        (Exit, Low) => words::bow_exit_low(),
        (Exit, Mid) => words::bow_exit_mid(),
        (Exit, High) => words::bow_exit_high(),
        (Line, Low) => words::bow_line_low(),
        (Line, Mid) => words::bow_line_mid(),
        (Line, High) => words::bow_line_high(),
        (Choice, Low) => words::bow_choice_low(),
        (Choice, Mid) => words::bow_choice_mid(),
        (Choice, High) => words::bow_choice_high(),
        (Wait, Low) => words::bow_wait_low(),
        (Wait, Mid | High) => words::bow_wait_mid(),
        (Cue, Low) => words::bow_cue_low(),
        (Cue, Mid) => words::bow_cue_mid(),
        (Cue, High) => words::bow_cue_high(),
        (Direct, Low) => words::bow_direct_low(),
        (Direct, Mid) => words::bow_direct_mid(),
        (Direct, High) => words::bow_direct_high(),
        (Enter, Low) => words::bow_enter_low(),
        (Enter, Mid) => words::bow_enter_mid(),
        (Enter, High) => words::bow_enter_high(),
    }
}

fn bio(show: &Show, creative: &Creative) -> Entry {
    let bio = &creative.bio;
    let entry =
        Entry::new(show.name(creative.seat).as_str(), bio.pronouns.legible().unwrap_or_default());
    let fields = Hook::ALL.map(Hook::field).into_iter();
    fields.fold(entry.fact("", bio.appearance.legible()), |entry, field| {
        entry.fact(field_label(field), bio[field].legible())
    })
}
