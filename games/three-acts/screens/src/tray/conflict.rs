//! A conflict: its sides and their bids, and how it stands.

use leptos::prelude::*;
use three_acts::{ConflictView, SideView, Who};
use web::{browser::page, table::ActionButton, widgets::*};

use super::{
    panel::{Buttons, MustHold},
    sealed::{SealedBids, SealingButton},
};
use crate::{context::use_story, focus::Focus};

/// A bid up to this is one tap. Higher ones are in a dialog.
const HIGHEST_KEY: u32 = 7;

#[component]
pub fn Conflict(conflict: Signal<ConflictView>) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    // On a phone, those in the scene may be off the screen.
    page::reveal(".hand-lit");
    // A phone whose player is in the scene, and could still take a side.
    let bystander = move || {
        let me = focus.me()?;
        let story = story.read();
        let is_there = story.scene.as_ref()?.parties.iter().any(|(who, _)| *who == me);
        (is_there && story.side(me).is_none() && conflict.read().settled.is_none()).then_some(me)
    };
    let advice = move || {
        let story = story.read();
        let conflict = conflict.read();
        match focus.me().and_then(|me| story.side(me)).filter(|side| !side.keys.is_empty()) {
            Some(_) if conflict.settled.is_none() => words::before_you_bid(),
            Some(side) if side.bid.is_some() && side.who != Who::Gm => words::gm_resolves(),
            _ => "",
        }
    };
    view! {
        <div class="conflict">
            <div class="conflict-sides">
                <Each items=move || conflict.read().sides.clone() key=|side| side.who let:side>
                    <Side side />
                </Each>
                <Rows items=move || Vec::from_iter(bystander()) let:me>
                    <div class="row tight">
                        <p class="gap">{words::tap_a_card_to_join()}</p>
                        <Button label=words::join_with_no_tap() on_press=move || focus.tap_party(me) />
                    </div>
                </Rows>
                <Paragraph class="dim" text=advice />
                <With value=move || conflict.read().sealing.clone() let:sealing><SealedBids sealing /></With>
            </div>
            <Group class="conflict-standing" name=words::how_it_stands()>
                <div class="tray-words">
                    <h2 class="lead tray-verdict">
                        <Text value=move || conflict.read().standing.clone() />
                    </h2>
                    <Paragraph
                        class="dim"
                        text=move || conflict.read().advice.clone().unwrap_or_default()
                    />
                    <MustHold cards=move || conflict.read().still_true.clone() />
                </div>
                <Buttons>
                    <ActionButton
                        label=words::drop_it()
                        action=move || conflict.read().drop.clone()
                    />
                    <ActionButton
                        label=words::share()
                        name=words::share_the_outcome()
                        action=move || conflict.read().share.clone()
                    />
                    <ActionButton
                        label=words::resolve()
                        primary=true
                        action=move || conflict.read().resolve.clone()
                    />
                    <With value=move || conflict.read().sealing.clone() let:sealing>
                        <SealingButton sealing />
                    </With>
                </Buttons>
            </Group>
        </div>
    }
}

#[component]
fn Side(side: Signal<SideView>) -> impl IntoView {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let who = side.read().who;
    let name = Memo::new(move |_| side.read().name.clone());
    let bid = Memo::new(move |_| side.read().bid);
    // A card that is nobody's own does not say on the board whose tap it is.
    let borrowed = move || {
        side.read()
            .shared_card
            .and_then(|card| Some(words::quoted(&story.read().card(card)?.shown)))
    };
    let high_bid = move || bid.get().filter(|bid| *bid > HIGHEST_KEY);
    view! {
        <Group
            class=format!("conflict-side {}", side.read().colour.map(colour_class).unwrap_or_default())
            name=move || words::side_of(name.read())
        >
            <Button class="conflict-name" on_press=move || focus.tap_party(who)>
                <Text own=true value=name />
                " "
                <small>
                    <Text value=move || side.read().status.clone() />
                </small>
                <Text class="conflict-card" own=true value=move || borrowed().unwrap_or_default() />
            </Button>
            <When
                test=move || focus.acts_for(who) && bid.read().is_some()
                fallback=move || {
                    view! {
                        <Text
                            class="conflict-bid"
                            value=move || bid.get().map(|bid| bid.to_string()).unwrap_or_default()
                        />
                    }
                }
            >
                <Group class="keypad" name=move || words::bid_of(name.read())>
                    <Keys who highest=HIGHEST_KEY />
                    <When test=move || side.read().keys.iter().any(|key| key.points > HIGHEST_KEY)>
                        <DialogButton
                            label=move || high_bid().map_or("…".into(), |bid| bid.to_string())
                            class=move || if high_bid().is_some() { "go" } else { "" }
                            name=words::bid_more()
                            title=move || words::bid_of(name.read())
                        >
                            <div class="keypad keypad-large">
                                <Keys who highest=u32::MAX />
                            </div>
                        </DialogButton>
                    </When>
                </Group>
            </When>
        </Group>
    }
}

#[component]
fn Keys(who: Who, highest: u32) -> impl IntoView {
    let (table, story) = use_story();
    let dialogs = Dialogs::expect();
    let side = Memo::new(move |_| {
        story.read().side(who).map(|side| (side.bid, side.keys.clone())).unwrap_or_default()
    });
    view! {
        <Each
            items=move || {
                side.read().1.iter().filter(|key| key.points <= highest).cloned().collect()
            }
            key=|key| key.points
            let:key
        >
            <Button
                label=key.read().points.to_string()
                name=words::bid_points(key.read().points)
                pressed=move || side.read().0 == Some(key.read().points)
                repeats=true
                on_press=move || table.send_then(key.get().intent, move || dialogs.close())
            />
        </Each>
    }
}
