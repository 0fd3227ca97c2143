use engine::{
    card_code::QrPayload,
    legacy::{first_draft, unplaced_draft},
};
use leptos::prelude::*;
use line::{BioCard, BioField, BioLines};
use line_screens::{BioFields, BioForm, BioSummary, LINE, invent_bio};
use table_read::cards::Card;
use three_acts::cards::{LooseCard, StoryCard};
use three_acts_screens::{Character, CharacterForm, THREE_ACTS};
use web::{
    browser,
    cards::{CardCode, CardName, CodeButton, ScanButton, Scanner, ShownCard, UselessCard},
    games::GameEntry,
    shell::{Decks, Page},
    widgets::*,
};

use super::kept::KeptCards;

/// A context: the two forms, and which of them is showing.
#[derive(Clone, Copy)]
struct Desk {
    game: FieldState,
    bio: BioForm,
    character: Character,
    kept: KeptCards,
    replaced: StoredValue<Replaced>,
    /// It is disposed of when the page is left.
    alive: Trigger,
    dialogs: Dialogs,
    notices: Notices,
}

/// The words in every field, before and after they were last replaced.
#[derive(Default)]
struct Replaced {
    own: Vec<String>,
    with: Vec<String>,
}

#[component]
pub fn WriteMyCard() -> impl IntoView {
    let game = FieldState::form(first_draft("card-game"));
    let desk = Desk {
        game,
        bio: BioForm::new(|_, name| FieldState::form(unplaced_draft(name))),
        character: Character::new(Signal::derive(move || game.text() == THREE_ACTS.id)),
        kept: KeptCards::new(),
        replaced: StoredValue::default(),
        alive: Trigger::new(),
        dialogs: Dialogs::expect(),
        notices: Notices::expect(),
    };
    provide_context(desk);
    Decks::expect().prefetch("bios");
    let games = || [&LINE, &THREE_ACTS].map(|game| (game, game.name().into())).into();
    let kept = Memo::new(move |_| desk.kept.all());
    let character = move || {
        view! {
            <CharacterForm character=desk.character />
            <div class="row">
                <Button
                    label=words::show_my_code()
                    primary=true
                    on_press=move || desk.present(desk.character_card())
                />
                <Button
                    label=words::start_afresh()
                    on_press=move || desk.replace(|| desk.character.clear())
                />
            </div>
        }
    };
    view! {
        <Page title=words::write_my_card()>
            <div class="row low spread">
                <Choices
                    label=words::for_game()
                    options=games
                    chosen=move || desk.game()
                    on_choose=move |chosen: &GameEntry| game.set(chosen.id)
                />
                <ScanButton
                    label=words::scan_a_code()
                    preview
                />
            </div>
            <When test=move || desk.game() == &LINE fallback=character>
                <CreativeForm />
            </When>
            <When test=move || !kept.read().is_empty()>
                <Group class="stack" name=words::my_cards()>
                    <h2>{words::my_cards()}</h2>
                    <ul class="list">
                        <Each items=move || kept.get() key=|card| card.payload().text() let:card>
                            <KeptCard card />
                        </Each>
                    </ul>
                </Group>
            </When>
        </Page>
    }
}

#[component]
fn CreativeForm() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let decks = Decks::expect();
    let show = move || desk.present(desk.bio_card());
    let invent = move || {
        browser::spawn(async move {
            let bio = invent_bio(decks).await;
            desk.replace(|| desk.fill_bio(&bio));
        });
    };
    view! {
        <BioFields form=desk.bio on_enter=show />
        <div class="row">
            <Button label=words::show_my_code() primary=true on_press=show />
            <Button label=words::invent_all_of_it() repeats=true on_press=invent />
            <Button
                label=words::start_afresh()
                on_press=move || desk.replace(|| desk.bio.clear())
            />
        </div>
    }
}

#[component]
fn KeptCard(card: Signal<Card>) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let name = card.read().name().to_owned();
    view! {
        <li>
            <Text own=true value=name.clone() />
            <small>{game_of(&card.read()).name()}</small>
            <CodeButton
                label=words::show()
                name=words::show_named(&name)
                card=move |()| Some(shown(&card.get()))
            />
            <Button
                label=words::edit()
                name=words::edit_named(&name)
                on_press=move || desk.replace(|| desk.load(&card.get()))
            />
            <Button
                label=words::remove()
                name=words::remove_named(&name)
                on_press=move || desk.kept.remove(card.get())
            />
        </li>
    }
}

fn preview(payload: QrPayload) -> AnyView {
    match Card::of(&payload) {
        Some(card) => view! { <Scanned card /> }.into_any(),
        None => view! { <UselessCard why=words::code_unknown() /> }.into_any(),
    }
}

#[component]
fn Scanned(card: Card) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let scanner = Scanner::expect();
    let bullets = |lines: Vec<String>| {
        let items = lines.into_iter().map(|line| {
            view! {
                <li>
                    <Text own=true value=line />
                </li>
            }
        });
        view! { <ul class="bullets">{items.collect_view()}</ul> }.into_any()
    };
    let (details, label) = match &card {
        Card::Show(BioCard::Creative(bio)) => {
            let bio = BioLines::from(bio);
            (view! { <BioSummary bio /> }.into_any(), words::keep_it())
        }
        Card::Story(StoryCard::Character(sheet)) => {
            (bullets(sheet.cards.iter().map(LooseCard::describe).collect()), words::keep_it())
        }
        Card::Story(StoryCard::Cast(_, names)) => (
            bullets(names.iter().map(ToString::to_string).collect()),
            words::write_about_this_cast(),
        ),
    };
    let name = card.name().to_owned();
    let accept = move || {
        if let Card::Story(StoryCard::Cast(..)) = card {
            desk.load(&card);
        } else {
            let form = desk.character_card().ok();
            let card = card.clone().with_rest_of(form.iter().chain(&desk.kept.all()));
            desk.kept.keep(&card);
            // Otherwise the form's older words would replace it at the next Show my code.
            if desk.is_writing(&card) {
                desk.replace(|| desk.load(&card));
            }
        }
        if scanner.has_more() {
            scanner.next(words::ready_for_the_next_card())
        } else {
            desk.dialogs.close()
        }
    };
    view! {
        <CardName name />
        {details}
        <Actions>
            <Button label primary=true on_press=accept />
        </Actions>
    }
}

impl Desk {
    fn bio_card(self) -> Result<Card, String> {
        self.bio.read().card().map(Card::Show).map_err(|why| why.to_string())
    }

    fn character_card(self) -> Result<Card, String> {
        self.character.card().map(Card::Story)
    }

    fn game(self) -> &'static GameEntry {
        if self.game.text() == THREE_ACTS.id { &THREE_ACTS } else { &LINE }
    }

    /// Keeps a card on this phone, and shows its code.
    fn present(self, card: Result<Card, String>) {
        match card {
            Ok(card) => {
                let shown = shown(&card);
                self.dialogs.open(card.name(), move || view! { <CardCode card=shown.clone() /> });
                self.kept.keep(&card);
            }
            Err(reason) => self.notices.toast(reason),
        }
    }

    /// Whether a form holds a card of this one's name.
    fn is_writing(self, card: &Card) -> bool {
        let forms = [self.bio_card().ok(), self.character_card().ok()];
        forms.iter().flatten().any(|form| form.is_twin_of(card))
    }

    fn load(self, card: &Card) {
        match card {
            Card::Show(BioCard::Creative(bio)) => self.fill_bio(&BioLines::from(bio)),
            Card::Story(StoryCard::Character(sheet)) => self.character.load(sheet),
            Card::Story(StoryCard::Cast(..)) => self.character.cast.set(&card.payload().text()),
        }
        self.game.set(game_of(card).id);
    }

    fn fill_bio(self, bio: &BioLines) {
        BioField::ALL.into_iter().for_each(|field| self.bio.typed(field).set(&bio[field]));
    }

    /// Makes a change to the forms, and if any words go, offers them back. After several changes
    /// with nothing typed between, those are the words from before the first.
    fn replace(self, change: impl FnOnce()) {
        if self.alive.is_disposed() {
            return;
        }
        let bio = BioField::ALL.map(|field| self.bio.typed(field));
        let fields = [bio, self.character.fields()].concat();
        let read = || Vec::from_iter(fields.iter().map(|typed| typed.text()));
        let before = read();
        change();
        let mut replaced = self.replaced.write_value();
        if replaced.with != before || replaced.own.concat().is_empty() {
            replaced.own = before;
        }
        replaced.with = read();
        let own = replaced.own.clone();
        if own.iter().zip(&replaced.with).any(|(old, new)| !old.is_empty() && old != new) {
            self.notices.offer_back(words::words_replaced(), move || {
                fields.iter().zip(&own).for_each(|(typed, words)| typed.set(words))
            });
        }
    }
}

fn game_of(card: &Card) -> &'static GameEntry {
    match card {
        Card::Show(_) => &LINE,
        Card::Story(_) => &THREE_ACTS,
    }
}

fn shown(card: &Card) -> ShownCard {
    ShownCard::new(card.name(), card.payload())
}
