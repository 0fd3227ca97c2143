//! Writing a creative's bio, on the tablet or on a phone.

use table_read::{
    cards::Parcel,
    content::line::{field_deck, field_label},
    rules::{
        SeatId,
        line::{Bio, BioField, Hook, Move, Phase},
    },
};

use super::with_show;
use crate::ui::{
    dialog,
    draft::Draft,
    ideas::{self, Decks},
    phone,
    table::{self, move_button},
    widgets::*,
};

/// The drafts of one bio's fields.
#[derive(Clone, Copy)]
pub struct BioDrafts(usize);

impl BioDrafts {
    /// A bio that has no seat yet.
    pub const NEW: Self = Self(usize::MAX);

    fn of(seat: SeatId) -> Self {
        Self(seat.0.into())
    }

    pub fn read(self, saved: &Bio) -> Bio {
        let mut bio = Bio::default();
        BioField::ALL
            .into_iter()
            .for_each(|field| bio[field] = self.draft(field).text_or(&saved[field]));
        bio
    }

    pub fn fill(self, bio: &Bio) {
        BioField::ALL.into_iter().for_each(|field| self.draft(field).set(bio[field].as_str()));
    }

    pub fn clear(self) {
        BioField::ALL.into_iter().for_each(|field| self.draft(field).clear());
    }

    pub fn fields(self, saved: &Bio, submit: impl Fn() + Clone + 'static) -> Piece {
        let one = |which: BioField| {
            let suggest = move || {
                ideas::draw("bios", field_deck(which), move |card| self.draft(which).set(card))
            };
            field(field_label(which), self.draft(which), saved[which].as_str())
                .hint(hint(which))
                .suggest(suggest)
                .on_enter(submit.clone())
        };
        each(BioField::ALL, one)
    }

    pub fn invent_button(self) -> Button {
        button("Invent all of it", move || {
            ideas::with("bios", move |decks| self.fill(&invented(decks)))
        })
        .repeats()
    }

    fn draft(self, field: BioField) -> Draft {
        Draft(field_deck(field), self.0)
    }
}

pub fn invented(decks: &Decks) -> Bio {
    let mut bio = Bio::default();
    BioField::ALL.into_iter().for_each(|field| bio[field] = decks.draw(field_deck(field)).into());
    bio
}

/// LR10: the three lines that modify rolls. Nobody is dealt pronouns or a face.
pub fn dealt(mut bio: Bio, decks: &Decks) -> Bio {
    for field in Hook::ALL.map(Hook::field) {
        bio[field] = decks.draw(field_deck(field)).into();
    }
    bio
}

pub fn summary(bio: &Bio) -> Piece {
    let line = |(label, field): (&'static str, BioField)| {
        (!bio[field].is_empty())
            .then(|| p("", (span("label", label), " ", span("own", bio[field].as_str()))))
    };
    each(
        [
            ("Looks", BioField::Appearance),
            ("Job", BioField::Job),
            ("Last in", BioField::Production),
            ("Once", BioField::Shame),
        ],
        line,
    )
}

pub fn open_new() {
    dialog::open("Play as yourself", || {
        let drafts = BioDrafts::NEW;
        let join = move || {
            table::take_then(Move::Join(drafts.read(&Bio::default())), move || {
                drafts.clear();
                dialog::close();
            });
        };
        let about = p(
            "dim",
            "Your real name and your real disasters, school plays included. Only the name is needed.",
        );
        (
            about,
            div("stack typing", drafts.fields(&Bio::default(), join)),
            dialog::actions(button("Join the company", join).primary()),
        )
            .view()
    });
}

pub fn open(seat: SeatId) {
    dialog::open("Bio", move || {
        with_show(|show| {
            let Ok(creative) = show.creative(seat) else {
                return p("", "They are no longer in the program.");
            };
            let (drafts, saved) = (BioDrafts::of(seat), creative.bio.clone());
            let done = move || {
                drafts.clear();
                dialog::close();
            };
            let save = move || match drafts.read(&saved) {
                bio if bio == saved => done(),
                bio => table::take_then(Move::Rewrite(seat, bio), done),
            };
            let presence = match (show.phase, creative.role) {
                (Phase::Over { .. }, _) => None,
                (_, None) => Some(move_button("Bring them back", Move::Return(seat))),
                (Phase::Casting, _) => {
                    Some(button("Remove", move || table::take_then(Move::Uncast(seat), done)))
                }
                (Phase::Running { .. }, _) => Some(button("Leave the table", move || {
                    table::take_then(Move::Leave(seat), done)
                })),
            };
            let parcel = Parcel::Creative(creative.bio.legible());
            let buttons = (
                button("Save", save.clone()).primary(),
                drafts.invent_button(),
                phone::code_button("Take it home", parcel),
                presence,
            );
            (drafts.fields(&creative.bio, save), dialog::actions(buttons)).view()
        })
    });
}

fn hint(field: BioField) -> &'static str {
    match field {
        BioField::Name | BioField::Pronouns => "",
        BioField::Appearance => "What the audience notices first",
        BioField::Job => "+1 when it applies",
        BioField::Production => "+1 when this brings it back",
        BioField::Shame => "−1 when it haunts you, which is funnier",
    }
}
