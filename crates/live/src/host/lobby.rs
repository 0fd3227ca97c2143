use engine::{Actor, Folded, Millis, Newcomer, View};

use super::{Host, Visitor};
use crate::{JoinRequest, Outline, PublicKey, SILENCE, VERSION, has_passed, message::Serial};

/// The phones, as the tablet shows them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lobby {
    pub seated: Vec<Seated>,
    /// Whoever asked first is first.
    pub asking: Vec<Asking>,
    pub watchers: usize,
    pub watchers_may_pause: bool,
    /// What keeps a phone from playing, though its messages arrive.
    pub trouble: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seated {
    pub phone: PublicKey,
    pub seat: Actor,
    pub name: String,
    pub is_connected: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Asking {
    pub phone: PublicKey,
    pub(super) serial: Serial,
    /// "Phone 412 asks for Vex’s seat."
    pub question: String,
    /// What the tablet should know before it allows that.
    pub warnings: Vec<&'static str>,
}

impl Lobby {
    /// Those that can be allowed together, since there is nothing to know about any of them.
    pub fn plain_requests(&self) -> Vec<Asking> {
        self.asking.iter().filter(|asking| asking.warnings.is_empty()).cloned().collect()
    }
}

impl Host {
    pub fn lobby(&self, view: &View, now: Millis) -> Lobby {
        let outline = Outline::of(view);
        let connected = || self.visitors.iter().filter(|visitor| visitor.is_connected(now));
        let seated = |(seat, name)| {
            let phone = self.room.phone_in(seat)?;
            let is_connected = connected().any(|visitor| visitor.channel.phone == phone);
            Some(Seated { phone, seat, name, is_connected })
        };
        let seated: Vec<_> = outline.seats.iter().cloned().filter_map(seated).collect();
        let foreigner = self.foreigner.filter(|(_, at)| !has_passed(SILENCE, *at, now));
        let mut wishing = Vec::from_iter(connected());
        wishing.sort_by_cached_key(|visitor| visitor.asked_at);
        Lobby {
            asking: wishing.into_iter().filter_map(|it| self.asking(it, &outline, now)).collect(),
            watchers: connected()
                .filter(|visitor| visitor.join_request.is_none())
                .filter(|it| seated.iter().all(|seat| seat.phone != it.channel.phone))
                .count(),
            watchers_may_pause: self.room.watchers_may_pause,
            trouble: match foreigner {
                Some((VERSION.., _)) => Some(words::a_phone_is_newer()),
                Some(_) => Some(words::a_phone_is_older()),
                None => (self.visitors.iter().any(|visitor| visitor.hears_nothing(now)))
                    .then(words::a_phone_hears_nothing),
            },
            seated,
        }
    }

    fn asking(&self, visitor: &Visitor, outline: &Outline, now: Millis) -> Option<Asking> {
        let phone = visitor.channel.phone;
        let (serial, join_request) = visitor.join_request.as_ref()?;
        let number = phone.number();
        let mut warnings = Vec::new();
        let has_rival = self.visitors.iter().any(|other| {
            other.channel.phone != phone
                && other.is_connected(now)
                && other.wants_the_same(join_request)
        });
        warnings.extend(has_rival.then(words::another_phone_asks_too));
        let name = join_request.name(outline)?;
        let question = match join_request {
            JoinRequest::Watch => return None,
            JoinRequest::Seat(seat) => {
                warnings.extend((*seat == Actor::Gm).then(words::gm_seat_sees_secrets));
                warnings.extend(self.room.phone_in(*seat).map(|_| words::seat_has_a_phone()));
                match seat {
                    Actor::Gm => words::asks_for_gm_seat(number),
                    _ => words::asks_for_seat(number, name),
                }
            }
            JoinRequest::New(Newcomer { player, vacancy: Some(_), .. }) => match player.trim() {
                "" => words::asks_to_play(number, name),
                player => words::asks_to_play(number, words::pc_and_player(name, player)),
            },
            JoinRequest::New(_) => {
                let is_theirs =
                    |(_, other): &(_, String)| Folded::new(other).holds(&Folded::new(&name));
                warnings
                    .extend(outline.seats.iter().any(is_theirs).then(words::name_is_here_already));
                words::asks_to_join(number, name)
            }
        };
        Some(Asking { phone, serial: *serial, question, warnings })
    }
}
