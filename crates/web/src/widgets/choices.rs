use leptos::{prelude::*, text_prop::TextProp};

use super::{
    button::Button,
    flow::{Data, Rows},
    layout::Group,
    text::Text,
};

/// A labelled row of buttons, of which the one that is `chosen` is pressed.
#[component]
pub fn Choices<T: Data>(
    #[prop(into)] label: TextProp,
    options: impl Fn() -> Vec<(T, String)> + Send + Sync + 'static,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + Send + Sync + 'static,
    /// Why the choice cannot be changed.
    #[prop(optional, into)]
    blocked: Signal<Option<String>>,
) -> impl IntoView {
    let Options { names, chosen, choose } = Options::new(options, chosen, on_choose);
    choices(label, names, chosen, choose, blocked)
}

/// Options of any type, by their places in a list.
pub(super) struct Options {
    pub names: Signal<Vec<(usize, String)>>,
    pub chosen: Signal<Option<usize>>,
    pub choose: Callback<usize>,
}

impl Options {
    pub fn new<T: Data>(
        options: impl Fn() -> Vec<(T, String)> + Send + Sync + 'static,
        chosen: impl Fn() -> T + Send + Sync + 'static,
        choose: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        let options = Callback::new(move |()| options());
        Self {
            names: Signal::derive(move || {
                options.run(()).into_iter().map(|(_, name)| name).enumerate().collect()
            }),
            chosen: Signal::derive(move || {
                let chosen = chosen();
                options.run(()).iter().position(|(value, _)| *value == chosen)
            }),
            choose: Callback::new(move |at| {
                options.run(()).into_iter().nth(at).into_iter().for_each(|(value, _)| choose(value))
            }),
        }
    }
}

fn choices(
    label: TextProp,
    names: Signal<Vec<(usize, String)>>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
    blocked: Signal<Option<String>>,
) -> impl IntoView {
    let option = move |(at, label): (usize, String)| {
        let is_chosen = move || chosen.get() == Some(at);
        view! {
            <Button
                label
                pressed=is_chosen
                blocked=move || blocked.get().filter(|_| !is_chosen())
                repeats=true
                on_press=move || choose.run(at)
            />
        }
    };
    view! {
        <Group class="choices" name=label.clone()>
            <Text class="label" value=label />
            <div class="segments">
                <Rows items=move || names.get() children=option />
            </div>
        </Group>
    }
}

/// What tapping one of several independent choices does to the list of those chosen.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.contains(&item) { list.retain(|other| *other != item) } else { list.push(item) }
}
