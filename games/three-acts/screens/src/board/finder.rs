//! Cards as a list: to search, to see those that are folded away, and to learn their marks.

use engine::Folded;
use leptos::prelude::*;
use three_acts::{CardKind, CardView, Owner, StoryPhase};
use web::widgets::*;

use super::card::{Mark, kind_mark, spoken};
use crate::{context::use_story, dialogs::open_card, focus::Focus};

/// A tap on a card here is a tap on it on the board.
#[component]
pub fn Finder(
    /// Whose cards to list, if not everyone's.
    #[prop(optional)]
    owners: Option<Vec<Owner>>,
) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let dialogs = Dialogs::expect();
    let search = FieldState::scratch();
    let lists_all = owners.is_none();
    let found = Memo::new(move |_| {
        let query = Folded::new(&search.text());
        let story = story.read();
        let theirs = story
            .cards()
            .filter(|card| owners.as_ref().is_none_or(|owners| owners.contains(&card.owner)));
        Vec::from_iter(
            theirs
                .filter(|card| {
                    let pc = story.pcs.iter().find(|pc| card.owner == Owner::Pc(pc.key));
                    let player = pc.map_or("", |pc| &pc.player);
                    query.finds(&[player, &card.owner_name, &card.label, &card.shown].join(" "))
                })
                .cloned(),
        )
    });
    let row = move |card: Signal<CardView>| {
        let tap = move || {
            let CardView { key, owner, .. } = card.get();
            if story.read().phase == StoryPhase::Playing && story.read().is_on_board(owner)
                || focus.me().is_some()
            {
                dialogs.close();
                focus.tap_card(key);
            } else {
                open_card(dialogs, key);
            }
        };
        view! {
            <Button
                class="ix"
                name=move || words::labelled(card.read().heading(), spoken(&card.read()))
                on_press=tap
            >
                <Text class="label" value=move || card.read().heading() />
                <Text own=true value=move || card.read().shown.clone() />
            </Button>
        }
    };
    view! {
        {lists_all
            .then(|| {
                view! {
                    <Field label=words::find_a_card() typed=search />
                    <Legend />
                }
            })}
        <div class="finder">
            <Each items=move || found.get() key=|card| card.key children=row />
        </div>
        <Paragraph
            class="dim"
            text=move || if found.read().is_empty() { words::no_card_matches() } else { "" }
        />
    }
}

#[component]
fn Legend() -> impl IntoView {
    let kinds = CardKind::ALL
        .into_iter()
        .filter(|kind| *kind != CardKind::Plain)
        .map(|kind| (kind_mark(kind), kind.name(), kind.hint()));
    let others = [
        (Some(Icon::RULES), words::rule(), words::rules_hint()),
        (None, words::helps(), words::helps_hint()),
        (None, words::hurts(), words::hurts_hint()),
        (None, words::stays_true(), words::stays_true_hint()),
        (None, words::pinned(), words::pinned_hint()),
    ];
    let row = |(mark, name, hint): (Option<Icon>, &'static str, &'static str)| {
        view! {
            <li>
                <Mark icon=mark />
                <span>
                    <b>{name}</b>
                    " "
                    {hint}
                </span>
            </li>
        }
    };
    view! {
        <details>
            <summary>{words::what_the_marks_mean()}</summary>
            <ul class="finder-legend">{kinds.chain(others).map(row).collect_view()}</ul>
        </details>
    }
}
