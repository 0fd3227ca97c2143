//! How Line? fits the engine.

use engine::{
    Billing, Cx, Derived, Game, Key, Keys, Newcomer, NoExtras, Refusal, ReplayStep, RetoldLine,
    Scope, SeatId, Seconds, Text, Viewer, Written, require,
};

use crate::{
    BioLines, Move, Show, ShowIntent, ShowView,
    plan::plan,
    rules,
    rules::{Opening, Part, Phase},
    wording::narrate,
};

impl Game for Show {
    const ID: &'static str = "line";

    type Opening = Opening;
    type Move = Move;
    type Extras = NoExtras;
    type Intent = ShowIntent;
    type View = ShowView;
    type Refusal = rules::Refusal;

    fn open(opening: &Opening, _: &mut Keys) -> Result<Self, rules::Refusal> {
        Self::new(opening)
    }

    fn check(&self, mv: &Move, now: Seconds) -> Result<(), rules::Refusal> {
        self.check_move(mv, now)
    }

    fn apply(&mut self, mv: &Move, now: Seconds, keys: &mut Keys) {
        self.make_move(mv, now, keys);
    }

    fn plan(cx: Cx<Self>, intent: &ShowIntent, random: u64) -> Result<Vec<Move>, Refusal> {
        plan(cx, intent, random)
    }

    fn view(viewer: Viewer<Self>) -> ShowView {
        ShowView::new(viewer)
    }

    fn narrate(step: &ReplayStep<Self>) -> Option<String> {
        narrate(step)
    }

    fn billing(&self) -> Billing {
        let progress = match self.phase {
            Phase::Casting => words::casting(),
            Phase::Running { .. } => words::mid_show(),
            Phase::Over { .. } => words::curtain_down(),
        };
        Billing {
            title: self.production.title.legible().map(String::from),
            untitled: words::untitled_show().into(),
            progress: progress.into(),
            ..Billing::default()
        }
    }

    fn check_new(&self, mv: &Move) -> Result<(), rules::Refusal> {
        self.check_new_move(mv)
    }

    fn is_ending(mv: &Move) -> bool {
        *mv == Move::End
    }

    fn has(&self, key: Key) -> bool {
        self.with_key(key).is_some()
            || self.quotes.iter().any(|quote| quote.key == key)
            || self.run.taken.iter().any(|taken| taken.key == key)
    }

    fn players(&self) -> Vec<(Key, &Text)> {
        self.cast.iter().map(|creative| (creative.key, &creative.bio.name)).collect()
    }

    fn scope(&self, intent: &ShowIntent) -> Scope {
        intent.scope()
    }

    fn join_intent(newcomer: Newcomer) -> Option<ShowIntent> {
        let bio = BioLines::named(&newcomer.player);
        newcomer.vacancy.is_none().then(|| ShowIntent::Join(vec![bio]))
    }

    fn check_whisper(&self, from: Key, to: Key) -> Result<(), Refusal> {
        let (from, to) = self.with_key(from).zip(self.with_key(to)).ok_or(Refusal::Gone)?;
        require!(from.may_whisper_to(to), rules::Refusal::NoListener.into());
        Ok(())
    }

    fn latest_turn(&self, seat: Key) -> Option<usize> {
        self.with_key(seat)?.last_rolled.as_ref().map(|(_, number)| *number)
    }

    fn rewordings(&self, mv: &Move) -> Vec<(Text, Text)> {
        let pairs = |old: Vec<Text>| old.into_iter().zip(mv.texts()).collect();
        let creative = |seat: &SeatId| self.creative(*seat).ok();
        match mv {
            Move::Rewrite(seat, _) => creative(seat).map(|old| old.bio.texts()),
            Move::Part(seat, _) => {
                creative(seat).and_then(|old| old.part.as_ref()).map(Part::texts)
            }
            Move::ShortName(seat, _) => creative(seat).map(|old| vec![old.short_name.clone()]),
            Move::Setting(_) => Some(vec![self.setting.clone()]),
            Move::Requote(index, _) => Some(vec![self.quotes[*index].text.clone()]),
            Move::RewordBeat(index, _) => Some(vec![self.run.taken[*index].text.clone()]),
            Move::Beat(..) | Move::WaveAway(_) | Move::Star(_) | Move::Credit(..) => None,
            Move::Job(..) | Move::Pass(_) | Move::StayOnTech(..) | Move::Bows(_) => None,
            Move::House(_) | Move::Join(_) | Move::Uncast(_) | Move::Leave(_) | Move::Return(_) => {
                None
            }
            Move::Start(_)
            | Move::Roll(_)
            | Move::Resume(_)
            | Move::Settle(_)
            | Move::Place(..) => None,
            Move::Quote(_) | Move::LateQuote(_) | Move::End => None,
            Move::Production(_) | Move::Length(_) | Move::Look(..) => None,
        }
        .map_or(Vec::new(), pairs)
    }

    /// LR20: a short name is struck with the name that it is short for.
    fn derived(cx: Cx<Self>) -> Vec<Derived> {
        let short_name = |mv: &Move| {
            let Move::ShortName(seat, short) = mv else { return None };
            let names = vec![cx.state.creative(*seat).ok()?.bio.name.clone()];
            (!short.is_blank()).then(|| Derived {
                text: short.clone(),
                quote: Some(short.clone()),
                names,
            })
        };
        cx.timeline.entries().flat_map(|(_, moves)| moves).filter_map(short_name).collect()
    }

    fn retold_line<'a>(&self, intent: &'a mut ShowIntent) -> Option<RetoldLine<'a>> {
        let ShowIntent::Requote(key, edit) = intent else { return None };
        let quote = self.quotes.iter().find(|quote| quote.key == *key)?;
        Some(RetoldLine { key: *key, written: quote.text.clone(), edit })
    }
}
