//! Who wins a sum, without its canonical form: a search for a winning move, which stops at the first.
//!
//! It holds the `sums` along its line, whose regions are `positions` of any generators and whose values are a `tally`.

mod kept;
mod positions;
mod sums;
mod tally;

use std::any::Any;
use std::cmp::Reverse;
use std::ops::Range;

pub(super) use self::positions::{Positions, Stacks};
pub(super) use self::sums::Root;
use self::sums::{Mark, Move, Sums};
use super::Shared;
use super::component::AnyGenerator;
use super::keeping::Lookout;
use super::line::comes_back;
use crate::game::Convention;
use crate::tables::mixing::hash_words;
use crate::theories::Region;
use crate::values::{Form, Store};
use crate::{Player, Result};

pub(super) struct Solver<'a> {
    shared: &'a Shared,
    sums: Sums<'a>,
    /// The values beside the roots and the first player, in the question that is under way.
    question: Option<(Vec<Form>, Player)>,
    frames: Vec<Frame>,
    /// Each frame works on the top of these two.
    candidates: Vec<Candidate>,
    keys: Vec<u64>,
    marks: Vec<Vec<u64>>,
    lookout: Lookout,
}

/// A sum in which a winning move is being sought.
struct Frame {
    sum: Range<Mark>,
    player: Player,
    key: Range<usize>,
    /// A queue: a candidate that is put off goes to its end.
    candidates: Range<usize>,
    next: usize,
    /// A region may itself be a number, so moves in values are listed last, but not left out.
    has_value_moves: bool,
    has_failed_once: bool,
    /// The positions that had been searched before it.
    searched: u64,
}

#[derive(Clone, Copy)]
struct Candidate {
    played: Move,
    score: i32,
    effort: Effort,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    LookUp,
    SearchUnlessClaimed,
    Search,
}

impl<'a> Solver<'a> {
    pub fn new(roots: impl Iterator<Item = Root<'a>>, convention: Convention, shared: &'a Shared) -> Self {
        let (question, frames, candidates, keys, marks) = Default::default();
        let (sums, lookout) = (Sums::new(roots, convention, shared), Lookout::new(shared));
        Solver { shared, sums, question, frames, candidates, keys, marks, lookout }
    }

    /// The root from which an error has come.
    pub fn culprit(&self) -> usize {
        self.sums.latest
    }

    /// Whether `player` wins the sum of the roots and `values` on moving first. If that search was paused, it goes on.
    pub fn wins(&mut self, values: &[Form], player: Player, store: &mut Store) -> Result<bool> {
        if self.question.as_ref().is_none_or(|(asked, of)| (&asked[..], *of) != (values, player)) {
            self.question = Some((values.to_vec(), player));
            self.frames.clear();
            self.lookout.restart();
        } else {
            self.sums.occasion.is_crowded = store.meter.is_short_of_memory();
        }
        let outer = std::mem::replace(&mut store.meter.shows_first_moves, false);
        let wins = self.search(values, player, store);
        store.meter.shows_first_moves = outer;
        wins
    }

    fn search(&mut self, values: &[Form], player: Player, store: &mut Store) -> Result<bool> {
        loop {
            self.tidy();
            let mut verdict = match self.frames.last() {
                Some(_) => self.try_next_move(store)?,
                None => {
                    self.sums.push_start(values, store)?;
                    match self.look_up(Mark::default(), player, store)? {
                        Some(wins) => return Ok(wins),
                        None => self.open(Mark::default(), player, store)?,
                    }
                }
            };
            while let Some(wins) = verdict.take()
                && let Some(frame) = self.frames.pop()
            {
                if let Some(work) = self.lookout.leave(self.frames.len(), &self.shared.tuning, &store.meter) {
                    self.keep(&frame, wins, work, store);
                }
                let work = store.meter.statistics.searched - frame.searched;
                self.shared.transpositions.insert(&self.keys[frame.key], wins.into(), work, &mut store.meter);
                let Some(parent) = self.frames.last_mut() else { return Ok(wins) };
                (parent.next, parent.has_failed_once) = (parent.next + 1, true);
                verdict = (!wins).then_some(true);
            }
        }
    }

    /// Drops all that belongs to no frame: what has been settled, or was left by a step that was stopped.
    #[inline]
    fn tidy(&mut self) {
        let top = self.frames.last();
        self.sums.go_back(top.map_or_else(Mark::default, |top| top.sum.end));
        self.candidates.truncate(top.map_or(0, |top| top.candidates.end));
        self.keys.truncate(top.map_or(0, |top| top.key.end));
        self.sums.occasion.depth = self.frames.len();
    }

    /// Takes one step in the top frame, and gives its verdict if that settles it.
    #[inline]
    fn try_next_move(&mut self, store: &mut Store) -> Result<Option<bool>> {
        let top = self.frames.len() - 1;
        let Frame { sum: Range { start, end }, player, next, has_failed_once, .. } = self.frames[top];
        let Some(&candidate) = self.candidates.get(next) else { return self.run_out_of_moves(store) };
        self.sums.push_after(start, candidate.played, store)?;
        let later = match (self.look_up(end, player.opponent(), store)?, candidate.effort) {
            (Some(false), _) => return Ok(Some(true)),
            (Some(true), _) => None,
            (None, Effort::LookUp) => Some(Effort::SearchUnlessClaimed),
            // The first move that is searched mostly wins, so all threads go into it together.
            (None, Effort::SearchUnlessClaimed) if store.meter.is_in_team() && !self.claim() && has_failed_once => {
                Some(Effort::Search)
            }
            (None, _) => return self.open(end, player.opponent(), store),
        };
        self.candidates.extend(later.map(|effort| Candidate { effort, ..candidate }));
        let frame = &mut self.frames[top];
        (frame.next, frame.candidates.end) = (next + 1, self.candidates.len());
        Ok(None)
    }

    fn run_out_of_moves(&mut self, store: &mut Store) -> Result<Option<bool>> {
        let Some(frame) = self.frames.last_mut() else { return Ok(None) };
        if frame.has_value_moves {
            return Ok(Some(frame.candidates.is_empty() && self.sums.convention == Convention::Misere));
        }
        let moves = self.sums.moves_in_values(frame.sum.start, frame.player, store)?.into_iter();
        self.candidates.extend(moves.map(|played| Candidate { played, score: 0, effort: Effort::SearchUnlessClaimed }));
        (frame.has_value_moves, frame.candidates.end) = (true, self.candidates.len());
        Ok(None)
    }

    /// Whether `player` wins the top sum, if that is known without a search. If not, its key is left on top.
    #[inline]
    fn look_up(&mut self, sum: Mark, player: Player, store: &mut Store) -> Result<Option<bool>> {
        if let Some(wins) = self.sums.judge(sum, player, store)? {
            return Ok(Some(wins));
        }
        self.sums.push_key(sum, player, &mut self.keys, store);
        Ok(self.shared.transpositions.get(&self.keys[self.new_key()]).map(|wins| wins == 1))
    }

    #[inline]
    fn new_key(&self) -> Range<usize> {
        self.frames.last().map_or(0, |top| top.key.end)..self.keys.len()
    }

    fn claim(&self) -> bool {
        self.shared.claims.claim(hash_words(self.keys[self.new_key()].iter().copied()))
    }

    /// Makes a frame of the top sum. Now and then, it goes back instead to a frame that another thread has settled.
    #[inline]
    fn open(&mut self, sum: Mark, player: Player, store: &mut Store) -> Result<Option<bool>> {
        let (tuning, key, first) = (&self.shared.tuning, self.new_key(), self.candidates.len());
        let (depth, searched) = (self.frames.len() + 1, store.meter.statistics.searched);
        if store.meter.is_in_team() && searched.is_multiple_of(tuning.checkpoint.into()) {
            let settled = |(at, frame): (usize, &Frame)| {
                Some((at, self.shared.transpositions.get(&self.keys[frame.key.clone()])? == 1))
            };
            if let Some((at, wins)) = self.frames.iter().enumerate().find_map(settled) {
                self.frames.truncate(at + 1);
                return Ok(Some(wins));
            }
        }
        if comes_back(&self.keys[key.clone()], depth, &mut self.marks) {
            return Err(self.sums.endless(sum).into());
        }
        let effort = if depth <= tuning.scouted_depth { Effort::LookUp } else { Effort::SearchUnlessClaimed };
        self.sums.moves_in_regions(sum, player, store, |played, score| {
            self.candidates.push(Candidate { played, score, effort })
        })?;
        self.candidates[first..].sort_by_key(|candidate| Reverse(candidate.score));
        store.meter.statistics.searched += 1;
        store.meter.count(if depth > tuning.deep { 256 } else { 0 });
        let (sum, candidates) = (sum..self.sums.mark(), first..self.candidates.len());
        let (next, has_value_moves, has_failed_once) = (first, false, false);
        self.frames.push(Frame { sum, player, key, candidates, next, has_value_moves, has_failed_once, searched });
        if self.lookout.is_due(&store.meter) { self.consult(store) } else { Ok(None) }
    }
}

/// A region that is being evaluated, of which its theory may ask more than its options' values tell.
pub(super) struct Unsettled<'a> {
    pub generator: &'a dyn AnyGenerator,
    pub position: &'a dyn Any,
    pub shared: &'a Shared,
    pub store: &'a mut Store,
}

impl Region for Unsettled<'_> {
    fn store(&mut self) -> &mut Store {
        self.store
    }

    fn equals(&mut self, form: Form) -> Result<bool> {
        let root = Root { generator: self.generator, position: self.position, is_negated: false };
        let (mut solver, negative) =
            (Solver::new([root].into_iter(), Convention::Normal, self.shared), self.store.neg(form));
        Ok(!solver.wins(&[negative], Player::Left, self.store)?
            && !solver.wins(&[negative], Player::Right, self.store)?)
    }
}
