//! `#/prep`: this device's playsets, and ours.

use engine::{GameId, Route};
use leptos::prelude::*;
use three_acts::playset::{Playset, PrepRoute};
use web::{
    browser::{
        chance, page,
        share::{Format, Outgoing},
    },
    shell::{ExportWays, Page},
    widgets::*,
};

use super::{
    SavedPlaysets,
    bill::{Bill, RunButton, use_shipped},
};

#[component]
pub fn PrepPage() -> impl IntoView {
    let saved = SavedPlaysets::expect();
    let own = Memo::new(move |_| saved.files());
    let shipped = use_shipped();
    let begin = || page::go(&Route::from(PrepRoute::Playset(chance::game_id())).hash());
    let ready = move |shipped: Signal<(&'static str, Playset)>| {
        let playset = Signal::derive(move || shipped.get().1);
        let kit =
            GameId::try_from(shipped.read().0.to_owned()).map(|id| Route::from(PrepRoute::Kit(id)));
        let copy = move || {
            let id = saved.add(&playset.get().marked(words::copy_mark()));
            page::go(&Route::from(PrepRoute::Playset(id)).hash());
        };
        let name = words::labelled(words::make_it_mine(), playset.read().name());
        view! {
            <Blurb playset>
                <Button class="quiet" label=words::make_it_mine() name on_press=copy />
                {kit.ok().map(|to| view! { <Link class="quiet" label=words::print() to /> })}
            </Blurb>
        }
    };
    view! {
        <Page title=words::prep() wide=true>
            <p class="big">{words::prep_is()}</p>
            <div class="row">
                <Button icon=Icon::WRITE label=words::new_playset() on_press=begin />
                <Link icon=Icon::IMPORT label=words::import() to=Route::Import />
            </div>
            <When test=move || !own.read().is_empty()>
                <h2>{words::your_playsets()}</h2>
                <div class="bills">
                    <Rows items=move || own.get() let:((id, file))>
                        <Own id file />
                    </Rows>
                </div>
            </When>
            <h2>{words::ready_playsets()}</h2>
            <When test=move || shipped.read().iter().flatten().any(Option::is_none)>
                <p class="warning">{words::part_unavailable()}</p>
            </When>
            <div class="bills">
                <Each
                    items=move || shipped.get().into_iter().flatten().flatten().collect()
                    key=|(name, _)| *name
                    children=ready
                />
            </div>
        </Page>
    }
}

#[component]
fn Own(id: GameId, file: String) -> impl IntoView {
    let saved = SavedPlaysets::expect();
    let raw = Outgoing::new(words::playset(), words::raw_text(), Format::Plain, file.clone());
    let raw = move |()| Ok(raw.clone());
    match Playset::read(&file) {
        Ok(playset) => {
            let [edit, delete] =
                [words::edit(), words::delete()].map(|it| words::labelled(it, playset.name()));
            let to = Route::from(PrepRoute::Playset(id.clone()));
            view! {
                <Blurb playset>
                    <Button class="quiet" label=words::edit() name=edit on_press=move || page::go(&to.hash()) />
                    <Button class="quiet" label=words::delete() name=delete on_press=move || saved.remove(id.clone()) />
                </Blurb>
            }
            .into_any()
        }
        Err(cause) => view! {
            <div class="panel fault">
                <h3>{words::cannot_be_opened()}</h3>
                <p>{cause.to_string()}</p>
                <ExportWays title=words::raw_text() about=words::playset_file_holds() file=raw />
                <div class="row">
                    <Button label=words::delete() on_press=move || saved.remove(id.clone()) />
                </div>
            </div>
        }
        .into_any(),
    }
}

/// What the table may see of a playset, and the ways to use it.
#[component]
fn Blurb(#[prop(into)] playset: Signal<Playset>, children: Children) -> impl IntoView {
    let name = move || playset.read().name().to_owned();
    view! {
        <Group class="prep-blurb" name>
            <Bill playset />
            <div class="row"><RunButton playset /> {children()}</div>
        </Group>
    }
}
