//! Properties of the views of random games, which are played through nothing but those views.

use engine::{Action, Actor, Audience, Intent, NoteList, Session, SubmitContext, View};
use line::{Show, ShowIntent};
use proptest::{collection::vec, prelude::*, strategy::ValueTree, test_runner::TestRunner};
use serde_json::Value;
use testing::edit;
use three_acts::{
    Bids, CardKind, ConflictView, HouseRule, SceneCall, Stance, Story, StoryIntent, StoryView, Who,
    Wording, Writing,
};

use crate::support::*;

const OPENINGS: [&str; 5] = [
    "game line; player Ana; player Ben; player Cy",
    "game three-acts; player Vex; player Oru; player Kit",
    "game three-acts; player Vex; player Oru; player Kit; aspect Vex Vex trouble Rash; npc Vex Hale; aspect Vex Hale plain Sly; begin",
    "game three-acts; rule pay winner; player Vex; player Oru; aspect Vex world plain Fog; begin; scene Vex Oru",
    "game three-acts; rule bids sealed; player Vex; player Oru; begin; scene Vex Oru; sides Vex Oru GM",
];

/// Each pair of seeds takes up one thing that the table's view makes possible.
fn games() -> impl Strategy<Value = Session> {
    (prop::sample::select(&OPENINGS), vec(any::<(usize, u64)>(), 0..70)).prop_map(
        |(opening, seeds)| {
            let mut session = play(opening);
            for (step, (pick, random)) in seeds.into_iter().enumerate() {
                let view = session.view(Audience::Table, 0);
                let mut intents = composed(&view, &format!("Words{step}x"), random as usize);
                let open = offers(&view).into_iter().filter(|offer| offer.refusal.is_none());
                intents.extend(
                    open.map(|offer| offer.intent)
                        .filter(|intent| random % 4 == 0 || !is_disruptive(intent)),
                );
                let _ = session.submit(
                    Actor::Table,
                    &intents[pick % intents.len()],
                    SubmitContext { now: 0, random },
                );
            }
            session
        },
    )
}

/// These would otherwise end most games before anything had happened in them.
pub fn is_disruptive(intent: &Intent) -> bool {
    use StoryIntent::*;
    let in_show = intent.of::<Show>();
    matches!(in_show, Some(ShowIntent::End | ShowIntent::Uncast(_) | ShowIntent::Leave(_)))
        || matches!(
            intent.of::<Story>(),
            Some(EndEpisode | Leave(_) | Unseat(_) | Drop(_) | Give(_) | Take(_) | StepOut(_))
        )
}

/// The intents that a screen puts together from a view's keys, and someone's words.
pub fn composed(view: &View, words: &str, random: usize) -> Vec<Intent> {
    let mut intents = vec![
        Intent::Retitle(edit(&view.title, words)),
        Intent::AddNote(NoteList::Lines, words.into()),
    ];
    if let Some(show) = view.of::<Show>() {
        let own = [
            ShowIntent::Quote(words.into()),
            ShowIntent::Setting(edit(&show.scene.text, words)),
            ShowIntent::Join(bios_of(words)),
        ];
        return intents.into_iter().chain(own.map(Intent::from)).collect();
    }
    let story = view.of::<Story>().unwrap();
    let (everyone, owners) = (story.everyone(), story.owners());
    let (who, on) = (everyone[random % everyone.len()].0, owners[random / 7 % owners.len()].0);
    let wording = Wording {
        kind: CardKind::ALL[random / 99 % 6],
        text: words.into(),
        niche: format!("Niche{words}"),
        npc: format!("Npc{words}"),
    };
    let guests = story.present().map(|pc| pc.key).filter(|pc| Who::Pc(*pc) != who).collect();
    let mut own = vec![
        StoryIntent::Write(Writing { by: who, on, wording }),
        StoryIntent::Call(SceneCall { guests, ..SceneCall::by(who) }),
    ];
    own.push(StoryIntent::House(HouseRule::Bids(Bids::Sealed)));
    own.extend(story.pcs.last().map(|pc| StoryIntent::SitEarlier(pc.key)));
    own.extend(story.npcs.iter().flat_map(|npc| {
        [StoryIntent::PutAway, StoryIntent::BringOut, StoryIntent::NpcIn]
            .map(|intent| intent(npc.key))
    }));
    own.extend(
        story.scene.as_ref().map(|scene| StoryIntent::Place(scene.key, edit(&scene.place, words))),
    );
    own.extend(
        story.recount.as_ref().map(|it| StoryIntent::Recount(it.key, edit(&it.text, words))),
    );
    if let Some(conflict) = &story.conflict {
        own.extend(
            conflict.sides.iter().flat_map(|side| side.keys.iter().map(|key| key.intent.clone())),
        );
        own.extend(
            everyone
                .iter()
                .map(|(who, _)| StoryIntent::TakeStance(conflict.key, *who, Stance::Positive)),
        );
        own.extend(story.cards().map(|card| StoryIntent::TapCard {
            conflict: conflict.key,
            side: card.tapper.unwrap_or(who),
            card: card.key,
        }));
    }
    intents.extend(own.into_iter().map(Intent::from));
    intents
}

/// Every offer in a view, wherever it is, as it would reach another device.
pub fn offers(view: &View) -> Vec<Action> {
    fn find(value: &Value, found: &mut Vec<Action>) {
        match value {
            Value::Object(fields) if fields.contains_key("refusal") => {
                found.push(serde_json::from_value(value.clone()).unwrap())
            }
            Value::Object(fields) => fields.values().for_each(|value| find(value, found)),
            Value::Array(values) => values.iter().for_each(|value| find(value, found)),
            _ => {}
        }
    }
    let mut found = Vec::new();
    find(&as_json(view), &mut found);
    found
}

pub fn audiences(session: &Session) -> Vec<Audience> {
    let seats = session.view(Audience::Table, 0).play.seats().into_iter();
    let players = seats.filter_map(|(seat, _)| seat.seat()).map(Audience::Seat);
    [Audience::Table, Audience::Display, Audience::Gm].into_iter().chain(players).collect()
}

fn story_of(session: &Session) -> Option<StoryView> {
    session.view(Audience::Table, 0).of::<Story>().cloned()
}

fn json(session: &Session, audience: Audience) -> String {
    as_json(&session.view(audience, 0)).to_string()
}

/// The points that have left people's hands, leaving aside the one that Hurts earns.
fn charged(before: &Session, after: &Session, intent: &Intent) -> Option<u32> {
    use StoryIntent::*;
    let (before, after) = (story_of(before)?, story_of(after)?);
    let settles = matches!(intent.of::<Story>(), Some(Resolve(_) | Share(_)));
    // These deal points, give them back, or have a price that is a secret or is paid later.
    if matches!(intent, Intent::Undo | Intent::Redo)
        || matches!(
            intent.of::<Story>(),
            Some(
                Begin
                    | EndAct(_)
                    | SkipToLastAct
                    | CutToFinale
                    | Give(_)
                    | Return(_)
                    | Reveal(_)
                    | Back(..)
                    | Unite(_)
            )
        )
    {
        return None;
    }
    let paid = |(who, _): &(Who, String)| {
        let earned =
            settles && before.side(*who).is_some_and(|side| side.stance == Stance::Negative);
        Some(before.purse(*who)?.points? + u32::from(earned) - after.purse(*who)?.points?)
    };
    Some(before.everyone().iter().filter_map(paid).sum())
}

#[test]
fn the_random_games_reach_prices_verdicts_and_bids_to_seal() {
    let mut runner = TestRunner::new(seeded(1));
    let sample = |_| games().new_tree(&mut runner).unwrap().current();
    let sessions: Vec<_> = (0..160).map(sample).collect();
    let conflicts: Vec<_> = sessions.iter().filter_map(|it| story_of(it)?.conflict).collect();
    let can_seal = |it: &&ConflictView| {
        it.sealing.is_some() && it.sides.iter().any(|side| side.keys.len() > 1)
    };
    assert!(conflicts.iter().filter(can_seal).count() >= 3);
    assert!(conflicts.iter().filter(|it| it.resolve.is_some()).count() >= 3);
    let offers = sessions.iter().flat_map(|it| offers(&it.view(Audience::Table, 0)));
    assert!(offers.filter(|offer| offer.price > 0 && offer.refusal.is_none()).count() >= 10);
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn whatever_a_view_offers_is_accepted_at_the_price_shown(session in games()) {
        for audience in audiences(&session) {
            let view = session.view(audience, 0);
            let codec = codec_of(&session);
            prop_assert!(codec.decode(codec.encode(view.clone()).unwrap()).as_ref() == Some(&view));
            for offer in offers(&view) {
                let mut after = session.clone();
                let Some(actor) = audience.actor() else {
                    prop_assert!(offer.refusal.is_some());
                    continue;
                };
                let refusal = after.submit(actor, &offer.intent, AT).err();
                prop_assert_eq!(&refusal.map(|why| why.to_string()), &offer.refusal);
                match (&offer.refusal, charged(&session, &after, &offer.intent)) {
                    (Some(_), _) => prop_assert_eq!(after.encode(), session.encode()),
                    (None, Some(charged)) => prop_assert_eq!(charged, offer.price, "{:?}", offer),
                    (None, None) => {}
                }
            }
        }
    }

    #[test]
    fn a_conflict_comes_out_as_it_was_shown_to_stand(mut session in games()) {
        let conflict = story_of(&session).and_then(|story| story.conflict);
        if let Some((resolve, standing)) = conflict.and_then(|it| Some((it.resolve?, it.standing)))
            && session.submit(Actor::Table, &resolve.intent, AT).is_ok()
        {
            let verdict = story_of(&session).unwrap().verdict.unwrap();
            let winner = &verdict.victors[0].name;
            let allies = if verdict.victors.len() > 1 { " and allies" } else { "" };
            prop_assert_eq!(standing, format!("{winner} is ahead."));
            prop_assert_eq!(&verdict.heading, &format!("{winner}{allies}, tell us how it goes."));
        }
    }

    #[test]
    fn a_save_opens_to_the_same_views_and_an_undo_restores_them(session in games(), pick: usize) {
        let reopened = load(&session.encode());
        prop_assert_eq!(json(&reopened, Audience::Table), json(&session, Audience::Table));
        let (mut after, view) = (session.clone(), session.view(Audience::Table, 0));
        let intents = composed(&view, "New", pick).split_off(2);
        if after.submit(Actor::Table, &intents[pick % intents.len()], AT).is_ok_and(|it| it.changed) {
            after.submit(Actor::Table, &Intent::Undo, AT)?;
            prop_assert_eq!(&as_json(&after.view(Audience::Table, 0))["play"], &as_json(&view)["play"]);
        }
    }

    #[test]
    fn a_sealed_bid_changes_no_view_but_its_owners(session in games()) {
        let conflict = story_of(&session).and_then(|story| story.conflict).filter(|it| it.sealing.is_some());
        for side in conflict.iter().flat_map(|it| &it.sides).filter(|side| side.keys.len() > 1) {
            let [low, high] = [side.keys.first(), side.keys.last()].map(|key| {
                let mut sealed = session.clone();
                sealed.submit(Actor::Table, &key.unwrap().intent.clone().into(), AT).unwrap();
                sealed
            });
            let owner = match side.who {
                Who::Gm => Audience::Gm,
                Who::Pc(seat) => Audience::Seat(seat),
            };
            for audience in audiences(&session) {
                prop_assert_eq!(json(&low, audience) != json(&high, audience), audience == owner);
            }
        }
    }

    #[test]
    fn a_private_note_is_in_the_gms_view_alone(mut session in games()) {
        session.submit(Actor::Gm, &Intent::AddNote(NoteList::Private, "The heir".into()), AT)?;
        for audience in audiences(&session) {
            prop_assert_eq!(json(&session, audience).contains("The heir"), audience == Audience::Gm);
        }
    }

}
