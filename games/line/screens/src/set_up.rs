//! Before the lights go up: names, who opens, and the agreement.

use engine::{DraftName, Intent, Key};
use leptos::prelude::*;
use line::{BioField, COVER, CreativeView, ShowIntent, ShowPhase};
use web::{
    table::{Banner, Bar, Lengths, Member, PhonesAndTvButton, SetUp},
    widgets::*,
};

use super::{
    bio::open_bio,
    context::{ShowSignal, use_show},
    production::ChooseProduction,
    recruiting::{Names, OtherWaysButton},
    warm_up::WarmUpButton,
};

/// LR15.
pub const LENGTHS: [u32; 5] = [10, 20, 30, 45, 60];
pub const USUAL_LENGTH: u32 = 60;

#[component]
pub fn ShowSetUp() -> impl IntoView {
    let (table, show) = use_show();
    let chosen = ["opener", "second-opener"].map(|name| FieldState::form(DraftName::new(name)));
    // A lesson that goes back to its start must start as it did.
    if table.is_rehearsal() {
        chosen.into_iter().for_each(FieldState::clear);
    }
    let openers = Openers { show, chosen };
    let is_casting = move || show.read().phase == ShowPhase::Casting;
    let lengths = (!table.is_rehearsal()).then(|| Lengths {
        offered: &LENGTHS,
        usual: Signal::derive(move || show.read().length.or(Some(USUAL_LENGTH))),
    });
    let blocked = move || match openers.first() {
        _ if !is_casting() => None,
        Some(first) => first.opens.refusal,
        None => Some(words::show_too_few().into()),
    };
    // Someone on a phone may have opened the show already.
    let start = move |minutes: Option<u32>| {
        let length = lengths.map(|_| ShowIntent::Length(minutes));
        let opening = openers.intent().filter(|_| is_casting());
        Vec::from_iter(length.into_iter().chain(opening).map(Intent::from))
    };
    let title = move || match table.view.read().title.as_str() {
        "" => words::game_line().to_owned(),
        title => title.to_owned(),
    };
    let hook = move || match show.read().production.as_ref() {
        Some(_) => show.read().opening.clone(),
        None => words::line_pitch().into(),
    };
    let productions = move || {
        view! {
            <When test=move || is_casting() && !table.is_rehearsal()>
                <DialogButton icon=Icon::PAPER label=words::ready_production()><ChooseProduction /></DialogButton>
            </When>
        }
    };
    view! {
        <Bar title=words::before_we_start() />
        <SetUp asks=words::show_asks() nostrip:lengths with_length=WarmUpButton blocked start>
            <Banner look=COVER more=productions>
                <h2><Text own=true value=title /></h2>
                <Paragraph text=hook />
            </Banner>
            <h2 class="lead">{words::who_is_playing()}</h2>
            <Names />
            <div class="roster">
                <Each items=move || show.read().cast.clone() key=|it| it.key let:creative>
                    <Creative creative />
                </Each>
            </div>
            <When test=move || is_casting() && !openers.others().is_empty()>{openers.view()}</When>
            <When test=!table.is_rehearsal()>
                <div class="row set-up-more">
                    <OtherWaysButton />
                    <PhonesAndTvButton />
                </div>
            </When>
        </SetUp>
    }
}

/// LR15: who starts on stage. Until it is changed, that is the first who is willing, alone.
#[derive(Clone, Copy)]
struct Openers {
    show: ShowSignal,
    /// Their keys, kept as drafts.
    chosen: [FieldState; 2],
}

impl Openers {
    fn present(self) -> Vec<CreativeView> {
        self.show.read().cast.iter().filter(|it| it.role.is_some()).cloned().collect()
    }

    fn first(self) -> Option<CreativeView> {
        self.present()
            .into_iter()
            .min_by_key(|it| (it.key.to_string() != self.chosen[0].text(), it.stays_on_tech))
    }

    fn others(self) -> Vec<CreativeView> {
        let first = self.first().map(|it| it.key);
        self.present().into_iter().filter(|it| Some(it.key) != first).collect()
    }

    fn second(self) -> Option<Key> {
        self.others()
            .into_iter()
            .map(|it| it.key)
            .find(|key| key.to_string() == self.chosen[1].text())
    }

    fn choose(self, place: usize, key: Option<Key>) {
        self.chosen[place].set(&key.map(|key| key.to_string()).unwrap_or_default());
    }

    fn intent(self) -> Option<ShowIntent> {
        let first = self.first()?.key;
        Some(self.second().map_or(ShowIntent::Start(first), |it| ShowIntent::StartWith(first, it)))
    }

    fn view(self) -> impl IntoView {
        let named =
            |people: Vec<CreativeView>| people.into_iter().map(|it| (Some(it.key), it.name));
        view! {
            <div class="row">
                <Select
                    label=words::who_opens()
                    options=move || named(self.present()).collect()
                    chosen=move || self.first().map(|it| it.key)
                    on_choose=move |key| self.choose(0, key)
                />
                <Select
                    label=words::opens_with()
                    options=move || {
                        [(None, words::nobody().into())].into_iter().chain(named(self.others())).collect()
                    }
                    chosen=move || self.second()
                    on_choose=move |key| self.choose(1, key)
                />
            </div>
        }
    }
}

#[component]
fn Creative(creative: Signal<CreativeView>) -> impl IntoView {
    let (table, show) = use_show();
    let dialogs = Dialogs::expect();
    let key = creative.read().key;
    let name = move || creative.read().name.clone();
    let aside = move || match creative.read().role {
        Some(_) => {
            let lines =
                [BioField::Pronouns, BioField::Job].map(|it| creative.read().bio[it].clone());
            Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty())).join(" · ")
        }
        None => words::away().into(),
    };
    view! {
        <Member
            name
            aside
            look=move || creative.read().look
            in_use=move || show.read().emblems()
            on_pick=move |look| table.send(ShowIntent::Look(key, look))
            on_edit=move || open_bio(dialogs, key)
        />
    }
}
