use engine::Route;
use leptos::prelude::*;

use super::saved_games::SavedGames;
use crate::{browser::storage, widgets::*};

/// More than this many are counted, and named in a backup.
const NAMED: usize = 5;

/// Says which games the browser has erased, until they are imported again or given up.
#[component]
pub fn LostGames() -> impl IntoView {
    let games = SavedGames::expect();
    let account = move || {
        games.changes();
        let lost = storage::games().lost();
        let titles = Vec::from_iter(lost.iter().take(NAMED).map(words::quoted));
        (!lost.is_empty()).then(|| match lost.len() {
            ..=NAMED => words::games_were_erased(&titles),
            _ => words::many_games_were_erased(lost.len(), &titles),
        })
    };
    view! {
        <With value=account let:account>
            <div class="strip" role="alert">
                <Paragraph class="gap" text=account />
                <Link label=words::import_a_backup() to=Route::Import />
                <Button label=words::let_them_go() on_press=|| storage::games().forget_lost() />
            </div>
        </With>
    }
}
