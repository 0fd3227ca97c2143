//! LR11: the curtain call goes round the company, and then goes home.

use engine::{Action, Audience, Key, Viewer, keepsake::Poster};
use serde::{Deserialize, Serialize};

use crate::{
    Prompt, ShowIntent,
    history::{castings, parts_passage},
    poster::Posters,
    review::{Notice, notices},
    rules::{Beat, Phase, Show},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CurtainView {
    pub step: CurtainStep,
    pub bows: Vec<Bow>,
    /// `None` until one has been starred or written.
    pub ending: Option<Prompt>,
    /// The way to end that was last dealt, which may be how it did.
    pub dealt_ending: Option<String>,
    pub next: Action,
    pub skip_to_posters: Action,
    /// Each under the name of whoever it is for, once it is time. A phone has only its own.
    pub posters: Vec<(String, Poster)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CurtainStep {
    Bow(Key),
    /// What the play was called, and how it ended.
    Summary,
    Posters,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bow {
    pub creative: Key,
    pub parts: String,
    /// What the review says of them.
    pub notice: String,
}

impl CurtainView {
    pub(super) fn new(viewer: Viewer<Show>) -> Option<Self> {
        let cx = viewer.cx;
        let show = cx.state;
        let Phase::Over { .. } = show.phase else { return None };
        let (notices, castings, corrections) =
            (notices(cx), castings(cx.timeline), cx.saved.corrections());
        let bow = |Notice { seat, passage, .. }: &Notice| {
            Some(Bow {
                creative: show.creative(*seat).ok()?.key,
                parts: parts_passage(show, *seat, &castings, &corrections)?
                    .kept()
                    .unwrap_or_default()
                    .into(),
                notice: passage.kept().unwrap_or_default().into(),
            })
        };
        let bows = Vec::from_iter(notices.iter().filter_map(bow));
        let steps = Vec::from_iter(
            bows.iter().map(|it| CurtainStep::Bow(it.creative)).chain([CurtainStep::Summary]),
        );
        let step = steps.get(show.bows).copied().unwrap_or(CurtainStep::Posters);
        Some(Self {
            step,
            bows,
            ending: show.run.ending().and_then(Prompt::of_beat),
            dealt_ending: show
                .run
                .latest(Beat::Ending)
                .filter(|it| !it.is_confirmed)
                .and_then(|it| it.text.legible())
                .map(String::from),
            next: viewer.action(ShowIntent::Bows(show.bows.saturating_add(1))),
            skip_to_posters: viewer.action(ShowIntent::Bows(steps.len())),
            posters: if step == CurtainStep::Posters {
                posters(viewer, &notices)
            } else {
                Vec::new()
            },
        })
    }
}

fn posters(viewer: Viewer<Show>, notices: &[Notice]) -> Vec<(String, Poster)> {
    let show = viewer.cx.state;
    let posters = Posters::of(viewer.cx);
    let starring = |it: &Notice| (show.short_name(it.seat).to_string(), posters.starring(it));
    let for_the_table = (words::everyone().into(), posters.for_the_table());
    match viewer.audience {
        Audience::Seat(own) => {
            let is_own = |it: &&Notice| show.creative(it.seat).is_ok_and(|it| it.key == own);
            vec![notices.iter().find(is_own).map_or(for_the_table, starring)]
        }
        _ => notices.iter().map(starring).chain([for_the_table]).collect(),
    }
}
