//! A strike in any episode of a random season.

use proptest::{collection::vec, prelude::*, sample::Index};
use regex::Regex;
use table_read::{
    record::SavedGame,
    route::GamePage,
    session::{Actor, Audience, Intent, SeasonLimits, Session, SubmitContext},
};

use super::{new_game, played, seeds};
use crate::support::*;

/// A show, or up to three episodes. The last may be unplayed, and so still on its recap.
fn seasons() -> impl Strategy<Value = Vec<Session>> {
    (new_game(), seeds(300), vec(seeds(150), 0..3)).prop_map(|(game, first, later)| {
        let mut games = vec![played(game, &first).noting(|notes| notes.title = "Ж99語".into())];
        for (seeds, number) in later.iter().zip(2..) {
            let next = games
                .last()
                .and_then(|last: &SavedGame| last.next_episode(id(&format!("e{number}")), 0));
            games.extend(next.map(|next| played(next, seeds)));
        }
        games.into_iter().map(Session::new).collect()
    })
}

/// As the app does it: the change is shared, and each episode is stored and opened again.
fn after(intent: Intent, episode: usize, mut season: Vec<Session>) -> Vec<Session> {
    season[episode].submit(Actor::Table, &intent, SubmitContext { now: 0, random: 0 }).unwrap();
    SeasonLimits::share(&mut season).unwrap();
    season.iter().map(|session| Session::new(load(&session.save()))).collect()
}

fn views(session: &Session) -> String {
    let views =
        [Audience::Table, Audience::Display, Audience::Gm].map(|it| session.view(it, 0).play);
    serde_json::to_string(&views).unwrap()
}

/// All that is shown, or leaves the table, but for the private backups.
fn exposed(season: &[Session]) -> String {
    use GamePage::*;
    let mut all = String::new();
    for session in season {
        let keepsakes = [Program, PromptBook, Story, Bible, Cards]
            .map(|it| session.keepsake(it, season, Default::default()).map(|it| it.document));
        all.extend(keepsakes.into_iter().flatten().flat_map(|it| [it.html_page(), it.markdown()]));
        all.extend(session.log().into_iter().map(|line| line.text));
        all.extend([views(session), session.file_title(), listed(session.writings(season))]);
        all += &session.sent_copy().unwrap();
        all += &format!("{:?}{:?}", load(&session.save()).summary(), session.creatives());
        all += &format!("{:?}{:?}", session.poster(true), session.playset());
        for made in [session.next_episode(id("next"), 0), session.copy_world(id("copy"), 0)] {
            all.extend(made.iter().flat_map(|made| [views(made), made.sent_copy().unwrap()]));
        }
    }
    all
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_strike_is_in_no_view_or_export_and_can_be_taken_back_alone(
        season in seasons(),
        [episode, other_episode, pick, other_pick]: [Index; 4],
    ) {
        let (episode, other_episode) = (episode.index(season.len()), other_episode.index(season.len()));
        let other = other_pick.get(&season[0].writings(&season)).clone();
        let season = after(Intent::Strike(vec![other]), other_episode, season);
        let writings = season[episode].writings(&season);
        prop_assume!(!writings.is_empty());
        let text = pick.get(&writings);

        let struck = after(Intent::Strike(vec![text.clone()]), episode, season.clone());
        let all = exposed(&struck);
        for hidden in struck.iter().flat_map(Session::hidden).chain([text.clone()]) {
            prop_assert!(!all.contains(&hidden), "{} shows after {} is struck", hidden, text);
        }
        let restored = after(Intent::Unstrike(text.clone()), other_episode, struck);
        prop_assert_eq!(Vec::from_iter(restored.iter().map(views)), Vec::from_iter(season.iter().map(views)));
    }

    #[test]
    fn a_strike_takes_no_other_words_from_the_table(game in new_game(), seeds in seeds(400), pick: Index) {
        let game = played(game, &seeds).noting(|notes| notes.title = "Ж99語".into());
        let text = pick.get(&game.writings()).to_string();
        let on_the_table = |game: &SavedGame| {
            let state = format!("{:?}", Session::new(game.clone()).view(Audience::Table, 0));
            let words = Regex::new("Ж[0-9]+語").unwrap();
            Vec::from_iter(words.find_iter(&state).map(|it| it.as_str().to_owned()).filter(|it| *it != text))
        };
        let left = on_the_table(&game.striking(&text));
        let gone = on_the_table(&game).into_iter().filter(|words| !left.contains(words));
        prop_assert_eq!(listed(gone), "");
    }
}

#[test]
fn a_limit_that_is_added_or_lifted_in_one_episode_is_in_them_all() {
    use table_read::session::NoteList::Lines;
    let lines = |season: &[Session]| {
        listed(season.iter().map(|it| it.view(Audience::Table, 0).lines.join(" + ")))
    };
    let season = [THREE_ACTS, EPISODE_TWO].map(|save| Session::new(load(save))).into();
    let season = after(Intent::AddNote(Lines, "Fire".into()), 0, season);
    assert_eq!(lines(&season), "Harm to children + Fire, Harm to children + Fire");
    assert_eq!(
        lines(&after(Intent::RemoveNote(Lines, "Harm to children".into()), 1, season)),
        "Fire, Fire"
    );
}
