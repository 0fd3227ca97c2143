//! What to check before leaving home.

use leptos::prelude::*;

use super::page;
use crate::{
    browser::{
        self,
        device::{self, Platform},
        offline::Offline,
        store, time, vault,
    },
    ui::{app::app, export, notice, settings, widgets::*},
};

/// Browsers do not say how much localStorage holds. This is WebKit's, the smallest.
const ROOM: u32 = 2_500_000;
/// A game of 400 entries.
const USUAL_GAME: u32 = 30_000;

pub fn ready() -> Piece {
    let persistent = RwSignal::new(false);
    let ask = move |ask: bool| {
        browser::spawn(async move {
            let granted = device::is_persistent(ask).await;
            persistent.try_set(granted);
            if ask && !granted {
                notice::toast(
                    "The browser said no. It is likelier to agree once the app is installed.",
                );
            }
        });
    };
    ask(false);
    live(move || {
        let keep = match persistent.get() {
            true => check(
                true,
                "Storage is persistent",
                "The browser will not clear your games to make room.",
                None,
            ),
            false => check(
                false,
                "Storage is not persistent",
                "The browser may clear your games if the device fills up.",
                Some(button("Ask it to keep them", move || ask(true))),
            ),
        };
        let credits = "Line? and Three Acts are other people’s designs. The app is under the MIT licence; its type is Fraunces and Atkinson Hyperlegible Next (OFL), and its icon is from Lucide (ISC).";
        page(
            "Ready for the convention?",
            (cached(), installed(), keep, room(), backed_up(), p("dim fine", credits)),
        )
    })
}

fn check(good: bool, title: &str, detail: &str, remedy: Option<Button>) -> Piece {
    let mark = span(if good { "mark good" } else { "mark" }, if good { "✓" } else { "!" });
    group("panel saved", title, (mark, div("gap", (h2("", title), p("", detail))), remedy))
}

fn cached() -> Piece {
    let (title, detail) = match app().offline.get() {
        Offline::Ready => ("Ready offline", "Every file is on this device."),
        Offline::Checking | Offline::NotYet => (
            "Not saved for offline yet",
            "Stay on this page with a good connection until this changes.",
        ),
        Offline::Unavailable => (
            "Cannot work offline here",
            "That needs an https:// address, outside private browsing.",
        ),
    };
    check(app().offline.get() == Offline::Ready, title, detail, notice::update_offer())
}

fn installed() -> Piece {
    if device::is_installed() {
        return check(true, "Installed", "It opens from its own icon.", None);
    }
    let safari = "Safari can erase a site’s games and files after 7 days without a visit. The installed app is spared, but its storage is separate: open it once while online, and export any games from here and import them there.";
    let steps = match device::platform() {
        Platform::Ios => format!("In Safari, tap Share, then Add to Home Screen. {safari}"),
        Platform::MacSafari => format!("In Safari’s File menu, choose Add to Dock. {safari}"),
        Platform::Android => "Open the browser’s menu, and tap Install app or Add to Home screen.".into(),
        Platform::Desktop => "In Chrome or Edge, use the install icon in the address bar. On an iPad, this page gives the steps for Safari, which can erase a site’s games after 7 days without a visit.".into(),
    };
    check(
        false,
        "Not installed",
        &steps,
        device::can_install().then(|| button("Install", device::install)),
    )
}

fn room() -> Piece {
    app().saves.track();
    let games = ROOM.saturating_sub(store::characters_used()) / USUAL_GAME;
    if vault::is_blocked() {
        check(
            false,
            "Storage is blocked",
            "Allow this site to store data, in the browser’s settings.",
            None,
        )
    } else if games < 3 || !vault::at_risk().is_empty() {
        check(false, "Little room left", "Back up your games, then delete some for good.", None)
    } else {
        check(
            true,
            "Room left",
            &format!("Enough for about {games} more games, at a cautious guess."),
            None,
        )
    }
}

fn backed_up() -> Piece {
    let settings = settings::get();
    let day = settings.last_backup.map(time::day_of);
    let title = day.map_or("No backup yet".into(), |day| format!("Last backup: {day}"));
    let (good, detail) = match super::tally() {
        _ if super::kept().is_empty() => (true, "There are no games to back up."),
        tally if tally == settings.backed_up => (true, "Nothing has changed since."),
        _ => (false, "There is play here that no backup holds."),
    };
    check(good, &title, detail, Some(button("Back up all games", export::everything)))
}
