//! Expressions.

use cgtlang_lang::{BinaryOp, Binder, Builtin, Comparison, DefId, Expr, ExprKind, Facts, Span, State};

use super::path::Call;
use super::{Frame, Halt, Symbolic, Unrolled, Unroller, left_to_interpreter, unsupported};
use crate::compile::formula::{Formula, Slot, StateSet};
use crate::families::Family;
use crate::interpret::items::destructure;
use crate::interpret::{self, Interpreter};
use crate::meter::deeper;
use crate::rules::{Blame, Datum, Fallible, Fault, ResolvedState};

/// How many of the latest calls are searched for one that is made again.
const RECALLED: usize = 16;

/// Says more about the fault, if `result` is one.
pub(super) fn blaming<T>(result: Unrolled<T>, blame: impl FnOnce(Fault) -> Fault) -> Unrolled<T> {
    result.map_err(|halt| if let Halt::Fault(fault) = halt { Halt::Fault(blame(fault)) } else { halt })
}

impl<'a> Unroller<'a> {
    #[inline]
    pub(super) fn evaluate(&mut self, expr: &Expr, frame: Frame) -> Unrolled<Symbolic> {
        match expr.kind {
            ExprKind::Local(slot) => self.local(slot, frame),
            ExprKind::State(name) => Ok(Symbolic::Known(Datum::State(ResolvedState::resolve(name, self.player)))),
            _ => {
                self.spend(1)?;
                blaming(deeper(|| self.compound(expr, frame)), |fault| fault.at(expr.span))
            }
        }
    }

    /// The condition that `expr` is true.
    pub(super) fn test(&mut self, expr: &Expr, frame: Frame) -> Unrolled<Formula> {
        let value = self.evaluate(expr, frame)?;
        blaming(self.formula(&value), |fault| fault.at(expr.span))
    }

    #[inline]
    fn local(&self, slot: usize, frame: Frame) -> Unrolled<Symbolic> {
        match &self.locals[frame.0 + slot] {
            Symbolic::Unbound => Err(unsupported(self.span)),
            value => Ok(value.clone()),
        }
    }

    fn compound(&mut self, expr: &Expr, frame: Frame) -> Unrolled<Symbolic> {
        match &expr.kind {
            ExprKind::Local(_) | ExprKind::State(_) => self.evaluate(expr, frame),
            ExprKind::Boolean(_)
            | ExprKind::Integer(_)
            | ExprKind::Number(_)
            | ExprKind::Text(_)
            | ExprKind::Player(_)
            | ExprKind::Param(_) => Ok(Symbolic::Known(self.interpreter.evaluate(expr, &mut [])?)),
            ExprKind::Value(_)
            | ExprKind::Options(..)
            | ExprKind::Play(_)
            | ExprKind::Field(_)
            | ExprKind::Position(_) => Err(unsupported(self.span)),
            ExprKind::Var(var) => self.var(*var),
            ExprKind::List(items) => {
                let mut elements = Vec::new();
                for item in self.evaluate_all(items, frame)? {
                    elements.extend(self.data(&item)?);
                }
                Symbolic::list(elements)
            }
            ExprKind::Tuple(items) => {
                let items = self.evaluate_all(items, frame)?;
                self.by_combinations(&items, &mut |_, items| Ok(Symbolic::Known(Datum::tuple(items.to_vec())?)))
            }

            ExprKind::Call(def, arguments) => {
                let arguments = self.evaluate_all(arguments, frame)?;
                let name = &self.rules.program().def(*def).signature.name;
                blaming(self.call(*def, arguments), |fault| {
                    fault.through(expr.span, || format!("in this use of `{name}`"))
                })
            }
            ExprKind::Builtin(builtin, arguments) => {
                let values = self.evaluate_all(arguments, frame)?;
                let spans = arguments.iter().map(|argument| argument.span);
                blaming(self.builtin(*builtin, &values), |fault| fault.among(expr.span, spans))
            }
            ExprKind::Apply(function, arguments) => {
                let (function, arguments) = (self.evaluate(function, frame)?, self.evaluate_all(arguments, frame)?);
                self.apply(&function, &arguments)
            }
            ExprKind::Lambda(lambda) => {
                let captured = lambda.captures.iter().map(|&(slot, _)| self.local(slot, frame));
                Ok(Symbolic::Function(lambda.clone(), captured.collect::<Unrolled<_>>()?))
            }

            ExprKind::Negate(operand) => {
                let operand = self.evaluate(operand, frame)?;
                self.by_data(&operand, &mut |this, operand| Ok(Symbolic::Known(this.interpreter.negate(operand)?)))
            }
            ExprKind::Not(operand) => {
                let operand = self.test(operand, frame)?;
                Ok(Symbolic::truth(self.formulas.not(operand)))
            }
            ExprKind::And(left, right) => self.short_circuit(false, left, right, frame),
            ExprKind::Or(left, right) => self.short_circuit(true, left, right, frame),
            ExprKind::Binary(op, left, right) => self.operate(expr.span, [left, right], frame, |this, operands| {
                if *op == BinaryOp::Add && operands.iter().any(|operand| matches!(operand, Symbolic::List(_))) {
                    return this.concatenate(operands);
                }
                this.lift(operands, |interpreter, a, b| interpreter.binary(*op, a.clone(), b))
            }),
            ExprKind::Compare(comparison, left, right) => {
                self.operate(expr.span, [left, right], frame, |this, operands| this.compare(*comparison, operands))
            }
            ExprKind::Range(low, high) => {
                self.operate(expr.span, [low, high], frame, |this, operands| this.lift(operands, Interpreter::range))
            }
            ExprKind::Index(list, index) => match list.kind {
                ExprKind::Var(var) if self.slots.elements(var).is_some() => {
                    let index = self.evaluate(index, frame)?;
                    self.var_element(var, &index)
                }
                _ => self.operate(expr.span, [list, index], frame, Self::index),
            },
            ExprKind::Is(subject, predicate) => {
                self.operate(expr.span, [subject, predicate], frame, |this, operands| {
                    this.by_combinations(operands, &mut |this, data| this.is(&data[0], &data[1]))
                })
            }
            ExprKind::In(item, list) => self.operate(expr.span, [item, list], frame, Self::is_in),

            ExprKind::If(condition, then, otherwise) => {
                let condition = self.test(condition, frame)?;
                if let Some(truth) = condition.truth() {
                    return self.evaluate(if truth { then } else { otherwise }, frame);
                }
                let branches = [(condition, then), (self.formulas.not(condition), otherwise)];
                let results = self.in_each(branches, |this, branch| this.evaluate(branch, frame))?;
                self.merge(results)
            }
            ExprKind::Let(bindings, body) => {
                for (binder, value) in bindings {
                    let value = self.evaluate(value, frame)?;
                    self.bind(binder, value, frame)?;
                }
                self.evaluate(body, frame)
            }
            ExprKind::Quantified(quantifier, clause, body) => self.quantify(*quantifier, clause, body, frame),
            ExprKind::Comprehension(clauses, element) => Symbolic::list(self.collect(clauses, element, frame)?),
        }
    }

    pub(super) fn evaluate_all(&mut self, exprs: &[Expr], frame: Frame) -> Unrolled<Vec<Symbolic>> {
        exprs.iter().map(|expr| self.evaluate(expr, frame)).collect()
    }

    fn operate(
        &mut self,
        span: Span,
        operands: [&Expr; 2],
        frame: Frame,
        operation: impl FnOnce(&mut Self, &[Symbolic; 2]) -> Unrolled<Symbolic>,
    ) -> Unrolled<Symbolic> {
        let values = [self.evaluate(operands[0], frame)?, self.evaluate(operands[1], frame)?];
        blaming(operation(self, &values), |fault| fault.among(span, operands.map(|operand| operand.span)))
    }

    /// Has the interpreter apply an operator in each case.
    pub(super) fn lift<T: Into<Datum>>(
        &mut self,
        operands: &[Symbolic; 2],
        operator: impl Fn(&mut Interpreter<'a>, &Datum, &Datum) -> Fallible<T>,
    ) -> Unrolled<Symbolic> {
        self.by_combinations(operands, &mut |this, data| {
            Ok(Symbolic::Known(operator(&mut this.interpreter, &data[0], &data[1])?.into()))
        })
    }

    fn short_circuit(&mut self, deciding: bool, left: &Expr, right: &Expr, frame: Frame) -> Unrolled<Symbolic> {
        let left = self.test(left, frame)?;
        let undecided = self.formulas.equals(left, !deciding);
        if undecided == Formula::TRUE {
            return self.test(right, frame).map(Symbolic::truth);
        }
        let right = self.under(undecided, |this| this.test(right, frame))?.unwrap_or(Formula::of(deciding));
        Ok(Symbolic::truth(if deciding { self.formulas.or(left, right) } else { self.formulas.and(left, right) }))
    }

    fn compare(&mut self, comparison: Comparison, operands: &[Symbolic; 2]) -> Unrolled<Symbolic> {
        if let [Symbolic::List(elements), Symbolic::Known(Datum::List(other))] = operands
            && other.is_empty()
            && matches!(comparison, Comparison::Equal | Comparison::NotEqual)
        {
            let any = self.formulas.any(elements.iter().map(|element| element.0));
            return Ok(Symbolic::truth(self.formulas.equals(any, comparison == Comparison::NotEqual)));
        }
        self.lift(operands, |interpreter, a, b| interpreter.compare(comparison, a, b))
    }

    fn is(&mut self, subject: &Datum, predicate: &Datum) -> Unrolled<Symbolic> {
        match (subject.cell(self.board), predicate) {
            (Ok(Some(cell)), _) if *predicate != Datum::Nowhere => {
                let states = StateSet::from_bits(predicate.states_to_test().operand(1)?);
                Ok(Symbolic::truth(self.holds(cell.0, states)))
            }
            _ => Ok(Symbolic::Known(self.interpreter.is(subject, predicate)?.into())),
        }
    }

    fn builtin(&mut self, builtin: Builtin, arguments: &[Symbolic]) -> Unrolled<Symbolic> {
        match (builtin, arguments) {
            (Builtin::Reach, [start, condition, heading]) => {
                self.by_data(heading, &mut |this, heading| this.reach(start, condition, heading.heading().operand(2)?))
            }
            (Builtin::State, [cell]) => {
                self.by_data(cell, &mut |this, datum| match datum.cell(this.board).operand(0)? {
                    Some(cell) => this.state(cell.0),
                    None => Ok(Symbolic::Known(this.interpreter.builtin(builtin, std::slice::from_ref(datum))?)),
                })
            }
            _ if builtin.facts().has(Facts::POSITION | Facts::GAMES) => Err(unsupported(self.span)),
            (_, [size]) if Family::of(builtin).is_some() => self.by_data(size, &mut |this, size| {
                let members = this.interpreter.builtin(builtin, std::slice::from_ref(size));
                members.map(Symbolic::Known).map_err(|fault| left_to_interpreter(fault, this.span))
            }),
            (_, [list @ Symbolic::Cases(_)]) => {
                self.by_cases(list, &mut |this, case| this.builtin(builtin, std::slice::from_ref(case)))
            }
            _ => {
                if let [Symbolic::List(elements)] = arguments
                    && let Some(result) = self.summarise(builtin, elements)?
                {
                    return Ok(result);
                }
                self.by_combinations(arguments, &mut |this, data| {
                    Ok(Symbolic::Known(this.interpreter.builtin(builtin, data)?))
                })
            }
        }
    }

    pub(super) fn state(&mut self, slot: Slot) -> Unrolled<Symbolic> {
        let cases = self.cases_of(slot, |_, state| Datum::State(ResolvedState::One(State(state))));
        self.merge(cases)
    }

    /// Each state that a cell can now be in, as a datum.
    pub(super) fn cases_of(&mut self, slot: Slot, datum: impl Fn(&Self, u8) -> Datum) -> Vec<(Formula, Symbolic)> {
        let candidates = self.path.candidates(slot);
        let case = |state| (self.holds(slot, StateSet::only(state)), Symbolic::Known(datum(self, state)));
        candidates.iter().map(case).filter(|case| case.0 != Formula::FALSE).collect()
    }

    fn call(&mut self, def: DefId, arguments: Vec<Symbolic>) -> Unrolled<Symbolic> {
        let body = &self.rules.program().def(def).body;
        let plain = |argument: &Symbolic| argument.known().filter(|datum| !datum.holds_function()).cloned();
        let Some(mut data) = arguments.iter().map(plain).collect::<Option<interpret::calls::Arguments>>() else {
            return self.in_frame(body.frame, arguments, |this, frame| this.evaluate(&body.expr, frame));
        };
        if !body.facts().has(Facts::POSITION) {
            return Ok(Symbolic::Known(self.interpreter.call(def, &mut data)?));
        }
        let (writes, faults) = (self.path.writes.len(), self.moves.len());
        let mut recalled = self.path.calls.iter().rev().take(RECALLED);
        if let Some(call) = recalled.find(|call| (call.def, call.writes, &call.arguments) == (def, writes, &data)) {
            return Ok(call.result.clone());
        }
        let result = self.in_frame(body.frame, arguments, |this, frame| this.evaluate(&body.expr, frame))?;
        if self.moves.len() == faults {
            self.path.calls.push(Call { def, arguments: data, writes, result: result.clone() });
        }
        Ok(result)
    }

    pub(super) fn apply(&mut self, function: &Symbolic, arguments: &[Symbolic]) -> Unrolled<Symbolic> {
        self.by_cases(function, &mut |this, function| {
            let (lambda, captured) = match function {
                Symbolic::Function(lambda, captured) => (lambda, captured.to_vec()),
                Symbolic::Known(Datum::Function(closure)) => {
                    (&closure.lambda, closure.captured.iter().cloned().map(Symbolic::Known).collect())
                }
                _ => return Err(unsupported(this.span)),
            };
            if lambda.arity != arguments.len() {
                return Err(unsupported(this.span));
            }
            this.in_frame(lambda.body.frame, arguments.iter().cloned(), |this, frame| {
                lambda
                    .captures
                    .iter()
                    .zip(captured)
                    .for_each(|(&(_, slot), value)| this.locals[frame.0 + slot] = value);
                this.evaluate(&lambda.body.expr, frame)
            })
        })
    }

    pub(super) fn bind(&mut self, binder: &Binder, value: Symbolic, frame: Frame) -> Unrolled<()> {
        match (binder, &value) {
            (Binder::Slot(slot), _) => self.locals[frame.0 + slot] = value,
            (_, Symbolic::Known(datum)) => {
                destructure(binder, datum, &mut |slot, part| {
                    self.locals[frame.0 + slot] = Symbolic::Known(part.clone())
                })?;
            }
            (Binder::Tuple(..), _) => {
                for slot in binder.slots() {
                    self.locals[frame.0 + slot] = self.by_data(&value, &mut |_, datum| {
                        let mut wanted = Datum::default();
                        destructure(binder, datum, &mut |at, part| {
                            if at == slot {
                                wanted = part.clone()
                            }
                        })?;
                        Ok(Symbolic::Known(wanted))
                    })?;
                }
            }
        }
        Ok(())
    }
}
