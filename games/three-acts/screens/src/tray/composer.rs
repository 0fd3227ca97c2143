//! Writing a new card.

use engine::Intent;
use leptos::prelude::*;
use three_acts::{CardDrafts, NewCard, Owner, StoryIntent, Who, Writing};
use web::{browser::page, widgets::*};

use crate::{
    aspect_form::{Aids, AspectFields, AspectForm, KindChoices},
    context::use_story,
    dialogs::open_paste,
    focus::{Choice, Focus},
};

/// While building, a card is by whoever's turn it is. In play it has a price, so there is a button
/// for each person who might pay, and nobody is assumed. On a phone it is always by that seat.
#[component]
pub fn Composer(card: Signal<NewCard>) -> impl IntoView {
    let (table, story) = use_story();
    let focus = Focus::expect();
    let dialogs = Dialogs::expect();
    let turn = story.read().turn().map(|turn| focus.me().unwrap_or(turn.who));
    let writer = RwSignal::new(turn.or(focus.me()));
    let on = Memo::new(move |_| card.read().on);
    let form = new_form(turn, writer, card);
    let writing = move |by| Writing { by, on: on.get(), wording: form.read() };
    // By the time that a phone is answered, it may have closed this, or begun another card.
    let finish = move || {
        if !writer.is_disposed() && !untrack(|| form.has_words()) {
            focus.clear();
        }
    };
    let notices = Notices::expect();
    let send = move |intent: Intent| {
        when_ready(form.text.send_with(|| table.submit(intent)), move |outcome| match outcome {
            Ok(()) => finish(),
            Err(reason) => notices.toast(reason),
        });
    };
    let on_enter = move || match turn.and(writer.get()).filter(|by| !writing(*by).is_offer()) {
        Some(_) if form.has_words() => form.text.submit(finish),
        Some(_) => {
            form.clear();
            finish();
        }
        None => page::focus_control(".composer-writers button"),
    };
    let writers = move || {
        let mut everyone = story.read().everyone();
        everyone.retain(|(who, _)| writer.get().is_none_or(|writer| writer == *who));
        everyone
    };
    let add_button = move |(by, _name): (Who, String)| {
        let offer = Memo::new(move |_| table.action(StoryIntent::Write(writing(by))));
        let label = move || match (turn, writing(by).is_offer()) {
            (Some(_), false) => words::add().into(),
            (Some(_), true) => words::offer().into(),
            (None, _) => story.read().label_to_add(&writing(by)),
        };
        view! {
            <Button
                label
                class="go"
                in_field=true
                blocked=move || offer.read().refusal.clone()
                on_press=move || send(offer.get().intent)
            />
        }
    };
    let leave_blank = move |by| send(StoryIntent::WriteBlank(writing(by)).into());
    Effect::new(move || {
        on.track();
        page::reveal(".hand-lit");
    });
    view! {
        <Group class="composer" name=words::add_an_aspect()>
            <div class="composer-row">
                {turn
                    .filter(|_| !table.is_seat())
                    .map(|turn| {
                        view! {
                            <Select
                                label=words::written_by()
                                options=move || story.read().everyone()
                                chosen=move || writer.get().unwrap_or(turn)
                                on_choose=move |by| writer.set(Some(by))
                            />
                        }
                    })}
                <Select
                    label=words::about()
                    options=move || story.read().owners()
                    chosen=move || on.get()
                    on_choose=move |on| focus.write_about(on)
                />
                <When test=move || on.get().is_character()>
                    <KindChoices
                        chosen=form.kind
                        on_choose=move |kind| {
                            focus.choose(Choice::Write(NewCard { kind, ..card.get() }))
                        }
                    />
                </When>
            </div>
            <div class="composer-row">
                <AspectFields
                    form
                    on
                    genre=move || story.read().genre().to_owned()
                    relations=move || story.read().relations(writer.get(), on.get())
                    on_enter
                    autofocus=true
                />
            </div>
            <div class="composer-row composer-writers">
                <Rows items=writers children=add_button />
                <Button label=words::close() on_press=move || focus.clear() />
                <Aids />
                <When test=!table.is_seat()>
                    <Button
                        label=words::paste_a_list()
                        on_press=move || open_paste(dialogs, writer.get(), on.get())
                    />
                </When>
                <Rows
                    items=move || {
                        story
                            .read()
                            .blank_writer(writer.get(), on.get())
                            .filter(|_| !form.has_words())
                            .into_iter()
                            .collect()
                    }
                    let:by
                >
                    <Button
                        label=move || blank_label(
                            story.read().card_price(by, on.get()),
                        )
                        on_press=move || leave_blank(by)
                    />
                </Rows>
            </div>
        </Group>
    }
}

fn new_form(turn: Option<Who>, writer: RwSignal<Option<Who>>, card: Signal<NewCard>) -> AspectForm {
    let (table, _) = use_story();
    let this = StoredValue::new(None::<AspectForm>);
    let drafts = CardDrafts::of(turn);
    provide_context(OneForm(drafts.all()));
    let writing = move || {
        Some(Writing { by: writer.get()?, on: card.read().on, wording: this.get_value()?.read() })
    };
    let is_free = Signal::derive(move || {
        turn.and(writer.get()).is_some_and(|by| !card.read().on.needs_consent(by))
    });
    let names_npc = Signal::derive(move || is_free.get() && card.read().on == Owner::NewNpc);
    let add = move |_| writing().map_or_else(taken, |it| table.submit(StoryIntent::Write(it)));
    let form = AspectForm::new(
        card.read().kind,
        FieldState::add_if(drafts.text, is_free, add),
        FieldState::part_of(drafts.niche, is_free),
        FieldState::add_if(drafts.npc, names_npc, add),
    );
    this.set_value(Some(form));
    remember_subject(FieldState::form(drafts.subject), form, card);
    Effect::watch(move || card.read().kind, move |kind, _, _| form.kind.set(*kind), false);
    form
}

/// Words that were left half typed come back about the same thing, unless another was asked for.
fn remember_subject(subject: FieldState, form: AspectForm, card: Signal<NewCard>) {
    let (_, story) = use_story();
    let focus = Focus::expect();
    let earlier = serde_json::from_str::<NewCard>(&subject.text()).ok();
    let is_wanted = form.has_words() && card.read().on == Owner::World;
    if let Some(earlier) = earlier.filter(|it| is_wanted && story.read().is_on_board(it.on)) {
        form.kind.set(earlier.kind);
        focus.choose(Choice::Write(earlier));
    }
    let current = Memo::new(move |_| form.has_words().then(|| card.get()));
    Effect::new(move || {
        subject
            .set(&current.get().and_then(|it| serde_json::to_string(&it).ok()).unwrap_or_default())
    });
}

fn blank_label(price: u32) -> String {
    match price {
        0 => words::leave_it_blank_for_now().into(),
        points => words::leave_blank_for(points),
    }
}
