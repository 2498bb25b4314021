//! Steps. Each way of getting to the end of a move becomes one ground move.

use cgtlang_lang::{Binder, Clause, Expr, Program, Step, StepKind};

use super::expr::blaming;
use super::{Frame, Symbolic, Unrolled, Unroller, Wins, left_to_interpreter, unsupported};
use crate::board::Vertex;
use crate::compile::formula::{Formula, StateSet};
use crate::compile::table::Write;
use crate::interpret::{Lines, Pattern, scored};
use crate::rules::{Blame, Datum};

/// How many actions deep a step is looked into, to see whether it is straight.
const STRAIGHT_ACTIONS: u32 = 3;

/// What remains to be done once the steps in hand are.
type Rest<'r, 'a> = &'r dyn Fn(&mut Unroller<'a>) -> Unrolled<()>;

impl<'a> Unroller<'a> {
    /// Unrolls the declared move, but for so many steps at its end.
    pub(super) fn declaration(&mut self, left_out: usize, wins: &Wins) -> Unrolled<()> {
        let steps = &self.declared.body.steps;
        self.branch(Formula::TRUE, |this| {
            this.steps(&steps[..steps.len() - left_out], Frame(0), &|this| this.finish(wins))
        })
    }

    fn steps(&mut self, steps: &[Step], frame: Frame, rest: Rest<'_, 'a>) -> Unrolled<()> {
        let Some((step, later)) = steps.split_first() else { return rest(self) };
        self.enter(step)?;
        let then: Rest = &|this| this.steps(later, frame, rest);
        match &step.kind {
            _ if is_straight(step, self.rules.program(), STRAIGHT_ACTIONS)
                && !matches!(step.kind, StepKind::Let(..)) =>
            {
                self.straight(std::slice::from_ref(step), Formula::TRUE, frame)?;
                self.branch(Formula::TRUE, then)
            }
            StepKind::For(..) | StepKind::If(..)
                if only_requires(step)
                    && let Some(condition) = self.as_condition(step, frame)? =>
            {
                self.branch(condition, then)
            }
            StepKind::Require(condition) => {
                let condition = self.test(condition, frame)?;
                self.branch(condition, then)
            }
            StepKind::Let(binder, value) => {
                let value = self.evaluate(value, frame)?;
                self.preserving(binder, frame, |this| {
                    this.bind(binder, value, frame).and_then(|()| this.branch(Formula::TRUE, then))
                })
            }
            StepKind::Choose(clause) => self.preserving(&clause.binder, frame, |this| {
                for (there, element) in this.clause_elements(clause, frame)? {
                    this.branch(there, |this| {
                        this.enter(step)?;
                        let passes = this.passes(clause, element, frame)?;
                        this.branch(passes, then)
                    })?;
                }
                Ok(())
            }),
            StepKind::Rewrite { from, to, along } => self.rewrite(step, [from, to], along.as_ref(), frame, then),
            StepKind::If(condition, yes, no) => {
                let condition = self.test(condition, frame)?;
                self.fork(condition, &|this| this.steps(yes, frame, then), &|this| this.steps(no, frame, then))
            }
            StepKind::For(clause, body) => {
                let elements = self.clause_elements(clause, frame)?;
                self.repeat(clause, &elements, body, frame, then)
            }
            StepKind::Score(points) => {
                let gain = self.evaluate(points, frame)?;
                self.data(&gain)?.into_iter().try_for_each(|(case, gain)| {
                    self.branch(case, |this| {
                        this.path.points = scored(this.path.points, &gain, this.player).at(points.span)?;
                        then(this)
                    })
                })
            }
            StepKind::Maybe(steps) => {
                self.branch(Formula::TRUE, then)?;
                self.branch(Formula::TRUE, |this| this.steps(steps, frame, then))
            }
            StepKind::Action(action, arguments) => {
                let (body, arguments) =
                    (&self.rules.program().action(*action).body, self.evaluate_all(arguments, frame)?);
                self.in_frame(body.frame, arguments, |this, inner| {
                    this.branch(Formula::TRUE, |this| this.steps(&body.steps, inner, then))
                })
            }
            StepKind::Write { .. } | StepKind::Assign { .. } | StepKind::Leave(_) => Err(unsupported(self.span)),
        }
    }

    /// Where a step that [`only_requires`] gets to its end, unless it can run into an error.
    fn as_condition(&mut self, step: &Step, frame: Frame) -> Unrolled<Option<Formula>> {
        let (faults, locals) = (self.moves.len(), self.locals.clone());
        let condition = self.under(Formula::TRUE, |this| this.requirement(std::slice::from_ref(step), frame))?;
        self.locals = locals;
        let is_clean = self.moves.drain(faults..).len() == 0;
        Ok(condition.filter(|_| is_clean))
    }

    /// What some such steps require, and `let`s among them.
    pub(super) fn requirement(&mut self, steps: &[Step], frame: Frame) -> Unrolled<Formula> {
        let mut parts = Vec::new();
        for step in steps {
            self.enter(step)?;
            match &step.kind {
                StepKind::Require(condition) => parts.push(self.test(condition, frame)?),
                StepKind::If(condition, yes, no) => {
                    let condition = self.test(condition, frame)?;
                    for (case, steps) in [(condition, yes), (self.formulas.not(condition), no)] {
                        parts.push(self.implication(case, |this| this.requirement(steps, frame))?);
                    }
                }
                StepKind::For(clause, body) => {
                    for (there, element) in self.clause_elements(clause, frame)? {
                        parts.push(self.implication(there, |this| {
                            let passes = this.passes(clause, element, frame)?;
                            this.implication(passes, |this| this.requirement(body, frame))
                        })?);
                    }
                }
                _ => self.straight(std::slice::from_ref(step), Formula::TRUE, frame)?,
            }
        }
        Ok(self.formulas.all(parts))
    }

    fn implication(
        &mut self,
        case: Formula,
        required: impl FnOnce(&mut Self) -> Unrolled<Formula>,
    ) -> Unrolled<Formula> {
        let (required, otherwise) = (self.under(case, required)?, self.formulas.not(case));
        Ok(self.formulas.or(otherwise, required.unwrap_or(Formula::FALSE)))
    }

    fn enter(&mut self, step: &Step) -> Unrolled<()> {
        if step.span.source == self.declared.span.source {
            self.span = step.span;
        }
        self.spend(1)
    }

    fn fork(&mut self, condition: Formula, yes: Rest<'_, 'a>, no: Rest<'_, 'a>) -> Unrolled<()> {
        self.branch(condition, yes)?;
        let otherwise = self.formulas.not(condition);
        self.branch(otherwise, no)
    }

    /// Runs `body`, and puts back what `binder` held: an earlier turn of a loop may have ways still to go.
    fn preserving(
        &mut self,
        binder: &Binder,
        frame: Frame,
        body: impl FnOnce(&mut Self) -> Unrolled<()>,
    ) -> Unrolled<()> {
        let slots = binder.slots().into_iter().map(|slot| (frame.0 + slot, self.locals[frame.0 + slot].clone()));
        let before: smallvec::SmallVec<[_; 2]> = slots.collect();
        let result = body(self);
        before.into_iter().for_each(|(slot, value)| self.locals[slot] = value);
        result
    }

    fn repeat(
        &mut self,
        clause: &Clause,
        elements: &[(Formula, Datum)],
        body: &[Step],
        frame: Frame,
        rest: Rest<'_, 'a>,
    ) -> Unrolled<()> {
        let Some(((there, element), later)) = elements.split_first() else { return rest(self) };
        let next: Rest = &|this| this.repeat(clause, later, body, frame, rest);
        let turn: Rest = &|this| {
            this.spend(1)?;
            this.preserving(&clause.binder, frame, |this| {
                let passes = this.passes(clause, element.clone(), frame)?;
                this.fork(passes, &|this| this.steps(body, frame, next), next)
            })
        };
        self.fork(*there, turn, next)
    }

    fn rewrite(
        &mut self,
        step: &Step,
        sides: [&Expr; 2],
        along: Option<&Expr>,
        frame: Frame,
        rest: Rest<'_, 'a>,
    ) -> Unrolled<()> {
        let operands = sides.into_iter().chain(along).map(|operand| self.evaluate(operand, frame));
        let operands = operands.collect::<Unrolled<Vec<_>>>()?;
        let rewritten = self.by_combinations(&operands, &mut |this, data| {
            let pattern = Pattern::new(&data[0], &data[1])
                .map_err(|fault| fault.among(step.span, sides.map(|side| side.span)))?;
            let wanted = |place: usize| StateSet::from_bits(pattern.tests[place]);
            let fits = |place, vertex: Vertex| !(this.path.candidates(vertex.0) & wanted(place)).is_empty();
            let lines = Lines::find(this.board, pattern.tests.len(), data.get(2), fits, this.interpreter.meter());
            // Too many lines may match here and few in any one position.
            let lines = lines.map_err(|fault| left_to_interpreter(fault, step.span))?;
            for line in lines.iter() {
                let tests: Vec<_> =
                    line.iter().enumerate().map(|(place, vertex)| this.holds(vertex.0, wanted(place))).collect();
                let matches = this.formulas.all(tests);
                this.branch(matches, |this| {
                    let writes = line.iter().zip(&pattern.writes).filter_map(|(vertex, state)| {
                        Some(Write { slot: vertex.0, state: state.as_ref()?.0, when: Formula::TRUE })
                    });
                    this.path.writes.extend(writes);
                    rest(this)
                })?;
            }
            Ok(Symbolic::Known(Datum::Nowhere))
        });
        rewritten.map(drop)
    }

    /// Runs steps that offer no choice, if `guard` holds. Their writes carry the condition, so nothing forks.
    pub(super) fn straight(&mut self, steps: &[Step], guard: Formula, frame: Frame) -> Unrolled<()> {
        for step in steps {
            self.enter(step)?;
            match &step.kind {
                StepKind::Let(binder, value) => {
                    let value = self.evaluate(value, frame)?;
                    self.bind(binder, value, frame)?;
                }
                StepKind::Write { target, state } => {
                    let writes = self.writes(target, state, frame)?;
                    self.commit(guard, writes);
                }
                StepKind::Assign { var, indices, value } if self.slots.is_idle(*var) => {
                    self.idle_assignment(*var, indices, value, frame)?;
                }
                StepKind::Assign { var, indices, value } => {
                    let mut operands = self.evaluate_all(indices, frame)?;
                    operands.push(self.evaluate(value, frame)?);
                    let writes = blaming(self.assignment(*var, &operands), |fault| fault.at(step.span))?;
                    self.commit(guard, writes);
                }
                StepKind::If(condition, yes, no) => {
                    let condition = self.test(condition, frame)?;
                    for (case, steps) in [(condition, yes), (self.formulas.not(condition), no)] {
                        self.straight_if(case, steps, guard, frame)?;
                    }
                }
                StepKind::For(clause, body) => {
                    for (there, element) in self.clause_elements(clause, frame)? {
                        self.under(there, |this| {
                            let (passes, guard) =
                                (this.passes(clause, element, frame)?, this.formulas.and(guard, there));
                            this.straight_if(passes, body, guard, frame)
                        })?;
                    }
                }
                StepKind::Action(action, arguments) => {
                    let body = &self.rules.program().action(*action).body;
                    let arguments = self.evaluate_all(arguments, frame)?;
                    self.in_frame(body.frame, arguments, |this, inner| this.straight(&body.steps, guard, inner))?;
                }
                _ => return Err(unsupported(self.span)),
            }
        }
        Ok(())
    }

    fn straight_if(&mut self, case: Formula, steps: &[Step], guard: Formula, frame: Frame) -> Unrolled<()> {
        let guard = self.formulas.and(guard, case);
        self.under(case, |this| this.straight(steps, guard, frame)).map(drop)
    }

    fn commit(&mut self, guard: Formula, writes: Vec<(Formula, Write)>) {
        for (when, write) in writes {
            let when = self.formulas.and(guard, when);
            if when.truth().is_none() {
                self.path.conditional_write = Some(self.span);
            }
            self.path.writes.extend((when != Formula::FALSE).then_some(Write { when, ..write }));
        }
    }

    fn writes(&mut self, target: &Expr, state: &Expr, frame: Frame) -> Unrolled<Vec<(Formula, Write)>> {
        let targets = self.evaluate(target, frame)?;
        let targets = self.targets(&targets)?;
        let cells = self.in_each(targets, |this, cells| Ok(cells.cells_to_write(this.board).at(target.span)?))?;
        let states = self.evaluate(state, frame)?;
        let states = self.data(&states)?;
        let mut writes = Vec::new();
        for (chosen, state) in self.in_each(states, |_, datum| Ok(datum.state_to_write().at(state.span)?))? {
            let Some(state) = state else { continue };
            for (there, cells) in &cells {
                let when = self.formulas.and(chosen, *there);
                writes.extend(
                    cells.iter().map(|cell| (when, Write { slot: cell.0, state: state.0, when: Formula::TRUE })),
                );
            }
        }
        self.spend(writes.len())?;
        Ok(writes)
    }

    fn targets(&mut self, targets: &Symbolic) -> Unrolled<Vec<(Formula, Datum)>> {
        match targets {
            Symbolic::List(_) => self.elements(targets),
            Symbolic::Cases(cases) => {
                let nested = self.in_each(cases.iter().cloned(), |this, targets| this.targets(&targets))?;
                Ok(self.unnest(nested))
            }
            _ => self.data(targets),
        }
    }
}

/// Whether there is just one way through a step, and it always gets to the end.
pub(super) fn is_straight(step: &Step, program: &Program, actions: u32) -> bool {
    let is_too = |step| is_straight(step, program, actions);
    match &step.kind {
        StepKind::Let(..) | StepKind::Write { .. } | StepKind::Assign { .. } => true,
        StepKind::If(_, yes, no) => yes.iter().chain(no).all(is_too),
        StepKind::For(_, body) => body.iter().all(is_too),
        StepKind::Action(action, _) => {
            actions > 0 && program.action(*action).body.steps.iter().all(|step| is_straight(step, program, actions - 1))
        }
        _ => false,
    }
}

/// Whether a step writes nothing and offers no choice.
pub(super) fn only_requires(step: &Step) -> bool {
    match &step.kind {
        StepKind::Let(..) | StepKind::Require(_) => true,
        StepKind::If(_, yes, no) => yes.iter().chain(no).all(only_requires),
        StepKind::For(_, body) => body.iter().all(only_requires),
        _ => false,
    }
}
