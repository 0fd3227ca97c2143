//! A story, prepared or in progress. Only the GM's page has anything that is face down.

use engine::{
    Cx, Game,
    keepsake::{
        Block, Entry, blocks_html,
        kit::{Handout, Limits, blank_card, cutouts, form, page, page_under, paragraph},
    },
};
use maud::{Markup, html};

use super::sheet::sheet;
use crate::{
    CardKind,
    playset::{Place, Playset, Prep, Prepared, world_of},
    rules::{AspectId, Kind, Offer, Party, SceneOwed, Seat, Side, Story, Target},
    wording::{house_rules, kind_name, stance_name},
};

/// Rows for six players and a GM.
const ROWS: usize = 7;

pub(crate) fn playset_handouts(title: &str, playset: &Playset) -> Vec<Handout> {
    let handouts = [to_claim(title, playset), wall(title, playset)];
    handouts.into_iter().filter(|it| !it.html.is_empty()).collect()
}

pub(super) fn handouts(cx: Cx<Story>) -> Vec<Handout> {
    let story = cx.state;
    let title = cx.saved.name();
    let sheets = story.as_seated().flat_map(|seat| played_sheet(&title, cx, seat));

    let mut unused = Playset { cover: Some(story.cover()), ..Playset::default() };
    if let Some(prep) = Prep::of(cx) {
        prep.add_unused_to(&mut unused);
    }
    let mut on_board = world_of(cx);
    on_board
        .people
        .retain(|person| story.put_away.iter().all(|npc| story.npc_name(*npc) != person.name));

    let progress = words::card_heading(&title, story.billing().progress);
    let standing = html! { (tracker(Some(story))) (Limits::of(cx.saved).html()) };
    let standing = [Some(standing), under_way(story)].into_iter().flatten();
    let standing =
        standing.map(|body| page("kit-form", words::where_things_stand(), &progress, body));
    let handouts = [
        Handout::new(words::pcs_sheets(), sheets),
        to_claim(&title, &unused),
        wall(&title, &on_board),
        Handout::new(words::where_things_stand(), standing),
    ];
    handouts.into_iter().filter(|handout| !handout.html.is_empty()).collect()
}

pub(super) fn blank_cards() -> Handout {
    let kinds = [
        CardKind::Concept,
        CardKind::Trouble,
        CardKind::Relationship,
        CardKind::Power,
        CardKind::Absolute,
    ];
    let pc = blank_card(&[&[words::characters_name()][..], &kinds.map(CardKind::name)].concat());
    let npc = blank_card(&[words::npcs_name(), words::aspect(), words::aspect()]);
    let note = blank_card(&[words::world_or_rule()]);
    let pcs = page("kit-form", words::blank_pcs(), words::pcs_how(), cutouts(vec![pc; 6]));
    let rest = cutouts([vec![npc; 4], vec![note; 8]].concat());
    Handout::new(
        words::blank_cards(),
        [pcs, page("kit-form kit-small", words::blank_wall(), "", rest)],
    )
}

fn played_sheet(title: &str, cx: Cx<Story>, seat: &Seat) -> Vec<Markup> {
    let story = cx.state;
    let cards = story.aspects_on(Target::Pc(seat.id));
    let cards = cards.filter_map(|it| Some((label(&it.card.kind), it.card.text.legible()?)));
    let subtitle = match seat.names.player.legible() {
        Some(player) => words::card_heading(title, words::played_by(player)),
        None => title.into(),
    };
    let points = (!story.is_building()).then(|| seat.hand.points.to_string());
    let name = story.name(Party::Pc(seat.id));
    let emblem = story.looks.of(seat.id, cx.saved).emblem;
    sheet(emblem, name.as_str(), &subtitle, cards.collect(), points.unwrap_or_default())
}

fn to_claim(title: &str, playset: &Playset) -> Handout {
    let sheets = playset.people.iter().filter(|it| it.is_pc).flat_map(|pc| {
        let cards = playset.at(&pc.place()).map(|card| (label(&card.kind), card.text.as_str()));
        sheet(playset.look().emblem, pc.name.as_str(), title, cards.collect(), String::new())
    });
    Handout::new(words::pcs_to_claim(), sheets)
}

fn wall(title: &str, playset: &Playset) -> Handout {
    let lists = [Place::World, Place::Rules, Place::Questions].map(|it| pile(playset, &it, false));
    let lists = lists.into_iter().filter(|it| !it.facts.is_empty());
    let npcs = playset.people.iter().filter(|it| !it.is_pc && !it.face_down);
    let piles = Vec::from_iter(lists.chain(npcs.map(|it| pile(playset, &it.place(), false))));
    let html = (!piles.is_empty() || !playset.premise.is_empty()).then(|| {
        let body = html! { (paragraph(playset.premise.as_str())) (cutouts(piles)) };
        page_under(Some(playset.look().emblem), "kit-wall", words::the_wall(), title, body)
    });
    Handout::new(words::the_wall(), html)
}

/// The open scene, its conflict, the pinned cards and the offers that wait, if there are any.
fn under_way(story: &Story) -> Option<Markup> {
    let quote = |id: &AspectId| {
        let card = &story.aspect(*id).ok()?.card;
        Some(words::card_of(card.text.legible()?, story.target_name(card.on)))
    };
    let scene = story.scene().map(|scene| {
        let framing = &scene.framing;
        let guests =
            scene.cast.iter().map(|seat| Party::Pc(*seat)).filter(|it| *it != scene.caller);
        let npcs = framing.npcs.iter().map(|npc| story.target_name(Target::Npc(*npc)));
        let company = Vec::from_iter(guests.map(|guest| story.name(guest)).chain(npcs));
        let lines = [
            (!company.is_empty()).then(|| words::scene_company(&company)),
            framing.idea.as_ref().and_then(|idea| story.tell(idea)),
            framing.twist.as_ref().and_then(|twist| story.tell(twist)),
            framing.place.legible().map(words::note_place),
            framing.want.legible().map(words::note_want),
            framing.about.as_ref().and_then(quote),
        ];
        (words::scene_of(story.name(scene.caller)), Vec::from_iter(lines.into_iter().flatten()))
    });
    let side = |&Side { party, stance, aspect: card, .. }| {
        let side = words::card_heading(story.name(party), stance_name(stance));
        let side =
            card.as_ref().and_then(quote).map_or(side.clone(), |card| words::labelled(side, card));
        let backers = story.conflict().into_iter().flat_map(|conflict| conflict.backers(party));
        match &Vec::from_iter(backers.map(|ally| story.name(Party::Pc(ally.seat))))[..] {
            [] => side,
            backers => words::card_heading(side, words::backed_by(backers)),
        }
    };
    let offers = story.offers.iter().filter_map(|Offer { card, .. }| {
        let from = story.name(card.by);
        let to = story.target_name(card.on);
        Some(words::labelled(words::offer_label(from, to, label(&card.kind)), card.text.legible()?))
    });
    let lists: [(&str, Vec<String>); 3] = [
        (words::conflict(), story.sides().iter().map(side).collect()),
        (words::pinned(), story.pinned.iter().filter_map(quote).collect()),
        (words::an_offer(), offers.collect()),
    ];
    let lists = lists.into_iter().filter(|(_, lines)| !lines.is_empty());
    let entry = |(heading, lines): (String, Vec<String>)| {
        lines.iter().fold(Entry::new(&heading, ""), |entry, line| entry.fact("", Some(line)))
    };
    let lists = scene.into_iter().chain(lists.map(|(heading, lines)| (heading.into(), lines)));
    let entries = Vec::from_iter(lists.map(entry));
    (!entries.is_empty()).then(|| blocks_html(&[Block::Entries(entries)]))
}

pub(crate) fn gm_page(title: &str, playset: &Playset) -> Handout {
    let npcs = playset.people.iter().filter(|it| !it.is_pc).map(|npc| match npc.face_down {
        true => with_prepared(
            Entry::new(npc.name.as_str(), words::face_down()),
            playset.at(&npc.place()),
        ),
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
    Handout::new(words::gms_page(), [page("kit-wall", words::gms_page(), title, body)])
}

pub(super) fn tracker(story: Option<&Story>) -> Markup {
    let row = |story: &Story, party: Party| {
        let points = (!story.is_building()).then(|| story.hand(party).points.to_string());
        let scene = match story.hand(party).scene {
            _ if story.parties().all(|here| here != party) => words::away(),
            _ if story.act().is_none() => "",
            SceneOwed::Owed => words::yet_to_call(),
            SceneOwed::Passed => words::passed(),
            SceneOwed::Called => words::has_called(),
        };
        vec![story.name(party).to_string(), points.unwrap_or_default(), scene.into()]
    };
    let rows = story.into_iter().flat_map(|story| {
        let pcs = story.as_seated().map(|seat| Party::Pc(seat.id));
        pcs.chain([Party::Gm]).map(move |party| row(story, party))
    });
    let shape = |label: &str, text: fn(&Story) -> Option<&str>| {
        form(&[label], vec![vec![story.and_then(text).unwrap_or_default().into()]], 1)
    };
    let (how, scenes) = match story {
        Some(story) => (house_rules(story.house), vec![words::scene_this_act()]),
        None => (
            words::story_tracker_how().into(),
            vec![words::act_one(), words::act_two(), words::act_three()],
        ),
    };
    let headings = [vec![words::its_name(), words::points_held()], scenes].concat();
    html! {
        (paragraph(&how))
        (form(&headings, rows.collect(), ROWS))
        (shape(words::the_big_question(), |story| story.question.legible()))
        (shape(words::the_complication(), |story| story.complication.legible()))
    }
}

fn pile(playset: &Playset, place: &Place, face_down: bool) -> Entry {
    with_prepared(
        Entry::new(&place.name(), ""),
        playset.at(place).filter(|card| card.face_down == face_down),
    )
}

fn label(kind: &Kind) -> String {
    kind.niche().map_or(kind_name(kind).into(), words::absolute_in)
}

fn with_prepared<'a>(entry: Entry, cards: impl Iterator<Item = &'a Prepared>) -> Entry {
    cards.fold(entry, |entry, card| {
        let label = if card.kind == Kind::Plain { String::new() } else { label(&card.kind) };
        entry.fact(&label, card.text.legible())
    })
}
