//! The words for playsets, productions and parts. They go through a session, which alone can read those.

use table_read::{
    reading::{Overrides, read_notes},
    record::{Millis, SavedGame},
    session::{
        Actor, Audience, Intent, PlayView, Session, SubmitContext,
        line::{CreativeView, ProductionView, ShowIntent},
        prep::Playset,
        three_acts::{PrepView, StoryIntent},
    },
};

use super::{
    Claim,
    words::{Parsed, Words},
};

/// A fresh story, from a playset of which each word is a line.
pub fn run(game: &SavedGame, words: &mut Words) -> Parsed<SavedGame> {
    let lines = Vec::from_iter(words.rest()).join("\n");
    let playset = read_notes(&lines, &Playset::default(), &Overrides::new()).outcome;
    let playset = playset.map_err(|why| why.to_string())?;
    SavedGame::from_playset(&playset, Default::default(), game.head.id.clone(), 0)
        .map_err(|why| why.to_string())
}

/// `None` if the line is about something else. The inner error is a refusal.
pub fn step(
    game: &SavedGame,
    now: Millis,
    words: &mut Words,
) -> Parsed<Option<Result<SavedGame, String>>> {
    let mut session = Session::new(game.clone());
    let (actor, intent): (_, Option<Intent>) = if words.eat("claim") {
        let name = words.next()?;
        let pc = prep(&session).unclaimed.into_iter().find(|pc| pc.name == name);
        (Actor::Table, pc.map(|pc| StoryIntent::Claim(pc.number, String::new()).into()))
    } else if words.eat("turnup") {
        let wanted = words.next()?;
        let mut secrets = prep(&session).secrets.into_iter();
        let secret =
            secrets.find(|it| it.text == wanted || it.heading == format!("NPC · {wanted}"));
        (Actor::Gm, secret.map(|it| it.turn_up.intent))
    } else if words.eat("production") {
        let mut production = ProductionView::default();
        (production.title, production.opening) = (words.next()?.into(), words.next()?.into());
        (Actor::Table, Some(ShowIntent::Produce(production).into()))
    } else if words.eat("part") {
        let actor = creative(game, words)?.key;
        (
            Actor::Table,
            Some(ShowIntent::TakePart(actor, words.next()?.into(), words.next()?.into()).into()),
        )
    } else if words.eat("length") {
        (Actor::Table, Some(ShowIntent::Length(Some(words.number()?)).into()))
    } else {
        return Ok(None);
    };
    words.finish()?;
    let Some(intent) = intent else { return Ok(Some(Err("it is not there to take".into()))) };
    let taken = session.submit(actor, &intent, SubmitContext { now, random: 0 });
    Ok(Some(
        taken.map(|_| SavedGame::decode(&session.save()).unwrap()).map_err(|why| why.to_string()),
    ))
}

pub fn claim(game: &SavedGame, words: &mut Words) -> Parsed<Option<Claim>> {
    let prep = || prep(&Session::new(game.clone()));
    Ok(if words.eat("unclaimed") {
        Some(Claim::list(words, prep().unclaimed.into_iter().map(|pc| pc.name)))
    } else if words.eat("secrets") {
        Some(Claim::new(words.next()?, prep().secrets.len()))
    } else if words.eat("part") {
        let billing = creative(game, words)?.billing;
        Some(Claim::new(words.next()?, billing))
    } else if words.eat("unseen") {
        Some(Claim::list(
            words,
            cast(game).into_iter().filter(|it| it.is_yet_to_go_on).map(|it| it.name),
        ))
    } else if words.eat("title") {
        Some(Claim::new(words.next()?, game.title()))
    } else {
        None
    })
}

fn prep(session: &Session) -> PrepView {
    match session.view(Audience::Gm, 0).play {
        PlayView::ThreeActs(story) => story.prep.unwrap_or_default(),
        PlayView::Line(_) => PrepView::default(),
    }
}

fn cast(game: &SavedGame) -> Vec<CreativeView> {
    match Session::new(game.clone()).view(Audience::Table, 0).play {
        PlayView::Line(show) => show.cast,
        PlayView::ThreeActs(_) => Vec::new(),
    }
}

fn creative(game: &SavedGame, words: &mut Words) -> Parsed<CreativeView> {
    let name = words.next()?;
    cast(game).into_iter().find(|it| it.name == name).ok_or(format!("nobody is called {name}"))
}
