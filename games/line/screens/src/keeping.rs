//! LR18: Keep that, and the lines that are written down.

use engine::{DraftName, Key};
use leptos::prelude::*;
use line::{CreativeView, QUOTE_DRAFT, QuoteView, ShowIntent};
use web::widgets::*;

use super::{context::use_show, help::Helping};

/// Whether what is on the screen has its star.
pub fn use_is_kept() -> Memo<bool> {
    let (_, show) = use_show();
    let dealt = Helping::expect();
    Memo::new(move |_| {
        show.read().moment.starred.contains(&dealt.idea().map(|it| it.card).unwrap_or_default())
    })
}

/// Once it has starred the moment, it takes down what was said. It asks at once if the screen has only a
/// result, which is seldom the joke.
#[component]
pub fn KeepButton() -> impl IntoView {
    let (table, show) = use_show();
    let (dealt, dialogs) = (Helping::expect(), Dialogs::expect());
    let is_kept = use_is_kept();
    let ask = move || dialogs.open(words::write_a_line_down(), NewLine);
    let keep = move || match is_kept.get() {
        true => ask(),
        false => {
            let (moment, idea) = (show.read().moment.clone(), dealt.idea());
            let is_bare = idea.is_none() && moment.roll.is_some_and(|roll| roll.effect.is_none());
            table.send_then(ShowIntent::Keep(moment.number, idea), move || {
                if is_bare {
                    ask()
                }
            });
        }
    };
    view! {
        <Button
            class=move || if is_kept.get() { "result-kept" } else { "" }
            icon=Icon::STAR
            label=move || if is_kept.get() { words::add_the_line() } else { words::keep_that() }
            on_press=keep
        />
    }
}

/// It asks what was said, and then who said it.
#[component]
pub fn NewLine() -> impl IntoView {
    let (table, show) = use_show();
    let dialogs = Dialogs::expect();
    let written = RwSignal::new(None::<QuoteView>);
    let ask_who = move |words: String| match show.get().line_reading(&words) {
        Some(line) => written.set(Some(line.clone())),
        None => dialogs.close(),
    };
    let speaker = move |creative: Signal<CreativeView>| {
        let credit = move || {
            let Some(line) = written.get() else { return };
            table.send_then(ShowIntent::Credit(line.key, Some(creative.get().key)), move || {
                dialogs.close()
            });
        };
        view! {
            <Button on_press=credit>
                <Face look=move || creative.read().look />
                <Text own=true value=move || creative.read().short_name.clone() />
            </Button>
        }
    };
    view! {
        <When test=move || written.read().is_some() fallback=move || view! { <LineField on_added=ask_who /> }>
            <Paragraph class="idea own" text=move || written.get().map(|it| it.text).unwrap_or_default() />
            <h3 class="lead">{words::who_said_it()}</h3>
            <Group class="speakers" name=words::who_said_it()>
                <Each items=move || show.read().cast.clone() key=|it| it.key children=speaker />
            </Group>
        </When>
    }
}

#[component]
fn LineField(#[prop(into)] on_added: Callback<String>) -> impl IntoView {
    let (table, _) = use_show();
    let sent = StoredValue::new(String::new());
    let typed = FieldState::add(DraftName::new(QUOTE_DRAFT), move |words| {
        sent.try_set_value(words.clone());
        table.submit(ShowIntent::Quote(words))
    });
    view! {
        <Field label=words::a_line_worth_keeping() typed autofocus=true submit=words::add() on_enter=move || on_added.run(sent.get_value()) />
        <p class="dim">{words::quotes_are_for()}</p>
    }
}

/// All of them, to be put right.
#[component]
pub fn WrittenLines() -> impl IntoView {
    let (table, show) = use_show();
    let dialogs = Dialogs::expect();
    let line = move |quote: Signal<QuoteView>| {
        let QuoteView { key, number, .. } = quote.get();
        let typed = FieldState::edit(
            DraftName::of("requote", key),
            move || quote.read().text.clone(),
            move |edit| table.submit(ShowIntent::Requote(key, edit)),
        );
        let speakers = move || {
            let show = show.read();
            let cast = show.cast.iter().map(|it| (Some(it.key), it.short_name.clone()));
            [(None::<Key>, words::nobody().into())].into_iter().chain(cast).collect()
        };
        view! {
            <div class="written-line">
                <Field label=words::line_number(number) typed />
                <Select
                    label=words::who_said_it()
                    options=speakers
                    chosen=move || quote.read().by
                    on_choose=move |by| table.send(ShowIntent::Credit(key, by))
                />
            </div>
        }
    };
    view! {
        <LineField on_added=move |_| dialogs.close() />
        <Each items=move || show.read().quotes.iter().rev().cloned().collect() key=|quote| quote.key children=line />
    }
}
