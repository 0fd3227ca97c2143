//! The program and the prompt book.

use engine::{
    Cx, Key, Reach, ReplayStep, SeatId, Text, Timeline,
    keepsake::{Block, Document, EditableDocument, Entry, Passage},
};

use crate::{
    Hook, Move, Role, Show,
    rules::{Creative, Part, Phase, Quote},
    wording::{account, action_name, bows, company, field_label},
};

/// A paragraph of the prompt book breaks after about this many bytes.
const PARAGRAPH: usize = 360;

pub(super) fn program(cx: Cx<Show>) -> Document {
    let show = cx.state;
    let mut document = Document::new(&cx.saved.name(), words::program_subtitle());
    let part =
        |part: &Part| Some(Entry::new(part.name.legible()?, "").fact("", part.want.legible()));
    document.section(words::the_parts(), show.production.parts.iter().filter_map(part).collect());
    document.section(words::the_company(), show.cast.iter().map(|it| bio(cx, it)).collect());
    document.tell(words::program_notice());
    document
}

pub(super) fn prompt_book(cx: Cx<Show>) -> EditableDocument {
    let Cx { state: last, timeline, .. } = cx;
    let corrections = cx.saved.corrections();
    let mut book = EditableDocument::from(Document::new(&cx.saved.name(), words::book_subtitle()));
    let mut quotes = last.quotes.iter().zip(1_usize..);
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
        let passage =
            |written: &Text, label, stock| corrections.passage(key, written, label, stock);
        if let Move::Start(_) = mv {
            book.document.blocks.push(Block::Heading(words::the_performance().into()));
            book.document.blocks.extend(last.opening().map(words::log_setting).map(Block::Quote));
        }
        let is_quote = matches!(mv, Move::Quote(_) | Move::LateQuote(_));
        if let Some((Quote { text: quote, .. }, number)) = is_quote.then(|| quotes.next()).flatten()
        {
            let line = passage(quote, words::line_number(number), String::new());
            if quote.legible().is_some() {
                book.open(line);
            }
        } else if let Some((label, stock)) = happening(step, last) {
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
    book.document.section(words::the_company(), company.map(|it| bio(cx, it)).collect());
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
    /// Of the step that first gave it to them.
    key: Key,
    seat: SeatId,
    part: Part,
}

/// To change only the name of a part, or only its want, is to reword it. So is any change before
/// the show has moved on, when a part that was dealt may be dealt again.
fn castings(timeline: &Timeline<Show>) -> Vec<Casting> {
    let mut castings = Vec::<Casting>::new();
    let mut played = 0;
    timeline.walk(Reach::Standing, &mut |&ReplayStep { key, mv, before, .. }| match mv {
        Move::Part(seat, part) => {
            let old = before.creative(*seat).ok().and_then(|actor| actor.part.as_ref());
            let rewords = old.is_some_and(|old| old.name == part.name || old.want == part.want);
            match castings.iter().rposition(|it| it.seat == *seat) {
                Some(at) if rewords || at >= played => castings[at].part = part.clone(),
                _ => castings.push(Casting { key, seat: *seat, part: part.clone() }),
            }
        }
        _ if moves_on(mv) => played = castings.len(),
        _ => {}
    });
    castings
}

fn moves_on(mv: &Move) -> bool {
    matches!(mv, Move::Roll(_) | Move::Quote(_) | Move::End)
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
    })
}

fn bio(cx: Cx<Show>, creative: &Creative) -> Entry {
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
