//! What a table has built: the series bible, and the cards to cut out.

use engine::{
    Cx,
    keepsake::{Block, Document, Entry, left_to_right},
};

use crate::{
    rules::{Card, Kind, Party, Seat, Story, Target},
    season::{RecapLine, in_full},
    wording::{billing, card_label},
};

/// The world as the last of the `episodes` left it, and a note on each, with its title.
pub fn bible(title: &str, episodes: &[Cx<Story>]) -> Document {
    let mut document = Document::new(title, words::the_series_bible());
    let Some(&last) = episodes.last() else { return document };
    let story = last.state;
    document.emblem = Some(story.cover().emblem);
    let pc = |seat: &Seat| with_cards(billed(last, seat), cards_on(story, Target::Pc(seat.id)));
    document.section(words::the_cast(), story.seats.iter().map(pc).collect());
    document.section(words::everyone_else(), npcs(story).collect());
    let wall = [(words::the_world(), Target::World), (words::the_rules(), Target::Rules)];
    let wall = wall.map(|(name, target)| with_cards(Entry::new(name, ""), cards_on(story, target)));
    document.section(
        words::the_wall(),
        wall.into_iter().filter(|entry| !entry.facts.is_empty()).collect(),
    );

    let episode = |cx: &Cx<Story>| {
        let story = cx.state;
        let told = in_full(*cx).into_iter().map(|line| match line {
            RecapLine::Told(own) => own.to_string(),
            ours => left_to_right(&ours.tell(story)),
        });
        told.fold(Entry::new(&cx.saved.name(), &billing(story, true)), |entry, line| {
            entry.fact("", Some(&line))
        })
    };
    document.section(words::episodes(), episodes.iter().map(episode).collect());
    document
}

/// T9: a card for each PC aspect and each note on the wall, and one for all of an NPC.
pub fn index_cards(cx: Cx<Story>) -> Document {
    let story = cx.state;
    let mut document = Document::new(&cx.saved.name(), words::cards_to_cut_out());
    document.emblem = Some(story.cover().emblem);
    let owners =
        story.seats.iter().map(|seat| Target::Pc(seat.id)).chain([Target::World, Target::Rules]);
    let cards = owners.flat_map(|owner| cards_on(story, owner));
    let cards = cards.filter(|card| !card.text.is_struck()).map(|card| {
        let owner = if card.on.is_character() {
            story.target_name(card.on)
        } else {
            words::the_wall().into()
        };
        let entry = Entry::new(owner.as_str(), &card_label(card)).fact("", card.text.legible());
        match card.on {
            Target::Pc(seat) => entry.with_emblem(story.looks.of(seat, cx.saved).emblem),
            _ => entry,
        }
    });
    document.blocks.extend([
        Block::Heading(words::cards().into()),
        Block::Cards(cards.chain(npcs(story)).collect()),
    ]);
    document
}

/// A PC, and who played them.
pub(super) fn billed(cx: Cx<Story>, seat: &Seat) -> Entry {
    let story = cx.state;
    let player = seat.names.player.legible().filter(|_| !seat.names.pc.is_empty());
    Entry::new(
        story.name(Party::Pc(seat.id)).as_str(),
        &player.map(words::played_by).unwrap_or_default(),
    )
    .with_emblem(story.looks.of(seat.id, cx.saved).emblem)
}

fn npcs(story: &Story) -> impl Iterator<Item = Entry> {
    let entry = |npc| {
        with_cards(Entry::new(story.target_name(npc).as_str(), words::npc()), cards_on(story, npc))
    };
    story.npc_ids().map(Target::Npc).map(entry)
}

fn cards_on(story: &Story, target: Target) -> impl Iterator<Item = &Card> {
    story.aspects_on(target).map(|aspect| &aspect.card)
}

pub(super) fn with_cards<'a>(entry: Entry, cards: impl Iterator<Item = &'a Card>) -> Entry {
    cards.fold(entry, |entry, card| {
        let is_plain = card.kind == Kind::Plain || !card.on.is_character();
        entry.fact(&if is_plain { String::new() } else { card_label(card) }, card.text.legible())
    })
}
