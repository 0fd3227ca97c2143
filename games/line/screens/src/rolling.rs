//! A roll that is still being put together, and the light that a cue throws.

use engine::Key;
use leptos::prelude::*;
use line::{CreativeView, Effect as Cue, Hook, RollPlan, ShowIntent, StageAction};
use web::{
    browser,
    browser::{audio, page, time},
    shell::{Decks, DeviceSettings},
    table::{Phones, Table},
    widgets::*,
};

use super::{
    context::{ShowSignal, use_show},
    sounds::sound_of,
};

/// How long a light stays on. It fades in and out, so nothing can flash.
const WASH_MILLIS: i32 = 4_000;

/// A context. It outlasts a Pause.
#[derive(Clone, Copy)]
pub struct Rolling {
    roller: RwSignal<Option<Key>>,
    pub hooks: RwSignal<Vec<Hook>>,
    question: RwSignal<Question>,
    /// With the number of the roll that lit it.
    light: RwSignal<Option<(Cue, usize)>>,
    /// A roll has been sent from this phone, and not answered.
    is_awaited: StoredValue<bool>,
    table: Table,
    show: ShowSignal,
    settings: DeviceSettings,
    decks: Decks,
    notices: Notices,
}

/// What the roller is being asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Action,
    More,
    Cue,
    Face(StageAction, Option<Cue>),
}

impl Rolling {
    pub fn provide() {
        let (table, show) = use_show();
        let rolling = Self {
            roller: RwSignal::new(table.seat()),
            hooks: RwSignal::default(),
            question: RwSignal::new(Question::Action),
            light: RwSignal::new(None),
            is_awaited: StoredValue::new(false),
            table,
            show,
            settings: DeviceSettings::expect(),
            decks: Decks::expect(),
            notices: Notices::expect(),
        };
        rolling.allow_sounds_from_phones();
        // An undo can take away the action that was chosen.
        Effect::new(move || {
            let action = match rolling.question.get() {
                Question::Action | Question::More => return,
                Question::Cue => StageAction::Cue,
                Question::Face(action, _) => action,
            };
            let actions = rolling.roller().map(|roller| roller.actions).unwrap_or_default();
            if !actions.iter().any(|(offered, offer)| *offered == action && offer.refusal.is_none())
            {
                rolling.question.set(Question::Action);
            }
        });
        if let Some(phones) = Phones::get() {
            let rolls = Memo::new(move |_| show.read().rolls);
            let on_roll = move |now: &usize, before: Option<&usize>, _| {
                if Some(now) > before && phones.took_last_step() {
                    rolling.announce();
                }
            };
            Effect::watch(move || rolls.get(), on_roll, false);
        }
        provide_context(rolling);
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Whoever has been picked, for as long as they are here.
    pub fn roller(self) -> Option<CreativeView> {
        self.show
            .read()
            .creative(self.roller.get()?)
            .filter(|creative| creative.role.is_some())
            .cloned()
    }

    /// A cue that is fired from a phone comes with no tap here to allow its sound, so any tap does.
    fn allow_sounds_from_phones(self) {
        let Some(phones) = Phones::get() else { return };
        let listener = window_event_listener_untyped("click", move |_| {
            if untrack(|| phones.are_invited() && self.settings.get().sound) {
                audio::wake();
            }
        });
        on_cleanup(move || listener.remove());
    }

    pub fn has_picked(self, key: Key) -> bool {
        self.roller.get() == Some(key)
    }

    pub fn question(self) -> Question {
        self.question.get()
    }

    pub fn pick(self, key: Key) {
        self.roller.set(Some(key));
        self.hooks.set(Vec::new());
        self.ask(Question::Action);
    }

    /// A phone's roller is always its own player.
    pub fn cancel(self) {
        self.roller.try_set(self.table.seat());
        self.question.try_set(Question::Action);
    }

    /// From the cue board.
    pub fn fire(self, cue: Cue) {
        if self.settings.get().sound {
            audio::wake();
        }
        self.throw(StageAction::Cue, Some(cue));
    }

    pub fn throw(self, action: StageAction, cue: Option<Cue>) {
        // A rehearsal’s script has its own dice, and a phone has the tablet’s.
        if self.settings.get().real_die && !self.table.is_rehearsal() && !self.table.is_seat() {
            self.ask(Question::Face(action, cue));
        } else {
            self.plan(action, cue).into_iter().for_each(|plan| self.roll(plan));
        }
    }

    pub fn plan(self, action: StageAction, effect: Option<Cue>) -> Option<RollPlan> {
        Some(RollPlan {
            hooks: self.hooks.get(),
            effect,
            ..RollPlan::new(self.roller.get()?, action)
        })
    }

    pub fn roll(self, plan: RollPlan) {
        if self.table.is_seat() {
            return self.roll_from_seat(plan);
        }
        // Taking the roller means that one plan is never rolled twice.
        if self.roller.write().take().is_some() {
            self.table.send_then(self.intent(plan), move || self.announce());
        }
    }

    /// The actions stay on a phone's screen, so a second tap must wait for the first's result.
    fn roll_from_seat(self, plan: RollPlan) {
        if std::mem::replace(&mut *self.is_awaited.write_value(), true) {
            return self.notices.toast(words::still_sending());
        }
        when_ready(self.table.submit(self.intent(plan)), move |outcome| {
            self.is_awaited.try_set_value(false);
            match outcome {
                Ok(()) => {
                    self.hooks.try_set(Vec::new());
                    self.cancel();
                    page::reveal(".result");
                }
                Err(why) => self.notices.toast(why),
            }
        });
    }

    pub fn ask(self, question: Question) {
        self.question.set(question);
        page::focus_soon(".roller h2");
    }

    fn intent(self, plan: RollPlan) -> ShowIntent {
        plan.in_words(|deck| self.decks.own_cards("line", deck))
    }

    fn announce(self) {
        let moment = self.show.read_untracked().moment.clone();
        let Some(roll) = &moment.roll else { return };
        self.notices.say(moment.spoken());
        page::reveal(".result");
        match roll.effect {
            Some(light) if light.is_light() => {
                let lit = Some((light, roll.number));
                self.light.try_set(lit);
                browser::spawn(async move {
                    time::sleep(WASH_MILLIS).await;
                    self.light.try_update(|light| light.take_if(|light| Some(*light) == lit));
                });
            }
            Some(sound) if self.settings.get().sound => audio::play(&sound_of(sound)),
            _ => {}
        }
    }
}

/// The light of a cue, over everything but the result.
#[component]
pub fn Wash() -> impl IntoView {
    let rolling = Rolling::expect();
    let class = move || match rolling.light.get() {
        Some((Cue::Blackout, _)) => "wash lit blackout",
        Some((Cue::Dawn, _)) => "wash lit dawn",
        Some((Cue::Moonlight, _)) => "wash lit moonlight",
        Some((Cue::Inferno, _)) => "wash lit inferno",
        _ => "wash",
    };
    view! { <span class=class aria-hidden="true" /> }
}
