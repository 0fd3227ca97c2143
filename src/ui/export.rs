//! Ways to take games and keepsakes elsewhere.

use std::rc::Rc;

use table_read::record::{self, Game};

use super::{dialog, home, notice, settings, widgets::*};
use crate::browser::{
    self,
    share::{self, Format, Outgoing},
    time, vault,
};

const WHOLE: &str =
    "It holds everything, including the GM’s private notes, lines and veils, and anything struck.";

pub fn everything() {
    dialog::open("Back up all games", || {
        let backup = || Some(json("Table Read backup", record::backup(&vault::read_all())));
        let done = || {
            let (now, tally) = (Some(time::now()), home::tally());
            settings::change(&|settings| (settings.last_backup, settings.backed_up) = (now, tally));
        };
        offer("Backup", &format!("Every game in one file, the bin too. {WHOLE}"), backup, done)
    });
}

pub fn game(id: &str) {
    let id = id.to_owned();
    dialog::open("Export this game", move || {
        let file = |suffix: &'static str, encode: fn(&Game) -> Option<String>| {
            let id = id.clone();
            move || {
                let game = vault::game(&id)?.ok()?;
                Some(json(&format!("{}{suffix}", game.title()), encode(&game)?))
            }
        };
        let shareable =
            "For someone else. It leaves out private notes, lines and veils, and anything struck.";
        (
            offer("A copy to send", shareable, file("", |game| game.sent_copy().ok()), || {}),
            offer(
                "A backup",
                &format!("For you. {WHOLE}"),
                file(" backup", |game| Some(game.backup())),
                || {},
            ),
        )
            .view()
    });
}

pub fn raw(id: &str) {
    let id = id.to_owned();
    dialog::open("Export the raw text", move || {
        let id = id.clone();
        let file = move || {
            Some(Outgoing {
                name: format!("save {id}"),
                format: Format::Plain,
                text: vault::read(&id)?,
            })
        };
        offer("Raw text", "The save exactly as it is stored, private notes and all.", file, || {})
    });
}

/// A file to download, share or copy. No one of the three works on every device.
pub fn offer(
    title: &str,
    about: &str,
    make: impl Fn() -> Option<Outgoing> + 'static,
    done: fn(),
) -> Piece {
    fn draw(title: &str, about: &str, make: Rc<dyn Fn() -> Option<Outgoing>>, done: fn()) -> Piece {
        let report = move |worked: bool, success: &str| {
            notice::toast(if worked {
                success
            } else {
                "This browser would not do that. Try another way."
            });
            worked.then(done);
        };
        let way = |text, send: Rc<dyn Fn(Outgoing)>| {
            let make = make.clone();
            button(text, move || {
                make().map_or_else(|| notice::toast("That game cannot be read."), &*send)
            })
        };
        let download =
            way("Download", Rc::new(move |file| report(file.download().is_some(), "Downloaded.")));
        let share = way(
            "Share",
            Rc::new(move |file| {
                let shared = file.share();
                browser::spawn(async move {
                    let outcome = shared.await;
                    if outcome != Ok(false) {
                        report(outcome.is_ok(), "Shared.");
                    }
                });
            }),
        );
        let copy = way(
            "Copy",
            Rc::new(move |file| {
                let copied = share::copy(&file.text);
                browser::spawn(async move { report(copied.await, "Copied.") });
            }),
        );
        let ways = div("row", (download, share::can_share().then_some(share), copy));
        group("panel", title, (h3("", title), p("dim", about), ways))
    }
    draw(title, about, Rc::new(make), done)
}

fn json(name: &str, text: String) -> Outgoing {
    Outgoing { name: name.into(), format: Format::Json, text }
}
