//! My games: the kept, the deleted and the unreadable.

use std::collections::BTreeMap;

use engine::{DraftName, Folded, Head, LoadError, Route, Status};
use leptos::prelude::*;
use web::{
    browser,
    browser::{storage, storage::MirrorScan, time},
    shell::{BackUpButton, Listings, Page, SavedGames},
    widgets::*,
};

use super::{
    about::billing,
    saved::{BinnedGame, KeptGame, UnreadableGame},
};

/// A longer list waits to be asked for, or searched.
const PAGE: usize = 30;

#[component]
pub fn AllGames() -> impl IntoView {
    let games = SavedGames::expect();
    let damaged = find_damage();
    let listings = Listings::expect();
    // It outlasts the page, so that Back from a game finds the list as it was left.
    let search = FieldState::form(DraftName::new(format!("{}search", Drafts::UNSTORED)));
    let all = Memo::new(move |_| {
        let mut heads = games.heads();
        heads.retain(|(_, head)| {
            !head
                .as_ref()
                .is_ok_and(|head| head.status == Status::Erased || storage::games().is_blank(head))
        });
        heads
    });
    let found = Memo::new(move |_| {
        let sound = all.get().into_iter().filter(|(id, _)| !damaged.read().contains_key(id));
        matching(sound.filter_map(|(_, head)| head.ok()).collect(), &search.text(), listings)
    });
    let with = move |status| found.get().into_iter().filter(|head| head.status == status).collect();
    let kept = Memo::<Vec<_>>::new(move |_| with(Status::Kept));
    let binned = Memo::new(move |_| with(Status::Deleted));
    let broken = Memo::new(move |_| {
        let damage = |(id, head): (String, Result<Head, LoadError>)| {
            Some((head.err().or_else(|| damaged.read().get(&id).cloned())?, id))
        };
        Vec::from_iter(all.get().into_iter().filter_map(damage))
    });
    let is_slow = awaited(time::sleep(500));
    let remark = move || match (kept.read().is_empty(), search.is_empty()) {
        _ if is_slow.read().is_some() && games.mirror_scan() == MirrorScan::Waiting => {
            words::still_looking_for_games()
        }
        _ if games.mirror_scan() == MirrorScan::Failed => words::spare_copy_unread(),
        (true, true) if games.mirror_scan() == MirrorScan::Waiting => "",
        (false, _) => "",
        (true, true) => words::no_games(),
        (true, false) => words::no_game_found(),
    };
    view! {
        <Page title=words::all_games()>
            <div class="row">
                <BackUpButton />
                <Link icon=Icon::IMPORT label=words::import() to=Route::Import />
            </div>
            <Field label=words::find_a_game() hint=words::find_game_hint() typed=search />
            <Paragraph class="big" text=remark />
            <When test=move || !broken.read().is_empty()>
                <Section name=words::cannot_be_opened() about=words::unreadable_are_kept()>
                    <Each items=move || broken.get() key=|(_, id)| id.clone() let:game>
                        <UnreadableGame id=game.get().1 damage=game.get().0 />
                    </Each>
                </Section>
            </When>
            <Paged heads=kept row=|head| view! { <KeptGame head /> }.into_any() />
            <When test=move || !binned.read().is_empty()>
                <Section name=words::deleted() about=words::deleted_take_room()>
                    <Paged heads=binned row=|head| view! { <BinnedGame head /> }.into_any() />
                </Section>
            </When>
        </Page>
    }
}

/// By title and names. Only if that finds none does it go by date and progress too.
fn matching(heads: Vec<Head>, search: &str, listings: Listings) -> Vec<Head> {
    let query = Folded::new(search);
    if query.as_str().is_empty() {
        return heads;
    }
    let by = |with_dates: bool| {
        let is_found = |head: &&Head| {
            let listed = listings.of(head);
            let mut about = [&*listed.title, &listed.cast, &listed.other_names].join(" ");
            if with_dates {
                about = [about, billing(head, &listed), time::date_of(head.updated)].join(" ");
            }
            query.finds_with_whole_numbers(&about)
        };
        Vec::from_iter(heads.iter().filter(is_found).cloned())
    };
    Some(by(false)).filter(|found| !found.is_empty()).unwrap_or_else(|| by(true))
}

#[component]
fn Paged(heads: Memo<Vec<Head>>, row: fn(Signal<Head>) -> AnyView) -> impl IntoView {
    let shown = RwSignal::new(PAGE);
    let more = move || heads.read().len().saturating_sub(shown.get());
    view! {
        <Each
            items=move || heads.read().iter().take(shown.get()).cloned().collect()
            key=|head| head.id.clone()
            children=row
        />
        <When test=move || more() != 0>
            <div class="row">
                <Button
                    label=move || words::show_older_games(more())
                    on_press=move || *shown.write() += 3 * PAGE
                />
            </div>
        </When>
    }
}

#[component]
fn Section(name: &'static str, about: &'static str, children: Children) -> impl IntoView {
    view! {
        <Group class="stack" name>
            <h2>{name}</h2>
            <p class="dim">{about}</p>
            {children()}
        </Group>
    }
}

/// A head can be sound when the rest is not, so each save to hand is replayed, with pauses for taps.
fn find_damage() -> ReadSignal<BTreeMap<String, LoadError>> {
    let (damaged, set_damaged) = signal(BTreeMap::new());
    browser::spawn(async move {
        let games = storage::games();
        for (id, _) in games.heads().into_iter().filter(|(id, _)| !games.is_shelved(id)) {
            time::yield_now().await;
            match games.game(&id) {
                _ if damaged.is_disposed() => break,
                Some(Err(damage)) if damage != LoadError::Erased => {
                    drop(set_damaged.write().insert(id, damage))
                }
                _ => {}
            }
        }
    });
    damaged
}
