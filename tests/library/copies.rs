//! Two copies of a game: an import against what is held, and the store against its mirror.

use engine::{
    Actor, Arrival, Head, Intent, NoteList, Reconciliation, Session, Status, arrive, reconcile,
};

use crate::support::*;

/// The saves on a device, each under its id.
#[derive(Default)]
struct Shelf(std::collections::BTreeMap<String, String>);

impl Shelf {
    fn holding(save: &str) -> Self {
        Self([(OURS.into(), save.into())].into())
    }

    fn import(&mut self, file: &str) -> Arrival {
        let (arrival, game) = arrive(decode(file).unwrap(), &|id| self.0.get(id.as_str()).cloned());
        self.0.extend(game.map(|game| (game.head.id.to_string(), game.encode())));
        arrival
    }

    fn ours(&self) -> Session {
        load(&self.0[OURS])
    }

    /// The end of each id, the title, and what has been written down.
    fn contents(&self) -> String {
        listed(self.0.values().map(|save| load(save)).map(|game| {
            let suffix = game.head.id.as_str().replace(OURS, "");
            format!("{}{suffix}: {}", game.title(), listed(quotes(&game)).replace(", ", ""))
        }))
    }
}

const OURS: &str = "0000000000000001";

/// The same show each time, with a line written down for each letter.
fn copy(letters: &str) -> Session {
    let quotes: String = letters.chars().map(|letter| format!("quote {letter};")).collect();
    show("").titled("Lamp").then(&quotes)
}

fn binned(game: Session) -> Session {
    game.altered(|game| game.set_status(Status::Deleted))
}

fn revision(save: &str) -> u64 {
    Head::read(save).unwrap().revision
}

#[test]
fn an_import_updates_only_the_game_that_it_continues() {
    let mut shelf = Shelf::default();
    for [letters, arrival, contents] in rows(
        "ab   | New          | Lamp: ab
         ab   | Identical    | Lamp: ab
         a    | Older        | Lamp: ab
         abc  | Continuation | Lamp: abc
         ax   | Diverged     | Lamp: abc, Lamp (other copy)-2: ax
         ax   | Identical    | Lamp: abc, Lamp (other copy)-2: ax
         ay   | Diverged     | Lamp: abc, Lamp (other copy)-2: ax, Lamp (other copy)-3: ay
         axzz | Continuation | Lamp: abc, Lamp (other copy)-2: axzz, Lamp (other copy)-3: ay",
    ) {
        let came = format!("{:?}", shelf.import(&copy(letters).backup()));
        assert_eq!((&*came, &*shelf.contents()), (arrival, contents), "{letters}");
    }
}

#[test]
fn an_undo_continues_a_game_and_clocks_decide_nothing() {
    let mut shelf = Shelf::holding(&copy("ab").encode());
    let stale = copy("a").altered(|game| game.head.updated = u64::MAX);
    assert_eq!(shelf.import(&stale.backup()), Arrival::Older);
    assert_eq!(shelf.import(&copy("ab").then("undo").backup()), Arrival::Continuation);
    assert_eq!(shelf.contents(), "Lamp: a");
}

#[test]
fn another_game_with_the_same_id_is_kept_beside_ours() {
    let born_later = copy("ab").altered(|game| game.head.created += 1);
    for stranger in [story(""), born_later] {
        let mut shelf = Shelf::holding(&copy("a").encode());
        assert_eq!(shelf.import(&stranger.backup()), Arrival::Diverged);
        assert_eq!(shelf.0[OURS], copy("a").encode());
    }
}

#[test]
fn an_unreadable_save_is_never_replaced_by_an_import() {
    let torn = &copy("a").encode()[..400];
    let mut shelf = Shelf::holding(torn);
    assert_eq!(shelf.import(&copy("a").backup()), Arrival::Diverged);
    assert_eq!((&*shelf.0[OURS], shelf.0.len()), (torn, 2));
}

#[test]
fn later_notes_come_in_and_no_limit_is_lost() {
    let ours = copy("a").noting(NoteList::Lines, "Fire");
    let theirs = copy("a").noting(NoteList::Lines, "Flood");
    let renamed = theirs.titled("Wick");
    let mut shelf = Shelf::holding(&ours.encode());
    assert_eq!(shelf.import(&renamed.backup()), Arrival::Continuation);
    assert_eq!(shelf.contents(), "Wick: a");
    assert_eq!(listed(&shelf.ours().notes().lines), "Flood, Fire");
    assert_eq!(shelf.import(&renamed.backup()), Arrival::Identical);
}

#[test]
fn notes_that_only_an_earlier_copy_has_come_in_unless_they_were_removed_here() {
    let theirs = copy("a").noting(NoteList::Private, "Hush").noting(NoteList::Private, "Stale");
    let mut shelf = Shelf::holding(&copy("abc").encode());
    assert_eq!(shelf.import(&theirs.backup()), Arrival::Continuation);
    assert_eq!(
        (&*shelf.contents(), &*listed(&shelf.ours().notes().private)),
        ("Lamp: abc", "Hush, Stale")
    );

    let mut ours = shelf.ours();
    ours.try_as(Actor::Gm, Intent::RemoveNote(NoteList::Private, "Stale".into())).unwrap();
    let mut shelf = Shelf::holding(&ours.encode());
    assert_eq!(shelf.import(&theirs.backup()), Arrival::Older);
}

#[test]
fn an_import_undoes_no_rename_and_marks_a_copy_once() {
    let mut shelf = Shelf::holding(&copy("a").titled("Wick").encode());
    shelf.import(&copy("abc").backup());
    shelf.import(&copy("ax").backup());
    let mut again = load(&shelf.0[&format!("{OURS}-2")]).then("undo; quote y");
    shelf.import(&again.then("quote z").backup());
    again = again.then("quote w");
    shelf.import(&again.backup());
    assert_eq!(shelf.contents(), "Wick: abc, Lamp (other copy)-2: ayz, Lamp (other copy)-3: ayw");
}

#[test]
fn a_copy_that_was_sent_during_a_pause_does_not_open_paused() {
    let paused = copy("a").with(Intent::Pause);
    let mut as_first_released = paused.saved();
    as_first_released.head.revision = 0;
    for sent in [paused.sent_copy().unwrap(), as_first_released.encode()] {
        let mut shelf = Shelf::default();
        shelf.import(&sent);
        assert_eq!(shelf.ours().notes().paused_since, None);
    }
}

#[test]
fn an_import_brings_a_game_out_of_the_bin_with_all_its_moves() {
    let held = binned(copy("ab")).encode();
    for (file, arrival, contents, status) in [
        (copy("a"), Arrival::Restored, "Lamp: ab", Status::Kept),
        (copy("ab"), Arrival::Restored, "Lamp: ab", Status::Kept),
        (copy("abc"), Arrival::Continuation, "Lamp: abc", Status::Kept),
        (binned(copy("ab")), Arrival::Identical, "Lamp: ab", Status::Deleted),
    ] {
        let mut shelf = Shelf::holding(&held);
        assert_eq!(shelf.import(&file.backup()), arrival);
        assert_eq!((&*shelf.contents(), shelf.ours().head.status), (contents, status));
        assert_eq!(reconcile(&shelf.0[OURS], &held, &RULES), Reconciliation::KeepStored);
    }
}

#[test]
fn a_game_imported_over_its_tombstone_outranks_it() {
    let tombstone = copy("abc").head.tombstone();
    let mut shelf = Shelf::holding(&tombstone);
    assert_eq!(shelf.import(&copy("a").backup()), Arrival::New);
    assert!(revision(&shelf.0[OURS]) > revision(&tombstone));
}

#[test]
fn a_sent_copy_comes_back_without_costing_a_secret() {
    let ours = copy("ab").striking("a").noting(NoteList::Private, "Hush");
    let sent = ours.sent_copy().unwrap();
    let mut shelf = Shelf::holding(&ours.encode());
    assert_eq!(shelf.import(&sent), Arrival::Identical);
    assert_eq!(
        shelf.import(&load(&sent).then("quote c").sent_copy().unwrap()),
        Arrival::Continuation
    );
    assert_eq!(shelf.contents(), "Lamp: [removed]bc");
    assert_eq!(listed(&shelf.ours().notes().private), "Hush");
    assert_eq!(listed(quotes(&shelf.ours().with(Intent::RestoreStruck))), "a, b, c");

    let mut theirs = Shelf::holding(&sent);
    assert_eq!(theirs.import(&ours.backup()), Arrival::Continuation);
    assert_eq!(listed(&theirs.ours().notes().private), "Hush");
}

#[test]
fn the_store_and_the_mirror_are_settled_by_entries_and_revisions() {
    let save = |name| match name {
        "renamed" => copy("a").titled("Wick").encode(),
        "binned" => binned(copy("a")).encode(),
        "erased" => copy("a").head.tombstone(),
        "torn" => copy("ab").encode()[..400].into(),
        "version 2" => copy("ab").encode().replace("\"version\":1", "\"version\":2"),
        "new move" => copy("ab").encode().replace("\"quote\":\"b\"", "\"encore\":1"),
        "new note" => copy("ab").encode().replace("\"agreed\"", "\"encore\":1,\"agreed\""),
        letters => copy(letters).encode(),
    };
    for [stored, mirrored, mend] in rows(
        "a         | a         | KeepStored
         ab        | a         | KeepStored
         a         | ab        | TakeMirrored
         ax        | ab        | KeepBoth
         ax        | abc       | KeepBoth
         abc       | ax        | KeepBoth
         a         | renamed   | TakeMirrored
         renamed   | a         | KeepStored
         renamed   | ab        | KeepBoth
         a         | binned    | TakeMirrored
         binned    | a         | KeepStored
         a         | erased    | TakeMirrored
         erased    | a         | KeepStored
         abc       | erased    | KeepStored
         erased    | abc       | TakeMirrored
         a         | torn      | KeepStored
         torn      | abc       | KeepBoth
         torn      | erased    | KeepStored
         version 2 | abc       | KeepBoth
         new move  | abc       | KeepBoth
         a         | version 2 | TakeMirrored
         a         | new move  | TakeMirrored
         a         | new note  | TakeMirrored
         abc       | new move  | KeepStored",
    ) {
        let actual = format!("{:?}", reconcile(&save(stored), &save(mirrored), &RULES));
        assert_eq!(actual, mend, "{stored} against {mirrored}");
    }
}
