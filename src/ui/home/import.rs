//! Choosing, dropping or pasting a file, and seeing what is in it.

use std::{future::ready, sync::Arc};

use leptos::prelude::*;
use table_read::{
    reading::{self, Opened},
    record::{Contents, LoadError},
    words,
};
use web_sys::File;

use super::{
    arrivals::{Arrivals, Fault},
    dropped::Dropped,
    unknown::{AsNotes, Unknown},
};
use crate::{
    browser::{self, share, time},
    ui::{reading::fetched_readers, shell::Page, widgets::*},
};

/// What was last chosen, dropped or pasted.
#[derive(Clone, Copy)]
struct Chosen {
    /// With a count of changes, which tells each from the last.
    found: RwSignal<(usize, Found)>,
    notices: Notices,
}

#[derive(Clone)]
enum Found {
    Nothing,
    Reading,
    Contents(Arc<Contents>),
    /// A playset that someone has written or changed by hand.
    Notes(String),
    Unknown(String),
    Fault(String),
}

impl Chosen {
    fn read(self, text: impl Future<Output = Result<String, LoadError>> + 'static) {
        self.show(Found::Reading);
        let number = self.found.read_untracked().0;
        browser::spawn(async move {
            let text = text.await;
            time::yield_now().await;
            let found = async { search(text.map_err(|why| why.to_string())?).await }.await;
            if self.found.try_read_untracked().is_some_and(|found| found.0 == number) {
                self.show(
                    found
                        .inspect_err(|why| self.notices.say(why.clone()))
                        .unwrap_or_else(Found::Fault),
                );
            }
        });
    }

    fn show(self, found: Found) {
        self.found.update(|last| *last = (last.0 + 1, found));
    }
}

async fn search(text: String) -> Result<Found, String> {
    let contents = match Contents::find(&text) {
        Err(LoadError::Foreign | LoadError::NotText) if reading::may_be_a_list(&text) => {
            reading::check(&text).map_err(|why| why.to_string())?;
            return Ok(Found::Unknown(text));
        }
        found => found.map_err(|why| why.to_string())?,
    };
    if !contents.is_plain_text() {
        return Ok(Found::Contents(Arc::new(contents)));
    }
    Ok(match (fetched_readers().await?.file)(&text, contents).map_err(|why| why.to_string())? {
        Opened::Ready(contents) => Found::Contents(Arc::new(contents)),
        Opened::Preview => Found::Notes(text),
        Opened::Unknown => Found::Unknown(text),
    })
}

#[component]
pub fn Import() -> impl IntoView {
    let chosen = Chosen { found: RwSignal::new((0, Found::Nothing)), notices: Notices::expect() };
    let read_file = move |file: File| chosen.read(async move { share::read(&file).await });
    Dropped::on_each(read_file);
    let pasted = FieldState::scratch();
    let text = Memo::new(move |_| pasted.text());
    let read_pasted = move |text: &String, _: Option<&String>, _| match text.trim() {
        "" => chosen.show(Found::Nothing),
        _ => chosen.read(ready(Ok(text.clone()))),
    };
    Effect::watch(move || text.get(), read_pasted, false);
    let preview = move |_| match chosen.found.get().1 {
        Found::Nothing => ().into_any(),
        Found::Reading => {
            view! { <Progress label=words::reading_file() count=(0, 0) /> }.into_any()
        }
        Found::Contents(contents) => {
            view! { <Arrivals contents on_cancel=move || chosen.show(Found::Nothing) /> }.into_any()
        }
        Found::Notes(text) => view! { <AsNotes text /> }.into_any(),
        Found::Unknown(text) => view! { <Unknown text /> }.into_any(),
        Found::Fault(cause) => {
            view! { <Fault heading=words::that_cannot_be_imported() cause /> }.into_any()
        }
    };
    view! {
        <Page title=words::import()>
            <p class="big">{words::import_how()}</p>
            <div class="row">
                <FilePicker label=words::choose_a_file() on_choose=read_file />
            </div>
            <Field label=words::or_paste_it_here() typed=pasted multiline=true />
            <Switch on=move || chosen.found.read().0 children=preview />
        </Page>
    }
}
