//! What a tap on the board means, and the half-made choice that it leaves in the tray.

use engine::Key;
use leptos::prelude::*;
use three_acts::{NewCard, Owner, SceneCall, Stance, StoryIntent, Who};
use web::{
    browser::page,
    table::{Phones, Table},
    widgets::{Notices, toggle},
};

use super::context::{StorySignal, use_story};

/// A context. Nothing here is in the record, and it all goes when the state that it was made for
/// does.
#[derive(Clone, Copy)]
pub struct Focus {
    choice: RwSignal<Option<Choice>>,
    table: Table,
    notices: Notices,
    story: StorySignal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Card(Key),
    Party(Who),
    Npc(Key),
    Call(SceneCall),
    Write(NewCard),
    /// T2: whom this turn's offer is for.
    TieTo(Key),
    /// TR28: a latecomer's free cards.
    Pick(Who),
    /// The one that waits for this PC.
    Offer(Key),
    /// Whether to begin Act I, and else in what way to go on.
    Ready,
    Way,
    /// A note on the wall, in a conflict.
    WhoseTap(Key),
    Side(Who),
    /// TR27: someone who is being asked how they help.
    Help(Key),
    /// TR8: the tablet is going round, and may be in someone's hands.
    Seal(Option<Who>),
}

impl Focus {
    pub fn provide() {
        let (table, story) = use_story();
        let focus = Self { choice: RwSignal::new(None), table, notices: Notices::expect(), story };
        focus.clear_when_out_of_date();
        focus.take_back_from_bidder();
        provide_context(focus);
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Whose phone this is, if it is one.
    pub fn me(self) -> Option<Who> {
        Who::of(self.table.audience)
    }

    /// Whether to show the controls that are theirs.
    pub fn acts_for(self, who: Who) -> bool {
        self.table.acts_for(who.actor())
    }

    /// The choice, without anyone or anything that has since left the board.
    pub fn choice(self) -> Option<Choice> {
        let choice = self.choice.get()?;
        let story = self.story.read();
        let has = |owner| story.is_on_board(owner);
        let is_live = match &choice {
            Choice::Card(card) | Choice::WhoseTap(card) => story.card(*card).is_some(),
            Choice::Party(Who::Pc(pc)) | Choice::TieTo(pc) => has(Owner::Pc(*pc)),
            Choice::Pick(who) => story.pick(*who).is_some(),
            Choice::Offer(pc) => story.offer_to(*pc).is_some(),
            Choice::Ready | Choice::Way => story.building.is_some(),
            Choice::Npc(npc) => has(Owner::Npc(*npc)),
            Choice::Write(card) => has(card.on),
            Choice::Side(who) => story.side(*who).is_some(),
            Choice::Help(pc) => story.could_help(*pc),
            Choice::Party(Who::Gm) | Choice::Seal(_) => true,
            Choice::Call(call) => return story.still_possible(call).map(Choice::Call),
        };
        is_live.then_some(choice)
    }

    pub fn call(self) -> Option<SceneCall> {
        if let Choice::Call(call) = self.choice()? { Some(call) } else { None }
    }

    pub fn new_card(self) -> Option<NewCard> {
        if let Choice::Write(card) = self.choice()? { Some(card) } else { None }
    }

    pub fn is_on_card(self, card: Key) -> bool {
        matches!(*self.choice.read(), Some(Choice::Card(it) | Choice::WhoseTap(it)) if it == card)
    }

    /// Whether the choice is about them.
    pub fn is_on(self, who: Who) -> bool {
        match self.choice() {
            Some(Choice::Party(it) | Choice::Side(it) | Choice::Pick(it)) => it == who,
            Some(
                Choice::Write(NewCard { on: Owner::Pc(pc), .. })
                | Choice::TieTo(pc)
                | Choice::Help(pc),
            ) => who == Who::Pc(pc),
            _ => false,
        }
    }

    pub fn choose(self, choice: Choice) {
        self.choice.set(Some(choice));
    }

    pub fn clear(self) {
        self.choice.try_maybe_update(|choice| (choice.take().is_some(), ()));
    }

    /// Starts a card, of the kind that its owner could most use. One that is begun keeps its kind.
    pub fn write_about(self, on: Owner) {
        let kind = match self.new_card() {
            Some(begun) if begun.on.is_character() => begun.kind,
            _ => self.story.read().likely_kind(self.me(), on),
        };
        self.choose(Choice::Write(NewCard { on, kind }));
    }

    pub fn tap_card(self, card: Key) {
        if let Some(Choice::Help(pc)) = self.choice() {
            return self.help_with(card, pc);
        }
        match self.story.with(|story| {
            (story.conflict.is_some(), self.me().or(story.card(card).and_then(|card| card.tapper)))
        }) {
            (true, Some(side)) if self.story.with(|story| story.can_only_back(side)) => {
                self.ask(Choice::Party(side))
            }
            (true, Some(side)) => self.give_card(card, side),
            (true, None) => match self.story.with(|story| story.conflict.as_ref()?.settled.clone())
            {
                Some(reason) => self.notices.toast(reason),
                None => self.ask(Choice::WhoseTap(card)),
            },
            (false, _) => match self.call() {
                Some(call) => {
                    let about = (call.about != Some(card)).then_some(card);
                    self.choose(Choice::Call(SceneCall { about, ..call }));
                }
                None => self.ask(Choice::Card(card)),
            },
        }
    }

    /// In a conflict, makes a card this side's tap.
    pub fn give_card(self, card: Key, side: Who) {
        if let Some(intent) = self.story.with(|story| story.using(card, side)) {
            self.send(intent);
        }
    }

    /// TR27: asks the next backer how they help, or else goes back to the bids.
    pub fn ask_for_help(self, after: Option<Key>) {
        match self.story.try_with_untracked(|story| story.next_to_help(after)).flatten() {
            Some(pc) if self.me().is_none() => self.choose(Choice::Help(pc)),
            _ => self.clear(),
        }
    }

    /// The question stays up until it is this backer's card.
    fn help_with(self, card: Key, pc: Key) {
        let side = self.story.read().helper_with(card, pc);
        let Some(intent) = self.story.read().using(card, Who::Pc(side)) else { return };
        self.table.send_then(intent, move || {
            if side == pc {
                self.ask_for_help(Some(pc));
            }
        });
    }

    /// A tap on a PC's name, or on the GM's.
    pub fn tap_party(self, who: Who) {
        let story = self.story.get();
        match (self.choice(), &story.conflict, who) {
            (Some(Choice::WhoseTap(card)), ..) => self.give_card(card, who),
            (_, Some(_), _) if !self.acts_for(who) => {}
            (_, Some(_), _) if story.side(who).is_some() => self.ask(Choice::Side(who)),
            (_, Some(_), Who::Pc(pc)) if story.could_help(pc) => self.ask(Choice::Help(pc)),
            (_, Some(_), Who::Pc(pc)) if story.pc(pc).is_some_and(|pc| !pc.back.is_empty()) => {
                self.ask(Choice::Party(who))
            }
            (_, Some(conflict), _) => {
                self.send(StoryIntent::TakeStance(conflict.key, who, Stance::None))
            }
            (Some(Choice::Call(call)), ..) if call.caller == who => self.clear(),
            (Some(Choice::Call(_)), _, Who::Gm) => self.notices.toast(words::gm_is_always_there()),
            (Some(Choice::Call(mut call)), _, Who::Pc(guest)) => {
                toggle(&mut call.guests, guest);
                self.choose(Choice::Call(call));
            }
            (Some(Choice::Write(_)), _, Who::Pc(pc)) => self.write_about(Owner::Pc(pc)),
            (None | Some(Choice::TieTo(_)), _, Who::Pc(pc))
                if self.me().is_none() && story.could_tie_to(pc) =>
            {
                self.choose(Choice::TieTo(pc))
            }
            _ if story.between.is_none() => self.ask(Choice::Party(who)),
            _ => {
                // On a phone, the scene is always its own, and another's name is an invitation.
                let caller = self.me().unwrap_or(who);
                let guests = Vec::from_iter(who.actor().seat().filter(|_| who != caller));
                self.propose(SceneCall { guests, ..SceneCall::by(caller) })
            }
        }
    }

    pub fn tap_npc(self, npc: Key) {
        let story = self.story.get();
        match (self.choice(), &story.conflict, &story.scene) {
            (_, Some(_), _) if !self.acts_for(Who::Gm) => {}
            (_, Some(conflict), _) => self.send(StoryIntent::StandFor(conflict.key, npc)),
            (Some(Choice::Write(_)), ..) => self.write_about(Owner::Npc(npc)),
            (Some(Choice::Call(mut call)), ..) => {
                toggle(&mut call.npcs, npc);
                self.choose(Choice::Call(call));
            }
            (.., Some(_)) if story.npc(npc).is_some_and(|npc| !npc.in_scene) => {
                self.send(StoryIntent::NpcIn(npc))
            }
            _ => self.ask(Choice::Npc(npc)),
        }
    }

    /// Submits an intent that ends whatever was being chosen.
    pub fn send(self, intent: StoryIntent) {
        let ended = self.choice.get_untracked();
        self.table.send_then(intent, move || {
            if self.choice.try_get_untracked() == Some(ended) {
                self.clear();
            }
        });
    }

    /// Begins to set up a scene.
    pub fn propose(self, call: SceneCall) {
        let call = self.story.read().called(call);
        self.ask(Choice::Call(call));
    }

    /// Puts a question in the tray. Asking it again takes it away.
    pub fn ask(self, choice: Choice) {
        self.choice.update(|old| *old = (old.as_ref() != Some(&choice)).then_some(choice));
        page::focus_soon(".tray .lead");
    }

    fn clear_when_out_of_date(self) {
        let stage = Memo::new(move |_| {
            self.story.with(|it| (it.act.clone(), it.conflict.as_ref().map(|it| it.key)))
        });
        let moment = Memo::new(move |_| {
            self.story.with(|it| {
                (it.turn().map(|it| (it.who, it.at)), it.scene.as_ref().map(|it| it.key))
            })
        });
        Effect::watch(move || stage.get(), move |_, _, _| self.clear(), false);
        // Other people's turns and scenes do not interrupt a card that is being written on a phone.
        let on_moment = move || {
            if self.me().is_none() || self.new_card().is_none() {
                self.clear();
            }
        };
        Effect::watch(move || moment.get(), move |_, _, _| on_moment(), false);
    }

    /// Any step takes the tablet out of the hands of whoever was sealing a bid, unless it came from
    /// a phone and they have yet to seal.
    fn take_back_from_bidder(self) {
        let phones = Phones::get();
        let steps = Memo::new(move |_| self.table.view.read().steps);
        let is_over = move |choice: &mut Choice| match choice {
            Choice::Seal(Some(who)) if phones.is_some_and(Phones::took_last_step) => {
                !self.story.read().is_yet_to_seal(*who)
            }
            choice => matches!(choice, Choice::Seal(_)),
        };
        Effect::watch(
            move || steps.get(),
            move |_, _, _| self.choice.maybe_update(|it| it.take_if(is_over).is_some()),
            false,
        );
    }
}
