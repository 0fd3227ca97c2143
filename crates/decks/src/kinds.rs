//! Which decks there are, what each is called, and what its cards look like.

use engine::{Folded, MAX_NAME};

use super::{Blank, GENERAL, GENRES, OTHER_PC, ROLLER, cards, parts};
use crate::keywords::Keyword;

/// The most characters in a part of a card that is not a name.
const MAX_IDEA: usize = 200;

/// The table's own wordings for each result of Line?. Ours are messages, so that every phone has them.
const RESULTS: &str = "line-low line-mid line-high choice-low choice-mid choice-high \
    wait-low wait-mid wait-high exit-low exit-mid exit-high cue-low cue-mid cue-high \
    direct-low direct-mid direct-high enter-low enter-mid enter-high";

/// Each file of ours, and the decks in it. Every genre's file has the same as [`GENERAL`].
const FILES: [(&str, &str); 9] = [
    ("line", "title opening prop choice cue misfire ending part want"),
    ("line", "whisper line cover parting chore note motivation"),
    ("line", "scene-change plot-twist warm-up offstage walk-on"),
    ("line", RESULTS),
    ("bios", "name pronouns appearance job production shame"),
    (GENERAL, "name concept relationship trouble power absolute world rules npc antagonist"),
    (GENERAL, "ask"),
    ("story", "question big-question complication scene-1 scene-2 scene-3 twist"),
    ("tarot", "tarot"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    pub file: &'static str,
    pub name: &'static str,
}

impl Deck {
    /// A card of this one is a whole production, on several lines.
    pub const PRODUCTIONS: Self = Self { file: "productions", name: "production" };
    /// Of parts, and of props.
    pub const MOST_IN_A_PRODUCTION: usize = 24;
    pub const PROPS: Self = Self { file: "line", name: "prop" };
    pub(crate) const CONCEPTS: Self = Self { file: GENERAL, name: "concept" };
    pub(crate) const STAGE_NAMES: Self = Self { file: "bios", name: "name" };
    pub(crate) const PC_NAMES: Self = Self { file: GENERAL, name: "name" };

    pub fn all() -> impl Iterator<Item = Self> {
        let decks = |(file, names): (_, &'static str)| {
            names.split(' ').map(move |name| Self { file, name })
        };
        FILES.into_iter().flat_map(decks).chain([Self::PRODUCTIONS])
    }

    pub fn find(file: &str, name: &str) -> Option<Self> {
        let file = if GENRES.iter().any(|(_, genre)| *genre == file) { GENERAL } else { file };
        Self::all().find(|deck| deck.file == file && deck.name == name)
    }

    /// The first that a heading could mean: "prop", "Props", or its label.
    pub fn named(heading: &str) -> Option<Self> {
        let heading = Folded::new(heading);
        let singular = |words: &str| words.trim_end_matches('S').to_owned();
        let wanted = singular(Keyword::in_english(&heading));
        let is_called = |name| singular(Folded::new(name).as_str()) == wanted;
        let by_label = Self::all().find(|deck| Folded::new(&deck.label()) == heading);
        by_label
            .or_else(|| Self::all().find(|deck| is_called(deck.name) || is_called(deck.heading())))
    }

    /// What a file that holds any of them calls it. Two names are each used in two of our files.
    pub fn heading(self) -> &'static str {
        match self {
            Self::STAGE_NAMES => "stage-name",
            Self::PRODUCTIONS => "ready-production",
            _ => self.name,
        }
    }

    /// The id of the game that draws from it. One file of decks spans them all, so all are listed here.
    pub fn game(self) -> &'static str {
        if matches!(self.file, "line" | "bios" | "productions") { "line" } else { "three-acts" }
    }

    /// The one to show first, of a game that has any.
    pub fn first_of(game: &str) -> Option<Self> {
        [Self::PROPS, Self::CONCEPTS].into_iter().find(|deck| deck.game() == game)
    }

    /// Whether each genre has one of its own.
    pub fn goes_by_genre(self) -> bool {
        self.file == GENERAL
    }

    /// Its cards, in a file of ours.
    pub fn cards(self, file: &str) -> Vec<String> {
        let mut all = Vec::<String>::new();
        for line in cards(file, self.name) {
            match all.last_mut() {
                Some(last) if self.continues(line) => *last += &format!("\n{line}"),
                _ => all.push(line.into()),
            }
        }
        all
    }

    /// Whether a line belongs to the card above it.
    pub(crate) fn continues(self, line: &str) -> bool {
        self == Self::PRODUCTIONS && parts(line) != ["title"]
    }

    /// The most characters in each part of one of its lines, unless it takes no such line.
    pub fn limits(self, line: &str) -> Option<&'static [usize]> {
        Some(match (self.name, parts(line)) {
            (_, ["title" | "prop"]) if self == Self::PRODUCTIONS => &[MAX_NAME; 2],
            (_, ["opening"]) if self == Self::PRODUCTIONS => &[MAX_NAME, MAX_IDEA],
            (_, ["part"]) if self == Self::PRODUCTIONS => &[MAX_NAME; 3],
            _ if self == Self::PRODUCTIONS => return None,
            ("name" | "pronouns" | "title" | "part" | "want", _) => &[MAX_NAME],
            ("absolute", _) => &[MAX_IDEA, MAX_NAME],
            ("npc" | "antagonist" | "ask", _) => &[MAX_NAME, MAX_IDEA],
            ("tarot", _) => &[MAX_NAME, MAX_IDEA, MAX_IDEA],
            _ => &[MAX_IDEA],
        })
    }

    /// How a card is written, if there is anything to know.
    pub fn form(self) -> Option<String> {
        Some(match self.name {
            _ if self == Self::PRODUCTIONS => words::production_card_form().into(),
            _ if self.is_of_wordings() => words::wording_card_form(ROLLER),
            "absolute" => words::absolute_card_form().into(),
            "npc" | "antagonist" => words::npc_card_form().into(),
            "tarot" => words::tarot_card_form().into(),
            "ask" => words::ask_card_form().into(),
            "scene-1" | "scene-2" | "scene-3" | "twist" => {
                words::pattern_card_form(Blank::ALL.map(Blank::token).join(" "))
            }
            "relationship" => words::relationship_card_form(OTHER_PC),
            _ => return None,
        })
    }

    /// No file of ours has any cards in it.
    pub fn is_of_wordings(self) -> bool {
        RESULTS.split(' ').any(|name| name == self.name)
    }

    pub fn label(self) -> String {
        let Some((action, band)) = self.name.split_once('-').filter(|_| self.is_of_wordings())
        else {
            return self.plain_label().into();
        };
        let action = match action {
            "line" => words::action_line(),
            "choice" => words::action_choice(),
            "wait" => words::action_wait(),
            "exit" => words::action_exit(),
            "cue" => words::action_cue(),
            "direct" => words::action_direct(),
            _ => words::action_enter(),
        };
        let band = match band {
            "low" => words::band_low(),
            "mid" => words::band_mid(),
            _ => words::band_high(),
        };
        words::deck_wordings(action, band)
    }

    fn plain_label(self) -> &'static str {
        match self.name {
            _ if self == Self::PRODUCTIONS => words::deck_productions(),
            _ if self == Self::STAGE_NAMES => words::deck_stage_names(),
            "title" => words::a_title(),
            "opening" => words::an_opening(),
            "prop" => words::a_prop(),
            "choice" => words::a_big_choice(),
            "cue" => words::a_cue(),
            "misfire" => words::a_misfire(),
            "ending" => words::a_way_to_end(),
            "part" => words::deck_parts(),
            "want" => words::deck_wants(),
            "whisper" => words::deck_whispers(),
            "line" => words::deck_lines(),
            "cover" => words::deck_covers(),
            "parting" => words::deck_partings(),
            "chore" => words::deck_chores(),
            "note" => words::deck_notes(),
            "motivation" => words::deck_motivations(),
            "scene-change" => words::deck_scene_changes(),
            "plot-twist" => words::deck_plot_twists(),
            "warm-up" => words::deck_warm_ups(),
            "offstage" => words::deck_offstage(),
            "walk-on" => words::deck_walk_ons(),
            "pronouns" => words::bio_pronouns(),
            "appearance" => words::bio_appearance(),
            "job" => words::bio_job(),
            "production" => words::bio_production(),
            "shame" => words::bio_shame(),
            "name" => words::characters_name(),
            "concept" => words::concept(),
            "relationship" => words::relationship(),
            "trouble" => words::trouble(),
            "power" => words::power(),
            "absolute" => words::absolute(),
            "world" => words::the_world(),
            "rules" => words::the_rules(),
            "npc" => words::npc(),
            "antagonist" => words::deck_antagonists(),
            "ask" => words::deck_asks(),
            "scene-1" => words::deck_scenes_one(),
            "scene-2" => words::deck_scenes_two(),
            "scene-3" => words::deck_scenes_three(),
            "twist" => words::deck_twists(),
            "question" => words::deck_questions(),
            "big-question" => words::the_big_question(),
            "complication" => words::the_gms_complication(),
            "tarot" => words::deck_tarot(),
            name => name,
        }
    }
}
