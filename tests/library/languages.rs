//! Every language has all that English has, and no language changes what is saved or read.

use std::{collections::BTreeSet, fs};

use engine::{Actor, Audience, Folded, SavedGame, Session, rehearsal::Rehearsal};
use line::{Bio, Show, ShowIntent};
use reading::{Overrides, read_party};
use regex::Regex;
use three_acts::{
    CardKind, Owner, Story, StoryIntent, Who,
    cards::{LooseCard, read_paste},
    playset::{Playset, SHIPPED},
    season::next_episode,
};
use walkdir::WalkDir;
use words::{Grammar, LANGUAGES, Language};

use crate::support::*;

/// A browser has the real rules. These are enough to tell one wording from another.
struct OneOrOther;

impl Grammar for OneOrOther {
    fn plural_category(&self, number: u64) -> String {
        if number == 1 { "one" } else { "other" }.into()
    }
}

fn packed(tag: &str) -> (String, Vec<String>) {
    let signatures = catalogue::Language::read("en").unwrap().signatures().unwrap();
    catalogue::Language::read(tag).unwrap().pack(&signatures)
}

pub fn language(tag: &'static str) -> &'static Language {
    Language::load(tag, packed(tag).0, Box::new(OneOrOther)).unwrap()
}

/// Runs a check in each language but English, which it is given the folder of.
fn in_each(check: impl Fn(&str)) {
    assert!(LANGUAGES.len() >= 5);
    for (tag, _) in &LANGUAGES[1..] {
        words::speaking(language(tag), || check(&format!("locales/{tag}")));
    }
}

/// Each file under an English folder, by its path there, with its text.
fn english(folder: &str) -> Vec<(String, String)> {
    let paths = WalkDir::new(folder)
        .into_iter()
        .map(|it| it.unwrap().into_path())
        .filter(|it| it.is_file());
    paths
        .map(|it| (it.to_str().unwrap()[folder.len()..].into(), read(it.to_str().unwrap())))
        .collect()
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap_or_else(|why| panic!("{path}: {why}"))
}

#[test]
fn every_language_has_every_message_with_its_arguments() {
    for (tag, _) in LANGUAGES {
        assert_eq!(packed(tag).1, [""; 0], "{tag}");
    }
}

#[test]
fn a_missing_message_and_a_wrong_argument_are_noticed() {
    let language =
        |text: &str| catalogue::Language::parse(vec![("test".into(), text.into())]).unwrap();
    let ours = "a = A\n\n# $name (String)\nb = { $name }\n\n# $names (List)\nc = { AND($names) }\n";
    let faults = |text| language(text).pack(&language(ours).signatures().unwrap()).1.join("; ");
    assert_eq!(faults(ours), "");
    assert_has(
        &faults("b = { $nom }\nc = { $names }\nd = D\n"),
        &["a: it is missing", "b: $nom", "c: $names", "d: English"],
    );
    assert_has(&faults("a = A\na = A\nb = B\n"), &["a: it is there twice", "b: $name is not used"]);
    assert!(Language::load("es", "<!doctype html>".into(), Box::new(OneOrOther)).is_none());
}

#[test]
fn every_deck_is_as_long_as_the_english_and_has_its_shape() {
    in_each(|folder| {
        for (path, ours) in english("public/decks") {
            let theirs = read(&format!("{folder}/decks{path}"));
            assert!(decks::is_file(&theirs), "{folder}{path}");
            for name in ours.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(']')) {
                let (ours, theirs) = (decks::cards(&ours, name), decks::cards(&theirs, name));
                let shapes = |cards: &[&str]| {
                    BTreeSet::from_iter(
                        cards
                            .iter()
                            .map(|it| (it.split('|').count(), it.contains(decks::OTHER_PC))),
                    )
                };
                let different = |cards: &[&str]| BTreeSet::from_iter(cards).len();
                assert!(different(&theirs) >= different(&ours), "{folder}{path} [{name}] is short");
                assert_eq!(shapes(&theirs), shapes(&ours), "{folder}{path} [{name}]");
            }
        }
    });
}

#[test]
fn every_playset_runs_with_as_many_cards_as_the_english() {
    in_each(|folder| {
        for name in SHIPPED {
            let [ours, theirs] = ["public", folder]
                .map(|it| Playset::read(&read(&format!("{it}/playsets/{name}.txt"))).unwrap());
            let shape = |it: &Playset| {
                let face_down = it.cards.iter().filter(|card| card.face_down).count();
                let billing = (it.minutes, it.cover, it.content_notes.is_empty());
                let decks = decks::file_for(it.genre.as_str());
                (it.people.len(), it.cards.len(), face_down, decks, billing)
            };
            assert_eq!(shape(&theirs), shape(&ours), "{folder} {name}");
            theirs.run(id("run"), 0).unwrap();
            assert_eq!(Playset::read(&theirs.text()).unwrap(), theirs);
        }
    });
}

#[test]
fn every_rehearsal_plays_to_its_end() {
    in_each(|folder| {
        for kind in GAMES {
            let steps_of = |folder: &str| {
                let text = read(&format!("{folder}/rehearsals/{}.txt", kind));
                let (mut rehearsal, mut session) =
                    Rehearsal::begin(rehearsal(folder, kind), id("try"), 0).unwrap();
                text.lines()
                    .filter(|line| line.starts_with("say"))
                    .for_each(|_| rehearsal.skip(&mut session, 0));
                session.steps()
            };
            assert_eq!(steps_of(folder), steps_of("public"), "{folder} {kind:?}");
        }
    });
}

#[test]
fn every_rules_page_has_every_rule() {
    let numbers = |page: &str| {
        Vec::from_iter(
            Regex::new(r"(?m)^- \*\*[LT]R?\d+\*\*")
                .unwrap()
                .find_iter(page)
                .map(|it| it.as_str().to_owned()),
        )
    };
    in_each(|folder| {
        for (path, ours) in english("docs/rules") {
            assert_eq!(
                numbers(&read(&format!("{folder}/rules{path}"))),
                numbers(&ours),
                "{folder}{path}"
            );
        }
    });
}

#[test]
fn a_save_is_the_same_in_any_language_and_is_told_in_the_one_that_is_spoken() {
    let saved = || {
        let games = [LINE, THREE_ACTS, EPISODE_TWO, MARKS, EXTRAS, PREPARED, PARTS].map(load);
        let next = games.iter().filter_map(|game| next_episode(game, id("next"), 0).ok());
        let copies = games.iter().map(|game| game.sent_copy().unwrap());
        // A playset's title is marked, in the language that is spoken.
        let playsets = games.iter().filter_map(|game| {
            let mut playset = Playset::of_game(game)?;
            playset.title = game.notes().title.clone();
            Some(playset.text())
        });
        let saves = games.iter().cloned().chain(next).map(|game| SavedGame::encode(&game));
        Vec::from_iter(saves.chain(copies).chain(playsets))
    };
    let (english, log) = (saved(), load(THREE_ACTS).log());
    in_each(|folder| {
        assert_eq!(saved(), english, "{folder}");
        let game = load(THREE_ACTS);
        // A line that is only a name and that person's own words is the same in any language.
        let same = game.log().iter().zip(&log).filter(|(ours, english)| ours == english).count();
        assert!(same * 10 < log.len(), "{folder}");
        let told = published(&game);
        assert_has(&told, &[&format!("lang=\"{}\"", words::spoken().tag)]);
        assert!(game.story().cards().all(|card| told.contains(&card.text)));
        let view = as_json(&game.view(Audience::Table, 0)).to_string();
        assert_lacks(&view, &["\\u001", "\\u000"]);
    });
}

#[test]
fn a_strike_reads_in_the_language_that_is_spoken_and_is_saved_in_none() {
    let struck = || {
        let game = load(THREE_ACTS);
        let card = game.story().cards().next().unwrap().text.clone();
        game.striking(&card)
    };
    let saved = |game: Session| [game.encode(), game.sent_copy().unwrap()];
    let english = saved(struck());
    in_each(|folder| {
        assert_eq!(saved(struck()), english, "{folder}");
        for game in [struck(), load(&english[1])] {
            assert_has(
                &listed(game.log().iter().map(|it| format!("{it:?}"))),
                &[words::struck_text()],
            );
            assert_lacks(&published(&game), &["[struck]"]);
        }
    });
}

#[test]
fn a_pasted_list_may_have_any_languages_headings_whichever_is_spoken() {
    in_each(|folder| {
        let [concept, trouble] = [CardKind::Concept, CardKind::Trouble].map(CardKind::name);
        let list = format!("{concept}: A thief\n{trouble}: Vain\n\n## {}\n- Fog\n", words::world());
        let cards = words::in_english(|| {
            listed(
                pasted_cards(&list, Owner::Pc(story("").story().pcs[0].key))
                    .iter()
                    .map(|it| it.describe()),
            )
        });
        assert_eq!(cards, "Concept: A thief, Trouble: Vain, World: Fog", "{folder}");
        for (name, file) in decks::genres() {
            assert_eq!(decks::file_for(name), file, "{folder} {name}");
        }
    });
    for secret in ["(boca abajo)", "(face cachée)", "(verdeckt)", "（秘密）"] {
        assert_eq!(
            pasted_cards(&format!("The mayor is dead {secret}"), Owner::World),
            [],
            "{secret}"
        );
    }
    for (list, names) in [
        ("Ana, Bea y Carlos", "Ana, Bea, Carlos"),
        ("Anne, Luc et Zoé", "Anne, Luc, Zoé"),
        ("Anna, Ben und Cem", "Anna, Ben, Cem"),
        ("太郎と花子、ひとみ", "太郎, 花子, ひとみ"),
    ] {
        assert_eq!(
            listed(
                read_party(list, 12, &Overrides::new()).outcome.unwrap().iter().map(|it| &it.name)
            ),
            names
        );
    }
}

#[test]
fn no_keyword_has_two_meanings() {
    let mut meanings = std::collections::HashMap::new();
    for (tag, _) in &LANGUAGES[1..] {
        for line in read(&format!("locales/{tag}/keywords.txt")).lines() {
            let Some((english, words)) = line.split_once('=') else { continue };
            for word in words.split(',').map(Folded::new) {
                let earlier = meanings.insert(word.clone(), english.trim().to_owned());
                assert!(earlier.is_none_or(|it| it == english.trim()), "{tag}: {word:?}");
            }
        }
    }
}

#[test]
fn the_browsers_first_language_that_we_have_is_used() {
    let best =
        |wanted: &[&str]| words::best_tag(&Vec::from_iter(wanted.iter().map(ToString::to_string)));
    assert_eq!(
        [best(&["pt-BR", "FR-ca", "de"]), best(&["en-GB", "ja"]), best(&["nl"]), best(&[])],
        ["fr", "en", "en", "en"]
    );
}

#[test]
fn words_that_run_right_to_left_are_set_apart_from_ours() {
    assert_eq!(words::all_of(&["دانة", "Ben"]), "\u{2068}دانة\u{2069} and Ben");
    assert_eq!(words::labelled("נועה", "2"), "\u{2068}נועה\u{2069}: 2");
}

#[test]
fn a_name_cannot_turn_our_sentence_round() {
    let mut session = show("");
    let join = ShowIntent::Join(bios_of("\u{202E}Eve"));
    session.submit(Actor::Table, &join.into(), AT).unwrap();
    assert_lacks(&session.encode(), &["\u{202E}"]);
    // An earlier release let it into a save.
    let eve = line::Move::Join(Bio { name: "\u{202E}Eve".into(), ..Bio::default() });
    let told = published(&show("").with_moves::<Show>(vec![eve]).then("roll \u{202E}Eve cue 6"));
    let sentences = Vec::from_iter(told.lines().filter(|line| line.contains("Eve fired")));
    assert!(sentences.len() > 1);
    assert_lacks(&sentences.concat(), &["\u{202E}"]);
}

#[test]
fn a_voiced_kana_is_no_accent() {
    assert_ne!(Folded::new("バス"), Folded::new("パス"));
    assert_eq!(Folded::new("ﾊﾞｽ"), Folded::new("バス"));
}

/// The cards that a paste would put on the table.
fn pasted_cards(list: &str, about: Owner) -> Vec<LooseCard> {
    let game = story("");
    let by = game.story().everyone().into_iter().find(|(who, _)| *who != Who::Gm).unwrap().0;
    let plan = read_paste(&game, list, by, about, &Overrides::new()).outcome.unwrap_or_default();
    let cards = plan.intents.iter().filter_map(|(_, intent)| match intent.of::<Story>()? {
        StoryIntent::Paste { cards, .. } => Some(cards),
        _ => None,
    });
    cards.flatten().collect()
}
