//! A sentence that is put anywhere but in plain view is never lost, and never face up.

use proptest::{collection::vec, prelude::*, sample::select};
use reading::{List, Overrides};

use super::sides;
use crate::{cards::About, notes::read_cards, playset::Playset, read_notes, support::*};

const MARK: &str = "zqxj";
const SENTENCES: [&str; 4] =
    ["Agnes drowned the zqxj groom.", "the zqxj did it", "Zqxj: a zqxj", "井戸の底にzqxjがいる"];
const UNKNOWN: [&str; 6] =
    ["Loose ends", "Odds", "Cabos sueltos", "Pêle-mêle", "Offene Fäden", "あれこれ"];
const SECRET: [&str; 8] = [
    "Secrets",
    "GM only",
    "What really happened",
    "Clues",
    "La verdad",
    "Indices",
    "Geheimnisse",
    "真相",
];

/// What may come before and after, all of it public.
const PARTS: [&str; 9] = [
    "## World\n- Fog\n",
    "## Premise\nThe wells have failed.\n",
    "## Questions\n- Who do you owe?\n",
    "## NPCs\n### Odile\n- Runs the market\n",
    "## PCs\n### Wren\n- Concept: Keeper\n",
    "## NPCs\n- Rook - ferryman\n  - Trouble: Drinks\n",
    "WORLD\n• Rain\n",
    "NPCs:\n- Agnes - abbess\n",
    "**Rules**\n1. No lies\n",
];
/// `{}` is what is buried, and `{>}` the same with each line quoted.
const ASIDES: [&str; 17] = [
    "%%{}%%",
    "- Mist %%{}%% and drizzle",
    "%%\n{}\n%%",
    "%% {}",
    "||{}||",
    "- Mist ||{}||",
    "<!-- {} -->",
    "<details>\n<summary>More</summary>\n\n{}\n\n</details>",
    "<aside>\n{}\n</aside>",
    "<div class=\"secret\">\n\n{}\n\n</div>",
    ">!{}!<",
    "> [!note]\n{>}",
    "> [!warning]- Careful\n{>}",
    "  > [!gm]\n{>}",
    "```\n{}\n```",
    "~~~\n{}\n~~~",
    "<details>\n<details open>\nMist\n</details>\n{}\n</details>",
];
/// These hold one line.
const TAGS: [&str; 20] = [
    "- ||Ghost||\n  - {}",
    "- %%Ghost%%\n  - {}",
    "- ||Ghost|| - {}",
    "- Mist ![[\n- {}",
    "- {} (face down)",
    "- {} (GM secret)",
    "- [GM] {}",
    "- {} #spoiler",
    "- {}（秘密）",
    "- {} [verdeckt]",
    "Secret: {}",
    "- **Twist 2:** {}",
    "- Vérité : {}",
    "- Mist (secreto: {})",
    "- Mist. What is really going on: {}",
    "- Mist ~~{}~~",
    "- Mist ^[{}]",
    "[^1]: {}",
    "- Secrets\n  - Worse\n    - {}",
    "Clues:\n{}",
];
/// `{h}` is a header that nobody knows.
const COLUMNS: [&str; 6] = [
    "| Name | Role | {h} |\n|-|-|-|\n| Ida | Baker | {} |",
    "| {h} | Text |\n|-|-|\n| {} | Mist |",
    "| Name | Role |\n|-|-|\n| Ida | Baker | {} |",
    "NPC\t{h}\tTrouble\nIda\t\"Firstly,\n{}\"\tVain",
    "About;{h};Text\nWorld;{};Mist",
    "About,Text,Face down\nWorld,{},yes",
];

/// A line or two with the mark in them, perhaps under a heading that would be public elsewhere.
fn buried() -> impl Strategy<Value = String> {
    let dress = [
        "{}",
        "- {}",
        "1. Mist\n   - {}",
        "World: {}",
        "NPC: Ida - {}",
        "###### World\n- {}",
        "NPCs:\n- {}",
        "###### {}",
        "| Text |\n|-|\n| {} |",
    ];
    (select(&SENTENCES[..]), select(dress.to_vec()))
        .prop_map(|(words, dress)| dress.replace("{}", words))
}

fn hiding_place() -> impl Strategy<Value = String> {
    let wrap = |inner: String, aside: &str| {
        let quoted = Vec::from_iter(inner.lines().map(|line| format!("> {line}"))).join("\n");
        aside.replace("{}", &inner).replace("{>}", &quoted)
    };
    let headings = || select([&UNKNOWN[..], &SECRET].concat());
    prop_oneof![
        (buried(), select(&ASIDES[..])).prop_map(move |(inner, aside)| wrap(inner, aside)),
        (buried(), select(&ASIDES[..]), select(&ASIDES[7..13]))
            .prop_filter_map("an aside is not closed", move |(inner, one, other)| {
                (one != "%% {}").then(|| wrap(wrap(inner, one), other))
            }),
        (select(&SENTENCES[..]), select(&TAGS[..]))
            .prop_map(|(words, tag)| tag.replace("{}", words)),
        (select(&SENTENCES[..]), select(&COLUMNS[..]), headings()).prop_map(
            |(words, table, header)| format!(
                "\n{}\n",
                table.replace("{}", words).replace("{h}", header)
            )
        ),
        // At the third level, an unknown heading could be a person's name.
        (buried(), headings(), select(vec![1, 2, 4, 5])).prop_map(|(inner, heading, depth)| {
            format!("{} {heading}\n{inner}", "#".repeat(depth))
        }),
        (
            select(&SENTENCES[..]),
            select(&SECRET[..]),
            select(vec!["### {h}\n- {}", "{h}:\n- {}", "**{h}**\n{}", "{h}\n• {}"])
        )
            .prop_map(|(words, heading, form)| form.replace("{}", words).replace("{h}", heading)),
    ]
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn a_buried_sentence_is_kept_and_is_not_face_up(
        before in vec(select(&PARTS[..]), 1..4),
        secret in hiding_place(),
        after in vec(select(&PARTS[..]), 0..3),
        gap in select(vec!["", "\n"]),
        line_end in select(vec!["\n", "\r\n"]),
    ) {
        let notes = format!("{}{gap}{secret}\n{gap}{}", before.join(gap), after.join(gap)).replace('\n', line_end);
        let has_mark = |words: &String| words.to_lowercase().contains(MARK);
        let reading = read_notes(&notes, &Playset::default(), &Overrides::new());
        let playset = reading.outcome.unwrap();
        let [seen, unseen] = sides(&playset);
        prop_assert!(!seen.iter().any(has_mark), "face up in:\n{notes}\n{}", playset.text());
        prop_assert!(unseen.iter().any(has_mark), "lost from:\n{notes}\n{}", playset.text());
        prop_assert!(!reading.preview.of(List::Public).any(|row| has_mark(&row.words)));

        let pasted = read_cards(&notes, &About::World, &[], &Overrides::new()).outcome.unwrap();
        prop_assert!(!has_mark(&format!("{:?}", pasted.cards)), "a card from:\n{notes}");
        prop_assert!(pasted.notes.iter().any(has_mark), "no note from:\n{notes}");
    }
}
