//! Choosing what to print, and seeing it.

use engine::keepsake::{kit, kit::Handout};
use leptos::prelude::*;

use super::RulesText;
use crate::{
    browser::{page, qr},
    games::GameEntry,
    widgets::*,
};

/// Something that can be printed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Printable {
    Made(Handout),
    /// A name, and a page of `docs/rules/`.
    Written(&'static str, String),
}

impl Printable {
    fn name(&self) -> &str {
        match self {
            Self::Made(handout) => &handout.name,
            Self::Written(name, _) => name,
        }
    }
}

#[component]
pub fn Desk(
    game: &'static GameEntry,
    /// What is particular to this game. If there is any, it is what is chosen at first.
    #[prop(optional, into)]
    own: Signal<Vec<Printable>>,
    /// It is made only when it is asked for, and is never printed with anything else.
    #[prop(optional, into)]
    secret: Option<Callback<(), Option<Handout>>>,
) -> impl IntoView {
    let code = awaited(async { qr::draw(&page::address()).await.ok().flatten() });
    let usual = Memo::new(move |_| {
        let mut usual =
            vec![Printable::Written(words::rules_sheet(), format!("{}-sheet", game.id))];
        if let Some(keepsakes) = game.keepsakes() {
            let sign = keepsakes.sign(&page::address(), &code.get().flatten().unwrap_or_default());
            let made = keepsakes.blanks().into_iter().chain([kit::pause_card(), sign]);
            usual.extend(made.map(Printable::Made));
        }
        usual
    });
    let toggled = RwSignal::new(Vec::<String>::new());
    let shows_secret = RwSignal::new(false);
    let is_chosen = move |name: &str| {
        let at_first = own.read().is_empty() || own.read().iter().any(|it| it.name() == name);
        !shows_secret.get() && at_first != toggled.read().iter().any(|it| it == name)
    };
    let all = move || [own.get(), usual.get()].concat();
    let choice = move |name: String| {
        let label = name.clone();
        let shown = name.clone();
        let choose = move || match shows_secret.get() {
            true => shows_secret.set(false),
            false => toggle(&mut toggled.write(), name.clone()),
        };
        view! { <Button class="tick" label pressed=move || is_chosen(&shown) repeats=true on_press=choose /> }
    };
    let chosen = Memo::new(move |_| match secret.filter(|_| shows_secret.get()) {
        Some(secret) => Vec::from_iter(secret.run(()).map(Printable::Made)),
        None => all().into_iter().filter(|it| is_chosen(it.name())).collect(),
    });
    let preview = |pages| match pages {
        Printable::Made(handout) => view! { <TrustedHtml html=handout.html /> }.into_any(),
        Printable::Written(_, name) => {
            view! { <RulesText class="paper sheet kit" name /> }.into_any()
        }
    };
    let remark = move || match code.get() {
        _ if chosen.read().is_empty() => words::choose_something_to_print(),
        _ if shows_secret.get() => words::gms_page_is_alone(),
        Some(None) if is_chosen(words::table_sign()) => words::sign_has_no_code(),
        _ => "",
    };
    view! {
        <Group class="desk-note choices" name=words::what_to_print()>
            <span class="label">{words::what_to_print()}</span>
            <div class="row">
                <Rows items=move || all().iter().map(|it| it.name().to_owned()).collect() children=choice />
                <When test=secret.is_some()>
                    <Button
                        class="tick pause"
                        label=words::gms_page_with_secrets()
                        pressed=move || shows_secret.get()
                        on_press=move || *shows_secret.write() ^= true
                    />
                </When>
            </div>
            <Paragraph class="warning" text=remark />
        </Group>
        <Rows items=move || chosen.get() children=preview />
    }
}
