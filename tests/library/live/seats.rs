//! How a seat is given and taken away, and what becomes of what it asks.

use engine::{Actor, Intent, NoteList, SavedGame, arrive};
use line::{RollPlan, ShowIntent, StageAction};
use live::{
    Contact, Host, JoinRequest, MAX_WATCHERS, Outline, Phone, Random, SeatRequest, Ticket,
    TurnedAway, Visit,
};
use three_acts::{StoryIntent, playset::Playset, season::next_episode};

use super::{Company, GM, ORU, TICK, VEX, newcomer, on_a_relay, quote, refused};
use crate::support::*;

#[test]
fn a_new_player_asks_and_one_tap_seats_them() {
    let mut company = Company::new(show(""), 1);
    let phone = company.join();
    assert_eq!(company.send_request(phone, quote("Hello")), refused(words::not_seated()));
    company.ask(phone, newcomer(" ", None));
    assert!(company.phones[phone].join_refusal().is_some());

    company.ask(phone, newcomer("ana", None));
    let asking = company.host.lobby(&company.view(), company.now).asking;
    assert_eq!(asking[0].warnings, [words::name_is_here_already()]);

    let join_request = newcomer("Cy", None);
    company.ask(phone, join_request.clone());
    let asking = company.host.lobby(&company.view(), company.now).asking;
    assert!(asking[0].question.ends_with("wants to join as Cy."));
    company.host.turn_down(&asking[0]);
    company.wait(5_000);
    assert_eq!(company.phones[phone].join_refusal(), Some(words::seat_not_given()));
    assert_eq!(company.host.lobby(&company.view(), company.now).asking, []);

    company.seat(phone, join_request);
    assert_eq!(
        Outline::of(&company.view()).seat_name(company.phones[phone].seat().unwrap()).unwrap(),
        "Cy"
    );
    company.at_the_tablet(Intent::Undo);
    assert_eq!(company.phones[phone].seat(), None);
    company.at_the_tablet(Intent::Redo);
    assert_eq!(company.send_request(phone, quote("Hello")), Ok(()));
}

#[test]
fn the_gms_seat_is_marked_and_takes_its_secrets_with_it_when_it_moves() {
    let mut company = Company::seated(story("").noting(NoteList::Private, "The heir"), 1);
    let other = company.join();
    company.ask(other, JoinRequest::Seat(Actor::Gm));
    let asking = company.host.lobby(&company.view(), company.now).asking;
    assert_eq!(asking[0].warnings, [words::gm_seat_sees_secrets(), words::seat_has_a_phone()]);
    assert_lacks(&company.seen_by(other), &["The heir"]);
    assert_has(&company.seen_by(GM), &["The heir"]);

    company.seat(other, JoinRequest::Seat(Actor::Gm));
    assert_has(&company.seen_by(other), &["The heir"]);
    assert_lacks(&company.seen_by(GM), &["The heir"]);
    assert_eq!(company.send(GM, StoryIntent::Begin), refused(words::not_seated()));
}

#[test]
fn a_renewed_invitation_keeps_the_seated_and_nobody_else() {
    let mut company = Company::seated(story(""), 1);
    let watcher = company.join();
    company.host.renew(&company.session);
    company.reload_tablet();
    company.wait(3_000);
    assert_eq!(company.phones[watcher].contact(), Contact::TurnedAway(TurnedAway::Stale));
    assert_eq!(company.phones[VEX].contact(), Contact::Made);

    company.host.unseat(company.phones[VEX].key());
    company.wait(TICK);
    assert_eq!(company.phones[VEX].contact(), Contact::TurnedAway(TurnedAway::Stale));
    let earlier = Some(company.phones[watcher].visit());
    let visit = Visit::new(company.host.invitation(), earlier, &mut company.random);
    company.phones[watcher] = on_a_relay(visit, Random::from_seed([9; 32]), company.now);
    company.wait(TICK);
    assert_eq!(company.phones[watcher].contact(), Contact::Made);
}

#[test]
fn watchers_cannot_crowd_out_a_seat_and_a_place_that_is_left_is_given_again() {
    let mut company = Company::seated(show(""), 1);
    let last = (0..=MAX_WATCHERS).map(|_| company.join()).last().unwrap();
    assert_eq!(company.phones[last].contact(), Contact::TurnedAway(TurnedAway::Crowded));
    company.reload_phone(0);
    company.phones.remove(last - 1);
    company.wait(30_000);
    assert!(company.phones.iter().all(|phone| phone.contact() == Contact::Made));
}

#[test]
fn a_phone_undoes_only_its_own_step_and_only_while_it_is_the_last() {
    let mut company = Company::seated(show(""), 1);
    company.send_request(0, quote("One")).unwrap();
    company.send_request(1, quote("Two")).unwrap();
    company.reload_tablet();
    company.wait(3_000);
    assert_eq!(company.send(0, Intent::Undo), refused(words::not_your_step()));
    assert_eq!(company.send(1, Intent::Undo), Ok(()));
    for phone in [0, 1] {
        assert_eq!(company.send(phone, Intent::Undo), refused(words::not_your_step()));
    }
    assert_eq!(listed(quotes(&load(&company.saved))), "One");
}

#[test]
fn a_pause_or_a_subject_leaves_the_same_save_whoever_asked() {
    let saved_after = |phone| {
        let mut company = Company::seated(show(""), 1);
        let watcher = company.join();
        company.send(phone, Intent::AddNote(NoteList::Lines, "Spiders".into())).unwrap();
        company.send(phone, Intent::Pause).unwrap();
        assert!(company.view().paused);
        assert_has(&company.seen_by(0), &["Spiders"]);
        assert_lacks(&company.seen_by(watcher), &["Spiders"]);
        company.saved
    };
    assert!(saved_after(0) == saved_after(1) && saved_after(1) == saved_after(2));
}

#[test]
fn only_the_tablet_resumes_or_removes_a_subject_and_it_can_stop_watchers_pausing() {
    let mut company = Company::seated(show("").noting(NoteList::Lines, "Spiders"), 1);
    let watcher = company.join();
    company.host.let_watchers_pause(false);
    // The first is sent before the watcher has heard.
    let ticket =
        company.phones[watcher].send(SeatRequest::Intent(Intent::Pause), company.now).unwrap();
    company.wait(31_000);
    assert_eq!(company.answers[&(watcher, ticket)], refused(words::pause_not_confirmed()));
    assert_eq!(company.send(watcher, Intent::Pause), refused(words::watchers_may_not_pause()));
    assert!(!company.view().paused);

    company.send(0, Intent::Pause).unwrap();
    for intent in [Intent::CarryOn, Intent::RemoveNote(NoteList::Lines, "Spiders".into())] {
        assert_eq!(company.send(0, intent), refused(words::not_yours()));
    }
}

#[test]
fn a_request_that_the_table_misses_for_long_is_withdrawn_and_not_done_late() {
    let mut company = Company::seated(show(""), 1);
    let ticket = company.phones[0].send(quote("Late"), company.now).unwrap();
    (0..80).for_each(|_| company.tick());
    company.air.clear();
    assert_eq!(company.phones[0].contact(), Contact::Silent);
    assert_eq!(company.phones[0].send(quote("Later"), company.now), Err(words::not_sent()));
    assert_eq!(company.answers[&(0, ticket)], refused(words::table_has_not_answered()));
    assert!(!company.phones[0].is_sending());
    company.host.call_the_roll(company.now);
    company.wait(3_000);
    assert_eq!(company.answers[&(0, Ticket::default())], refused(words::request_came_too_late()));
    assert_lacks(&company.saved, &["Late"]);
    assert_eq!(company.phones[0].tap_warning(), Some(words::a_tap_did_not_count()));
    assert!(company.send(0, Intent::CarryOn).is_err());
    assert_eq!(company.phones[0].tap_warning(), None);
}

#[test]
fn a_second_tap_while_the_first_is_on_its_way_is_not_a_second_roll() {
    let mut company = Company::seated(show(""), 1);
    let roll = ShowIntent::Roll(RollPlan::new(company.key(0), StageAction::Choice));
    company.phones[0].send(SeatRequest::Intent(roll.clone().into()), company.now).unwrap();
    assert_eq!(company.send(0, roll), refused(words::still_sending()));
    company.wait(TICK);
    assert_eq!(load(&company.saved).show().rolls, 1);
}

#[test]
fn each_phone_is_told_things_in_its_own_language() {
    let (mut company, german) = (Company::seated(show(""), 1), crate::languages::language("de"));
    let roll = ShowIntent::Roll(RollPlan::new(company.key(0), StageAction::Choice));
    words::speaking(german, || company.reload_phone(1));
    company.wait(TICK);
    let send_in_german = |company: &mut Company| company.send(1, roll.clone());
    assert_eq!(send_in_german(&mut company), refused(words::not_yours()));
    assert_eq!(company.host.missing_language(), Some("de"));
    company.host.learn(german, company.now);
    assert_eq!(send_in_german(&mut company), refused(words::speaking(german, words::not_yours)));
    let view_in = |language, phone: usize| {
        let audience = company.phones[phone].seat().unwrap().audience();
        Some(words::speaking(language, || company.session.view(audience, company.now)))
    };
    assert!(company.view_on(0) == view_in(words::spoken(), 0));
    assert!(company.view_on(1) == view_in(german, 1));
}

#[test]
fn a_reloaded_phone_learns_that_its_words_were_taken() {
    let mut company = Company::seated(show(""), 1);
    company.phones[0].send(quote("Kept once"), company.now).unwrap();
    company.phones[0].take_posts().iter().for_each(|post| company.deliver(post));
    while company.next_post().is_some() {}
    company.reload_phone(0);
    company.phones[0].tick(company.now);
    company.phones[0].take_posts().iter().for_each(|post| company.deliver(post));
    while let Some(post) = company.next_post() {
        company.deliver(&post);
    }
    let answer = company.phones[0].take_answers().remove(0);
    assert!(answer.has_delivered("Kept once") && !answer.has_delivered("Kept"));
    assert_eq!(company.saved.matches("Kept once").count(), 1);
}

#[test]
fn tallies_are_in_a_backup_and_not_in_a_sent_copy_and_an_import_leaves_them_alone() {
    let mut company = Company::seated(show(""), 1);
    company.send_request(0, quote("One")).unwrap();
    assert_has(&company.session.backup(), &["tallies"]);
    let sent = company.session.sent_copy().unwrap();
    assert_lacks(&sent, &["tallies"]);
    let (_, merged) =
        arrive(load(&sent).then("quote Two").saved(), &|_| Some(company.saved.clone()));
    assert_has(&merged.as_ref().map(SavedGame::encode).unwrap(), &["tallies", "Two"]);
}

#[test]
fn requests_keep_their_order_and_only_the_one_that_was_read_is_allowed() {
    let mut company = Company::new(story(""), 1);
    let (early, late, seats) = (company.join(), company.join(), company.view().play.seats());
    company.ask(late, JoinRequest::Seat(seats[VEX].0));
    company.ask(early, JoinRequest::Seat(seats[ORU].0));
    let read = company.host.lobby(&company.view(), company.now).asking.remove(0);
    assert_eq!(read.phone, company.phones[late].key());
    company.ask(late, JoinRequest::Seat(Actor::Gm));
    let context = company.context();
    assert!(company.host.allow(&read, &mut company.session, context).is_err());
    company.wait(TICK);
    assert_eq!(company.phones[late].seat(), None);
}

#[test]
fn a_new_invitation_shuts_out_a_player_who_was_removed() {
    let mut company = Company::seated(story(""), 1);
    company.at_the_tablet(StoryIntent::Unseat(company.key(ORU)));
    company.host.renew(&company.session);
    company.wait(TICK);
    assert_eq!(company.phones[ORU].contact(), Contact::TurnedAway(TurnedAway::Stale));
    assert_eq!(company.phones[ORU].visit().title, "");
}

#[test]
fn the_phones_follow_the_tablet_to_the_next_episode() {
    let mut company = Company::seated(story("begin"), 1);
    company.send(GM, StoryIntent::EndEpisode).unwrap();
    let next = next_episode(&company.session, id("two"), company.now).unwrap();
    let before = company.view();
    company.session = next;
    let room = company.host.room().moved(&before, &company.view());
    company.host =
        Host::new(room, codec_of(&company.session), Random::from_seed([2; 32]), company.now);
    company.host.call_the_roll(company.now);
    company.wait(3_000);
    let name =
        |phone: &Phone| Outline::of(&company.view()).seat_name(phone.seat().unwrap()).unwrap();
    assert_eq!(listed(company.phones.iter().map(name)), "Vex, Oru, GM");
    assert_eq!(company.send(GM, StoryIntent::Begin), Ok(()));
}

#[test]
fn requests_that_need_no_thought_can_be_allowed_together() {
    let mut company = Company::new(story("player Kit"), 1);
    let seats = company.view().play.seats();
    for at in [VEX, ORU, 2, 2, 3] {
        let phone = company.join();
        company.ask(phone, JoinRequest::Seat(seats[at].0));
    }
    let lobby = company.host.lobby(&company.view(), company.now);
    assert_eq!(lobby.plain_requests(), lobby.asking[..2]);
    assert_eq!(lobby.asking[2].warnings, [words::another_phone_asks_too()]);
}

#[test]
fn phones_that_were_stopped_by_a_slip_come_back_to_their_seats() {
    let mut company = Company::seated(show(""), 1);
    company.host.stop(TurnedAway::Stopped);
    company.collect();
    std::mem::take(&mut company.air).iter().for_each(|post| company.deliver(post));
    assert_eq!(company.phones[0].contact(), Contact::TurnedAway(TurnedAway::Stopped));
    company.reload_tablet();
    company.wait(1_500);
    assert_eq!(company.send_request(0, quote("Back")), Ok(()));
}

#[test]
fn of_two_who_want_one_character_the_tablet_has_the_names_and_the_loser_is_told_why() {
    let mut company = Company::new(Playset::read(PLAYSET).unwrap().run(id("g1"), 0).unwrap(), 1);
    let wanted = Some(company.view().play.vacancies()[0].number);
    let (ana, ben) = (company.join(), company.join());
    company.ask(ben, newcomer("Ben", wanted));
    assert_has(&company.host.lobby(&company.view(), company.now).asking[0].question, &["(Ben)"]);
    company.seat(ana, newcomer("Ana", wanted));
    assert_eq!(company.phones[ben].join_refusal(), Some(words::character_is_taken()));
}
