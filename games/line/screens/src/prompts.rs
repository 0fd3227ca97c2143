//! Ideas on request, and lines written down for the prompt book.

use engine::{DraftName, Edit, Intent, Posting};
use leptos::prelude::*;
use line::{QUOTE_DRAFT, QuoteView, ShowIntent};
use web::{shell::Decks, widgets::*};

use super::{context::use_show, production::Production};

#[component]
pub fn Ideas() -> impl IntoView {
    let decks = Decks::expect();
    let notices = Notices::expect();
    let idea = RwSignal::new(String::new());
    let (table, _) = use_show();
    let dialogs = Dialogs::expect();
    let post =
        move || table.send_then(Intent::Post(Posting::Idea(idea.get())), move || dialogs.close());
    let kinds = [
        (words::a_prop(), "prop"),
        (words::a_big_choice(), "choice"),
        (words::a_cue(), "cue"),
        (words::a_misfire(), "misfire"),
        (words::a_way_to_end(), "ending"),
        (words::an_opening(), "opening"),
        (words::a_title(), "title"),
    ];
    let button = move |(label, deck)| {
        let show = move |card: &str| {
            notices.say(card);
            idea.try_set(card.into());
        };
        view! { <Button label repeats=true on_press=move || decks.draw("line", deck, show) /> }
    };
    view! {
        <div class="row">{kinds.into_iter().map(button).collect_view()}</div>
        <When
            test=move || idea.read().is_empty()
            fallback=move || view! { <Paragraph class="idea" text=idea /> }
        >
            <p class="idea dim">{words::pick_an_idea()}</p>
        </When>
        <When test=move || !idea.read().is_empty() && !table.is_seat()>
            <Actions>
                <Button label=words::put_it_on_the_display() on_press=post />
            </Actions>
        </When>
        <Production />
    }
}

/// L5: the ways to have an opening written down.
#[component]
pub fn OpeningButtons(children: Children) -> impl IntoView {
    let (table, show) = use_show();
    let decks = Decks::expect();
    let suggest = move || {
        let from = show.read().setting.clone();
        decks.draw("line", "opening", move |card| {
            table.send(ShowIntent::Setting(Edit { from, to: card.into() }))
        });
    };
    view! {
        <div class="row">
            <Button label=words::suggest_an_opening() on_press=suggest />
            <DialogButton label=words::write_ours_down() title=words::lights_up_on()>
                <SettingField autofocus=true />
            </DialogButton>
            {children()}
        </div>
    }
}

#[component]
pub fn QuotesButton(label: &'static str, #[prop(optional)] icon: Option<Icon>) -> impl IntoView {
    view! {
        <DialogButton nostrip:icon label title=words::write_a_line_down()>
            <Quotes />
        </DialogButton>
    }
}

#[component]
fn Quotes() -> impl IntoView {
    let (table, show) = use_show();
    let dialogs = Dialogs::expect();
    let new = FieldState::add(DraftName::new(QUOTE_DRAFT), move |words| {
        table.submit(ShowIntent::Quote(words))
    });
    let old = move |quote: Signal<QuoteView>| {
        let key = quote.read().key;
        let typed = FieldState::edit(
            DraftName::of("requote", key),
            move || quote.read().text.clone(),
            move |edit| table.submit(ShowIntent::Requote(key, edit)),
        );
        view! { <Field label=words::line_number(quote.read().number) typed /> }
    };
    view! {
        <Field
            label=words::a_line_worth_keeping()
            typed=new
            autofocus=true
            submit=words::add()
            on_enter=move || dialogs.close()
        />
        <p class="dim">{words::quotes_are_for()}</p>
        <SettingField />
        <Each
            items=move || show.read().quotes.iter().rev().filter(|_| !table.is_seat()).cloned().collect()
            key=|quote| quote.key
            children=old
        />
    }
}

#[component]
fn SettingField(#[prop(optional)] autofocus: bool) -> impl IntoView {
    let (table, show) = use_show();
    let dialogs = Dialogs::expect();
    let typed = FieldState::edit(
        DraftName::new("setting"),
        move || show.read().setting.clone(),
        move |edit| table.submit(ShowIntent::Setting(edit)),
    );
    view! {
        <Field
            label=words::what_the_audience_sees()
            typed
            autofocus
            on_enter=move || dialogs.close()
        />
    }
}
