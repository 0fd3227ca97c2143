//! Who holds which seat. A phone asks, and only the tablet gives.

use engine::{Actor, Audience, Intent, Millis, Receipt, Refusal, Session, SubmitContext};

use super::{Asking, Host, Visitor};
use crate::{JoinRequest, Outline, PublicKey, TurnedAway, message::Serial};

impl Host {
    /// Gives a phone the seat that it asked for, which any other phone in it then loses.
    pub fn allow(
        &mut self,
        asking: &Asking,
        session: &mut Session,
        context: SubmitContext,
    ) -> Result<Receipt, Refusal> {
        let phone = asking.phone;
        let join_request = self.still_asked(asking).ok_or(Refusal::Changed)?;
        let outcome = join_request.grant(session, context);
        self.answer_join_request(phone, outcome.as_ref().map(drop).map_err(ToString::to_string));
        let (seat, receipt) = outcome?;
        if let Some(holder) = self.room.phone_in(seat) {
            self.unseat(holder);
        }
        self.room.seats.retain(|(other, _)| *other != phone);
        self.room.seats.push((phone, seat));
        self.room.last_used = context.now;
        self.game_changed(context.now);
        Ok(receipt)
    }

    pub fn turn_down(&mut self, asking: &Asking) {
        if self.still_asked(asking).is_some() {
            let answer = words::speaking(self.language_of(asking.phone), words::seat_not_given);
            self.answer_join_request(asking.phone, Err(answer.into()));
        }
    }

    /// It goes on as a watcher, if its invitation still holds.
    pub fn unseat(&mut self, phone: PublicKey) {
        self.room.seats.retain(|(other, _)| *other != phone);
        if let Some(visitor) = self.visitor_mut(phone) {
            visitor.whispers.clear();
            visitor.refusal = None;
        }
        self.send_away_the_uninvited();
    }

    /// Seated phones stay. Everyone else needs the new invitation.
    pub fn renew(&mut self, session: &Session) {
        self.room.seats.retain(|(_, seat)| session.has_seat(*seat));
        self.room.pass = self.random.bytes();
        self.send_away_the_uninvited();
    }

    pub fn let_watchers_pause(&mut self, may: bool) {
        self.room.watchers_may_pause = may;
        self.change_token();
    }

    /// Tells everyone why they will hear no more here. The posts are still to be taken.
    pub fn stop(&mut self, why: TurnedAway) {
        for visitor in std::mem::take(&mut self.visitors) {
            self.dismiss(&visitor, why);
        }
    }

    /// Keeps a request for the tablet to answer, unless the answer is plain already.
    pub(super) fn consider(
        &mut self,
        phone: PublicKey,
        join_request: Option<(Serial, JoinRequest)>,
        session: &Session,
        now: Millis,
    ) {
        let is_seated = self.seat_of(phone, session).is_some();
        let is_invited = self.visitor(phone).is_some_and(|visitor| self.is_invited(visitor));
        let Some(visitor) = self.visitor_mut(phone) else { return };
        let answered = visitor.answer.as_ref().map(|(serial, _)| *serial);
        let join_request = join_request.filter(|(serial, _)| Some(*serial) > answered);
        if visitor.join_request != join_request {
            visitor.join_request = join_request;
            visitor.asked_at = now;
        }
        match visitor.join_request.as_ref().map(|(_, join_request)| join_request) {
            None => {}
            Some(JoinRequest::Watch) => {
                self.answer_join_request(phone, Ok(()));
                if is_seated {
                    self.unseat(phone);
                }
            }
            Some(_) if !is_invited => {
                self.answer_join_request(phone, Err(words::link_is_for_watching().into()));
            }
            // It was given before the tablet was reloaded.
            Some(_) if is_seated => self.answer_join_request(phone, Ok(())),
            Some(join_request) => {
                if let Err(why) = join_request.check(session, now) {
                    let outline = Outline::of(&session.view(Audience::Table, now));
                    let why = match (join_request, join_request.name(&outline)) {
                        (JoinRequest::New(_), None) => words::character_is_taken().into(),
                        _ => why.to_string(),
                    };
                    self.answer_join_request(phone, Err(why));
                }
            }
        }
    }

    /// What the tablet was shown, unless the phone has since asked for something else.
    fn still_asked(&mut self, asking: &Asking) -> Option<JoinRequest> {
        let (serial, join_request) = self.visitor_mut(asking.phone)?.join_request.clone()?;
        (serial == asking.serial).then_some(join_request)
    }

    fn answer_join_request(&mut self, phone: PublicKey, answer: Result<(), String>) {
        if let Some(visitor) = self.visitor_mut(phone)
            && let Some((serial, _)) = visitor.join_request.take()
        {
            visitor.answer = Some((serial, answer));
            self.owe_first(phone);
        }
    }

    fn send_away_the_uninvited(&mut self) {
        let passes = [self.room.pass, self.room.watching_pass()];
        let is_uninvited = |visitor: &mut Visitor| {
            !passes.contains(&visitor.pass) && self.room.seat_of(visitor.channel.phone).is_none()
        };
        let leavers: Vec<_> = self.visitors.extract_if(.., is_uninvited).collect();
        for visitor in leavers {
            self.dismiss(&visitor, TurnedAway::Stale);
        }
        self.change_token();
    }

    fn dismiss(&mut self, visitor: &Visitor, why: TurnedAway) {
        if let Some(relay) = visitor.relay {
            self.turn_away(relay, &visitor.channel, visitor.serial, why);
        }
    }

    /// For when someone who has it should no longer have it.
    fn change_token(&mut self) {
        self.token = self.random.bytes();
        self.owed = self.visitors.iter().map(|visitor| visitor.channel.phone).collect();
    }
}

impl JoinRequest {
    fn check(&self, session: &Session, now: Millis) -> Result<(), Refusal> {
        match (self, self.joining(session)) {
            (_, Some(joining)) => session.check(Actor::Table, &joining, now).map(drop),
            (Self::Seat(seat), _) if session.has_seat(*seat) => Ok(()),
            _ => Err(Refusal::Gone),
        }
    }

    fn grant(
        &self,
        session: &mut Session,
        context: SubmitContext,
    ) -> Result<(Actor, Receipt), Refusal> {
        self.check(session, context.now)?;
        if let Self::Seat(seat) = self {
            return Ok((*seat, Receipt::default()));
        }
        let joining = self.joining(session).ok_or(Refusal::Gone)?;
        let receipt = session.submit(Actor::Table, &joining, context)?;
        Ok((session.newest_seat().ok_or(Refusal::Gone)?, receipt))
    }

    /// What makes the seat, if it is a new one.
    fn joining(&self, session: &Session) -> Option<Intent> {
        let Self::New(newcomer) = self else { return None };
        session.join_intent(newcomer.clone())
    }
}
