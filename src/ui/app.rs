//! The signals that outlive any screen, and the root that switches between screens.

use std::{cell::OnceCell, rc::Rc, sync::Arc};

use leptos::prelude::*;
use table_read::record::Game;

use super::{
    dialog, home,
    notice::{self, Toast},
    phone, reading,
    route::Route,
    settings::{self, Settings},
    table,
    widgets::{Parts, Piece, live},
};
use crate::browser::{
    self, device,
    offline::{self, Offline},
    page, shield, time, vault,
};

pub struct App {
    pub route: RwSignal<Route>,
    /// The game on the table.
    pub game: RwSignal<Option<Arc<Game>>>,
    pub dialog: RwSignal<Option<Rc<dyn Fn() -> Piece>>, LocalStorage>,
    pub toast: RwSignal<Option<Toast>, LocalStorage>,
    /// What a screen reader was last told.
    pub said: RwSignal<String>,
    pub settings: RwSignal<Settings>,
    pub offline: RwSignal<Offline>,
    pub update_waiting: RwSignal<bool>,
    /// These stand for state that is kept elsewhere, and are notified when it changes.
    pub saves: Trigger,
    pub drafts: Trigger,
    pub parts: Trigger,
    pub clock: Trigger,
}

thread_local! {
    static APP: OnceCell<&'static App> = const { OnceCell::new() };
}

/// Unlike a Leptos context, this can be reached from timers and from other tabs' messages.
#[inline(never)]
pub fn app() -> &'static App {
    APP.with(|app| {
        *app.get_or_init(|| {
            Box::leak(Box::new(App {
                route: RwSignal::new(Route::current()),
                game: RwSignal::new(None),
                dialog: RwSignal::new_local(None),
                toast: RwSignal::new_local(None),
                said: RwSignal::new(String::new()),
                settings: RwSignal::new(Settings::recall()),
                offline: RwSignal::new(Offline::Checking),
                update_waiting: RwSignal::new(false),
                saves: Trigger::new(),
                drafts: Trigger::new(),
                parts: Trigger::new(),
                clock: Trigger::new(),
            }))
        })
    })
}

pub fn start() {
    let Some(root) = page::find("#app") else { return };
    home::keep_posters();
    root.set_inner_html("");
    leptos::mount::mount_to(root, || {
        // The first call makes the signals, which the root must own.
        app();
        AnyView::from(
            (notice::storage(), live(screen), dialog::layer(), notice::outside_dialogs()).view(),
        )
    })
    .forget();

    browser::listen(&window(), "hashchange", |_| {
        dialog::close();
        app().route.set(Route::current());
        window().scroll_to_with_x_and_y(0.0, 0.0);
        page::keep_focus();
    });
    page::on_return(|| app().clock.notify());
    shield::raise_for_links();
    home::accept_drops();
    device::start();
    vault::start(|id| {
        table::follow(id);
        app().saves.notify();
    });
    browser::spawn(async {
        time::after_paint().await;
        offline::start(|status| app().offline.set(status), || app().update_waiting.set(true));
    });
}

/// Runs once for each change of route. Whatever changes within a screen is `live` inside it.
fn screen() -> Piece {
    let route = app().route.get();
    untrack(|| {
        table::lay(route.game());
        device::stay_awake(route.game().is_some());
        settings::dress_page();
        match route {
            Route::Home => home::front(),
            Route::New(kind) => home::begin(kind),
            Route::Games => home::games(),
            Route::Import => home::import(),
            Route::Ready => home::ready(),
            Route::Card => phone::desk(),
            Route::Rules(kind) => reading::rules_page(kind),
            Route::Sheet(kind) => reading::sheet_page(kind),
            Route::Game(id, view) => table::screen(id, view),
            Route::Unknown => home::lost("There is no page at this address."),
        }
    })
}
