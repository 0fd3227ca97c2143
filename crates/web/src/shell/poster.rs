use engine::Route;
use leptos::prelude::*;

use crate::{games::GameEntry, widgets::*};

/// A game on Home. `index.html` has each in English, to be painted before the app arrives.
#[component]
pub fn Poster(
    game: &'static GameEntry,
    pitch: &'static str,
    /// Who and what it takes.
    needs: &'static str,
    #[prop(optional)] class: &'static str,
    /// Decoration.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <section class=format!("poster {class}")>
            {children.map(|children| children())}
            <h2>{game.name()}</h2>
            <p class="big">{pitch}</p>
            <p>{needs}</p>
            <div class="row">
                <Link class="go" label=(game.new_game)() to=Route::New(game.kind()) />
                <Link
                    label=words::how_to_play()
                    to=Route::Rules(game.kind())
                    attr:aria-label=words::how_to_play_game(game.name())
                />
                <When test=game.features.rehearsal.is_some()>
                    <Link
                        label=words::rehearse()
                        to=Route::Rehearse(game.kind())
                        attr:aria-label=words::rehearse_game_alone(game.name())
                    />
                </When>
            </div>
        </section>
    }
}
