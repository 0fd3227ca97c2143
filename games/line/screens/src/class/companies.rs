//! The class as it is kept on this device, and its companies.

use engine::DraftName;
use leptos::prelude::*;
use line::{
    BioLines,
    class::{Class, Company},
    wording::field_deck,
};
use web::{
    browser::{chance, store, time},
    shell::{Decks, SavedGames},
    widgets::*,
};

use super::CLASS;

/// A context. The class is kept as a draft is, so it outlasts a reload and is in no backup.
#[derive(Clone, Copy)]
pub struct Register {
    pub class: Memo<Class>,
    stored: FieldState,
    drafts: Drafts,
}

impl Register {
    pub fn provide() -> Self {
        provide_context(DraftScope(CLASS.into()));
        let drafts = Drafts::expect();
        let key = Drafts::key(CLASS, CLASS);
        drafts.reload(&key);
        store::on_change_elsewhere(&key.clone(), move || drafts.reload(&key));
        let stored = FieldState::form(DraftName::new(CLASS));
        let class = Memo::new(move |_| serde_json::from_str(&stored.text()).unwrap_or_default());
        let register = Self { class, stored, drafts };
        provide_context(register);
        register.keep_dealt();
        register
    }

    pub fn expect() -> Self {
        expect_context()
    }

    pub fn change(self, change: impl FnOnce(&mut Class)) {
        _ = self.try_change(|class| {
            change(class);
            Ok(())
        });
    }

    /// It changes what is stored now, so another tab's changes stay.
    pub fn try_change(
        self,
        change: impl FnOnce(&mut Class) -> Result<(), String>,
    ) -> Result<(), String> {
        self.drafts.reload(&Drafts::key(CLASS, CLASS));
        let mut class = self.class.try_get_untracked().ok_or(words::target_gone())?;
        change(&mut class)?;
        self.stored.set(&serde_json::to_string(&class).map_err(|why| why.to_string())?);
        Ok(())
    }

    /// Everyone has a bio and every company an opening, and none names what has been ruled out.
    fn keep_dealt(self) {
        let decks = Decks::expect();
        let files = awaited(async move { (decks.file("bios").await, decks.file("line").await) });
        Effect::new(move || {
            let mut class = self.class.get();
            let files = files.read();
            let Some((bios, line)) = files.as_ref() else { return };
            class.deal(&|field| bios.draw(field_deck(field)), &|| line.draw("opening"));
            if class != *self.class.read_untracked() {
                self.change(|old| *old = class);
            }
        });
    }
}

#[component]
pub fn Companies() -> impl IntoView {
    let register = Register::expect();
    let games = SavedGames::expect();
    let notices = Notices::expect();
    let class = register.class;
    let picked = RwSignal::new(None::<usize>);
    let member = move |(at, bio): (usize, BioLines)| {
        let tap = move || {
            let other = picked.get();
            picked.set(other.is_none().then_some(at));
            other.into_iter().for_each(|other| register.change(|class| class.swap(other, at)));
        };
        view! {
            <Button pressed=move || picked.get() == Some(at) on_press=tap>
                <Text own=true value=bio.name().to_owned() />
            </Button>
        }
    };
    let company = move |company: Signal<Company>| {
        let name = company.read().name.clone();
        let open = move || match class.read().show(&company.read(), chance::game_id(), time::now())
        {
            Ok(show) => games.start(&show),
            Err(refusal) => notices.toast(refusal.to_string()),
        };
        view! {
            <Group class="panel" name=name.clone()>
                <h2>{name.clone()}</h2>
                <div class="row">
                    <Rows items=move || company.read().members.clone() children=member />
                </div>
                <div class="row spread">
                    <Button
                        label=words::open_as_a_show()
                        name=words::labelled(words::open_as_a_show(), &name)
                        main=true
                        on_press=open
                    />
                    <Button
                        class="quiet"
                        label=words::deal_again()
                        name=words::labelled(words::deal_again(), &name)
                        on_press=move || register.change(|class| class.throw_in(&company.read()))
                    />
                </div>
            </Group>
        }
    };
    let name = move || Some(class.read().people().nth(picked.get()?)?.name().to_owned());
    let take_out = move || {
        let Some(place) = picked.write().take() else { return };
        let mut removed = None;
        register.change(|class| removed = class.remove(place));
        let Some(person) = removed else { return };
        notices.offer_back(words::removed(), move || {
            register.change(|class| _ = class.add(vec![person.clone()]))
        });
    };
    let hint =
        move || name().map_or(words::swap_how(class.read().people().count()), words::swap_with);
    let warning = move || match &class.read().repeated()[..] {
        [] => String::new(),
        names => words::listed_twice(names.join(" · ")),
    };
    view! {
        <Paragraph class="warning" text=warning />
        <div class="row kit-swapping">
            <Text class="gap dim" value=hint />
            <With value=name let:name>
                <Button label=move || words::remove_item(name.get()) on_press=take_out />
            </With>
        </div>
        <div class="columns">
            <Each items=move || class.read().companies() key=|company| company.number children=company />
        </div>
    }
}
