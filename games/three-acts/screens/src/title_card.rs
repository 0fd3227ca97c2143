//! TR14: the card that an Act opens on, and what the table is asked there.

use engine::{DraftName, Edit, Key};
use leptos::{prelude::*, text_prop::TextProp};
use three_acts::{Ask, CardView, DealtIdea, NpcView, StoryIntent, StoryView, TitleCard as Card};
use web::{
    table::{ActionButton, Bar},
    widgets::*,
};

use super::{
    board::Chip,
    context::use_story,
    stuck::{PutDown, Stuck, StuckButton, Suggestions, ThreeMore, Topic},
    tray::{Buttons, LabelledButton, Words},
};

/// So many cards are offered for Act III to settle, or NPCs for the finale.
const OFFERED: usize = 9;

/// A sentence that the table may write, deal, or just say.
struct Asked {
    question: fn() -> &'static str,
    label: fn() -> &'static str,
    deck: &'static str,
    saved: fn(&StoryView) -> &String,
    intent: fn(Edit) -> StoryIntent,
}

const QUESTION: Asked = Asked {
    question: words::ask_question,
    label: words::the_big_question,
    deck: "big-question",
    saved: |story| &story.question,
    intent: StoryIntent::Question,
};

const COMPLICATION: Asked = Asked {
    question: words::ask_complication,
    label: words::the_gms_complication,
    deck: "complication",
    saved: |story| &story.complication,
    intent: StoryIntent::Complication,
};

/// A whole screen in the story's colour.
#[component]
pub fn Splash(#[prop(optional, into)] title: TextProp, children: Children) -> impl IntoView {
    let (_, story) = use_story();
    let is_display = use_context::<ReadOnly>().is_some();
    view! {
        <Cover look=move || story.read().cover class="splash">
            <Bar title />
            <main class="splash-page" class:acts-display=is_display>{children()}</main>
        </Cover>
    }
}

#[component]
pub fn TitleCard(card: Signal<Card>) -> impl IntoView {
    let (table, _) = use_story();
    let act = Memo::new(move |_| card.read().title.clone());
    let is_table = use_context::<ReadOnly>().is_none();
    let page = move |act: String| {
        // As they stood when the card came up, since an answer is kept before Next is tapped.
        let asks = if is_table { card.read().asks.clone() } else { Vec::new() };
        let answered = RwSignal::new(0);
        let next = move || *answered.write() += 1;
        let draw = move |ask| match ask {
            Some(Ask::Question) => {
                view! { <Line act=act.clone() asked=QUESTION on_next=next /> }.into_any()
            }
            Some(Ask::Complication) => {
                view! { <Line act=act.clone() asked=COMPLICATION on_next=next /> }.into_any()
            }
            Some(Ask::Pins) => view! { <Pins act=act.clone() on_next=next /> }.into_any(),
            Some(Ask::Nemesis) => {
                view! { <Nemesis foes=card.get().foes on_next=next /> }.into_any()
            }
            None => view! { <Opening act=act.clone() card /> }.into_any(),
        };
        view! { <Screens on=move || asks.get(answered.get()).copied() children=draw /> }
    };
    view! {
        <Splash title=move || table.view.read().name.clone()>
            <Switch on=move || act.get() children=page />
        </Splash>
    }
}

#[component]
fn Opening(act: String, card: Signal<Card>) -> impl IntoView {
    let (_, story) = use_story();
    let pinned = move || {
        story
            .read()
            .cards()
            .filter(|it| it.pinned)
            .map(|it| (it.heading(), it.shown.clone()))
            .collect()
    };
    view! {
        <Paragraph class="label" text=move || card.with(|it| it.on_break.clone().unwrap_or(it.kicker.clone())) />
        <h2 class="lead splash-act">{act}</h2>
        <Paragraph class="splash-question own" text=move || story.read().question.clone() />
        <Paragraph class="big" text=move || card.read().purpose.clone() />
        <ul class="splash-pins">
            <Rows items=pinned let:((whose, words))><li class="ix"><Text class="label" own=true value=whose />" "<Text own=true value=words /></li></Rows>
        </ul>
        <div class="row splash-cast">
            <Rows items=move || story.read().everyone() let:((who, name))>
                <span class="splash-player">
                    <Face look=move || story.read().look(who) />
                    <Text class="splash-name" own=true value=name />
                    <Chip points=move || story.read().purse(who)?.points />
                </span>
            </Rows>
            <Text class="dim" value=move || card.read().points.clone() />
        </div>
        <Buttons>
            <ActionButton label=words::begin() primary=true action=move || card.read().begin.clone() />
            <LabelledButton action=move || card.read().restore_budget.clone() />
            <LabelledButton icon=Icon::BREAK action=move || card.read().take_break.clone() />
        </Buttons>
    }
}

#[component]
fn Line(act: String, asked: Asked, #[prop(into)] on_next: Callback<()>) -> impl IntoView {
    let Asked { question, label, deck, saved, intent } = asked;
    let (table, story) = use_story();
    let stuck = Stuck::expect();
    let topic = Signal::stored(Topic::Lines(deck));
    let typed = FieldState::edit(
        DraftName::new(deck),
        move || saved(&story.read()).clone(),
        move |edit| table.submit(intent(edit)),
    );
    let take = move |line: DealtIdea| {
        typed.suggest(&line.pattern);
        stuck.put_down(&topic.get());
    };
    let dealt = move || view! { <Suggestions topic on_take=take /><Buttons><ThreeMore topic /><PutDown topic /></Buttons> };
    view! {
        <Words label=words::before_act(act) heading=question() />
        <When test=move || !stuck.has_dealt(&topic.read()) fallback=dealt>
            <div class="tray-fields"><Field label=label() hint=words::say_it_or_write_it() typed on_enter=on_next /></div>
            <Buttons>
                <Button label=words::next() primary=true on_press=on_next />
                <StuckButton topic />
            </Buttons>
        </When>
    }
}

#[component]
fn Pins(act: String, #[prop(into)] on_next: Callback<()>) -> impl IntoView {
    let (table, story) = use_story();
    let offered = story.read().threads(OFFERED);
    let cards = move || offered.iter().filter_map(|key| story.read().card(*key).cloned()).collect();
    let thread = move |card: Signal<CardView>| {
        let pin = move || {
            let CardView { key, pinned, .. } = card.get();
            table.send(if pinned { StoryIntent::Unpin(key) } else { StoryIntent::Pin(key) });
        };
        view! {
            <Button class="suggestion" pressed=move || card.read().pinned on_press=pin>
                <small><Text own=true value=move || card.read().heading() /></small>
                " "
                <Text own=true value=move || card.read().shown.clone() />
            </Button>
        }
    };
    view! {
        <Words label=words::before_act(act) heading=words::ask_pins() text=words::pins_how() />
        <Group class="suggestions" name=words::suggestions()><Each items=cards key=|card| card.key children=thread /></Group>
        <Buttons><Button label=words::next() primary=true on_press=on_next /></Buttons>
    }
}

#[component]
fn Nemesis(foes: Vec<Key>, #[prop(into)] on_next: Callback<()>) -> impl IntoView {
    let (table, story) = use_story();
    let foe = move |NpcView { key, name, cards, .. }: NpcView| {
        let face = move || table.send_then(StoryIntent::Face(key), move || _ = on_next.try_run(()));
        let about = cards.iter().find(|card| card.is_legible).map(|card| card.shown.clone());
        view! {
            <Button class="suggestion" on_press=face>
                <Text own=true value=name />
                " "
                <small><Text own=true value=about.unwrap_or_default() /></small>
            </Button>
        }
    };
    let foes =
        Vec::from_iter(foes.iter().take(OFFERED).filter_map(|key| story.read().npc(*key).cloned()));
    view! {
        <Words label=words::the_finale() heading=words::ask_nemesis() />
        <Group class="suggestions" name=words::suggestions()>{foes.into_iter().map(foe).collect_view()}</Group>
        <Buttons><Button class="quiet" label=words::skip() on_press=on_next /></Buttons>
    }
}
