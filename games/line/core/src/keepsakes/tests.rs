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
        let rolls = Vec::from_iter(passages.iter().filter(|it| it.label.contains(" · ")));
        let rollers = Vec::from_iter(game.cx::<Show>().unwrap().timeline.moves().filter_map(|mv| match mv {
            Move::Roll(attempt) => Some(last.name(attempt.seat)),
            _ => None,
        }));
        prop_assert_eq!(rolls.len(), rollers.len());
        for (roll, roller) in rolls.iter().zip(rollers) {
            assert_has(&roll.stock, &[roller.as_str()]);
        }
        let quotes = passages.iter().filter(|it| it.stock.is_empty()).map(|it| &it.text);
        prop_assert_eq!(listed(quotes), listed(last.quotes.iter().filter_map(|quote| quote.text.legible())));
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

#[test]
fn the_curtain_call_praises_everyone_for_what_was_most_theirs() {
    let game = show(
        "player Cy; player Dee; roll Cy cue 3; roll Ben cue 3; roll Ben enter 6; undo
         roll Ben direct 4 shame; roll Ben cue 1; leave Cy; end",
    );
    assert_eq!(
        Vec::from_iter(game.show().cast.into_iter().map(|creative| creative.praise)),
        [
            "Faced the house first.",
            "Had notes, and gave them. Looked an old embarrassment in the eye. \
             Gave us an effect that nobody saw coming.",
            "Kept the magic running.",
            "Got through a whole opening night without once needing the die.",
        ]
    );
}
