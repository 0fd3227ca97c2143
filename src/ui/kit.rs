use engine::Route;
use leptos::prelude::*;
use web::{
    games,
    games::PageLink,
    shell::{Desk, PaperPage, Printable},
    table::{LocalGame, Table},
    widgets::*,
};

/// `#/kit`: enough to play with no tablet at all.
#[component]
pub fn KitPage() -> impl IntoView {
    let printable = || games::all().filter(|game| game.features.pages.is_some());
    let chosen = RwSignal::new(printable().next()?);
    let link = |PageLink { label, about, path }| {
        view! { <Link class="tile" icon=Icon::PEOPLE label=label() about=about() to=Route::Other(path.into()) /> }
    };
    Some(view! {
        <PaperPage back_label=words::home() back=Route::Home>
            <div class="desk-note stack">
                <h1>{words::printed_kit()}</h1>
                <p class="dim">{words::kit_is()}</p>
                <div class="row low spread">
                    <Choices
                        label=words::for_game()
                        options=move || printable().map(|game| (game, game.name().into())).collect()
                        chosen=move || chosen.get()
                        on_choose=move |game| chosen.set(game)
                    />
                    {games::all().filter_map(|game| game.features.kit_link).map(link).collect_view()}
                </div>
            </div>
            <Switch on=move || chosen.get() let:game><Desk game /></Switch>
        </PaperPage>
    })
}

#[component]
pub fn GameKit() -> impl IntoView {
    let game = LocalGame::expect();
    let entry = Table::expect().game;
    let keepsakes = entry.keepsakes();
    let own = Memo::new(move |_| {
        let handouts = keepsakes.map(|it| game.read(|session| it.handouts(session)));
        Vec::from_iter(handouts.into_iter().flatten().map(Printable::Made))
    });
    let has_gm = untrack(|| game.read(|session| session.rulebook().has_gm()));
    let secret = has_gm.then(|| Callback::new(move |()| game.read(|it| keepsakes?.gm_page(it))));
    view! {
        <PaperPage back_label=words::back_to_the_game() back=Route::table(&game.id())>
            <Desk game=entry own nostrip:secret />
        </PaperPage>
    }
}
