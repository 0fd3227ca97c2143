//! Starting the game, once its code has come, with whatever the table has settled meanwhile.

use engine::{
    Actor, Draft, DraftName, Intent, Millis, NoteList, Refusal, Route, Session, SubmitContext,
    avoiding,
};
use leptos::{prelude::*, task::tick};
use reading::Named;

use super::{Gathered, HeadStart, agreement_name};
use crate::{
    browser,
    browser::{chance, history, page, storage, time, touch},
    games::Play,
    shell::Decks,
    table::notes::draft_of,
    widgets::*,
};

const MILLIS_BETWEEN_LOOKS: i32 = 50;
const MILLIS_TO_STOP_TYPING: Millis = 4_000;

/// Draws nothing. It goes to a new game, which takes the place of any that was begun and left blank.
#[component]
pub fn StartGame(play: Play) -> impl IntoView {
    let starting = Starting {
        play,
        head_start: HeadStart::expect(),
        on_screen: OnScreen::here(),
        decks: Decks::expect(),
        drafts: Drafts::expect(),
        notices: Notices::expect(),
        typing: Typing::expect(),
        last_key: StoredValue::new(time::now()),
    };
    let keys =
        window_event_listener_untyped("input", move |_| starting.last_key.set_value(time::now()));
    on_cleanup(move || keys.remove());
    starting.decks.avoid(Signal::derive(move || {
        let Gathered { lines, veils, .. } = starting.head_start.gathered();
        avoiding(lines.iter().chain(&veils).map(String::as_str))
    }));
    awaited(async move {
        if let Err(why) = starting.once_at_rest().await {
            starting.notices.toast(why.to_string());
            page::replace(&Route::Home.hash());
        }
    });
}

#[derive(Clone, Copy)]
struct Starting {
    play: Play,
    head_start: HeadStart,
    on_screen: OnScreen,
    decks: Decks,
    drafts: Drafts,
    notices: Notices,
    typing: Typing,
    last_key: StoredValue<Millis>,
}

impl Starting {
    /// The screen must not change in mid-word or under a finger. The table may go on typing during
    /// any wait, so this starts again until it has not.
    async fn once_at_rest(self) -> Result<(), Refusal> {
        loop {
            while !self.is_at_rest() {
                time::sleep(MILLIS_BETWEEN_LOOKS).await;
            }
            let id = storage::games().begin(self.play.rulebook, chance::game_id()).await?;
            let gathered = self.head_start.gathered();
            let intents = (self.play.intents_for)(self.decks, gathered.clone()).await;
            let name = id.to_string();
            let finish = move || {
                let is_as_it_was = self.on_screen.is_still()
                    && self.is_at_rest()
                    && self.head_start.gathered() == gathered;
                // Another tab may have taken the same blank game.
                let session = storage::games().session(&id).filter(|it| it.is_blank());
                session.filter(|_| is_as_it_was).map(|it| self.finish(it, gathered, intents))
            };
            if storage::games().in_turn(&name, finish).await.flatten().is_some() {
                return Ok(());
            }
            time::sleep(MILLIS_BETWEEN_LOOKS).await;
        }
    }

    fn is_at_rest(self) -> bool {
        let is_fresh = time::now().abs_diff(self.last_key.get_value()) < MILLIS_TO_STOP_TYPING;
        let is_writing = self.typing.has_unadded(false)
            && (is_fresh || !self.head_start.corrections.read().is_empty());
        !is_writing && !self.typing.is_busy() && !touch::is_tapping()
    }

    /// All in one go, so that no keystroke falls between the two screens.
    fn finish(self, mut session: Session, gathered: Gathered, intents: Vec<Intent>) {
        let id = session.head.id.clone();
        self.head_start.gathered.clear();
        self.drafts.move_all(&HeadStart::scope(self.head_start.game), id.as_str());
        self.notices.leave_screen();
        let Gathered { people, lines, veils, .. } = gathered;
        for (list, notes) in [(NoteList::Lines, lines), (NoteList::Veils, veils)] {
            for note in notes {
                self.submit(
                    &mut session,
                    &Intent::AddNote(list, note.clone()),
                    draft_of(list),
                    &note,
                );
            }
        }
        let names = Vec::from_iter(people.iter().map(Named::to_string)).join(", ");
        for intent in intents {
            self.submit(&mut session, &intent, DraftName::new(DraftName::NAMES), &names);
        }
        storage::games().save(&session);
        let refocus = page::keep_typing();
        history::swap(&Route::table(&id).hash());
        // By then the new screen has been built.
        browser::spawn(async {
            tick().await;
            refocus();
        });
    }

    /// If it is refused, its words go back to their field, and the game waits for them.
    fn submit(self, session: &mut Session, intent: &Intent, field: DraftName, words: &str) {
        let context = SubmitContext { now: time::now(), random: chance::bits() };
        if let Err(why) = session.submit(Actor::Table, intent, context) {
            let key = |name: &DraftName| Drafts::key(session.head.id.as_str(), &name.to_string());
            self.drafts.set(&key(&agreement_name()), None);
            let earlier = self.drafts.get(&key(&field)).map(|draft| draft.text);
            let text = Vec::from_iter(earlier.into_iter().chain([words.into()])).join("\n");
            self.drafts.set(&key(&field), Some(Draft { from: None, text }));
            self.notices.toast(words::not_kept(why));
        }
    }
}
