//! What any table needs, whatever it is playing.

use super::{Entry, Handout, cutouts, escape, form, line, page, paragraph, story, tag};
use crate::{
    content::three_acts::kind_name,
    record::Kind,
    rules::{
        line::BioField,
        three_acts::Kind::{Absolute, Concept, Power, Relationship, Trouble},
    },
    words,
};

/// Bios, or cards: a page of each kind.
pub fn blanks(kind: Kind) -> Handout {
    let with_lines = |labels: &[&str]| {
        labels.iter().fold(Entry::new("", ""), |it, label| it.fact(label, Some("")))
    };
    match kind {
        Kind::Line => {
            let labels = BioField::ALL.map(line::bio_label);
            let bio = with_lines(&labels.each_ref().map(String::as_str));
            Handout::new(
                words::blank_bios(),
                page("kit-form", words::blank_bios(), words::bios_are(), &cutouts(vec![bio; 6])),
            )
        }
        Kind::ThreeActs => {
            let kinds = [Concept, Trouble, Relationship, Power, Absolute("".into())]
                .map(|it| kind_name(&it));
            let pc = with_lines(&[&[words::characters_name()][..], &kinds].concat());
            let npc = with_lines(&[words::npcs_name(), words::aspect(), words::aspect()]);
            let note = with_lines(&[words::world_or_rule()]);
            let pcs = page("kit-form", words::blank_pcs(), words::pcs_how(), &cutouts(vec![pc; 6]));
            let rest = page(
                "kit-form kit-small",
                words::blank_wall(),
                "",
                &cutouts([vec![npc; 4], vec![note; 8]].concat()),
            );
            Handout::new(words::blank_cards(), pcs + &rest)
        }
    }
}

pub fn tracker(kind: Kind) -> Handout {
    let limits = form(&[words::lines(), words::veils()], Vec::new(), 3);
    let body = match kind {
        Kind::Line => line::tracker(None),
        Kind::ThreeActs => story::tracker(None),
    };
    Handout::new(
        words::tracker(),
        page("kit-form", words::tracker(), kind.name(), &(body + &limits)),
    )
}

pub fn pause_card() -> Handout {
    let body = [words::pause_card_how(), words::pause_card_then()].map(paragraph).concat()
        + &tag("small", words::pause_card_credit());
    Handout::new(words::pause_card(), page("kit-sign", words::pause(), "", &body))
}

/// `code` is an SVG of the `address`.
pub fn sign(kind: Kind, address: &str, code: &str) -> Handout {
    let pitch = match kind {
        Kind::Line => words::sign_for_line(),
        Kind::ThreeActs => words::sign_for_three_acts(),
    };
    // Someone may have to type it, so it wraps between its parts and not within one.
    let address = escape(address).replace('/', "/<wbr>").replace('.', "<wbr>.");
    let body = format!(
        "{}<div class=\"kit-code\">{code}</div>{}<small>{address}</small>",
        paragraph(words::players_wanted()),
        paragraph(words::scan_to_play()),
    );
    Handout::new(words::table_sign(), page("kit-sign", kind.name(), pitch, &body))
}
