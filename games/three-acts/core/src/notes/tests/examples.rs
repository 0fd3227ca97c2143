//! Pastes as they come out of other programs, and what each was meant to be. They are model-written.

use decks::{Deck, Genre, Pile};
use serde::Deserialize;

use super::{pasted_deck, pasted_names, pasted_notes, sides};

#[derive(Deserialize)]
struct Example {
    read: String,
    typed: String,
    /// These five are exact.
    title: Option<String>,
    npcs: Option<Vec<String>>,
    pcs: Option<Vec<String>>,
    cards: Option<Vec<String>>,
    names: Option<Vec<String>>,
    /// Each a whole card or line that players see.
    #[serde(default)]
    public: Vec<String>,
    /// Each kept where they do not.
    #[serde(default)]
    hidden: Vec<String>,
    #[serde(default)]
    absent: Vec<String>,
}

impl Example {
    fn faults(&self, text: &str) -> Result<Vec<String>, Box<dyn std::error::Error>> {
        let differs = |meant: &Option<Vec<String>>, found: Vec<String>| {
            meant.as_ref().filter(|it| **it != found).map(|it| format!("{found:?} for {it:?}"))
        };
        if self.read == "names" {
            let names = pasted_names(text).iter().map(|it| it.name.to_string()).collect();
            return Ok(Vec::from_iter(differs(&self.names, names)));
        }
        if let Some(deck) = self.read.strip_prefix("deck ") {
            let pile = Pile::new(Genre::Every, Deck::named(deck).unwrap());
            let cards = pasted_deck(&pile, text)?.added(&pile).cloned().collect();
            return Ok(Vec::from_iter(differs(&self.cards, cards)));
        }
        let playset = pasted_notes(text)?;
        let [seen, unseen] = sides(&playset);
        let people = |is_pc| {
            let people = playset.people.iter().filter(|it| it.is_pc == is_pc && !it.face_down);
            people.map(|it| it.name.to_string()).collect()
        };
        let is_in = |side: &[String], words: &String| side.iter().any(|it| it.contains(words));
        let mut faults = Vec::new();
        faults.extend(differs(
            &self.title.clone().map(|it| vec![it]),
            vec![playset.title.to_string()],
        ));
        faults.extend(differs(&self.npcs, people(false)));
        faults.extend(differs(&self.pcs, people(true)));
        faults.extend(
            self.public.iter().filter(|it| !seen.contains(it)).map(|it| format!("unseen: {it}")),
        );
        faults.extend(
            self.hidden.iter().filter(|it| !is_in(&unseen, it)).map(|it| format!("lost: {it}")),
        );
        let private = self.hidden.iter().chain(&self.absent);
        faults.extend(private.filter(|it| is_in(&seen, it)).map(|it| format!("leaked: {it}")));
        faults.extend((!faults.is_empty()).then(|| playset.text()));
        Ok(faults)
    }
}

#[test]
fn each_is_read_as_it_was_meant_however_it_was_saved() {
    let files = [
        include_str!("../../../../../../tests/fixtures/reading/pasted.json"),
        include_str!("../../../../../../tests/fixtures/reading/elsewhere.json"),
    ];
    let mut report = Vec::new();
    for example in
        files.into_iter().flat_map(|it| serde_json::from_str::<Vec<Example>>(it).unwrap())
    {
        let lines = example.typed.replace("\r\n", "\n");
        let mut saves = [
            example.typed.clone(),
            format!("\u{FEFF}{}", lines.replace('\n', "\r\n")),
            lines.replace('\n', "\r"),
            format!("\n{lines}\n\n"),
            lines.trim_end().into(),
        ]
        .into_iter();
        report.extend(saves.find_map(|text| {
            let faults = example.faults(&text).unwrap_or_else(|why| vec![why.to_string()]);
            (!faults.is_empty()).then(|| format!("{text:?}\n{}", faults.join("\n")))
        }));
    }
    assert!(report.is_empty(), "{}", report.join("\n\n"));
}
