use proptest::{collection::vec, prelude::*};
use pulldown_cmark::{Event, Options, Parser, TextMergeStream};
use testing::seeded;

use super::{Block, Chart, ChartRow, Document, Entry};

/// A document with `text` wherever a player's words can go.
fn everywhere(text: &str) -> Document {
    let text = || text.to_owned();
    let facts = vec![(String::new(), text()), (format!("Absolute · {} niche", text()), text())];
    let entry = Entry { title: text(), aside: text(), emblem: None, facts };
    let row = ChartRow { label: "Scene 1".into(), opens_act: true, points: vec![Some(2)] };
    let chart = Chart { names: vec![text()], rows: vec![row] };
    let prose = [Block::Heading, Block::Subheading, Block::Paragraph, Block::Quote];
    let mut blocks = prose.map(|block| block(text())).to_vec();
    blocks.extend([
        Block::Entries(vec![entry.clone()]),
        Block::Cards(vec![entry]),
        Block::Chart(chart),
    ]);
    Document { title: text(), subtitle: text(), emblem: None, blocks }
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
        let read = page.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
        assert_eq!(read, plain.replace("PLAIN", &text));
    }
}
