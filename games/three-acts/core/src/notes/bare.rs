//! A word processor's headings are pasted as lines like any other. One that is missed would leave
//! what is under it with the heading before, so a line that may be one is taken for one.

use reading::{
    Label, Place,
    marks::{COLONS, split_name},
    outline::{Block, CAPITALS},
    secrecy::{Secrecy, is_divider, is_secretive},
};

pub fn find_headings(blocks: &mut [Block]) {
    for at in 1..blocks.len() {
        if is_heading(blocks[..at - 1].last(), &blocks[at - 1], &blocks[at]) {
            let next = blocks[at].level;
            blocks[at - 1].promote(next);
        }
    }
}

fn is_heading(before: Option<&Block>, block: &Block, next: &Block) -> bool {
    let is_labelled = Label::split(&block.words).is_some_and(|(label, _)| !label.is_for_the_gm());
    let is_over_nothing = next.is_heading && next.level < CAPITALS;
    if block.is_heading || !block.is_short() || is_labelled || is_over_nothing {
        return false;
    }
    let secrecy = Secrecy::of(&block.words);
    let is_an_act = !block.is_listed
        && matches!(Label::split(&block.words), Some((Label::At(Place::Act(_)), _)))
        && !next.is_short();
    let is_known = is_an_act || Label::of(&secrecy.words).is_some_and(|label| label.is_part());
    let is_undivided = split_name(&block.words).1.is_empty();
    let is_over_prose =
        is_undivided && !next.is_heading && next.table.is_none() && !next.is_short();
    if is_divider(&block.words) {
        return true;
    }
    // "2. NPCs", in a document whose parts are numbered.
    if block.is_listed {
        let ends_list = !next.is_listed && next.level < block.level;
        return is_known && next.level != block.level || ends_list && is_over_prose && next.follows;
    }
    let is_secret =
        is_secretive(&block.words) && secrecy.words == block.words && !block.words.contains(COLONS);
    let begins_paragraph =
        !block.follows && next.follows && before.is_some_and(|it| !it.is_heading);
    is_known
        || is_secret
        || block.is_in_capitals() && !next.is_in_capitals()
        || is_over_prose && before.is_some_and(|it| !it.is_bare())
        || is_undivided && begins_paragraph
}
