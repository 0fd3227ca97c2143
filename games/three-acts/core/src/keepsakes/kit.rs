//! A story, prepared or in progress. Only the GM's page has anything that is face down.

use super::{
    Block, Entry, Handout, Limits, blocks_html, cutouts, form, page, paragraph, sheet::sheet,
};
use crate::{
    content::{
        Narrate,
        three_acts::{house_rules, kind_name, stance_name},
    },
    rules::{
        Position,
        three_acts::{AspectId, Kind, Party, Place, Playset, Prepared, Seat, Story, Tap, Target},
    },
    words,
};

/// Rows for six players and a GM.
const ROWS: usize = 7;

pub(crate) fn playset_handouts(title: &str, playset: &Playset) -> Vec<Handout> {
    let handouts = [to_claim(title, playset), wall(title, playset)];
    handouts.into_iter().filter(|it| !it.html.is_empty()).collect()
}

/// The `world` is the story's as it stands, and `unused` is what its playset has yet to give it.
pub(crate) fn story_handouts(
    title: &str,
    at: &Position<Story>,
    world: &Playset,
    unused: &Playset,
    limits: &Limits,
) -> Vec<Handout> {
    let Position { state: story, top } = at;
    let seats = top.board.seats().iter().filter_map(|seat| story.seat(*seat).ok());
    let sheets = seats.map(|seat| played_sheet(title, story, seat));

    let mut on_board = world.clone();
    let is_put_away = |name| top.board.put_away.iter().any(|npc| story.npcs[npc.0] == name);
    on_board.people.retain(|person| !is_put_away(person.name.clone()));

    let progress = words::card_heading(title, story.progress());
    let standing = |body: String| match body.is_empty() {
        true => body,
        false => page("kit-form", words::where_things_stand(), &progress, &body),
    };
    let standing = standing(tracker(Some(at)) + &limits.html()) + &standing(under_way(at));
    let handouts = [
        Handout::new(words::pcs_sheets(), sheets.collect()),
        to_claim(title, unused),
        wall(title, &on_board),
        Handout::new(words::where_things_stand(), standing),
    ];
    handouts.into_iter().filter(|it| !it.html.is_empty()).collect()
}

fn played_sheet(title: &str, story: &Story, seat: &Seat) -> String {
    let cards = story.aspects_on(Target::Pc(seat.id));
    let cards = cards.filter_map(|it| Some((label(&it.card.kind), it.card.text.legible()?)));
    let subtitle = match seat.names.player.legible() {
        Some(player) => words::card_heading(title, words::played_by(player)),
        None => title.into(),
    };
    let points = (!story.is_building()).then(|| seat.hand.points.to_string());
    let name = story.name(Party::Pc(seat.id));
    sheet(name.as_str(), &subtitle, cards.collect(), points.unwrap_or_default())
}

fn to_claim(title: &str, playset: &Playset) -> Handout {
    let sheets = playset.people.iter().filter(|it| it.is_pc).map(|pc| {
        let cards = playset.at(&pc.place()).map(|card| (label(&card.kind), card.text.as_str()));
        sheet(pc.name.as_str(), title, cards.collect(), String::new())
    });
    Handout::new(words::pcs_to_claim(), sheets.collect())
}

fn wall(title: &str, playset: &Playset) -> Handout {
    let lists = [Place::World, Place::Rules, Place::Questions].map(|it| pile(playset, &it, false));
    let lists = lists.into_iter().filter(|it| !it.facts.is_empty());
    let npcs = playset.people.iter().filter(|it| !it.is_pc && !it.face_down);
    let piles = Vec::from_iter(lists.chain(npcs.map(|it| pile(playset, &it.place(), false))));
    let html = (!piles.is_empty() || !playset.premise.is_empty()).then(|| {
        let body = paragraph(playset.premise.as_str()) + &cutouts(piles);
        page("kit-wall", words::the_wall(), title, &body)
    });
    Handout::new(words::the_wall(), html.unwrap_or_default())
}

/// The open scene, its conflict, the pinned cards and the offers that wait, if there are any.
fn under_way(Position { state: story, top }: &Position<Story>) -> String {
    let board = &top.board;
    let quote = |id: &AspectId| {
        let card = &story.aspect(*id).ok()?.card;
        Some(words::card_of(card.text.legible()?, story.target_name(card.on)))
    };
    let scene = story.scene().map(|scene| {
        let framing = &board.framing;
        let guests =
            scene.cast.iter().map(|seat| Party::Pc(*seat)).filter(|it| *it != scene.caller);
        let npcs = framing.npcs.iter().map(|npc| story.target_name(Target::Npc(*npc)));
        let company = Vec::from_iter(guests.map(|guest| story.name(guest)).chain(npcs));
        let lines = [
            (!company.is_empty()).then(|| words::scene_company(&company)),
            framing.place.legible().map(words::note_place),
            framing.want.legible().map(words::note_want),
            framing.about.as_ref().and_then(quote),
        ];
        (words::scene_of(story.name(scene.caller)), Vec::from_iter(lines.into_iter().flatten()))
    });
    let side = |Tap(party, stance, card)| {
        let side = words::card_heading(story.name(party), stance_name(stance));
        card.as_ref().and_then(quote).map_or(side.clone(), |card| words::labelled(side, card))
    };
    let offers = story.offers.iter().filter_map(|card| {
        let (from, to) = (story.name(card.by), story.target_name(card.on));
        Some(words::labelled(words::offer_label(from, to, label(&card.kind)), card.text.legible()?))
    });
    let lists: [(&str, Vec<String>); 3] = [
        (words::conflict(), board.sides(story).into_iter().map(side).collect()),
        (words::pinned(), story.pinned.iter().filter_map(quote).collect()),
        (words::offer(), offers.collect()),
    ];
    let lists = lists.into_iter().filter(|(_, lines)| !lines.is_empty());
    let entry = |(heading, lines): (String, Vec<String>)| {
        lines.iter().fold(Entry::new(&heading, ""), |entry, line| entry.fact("", Some(line)))
    };
    let lists = scene.into_iter().chain(lists.map(|(heading, lines)| (heading.into(), lines)));
    let entries = Vec::from_iter(lists.map(entry));
    if entries.is_empty() { String::new() } else { blocks_html(&[Block::Entries(entries)]) }
}

pub(crate) fn gm_page(title: &str, playset: &Playset) -> Handout {
    let npcs = playset.people.iter().filter(|it| !it.is_pc).map(|npc| match npc.face_down {
        true => Entry::new(npc.name.as_str(), words::face_down())
            .with_prepared(playset.at(&npc.place())),
        false => pile(playset, &npc.place(), true),
    });
    let wall = [Place::World, Place::Rules].map(|place| pile(playset, &place, true));
    let secrets =
        wall.into_iter().chain(npcs).filter(|it| !it.facts.is_empty() || !it.aside.is_empty());
    let lists = [Place::Act(1), Place::Act(2), Place::Act(3), Place::Notes]
        .map(|it| pile(playset, &it, false));
    let sections = [
        (words::face_down(), Vec::from_iter(secrets)),
        (words::for_the_gm(), Vec::from_iter(lists.into_iter().filter(|it| !it.facts.is_empty()))),
    ];
    let sections = sections.into_iter().filter(|(_, entries)| !entries.is_empty());
    let blocks = Vec::from_iter(
        sections.flat_map(|(heading, all)| [Block::Heading(heading.into()), Block::Entries(all)]),
    );
    let body =
        if blocks.is_empty() { paragraph(words::no_secrets()) } else { blocks_html(&blocks) };
    Handout::new(words::gms_page(), page("kit-wall", words::gms_page(), title, &body))
}

pub(super) fn tracker(at: Option<&Position<Story>>) -> String {
    let row = |Position { state: story, top }: &Position<Story>, party: Party| {
        let points = (!story.is_building()).then(|| story.hand(party).points.to_string());
        let scene = match story.act() {
            _ if story.parties().all(|here| here != party) => words::away(),
            None => "",
            Some(_) if story.owing().any(|it| it == party) => words::yet_to_call(),
            Some(_) if top.board.passed.contains(&party) => words::passed(),
            Some(_) => words::has_called(),
        };
        vec![story.name(party).to_string(), points.unwrap_or_default(), scene.into()]
    };
    let rows = at.into_iter().flat_map(|at| {
        let pcs = at.top.board.seats().iter().map(|seat| Party::Pc(*seat));
        pcs.chain([Party::Gm]).map(move |party| row(at, party))
    });
    let story = at.map(|at| &at.state);
    let shape = |label: &str, text: fn(&Story) -> Option<&str>| {
        form(&[label], vec![vec![story.and_then(text).unwrap_or_default().into()]], 1)
    };
    let headings = match story {
        Some(_) => vec![words::its_name(), words::points_held(), words::scene_this_act()],
        None => vec![
            words::its_name(),
            words::points_held(),
            words::act_one(),
            words::act_two(),
            words::act_three(),
        ],
    };
    [
        paragraph(
            &story.map_or(words::story_tracker_how().into(), |story| house_rules(story.house)),
        ),
        form(&headings, rows.collect(), ROWS),
        shape(words::the_big_question(), |story| story.question.legible()),
        shape(words::the_complication(), |story| story.complication.legible()),
    ]
    .concat()
}

fn pile(playset: &Playset, place: &Place, face_down: bool) -> Entry {
    Entry::new(&place.name(), "")
        .with_prepared(playset.at(place).filter(|card| card.face_down == face_down))
}

fn label(kind: &Kind) -> String {
    kind.niche().map_or(kind_name(kind).into(), words::absolute_in)
}

impl Entry {
    fn with_prepared<'a>(self, cards: impl Iterator<Item = &'a Prepared>) -> Self {
        cards.fold(self, |entry, card| {
            let label = if card.kind == Kind::Plain { String::new() } else { label(&card.kind) };
            entry.fact(&label, card.text.legible())
        })
    }
}
