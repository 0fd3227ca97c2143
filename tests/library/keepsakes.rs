//! What the table takes home.

use engine::Session;
use line::{BioField, ShowIntent};
use three_acts::StoryIntent;

use crate::support::*;

/// The prompt book or the episode, as Markdown.
fn account(game: &Session) -> String {
    game.keepsakes()[0].markdown()
}

#[test]
fn a_keepsake_holds_no_secret_and_needs_no_other_file() {
    for game in [LINE, THREE_ACTS, EPISODE_TWO].map(load) {
        for keepsake in game.keepsakes() {
            let both = keepsake.html_page() + &keepsake.markdown();
            assert_lacks(
                &both,
                &["Harm to", "Drowning", "Torture", "mother", "spiders", "struck]"],
            );
            assert_lacks(&both, &["<script", "src=", "href=", "url(", "@import"]);
        }
    }
}

#[test]
fn a_latecomer_is_told_by_the_name_that_they_ended_with() {
    let (show, story) = (show("player Tpyo"), story("begin; player Tpyo"));
    for game in [
        show.with(ShowIntent::EditBio(show.show().cast[2].key, BioField::Name, edit("Tpyo", "Cy"))),
        story.with(StoryIntent::NamePc(story.story().pcs[2].key, edit("Tpyo", "Cy"))),
    ] {
        assert_lacks(&account(&game), &["Tpyo"]);
    }
}
