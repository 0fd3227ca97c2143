//! `#/kit/class`: a list of names becomes companies, with a page for each.

use engine::{DraftName, Route};
use futures::FutureExt;
use leptos::prelude::*;
use line::{
    BioLines,
    class::{COMPANY_SIZES, Class, MAX_CLASS},
};
use reading::Named;
use web::{
    shell::{Decks, Desk, PaperPage, Printable},
    table::NamesField,
    widgets::*,
};

use super::companies::{Companies, Register};
use crate::LINE;

#[component]
pub fn ClassPage() -> impl IntoView {
    let register = Register::provide();
    let notices = Notices::expect();
    let class = register.class;
    Decks::expect().avoid(Signal::derive(move || class.read().avoided()));
    let add = move |people: Vec<Named>| {
        let people = people.into_iter().map(BioLines::from).collect();
        let added = register.try_change(|class| class.add(people).map_err(|why| why.to_string()));
        std::future::ready(added).boxed_local()
    };
    let clear = move || {
        let before = class.get();
        register.change(|class| *class = Class::default());
        notices.offer_back(words::removed(), move || {
            register.change(|class| {
                let since = std::mem::replace(class, before.clone());
                class.absorb(since);
            })
        });
    };
    let file = awaited(Decks::expect().file("line"));
    let own = Memo::new(move |_| {
        let class = class.read();
        let pages =
            class.companies().into_iter().map(|company| Printable::Made(class.page(&company)));
        let file = file.read();
        let file = file.as_ref().filter(|_| class.people().next().is_some());
        let run = file.map(|file| Printable::Made(class.run_page(&|deck| file.cards(deck))));
        Vec::from_iter(
            pages
                .chain(run)
                .chain([Printable::Written(words::lesson_plan(), "line-lesson".into())]),
        )
    });
    view! {
        <PaperPage back_label=words::printed_kit() back=Route::Kit>
            <div class="desk-note stack">
                <h1>{words::for_a_class()}</h1>
                <p class="dim">{words::class_is(MAX_CLASS)}</p>
                <NamesField
                    label=words::names()
                    seated=move || class.read().people().count()
                    most=MAX_CLASS
                    add
                />
                <div class="columns">
                    <Subjects
                        name=words::lines()
                        about=words::lines_are()
                        label=words::add_a_line()
                        list=|class| &mut class.lines
                    />
                    <Subjects
                        name=words::veils()
                        about=words::veils_are()
                        label=words::add_a_veil()
                        list=|class| &mut class.veils
                    />
                </div>
                <small>{words::class_limits_are()}</small>
                <When test=move || class.read().people().next().is_some()>
                    <div class="row low spread">
                        <Choices
                            label=words::most_in_a_company()
                            options=|| COMPANY_SIZES.map(|size| (size, size.to_string())).into()
                            chosen=move || class.read().size()
                            on_choose=move |size| register.change(|class| class.split(size))
                        />
                        <Button label=words::start_afresh() on_press=clear />
                    </div>
                    <Companies />
                </When>
            </div>
            <Desk game=&LINE own />
        </PaperPage>
    }
}

/// What the whole class has agreed to leave out.
#[component]
fn Subjects(
    name: &'static str,
    about: &'static str,
    label: &'static str,
    list: fn(&mut Class) -> &mut Vec<String>,
) -> impl IntoView {
    let register = Register::expect();
    let typed = FieldState::add(DraftName::of_words("subject", name), move |subject| {
        let added = register
            .try_change(|class| class.rule_out(list, &subject).map_err(|why| why.to_string()));
        std::future::ready(added).boxed_local()
    });
    let row = move |subject: String| {
        let name = words::remove_item(&subject);
        let shown = subject.clone();
        let remove = move || register.change(|class| list(class).retain(|other| *other != subject));
        view! { <li><Text own=true value=shown /> <Button label=words::remove() name on_press=remove /></li> }
    };
    view! {
        <Group class="panel" name>
            <h2>{name}</h2>
            <p class="dim">{about}</p>
            <ul class="list"><Rows items=move || list(&mut register.class.get()).clone() children=row /></ul>
            <Field label typed submit=words::add() />
        </Group>
    }
}
