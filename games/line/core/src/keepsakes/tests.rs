use proptest::prelude::*;

use super::ShowKeepsakes;
use crate::{Move, Show, support::*};

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_prompt_book_has_each_roller_and_each_written_line_in_order(seeds in seeds(400)) {
        let game = properties::played::<Show>(&seeds);
        let (last, session) = (game.state(), game.clone());
        let book = in_full(&ShowKeepsakes, &session);
        let passages = Vec::from_iter(book.pieces().into_iter().flat_map(|it| it.passages));
        let rolls = Vec::from_iter(passages.iter().filter(|it| it.label.contains(" · ") && !it.stock.is_empty()));
        let rollers = Vec::from_iter(game.cx::<Show>().unwrap().timeline.moves().filter_map(|mv| match mv {
            Move::Roll(attempt) => Some(last.name(attempt.seat)),
            _ => None,
        }));
        prop_assert_eq!(rolls.len(), rollers.len());
        for (roll, roller) in rolls.iter().zip(rollers) {
            assert_has(&roll.stock, &[roller.as_str()]);
        }
        let quotes = passages.iter().filter(|it| it.label.starts_with("Line ")).map(|it| &it.text);
        prop_assert_eq!(listed(quotes), listed(last.quotes.iter().filter_map(|quote| quote.text.legible())));
    }
}

#[test]
fn the_prompt_book_gives_each_bio_as_the_program_does_before_the_show() {
    assert_has(
        &load(LINE).keepsakes()[0].markdown(),
        &[
            "### Ana\n\nshe/her\n\n- A scarf longer than she is\n- **Preferred Job:** Actor\n",
            "### 美咲",
        ],
    );
    assert_has(
        &load(PRODUCED).keepsakes()[1].markdown(),
        &["## The parts", "## The company\n\n### Ana"],
    );
}

#[test]
fn the_prompt_book_tells_what_stood_in_its_final_wording() {
    let book = load(LINE).keepsakes()[0].markdown();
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
