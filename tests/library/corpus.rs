//! Random games, recorded tap by tap. The same taps must give the same bytes and ids, unless a new
//! ruling gives one another move. The log and the keepsakes change only when their wording is meant to.

use std::{collections::BTreeSet, fs};

use engine::{
    Actor, Audience, Edit, Intent, Key, Millis, Receipt, Refusal, Session, SubmitContext,
};
use line::ShowIntent;
use serde::Deserialize;
use serde_json::{Value, json};
use three_acts::{StoryIntent, playset::Playset, season::next_episode};

use crate::support::*;

const START: Millis = 1_800_000_000_000;

#[derive(Deserialize)]
struct Episode {
    /// Each with its time and its luck.
    taps: Vec<(Millis, Actor, Tap, u64)>,
    end: Value,
}

#[derive(Deserialize)]
enum Tap {
    Line(ShowIntent),
    ThreeActs(StoryIntent),
    Correct(Key, Edit),
    Uncorrect(Key),
    #[serde(untagged)]
    Other(Intent),
}

#[test]
fn the_same_taps_give_the_same_saves_ids_logs_and_keepsakes() {
    let starts = [
        ("line", Session::begin(RULES[0], id("g1"), START)),
        ("three-acts", Session::begin(RULES[1], id("g1"), START)),
        ("playset", Playset::read(PLAYSET).unwrap().run(id("g1"), START)),
    ];
    for (name, start) in starts {
        for file in [1, 2].map(|number| format!("tests/fixtures/corpus/{name}-{number}.json")) {
            let episodes = serde_json::from_str(&fs::read_to_string(&file).unwrap()).unwrap();
            // They were recorded before a new story had allies.
            let start = load(&start.as_ref().unwrap().encode().replace(r#","allies":true"#, ""));
            replay(start, episodes, &file);
        }
    }
}

fn replay(mut game: Session, episodes: Vec<Episode>, file: &str) {
    let mut season = Vec::<Session>::new();
    let mut now = START;
    for Episode { taps, end } in episodes {
        if let Some(last) = season.last() {
            game = next_episode(last, id("g2"), now).unwrap();
        }
        for (time, actor, tap, random) in taps {
            now = time;
            // Many are refused, as they were when they were recorded.
            _ = take(&mut game, actor, tap, SubmitContext { now, random });
        }
        season.push(game.clone());
        for (part, actual) in ending(&game, &season, now) {
            assert_eq!(actual, end[part], "{part} in {file}");
        }
    }
}

fn take(
    game: &mut Session,
    actor: Actor,
    tap: Tap,
    context: SubmitContext,
) -> Result<Receipt, Refusal> {
    let intent = match tap {
        Tap::Correct(..) | Tap::Uncorrect(_) if actor != Actor::Table => {
            return Err(Refusal::NotYours);
        }
        Tap::Correct(line, edit) => {
            return game.correct(game.paper(), line, Some(&edit), context.now);
        }
        Tap::Uncorrect(line) => return game.correct(game.paper(), line, None, context.now),
        Tap::Line(intent) => intent.into(),
        Tap::ThreeActs(intent) => intent.into(),
        Tap::Other(intent) => intent,
    };
    game.submit_signed(actor, &intent, context)
}

fn ending(game: &Session, season: &[Session], now: Millis) -> [(&'static str, Value); 5] {
    let ids = keys_in(&as_json(&game.view(Audience::Gm, now)));
    let log = game.log().into_iter().map(|line| json!([line.at, line.text, line.taken_back]));
    // A one-page keepsake is newer than the recording.
    let pages = game.paper().pages().iter().zip(documents(game.paper(), game, season));
    let keepsakes = pages.filter(|(page, _)| page.abridges.is_none());
    [
        ("save", game.encode().into()),
        ("sent", game.sent_copy().unwrap().into()),
        ("ids", ids.iter().map(Key::to_string).collect()),
        ("log", log.collect()),
        ("keepsakes", keepsakes.map(|(_, document)| document.markdown()).collect()),
    ]
}

fn keys_in(value: &Value) -> BTreeSet<Key> {
    match value {
        Value::Object(_) if let Ok(key) = Key::deserialize(value) => [key].into(),
        Value::Object(fields) => fields.values().flat_map(keys_in).collect(),
        Value::Array(items) => items.iter().flat_map(keys_in).collect(),
        _ => BTreeSet::new(),
    }
}
