//! What each intent comes to, in moves and marks.

use super::{HouseRule, Owner, SceneCall, StoryIntent, Writing, keys::check_current};
use crate::{
    cards::CardImport,
    keepsake::Quotations,
    record::{RecordError, SavedGame, Timeline},
    rules::{
        Change, Key, Mark, Position, SeatId, require,
        three_acts::{
            self, AspectId, Card, Kind, Move, Names, NpcId, Party, Points, Stance, Story, Tap,
            Target,
        },
    },
    session::{Refusal, intent::typed},
};

type Changes = Vec<Change<Move>>;

/// None at all, if things are already as the intent asks.
pub(in crate::session) fn changes_for(
    intent: &StoryIntent,
    timeline: &Timeline<Story>,
    game: &SavedGame,
) -> Result<Changes, Refusal> {
    use StoryIntent::*;
    let at = timeline.position();
    let (story, board) = (&at.state, &at.top.board);
    let names =
        |key: &Key| Ok::<_, Refusal>((at.seat(*key)?, story.seat(at.seat(*key)?)?.names.clone()));
    Ok(match intent {
        House(rule) => moves(
            Some(rule.applied_to(story.house)).filter(|new| *new != story.house).map(Move::House),
        ),
        Genre(edit) => match &story.genre {
            Some(genre) => moves(edit.over(genre)?.map(Move::Genre)),
            None => moves([Move::Genre(typed(&edit.to))]),
        },
        Spotlight(episode, pc) => {
            plan_season(story, *episode, pc.map(|pc| at.seat(pc)).transpose()?)?
        }
        PlanEpisode => {
            plan_season(story, story.season.plan.len().max(story.season.episode) + 1, None)?
        }
        UnplanEpisode(number) => {
            let plan = &story.season.plan;
            require!(*number == plan.len() && *number > story.season.episode, Refusal::Gone);
            moves([Move::Plan(plan[..number - 1].to_vec())])
        }

        Claim(pc, player) => game.prep().ok_or(Refusal::Gone)?.claim(*pc, typed(player))?,
        TurnUp(secret) => game.prep().ok_or(Refusal::Gone)?.turn_up(*secret)?,
        AddPlayers(names) => {
            require!(!names.is_empty(), Refusal::NoNames);
            moves(
                names
                    .iter()
                    .map(|name| Move::Join(Names { player: typed(name), ..Names::default() })),
            )
        }
        Join { player, pc } => moves([Move::Join(Names { player: typed(player), pc: typed(pc) })]),
        NamePlayer(key, edit) => {
            let (seat, names) = names(key)?;
            moves(
                edit.over(&names.player)?
                    .map(|player| Move::Rename(seat, Names { player, ..names })),
            )
        }
        NamePc(key, edit) => {
            let (seat, names) = names(key)?;
            moves(edit.over(&names.pc)?.map(|pc| Move::Rename(seat, Names { pc, ..names })))
        }
        NameGm(edit) => moves(edit.over(&story.gm_name)?.map(Move::NameGm)),
        SitEarlier(key) => {
            let order = board.sat_earlier(at.seat(*key)?);
            marks((order != board.seats()).then_some(Mark::Seats(order)))
        }
        Unseat(key) => moves([Move::Unseat(at.seat(*key)?)]),
        Leave(key) => moves([Move::Leave(at.seat(*key)?)]),
        Return(key) => moves([Move::Return(at.seat(*key)?)]),
        NextTurn(who) => {
            require!(
                board.turn(story).is_none_or(|(_, turn)| at.who(turn) == *who),
                Refusal::Changed
            );
            board.next_turn(story)
        }
        EndRound(round) => {
            require!(board.turn(story).is_some_and(|(now, _)| now == *round), Refusal::Changed);
            board.end_round(story)
        }

        Write(writing) => {
            require!(
                writing.on == Owner::NewNpc || !typed(&writing.wording.text).is_empty(),
                Refusal::NoWords
            );
            write(at, writing)?
        }
        WriteBlank(writing) => write(at, writing)?,
        Paste { .. } | Scan(_) => {
            let intake = intake(intent, timeline)?;
            require!(!intake.moves.is_empty(), RecordError::NoMoves.into());
            // TR19: new cards for an NPC that is put away bring it out.
            let is_wanted = |npc: &&NpcId| {
                intake
                    .moves
                    .iter()
                    .any(|mv| matches!(mv, Move::Add(card) if card.on == Target::Npc(**npc)))
            };
            let wanted = board.put_away.iter().filter(is_wanted).copied().map(Mark::BringOut);
            [marks(wanted), moves(intake.moves)].concat()
        }
        Accept(offer) => {
            check_current(board.offers.first().copied(), *offer).map(|()| moves([Move::Accept]))?
        }
        Decline(offer) => {
            check_current(board.offers.first().copied(), *offer).map(|()| moves([Move::Decline]))?
        }
        Reword(key, edit) => {
            let aspect = story.aspect(at.aspect(*key)?)?;
            moves(
                edit.over(&aspect.card.text)?
                    .map(|text| Move::Reword(aspect.id, aspect.card.kind.clone(), text)),
            )
        }
        Rekind(key, kind) => {
            let (aspect, kind) = (story.aspect(at.aspect(*key)?)?, kind.with_niche(""));
            moves(
                (kind != aspect.card.kind)
                    .then(|| Move::Reword(aspect.id, kind, aspect.card.text.clone())),
            )
        }
        Niche(key, edit) => {
            let aspect = story.aspect(at.aspect(*key)?)?;
            let niche = match &aspect.card.kind {
                Kind::Absolute(niche) => edit.over(niche)?,
                _ => Some(typed(&edit.to)),
            };
            moves(
                niche.map(|it| {
                    Move::Reword(aspect.id, Kind::Absolute(it), aspect.card.text.clone())
                }),
            )
        }
        Typo(key, is_typo) => {
            let aspect = at.aspect(*key)?;
            let was_typo = Quotations::of(timeline).was_typo(aspect).ok_or(Refusal::Gone)?;
            marks((was_typo != *is_typo).then_some(Mark::Typo(aspect, *is_typo)))
        }
        Retire(key) => moves([Move::Retire(at.aspect(*key)?)]),
        RenameNpc(key, edit) => {
            let npc = at.npc(*key)?;
            moves(edit.over(&story.npcs[npc.0])?.map(|name| Move::RenameNpc(npc, name)))
        }
        PutAway(key) => marks([Mark::PutAway(at.npc(*key)?)]),
        BringOut(key) => marks([Mark::BringOut(at.npc(*key)?)]),

        Begin => moves([Move::Begin]),
        Call(call) => call_scene(at, call)?,
        Pass(who) => moves([Move::Pass(at.party(*who)?)]),
        Invite(key) => moves([Move::Invite(at.seat(*key)?)]),
        Crash(key) => moves([Move::Crash(at.seat(*key)?)]),
        StepOut(key) => moves([Move::StepOut(at.seat(*key)?)]),
        NpcIn(key) => marks([Mark::NpcIn(at.npc(*key)?)]),
        NpcOut(key) => marks([Mark::NpcOut(at.npc(*key)?)]),
        Place(scene, edit) => marks(
            check_current(board.scene, *scene)
                .and(edit.over(&board.framing.place))?
                .map(Mark::Place),
        ),
        Want(scene, edit) => marks(
            check_current(board.scene, *scene).and(edit.over(&board.framing.want))?.map(Mark::Want),
        ),
        Close(scene) => check_current(board.scene, *scene).map(|()| moves([Move::Close]))?,
        Give(who) => moves([Move::Give(at.party(*who)?)]),
        Take(who) => moves([Move::Take(at.party(*who)?)]),
        EndAct(number) => {
            require!(story.act().is_none_or(|act| act.number as u8 == *number), Refusal::Gone);
            moves(story.closing_moves())
        }
        SkipToLastAct => moves([Move::SkipToLastAct]),
        EndEpisode => moves([Move::EndEpisode]),

        OpenConflict(scene) => {
            check_current(board.scene, *scene)?;
            marks(board.conflict.is_none().then_some(Mark::Gather(None)))
        }
        TapCard { conflict, side, card } => {
            check_current(board.conflict, *conflict)?;
            tap_card(timeline, at.party(*side)?, at.aspect(*card)?)?
        }
        TakeStance(conflict, side, stance) => {
            let party = check_current(board.conflict, *conflict).and(at.party(*side))?;
            let card = board
                .side(story, party)
                .and_then(|side| side.2)
                .filter(|_| *stance != Stance::None);
            board.take_side(story, Tap(party, *stance, card))
        }
        StandFor(conflict, npc) => {
            let npc = check_current(board.conflict, *conflict).and(at.npc(*npc))?;
            let side = board.side(story, Party::Gm).unwrap_or(Tap(Party::Gm, Stance::None, None));
            [board.take_side(story, side), marks([Mark::StandFor(npc)])].concat()
        }
        Withdraw(conflict, side) => {
            board.withdraw(story, check_current(board.conflict, *conflict).and(at.party(*side))?)?
        }
        Bid(conflict, side, points) => {
            let party = check_current(board.conflict, *conflict).and(at.party(*side))?;
            let stands = story.conflict().is_some_and(|it| board.bid(it, party) == Points(*points));
            marks((!stands).then_some(Mark::Bid(party, Points(*points))))
        }
        Seal(conflict, side, points) => moves([Move::Seal(
            check_current(board.conflict, *conflict).and(at.party(*side))?,
            Points(*points),
        )]),
        Reveal(conflict) => {
            check_current(board.conflict, *conflict).map(|()| moves([Move::Reveal]))?
        }
        Resolve(conflict) | Share(conflict) => {
            check_current(board.conflict, *conflict)?;
            settle(at, matches!(intent, Share(_)))?
        }
        Drop(conflict) => {
            check_current(board.conflict, *conflict)?;
            if story.conflict().is_some() { moves([Move::Drop]) } else { marks([Mark::Disband]) }
        }

        Recount(moment, edit) => moves(
            check_current(board.moment, *moment)
                .and(edit.over(&story.recounted))?
                .map(Move::Recount),
        ),
        Question(edit) => moves(edit.over(&story.question)?.map(Move::Question)),
        Complication(edit) => moves(edit.over(&story.complication)?.map(Move::Complication)),
        Pin(key) | Unpin(key) => {
            let (id, mut pins) = (at.aspect(*key)?, story.pinned.clone());
            pins.retain(|pin| *pin != id);
            pins.extend(matches!(intent, Pin(_)).then_some(id));
            moves((pins.len() != story.pinned.len()).then_some(Move::Pin(pins)))
        }
        Epilogue(key, edit) => {
            let seat = story.seat(at.seat(*key)?)?;
            moves(edit.over(&seat.epilogue)?.map(|text| Move::Epilogue(seat.id, text)))
        }
    })
}

/// The points that the changes take from all who pay.
pub(in crate::session) fn price(at: &Position<Story>, changes: &[Change<Move>]) -> u32 {
    if let [Change::Mark(Mark::Claim(_)), ..] = changes {
        return 0;
    }
    let moves: Vec<Move> = changes.iter().filter_map(Change::as_move).cloned().collect();
    let settles = moves.iter().any(|mv| matches!(mv, Move::Bid(_) | Move::Share));
    match settles.then(|| at.top.board.ending(&at.state)).flatten() {
        Some(ending) => ending.verdict.outcomes.iter().map(|outcome| outcome.pays.0).sum(),
        None => at.state.price_of_all(&moves).0,
    }
}

/// The cards that a paste or a scan brings in.
pub(super) fn intake(
    intent: &StoryIntent,
    timeline: &Timeline<Story>,
) -> Result<CardImport, Refusal> {
    match intent {
        StoryIntent::Scan(sheet) => Ok(CardImport::of_sheet(timeline, sheet)),
        StoryIntent::Paste { by, cards } => {
            Ok(CardImport::of_list(timeline, timeline.position().party(*by)?, cards))
        }
        _ => Err(Refusal::NoWords),
    }
}

fn write(at: &Position<Story>, Writing { by, on, wording }: &Writing) -> Result<Changes, Refusal> {
    let kind = if on.is_character() { wording.kind } else { Default::default() };
    let card = Card {
        by: at.party(*by)?,
        on: at.target(*on)?,
        kind: kind.with_niche(&wording.niche),
        text: typed(&wording.text),
    };
    let npc = Move::Npc(card.by, typed(&wording.npc));
    Ok(match on {
        Owner::NewNpc if card.text.is_empty() => moves([npc]),
        Owner::NewNpc => moves([npc, Move::Add(card)]),
        _ if card.needs_consent().is_some() => moves([Move::Offer(card)]),
        _ => moves([Move::Add(card)]),
    })
}

fn call_scene(at: &Position<Story>, call: &SceneCall) -> Result<Changes, Refusal> {
    let guests = call.guests.iter().map(|guest| at.seat(*guest)).collect::<Result<_, _>>()?;
    let mut changes = moves([Move::Call(at.party(call.caller)?, guests)]);
    for npc in &call.npcs {
        changes.push(Mark::NpcIn(at.npc(*npc)?).into());
    }
    if let Some(card) = call.about {
        changes.push(Mark::About(at.aspect(card)?).into());
    }
    Ok(changes)
}

/// TR21.
fn tap_card(timeline: &Timeline<Story>, side: Party, card: AspectId) -> Result<Changes, Refusal> {
    let gm_in = |at: &Position<Story>| at.top.board.side(&at.state, Party::Gm);
    let gm_holds_it = |at: &Position<Story>| gm_in(at).is_some_and(|gm| gm.2 == Some(card));
    let at @ Position { state: story, top } = timeline.position();
    let tap = top.board.after_tapping(story, side, card)?;
    if side == Party::Gm || !gm_holds_it(at) {
        return Ok(top.board.take_side(story, tap));
    }
    let mut before = None;
    timeline.retell(&mut |step| {
        if step.begins_entry() && !gm_holds_it(step.before) {
            before = gm_in(step.before);
        }
    });
    Ok(top.board.take_from_gm(story, tap, before))
}

/// Ends a conflict as it stands, if that is by sharing only when sharing was asked for.
fn settle(at: &Position<Story>, by_sharing: bool) -> Result<Changes, Refusal> {
    require!(at.state.conflict().is_some(), three_acts::Refusal::OneSided.into());
    let ending = at.top.board.ending(&at.state).ok_or(three_acts::Refusal::NeedsBid)?;
    match (ending.is_shared(), by_sharing) {
        (true, false) => Err(Refusal::Level),
        (false, true) => Err(three_acts::Refusal::NotTied.into()),
        _ => Ok(moves(ending.moves)),
    }
}

fn plan_season(story: &Story, episode: usize, pc: Option<SeatId>) -> Result<Changes, Refusal> {
    require!(
        (1..=three_acts::MAX_EPISODES).contains(&episode),
        three_acts::Refusal::OddSeason.into()
    );
    let mut plan = story.season.plan.clone();
    plan.resize(plan.len().max(episode), None);
    plan[episode - 1] = pc;
    Ok(moves((plan != story.season.plan).then_some(Move::Plan(plan))))
}

impl HouseRule {
    fn applied_to(self, house: three_acts::House) -> three_acts::House {
        use three_acts::House;
        match self {
            Self::Points(points) => House { points, ..house },
            Self::Budget(budget) => House { budget, ..house },
            Self::Refill(refill) => House { refill, ..house },
            Self::Pay(pay) => House { pay, ..house },
            Self::Bids(bids) => House { bids, ..house },
        }
    }
}

fn moves(moves: impl IntoIterator<Item = Move>) -> Changes {
    moves.into_iter().map(Change::Move).collect()
}

fn marks(marks: impl IntoIterator<Item = Mark>) -> Changes {
    marks.into_iter().map(Change::Mark).collect()
}
