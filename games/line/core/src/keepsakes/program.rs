//! The program: one page, in the table's own words. Until lights up, it has the bios.

use engine::{
    Corrections, Cx, Key,
    keepsake::{Block, Document, EditableDocument, Entry, Passage},
    phrases::as_sentence,
};

use super::book::bio;
use crate::{
    COVER, Show,
    history::{Highlight, Kind, castings, company, facet, highlights, lights_up, parts_passage},
    review::{Notice, frame, notices},
    rules::{Beat, Part, Phase},
    wording::{beat_name, to_quote},
};

pub(super) fn program(cx: Cx<Show>) -> EditableDocument {
    let document = Document {
        emblem: Some(COVER.emblem),
        ..Document::new(&cx.saved.name(), words::program_subtitle())
    };
    let Some(lights_up) = lights_up(cx.timeline) else {
        return before_the_show(cx, document).into();
    };
    let notices = if let Phase::Over { .. } = cx.state.phase { notices(cx) } else { Vec::new() };
    let mut program = Program { cx, corrections: cx.saved.corrections(), page: document.into() };
    program.add_company();
    program.add_play(lights_up, &notices);
    if !notices.is_empty() {
        program.add_review(lights_up, notices);
    }
    program.page.document.settle_direction();
    program.page
}

fn before_the_show(cx: Cx<Show>, mut document: Document) -> Document {
    let show = cx.state;
    let part =
        |part: &Part| Some(Entry::new(part.name.legible()?, "").fact("", part.want.legible()));
    document.section(words::the_parts(), show.production.parts.iter().filter_map(part).collect());
    document.section(words::the_company(), show.cast.iter().map(|it| bio(cx, it)).collect());
    document.tell(words::program_notice());
    document
}

struct Program<'a> {
    cx: Cx<'a, Show>,
    corrections: Corrections,
    page: EditableDocument,
}

impl Program<'_> {
    fn add_company(&mut self) {
        let Cx { state: show, timeline, saved, .. } = self.cx;
        let castings = castings(timeline);
        let billed = |seat| {
            let parts = parts_passage(show, seat, &castings, &self.corrections)?;
            let pronouns = show.creative(seat).ok()?.bio.pronouns.legible().unwrap_or_default();
            let entry = Entry::new(show.name(seat).as_str(), pronouns)
                .with_emblem(show.looks.of(seat, saved).emblem);
            Some((entry.fact("", parts.kept()), parts))
        };
        let (entries, passages): (Vec<_>, Vec<_>) =
            company(timeline).into_iter().filter_map(billed).unzip();
        self.page.document.section(words::the_company(), entries);
        passages.into_iter().for_each(|passage| self.page.mark(passage));
    }

    /// Each scene, with what was kept from it. What the review quotes is left to that.
    fn add_play(&mut self, lights_up: Key, notices: &[Notice]) {
        let show = self.cx.state;
        let highlights = highlights(self.cx.timeline);
        if show.opening().is_some() || !highlights.is_empty() {
            self.page.document.blocks.push(Block::Heading(words::the_play().into()));
        }
        let label = words::what_the_audience_sees().into();
        let opening = self.corrections.passage(
            lights_up.facet(facet::OPENING),
            &show.setting,
            label,
            String::new(),
        );
        let mut scenes = 1_usize..;
        let mut scene = |words: &str| {
            Block::Speech(
                words::scene_number(scenes.next().unwrap_or_default()),
                as_sentence(words),
            )
        };
        let first = scene(show.opening().unwrap_or_default());
        self.add(opening, |_| first);
        let is_quoted =
            |key| notices.iter().filter_map(|it| it.ground.quoted()).any(|it| it.line == key);
        for (at, highlight) in highlights.iter().enumerate() {
            if is_quoted(highlight.key) || !is_billed(highlight, highlights.get(at + 1)) {
                continue;
            }
            let name = highlight.by.map(|by| show.short_name(by).to_string());
            self.add(highlight.passage(self.cx, &self.corrections), |words| {
                match (&highlight.kind, name) {
                    (Kind::Beat(Beat::Scene, _), _) => scene(words),
                    (Kind::Beat(beat, _), _) => {
                        Block::Speech(beat_name(*beat).into(), as_sentence(words))
                    }
                    (Kind::Line(_), Some(name)) => {
                        Block::Quote(words::said_by(as_sentence(&to_quote(words)), name))
                    }
                    (Kind::Line(_), None) => {
                        Block::Quote(words::quoted(as_sentence(&to_quote(words))))
                    }
                    (Kind::Card | Kind::Job, Some(name)) => {
                        Block::Quote(words::labelled(name, as_sentence(words)))
                    }
                    (Kind::Card | Kind::Job | Kind::Roll(_), _) => Block::Quote(as_sentence(words)),
                }
            });
        }
        if let Some(ending) =
            highlights.iter().rfind(|it| matches!(it.kind, Kind::Beat(Beat::Ending, _)))
        {
            let block = |words: &str| Block::Speech(words::the_end().into(), as_sentence(words));
            self.add(ending.passage(self.cx, &self.corrections), block);
        }
    }

    fn add_review(&mut self, lights_up: Key, notices: Vec<Notice>) {
        let [opening, closing] = frame(self.cx, lights_up);
        let sentences =
            [&opening].into_iter().chain(notices.iter().map(|it| &it.passage)).chain([&closing]);
        let review = Vec::from_iter(
            sentences.filter_map(Passage::kept).map(|it| words::isolated(it.into())),
        );
        if !review.is_empty() {
            let blocks = [
                Block::Heading(words::review().into()),
                Block::Subheading(words::review_byline().into()),
            ];
            self.page.document.blocks.extend(blocks);
            self.page.document.blocks.push(Block::Paragraph(review.join(" ")));
        }
        let of_notices =
            notices.into_iter().flat_map(|it| [Some(it.passage), it.ground.quoted().cloned()]);
        [opening]
            .into_iter()
            .chain(of_notices.flatten())
            .chain([closing])
            .for_each(|it| self.page.mark(it));
    }

    /// One that is left out keeps its place, from which it can be put back.
    fn add(&mut self, passage: Passage, block: impl FnOnce(&str) -> Block) {
        match passage.kept() {
            Some(words) => {
                self.page.document.blocks.push(block(words));
                self.page.mark(passage);
            }
            None if passage.is_left_out => {
                self.page.leave_gap(words::left_off(&passage.label), vec![passage])
            }
            None => {}
        }
    }
}

/// A small job is in the prompt book alone, and the ending comes last. A starred roll gives way to a
/// line that was written for it.
fn is_billed(highlight: &Highlight, next: Option<&Highlight>) -> bool {
    match highlight.kind {
        Kind::Line(_) | Kind::Card => true,
        Kind::Job => false,
        Kind::Roll(_) => !next.is_some_and(|next| {
            matches!(next.kind, Kind::Line(_)) && next.moment == highlight.moment
        }),
        Kind::Beat(beat, _) => matches!(beat, Beat::Scene | Beat::Twist),
    }
}
