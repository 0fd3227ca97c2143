//! What has been stored and sent. The files are frozen.

use base64::{Engine, prelude::BASE64_STANDARD};
use engine::{Audience, Intent, Session, SubmitContext, View, ViewCodec};
use line::Show;
use live::{Contact, Host, Invitation, Phone, Random, Room, SeatRequest, Visit};
use three_acts::Story;

use super::on_a_relay;
use crate::support::*;

const ROOM: &str = include_str!("../../fixtures/v1/live/room.json");
const VISIT: &str = include_str!("../../fixtures/v1/live/visit.json");
const INVITATION: &str = include_str!("../../fixtures/v1/live/invitation.txt");
const ROOM_ON_TWO_RELAYS: &str = include_str!("../../fixtures/v1/live/room-on-two-relays.json");
const VISIT_TO_WATCH: &str = include_str!("../../fixtures/v1/live/visit-to-watch.json");
const INVITATION_TO_WATCH: &str = include_str!("../../fixtures/v2/live/invitation.txt");
const SAVE: &str = include_str!("../../fixtures/v1/live/tallies.json");
/// A line each, in base64: a hello with a request, the update that answered it, and then views.
const WIRE: &str = include_str!("../../fixtures/v7/live/wire.txt");
const OLDER_WIRES: [&str; 6] = [
    include_str!("../../fixtures/v1/live/wire.txt"),
    include_str!("../../fixtures/v2/live/wire.txt"),
    include_str!("../../fixtures/v3/live/wire.txt"),
    include_str!("../../fixtures/v4/live/wire.txt"),
    include_str!("../../fixtures/v5/live/wire.txt"),
    include_str!("../../fixtures/v6/live/wire.txt"),
];

const CODEC: ViewCodec = ViewCodec::of::<Show>();

fn wire(lines: &str) -> Vec<Vec<u8>> {
    lines.lines().map(|line| BASE64_STANDARD.decode(line).unwrap()).collect()
}

#[test]
fn a_stored_room_and_visit_still_meet_and_finish_what_was_being_sent() {
    let (room, visit): (Room, Visit) =
        (serde_json::from_str(ROOM).unwrap(), serde_json::from_str(VISIT).unwrap());
    let (mut session, now) = (load(SAVE), room.last_used);
    assert_eq!(session.backup(), SAVE);
    let mut host = Host::new(room, CODEC, Random::from_seed([1; 32]), now);
    assert_eq!(INVITATION.parse::<Invitation>(), Ok(host.invitation()));
    let mut phone = on_a_relay(visit, Random::from_seed([2; 32]), now);
    let mut talk = |phone: &mut Phone, session: &mut Session| {
        for post in phone.take_posts() {
            let pending = host.hear(0, &post.payload, session, now);
            pending.map(|it| host.perform(it, session, SubmitContext { now, random: 0 }));
        }
        std::iter::from_fn(|| host.next_post(session, |_| true, now))
            .for_each(|it| phone.hear(&it.post.payload, now));
    };
    (0..2).for_each(|_| talk(&mut phone, &mut session));
    assert!(phone.take_answers()[0].has_delivered("Second"));
    assert_eq!(listed(quotes(&load(&session.encode()))), "First, Second");
    assert_eq!(session.last_request(phone.seat().unwrap()).last.counter, 2);
    phone.send(SeatRequest::Intent(Intent::Undo), now).unwrap();
    talk(&mut phone, &mut session);
    assert_eq!(listed(quotes(&load(&session.encode()))), "First");
}

#[test]
fn a_room_on_two_relays_and_its_link_for_watching_read_as_they_were_written() {
    let room: Room = serde_json::from_str(ROOM_ON_TWO_RELAYS).unwrap();
    let visit: Visit = serde_json::from_str(VISIT_TO_WATCH).unwrap();
    assert_eq!(room.relays.hosts(), ["relay.example", "spare.example"]);
    let invitation = Host::new(room, CODEC, Random::from_seed([1; 32]), 0).invitation_to_watch();
    assert_eq!(visit.invitation, invitation);
    assert_eq!(INVITATION_TO_WATCH.parse(), Ok(invitation));
}

#[test]
fn a_phone_of_an_earlier_version_is_known_to_be_older() {
    for older in OLDER_WIRES {
        let room: Room = serde_json::from_str(ROOM).unwrap();
        let session = load(SAVE);
        let mut host = Host::new(room, CODEC, Random::from_seed([1; 32]), 0);
        assert!(host.hear(0, &wire(older)[0], &session, 0).is_none());
        let lobby = host.lobby(&session.view(Audience::Table, 0), 0);
        assert_eq!(lobby.trouble, Some(words::a_phone_is_older()));
    }
}

/// If this fails, two builds that claim one version cannot talk: raise `VERSION`, and freeze anew.
#[test]
fn this_versions_messages_and_views_read_as_they_were_written() {
    let [hello, update, views @ ..] = &wire(WIRE)[..] else { panic!("too short") };
    let (room, mut visit): (Room, Visit) =
        (serde_json::from_str(ROOM).unwrap(), serde_json::from_str(VISIT).unwrap());
    let (session, now) = (load(SAVE), room.last_used);
    let mut host = Host::new(room, CODEC, Random::from_seed([1; 32]), now);
    host.hear(0, hello, &session, now);
    assert!(host.has_posts());

    visit.start = 0;
    let mut phone = Phone::new(visit, Random::from_seed([2; 32]), 0);
    phone.hear(update, 0);
    assert_eq!(phone.contact(), Contact::Made);
    assert_eq!(
        CODEC.decode(phone.view().unwrap().clone()).unwrap().of::<Show>().unwrap().quotes[0].text,
        "First"
    );
    assert!(views.len() > 5);
    for bytes in views {
        let sent: View<Vec<u8>> = postcard::from_bytes(bytes).unwrap();
        let codec = if sent.game == RULES[0].kind() { CODEC } else { ViewCodec::of::<Story>() };
        let again = codec.encode(codec.decode(sent).unwrap()).unwrap();
        assert_eq!(postcard::to_allocvec(&again).unwrap(), *bytes);
    }
}
