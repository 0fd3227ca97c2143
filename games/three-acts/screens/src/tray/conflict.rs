//! A conflict: its sides and their bids, and how it stands.

use leptos::prelude::*;
use three_acts::{BidKey, ConflictView, SideView, Who};
use web::{browser::page, table::ActionButton, widgets::*};

use super::{
    allies::{BackButtons, OwnSideButton},
    parts::{Buttons, LabelledButton, Words, length_of},
    sealed::{SealedBids, SealingButton},
};
use crate::{context::use_story, focus::Focus};

/// A row has room for the bids up to this. If there are higher ones, its place opens a dialog.
const LAST_KEY: u32 = 8;

#[component]
pub fn Conflict(conflict: Signal<ConflictView>) -> impl IntoView {
    let focus = Focus::expect();
    // On a phone, those in the scene may be off the screen.
    page::reveal(".hand-lit");
    let is_gathering = move || conflict.read().sides.len() < 2;
    // Those who are out of the bidding are on the board, and in how it stands.
    let sides = Memo::new(move |_| {
        let mut sides = conflict.read().sides.clone();
        let has_bidders = sides.iter().any(|side| side.is_bidding);
        sides.retain(|side| side.is_bidding || !has_bidders);
        sides
    });
    let is_crowded = Signal::derive(move || sides.read().len() > 2 && focus.me().is_none());
    let can_go_round =
        move || focus.me().is_none() && conflict.with(|it| it.has_undecided && it.unite.is_none());
    let has_gone_round = move || sides.read().iter().any(|side| !side.backers.is_empty());
    let standing = move || conflict.read().standing.clone();
    let advice = move || conflict.read().advice.clone().unwrap_or_default();
    view! {
        <div class="tray-page conflict">
            <div class="conflict-sides" class:conflict-crowd=is_crowded>
                <Each items=move || sides.get() key=|side| side.who let:side><Side side is_crowded /></Each>
                <When test=is_gathering><Words heading=standing text=advice /></When>
            </div>
            {focus.me().map(|me| view! { <OnAPhone conflict me /> })}
            <With value=move || conflict.read().sealing.clone() let:sealing><SealedBids sealing /></With>
            <Group class="conflict-standing" name=words::how_it_stands()>
                <Buttons>
                    <ActionButton class="quiet" label=words::drop_it() action=move || conflict.read().drop.clone() />
                </Buttons>
                <When test=move || !is_gathering()>
                    <p><b class="lead"><Text value=standing /></b> " " <Text value=advice /></p>
                    <Buttons>
                        <LabelledButton icon=Icon::PEOPLE action=move || conflict.read().unite.clone() then=move || focus.ask_for_help(None) />
                        <When test=can_go_round>
                            <Button class=move || if has_gone_round() { "" } else { "go" } icon=Icon::PEOPLE label=words::ask_the_others() on_press=move || focus.ask_for_help(None) />
                        </When>
                        <ActionButton label=words::share_the_outcome() action=move || conflict.read().share.clone() />
                        <ActionButton label=words::resolve() class=move || if can_go_round() && !has_gone_round() { "" } else { "go" } main=true action=move || conflict.read().resolve.clone() />
                        <With value=move || conflict.read().sealing.clone() let:sealing><SealingButton sealing /></With>
                    </Buttons>
                </When>
            </Group>
        </div>
    }
}

/// A phone's own face may be on another tab, so it has its ways into the conflict here.
#[component]
fn OnAPhone(conflict: Signal<ConflictView>, me: Who) -> impl IntoView {
    let (table, story) = use_story();
    let can_join = move || story.read().standing_alone(me).is_some();
    let as_an_ally = move || story.read().advice_to_ally(table.seat()?);
    let advice = move || match story.read().side(me).filter(|side| !side.keys.is_empty()) {
        Some(_) if conflict.read().settled.is_none() => words::before_you_bid().into(),
        Some(side) if side.bid.is_some() && me != Who::Gm => words::gm_resolves().into(),
        _ if let Some(advice) = as_an_ally() => advice,
        _ if can_join() => words::tap_a_card_to_join().into(),
        _ => String::new(),
    };
    view! {
        <Paragraph class="dim" text=advice />
        <div class="row">
            {table.seat().map(|pc| view! { <BackButtons pc /> })}
            <OwnSideButton who=me label=words::join_with_no_tap() />
        </div>
    }
}

#[component]
fn Side(side: Signal<SideView>, is_crowded: Signal<bool>) -> impl IntoView {
    let focus = Focus::expect();
    let who = side.read().who;
    let name = Memo::new(move |_| side.read().name.clone());
    let card = Memo::new(move |_| side.read().card.clone());
    let total = move || side.read().total().map(|it| it.to_string()).unwrap_or_default();
    let class =
        move || if side.read().is_ahead { "conflict-side conflict-ahead" } else { "conflict-side" };
    view! {
        <Group class name=move || words::side_of(name.read())>
            <Button class="conflict-name" on_press=move || focus.tap_party(who)>
                <Face look=move || side.read().look />
                <span class="conflict-words">
                    <Text own=true value=name />
                    " "
                    <small>
                        <Rows items=move || side.read().backers.clone() let:look><Face look /></Rows>
                        <Text own=true value=move || side.read().status.clone() />
                    </small>
                    " "
                    <When test=move || !card.read().is_empty()>
                        <q class="conflict-card" data-length=move || length_of(&card.read())><Text own=true value=card /></q>
                    </When>
                </span>
            </Button>
            <Text class="conflict-total" value=total />
            <When test=move || focus.acts_for(who) && side.read().bid.is_some()>
                <Group class="keypad" name=move || words::bid_of(name.read())>
                    <When test=is_crowded fallback=move || view! { <KeyRow side /> }><Stepper side /></When>
                </Group>
            </When>
        </Group>
    }
}

#[component]
fn KeyRow(side: Signal<SideView>) -> impl IntoView {
    let who = side.read().who;
    let high_bid = move || side.read().bid.filter(|bid| *bid >= LAST_KEY);
    let has_more = Memo::new(move |_| side.read().keys.iter().any(|key| key.points > LAST_KEY));
    view! {
        <Keys who highest=Signal::derive(move || LAST_KEY - u32::from(has_more.get())) />
        <When test=has_more>
            <DialogButton
                label=move || high_bid().map_or("…".into(), |bid| bid.to_string())
                class=move || if high_bid().is_some() { "go" } else { "" }
                name=words::bid_more()
                title=move || words::bid_of(&side.read().name)
            >
                <div class="keypad keypad-large"><Keys who highest=u32::MAX /></div>
            </DialogButton>
        </When>
        <Text class="conflict-backing" value=move || match side.read().backing() {
            0 => String::new(),
            backing => format!("+ {backing}"),
        } />
    }
}

/// With three bidders or more, there is no room for a row of keys each.
#[component]
fn Stepper(side: Signal<SideView>) -> impl IntoView {
    let (table, _) = use_story();
    let step = move |label, name: &'static str, by: i32, blocked: fn() -> &'static str| {
        let key = Memo::new(move |_| {
            let side = side.read();
            let points = side.bid?.checked_add_signed(by)?;
            side.keys.iter().find(|key| key.points == points).cloned()
        });
        let bid = move || {
            if let Some(BidKey { intent, .. }) = key.get() {
                table.send(intent);
            }
        };
        view! { <Button label name blocked=move || key.read().is_none().then(|| blocked().into()) repeats=true on_press=bid /> }
    };
    view! {
        {step("−", words::bid_one_less(), -1, words::cannot_bid_less)}
        {step("+", words::bid_one_more(), 1, words::cannot_bid_more)}
    }
}

#[component]
fn Keys(who: Who, #[prop(into)] highest: Signal<u32>) -> impl IntoView {
    let (table, story) = use_story();
    let dialogs = Dialogs::expect();
    let side = Memo::new(move |_| {
        story.read().side(who).map(|side| (side.bid, side.keys.clone())).unwrap_or_default()
    });
    view! {
        <Each
            items=move || {
                side.read().1.iter().filter(|key| key.points <= highest.get()).cloned().collect()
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
