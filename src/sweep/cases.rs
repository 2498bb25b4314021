//! The cases of a sweep, numbered from 0 and made only as they are wanted.
//!
//! The lines of a file vary slowest, then the `--for`s, and then the ways to fill a board. The cases that differ only
//! in the last make a [`Group`].

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use cgtlang_runtime as runtime;
use cgtlang_runtime::rules::{Datum, Game, Position, Setup};

use super::digest::Digest;
use super::earlier::Earlier;
use super::plan::{Filling, Input, Line, Lines, Odometer, Plan};
use super::report::Row;
use super::shard::Shard;
use crate::error::refusal;
use crate::{Error, Runtime};

pub struct Group {
    pub line: Option<Line>,
    /// One for each `--for`.
    pub values: Vec<Datum>,
    /// The numbers of its cases.
    pub cases: Range<u64>,
    /// Of the lines of input up to its own.
    pub input: Digest,
    /// If boards are filled. A board that cannot be made is one case, which fails.
    pub filling: Option<runtime::Result<Filling>>,
    /// If an earlier sweep has begun it, how much lower the numbers of its cases were.
    shift: Option<u64>,
}

/// Some of one shard's turns, whose cases are all in one group.
pub struct Stretch {
    pub group: Arc<Group>,
    pub turns: Range<u64>,
    /// Their rows, if an earlier sweep has them.
    pub known: Option<Vec<Row>>,
}

pub struct Cases {
    plan: Arc<Plan>,
    runtime: Runtime,
    lines: Option<Lines>,
    line: Option<Line>,
    /// Nothing before the first line.
    odometer: Option<Odometer>,
    latest: Option<Arc<Group>>,
    turn: u64,
    earlier: Option<Earlier>,
}

impl Group {
    pub fn setup<'p>(&self, plan: &'p Plan, runtime: &mut Runtime) -> runtime::Result<Setup<'p>> {
        let graph = self.line.as_ref().filter(|_| matches!(plan.input, Some(Input::Graphs(_))));
        plan.games.setup(runtime, plan.program(), &self.values, graph.map(|line| line.text.as_str()))
    }

    /// A turn from `turn` on, before which `--up-to-symmetry` wants none.
    pub fn next_wanted(&self, shard: Shard, turn: u64) -> u64 {
        let Some(Ok(Filling { symmetries: Some(symmetries), .. })) = &self.filling else { return turn };
        match shard.case(turn) {
            case if case < self.cases.end => {
                shard.turns_before(self.cases.start + symmetries.next_candidate(case - self.cases.start))
            }
            _ => turn,
        }
    }

    fn start(&self, is_blank: bool, plan: &Plan, runtime: &mut Runtime) -> runtime::Result<Position> {
        let setup = self.setup(plan, runtime)?;
        plan.games.start(runtime, plan.program(), &self.values, setup, is_blank)
    }

    /// The game with a number in its filling.
    pub fn filled(&self, filling: &Filling, number: u64, plan: &Plan, runtime: &mut Runtime) -> runtime::Result<Game> {
        let position = filling.position(number);
        if !filling.has_derived_vars {
            return Ok(position.into());
        }
        let setup = self.setup(plan, runtime)?;
        plan.games.game(runtime, plan.program(), &self.values, setup, Some(&position.text()))
    }
}

impl Cases {
    pub fn new(plan: &Arc<Plan>) -> Result<Cases, Error> {
        let lines = plan.input.as_ref().map(|input| input.open(plan.games.module())).transpose()?;
        let (odometer, runtime) = (lines.is_none().then(Odometer::default), plan.runtime());
        Ok(Cases { plan: Arc::clone(plan), runtime, lines, line: None, odometer, latest: None, turn: 0, earlier: None })
    }

    /// From now on, the turns that a stored sweep has done come with their rows.
    pub fn follow(&mut self, earlier: Earlier) {
        self.earlier = Some(earlier);
    }

    /// Passes over the turns before `turn`, and gives the digest of the input that they took.
    pub fn skip_to(&mut self, turn: u64) -> Result<Option<Digest>, Error> {
        self.turn = turn;
        let Some(last) = turn.checked_sub(1) else { return Ok(Some(Digest::default())) };
        Ok(self.group_of(last)?.map(|group| group.input))
    }

    /// The turn that comes next.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// The digest of all the input, which this reads to its end.
    pub fn whole_input(&mut self) -> Result<Digest, Error> {
        let Some(lines) = &mut self.lines else { return Ok(Digest::default()) };
        while lines.next()?.is_some() {}
        Ok(lines.digest())
    }

    /// The next turns, at least one and at most `most`, after those that a symmetry rules out.
    pub fn take(&mut self, most: u64) -> Result<Option<Stretch>, Error> {
        let (shard, first) = (self.plan.shard, self.turn);
        let Some(group) = self.group_of(first)? else {
            return self.earlier.as_ref().map_or(Ok(()), Earlier::confirm_input).map(|()| None);
        };
        let (last, mut known) = (shard.turns_before(group.cases.end), None);
        self.turn = last.min(group.next_wanted(shard, first).saturating_add(most));
        if let Some((earlier, shift)) = self.earlier.as_mut().zip(group.shift)
            && let done = earlier.done(first..last, shift)
            && !done.is_empty()
        {
            let (mut rows, end) = earlier.recall(done, shift).inspect_err(|_| self.turn = first)?;
            for row in &mut rows {
                self.plan.index(&group.values, row.case).into_iter().for_each(|index| row.position = index);
            }
            (self.turn, known) = (end.max(first + 1), (end > first).then_some(rows));
        }
        Ok(Some(Stretch { group, turns: first..self.turn, known }))
    }

    /// Turns are asked for in rising order.
    fn group_of(&mut self, turn: u64) -> Result<Option<Arc<Group>>, Error> {
        while self.latest.as_ref().is_none_or(|group| self.plan.shard.case(turn) >= group.cases.end) {
            let Some(group) = self.next_group()? else { return Ok(None) };
            self.latest = Some(Arc::new(group));
        }
        Ok(self.latest.clone())
    }

    fn next_group(&mut self) -> Result<Option<Group>, Error> {
        self.plan.limits.watch(&mut self.runtime, Instant::now());
        let Some(values) = self.next_values()? else { return Ok(None) };
        let first = self.latest.as_ref().map_or(0, |group| group.cases.end);
        let input = self.lines.as_ref().map_or_else(Digest::default, Lines::digest);
        let mut group =
            Group { line: self.line.clone(), values, cases: first..first, input, filling: None, shift: None };
        let mut size = Some(1);
        if let Some(fill) = &self.plan.fill {
            let filling = match group.start(fill.starts_blank(), &self.plan, &mut self.runtime) {
                Ok(start) => Ok(fill
                    .of(&start, &mut self.runtime)
                    .map_err(|error| self.plan.failure(error, &mut self.runtime))?),
                Err(error @ runtime::Error::Stopped(_)) => return Err(self.plan.failure(error, &mut self.runtime)),
                Err(error) => Err(error),
            };
            size = filling.as_ref().map_or(size, Filling::size);
            group.filling = Some(filling);
        }
        let too_many = || refusal("there are too many positions to count", "take a sample with --random N");
        group.cases.end =
            size.and_then(|size| first.checked_add(size)).filter(|&end| end < 1 << 63).ok_or_else(too_many)?;
        if let Some(earlier) = &mut self.earlier {
            let line = group.line.as_ref().map(|line| line.number);
            group.shift = earlier.meet((line, input), &group.values, &group.cases)?;
        }
        Ok(Some(group))
    }

    fn next_values(&mut self) -> Result<Option<Vec<Datum>>, Error> {
        loop {
            if let Some(odometer) = &mut self.odometer {
                let values = odometer.next(&self.plan.loops, &mut self.runtime, self.plan.program());
                if let Some(values) = values.map_err(|error| self.plan.failure(error, &mut self.runtime))? {
                    return Ok(Some(values));
                }
            }
            self.line = self.lines.as_mut().map(Lines::next).transpose()?.flatten();
            self.odometer = self.line.is_some().then(Odometer::default);
            if self.line.is_none() {
                return Ok(None);
            }
            self.plan.limits.watch(&mut self.runtime, Instant::now());
        }
    }
}
