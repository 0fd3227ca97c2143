//! A list of people, typed or pasted, with what has been understood of it.

use futures::FutureExt;
use leptos::prelude::*;
use table_read::{
    reading::{Overrides, Reading},
    session::{DraftName, MAX_PLAYERS, line::BioLines},
    words,
};

use crate::ui::{
    reading::{Previewed, fetched_readers},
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
    add: impl Fn(Vec<BioLines>) -> Reply + Clone + Send + Sync + 'static,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
) -> impl IntoView {
    let overrides = RwSignal::new(Overrides::new());
    let room = move || most.saturating_sub(seated.get());
    let typed = FieldState::add(DraftName::new(DraftName::NAMES), move |list| {
        let (add, room, choices) = (add.clone(), room(), overrides.get());
        let people = async move {
            match BioLines::typed(&list, room).filter(|_| choices.is_empty()) {
                Some(people) => people,
                None => (fetched_readers().await?.names)(&list, room, &choices).outcome,
            }
            .map_err(|why| why.to_string())
        };
        let added = async move {
            let people = people.await?;
            if overrides.is_disposed() {
                Err(words::target_gone().into())
            } else {
                add(people).await
            }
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
        let people = BioLines::typed(&list, 1).and_then(Result::ok).unwrap_or_default();
        let is_as_typed = people.iter().any(|person| person.name() == list.trim());
        list.trim().is_empty() || is_as_typed && overrides.read().is_empty()
    };
    let surplus = move |reading: Memo<Reading<Vec<BioLines>>>| {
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
        <When test=move || !is_obvious()>
            <Previewed
                read=move |readers, overrides| (readers.names)(&list.read(), room(), overrides)
                overrides
                children=surplus
            />
        </When>
    }
}
