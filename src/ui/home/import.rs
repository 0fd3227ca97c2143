//! Choosing, dropping or pasting a file, and seeing what is in it.

use std::{future::ready, sync::Arc};

use engine::{Contents, LoadError};
use leptos::{prelude::*, wasm_split::wasm_split};
use reading::ParseError;
use table_read::{import, import::Found};
use web::{
    browser,
    browser::{page, share, time},
    games::Fetched,
    shell::Page,
    widgets::*,
};
use web_sys::File;

use super::{
    arrivals::{Arrivals, Fault},
    dropped::Dropped,
    unknown::{AsNotes, Unknown},
};

/// What was last chosen, dropped or pasted.
#[derive(Clone, Copy)]
struct Chosen {
    /// With a count of changes, which tells each from the last.
    found: RwSignal<(usize, Step)>,
    notices: Notices,
}

#[derive(Clone)]
enum Step {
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
        self.show(Step::Reading);
        let number = self.found.read_untracked().0;
        browser::spawn(async move {
            let text = text.await;
            time::yield_now().await;
            let found = async { search(text.map_err(|why| why.to_string())?).await }.await;
            if self.found.try_read_untracked().is_some_and(|found| found.0 == number) {
                self.show(
                    found
                        .inspect_err(|why| self.notices.say(why.clone()))
                        .unwrap_or_else(Step::Fault),
                );
            }
        });
    }

    fn show(self, found: Step) {
        self.found.update(|last| *last = (last.0 + 1, found));
    }
}

async fn search(text: String) -> Result<Step, String> {
    let found = match import::find(&text)? {
        Found::PlainText(contents) => {
            fetched(file_reader()).await?(&text, contents).map_err(|why| why.to_string())?
        }
        found => found,
    };
    Ok(match found {
        Found::Ready(contents) | Found::PlainText(contents) => Step::Contents(Arc::new(contents)),
        Found::Notes => Step::Notes(text),
        Found::Unknown => Step::Unknown(text),
    })
}

type FileReader = fn(&str, Contents) -> Result<Found, ParseError>;

#[wasm_split(reading, wasm_split_path = leptos::wasm_split, fallible)]
fn file_reader() -> Fetched<FileReader> {
    Ok(import::open_plain_text)
}

#[component]
pub fn Import() -> impl IntoView {
    let chosen = Chosen { found: RwSignal::new((0, Step::Nothing)), notices: Notices::expect() };
    let read_file = move |file: File| {
        chosen.read(async move { share::read(&file).await });
        page::reveal_top(".import-preview");
    };
    Dropped::on_each(read_file);
    let pasted = FieldState::scratch();
    let text = Memo::new(move |_| pasted.text());
    let read_pasted = move |text: &String, _: Option<&String>, _| match text.trim() {
        "" => chosen.show(Step::Nothing),
        _ => chosen.read(ready(Ok(text.clone()))),
    };
    Effect::watch(move || text.get(), read_pasted, false);
    let preview = move |_| match chosen.found.get().1 {
        Step::Nothing => ().into_any(),
        Step::Reading => view! { <Progress label=words::reading_file() count=(0, 0) /> }.into_any(),
        Step::Contents(contents) => {
            view! { <Arrivals contents on_cancel=move || chosen.show(Step::Nothing) /> }.into_any()
        }
        Step::Notes(text) => view! { <AsNotes text /> }.into_any(),
        Step::Unknown(text) => view! { <Unknown text /> }.into_any(),
        Step::Fault(cause) => {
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
            <div class="import-preview stack">
                <Switch on=move || chosen.found.read().0 children=preview />
            </div>
        </Page>
    }
}
