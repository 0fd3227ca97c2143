//! Before the board: who is playing whom, and the agreement.

use engine::{Intent, Route, Status};
use leptos::prelude::*;
use three_acts::{PcView, StoryIntent, Who, is_only_chosen};
use web::{
    browser::{page, storage, time},
    table::{ActionButton, Banner, Bar, Lengths, Member, PhonesAndTvButton, SetUp, Table},
    widgets::*,
};

use super::{
    context::use_story,
    dialogs::{GmName, Recruiting, Unclaimed, open_seat},
};

/// TR12.
pub const LENGTHS: [u32; 4] = [60, 120, 180, 240];
pub const USUAL_LENGTH: u32 = 180;

#[component]
pub fn Agreement() -> impl IntoView {
    view! {
        <Bar title=words::before_we_start() />
        <SetUp asks=words::story_asks() />
    }
}

/// TR23: with a playset the world is ready, so the main button goes straight to Act I.
#[component]
pub fn StorySetUp(#[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let (table, story) = use_story();
    let is_prepared = story.read().prep.is_some();
    let prep = Memo::new(move |_| story.read().prep.clone().unwrap_or_default());
    let has_characters = !prep.read_untracked().unclaimed.is_empty();
    let settled = move || story.read().slot.ends.and_then(time::minutes_until);
    let usual = move || match table.view.read().agreed {
        true => settled(),
        false => settled().or(prep.read().minutes).or(Some(USUAL_LENGTH)),
    };
    let lengths = Lengths { offered: &LENGTHS, usual: Signal::derive(usual) };
    let set_length = move |minutes: Option<u32>| {
        let end = minutes.map(|minutes| time::now() + u64::from(minutes) * 60_000);
        Vec::from_iter((minutes != settled()).then_some(Intent::EndSlotAt(end)))
    };
    let start = move |minutes: Option<u32>| {
        // Someone who has no character yet is asked for one on the board.
        let begin = story.read().building.as_ref().map(|it| it.begin.clone());
        let begin = begin.filter(|it| is_prepared && it.refusal.is_none()).map(|it| it.intent);
        Vec::from_iter(begin.into_iter().chain(set_length(minutes)))
    };
    let other_start = is_prepared.then(|| (words::change_cards_first(), set_length.into()));
    let too_few = move || story.read().building.as_ref()?.too_few.clone();
    view! {
        <Bar title=words::before_we_start() />
        <SetUp asks=words::story_asks() lengths blocked=too_few start nostrip:other_start on_agreed=on_done>
            <Banner look=move || story.read().cover more=AnotherStory>
                <h2><Text own=true value=move || table.view.read().name.clone() /></h2>
                <When test=is_prepared fallback=|| view! { <p>{words::three_acts_pitch()}</p> }>
                    <p class="prep-premise"><Text own=true value=move || prep.read().premise.clone() /></p>
                    <ContentNotes notes=move || prep.read().content_notes.clone() />
                </When>
            </Banner>
            <h2 class="lead">
                {words::who_is_playing()} " "
                <small>{if has_characters { words::choose_a_character() } else { words::players_how() }}</small>
            </h2>
            <When test=!has_characters><Recruiting /></When>
            <div class="roster">
                <Each items=move || story.read().pcs.clone() key=|pc| pc.key let:pc><Player pc /></Each>
                <Unclaimed />
            </div>
            <div class="row set-up-more">
                <When test=is_prepared>
                    <ActionButton
                        label=words::deal_for_two()
                        action=move || story.read().building.as_ref()?.deal_for_two.clone()
                    />
                </When>
                <When test=has_characters>
                    <details open=move || prep.read().unclaimed.is_empty()>
                        <summary>{words::or_make_your_own()}</summary>
                        <Recruiting />
                    </details>
                </When>
                <When test=move || !prep.read().questions.is_empty()>
                    <details>
                        <summary>{words::ask_the_table()}</summary>
                        <ul class="bullets">
                            <Rows items=move || prep.read().questions.clone() let:question>
                                <li><Text own=true value=question /></li>
                            </Rows>
                        </ul>
                    </details>
                </When>
                <PhonesAndTvButton />
            </div>
            <GmName />
        </SetUp>
    }
}

#[component]
pub fn ContentNotes(#[prop(into)] notes: Signal<String>) -> impl IntoView {
    view! {
        <When test=move || !notes.read().is_empty()>
            <small class="content-notes"><Text own=true value=move || words::has_content(notes.get()) /></small>
        </When>
    }
}

/// A story that was only chosen goes without a trace. Any other can be brought back.
#[component]
fn AnotherStory() -> impl IntoView {
    let table = Table::expect();
    let notices = Notices::expect();
    let game = table.local()?;
    let leave = move || {
        let (id, is_untouched) = (game.id(), game.read(|session| is_only_chosen(session)));
        page::replace(&Route::New(table.game.kind()).hash());
        storage::games().change(&id.to_string(), move || match is_untouched {
            true => storage::games().erase(&id),
            false => {
                let binned = storage::games().set_status(&id, Status::Deleted);
                notices.toast(binned.map_or_else(|why| why, words::game_is_binned));
            }
        });
    };
    Some(view! {
        <When test=move || !table.view.read().agreed>
            <Button class="quiet" icon=Icon::BACK label=words::choose_another_story() main=true on_press=leave />
        </When>
    })
}

#[component]
fn Player(pc: Signal<PcView>) -> impl IntoView {
    let (table, story) = use_story();
    let dialogs = Dialogs::expect();
    let key = pc.read().key;
    let name = move || pc.read().name.clone();
    let aside = move || match &*pc.read() {
        pc if !pc.present => words::away().into(),
        pc if pc.pc.is_empty() || pc.player.is_empty() => String::new(),
        pc => words::played_by(&pc.player),
    };
    view! {
        <Member
            name
            aside
            look=move || pc.read().look
            in_use=move || story.read().emblems()
            on_pick=move |look| table.send(StoryIntent::Look(key, look))
            on_edit=move || open_seat(dialogs, Who::Pc(key))
        />
    }
}
