//! What to check before leaving home.

use leptos::prelude::*;
use web::{
    browser,
    browser::{
        device,
        device::Platform,
        offline::{Offline, Setback},
        storage,
        storage::MirrorScan,
        store,
    },
    shell::{BackUpButton, DeviceSettings, Page, SavedGames, UpdateButton, Updates},
    widgets::*,
};

use super::about::when;

/// Browsers do not say how much localStorage holds. This is WebKit's, the smallest.
const ROOM: u32 = 2_500_000;
/// A game of 400 entries.
const USUAL_GAME: u32 = 30_000;

#[derive(Clone, PartialEq, Eq)]
struct Finding {
    is_good: bool,
    title: String,
    detail: String,
}

#[component]
pub fn Readiness() -> impl IntoView {
    let games = SavedGames::expect();
    let settings = DeviceSettings::expect();
    let notices = Notices::expect();
    let offline = Updates::expect().offline;
    let is_persistent = move || games.is_persistent() == Some(true);
    let ask = move || {
        browser::spawn(async move {
            if !storage::check_persistence(true).await {
                notices.toast(words::persistence_refused());
            }
        });
    };
    view! {
        <Page title=words::ready_for_the_convention()>
            <Check finding=move || cached(offline.get())>
                <UpdateButton />
            </Check>
            <Check finding=installed>
                {(device::can_install() && !device::is_installed())
                    .then(|| view! { <Button label=words::install() on_press=device::install /> })}
            </Check>
            <Check finding=move || kept(is_persistent())>
                <When test=move || !is_persistent()>
                    <Button label=words::ask_it_to_keep_them() on_press=ask />
                </When>
            </Check>
            <Check finding=move || room(games) />
            <Check finding=move || backed_up(games, settings)>
                <BackUpButton />
            </Check>
        </Page>
    }
}

/// Its children are the remedy.
#[component]
fn Check(
    #[prop(into)] finding: Signal<Finding>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let finding = Memo::new(move |_| finding.get());
    let title = move || finding.get().title;
    let is_good = move || finding.read().is_good;
    view! {
        <Group class="panel saved" name=title>
            <span class="mark" class:good=is_good>
                <Text value=move || if is_good() { "✓" } else { "!" } />
            </span>
            <div class="gap">
                <h2>
                    <Text value=title />
                </h2>
                <Paragraph text=move || finding.get().detail />
            </div>
            {children.map(|children| children())}
        </Group>
    }
}

fn finding(is_good: bool, title: &str, detail: &str) -> Finding {
    Finding { is_good, title: title.into(), detail: detail.into() }
}

fn cached(offline: Offline) -> Finding {
    let not_yet = |detail: &str| finding(false, words::not_saved_for_offline_yet(), detail);
    match offline {
        Offline::Ready => finding(true, words::ready_offline(), words::all_cached()),
        Offline::Checking => not_yet(words::checking()),
        Offline::NotYet(None) => not_yet(words::wait_for_cache()),
        Offline::NotYet(Some(setback)) => not_yet(&match setback {
            Setback::Unreachable => words::cache_unreachable().into(),
            Setback::Missing(file) => words::cache_file_missing(file),
            Setback::Changed(file) => words::cache_file_changed(file),
            Setback::Outdated => words::cache_is_newer().into(),
            Setback::Full => words::cache_full().into(),
            Setback::Other(cause) => words::cache_refused(cause),
        }),
        Offline::Insecure => {
            finding(false, words::cannot_work_offline_here(), words::offline_needs_https())
        }
        Offline::Unsupported => {
            finding(false, words::cannot_work_offline_here(), words::offline_unsupported())
        }
    }
}

fn installed() -> Finding {
    if device::is_installed() {
        return finding(true, words::installed(), words::has_own_icon());
    }
    let safari = words::safari_erases();
    let steps = match device::platform() {
        Platform::Ios => [words::install_on_ios(), safari].join(" "),
        Platform::MacSafari => [words::install_on_mac(), safari].join(" "),
        Platform::Android => words::install_on_android().into(),
        Platform::Desktop => words::install_on_desktop().into(),
    };
    finding(false, words::not_installed(), &steps)
}

fn kept(persistent: bool) -> Finding {
    if persistent {
        finding(true, words::storage_is_persistent(), words::persistent_means())
    } else {
        finding(false, words::storage_is_not_persistent(), words::not_persistent_means())
    }
}

fn room(games: SavedGames) -> Finding {
    games.changes();
    let more = ROOM.saturating_sub(store::characters_used()) / USUAL_GAME;
    if store::is_blocked() {
        finding(false, words::storage_blocked_title(), words::allow_storage())
    } else if more < 3 || !storage::games().at_risk().is_empty() {
        finding(false, words::little_room_left(), words::make_room_how())
    } else if games.mirror_scan() == MirrorScan::Done {
        finding(true, words::room_left(), words::older_games_move_aside())
    } else {
        finding(true, words::room_left(), &words::room_for(more))
    }
}

fn backed_up(games: SavedGames, settings: DeviceSettings) -> Finding {
    let title = settings
        .get()
        .last_backup
        .map(when)
        .map_or(words::no_backup_yet().into(), words::last_backup);
    match games.backup_mark() {
        None => finding(true, &title, words::nothing_to_back_up()),
        Some(mark) if mark == settings.get().backed_up => {
            finding(true, &title, words::nothing_has_changed_since())
        }
        _ => finding(false, &title, words::backup_is_behind()),
    }
}
