//! Files as they really arrive, and files that are not games.

use engine::{
    Backup, Contents, Head, LoadError, MAX_GAMES, MAX_IMPORT_BYTES, SavedGame, Session,
    card_code::{Collected, Collector},
    salvage,
};
use line::ShowIntent;
use proptest::{collection::vec, prelude::*, sample::Index};
use serde_json::Value;

use crate::support::*;

/// Each game in a file, as it would be stored.
fn import(bytes: impl AsRef<[u8]>) -> Result<Vec<Result<String, LoadError>>, LoadError> {
    let games = find_games(&String::from_utf8_lossy(bytes.as_ref()))?;
    Ok(games.into_iter().map(|game| game.map(|game| game.encode())).collect())
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> LoadError {
    import(bytes).expect_err("it should be refused")
}

#[track_caller]
fn edited(save: &str, from: &str, to: &str) -> String {
    assert_has(save, &[from]);
    save.replacen(from, to, 1)
}

fn each_line(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}\r\n")).collect()
}

#[test]
fn a_file_gives_the_same_games_whatever_it_came_through() {
    for file in [LINE, EPISODE_TWO, BACKUP] {
        let value: Value = serde_json::from_str(file).unwrap();
        let (marked, pretty) = (format!("\u{FEFF}{file}"), format!("{value:#}"));
        let escaped = |unit| {
            if unit < 128 { char::from(unit as u8).into() } else { format!("\\u{unit:04x}") }
        };
        let texts = [
            ("a byte-order mark", marked.clone()),
            ("CRLF", file.replace('\n', "\r\n")),
            ("CR", file.replace('\n', "\r")),
            ("one line, keys sorted", value.to_string()),
            ("re-indented", pretty.clone()),
            ("no-break indents", each_line(&pretty, "\u{A0}\u{A0}")),
            ("ASCII escapes", file.encode_utf16().map(escaped).collect::<Vec<String>>().concat()),
            ("a code fence", format!("```json\n{file}```")),
            ("a greeting", format!("Our game: {} Enjoy!", file.trim())),
            ("braces round it", format!("Hi :-{{ from \"table-read\" {{v1}} {{\n{file}\n}} bye")),
            ("mail quoting", format!("On Friday, Ana wrote:\r\n{}", each_line(file, "> > "))),
        ];
        let games = import(file).unwrap();
        assert!(games.iter().all(Result::is_ok));
        for (how, bytes) in texts {
            assert_eq!(import(bytes).as_ref(), Ok(&games), "{how}");
        }
    }
}

#[test]
fn what_looks_like_wrapping_inside_a_game_is_left_alone() {
    let awkward = "> ``` {\"app\":\"table-read\"} \\\",\n[[\u{2028}\u{FEFF}\r\n> end";
    let game = show("").with(ShowIntent::Quote(awkward.into()));
    assert_eq!(import(game.backup()), Ok(vec![Ok(game.encode())]));
}

#[test]
fn two_games_pasted_together_both_come_in() {
    assert_eq!(import(format!("{LINE}and also\n{THREE_ACTS}")).unwrap().len(), 2);
}

#[test]
fn a_file_cut_anywhere_is_cut_short() {
    let text = show("quote 🎭語é").backup();
    let label = "{\"app\":\"table-read\"".len();
    let text = text.trim_end();
    for end in label..text.len() {
        assert_eq!(refusal(&text.as_bytes()[..end]), LoadError::CutShort, "at {end}");
    }
}

#[test]
fn what_is_not_a_game_is_named_for_what_it_is() {
    for (file, damage) in [
        (&b""[..], LoadError::Empty),
        (b"\xEF\xBB\xBF \r\n", LoadError::Empty),
        (b"\x89PNG\r\n\x1A\n", LoadError::NotText),
        (b"Caf\xE9 au lait", LoadError::NotText),
        (b"Dear Ana, I forgot to attach it.", LoadError::Foreign),
        (br#"{"app":"fari","version":1,"scenes":[]}"#, LoadError::Foreign),
        (br#"{"name":"table-read","version":"1.0.0"}"#, LoadError::Foreign),
        (br#"["table-read"]"#, LoadError::Foreign),
        (TOMBSTONE.as_bytes(), LoadError::Erased),
        (backup_of(&[]).as_bytes(), LoadError::Empty),
        (br#"{"app":"table-read","version":7,"acts":{}}"#, LoadError::Newer(7)),
    ] {
        assert_eq!(refusal(file), damage, "{}", String::from_utf8_lossy(file));
    }
}

#[test]
fn what_a_journey_has_spoiled_is_named_with_the_way_on() {
    let wrap = |line: &str| {
        let pieces =
            Vec::from_iter(line.chars()).chunks(72).map(String::from_iter).collect::<Vec<_>>();
        pieces.join("\r\n") + "\r\n"
    };
    let curled: String = LINE
        .split('"')
        .zip("“”".chars().cycle())
        .map(|(piece, mark)| format!("{piece}{mark}"))
        .collect();
    for (file, cause) in [
        (LINE.lines().map(wrap).collect::<String>().into_bytes(), words::save_is_wrapped()),
        (BACKUP.lines().map(wrap).collect::<String>().into_bytes(), words::save_is_wrapped()),
        (curled.into_bytes(), words::save_has_curly_quotes()),
        (BACKUP_WITH_CARDS.replace('"', "&quot;").into_bytes(), words::save_is_html()),
        (
            LINE.replacen("\"head\"", &format!("{:100}\"he\nad\"", ""), 1).into_bytes(),
            &words::save_is_split(1_usize),
        ),
        (CARDS.into(), words::save_is_a_card()),
        (b"PK\x03\x04\x14\0\xFF".into(), words::save_is_archive()),
    ] {
        assert_eq!(refusal(file).to_string(), cause);
    }
}

#[test]
fn a_backup_keeps_its_cards_with_no_break_spaces_or_without_its_end() {
    let whole = Contents::find(BACKUP_WITH_CARDS).unwrap();
    assert_eq!(Contents::find(&BACKUP_WITH_CARDS.replace(' ', "\u{A0}")).unwrap(), whole);
    let (start, _) = BACKUP_WITH_CARDS.split_once("\"notes\"").unwrap();
    assert_eq!(
        (Contents::find(start).unwrap().cards, whole.cards.is_empty()),
        (whole.cards, false)
    );
}

#[test]
fn a_reply_that_quotes_a_game_adds_nothing_to_it() {
    assert_eq!(import(format!("{LINE}\nThanks!\n{}", each_line(LINE, "> "))), import(LINE));
}

#[test]
fn a_backup_that_is_cut_short_gives_the_games_that_are_whole() {
    let whole = import(BACKUP).unwrap();
    let cut = import(&BACKUP[..BACKUP.floor_char_boundary(BACKUP.len() - 1_500)]).unwrap();
    assert_eq!(cut, [&[Err(LoadError::CutShort)], &whole[..2]].concat());
}

#[test]
fn a_backup_too_large_for_one_import_comes_in_parts_that_each_fit() {
    let large = show("").padded(200).encode();
    let mut backup = Backup::default();
    (0..90).for_each(|number| {
        backup.add_save(&large.replacen("\"id\":\"00", &format!("\"id\":\"{number:02}"), 1), &RULES)
    });
    let saves = backup.files().into_iter().map(|file| Contents::find(&file).unwrap().saves.len());
    assert_eq!(Vec::from_iter(saves), [83, 7]);
}

#[test]
fn a_damaged_game_is_refused_with_the_cause() {
    let line = r#"
        "version":1         | "version":2           | newer Table Read (format 2
        "version":1         | "version":0           | no format version
        "start":0}          | "start":0             | stops making sense on line 12
        "id":"5f1c          | "id":"../5f1c         | Its head cannot be read
        "game":"line"       | "game":"three-acts"   | Its opening cannot be read
        "notes":{           | "notes":{"mood":1,    | just after “mood”
        "entries":[         | "extra":1,"entries":[ | just after “extra”
        "countdown":120     | "countdown":0         | from ten seconds
        {"settle":2}        | {"encore":2}          | Entry 15 cannot be read, so it is damaged
        "die":5             | "die":5,"luck":1      | just after “luck”
        "die":5             | "die":7               | just after “die”
        {"start":0}         | {"start":9}           | Entry 8 is against the rules. Nobody
        "action":"direct"   | "action":"exit"       | Entry 11 is against the rules. Cy cannot do that
        {"play":["end"]}    | "redo"                | nothing to redo
        {"play":["end"]}    | {"play":[]}           | nothing to add
        "requote":[1,       | "requote":[3,         | No such line"#;
    let episode = r#"
        [1,{"player":"Ben"  | [0,{"player":"Ben"    | Vex is listed twice
        [3,{"player":"Dee"  | [12,{"player":"Dee"   | full at 12
        "on":{"npc":0}      | "on":{"npc":1}        | no such NPC
        "by":{"pc":3}       | "by":{"pc":4}         | Nobody is in seat 4
        "plan":[0,1,null]   | "plan":[7]            | Nobody is in seat 7
        {"leave":3}         | {"retire":10}         | not on the table
        ["gm",2]            | ["gm",6]              | GM needs 6 for that"#;
    for (save, cases) in [(LINE, line), (EPISODE_TWO, episode)] {
        for [from, to, cause] in rows(cases) {
            assert_has(&refusal(edited(save, from, to)).to_string(), &[cause]);
        }
    }
}

#[test]
fn input_past_the_limits_is_refused() {
    let with_entries =
        |entries: String| edited(LINE, "\"entries\":[", &format!("\"entries\":[{entries}"));
    let nest = "[".repeat(100_000) + &"]".repeat(100_000);
    let bundle = |games| {
        edited(&backup_of(&[]), "\"games\":[", &format!("\"games\":[{}0", "0,".repeat(games)))
    };
    for (file, damage) in [
        (" ".repeat(MAX_IMPORT_BYTES + 1), LoadError::TooLarge),
        (with_entries(format!("{nest},")), LoadError::TooDeep),
        (edited(LINE, "\"head\":", &format!("\"extra\":{nest},\"head\":")), LoadError::TooDeep),
        (with_entries("[0,\"undo\"],".repeat(100_000)), LoadError::TooMany),
        (
            edited(LINE, "[\"job\"]", &format!("[{}\"job\"]", "\"job\",".repeat(30_000))),
            LoadError::TooMany,
        ),
        (bundle(MAX_GAMES), LoadError::TooMany),
        ("{\"a\":".repeat(100_000) + "?\"table-read\"", LoadError::Foreign),
    ] {
        assert_eq!(refusal(file), damage);
    }
    let one_too_many = with_entries("[0,{\"play\":[{\"setting\":\"\"}]}],".repeat(20_000));
    assert_has(&refusal(one_too_many).to_string(), &["Entry 20001", "limit of 20,000"]);
}

#[test]
fn a_backup_leaves_nothing_out_and_one_bad_save_hides_no_other() {
    let (good, torn) = (load(LINE).encode(), THREE_ACTS[..900].to_owned());
    let saves = [torn.clone(), TOMBSTONE.into(), good.clone()];
    let (backup, rescue) = (backup_of(&saves), Backup::rescue(&saves, false));
    assert_eq!(import(&backup), Ok(vec![Ok(good.clone()), Err(LoadError::CutShort)]));
    assert_eq!(import(rescue), Ok(vec![Err(LoadError::CutShort), Ok(good)]));
    assert_eq!(serde_json::from_str::<Value>(&backup).unwrap()["unchecked"][0], torn);
}

#[derive(Clone, Debug)]
enum Mutation {
    Byte(Index, u8),
    /// Most of these leave the JSON whole, and so reach the rules.
    Number(Index, &'static str),
    DropLine(Index),
    RepeatLine(Index, Index),
    Truncate(Index),
}

fn mutated(files: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let at = any::<Index>;
    let numbers = &["0", "1", "2", "3", "11", "255", "4294967295", "18446744073709551615"];
    let mutation = prop_oneof![
        2 => (at(), any::<u8>()).prop_map(|(at, byte)| Mutation::Byte(at, byte)),
        6 => (at(), prop::sample::select(numbers)).prop_map(|(at, to)| Mutation::Number(at, to)),
        3 => at().prop_map(Mutation::DropLine),
        3 => (at(), at()).prop_map(|(from, to)| Mutation::RepeatLine(from, to)),
        1 => at().prop_map(Mutation::Truncate),
    ];
    (prop::sample::select(files), vec(mutation, 1..4))
        .prop_map(|(file, mutations)| mutations.iter().fold(file.into(), mutate))
}

fn mutate(mut bytes: Vec<u8>, mutation: &Mutation) -> Vec<u8> {
    let mut lines: Vec<_> = bytes.split(|byte| *byte == b'\n').collect();
    let mut runs: Vec<_> =
        bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
    match mutation {
        _ if runs.len() < 2 => {}
        Mutation::Byte(at, byte) => *at.get_mut(&mut bytes) = *byte,
        Mutation::Truncate(at) => bytes.truncate(at.index(bytes.len())),
        Mutation::Number(at, number) => {
            let digits = at.index(runs.len() / 2) * 2 + 1;
            runs[digits] = number.as_bytes();
            return runs.concat();
        }
        Mutation::DropLine(at) => {
            lines.remove(at.index(lines.len()));
            return lines.join(&b'\n');
        }
        Mutation::RepeatLine(from, to) => {
            lines.insert(to.index(lines.len()), *from.get(&lines));
            return lines.join(&b'\n');
        }
    }
    bytes
}

/// Whatever is let in must be as sound as a game that was played here.
fn assert_sound(game: &SavedGame) {
    let game = Session::new(game.clone());
    assert_eq!(load(&game.encode()).state(), game.state());
    assert_eq!(load(&game.sent_copy().unwrap()).steps(), game.steps());
    assert!(game.keepsakes().iter().all(|keepsake| keepsake.markdown().starts_with("# ")));
    assert!(game.log().len() <= game.steps());
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_mutated_save_is_refused_or_sound(bytes in mutated(&[LINE, THREE_ACTS, EPISODE_TWO])) {
        let text = String::from_utf8_lossy(&bytes);
        match find_games(&text) {
            Ok(games) => games.iter().flatten().for_each(assert_sound),
            Err(_) => salvage(&text, &RULES, id("copy"), 0).iter().for_each(assert_sound),
        }
        if let Ok(game) = decode(&text) {
            assert_eq!(Head::read(&text), Ok(game.head));
        }
    }

    #[test]
    fn a_mutated_code_never_gives_a_different_card(bytes in mutated(&[CARDS])) {
        let cards = |codes: &str| {
            let mut collector = Collector::default();
            let read = codes.lines().filter_map(|code| collector.add(code).ok());
            read.filter(|it| matches!(it, Collected::Whole(_))).collect::<Vec<_>>()
        };
        let genuine = cards(CARDS);
        assert!(cards(&String::from_utf8_lossy(&bytes)).iter().all(|card| genuine.contains(card)));
    }
}

fn backup_of(saves: &[String]) -> String {
    let mut backup = Backup::default();
    saves.iter().for_each(|save| backup.add_save(save, &RULES));
    backup.files().concat()
}
