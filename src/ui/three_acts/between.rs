//! Between scenes: calling the next, TR14's prompts, and the Act break.

use leptos::prelude::*;
use table_read::{
    content::three_acts::{act_name, act_purpose, names, refill_rule, wording},
    record::Step,
    rules::{
        Rules, SeatId,
        three_acts::{Act, ActNumber, Aspect, AspectId, MAX_PINS, Move, Party, Story},
    },
};

use super::{cards, playing, scene, with_story};
use crate::ui::{
    dialog,
    draft::Draft,
    ideas,
    table::{self, item, move_button},
    widgets::*,
};

const THREADS_SHOWN: usize = 3;

/// The caller and guests of a scene that is being set up.
#[derive(Clone, Copy)]
pub struct Calling(RwSignal<Option<(Party, Vec<SeatId>)>>);

impl Calling {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn panel(self, story: &Story, act: &Act) -> Piece {
        match self.0.get() {
            Some((caller, guests)) => (self.guests(story, caller, guests), threads(story)).view(),
            None => (
                scene::recount(story),
                self.callers(story, act),
                short_cuts(story),
                structure(story, act),
                threads(story),
            )
                .view(),
        }
    }

    fn callers(self, story: &Story, act: &Act) -> Piece {
        let all_called = story.owing().next().is_none();
        let heading = match (all_called, story.is_finale()) {
            (true, _) => "Everyone has had a scene",
            (_, true) => "The last scene: this is the finale",
            _ => "Who calls the next scene?",
        };
        let caller = |party: Party| {
            let name = story.name(party);
            let call =
                button(span("own", name.as_str()), move || self.0.set(Some((party, Vec::new()))))
                    .named(format!("{name} calls"));
            if story.hand(party).has_called { call } else { call.primary() }
        };
        let end = button(format!("End {}", act.number), open_break).class(if all_called {
            "go"
        } else {
            ""
        });
        let purpose = p("dim", act_purpose(act.number));
        (
            div("row", (div("gap", (h2("lead", heading), purpose)), end)),
            div("row large", each(story.parties(), caller)),
        )
            .view()
    }

    fn guests(self, story: &Story, caller: Party, guests: Vec<SeatId>) -> Piece {
        let guest = |id: SeatId| {
            let toggle =
                move || self.0.write().iter_mut().for_each(|(_, guests)| toggle(guests, id));
            button(span("own", story.name(Party::Pc(id)).as_str()), toggle)
                .pressed(guests.contains(&id))
        };
        let others =
            each(story.players().map(|seat| seat.id).filter(|id| Party::Pc(*id) != caller), guest);
        let then_clear =
            move |mv: Move| move || table::take_then(mv.clone(), move || self.0.set(None));
        let pass = (!story.hand(caller).has_called)
            .then(|| button("Pass instead", then_clear(Move::Pass(caller))));
        let buttons = (
            button("Start the scene", then_clear(Move::Call(caller, guests.clone()))).primary(),
            pass,
            button("Cancel", move || self.0.set(None)),
        );
        (
            h2("lead", (span("own", story.name(caller).as_str()), ", who is invited?")),
            group("row large", "Guests", others),
            div("row", buttons),
        )
            .view()
    }
}

/// Scene prompts from this story's own cards.
fn threads(story: &Story) -> Piece {
    let least = story.least_seen();
    let least =
        (!least.is_empty()).then(|| p("", ("Seen least so far: ", b("", names(story, &least)))));
    let mut threads: Vec<&Aspect> = Vec::new();
    for thread in story.loose_threads() {
        if threads.len() < THREADS_SHOWN
            && threads.iter().all(|other| other.card.on != thread.card.on)
        {
            threads.push(thread);
        }
    }
    let heading = (!threads.is_empty())
        .then(|| div("label", "Nobody has touched these yet. Call a scene about one?"));
    group("stack", "Scene ideas", (least, heading, owned_cards(story, threads)))
}

fn owned_cards(story: &Story, aspects: Vec<&Aspect>) -> Piece {
    div(
        "hands",
        each(aspects, |aspect| {
            div(
                "hand",
                (
                    b("own", story.target_name(aspect.card.on).as_str()),
                    cards::editable(story, aspect),
                ),
            )
        }),
    )
}

/// TR14: prompts, never gates.
fn structure(story: &Story, act: &Act) -> Option<Piece> {
    let fact = |label, text: &str| {
        (!text.is_empty()).then(|| p("", (span("label", label), " ", b("own", text))))
    };
    let wanted =
        story.question.is_empty() || act.number == ActNumber::Two && story.complication.is_empty();
    let question = button(
        if wanted { "Name the big question and a complication" } else { "Edit" },
        open_question,
    );
    let pins: Vec<_> = story.pinned.iter().filter_map(|id| story.aspect(*id).ok()).collect();
    let pin = (act.number == ActNumber::Three).then(|| item("Pin what must be settled", open_pins));
    let facts = (
        fact("The big question", story.question.as_str()),
        fact("The complication", story.complication.as_str()),
    );
    (act.number != ActNumber::One).then(|| {
        group(
            "panel",
            "The shape of the story",
            (
                facts,
                (!pins.is_empty()).then(|| owned_cards(story, pins)),
                div("row", (question, pin)),
            ),
        )
    })
}

pub fn open_question() {
    dialog::open("The big question", || {
        with_story(|story| {
            let line = |label, deck: &'static str, saved, mv: fn(_) -> Move| {
                let draft = Draft(deck, 0);
                table::move_field(label, draft, saved, move |text| mv(text).into(), || {})
                    .suggest(move || ideas::draw("story", deck, move |card| draft.set(card)))
            };
            (
                p("dim", "After Act I, agree what this story is really asking. Then the GM makes it harder. Saying it aloud is enough."),
                line("The big question", "big-question", &story.question, Move::Question),
                line("The GM’s complication", "complication", &story.complication, Move::Complication),
            )
                .view()
        })
    });
}

fn open_pins() {
    dialog::open("Pin what must be settled", || {
        with_story(|story| {
            let pin = |aspect: &Aspect| {
                let mut pins: Vec<AspectId> = story.pinned.clone();
                toggle(&mut pins, aspect.id);
                let text = (
                    span("label", story.target_name(aspect.card.on).as_str()),
                    span("own", wording(&aspect.card)),
                );
                move_button(text, Move::Pin(pins))
                    .class("ix")
                    .pressed(story.pinned.contains(&aspect.id))
            };
            (
                p("dim", format!("Up to {MAX_PINS} threads that Act III has to answer.")),
                div("hands", each(story.live_aspects(), pin)),
            )
                .view()
        })
    });
}

/// TR12, when the slot is running out.
fn short_cuts(story: &Story) -> Option<Piece> {
    playing::pace(story).filter(|pace| !pace.fits())?;
    Some(group(
        "panel fault",
        "Short of time",
        (b("", "At this rate it will not fit the slot."), div("row", cuts(story))),
    ))
}

pub fn cuts(story: &Story) -> Piece {
    let cut = |text, step: Step| {
        let refusal = table::why_not(&step);
        button(text, move || table::take_then(step.clone(), dialog::close)).blocked(refusal)
    };
    let skip = story
        .act()
        .filter(|act| act.number != ActNumber::Three)
        .map(|_| cut("Skip to Act III", Move::SkipToLastAct.into()));
    (
        item("Pass for everyone, and end the Act", open_break),
        skip,
        cut("End the episode here", Move::EndEpisode.into()),
    )
        .view()
}

/// TR3: what the break will do to everyone's points, before it does.
fn open_break() {
    dialog::open("End the Act", || {
        with_story(|story| {
            let moves = story.closing_moves();
            let after = match story.after(&moves, 0) {
                Ok(after) => after,
                Err(why) => return p("warning", why.to_string()),
            };
            let owing: Vec<_> = story.owing().collect();
            let passing = (!owing.is_empty())
                .then(|| p("warning", format!("This passes for {}.", names(story, &owing))));
            let change = |party: Party| {
                let (now, then) = (story.hand(party).points, after.hand(party).points);
                li(
                    "",
                    (
                        span("own", story.name(party).as_str()),
                        b(
                            "",
                            if now == then {
                                format!("stays on {now}")
                            } else {
                                format!("{now} → {then}")
                            },
                        ),
                    ),
                )
            };
            let (next, go) = match after.act() {
                Some(act) => (
                    (
                        h3("", act_name(act.number)),
                        p("", act_purpose(act.number)),
                        p("dim", refill_rule(story.house.refill)),
                        ul("list", each(story.parties(), change)),
                    )
                        .view(),
                    format!("Begin {}", act.number),
                ),
                None => (
                    p("big", "This ends the episode. Epilogues come next."),
                    "End the episode".into(),
                ),
            };
            (
                passing,
                next,
                dialog::actions(
                    button(go, move || {
                        table::take_then(Step::ThreeActs(moves.clone()), dialog::close)
                    })
                    .primary(),
                ),
            )
                .view()
        })
    });
}
