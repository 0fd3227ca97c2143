//! The panel that makes a roll: who, which lines of their bio, which action, and which face.

use leptos::prelude::*;
use table_read::{
    content::{
        line::{
            action_name, arithmetic, effect_caption, effect_name, field_label, instruction, premise,
        },
        signed,
    },
    rules::{
        SeatId,
        line::{Action, Attempt, Creative, Cue, Die, Effect, Hook, Move, Role, Show},
    },
};

use super::{bio, menu, prompts};
use crate::{
    browser::{self, audio, chance, page, time},
    ui::{
        notice,
        settings::{self, switch},
        table::{self, item, move_button},
        widgets::*,
    },
};

/// How long a light stays on. It fades in and out, so nothing can flash.
const WASH_MILLIS: i32 = 4_000;

#[derive(Clone, Copy)]
pub struct Roller {
    plan: RwSignal<Option<Plan>>,
    light: RwSignal<Option<(Effect, usize)>>,
}

/// A roll that is still being put together.
#[derive(Clone)]
struct Plan {
    seat: SeatId,
    hooks: Vec<Hook>,
    wants: Wants,
}

#[derive(Clone, Copy)]
enum Wants {
    Action,
    Effect,
    Face(Action, Option<Effect>),
}

impl Roller {
    pub fn new() -> Self {
        Self { plan: RwSignal::new(None), light: RwSignal::new(None) }
    }

    pub fn pick(self, seat: SeatId) {
        self.plan.set(Some(Plan { seat, hooks: Vec::new(), wants: Wants::Action }));
        page::focus_soon(".roller h2");
    }

    pub fn has_picked(self, seat: SeatId) -> bool {
        self.plan.with(|plan| plan.as_ref().is_some_and(|plan| plan.seat == seat))
    }

    pub fn wash(self) -> Piece {
        ornament(
            self.light.get().map_or("wash".into(), |(light, _)| {
                format!("wash lit {}", effect_name(light).to_ascii_lowercase())
            }),
            (),
        )
    }

    pub fn panel(self, show: &Show) -> Piece {
        let picked = self.plan.get().and_then(|plan| Some((show.present(plan.seat).ok()?, plan)));
        let Some((creative, plan)) = picked else { return idle() };
        let name = span("own", creative.bio.name.as_str());
        let (heading, body) = match plan.wants {
            Wants::Action => (", does it bring back…", self.actions(creative, &plan)),
            Wants::Effect => (", which cue?", self.board()),
            Wants::Face(action, effect) => (", what did you roll?", self.faces(action, effect)),
        };
        let cancel = button("✕", move || self.plan.set(None)).class("quiet").named("Cancel".into());
        pane(
            "roller picked",
            "Roll",
            (div("row tight", (h2("gap", (name, heading)), cancel)), body),
        )
    }

    fn actions(self, creative: &Creative, plan: &Plan) -> Piece {
        let (seat, role) = (creative.seat, creative.role.unwrap_or(Role::Tech));
        let hook = |hook: Hook| {
            let toggle = move || self.amend(|plan| toggle(&mut plan.hooks, hook));
            let line = span(
                "",
                (
                    span("label", field_label(hook.field())),
                    span("own", creative.bio[hook.field()].or("Say it aloud")),
                ),
            );
            button((b("", signed(hook.modifier())), line), toggle)
                .class(if hook == Hook::Shame { "hook minus" } else { "hook" })
                .pressed(plan.hooks.contains(&hook))
        };
        let action = |action: Action| {
            // Any face will do for asking whether the rules allow the roll.
            let refusal = Die::faces().next().and_then(|die| {
                table::why_not(&Move::Roll(plan.attempt(action, die, None)).into())
            });
            let choose = move || match action {
                Action::Cue if settings::get().cue_board => self.want(Wants::Effect),
                _ => self.throw(action, None),
            };
            button((action_name(action), small("", premise(action))), choose)
                .named(action_name(action).into())
                .blocked(refusal)
                .primary()
        };
        let held = creative
            .held(table::now())
            .map(|_| move_button("Resume, to roll", Move::Resume(seat)).primary());
        let overrule = if role == Role::Acting { "Move to Tech" } else { "Move on stage" };
        let place = button(overrule, move || {
            table::take_then(Move::Place(seat, role.other()), move || self.plan.set(None))
        });
        let more = div(
            "row even",
            (
                switch("Real die", |it| &mut it.real_die),
                button("Bio", move || bio::open(seat)),
                place,
            ),
        );
        let prompt = held.map_or_else(|| div("label", "Tap an action to roll"), Parts::view);
        div(
            "plan",
            (
                div("stack", each(Hook::ALL, hook)),
                div("stack", (prompt, div("moves", each(role.actions(), action)), more)),
            ),
        )
    }

    fn board(self) -> Piece {
        let effect = |effect: Effect| {
            let fire = move || {
                audio::wake();
                self.throw(Action::Cue, Some(effect));
            };
            button(
                (effect_name(effect), small("", if effect.is_light() { "light" } else { "sound" })),
                fire,
            )
            .named(effect_name(effect).into())
        };
        (
            div("board", each(Effect::ALL, effect)),
            button("Something else", move || self.throw(Action::Cue, None)),
        )
            .view()
    }

    fn faces(self, action: Action, effect: Option<Effect>) -> Piece {
        let face = |die: Die| {
            button(ornament(format!("die face-{}", die.face()), ()), move || {
                self.roll(action, die, effect)
            })
            .named(format!("Rolled {}", die.face()))
        };
        div("faces", each(Die::faces(), face))
    }

    fn throw(self, action: Action, effect: Option<Effect>) {
        if settings::get().real_die {
            self.want(Wants::Face(action, effect))
        } else {
            self.roll(action, chance::die(), effect)
        }
    }

    fn roll(self, action: Action, die: Die, effect: Option<Effect>) {
        // Taking the plan means that one plan is never rolled twice.
        let Some(plan) = self.plan.write().take() else { return };
        table::take_then(Move::Roll(plan.attempt(action, die, effect)), move || self.announce());
    }

    fn announce(self) {
        let Some(game) = table::game() else { return };
        let Some((show, roll)) =
            game.show().and_then(|show| Some((show.state(), show.state().last_roll.as_ref()?)))
        else {
            return;
        };
        let caption = roll.effect().map(effect_caption).unwrap_or_default();
        notice::say(format!("{caption} {} {}.", instruction(show, roll), arithmetic(show, roll)));
        page::reveal(".result");
        match roll.effect() {
            Some(light) if light.is_light() => {
                let lit = Some((light, show.rolls));
                self.light.set(lit);
                browser::spawn(async move {
                    time::sleep(WASH_MILLIS).await;
                    self.light.try_update(|light| light.take_if(|light| Some(*light) == lit));
                });
            }
            Some(sound) => audio::play(sound),
            None => {}
        }
    }

    fn want(self, wants: Wants) {
        self.amend(|plan| plan.wants = wants);
        page::focus_soon(".roller h2");
    }

    fn amend(self, change: impl FnMut(&mut Plan)) {
        self.plan.write().iter_mut().for_each(change);
    }
}

impl Plan {
    fn attempt(&self, action: Action, die: Die, effect: Option<Effect>) -> Attempt {
        let cue = effect.map(|wanted| Cue::new(wanted, chance::number()));
        Attempt { seat: self.seat, action, die, hooks: self.hooks.clone(), cue }
    }
}

fn idle() -> Piece {
    let tools = (
        item("Give me an idea", prompts::open),
        item("Write a line down", prompts::open_quotes),
        item("Who’s here", menu::open_company),
        switch("Cue board", |it| &mut it.cue_board),
        move_button("Curtain call", Move::End),
    );
    let hint = p(
        "dim",
        "There are no turns. Play on, and roll when you blank, get an urge, or want on or off.",
    );
    let crib = |(role, name): (Role, &str)| {
        let action =
            |action| p("", (b("", action_name(action)), " ", span("dim", premise(action))));
        div("crib", (div("label", name), each(role.actions(), action)))
    };
    let cribs = div("cribs", each([(Role::Acting, "On stage"), (Role::Tech, "On Tech")], crib));
    pane("roller", "Roll", (h2("", "Tap a name to roll"), hint, cribs, div("menu", tools)))
}
