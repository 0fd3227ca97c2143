//! Which language this device speaks. Any but English is fetched when it is first wanted.

use leptos::prelude::*;
use words::{LANGUAGES, Language};

use crate::{
    browser,
    browser::{intl, intl::IntlGrammar, offline, page, store},
    widgets::*,
};

const KEY: &str = "language";

#[derive(Clone, Copy)]
pub struct Languages {
    /// `None` follows the browser.
    choice: RwSignal<Option<&'static str>>,
    /// The tag of the one that is spoken, once the first has arrived or failed to.
    pub spoken: RwSignal<Option<&'static str>>,
    loaded: StoredValue<Vec<&'static Language>>,
    notices: Notices,
}

impl Languages {
    pub fn provide() -> Self {
        let recall = || {
            let stored: String = store::recall(KEY)?;
            LANGUAGES.iter().map(|(tag, _)| *tag).find(|tag| *tag == stored)
        };
        let this = Self {
            choice: RwSignal::new(recall()),
            spoken: RwSignal::new(None),
            loaded: StoredValue::new(vec![Language::english()]),
            notices: Notices::expect(),
        };
        store::on_change_elsewhere(KEY, move || {
            this.choice.set(recall());
            this.follow();
        });
        browser::listen(&window(), "languagechange", move |_| this.follow());
        this.follow();
        provide_context(this);
        this
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// `None` if it cannot be fetched.
    pub async fn load(self, tag: &'static str) -> Option<&'static Language> {
        if let Some(language) = self.if_loaded(tag) {
            return Some(language);
        }
        let packed = offline::fetch_part(&format!("{tag}/words.txt")).await?;
        let language = Language::load(tag, packed, Box::new(IntlGrammar::new(tag)))?;
        self.loaded.write_value().push(language);
        Some(language)
    }

    fn if_loaded(self, tag: &str) -> Option<&'static Language> {
        self.loaded.read_value().iter().copied().find(|language| language.tag == tag)
    }

    fn choose(self, choice: Option<&'static str>) {
        match choice {
            Some(tag) => store::remember(KEY, &tag),
            None => store::forget(KEY),
        }
        self.choice.set(choice);
        self.follow();
    }

    fn wanted(self) -> &'static str {
        self.choice.get_untracked().unwrap_or_else(|| words::best_tag(&intl::languages()))
    }

    /// If the one that is wanted failed to arrive.
    pub fn try_again(self) {
        let tag = self.wanted();
        if self.spoken.get_untracked().is_some_and(|spoken| spoken != tag) {
            browser::spawn(async move {
                if let Some(language) = self.load(tag).await.filter(|_| tag == self.wanted()) {
                    self.speak(language);
                }
            });
        }
    }

    /// Speaks the one that is wanted, fetching it if need be.
    fn follow(self) {
        let tag = self.wanted();
        if let Some(language) = self.if_loaded(tag) {
            return self.speak(language);
        }
        browser::spawn(async move {
            match self.load(tag).await {
                _ if tag != self.wanted() => {}
                Some(language) => self.speak(language),
                None => {
                    self.speak(words::spoken());
                    self.notices.toast(words::language_unavailable());
                }
            }
        });
    }

    fn speak(self, language: &'static Language) {
        words::speak(language);
        page::set_root("lang", language.tag);
        self.spoken.set(Some(language.tag));
    }
}

#[component]
pub fn LanguageChoices() -> impl IntoView {
    let languages = Languages::expect();
    let option = move |choice: Option<&'static str>, name: &'static str| {
        view! {
            <Button
                label=name
                pressed=move || languages.choice.get() == choice
                on_press=move || languages.choose(choice)
                attr:lang=choice
                attr:translate=choice.map(|_| "no")
            />
        }
    };
    view! {
        <Group class="choices" name=words::language()>
            <span class="label">{words::language()}</span>
            <div class="segments">
                {option(None, words::as_the_browser())}
                {LANGUAGES.iter().map(|(tag, name)| option(Some(tag), name)).collect_view()}
            </div>
        </Group>
    }
}
