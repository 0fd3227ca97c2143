use decks::Deck;
use engine::{Actor, Audience, Folded, Intent, NoteList, Posting, Refusal, Session, SubmitContext};

use crate::{
    BioField, BioLines, ProductionView, RollPlan, Show, ShowIntent, StageAction, support::*,
};

mod advice;
mod parts;
mod wordings;

fn after(steps: &str) -> Session {
    show("player Cy").then(steps)
}

fn instruction(steps: &str) -> String {
    after(steps).show().moment.headline
}

#[test]
fn the_session_rolls_each_face_from_its_chance() {
    let faces = (0..6).map(|random| {
        let mut table = after("");
        let roll = ShowIntent::Roll(RollPlan::new(table.show().cast[0].key, StageAction::Line));
        table.submit(Actor::Table, &roll.into(), SubmitContext { now: 0, random }).unwrap();
        table.show().moment.roll.unwrap().face
    });
    assert_eq!(listed(faces), "1, 2, 3, 4, 5, 6");
}

#[test]
fn an_overruled_roll_takes_no_whisper() {
    let takes_whisper = |steps| after(steps).show().moment.roll.unwrap().takes_whisper;
    assert!(takes_whisper("roll Ana line 2"));
    assert!(!takes_whisper("roll Ana line 2; move Ana tech"));
}

#[test]
fn an_overruled_exit_no_longer_says_to_leave() {
    let mut table = after("roll Ana exit 2; move Ana acting");
    assert_eq!(table.show().moment.headline, "The table has the last word: Ana is on stage.");
    assert_eq!(table.show().cast[0].badge, None);
    table.send(Intent::Undo);
    assert_has(&table.show().moment.mechanics, &["Ana moves to Tech."]);
    assert_eq!(table.show().cast[0].badge.as_ref().unwrap().text, "Owes a last line");
}

#[test]
fn a_conference_outlasts_other_peoples_rolls() {
    let conference = |steps: &str| after(&format!("roll Ana line 6; {steps}")).show().conference;
    assert_eq!(
        conference("after 30; roll Ben cue 3").as_deref(),
        Some("Working out Ana’s line · 1:30")
    );
    assert_eq!(conference("roll Ana choice 3"), None);
    assert_eq!(conference("take twist Twins"), None);
    assert_eq!(conference("roll Ben cue 3; after 121; quote Hi"), None);
    assert_eq!(conference("after 121; roll Ben cue 3"), None);
}

#[test]
fn a_reminder_lapses_after_three_more_rolls() {
    let badge = |rolls| {
        after(&format!("roll Ben enter 2; {}", "roll Cy cue 3;".repeat(rolls))).show().cast[1]
            .badge
            .is_some()
    };
    assert_eq!([0, 2, 3].map(badge), [true, true, false]);
}

#[test]
fn a_wait_that_nobody_has_tapped_away_is_over_after_three_more_rolls() {
    let ben = |rolls| {
        let game = after(&format!("roll Ana wait 1; {}", "roll Ana choice 6;".repeat(rolls)));
        let ben = game.show().cast.remove(1);
        (ben.badge.is_some(), ben.resume.is_some(), ben.actions[0].1.refusal.is_some())
    };
    assert_eq!([2, 3].map(ben), [(true, true, true), (false, false, false)]);
}

#[test]
fn someone_who_is_fixing_is_seen_but_not_asked_to_help() {
    let waited = after("roll Ben cue 1; roll Cy cue 1; roll Ana wait 1").show().moment;
    assert_eq!(waited.mechanics, "Nobody on Tech is free, so carry on.");
    for die in [2, 3] {
        assert_has(&instruction(&format!("roll Ben cue 1; roll Ana line {die}")), &["Cy"]);
    }
}

#[test]
fn a_night_away_is_no_part_of_the_running_time() {
    let table = after("after 600; roll Ben cue 3");
    assert_eq!(
        table.view(Audience::Table, 600_000 + 14 * 3_600_000).of::<Show>().unwrap().clock,
        "10 min in"
    );
    assert_eq!(
        after("after 600; roll Ben cue 3; after 50400; roll Ben cue 3; after 120; roll Cy cue 3")
            .show()
            .clock,
        "12 min in"
    );
}

#[test]
fn namesakes_are_warned_of_and_told_apart() {
    let mut table = after("");
    let notice = table.send(ShowIntent::Join(vec![BioLines::named("ben")])).notice;
    assert_has(&notice.unwrap(), &["same name", "ben (2)"]);
    assert_eq!(listed(table.show().cast.iter().map(|it| &it.name)), "Ana, Ben, Cy, ben (2)");
    let second = table.show().cast[3].key;
    assert_eq!(table.send(ShowIntent::Leave(second)).told, "ben (2) left the table.");
    assert_eq!(
        table.send(ShowIntent::EditBio(second, BioField::Name, edit("ben", "Bo"))).told,
        "ben (2) is now Bo."
    );
}

#[test]
fn a_name_that_cannot_be_seen_is_no_name() {
    for name in ["\u{200B}", "\u{3164}", " \u{2800}\u{FEFF}"] {
        let bio =
            BioLines::from_fn(
                |field| if field == BioField::Name { name.into() } else { String::new() },
            );
        assert_eq!(
            after("").refusal(ShowIntent::Join(vec![bio])),
            crate::rules::Refusal::Nameless.into()
        );
    }
}

#[test]
fn a_productions_part_is_not_dealt_once_it_is_taken_or_off_limits() {
    let mut table = load(PRODUCED).then(r#"start Ana; part Ana "The Captain" rum"#);
    let line = Intent::AddNote(NoteList::Lines, "parrots".into());
    table.submit(Actor::Table, &line, AT).unwrap();
    assert_eq!(
        listed(table.show().help.spare_parts.into_iter().map(|(name, _)| name)),
        "The First Mate, The Cook, The Stowaway, The Prisoner"
    );
}

#[test]
fn an_idea_with_no_words_is_not_put_on_the_display() {
    let post = Intent::Post(Posting::Idea(" ".into()));
    let refusal = after("").submit(Actor::Table, &post, AT);
    assert_eq!(refusal, Err(Refusal::NoWords));
}

#[test]
fn there_are_six_productions_with_a_part_for_each_of_six() {
    let file = std::fs::read_to_string(in_project("public/decks/productions.txt")).unwrap();
    let sizes = |it: &ProductionView| (it.opening.is_empty(), it.parts.len(), it.props.len());
    assert_eq!(
        Vec::from_iter(
            ProductionView::all_in(&Deck::PRODUCTIONS.cards(&file), &[]).iter().map(sizes)
        ),
        [(false, 6, 4); 6]
    );
    let avoided = [Folded::new("ghosts")];
    assert_lacks(
        &format!("{:?}", ProductionView::all_in(&Deck::PRODUCTIONS.cards(&file), &avoided)),
        &["Ghost"],
    );
}
