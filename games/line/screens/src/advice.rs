//! LR16, LR17: the cards that wait in the booth.

use std::sync::Arc;

use engine::Actor;
use leptos::prelude::*;
use line::{Beat, InvitationView, RunCard, ShowIntent, ShowView};
use web::{
    browser,
    shell::Decks,
    table::{Phones, Table},
    widgets::*,
};

use super::{context::use_show, dealt::Dealt};

#[component]
pub fn Advice() -> impl IntoView {
    let (_, show) = use_show();
    let beat = Memo::new(move |_| show.read().card.clone());
    let phones = Phones::get();
    // Someone who has a phone is asked on that.
    let invitation = Memo::new(move |_| {
        let is_on_phone =
            |it: &InvitationView| phones.is_some_and(|phones| phones.holds(Actor::Seat(it.guest)));
        show.read().invitation.clone().filter(|it| !is_on_phone(it))
    });
    let job = Dealt::new("job", |show| {
        show.invitation.as_ref().map(|it| format!("{}-{}", it.since, it.deck)).unwrap_or_default()
    });
    Effect::new(move || {
        if let Some(invitation) = invitation.get().filter(|_| job.idea().is_none()) {
            job.deal(&invitation.deck, |_| {});
        }
    });
    let card = Memo::new(move |_| job.idea().map(|it| it.card));
    let words =
        move || [beat.get().map(|it| it.call), card.get()].map(Option::unwrap_or_default).concat();
    view! {
        <Fitted class="advice" name=words::suggestions() words>
            <With value=move || beat.get() let:card><WaitingBeat card /></With>
            <With value=move || invitation.get().zip(card.get()) let:offer><Invitation offer job /></With>
        </Fitted>
    }
}

/// It is taken even if there is no card to deal for it. The table then makes one up.
pub fn take_beat(table: Table, show: Arc<ShowView>, decks: Decks, beat: Beat) {
    browser::spawn(async move {
        let file = decks.file("line").await;
        table.send(show.taking(beat, beat.deck().map(|deck| file.draw(deck)).unwrap_or_default()));
    });
}

#[component]
fn WaitingBeat(card: Signal<RunCard>) -> impl IntoView {
    let (table, show) = use_show();
    let decks = Decks::expect();
    view! {
        <div class="advice-run">
            <Button class="advice-card" icon=Icon::CLOCK on_press=move || take_beat(table, show.get(), decks, card.get().beat)>
                <Text class="label" value=move || card.read().label.clone() />
                " "
                <Text class="advice-call" value=move || card.read().call.clone() />
            </Button>
            <Button class="quiet advice-wave" label=words::not_now() on_press=move || table.send(ShowIntent::WaveAway(card.get().beat)) />
        </div>
    }
}

#[component]
fn Invitation(offer: Signal<(InvitationView, String)>, job: Dealt) -> impl IntoView {
    let dialogs = Dialogs::expect();
    let open = move || {
        let (invitation, card) = offer.get();
        let title = words::when_it_feels_right(&invitation.name);
        dialogs.open(
            title,
            move || view! { <Answers invitation=invitation.clone() card=card.clone() job /> },
        );
    };
    view! {
        <Button class="advice-card" icon=Icon::BELL opens_dialog=true on_press=open>
            <Text class="label" value=move || words::when_it_feels_right(&offer.read().0.name) />
            " "
            <Text class="advice-call" value=move || offer.read().1.clone() />
        </Button>
    }
}

/// It holds on to its offer, which may lapse while someone thinks it over.
#[component]
fn Answers(invitation: InvitationView, card: String, job: Dealt) -> impl IntoView {
    let (table, show) = use_show();
    let (decks, dialogs) = (Decks::expect(), Dialogs::expect());
    let InvitationView { guest, since, deck, stays_on_tech, .. } = invitation;
    let card = RwSignal::new(card);
    let answer = move |intent: ShowIntent| table.send_then(intent, move || dialogs.close());
    let notices = Notices::expect();
    let stay = move || {
        table.send_then(ShowIntent::StayOnTech(guest, true), move || {
            dialogs.close();
            notices.toast(words::no_walk_ons());
        })
    };
    let hold = move |new: &str| _ = card.try_set(new.into());
    let another = move || match &show.get().invitation {
        Some(open) if open.since == since => job.deal(&deck, hold),
        _ => decks.draw("line", &deck, hold),
    };
    view! {
        <Paragraph class="idea" text=card />
        <p class="dim">{words::job_is_optional()}</p>
        <Actions>
            <Button label=words::did_it() primary=true on_press=move || answer(ShowIntent::DoJob(guest, card.get())) />
            <Button icon=Icon::REPEAT label=words::another() repeats=true on_press=another />
            <Button label=words::not_now() on_press=move || answer(ShowIntent::Pass(guest)) />
            <When test=!stays_on_tech>
                <Button class="quiet" label=words::rather_stay_on_tech() on_press=stay />
            </When>
        </Actions>
    }
}
