//! The dialogs that add, paste, reword and retire aspects.

use leptos::prelude::*;
use table_read::{
    cards::{About, Fate, Intake, pasted_cards},
    content::{count, three_acts::kind_name},
    record::Step,
    rules::{
        Text,
        three_acts::{AspectId, Card, Kind, Move, NpcId, Party, Phase, Points, Story, Target},
    },
};

use super::{
    by_name, cards,
    compose::{Composer, Idea, Subject},
    deck_file, with_story,
};
use crate::ui::{dialog, draft::Draft, notice, table, widgets::*};

const LIST: Draft = Draft("list", 0);

/// Whose turn or scene it is.
pub fn likeliest_writer(story: &Story) -> Party {
    match (&story.phase, story.scene()) {
        (Phase::Building { turn: Some(party), .. }, _) => *party,
        (_, Some(scene)) if story.parties().any(|party| party == scene.caller) => scene.caller,
        _ => Party::Gm,
    }
}

pub fn open_add(by: Party, on: Target) {
    open_composer(by, Some(on), None);
}

/// `on` is `None` for a new NPC.
pub fn open_composer(by: Party, on: Option<Target>, kind: Option<Kind>) {
    dialog::open_with("Add an aspect", move || {
        let game = table::game();
        let bare = |on| {
            game.as_ref()
                .and_then(|game| game.story())
                .is_some_and(|story| story.state().aspects_on(on).next().is_none())
        };
        let usual = if on.is_some_and(|on| matches!(on, Target::Pc(_)) && bare(on)) {
            Kind::Concept
        } else {
            Kind::Plain
        };
        let composer = Composer::new(Composer::NEW, kind.clone().unwrap_or(usual), Text::default());
        let (by, on) = (RwSignal::new(by), RwSignal::new(on));
        live(move || with_story(|story| composing(story, composer, by, on)))
    });
}

/// The moves that put an aspect on the table: added, offered, or with the NPC that it names.
pub fn moves_for(
    story: &Story,
    by: Party,
    on: Option<Target>,
    Idea { kind, text, npc }: Idea,
) -> Step {
    let card = Card { by, on: on.unwrap_or(Target::Npc(NpcId(story.npcs.len()))), kind, text };
    Step::ThreeActs(match on {
        None if card.text.is_empty() => vec![Move::Npc(by, npc)],
        None => vec![Move::Npc(by, npc), Move::Add(card)],
        Some(_) if card.needs_consent().is_some() => vec![Move::Offer(card)],
        Some(_) => vec![Move::Add(card)],
    })
}

fn composing(
    story: &Story,
    composer: Composer,
    by: RwSignal<Party>,
    on: RwSignal<Option<Target>>,
) -> Piece {
    let pcs = story.players().map(|seat| Target::Pc(seat.id));
    let named = pcs
        .chain(story.npc_ids().map(Target::Npc))
        .map(|target| (Some(target), story.target_name(target).to_string()));
    let fixed = [
        (Some(Target::World), "The world"),
        (Some(Target::Rules), "The rules"),
        (None, "A new NPC"),
    ];
    let targets: Vec<_> =
        fixed.map(|(target, name)| (target, name.to_owned())).into_iter().chain(named).collect();

    let (writer, target) = (by.get(), on.get());
    let subject = target.map_or(Subject::NewNpc, subject);
    let (kind, text) = composer.card(subject);
    let card = Card {
        by: writer,
        on: target.unwrap_or(Target::World),
        kind: kind.clone(),
        text: text.clone(),
    };
    let step = moves_for(story, writer, target, Idea { kind, text, npc: composer.npc_name() });
    let refusal = table::why_not(&step);
    let is_blank = card.text.is_empty() && target.is_some();
    let send = move || table::take_then(step.clone(), move || finish(composer));
    let send_written = {
        let send = send.clone();
        move || {
            if is_blank {
                notice::toast("Write something first, or leave the card blank on purpose.")
            } else {
                send()
            }
        }
    };

    let price = if story.cost(&card) == Points::ZERO || card.text.is_empty() && target.is_none() {
        ""
    } else {
        " (1 point)"
    };
    let verb = if card.needs_consent().is_some() { "Offer" } else { "Add" };
    let buttons = (
        button(format!("{verb}{price}"), send_written.clone())
            .primary()
            .blocked(refusal.clone().filter(|_| !is_blank)),
        (is_blank && card.needs_consent().is_none()).then(|| {
            button(format!("Leave it blank for now{price}"), send).blocked(refusal.clone())
        }),
        button("Paste a list", move || open_paste(writer, card.on)),
    );
    (
        choices("Written by", by_name(story), &writer, move |party| by.set(party)),
        choices("About", targets, &target, move |target| on.set(target)),
        composer.fields(subject, deck_file(story), others(story, card.on), send_written),
        composer.aids(),
        refusal.filter(|_| !card.text.is_empty()).map(|why| p("warning", why)),
        dialog::actions(buttons),
    )
        .view()
}

pub fn open_edit(id: AspectId) {
    dialog::open_with("Aspect", move || {
        let card = table::game()
            .and_then(|game| Some(game.story()?.state().aspect(id).ok()?.card.clone()));
        let Some(Card { on, kind, text, .. }) = card else { return nothing() };
        let composer = Composer::new(id.0, kind.clone(), text.clone());
        live(move || {
            with_story(|story| {
                let (mut new_kind, new_text) = composer.card(subject(on));
                if !on.is_character() {
                    new_kind = kind.clone();
                }
                let unchanged = (&new_kind, &new_text) == (&kind, &text);
                let about =
                    p("label", format!("{} of {}", kind_name(&new_kind), story.target_name(on)));
                let reword = Move::Reword(id, new_kind, new_text);
                let save = move || {
                    if unchanged {
                        finish(composer)
                    } else {
                        table::take_then(reword.clone(), move || finish(composer))
                    }
                };
                let retire = button("Retire it", move || {
                    table::take_then(Move::Retire(id), move || finish(composer))
                });
                let buttons = (
                    button("Save", save.clone()).primary(),
                    retire.blocked(table::why_not(&Move::Retire(id).into())),
                );
                (
                    about,
                    composer.fields(subject(on), deck_file(story), others(story, on), save),
                    dialog::actions(buttons),
                )
                    .view()
            })
        })
    });
}

pub fn open_npc(npc: NpcId) {
    dialog::open("NPC", move || {
        with_story(|story| {
            let (target, by) = (Target::Npc(npc), likeliest_writer(story));
            let name = table::move_field(
                "Name",
                Draft("npc-name", npc.0),
                &story.target_name(target),
                move |name| Move::RenameNpc(npc, name).into(),
                dialog::close,
            );
            let aspects = div(
                "hands",
                each(story.aspects_on(target), |aspect| cards::editable(story, aspect)),
            );
            (
                name,
                aspects,
                dialog::actions(button("+ Add an aspect", move || open_add(by, target))),
            )
                .view()
        })
    });
}

fn open_paste(by: Party, on: Target) {
    dialog::open("Paste a list", move || {
        let Some(game) = table::game() else { return nothing() };
        let Some(timeline) = game.story() else { return nothing() };
        let story = timeline.state();
        let intake =
            Intake::of_list(timeline, by, &pasted_cards(&LIST.or(""), &About::of(on, by, story)));
        let coming = intake
            .preview
            .iter()
            .filter(|(_, fate)| matches!(fate, Fate::Added | Fate::Offered))
            .count();
        let step = Step::ThreeActs(intake.moves.clone());
        let refusal = table::why_not(&step);
        let add = move || {
            table::take_then(step.clone(), || {
                LIST.clear();
                dialog::close();
            });
        };
        let about = format!(
            "By {}, about {}. One card to a line. A line can start with Concept:, Trouble:, Absolute (niche):, World:, Rule: or NPC:.",
            story.name(by),
            story.target_name(on)
        );
        let confirm =
            button(format!("Add {}", count(coming, "card")), add).primary().blocked(refusal);
        (
            p("dim", about),
            div("typing", field("The list", LIST, "")),
            intake_preview(story, &intake),
            dialog::actions(confirm),
        )
            .view()
    });
}

/// What will become of each card, and what it will cost.
pub fn intake_preview(story: &Story, intake: &Intake) -> Piece {
    let row = |(card, fate): &(String, Fate)| {
        let (class, fate) = match fate {
            Fate::Added => ("", "Will be added".into()),
            Fate::Offered => ("", "Will be offered".into()),
            Fate::AlreadyHere => ("", "Already here".into()),
            Fate::NoSuchPc(name) => {
                ("warning", format!("Left out: {name} is not at the table yet."))
            }
            Fate::Refused(why) => ("warning", format!("Left out: {why}")),
        };
        li("", (span("own", card.as_str()), small(class, fate)))
    };
    let cost = |party: Party| {
        let paid = story.hand(party).points.minus(intake.story.hand(party).points).0 as usize;
        (paid > 0).then(|| {
            p("", b("", format!("This costs {} {}.", story.name(party), count(paid, "point"))))
        })
    };
    group("stack", "Preview", (ul("list", each(&intake.preview, row)), each(story.parties(), cost)))
}

fn finish(composer: Composer) {
    composer.clear();
    dialog::close();
}

fn subject(target: Target) -> Subject {
    match target {
        Target::World => Subject::World,
        Target::Rules => Subject::Rules,
        Target::Pc(_) | Target::Npc(_) => Subject::Character,
    }
}

/// The PCs that a relationship of `target`'s could be with.
pub fn others(story: &Story, target: Target) -> Vec<Text> {
    let others = story.players().filter(|seat| Target::Pc(seat.id) != target);
    others.filter_map(|seat| seat.names.shown().legible().map(Text::from)).collect()
}
