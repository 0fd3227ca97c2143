//! A strike in any episode of a random season.

use engine::{Actor, Audience, Intent, SeasonLimits, Session};
use proptest::{collection::vec, prelude::*, sample::Index};
use testing::seeds;
use three_acts::{playset::Playset, season::next_episode};

use super::{game, played, texts_in};
use crate::support::*;

/// A show, or up to three episodes. The last may be unplayed, and so still on its recap.
fn seasons() -> impl Strategy<Value = Vec<Session>> {
    (game(200), vec(seeds(100), 0..3)).prop_map(|(first, later)| {
        let mut games = vec![first.titled("Ж99語")];
        for (seeds, number) in later.iter().zip(2..) {
            let next = next_episode(&games[games.len() - 1], id(&format!("e{number}")), 0);
            games.extend(next.map(|next| played(next, seeds)));
        }
        games
    })
}

/// As the app does it: the change is shared, and each episode is stored and opened again.
fn after(intent: Intent, episode: usize, mut season: Vec<Session>) -> Vec<Session> {
    season[episode].submit(Actor::Table, &intent, AT).unwrap();
    SeasonLimits::share(&mut season).unwrap();
    season.iter().map(|session| load(&session.encode())).collect()
}

fn views(session: &Session) -> String {
    let of_the_game = |audience| as_json(&session.view(audience, 0))["play"].to_string();
    [Audience::Table, Audience::Display, Audience::Gm].map(of_the_game).concat()
}

/// All that is shown, or leaves the table, but for the private backups.
fn exposed(season: &[Session]) -> String {
    let mut all = String::new();
    for session in season {
        let keepsakes = documents(session.paper(), session, season);
        all.extend(keepsakes.iter().flat_map(|it| [it.html_page(), it.markdown()]));
        all.extend(session.log().into_iter().map(|line| line.text));
        all.extend([views(session), session.file_title(), listed(session.writings(season))]);
        all += &session.sent_copy().unwrap();
        all += &format!("{:?}{:?}", load(&session.encode()).summary(), line::creatives(session));
        all +=
            &format!("{:?}{:?}", session.paper().poster(session, true), Playset::of_game(session));
        for made in [next_episode(session, id("next"), 0).ok(), run_again(session)] {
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
        let other = other_pick.get(&texts_in(&listed(season[0].writings(&season)))).clone();
        let season = after(Intent::Strike(vec![other]), other_episode, season);
        let writings = texts_in(&listed(season[episode].writings(&season)));
        prop_assume!(!writings.is_empty());
        let text = pick.get(&writings);

        let struck = after(Intent::Strike(vec![text.clone()]), episode, season.clone());
        // A strike takes whole texts, and this prepared card only mentions an NPC.
        let all = exposed(&struck).replace("Owes Hale", "");
        for hidden in struck.iter().flat_map(|it| it.hidden()).map(|it| it.unmasked().to_owned()).chain([text.clone()]) {
            prop_assert!(!all.contains(&hidden), "{} shows after {} is struck", hidden, text);
        }
        let restored = after(Intent::Unstrike(text.clone()), other_episode, struck);
        prop_assert_eq!(Vec::from_iter(restored.iter().map(views)), Vec::from_iter(season.iter().map(views)));
    }

    #[test]
    fn a_strike_takes_no_other_words_from_the_table(game in game(300), pick: Index) {
        let game = game.titled("Ж99語");
        let text = pick.get(&texts_in(&listed(game.writings(&[])))).to_string();
        let on_the_table = |game: &Session| {
            let all = texts_in(&as_json(&game.view(Audience::Table, 0)).to_string());
            Vec::from_iter(all.into_iter().filter(|it| *it != text))
        };
        let left = on_the_table(&game.striking(&text));
        let gone = on_the_table(&game).into_iter().filter(|words| !left.contains(words));
        prop_assert_eq!(listed(gone), "");
    }
}

#[test]
fn a_limit_that_is_added_or_lifted_in_one_episode_is_in_them_all() {
    use engine::NoteList::Lines;
    let lines = |season: &[Session]| {
        listed(season.iter().map(|it| it.view(Audience::Table, 0).lines.join(" + ")))
    };
    let season = [THREE_ACTS, EPISODE_TWO].map(|save| load(save)).into();
    let season = after(Intent::AddNote(Lines, "Fire".into()), 0, season);
    assert_eq!(lines(&season), "Harm to children + Fire, Harm to children + Fire");
    assert_eq!(
        lines(&after(Intent::RemoveNote(Lines, "Harm to children".into()), 1, season)),
        "Fire, Fire"
    );
}
