//! One engine, and what it makes of a case.

use std::iter;
use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cgtlang_runtime::rules::Game;
use cgtlang_runtime::values::Form;
use cgtlang_runtime::{Error, Result};
use rustc_hash::FxHashMap;

use super::tables::{Tables, Tenant};
use crate::sweep::cases::Group;
use crate::sweep::plan::{Input, Orbit, Plan, position_text};
use crate::sweep::report::{Answer, Row};
use crate::{Statistics, Stop};

const ANSWERS_KEPT: usize = 1 << 16;

/// What to do about a case for which the memory runs out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnFull {
    /// Leave it undone.
    Stop,
    Fail,
}

pub struct Job {
    plan: Arc<Plan>,
    tenant: Tenant,
    /// By value, if nothing else is asked about. Nothing stands for a value that `--where` turns down.
    answers: FxHashMap<Form, Option<Arc<Answer>>>,
    orbit: Orbit,
}

impl Job {
    pub fn new(plan: &Arc<Plan>, tables: &Arc<Tables>) -> Job {
        let (answers, orbit) = Default::default();
        Job { plan: Arc::clone(plan), tenant: Tenant::new(plan, tables), answers, orbit }
    }

    /// Lets go of the tables, and of all that was worked out with them.
    pub fn clear(&mut self) {
        (self.answers, self.orbit) = Default::default();
        self.tenant.clear();
    }

    pub fn statistics(&self) -> Statistics {
        self.tenant.statistics()
    }

    /// Does turns until `time` is up, and gives the first that is not done.
    pub fn run(
        &mut self,
        group: &Group,
        turns: Range<u64>,
        time: Duration,
        on_full: OnFull,
        rows: &mut Vec<Row>,
    ) -> u64 {
        let (started, mut labels) = (Instant::now(), None);
        if self.tenant.make_room(started) {
            self.answers = FxHashMap::default();
        }
        let (shard, first) = (self.plan.shard, group.next_wanted(self.plan.shard, turns.start));
        let wanted = iter::successors(Some(first), |turn| Some(group.next_wanted(shard, turn + 1)));
        for turn in wanted.take_while(|&turn| turn < turns.end) {
            let now = Instant::now();
            if turn > first && now - started > time {
                return turn;
            }
            if turn == first || self.plan.limits.are_timed() {
                self.plan.limits.watch(&mut self.tenant.runtime, now);
            }
            let case = shard.case(turn);
            let (game, answer) = match self.game(group, case - group.cases.start) {
                Ok(None) => continue,
                Ok(Some(game)) => {
                    let answer = self.answer(&game, group);
                    (Some(game), answer)
                }
                Err(error) => (None, Err(error)),
            };
            if matches!(answer, Err(Error::Stopped(Stop::Memory))) {
                self.clear();
                if on_full == OnFull::Stop {
                    return turn;
                }
            }
            if let Some(answer) = answer.unwrap_or_else(|error| Some(Arc::new(self.plan.failed(on_line(error, group)))))
            {
                let labels = Arc::clone(labels.get_or_insert_with(|| self.labels(group)));
                rows.push(Row { case, labels, position: self.position(group, case, game.as_ref()), answer });
            }
        }
        turns.end
    }

    /// The game with a number in its group, unless an earlier one is like it by symmetry.
    fn game(&mut self, group: &Group, number: u64) -> Result<Option<Game>> {
        let (plan, runtime) = (&*self.plan, &mut self.tenant.runtime);
        if let Some(filling) = &group.filling {
            let filling = filling.as_ref().map_err(Error::clone)?;
            let is_least = filling.symmetries.as_ref().map(|it| it.is_least(number, &mut self.orbit, runtime.meter()));
            let is_wanted = is_least.unwrap_or(Ok(true))?;
            return is_wanted.then(|| group.filled(filling, number, plan, runtime)).transpose();
        }
        let setup = group.setup(plan, runtime)?;
        plan.games.game(runtime, plan.program(), &group.values, setup, written_position(plan, group)).map(Some)
    }

    fn answer(&mut self, game: &Game, group: &Group) -> Result<Option<Arc<Answer>>> {
        let (questions, program) = (&self.plan.questions, self.plan.program());
        if !questions.are_only_of_value() || self.tenant.runtime.can_loop(game)? {
            return Ok(questions.answer(&mut self.tenant.runtime, program, game, &group.values)?.map(Arc::new));
        }
        let value = questions.value(&mut self.tenant.runtime, game)?;
        if let Some(known) = self.answers.get(&value) {
            return Ok(known.clone());
        }
        let answer = questions.answer(&mut self.tenant.runtime, program, &value.into(), &group.values)?.map(Arc::new);
        if self.answers.len() == ANSWERS_KEPT {
            self.answers.clear();
        }
        self.answers.insert(value, answer.clone());
        Ok(answer)
    }

    fn labels(&self, group: &Group) -> Arc<[String]> {
        let graph = group.line.as_ref().filter(|_| matches!(self.plan.input, Some(Input::Graphs(_))));
        self.plan.labels(graph.map(|line| line.text.as_str()), &group.values)
    }

    fn position(&self, group: &Group, case: u64, game: Option<&Game>) -> String {
        let plan = &*self.plan;
        plan.index(&group.values, case).unwrap_or_else(|| {
            let text = game.map_or_else(|| written_position(plan, group).unwrap_or_default().to_owned(), position_text);
            plan.format().text("position", text)
        })
    }
}

fn written_position<'g>(plan: &Plan, group: &'g Group) -> Option<&'g str> {
    group.line.as_ref().filter(|_| matches!(plan.input, Some(Input::Positions(_)))).map(|line| line.text.as_str())
}

/// An error that has no place in the rules or the flags is one of the line.
fn on_line(mut error: Error, group: &Group) -> Error {
    if let (Error::Invalid(fault), Some(line)) = (&mut error, &group.line)
        && fault.labels.is_empty()
    {
        fault.message = format!("line {}: {}", line.number, fault.message);
    }
    error
}
