//! Random games, played through `Session` as the app plays them, with corrections, secrets, sealed
//! bids and strikes. Each is then looked for in all that the app shows or sends.

use std::ops::Range;

use engine::{Actor, Audience, Intent, NoteList, Session, SubmitContext, keepsake::Passage};
use line::ShowIntent;
use proptest::{collection::vec, prelude::*, strategy::ValueTree, test_runner::TestRunner};
use testing::edit;
use three_acts::{Story, StoryIntent, playset::Playset, season::next_episode};

use super::offers::{audiences, composed, is_disruptive, offers};
use crate::support::*;

/// In the prepared story: two cards that are face down, an idea and a note.
const PREPARED_SECRETS: [&str; 4] =
    ["The mayor is dead", "The Florist", "A body on the steps", "Keep it short"];

/// A game, and what it must keep to itself.
#[derive(Clone, Debug)]
struct Sample {
    session: Session,
    secrets: Vec<String>,
    subjects: Vec<String>,
    struck: Vec<String>,
    /// The words that were written in play, and their correction.
    corrections: Vec<(String, String)>,
}

fn games() -> impl Strategy<Value = Sample> {
    games_of(0..4, 90)
}

/// Short enough that their first bids are often still to be sealed.
fn sealed_games() -> impl Strategy<Value = Sample> {
    games_of(3..4, 20)
}

fn games_of(openings: Range<u8>, most_steps: usize) -> impl Strategy<Value = Sample> {
    (openings, vec(any::<(usize, u64)>(), 0..most_steps)).prop_map(|(opening, seeds)| {
        let mut played = Sample::new(opening);
        for (step, (pick, random)) in seeds.into_iter().enumerate() {
            played.take_step(format!("W{step}x"), pick, random);
        }
        played
    })
}

impl Sample {
    fn new(opening: u8) -> Self {
        let sealed = "game three-acts; rule bids sealed; player Vex; player Oru; begin";
        let (game, secrets) = match opening {
            0 => (show("quote Opening"), &[][..]),
            1 => (load(PREPARED), &PREPARED_SECRETS[..]),
            2 => (story("begin; scene Vex; close; recount Opening"), &[][..]),
            _ => (play(sealed).then("scene Vex Oru; sides Vex Oru GM"), &[][..]),
        };
        Self {
            session: game,
            secrets: secrets.iter().map(ToString::to_string).collect(),
            subjects: Vec::new(),
            struck: Vec::new(),
            corrections: Vec::new(),
        }
    }

    fn submit(&mut self, actor: Actor, intent: impl Into<Intent>, random: u64) -> bool {
        self.session.submit(actor, &intent.into(), SubmitContext { now: 0, random }).is_ok()
    }

    fn take_step(&mut self, words: String, pick: usize, random: u64) {
        match random % 20 {
            0 | 1 => self.correct(words, pick),
            2 | 3 => self.strike(pick),
            4 => self.turn_up(pick),
            5 => {
                if self.submit(Actor::Gm, Intent::AddNote(NoteList::Private, words.clone()), 0) {
                    self.secrets.push(words);
                }
            }
            _ => self.play(&words, pick, random),
        }
    }

    fn play(&mut self, words: &str, pick: usize, random: u64) {
        let view = self.session.view(Audience::Table, 0);
        let mut intents = composed(&view, words, pick / 5);
        let open = offers(&view).into_iter().filter(|offer| offer.refusal.is_none());
        intents.extend(
            open.map(|it| it.intent).filter(|it| pick.is_multiple_of(7) || !is_disruptive(it)),
        );
        let intent = intents.swap_remove(random as usize / 20 % intents.len());
        if self.submit(Actor::Table, intent.clone(), random)
            && let Intent::AddNote(_, subject) = intent
        {
            self.subjects.push(subject);
        }
    }

    fn correct(&mut self, words: String, pick: usize) {
        let passages = passages(&self.session);
        let Some(passage) = passages.get(pick % passages.len().max(1)) else { return };
        let edit = edit(&passage.text, &words);
        // A card or an epilogue is reworded as in play, and a strike reaches only its earlier words.
        let paper = self.session.paper();
        let is_rewording = paper.rewording(&self.session, passage.line, &edit).is_some();
        if self.session.correct(paper, passage.line, Some(&edit), 0).is_ok() && !is_rewording {
            self.corrections.push((passage.written.clone(), words));
        }
    }

    /// Half the time, it is of a line that has been corrected.
    fn strike(&mut self, pick: usize) {
        let mut writings = self.session.writings(&[]);
        writings.retain(|words| words.contains(char::is_numeric) || words == "Opening");
        let is_corrected = |words: &String| self.corrections.iter().any(|(over, _)| over == words);
        if pick.is_multiple_of(2) && writings.iter().any(is_corrected) {
            writings.retain(is_corrected);
        }
        let Some(words) = writings.get(pick / 2 % writings.len().max(1)).cloned() else { return };
        assert!(self.submit(Actor::Table, Intent::Strike(vec![words.clone()]), 0));
        let corrections = self.corrections.iter().filter(|(over, _)| *over == words);
        self.struck.extend(Vec::from_iter(corrections.map(|(_, correction)| correction.clone())));
        self.struck.push(words);
    }

    fn turn_up(&mut self, pick: usize) {
        let view = self.session.view(Audience::Gm, 0);
        let secrets = view.of::<Story>().and_then(|it| it.prep.as_ref()).map(|it| &it.secrets[..]);
        let Some(secret) = secrets.unwrap_or_default().get(pick % 8) else { return };
        if self.submit(Actor::Gm, secret.turn_up.intent.clone(), 0) {
            self.secrets.retain(|it| !secret.heading.contains(it) && !secret.text.contains(it));
        }
    }

    /// The same game once it has ended, when more can be made of it.
    fn ended(&self) -> Self {
        let mut ended = self.clone();
        let story = self.session.view(Audience::Table, 0).of::<Story>().cloned();
        let conflict = story.as_ref().and_then(|it| it.conflict.as_ref());
        let scene = story.as_ref().and_then(|it| it.scene.as_ref());
        let endings = (conflict.map(|it| StoryIntent::Drop(it.key)).into_iter())
            .chain(scene.map(|it| StoryIntent::Close(it.key)))
            .chain([StoryIntent::EndEpisode]);
        for intent in endings.map(Intent::from).chain([ShowIntent::End.into()]) {
            ended.submit(Actor::Table, intent, 0);
        }
        ended
    }
}

fn passages(session: &Session) -> Vec<Passage> {
    let paper = session.paper();
    let pages = paper
        .pages()
        .iter()
        .filter_map(|page| paper.document(session, page, &[], Default::default()));
    pages.flat_map(|it| it.pieces()).flat_map(|it| it.passages).collect()
}

fn seen_by(session: &Session, audience: Audience) -> String {
    as_json(&session.view(audience, 0)).to_string()
}

fn keepsakes(session: &Session) -> String {
    let season = std::slice::from_ref(session);
    let accounts = documents(session.paper(), session, season);
    accounts.iter().map(|it| it.html_page() + &it.markdown()).collect()
}

/// What leaves the table, for people who were not at it.
fn sent(session: &Session) -> String {
    let poster = format!("{:?}", session.paper().poster(session, false));
    let copy = session.sent_copy().unwrap();
    [keepsakes(session), poster, copy, session.file_title(), seen_by(session, Audience::Display)]
        .join("\n")
}

/// That, and all that a player at the table is shown, unless they are the one `apart`.
fn shown_to_players(session: &Session, apart: Audience) -> String {
    let players = audiences(session).into_iter().filter(|it| ![Audience::Gm, apart].contains(it));
    let views = players.map(|audience| seen_by(session, audience));
    let log = session.log().into_iter().map(|line| line.text);
    let handouts = session.paper().handouts(session).into_iter().map(|it| it.html);
    let listed = format!("{:?}", (&session.head.summary, line::creatives(session)));
    let all = views.chain(log).chain(handouts).chain(session.writings(&[]));
    Vec::from_iter(all.chain([listed, sent(session)])).join("\n")
}

fn shown_to_gm(session: &Session) -> String {
    let page = session.paper().gm_page(session).map(|it| it.html).unwrap_or_default();
    let playset = Playset::of_game(session).map(|it| it.text()).unwrap_or_default();
    [seen_by(session, Audience::Gm), page, playset].join("\n")
}

/// The game, and each that the app can make from it.
fn with_offspring(played: &Sample) -> Vec<Session> {
    let ended = played.ended().session;
    let next = next_episode(&ended, id("next"), 0).ok();
    let other_table = run_again(&ended);
    [played.session.clone(), ended].into_iter().chain(next).chain(other_table).collect()
}

fn found<'a>(words: &'a [String], text: &str) -> Vec<&'a String> {
    let is_whole = |words: &str, at: usize| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + words.len()..].starts_with(char::is_alphanumeric)
    };
    words.iter().filter(|it| text.match_indices(&**it).any(|(at, _)| is_whole(it, at))).collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn nothing_is_shown_or_sent_to_anyone_who_should_not_have_it(played in games()) {
        for session in with_offspring(&played) {
            let for_players = shown_to_players(&session, Audience::Gm);
            let for_anyone = [for_players.clone(), shown_to_gm(&session)].join("\n");
            prop_assert_eq!(listed(found(&played.struck, &for_anyone)), "", "struck");
            prop_assert_eq!(listed(found(&played.secrets, &for_players)), "", "secret");
            prop_assert_eq!(listed(found(&played.subjects, &sent(&session))), "", "off limits");
        }
    }

    #[test]
    fn a_correction_takes_the_place_of_its_line_wherever_that_is_told(played in games()) {
        let ended = played.ended().session;
        let standing = Vec::from_iter(passages(&ended).into_iter().filter(Passage::is_corrected));
        let legible = |words: &String| words.starts_with('W') || words == "Opening";
        let corrected = Vec::from_iter(standing.iter().map(|it| it.text.clone()).filter(legible));
        let replaced = Vec::from_iter(standing.iter().map(|it| it.written.clone()).filter(legible));
        let received = load(&ended.sent_copy()?);
        for told in [keepsakes(&ended), keepsakes(&received)] {
            prop_assert_eq!(found(&corrected, &told).len(), corrected.len());
            prop_assert_eq!(listed(found(&replaced, &told)), "");
        }
        if let Ok(next) = next_episode(&ended, id("next"), 0) {
            prop_assert_eq!(listed(found(&replaced, &seen_by(&next, Audience::Table))), "");
        }
    }

    #[test]
    fn a_sealed_bid_changes_nothing_that_anyone_else_gets_unless_it_is_revealed(played in sealed_games()) {
        for (owner, [mut low, mut high]) in with_each_bid(&played) {
            let shown = |it: &Sample| shown_to_players(&it.session, owner);
            prop_assert!(shown(&low) == shown(&high), "while it waits");
            prop_assert!(shown(&low.ended()) == shown(&high.ended()), "once it is dropped");
            low.submit(Actor::Table, Intent::Undo, 0);
            high.submit(Actor::Table, Intent::Undo, 0);
            prop_assert!(shown(&low) == shown(&high), "once it is undone");
        }
    }
}

/// For each side that is yet to seal, the game with its lowest bid and with its highest.
fn with_each_bid(played: &Sample) -> Vec<(Audience, [Sample; 2])> {
    let view = played.session.view(Audience::Table, 0);
    let conflict =
        view.of::<Story>().and_then(|it| it.conflict.as_ref()).filter(|it| it.sealing.is_some());
    let sides = conflict.into_iter().flat_map(|it| &it.sides).filter(|side| side.keys.len() > 1);
    let sealed = |intent: &StoryIntent| {
        let mut sealed = played.clone();
        assert!(sealed.submit(Actor::Table, intent.clone(), 0));
        sealed
    };
    sides
        .map(|side| {
            let bids = [&side.keys[0], &side.keys[side.keys.len() - 1]];
            (side.who.actor().audience(), bids.map(|bid| sealed(&bid.intent)))
        })
        .collect()
}

/// The properties are worth only as much as the games that they see.
#[test]
fn the_random_games_reach_each_thing_that_is_looked_for() {
    let config = seeded(120);
    let mut runner = TestRunner::new(config.clone());
    let sample = |_| prop_oneof![games(), sealed_games()].new_tree(&mut runner).unwrap().current();
    let games = Vec::from_iter((0..config.cases).map(sample));
    let count = |has: fn(&Sample) -> bool| games.iter().filter(|it| has(it)).count();
    let counts = [
        count(|it| it.corrections.iter().any(|(_, correction)| it.struck.contains(correction))),
        count(|it| passages(&it.session).iter().any(Passage::is_corrected)),
        count(|it| !found(&it.secrets, &shown_to_gm(&it.session)).is_empty()),
        count(|it| !with_each_bid(it).is_empty()),
    ];
    assert!(counts.iter().all(|count| *count >= 2), "{counts:?}");
}
