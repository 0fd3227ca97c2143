//! What the table takes home.

use proptest::{collection::vec, prelude::*};
use pulldown_cmark::{Event, Options, Parser, TextMergeStream};
use table_read::{
    keepsake::{self, Block, Document, Entry},
    record::SavedGame,
    rules::{SeatId, line, three_acts},
};

use crate::support::*;

/// The prompt book or the episode, as Markdown.
fn account(game: &SavedGame) -> String {
    game.keepsakes()[0].markdown()
}

/// A document with `text` wherever a player's words can go.
fn everywhere(text: &str) -> Document {
    let text = || text.to_owned();
    let facts = vec![(String::new(), text()), (format!("Absolute · {} niche", text()), text())];
    let entry = Entry { title: text(), aside: text(), facts };
    let mut chart = keepsake::points_chart(load(THREE_ACTS).story().unwrap());
    chart.names[0] = text();
    let prose = [Block::Heading, Block::Subheading, Block::Paragraph, Block::Quote];
    let mut blocks = prose.map(|block| block(text())).to_vec();
    blocks.extend([
        Block::Entries(vec![entry.clone()]),
        Block::Cards(vec![entry]),
        Block::Chart(chart),
    ]);
    Document { title: text(), subtitle: text(), blocks }
}

/// The document as a GitHub-flavoured reader sees it, with `PLAIN` read as `text`.
fn parsed(document: &Document, text: &str) -> Vec<String> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_MATH;
    let describe = |event| match event {
        Event::Text(words) => {
            words.replace("PLAIN", text).split_whitespace().collect::<Vec<_>>().join(" ")
        }
        markup => format!("{markup:?}"),
    };
    // Where a line can break it does, and elsewhere the break is a space.
    let unbroken = |event| if event == Event::HardBreak { Event::Text(" ".into()) } else { event };
    let markdown = document.markdown();
    TextMergeStream::new(Parser::new_ext(&markdown, options).map(unbroken)).map(describe).collect()
}

fn markup() -> impl Strategy<Value = String> {
    let pieces = &[
        "<script>",
        "</title>",
        "<!--",
        "&amp;",
        "&",
        "\"",
        "*",
        "**",
        "_",
        "`",
        "```",
        "~~",
        "$",
        "\\",
        "|",
        "# ",
        "> ",
        "- ",
        "+ ",
        "1. ",
        "2) ",
        "---",
        "===",
        "[x]",
        "[^1]",
        "![a](b)",
        "[a]: b",
        " ",
        "    ",
        "\t",
        "\n",
        "\n\n",
        "\u{1}- ",
        "\u{1}\t\t\t\t",
        "語",
    ];
    (vec(prop::sample::select(pieces), 1..6), 0..6_usize).prop_map(|(mut pieces, at)| {
        pieces.insert(at.min(pieces.len()), "word");
        pieces.concat().trim().to_owned()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_players_words_stay_words_in_markdown(text in markup()) {
        let on_one_line = text.replace(char::is_control, " ");
        assert_eq!(parsed(&everywhere(&text), ""), parsed(&everywhere("PLAIN"), &on_one_line));
    }

    #[test]
    fn a_players_words_stay_words_in_html(text in markup()) {
        let [page, plain] = [&text, "PLAIN"].map(|text| everywhere(text).html_page());
        assert_eq!(page.matches('<').count(), plain.matches('<').count());
        let read = page.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        assert_eq!(read, plain.replace("PLAIN", &text));
    }
}

#[test]
fn a_keepsake_holds_no_secret_and_needs_no_other_file() {
    for game in [LINE, THREE_ACTS, EPISODE_TWO].map(load) {
        for keepsake in game.keepsakes() {
            let both = keepsake.html_page() + &keepsake.markdown();
            assert_lacks(
                &both,
                &["Harm to", "Drowning", "Torture", "mother", "spiders", "struck]"],
            );
            assert_lacks(&both, &["<script", "src=", "href=", "url(", "@import"]);
        }
    }
}

#[test]
fn the_program_gives_each_bio() {
    assert_has(
        &load(LINE).keepsakes()[1].markdown(),
        &[
            "### Ana\n\nshe/her\n\n- A scarf longer than she is\n- **Preferred Job:** Actor\n",
            "### 美咲",
        ],
    );
}

#[test]
fn the_prompt_book_tells_what_stood_in_its_final_wording() {
    let book = account(&load(LINE));
    assert_has(
        &book,
        &[
            "> Lights up on: A lighthouse kitchen",
            "Ben hit the wrong button and went off to fix it. A telephone rings.\n\n\
             > That will be the sea. Tell it we are out.",
        ],
    );
    assert_lacks(&book, &["Tpyo", "I am out", "and unmade it"]);
}

#[test]
fn a_latecomer_is_told_by_the_name_that_they_ended_with() {
    let names = three_acts::Names { player: "".into(), pc: "Cy".into() };
    for game in [
        show("player Tpyo").with(line::Move::Rewrite(SeatId(2), line::Bio::named("Cy"))),
        story("begin; player Tpyo").with(three_acts::Move::Rename(SeatId(2), names)),
    ] {
        assert_lacks(&account(&game), &["Tpyo"]);
    }
}

#[test]
fn the_curtain_call_praises_everyone_for_what_was_most_theirs() {
    let game = show(
        "player Cy; player Dee; roll Cy cue 3; roll Ben cue 3; roll Ben enter 6; undo
         roll Ben direct 4 shame; roll Ben cue 1; leave Cy; end",
    );
    let bows = keepsake::bows(game.show().unwrap());
    assert_eq!(
        bows.iter().map(|(_, praise)| praise).collect::<Vec<_>>(),
        [
            "Faced the house first.",
            "Had notes, and gave them. Looked an old embarrassment in the eye. \
             Gave us an effect that nobody saw coming.",
            "Kept the magic running.",
            "Got through a whole opening night without once needing the die.",
        ]
    );
}

#[test]
fn the_episode_reads_as_a_story() {
    assert_has(
        &account(&load(THREE_ACTS)),
        &[
            "## Act I · Introduction\n\n### Scene 1\n\nVex sought out Oru. Kit walked in uninvited.",
            "> Vex won the duel, but Oru had already opened the gate.\n\nThat was between Vex, Oru and Kit.",
            "Kit was tripped up by “Cannot leave a lock alone”.",
            "Oru left the story.\n\n## Act III · Conclusion\n\nOru came back.",
            "Vex and the opposition settled it between them.",
            "- **The big question:** Who is closing the gates?",
            "## Epilogues\n\n### Vex\n\n- Hangs up the sword",
        ],
    );
}

#[test]
fn a_second_line_on_the_same_moment_corrects_the_first() {
    let game =
        story("begin; scene Vex; close; recount One; scene Oru; close; recount Tow; recount Two");
    assert_has(&account(&game), &["> One", "> Two"]);
    assert_lacks(&account(&game), &["Tow"]);
    assert_eq!(listed(keepsake::previously(game.story().unwrap())), "One, Two");
}

#[test]
fn the_chart_has_everyones_points_at_each_deal_and_after_each_scene() {
    let table = "
        After        | Vex | Oru | Kit | Sol  | GM
        Act I deal   | 4   | 4   | 4   | away | 6
        Scene 1      | 2   | 1   | 4   | away | 6
        Scene 2      | 2   | 1   | 5   | away | 6
        Act II deal  | 4   | 4   | 5   | away | 6
        Scene 3      | 2   | 4   | 5   | 5    | 3
        Act III deal | 4   | away | 5  | 5    | 6
        Scene 4      | 4   | 0   | 5   | 5    | 3
        At the end   | 4   | 0   | 5   | 5    | 3";
    let game = load(THREE_ACTS);
    assert_eq!(
        keepsake::points_chart(game.story().unwrap()).table(),
        rows::<6>(table).collect::<Vec<_>>()
    );
    assert_has(&account(&game), &["Each Act tops PCs up", "| Scene 4 | 4 | 0 | 5 | 5 | 3 |"]);
}

#[test]
fn the_bible_has_the_latest_world_and_every_episode() {
    let games = [THREE_ACTS, EPISODE_TWO].map(load);
    let episodes = games.each_ref().map(|game| (game.title(), game.story().unwrap()));
    let bible = keepsake::bible("The season", &episodes).markdown();
    assert_has(
        &bible,
        &[
            "- **Absolute · Duels:** Never loses a duel",
            "### The Regent\n\nNPC\n\n- **Trouble:** Vain",
            "### The Jump Gates\n\nSpace opera · Episode 1 · Spotlight on Vex",
            "### The Pardon\n\nSpace opera · Episode 2 · Spotlight on Oru",
        ],
    );
    assert_lacks(&bible, &["Fuel is cheap"]);
}

#[test]
fn t9_there_is_a_card_for_each_aspect_but_one_for_all_of_an_npc() {
    let game = story(
        "aspect Vex Vex power Fast; aspect Vex Vex trouble \"\"; aspect Oru rules plain Honest
         npc Vex Regent; aspect Vex Regent trouble Vain; aspect Oru Regent power Rich",
    );
    let document = keepsake::index_cards("", game.tale());
    let Some(Block::Cards(cards)) = document.blocks.last() else { panic!("{document:?}") };
    let describe = |card: &Entry| format!("{} {} {}", card.title, card.aside, card.facts.len());
    assert_eq!(
        listed(cards.iter().map(describe)),
        "Vex Power 1, Vex Trouble 0, The wall Rule 1, Regent NPC 2"
    );
}
