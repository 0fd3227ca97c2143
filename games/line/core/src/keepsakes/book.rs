//! The prompt book: all that happened, in order.

use engine::{
    Cx, Reach, ReplayStep, SeatId, Text,
    keepsake::{Block, Document, EditableDocument, Entry, Passage},
};

use crate::{
    Hook, Move, Role, Show,
    history::{Casting, Highlight, Kind, castings, company, highlights, moves_on},
    rules::{Beat, Creative, Phase},
    wording::{account, action_name, beat_name, field_label, opens_the_show},
};

/// A paragraph of the prompt book breaks after about this many bytes.
const PARAGRAPH: usize = 360;

pub(super) fn prompt_book(cx: Cx<Show>) -> EditableDocument {
    let Cx { state: last, timeline, .. } = cx;
    let corrections = cx.saved.corrections();
    let mut book = EditableDocument::from(Document::new(&cx.saved.name(), words::book_subtitle()));
    let mut highlights = highlights(timeline).into_iter().peekable();
    let castings = castings(timeline);
    let mut untold = Vec::new();
    timeline.walk(Reach::Standing, &mut |step| {
        let &ReplayStep { key, mv, .. } = step;
        untold.extend(castings.iter().filter(|casting| casting.key == key));
        if moves_on(mv) {
            for Casting { key, seat, part } in untold.drain(..) {
                let Some(part) = part.billing() else { continue };
                let label = words::card_heading(last.name(*seat), words::part());
                let stock = words::book_played(last.name(*seat), part);
                tell(&mut book, corrections.passage(*key, &Text::default(), label, stock));
            }
        }
        if step.after.phase == Phase::Casting {
            return;
        }
        if let Move::Start(_) = mv {
            book.document.blocks.push(Block::Heading(words::the_performance().into()));
            book.document.blocks.extend(last.opening().map(words::log_setting).map(Block::Quote));
        }
        if let Some(highlight) = highlights.next_if(|it| it.key == key) {
            add_highlight(&mut book, last, &highlight, highlight.passage(last, &corrections));
        } else if let Some((label, stock)) = happening(step, last) {
            tell(&mut book, corrections.passage(key, &Text::default(), label, stock));
        }
    });
    let company = company(timeline).into_iter().filter_map(|seat| last.creative(seat).ok());
    book.document.section(words::the_company(), company.map(|it| bio(cx, it)).collect());
    book.document.settle_direction();
    book
}

/// A starred roll has been told already.
fn add_highlight(
    book: &mut EditableDocument,
    last: &Show,
    highlight: &Highlight,
    passage: Passage,
) {
    let words = passage.text.clone();
    let block = match (&highlight.kind, highlight.by) {
        (Kind::Beat(Beat::Interval, _), _) => {
            return book.document.blocks.push(Block::Subheading(passage.label));
        }
        _ if highlight.text.legible().is_none() => return,
        (Kind::Beat(beat, _), _) => Block::Speech(beat_name(*beat).into(), words),
        (Kind::Job, _) => Block::Speech(passage.label.clone(), words),
        (_, Some(by)) => Block::Quote(words::labelled(last.name(by), words)),
        (_, None) => Block::Quote(words),
    };
    book.document.blocks.push(block);
    book.mark(passage);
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

/// What to call a move, and a sentence on it with the names that the show ended on.
fn happening(step: &ReplayStep<Show>, last: &Show) -> Option<(String, String)> {
    let name = |seat: &SeatId| last.name(*seat);
    let of = |seat: &SeatId, tell: fn(Text) -> String| (name(seat).to_string(), tell(name(seat)));
    Some(match step.mv {
        Move::Roll(attempt) => (
            words::card_heading(name(&attempt.seat), action_name(attempt.action)),
            account(last, step.after.last_roll.as_ref()?),
        ),
        Move::Start(seat) => of(seat, words::book_opened_show),
        Move::Place(seat, _) if opens_the_show(step) => of(seat, words::book_opened_show),
        Move::Join(_) => of(&step.before.free_seat()?, words::book_arrived_stage_door),
        Move::Leave(seat) => of(seat, words::book_slipped_out_theatre),
        Move::Return(seat) => of(seat, words::book_came_back),
        Move::Place(seat, Role::Acting) => of(seat, words::book_sent_on),
        Move::Place(seat, Role::Tech) => of(seat, words::book_called_off),
        Move::End => (words::curtain_down().into(), words::book_curtain().into()),
        Move::House(_) | Move::Uncast(_) | Move::Rewrite(..) | Move::Setting(_) => return None,
        Move::Resume(_) | Move::Settle(_) => return None,
        Move::Production(_) | Move::Part(..) | Move::Length(_) | Move::Look(..) => return None,
        Move::Quote(_) | Move::LateQuote(_) | Move::Requote(..) => return None,
        Move::Beat(..) | Move::WaveAway(_) | Move::RewordBeat(..) | Move::Star(_) => return None,
        Move::Job(..) | Move::Pass(_) | Move::StayOnTech(..) => return None,
        Move::Credit(..) | Move::Bows(_) | Move::ShortName(..) => return None,
    })
}

pub(super) fn bio(cx: Cx<Show>, creative: &Creative) -> Entry {
    let show = cx.state;
    let bio = &creative.bio;
    let entry =
        Entry::new(show.name(creative.seat).as_str(), bio.pronouns.legible().unwrap_or_default())
            .with_emblem(show.looks.of(creative.seat, cx.saved).emblem);
    let fields = Hook::ALL.map(Hook::field).into_iter();
    fields.fold(entry.fact("", bio.appearance.legible()), |entry, field| {
        entry.fact(field_label(field), bio[field].legible())
    })
}
