//! TR14: the ending goes round the table, and then goes home.

use engine::{Actor, DraftName, Key};
use leptos::prelude::*;
use three_acts::{EndingStep, EndingView, StoryIntent, Who, keepsakes::STORY};
use web::{
    table::{ActionButton, Bar, KeepsakeLink, TakeItHome, TitleField},
    widgets::*,
};

use super::{
    context::use_story,
    dialogs::NextEpisodeButton,
    title_card::Splash,
    tray::{Buttons, Words},
};

#[component]
pub fn TheEnd(ways_on: fn() -> AnyView) -> impl IntoView {
    let (_, story) = use_story();
    let screens = move |ending: Signal<EndingView>| {
        let draw = move |step| match step {
            EndingStep::Posters => view! { <Posters ending ways_on /> }.into_any(),
            step => view! { <Splash title=words::the_end()><Farewell ending step /></Splash> }
                .into_any(),
        };
        view! { <Screens on=move || ending.read().step children=draw /> }
    };
    view! { <With value=move || story.read().ending.clone() children=screens /> }
}

#[component]
fn Farewell(ending: Signal<EndingView>, step: EndingStep) -> impl IntoView {
    let (table, story) = use_story();
    let speaker = match step {
        EndingStep::Epilogue(pc) | EndingStep::Favourite(pc) => Some(Who::Pc(pc)),
        EndingStep::Fate(_) | EndingStep::GmsFavourite => Some(Who::Gm),
        EndingStep::Answer | EndingStep::Title | EndingStep::Posters => None,
    };
    let go_on = move || {
        if let Some(next) = ending.get().next.filter(|next| next.refusal.is_none()) {
            table.send(next.intent);
        }
    };
    let epilogue = if let EndingStep::Epilogue(pc) = step { Some(pc) } else { None };
    let skip = move || ending.get().skip_to_posters.filter(|_| table.acts_for(Actor::Gm));
    view! {
        {speaker.map(|who| view! { <Face look=move || story.read().look(who) /> })}
        <Words label=move || ending.read().label.clone() heading=move || ending.read().question.clone() text=move || ending.read().line.clone() />
        <div class="tray-fields">
            <GmsLine ending step on_enter=go_on />
            {epilogue.map(|pc| view! { <Epilogue pc is_their_turn=true on_enter=go_on /> })}
            <When test={step == EndingStep::Title && table.acts_for(Actor::Gm)}><TitleField /></When>
        </div>
        <Buttons>
            <ActionButton label=words::next() primary=true action=move || ending.get().next />
            <ActionButton class="quiet" label=words::skip_to_the_posters() main=true action=skip />
        </Buttons>
        // A phone need not wait for its turn to write, but its field must not seem to answer another question.
        {table.seat().filter(|pc| epilogue != Some(*pc)).map(|pc| view! {
            <Group class="ending-own" name=words::your_own_epilogue()>
                <p class="dim">{words::your_own_epilogue()}</p>
                <Epilogue pc is_their_turn=false on_enter=|| {} />
            </Group>
        })}
    }
}

/// The answer, or an NPC's epilogue, at those steps.
#[component]
fn GmsLine(
    ending: Signal<EndingView>,
    step: EndingStep,
    #[prop(into)] on_enter: Callback<()>,
) -> impl IntoView {
    let (table, story) = use_story();
    let (npc, label) = match step {
        EndingStep::Answer => (None, words::the_answer().into()),
        EndingStep::Fate(npc) => (Some(npc), words::epilogue_of(&story.read().npc(npc)?.name)),
        _ => return None,
    };
    // The next step's words arrive before this one has gone.
    let text = Memo::new(move |last: Option<&String>| match &*ending.read() {
        now if now.step == step => now.written.clone(),
        _ => last.cloned().unwrap_or_default(),
    });
    if !table.acts_for(Actor::Gm) {
        return Some(view! { <Paragraph class="splash-question own" text /> }.into_any());
    }
    let typed = FieldState::edit(
        DraftName { field: "ending".into(), of: npc },
        move || text.get(),
        move |edit| {
            table.submit(match npc {
                Some(npc) => StoryIntent::Fate(npc, edit),
                None => StoryIntent::AnswerQuestion(edit),
            })
        },
    );
    Some(view! { <Field label hint=words::say_it_or_write_it() typed on_enter /> }.into_any())
}

#[component]
fn Epilogue(pc: Key, is_their_turn: bool, #[prop(into)] on_enter: Callback<()>) -> impl IntoView {
    let (table, story) = use_story();
    let text = move || story.read().pc(pc).map(|pc| pc.epilogue.clone()).unwrap_or_default();
    if !table.acts_for(Actor::Seat(pc)) {
        return view! { <Paragraph class="splash-question own" text /> }.into_any();
    }
    let typed = FieldState::edit(DraftName::of("epilogue", pc), text, move |edit| {
        table.submit(StoryIntent::Epilogue(pc, edit))
    });
    let label = move || words::epilogue_of(story.read().name(Who::Pc(pc)));
    view! { <Field label hint=words::epilogue_hint() typed nostrip:on_enter=is_their_turn.then_some(on_enter) /> }.into_any()
}

#[component]
fn Posters(ending: Signal<EndingView>, ways_on: fn() -> AnyView) -> impl IntoView {
    let (table, _) = use_story();
    view! {
        <TakeItHome
            posters=move || ending.read().posters.clone()
            bar=|| view! { <Bar title=words::the_end() /> }
            ways_on
        >
            // It can still be written or put right, and the poster follows.
            {table.seat().map(|pc| view! { <Epilogue pc is_their_turn=false on_enter=|| {} /> })}
        </TakeItHome>
    }
}

#[component]
pub fn WaysOn() -> impl IntoView {
    view! {
        <KeepsakeLink class="go" page=STORY label=words::read_our_story() />
        <NextEpisodeButton />
    }
}
