//! A list of people, typed or pasted, with what has been understood of it.

use engine::{DraftName, MAX_PLAYERS};
use futures::FutureExt;
use leptos::prelude::*;
use reading::{Named, Overrides, Reading, typed_party};

use crate::{
    paste::{Previewed, names_reader},
    widgets::*,
};

#[component]
pub fn NamesField(
    label: &'static str,
    /// How many people are at the table already.
    #[prop(into)]
    seated: Signal<usize>,
    /// If there is room for more than a table's worth.
    #[prop(default = MAX_PLAYERS)]
    most: usize,
    add: impl Fn(Vec<Named>) -> Reply + Clone + Send + Sync + 'static,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
    /// What has been corrected in the preview.
    #[prop(optional)]
    overrides: RwSignal<Overrides>,
) -> impl IntoView {
    // While a list waits for its reader, any later one waits too, so that people sit in order.
    let waiting = RwSignal::new(0);
    let room = move || most.saturating_sub(seated.get());
    let typed = FieldState::add(DraftName::new(DraftName::NAMES), move |list| {
        let add = add.clone();
        let room = room();
        let choices = overrides.get();
        let is_plain = choices.is_empty() && waiting.get() == 0;
        let people = async move {
            match typed_party(&list, room).filter(|_| is_plain) {
                Some(people) => people,
                None => {
                    waiting.try_update(|lists| *lists += 1);
                    let read = fetched(names_reader()).await;
                    waiting.try_update(|lists| *lists -= 1);
                    read?(&list, room, &choices).outcome
                }
            }
            .map_err(|why| why.to_string())
        };
        let added = async move {
            let people = people.await?;
            if waiting.is_disposed() { Err(words::target_gone().into()) } else { add(people).await }
        };
        if_taken(added.boxed_local(), move || drop(overrides.try_set(Overrides::new())))
    });
    let list = Memo::new(move |_| typed.text());
    // Any refusal was of the choice as it stood.
    Effect::watch(
        move || overrides.track(),
        move |_, _, _| typed.set(&list.get_untracked()),
        false,
    );
    let is_obvious = move || {
        let list = list.read();
        let people = typed_party(&list, 1).and_then(Result::ok).unwrap_or_default();
        let is_as_typed = people.iter().any(|person| person.name.as_str() == list.trim());
        list.trim().is_empty() || is_as_typed && overrides.read().is_empty()
    };
    let surplus = move |reading: Memo<Reading<Vec<Named>>>| {
        let surplus = move || reading.read().preview.leaving_out_after(room());
        view! {
            <When test=move || room() != 0 && !surplus().is_empty()>
                <div class="row">
                    <Button
                        label=move || words::take_the_first(room())
                        in_field=true
                        on_press=move || {
                            let surplus = surplus();
                            overrides.write().extend(surplus);
                        }
                    />
                </div>
            </When>
        }
    };
    view! {
        <Field label hint=words::names_hint() typed list=true submit=words::add() nostrip:on_enter />
        <When test=move || waiting.get() != 0>
            <label class="progress">{words::reading_the_names()} <progress /></label>
            <IfStuck />
        </When>
        <When test=move || !is_obvious()>
            <Previewed
                reader=names_reader
                read=move |read, overrides| read(&list.read(), room(), overrides)
                overrides
                children=surplus
            />
        </When>
    }
}
