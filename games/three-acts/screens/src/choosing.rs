//! T1, TR23: which story, from a genre or from a playset.

use leptos::prelude::*;
use three_acts::playset::Playset;
use web::{table::Bar, widgets::*};

use super::{
    dialogs::Genres,
    prep::{Bill, SavedPlaysets, use_run, use_shipped},
};

#[component]
pub fn ChooseAStory() -> impl IntoView {
    let saved = SavedPlaysets::expect();
    let shipped = use_shipped();
    let run = use_run();
    let playsets = move || {
        let own = saved.files().into_iter().filter_map(|(_, file)| Playset::read(&file).ok());
        let ours = shipped.get().into_iter().flatten().flatten().map(|(_, playset)| playset);
        own.chain(ours).collect()
    };
    let ready = move |playset: Signal<Playset>| {
        view! {
            <Button class="pick" on_press=move || run(playset.get())>
                <Bill playset />
            </Button>
        }
    };
    view! {
        <Bar title=words::choose_a_story() />
        <main class="page wide choosing">
            <h2 class="lead">{words::which_genre()}</h2>
            <Genres />
            <h2>{words::start_from_a_playset()}</h2>
            <When test=move || shipped.read().iter().flatten().any(Option::is_none)>
                <p class="warning">{words::part_unavailable()}</p>
            </When>
            <div class="bills">
                <Each items=playsets key=|it: &Playset| it.title.to_string() children=ready />
            </div>
        </main>
    }
}
