//! What a table has built: the series bible, and the cards to cut out.

use super::{Block, Document, Entry, previously};
use crate::{
    content::three_acts::card_label,
    record::Timeline,
    rules::three_acts::{Party, Seat, Story, Target},
};

/// The world as the last of the `episodes` left it, and a note on each, with its title.
pub fn bible(title: &str, episodes: &[(String, &Timeline<Story>)]) -> Document {
    let mut document = Document::new(title, "The series bible");
    let Some(story) = episodes.last().map(|(_, last)| last.state()) else { return document };
    document.section("The cast", story.seats.iter().map(|seat| character(story, seat)).collect());
    document.section("Everyone else", npcs(story).collect());
    let wall = [("The world", Target::World), ("The rules", Target::Rules)];
    let wall = wall.map(|(name, target)| with_aspects(Entry::new(name, ""), story, target));
    document
        .section("The wall", wall.into_iter().filter(|entry| !entry.facts.is_empty()).collect());

    let episode = |(title, timeline): &(String, &Timeline<Story>)| {
        let entry = Entry::new(title, &billing(timeline.state()));
        previously(timeline).iter().fold(entry, |entry, line| entry.fact("", line.legible()))
    };
    document.section("Episodes", episodes.iter().map(episode).collect());
    document
}

/// T9: a card for each PC aspect and each note on the wall, and one for all of an NPC.
pub fn index_cards(title: &str, story: &Story) -> Document {
    let mut document = Document::new(title, "Cards to cut out");
    let owners =
        story.seats.iter().map(|seat| Target::Pc(seat.id)).chain([Target::World, Target::Rules]);
    let cards = owners.flat_map(|owner| story.aspects_on(owner)).map(|aspect| &aspect.card);
    let cards = cards.filter(|card| !card.text.is_struck()).map(|card| {
        let owner =
            if card.on.is_character() { story.target_name(card.on) } else { "The wall".into() };
        Entry::new(owner.as_str(), &card_label(card)).fact("", card.text.legible())
    });
    document
        .blocks
        .extend([Block::Heading("Cards".into()), Block::Cards(cards.chain(npcs(story)).collect())]);
    document
}

/// "Noir · Episode 2 · Spotlight on Vex".
pub(super) fn billing(story: &Story) -> String {
    let genre = story.genre.as_ref().and_then(|genre| genre.legible()).map(str::to_owned);
    let spotlight = story
        .season
        .spotlight()
        .map(|seat| format!("Spotlight on {}", story.name(Party::Pc(seat))));
    let parts = [genre, Some(format!("Episode {}", story.season.episode)), spotlight];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub(super) fn character(story: &Story, seat: &Seat) -> Entry {
    let player = seat.names.player.legible().filter(|_| !seat.names.pc.is_empty());
    let aside = player.map(|player| format!("played by {player}")).unwrap_or_default();
    with_aspects(Entry::new(seat.names.shown().as_str(), &aside), story, Target::Pc(seat.id))
}

fn npcs(story: &Story) -> impl Iterator<Item = Entry> {
    let entry = |npc| with_aspects(Entry::new(story.target_name(npc).as_str(), "NPC"), story, npc);
    story.npc_ids().map(Target::Npc).map(entry)
}

fn with_aspects(entry: Entry, story: &Story, target: Target) -> Entry {
    story.aspects_on(target).map(|aspect| &aspect.card).fold(entry, |entry, card| {
        let plain = card.kind == crate::rules::three_acts::Kind::Plain || !target.is_character();
        entry.fact(&if plain { String::new() } else { card_label(card) }, card.text.legible())
    })
}
