//! The one screen before any game: who is playing, for how long, and what is off limits.

use engine::{Actor, DraftName, Intent, Look, phrases::length};
use leptos::prelude::*;

use super::{context::Table, head_start, limits::Limits, notes::Notebook};
use crate::{shell::RulesText, widgets::*};

/// The answers to "How long have you got?", in minutes. There is always no limit too.
#[derive(Clone, Copy)]
pub struct Lengths {
    pub offered: &'static [u32],
    /// The one that stands until another is tapped.
    pub usual: Signal<Option<u32>>,
}

/// What starts a game, given its length.
type Start = Callback<(Option<u32>,), Vec<Intent>>;

/// Its main button is the agreement that L1 asks for. Its children take the names.
#[component]
pub fn SetUp(
    /// What the table is agreeing to.
    asks: &'static str,
    #[prop(optional)] lengths: Option<Lengths>,
    /// What goes under the lengths, while one is chosen.
    #[prop(optional, into)]
    with_length: ViewFn,
    /// Why the game cannot start yet.
    #[prop(optional, into)]
    blocked: Signal<Option<String>>,
    /// The agreement follows once all that this gives has been accepted.
    #[prop(optional, into)]
    start: Option<Start>,
    /// A quieter way to agree and go on: its label, and what it sends in the place of `start`.
    #[prop(optional)]
    other_start: Option<(&'static str, Start)>,
    #[prop(optional, into)] on_agreed: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let table = Table::expect();
    let notices = Notices::expect();
    let length = ChosenLength::new(lengths);
    let agree = move |start: Option<Start>| {
        let mut intents = start.map(|start| start.run((length.minutes(),))).unwrap_or_default();
        intents.push(Intent::Agree);
        table.send_all(intents, move || {
            length.tapped.clear();
            on_agreed.and_then(|then| then.try_run(()));
        });
    };
    let agreed_early = head_start::agreement();
    Effect::new(move || {
        if !agreed_early.is_empty() {
            agreed_early.clear();
            untrack(|| blocked.get().map_or_else(|| agree(start), |why| notices.toast(why)));
        }
    });
    let buttons = move || {
        view! {
            <When
                test=table.acts_for(Actor::Gm)
                fallback=|| view! { <b>{words::agree_on_the_tablet()}</b> }
            >
                {other_start.map(|(label, start)| view! {
                    <Button class="quiet" label main=true blocked on_press=move || agree(Some(start)) />
                })}
                <Button label=words::were_agreed() primary=true blocked on_press=move || agree(start) />
            </When>
        }
    };
    view! { <SetUpForm book=table asks length with_length buttons nostrip:children /> }
}

/// How that screen is laid out, whether or not there is a game behind it yet.
#[component]
pub(super) fn SetUpForm<B: Notebook>(
    book: B,
    asks: &'static str,
    length: ChosenLength,
    #[prop(optional)] with_length: ViewFn,
    #[prop(into)] buttons: ViewFn,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <main class="set-up">
            {children.map(|children| view! { <div class="set-up-people">{children()}</div> })}
            <div class="set-up-terms">{length.view(with_length)} <Limits book /></div>
            <div class="set-up-agreement">
                <p>{asks} " " {words::anyone_can_pause()}</p>
                {buttons.run()}
            </div>
        </main>
    }
}

/// It is no move until the game starts, so meanwhile it is kept as a draft.
#[derive(Clone, Copy)]
pub(super) struct ChosenLength {
    lengths: Option<Lengths>,
    tapped: FieldState,
}

impl ChosenLength {
    pub fn new(lengths: Option<Lengths>) -> Self {
        Self { lengths, tapped: FieldState::form(DraftName::new("length")) }
    }

    fn minutes(self) -> Option<u32> {
        match self.tapped.text().parse() {
            Ok(minutes) => Some(minutes).filter(|minutes| *minutes > 0),
            Err(_) => self.lengths?.usual.get(),
        }
    }

    fn view(self, with_length: ViewFn) -> Option<AnyView> {
        let Lengths { offered, usual } = self.lengths?;
        let options = length_options(offered, usual.get_untracked(), words::no_set_length());
        let on_choose = move |it: Option<u32>| self.tapped.set(&it.unwrap_or(0).to_string());
        let view = view! {
            <Choices label=words::how_long() options=move || options.clone() chosen=move || self.minutes() on_choose />
            <When test=move || self.minutes().is_some()>{with_length.run()}</When>
        };
        Some(view.into_any())
    }
}

/// The usual lengths, shortest first, and `also` another, in minutes and in words, and then `none`.
pub fn length_options(usual: &[u32], also: Option<u32>, none: &str) -> Vec<(Option<u32>, String)> {
    let mut all = usual.to_vec();
    if let Some((also, Err(at))) = also.map(|also| (also, usual.binary_search(&also))) {
        all.insert(at, also);
    }
    let named = all.into_iter().map(|minutes| (Some(minutes), length(minutes)));
    named.chain([(None, none.into())]).collect()
}

/// What is about to be played, with a script to read aloud. Its children say more of it.
#[component]
pub fn Banner(
    #[prop(into)] look: Signal<Look>,
    /// More buttons.
    #[prop(optional, into)]
    more: ViewFn,
    children: Children,
) -> impl IntoView {
    let game = Table::expect().game;
    view! {
        <Cover look class="banner">
            {children()}
            <div class="row">
                <DialogButton icon=Icon::SPEAK label=words::explain_it()>
                    <RulesText class="prose aloud" name=format!("{}-explain", game.id) />
                </DialogButton>
                {more.run()}
            </div>
        </Cover>
    }
}
