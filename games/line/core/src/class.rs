//! A class, or a room at a convention, split into companies for Line?.

use std::{
    collections::HashSet,
    mem::{swap, take},
};

use engine::{
    Actor, Edit, Folded, GameId, Intent, MAX_NOTES, Millis, NoteList, NotesFault, Refusal,
    Rulebook, Session, SubmitContext, avoiding, checksum,
    keepsake::{
        Entry,
        kit::{Handout, Limits},
    },
    require, typed,
};
use serde::{Deserialize, Serialize};

use crate::{
    BioField, BioLines, Hook, Show, ShowIntent,
    keepsakes::{company_page, run_page},
    rules,
};

pub const MAX_CLASS: usize = 60;
/// How long the lesson plan gives a show.
const MINUTES_OF_PLAY: u32 = 20;
/// The most that a company can be asked to have. Six bios and the action table fill a page.
pub const COMPANY_SIZES: [usize; 4] = [3, 4, 5, 6];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Class {
    /// Who is in each company. It is kept, so that one absence does not move everybody.
    casts: Vec<Vec<BioLines>>,
    size: usize,
    /// One for each company, once they have been dealt.
    openings: Vec<String>,
    pub lines: Vec<String>,
    pub veils: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Company {
    /// From 1.
    pub number: usize,
    pub name: String,
    pub opening: String,
    /// Each with their place in the class.
    pub members: Vec<(usize, BioLines)>,
}

impl Default for Class {
    fn default() -> Self {
        Self {
            casts: Vec::new(),
            size: 5,
            openings: Vec::new(),
            lines: Vec::new(),
            veils: Vec::new(),
        }
    }
}

impl Class {
    /// Company by company. A person's place in this is what [`Self::swap`] and [`Self::remove`] take.
    pub fn people(&self) -> impl Iterator<Item = &BioLines> {
        self.casts.iter().flatten()
    }

    /// The most in a company.
    pub fn size(&self) -> usize {
        self.size.max(COMPANY_SIZES[0])
    }

    pub fn companies(&self) -> Vec<Company> {
        let mut places = 0..;
        let company = |(at, cast): (usize, &Vec<BioLines>)| Company {
            number: at + 1,
            name: words::company_number(at + 1),
            opening: self.openings.get(at).cloned().unwrap_or_default(),
            members: cast.iter().zip(&mut places).map(|(bio, at)| (at, bio.clone())).collect(),
        };
        self.casts.iter().enumerate().map(company).collect()
    }

    /// Splits everyone afresh, in order, into as few companies as can be, and as even.
    pub fn split(&mut self, size: usize) {
        self.size = size;
        let total = self.people().count();
        let mut people = take(&mut self.casts).into_iter().flatten();
        let count = total.div_ceil(self.size());
        let cast = |at: usize| people.by_ref().take((total + count - 1 - at) / count).collect();
        self.casts = (0..count).map(cast).collect();
    }

    /// The first list is split in order. Latecomers go where there is room.
    pub fn add(&mut self, people: Vec<BioLines>) -> Result<(), Refusal> {
        let room = MAX_CLASS.saturating_sub(self.people().count());
        require!(
            people.len() <= room,
            rules::Refusal::TooManyNames { room, over: people.len() - room }.into()
        );
        people.iter().try_for_each(|person| person.card().map(drop))?;
        if self.casts.is_empty() {
            self.casts.push(people);
            self.split(self.size);
        } else {
            people.into_iter().for_each(|person| self.place(person));
        }
        Ok(())
    }

    /// Nobody else moves, unless they would be left alone.
    pub fn remove(&mut self, place: usize) -> Option<BioLines> {
        let places = |(at, cast): (usize, &Vec<_>)| (0..cast.len()).map(move |nth| (at, nth));
        let (at, nth) = self.casts.iter().enumerate().flat_map(places).nth(place)?;
        let person = self.casts[at].remove(nth);
        if self.casts[at].len() < 2 {
            if at < self.openings.len() {
                self.openings.remove(at);
            }
            self.casts.remove(at).into_iter().for_each(|alone| self.place(alone));
        }
        Some(person)
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        let mut people = Vec::from_iter(self.casts.iter_mut().flatten());
        if let Ok([one, other]) = people.get_disjoint_mut([one, other]) {
            swap(*one, *other);
        }
    }

    /// Each name that is in the list again, whatever its case or accents.
    pub fn repeated(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        self.people().map(BioLines::name).filter(|name| !seen.insert(Folded::new(name))).collect()
    }

    /// Leaves a company's bios and opening to be dealt again.
    pub fn throw_in(&mut self, company: &Company) {
        let at = company.number - 1;
        if let Some(opening) = self.openings.get_mut(at) {
            opening.clear();
        }
        for bio in self.casts.get_mut(at).into_iter().flatten() {
            Hook::ALL.into_iter().for_each(|hook| bio[hook.field()].clear());
        }
    }

    /// Takes in another list, and what it has ruled out, as far as there is room.
    pub fn absorb(&mut self, other: Self) {
        _ = self.add(other.casts.concat());
        other.lines.iter().for_each(|it| _ = self.rule_out(|class| &mut class.lines, it));
        other.veils.iter().for_each(|it| _ = self.rule_out(|class| &mut class.veils, it));
    }

    /// In the smallest company, or if all are full, in a new one with some from the largest.
    fn place(&mut self, person: BioLines) {
        let size = self.size();
        match self.casts.iter_mut().filter(|it| it.len() < size).min_by_key(|it| it.len()) {
            Some(cast) => cast.push(person),
            None => {
                let mut new = vec![person];
                while let Some(largest) = self.casts.iter_mut().max_by_key(|it| it.len())
                    && largest.len() > new.len() + 1
                {
                    new.extend(largest.pop());
                }
                self.casts.push(new);
            }
        }
    }

    /// Adds to one of its two lists of subjects.
    pub fn rule_out(
        &mut self,
        list: fn(&mut Self) -> &mut Vec<String>,
        subject: &str,
    ) -> Result<(), Refusal> {
        let subject = typed(subject);
        require!(!subject.is_empty(), Refusal::NoWords);
        require!(list(self).len() < MAX_NOTES, NotesFault::TooMany.into());
        subject.check().map_err(NotesFault::from)?;
        list(self).retain(|other| other != subject.as_str());
        list(self).push(subject.to_string());
        Ok(())
    }

    /// LR10: fills in each line and opening that is missing, or names what has been ruled out.
    pub fn deal(&mut self, line: &dyn Fn(BioField) -> String, opening: &dyn Fn() -> String) {
        let avoided = self.avoided();
        let is_wanting = |card: &str| {
            card.is_empty() || avoided.iter().any(|it| Folded::new(card).touches_on(it))
        };
        for bio in self.casts.iter_mut().flatten() {
            for field in Hook::ALL.map(Hook::field) {
                if is_wanting(&bio[field]) {
                    bio[field] = line(field);
                }
            }
        }
        self.openings.resize(self.openings.len().max(self.casts.len()), String::new());
        self.openings.iter_mut().filter(|it| is_wanting(it)).for_each(|it| *it = opening());
    }

    /// What no dealt card should name.
    pub fn avoided(&self) -> Vec<Folded> {
        avoiding(self.lines.iter().chain(&self.veils).map(String::as_str))
    }

    pub fn page(&self, company: &Company) -> Handout {
        let bios = Vec::from_iter(company.members.iter().map(|(_, bio)| bio.bio()));
        let limits = Limits { lines: self.lines.clone(), veils: self.veils.clone() };
        company_page(&company.name, &company.opening, &bios, &limits)
    }

    /// A warm-up, and for each company a change of scene, a twist and two small jobs. `deck` gives a
    /// deck's cards. They change when the first company's opening is dealt again.
    pub fn run_page(&self, deck: &dyn Fn(&str) -> Vec<String>) -> Handout {
        let avoided = self.avoided();
        let cut = self.openings.first().map_or(0, checksum) as usize % 1_000;
        let fit = |name| {
            Vec::from_iter(
                deck(name).into_iter().filter(|it| !Folded::new(it).touches_on_any(&avoided)),
            )
        };
        let [warm_ups, scenes, twists, jobs] =
            ["warm-up", "scene-change", "plot-twist", "offstage"].map(fit);
        let nth = |cards: &[String], at: usize| cards.iter().cycle().nth(cut + at).cloned();
        let entry = |(at, company): (usize, &Company)| {
            Entry::new(&company.name, "")
                .fact(words::a_small_job(), nth(&jobs, 2 * at).as_deref())
                .fact(words::a_small_job(), nth(&jobs, 2 * at + 1).as_deref())
                .fact(words::a_new_scene(), nth(&scenes, at).as_deref())
                .fact(words::a_twist(), nth(&twists, at).as_deref())
        };
        run_page(
            nth(&warm_ups, 0).as_deref(),
            &Vec::from_iter(self.companies().iter().enumerate().map(entry)),
        )
    }

    /// A show for one company, which has agreed to what the class did.
    pub fn show(&self, company: &Company, id: GameId, now: Millis) -> Result<Session, Refusal> {
        let to = |to: &str| Edit { from: String::new(), to: to.into() };
        let notes = |list, notes: &[String]| {
            Vec::from_iter(notes.iter().map(|it| Intent::AddNote(list, it.clone())))
        };
        let show = vec![
            Intent::Agree,
            Intent::Retitle(to(&company.name)),
            ShowIntent::Join(company.members.iter().map(|(_, bio)| bio.clone()).collect()).into(),
            ShowIntent::Setting(to(&company.opening)).into(),
            ShowIntent::Length(Some(MINUTES_OF_PLAY)).into(),
        ];
        let mut session = Session::begin(Rulebook::of::<Show>(), id, now)?;
        for intent in
            [notes(NoteList::Lines, &self.lines), notes(NoteList::Veils, &self.veils), show]
                .concat()
        {
            session.submit(Actor::Table, &intent, SubmitContext { now, random: 0 })?;
        }
        Ok(session)
    }
}
