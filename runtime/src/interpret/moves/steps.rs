//! Runs the steps of a move in every way that reaches the end, undoing its changes to try the next.

use cgtlang_lang::{ActionId, Binder, Clause, Expr, Move, Ruleset, Span, State, Step, StepKind};
use smallvec::SmallVec;

use super::way::{Way, scored};
use crate::board::{Cell, Vertex};
use crate::interpret::items::{Items, bound, destructure};
use crate::interpret::{Interpreter, Lines, Pattern};
use crate::limits;
use crate::meter::deeper;
use crate::rules::{Blame, Choice, Datum, Fallible, Fault, List};

impl Interpreter<'_> {
    /// Reports each way of making a move from the loaded position, which is as it was afterwards unless this fails.
    pub fn make(
        &mut self,
        ruleset: &Ruleset,
        made: &Move,
        report: &mut dyn FnMut(Way<'_>) -> Fallible<()>,
    ) -> Fallible<()> {
        let slots = vec![Datum::default(); made.body.frame];
        let (trail, left, choices) = (Vec::new(), Vec::new(), Vec::new());
        let mut run = Run { interpreter: self, ruleset, slots, trail, left, choices, points: 0, report };
        run.branch(|run| run.steps(&made.body.steps, Frame { base: 0, actions: 0 }, &Rest::End))
    }
}

struct Run<'r, 'a> {
    interpreter: &'r mut Interpreter<'a>,
    ruleset: &'r Ruleset,
    /// The frames of the move and of every action entered on the way here.
    slots: Vec<Datum>,
    trail: Vec<Undo>,
    left: Vec<List>,
    choices: Vec<Choice>,
    points: i32,
    report: &'r mut dyn FnMut(Way<'_>) -> Fallible<()>,
}

/// What something held before it was changed.
enum Undo {
    Cell(Cell, State),
    Var(usize, Datum),
    Slot(usize, Datum),
}

#[derive(Clone, Copy)]
struct Frame {
    base: usize,
    /// How many actions deep it is.
    actions: u32,
}

/// What remains to be done once the steps in hand are.
enum Rest<'c> {
    End,
    Steps(&'c [Step], Frame, &'c Rest<'c>),
    Loop(Loop<'c>),
}

#[derive(Clone, Copy)]
struct Loop<'c> {
    clause: &'c Clause,
    body: &'c [Step],
    remaining: &'c [Datum],
    frame: Frame,
    rest: &'c Rest<'c>,
}

impl<'a> Run<'_, 'a> {
    /// Tries one way forward, and comes back to how things now stand.
    #[inline]
    fn branch(&mut self, forward: impl FnOnce(&mut Self) -> Fallible<()>) -> Fallible<()> {
        let (trail, left, choices, points) = (self.trail.len(), self.left.len(), self.choices.len(), self.points);
        forward(self)?;
        if self.trail.len() > trail {
            let contents = &mut self.interpreter.contents;
            for undo in self.trail.drain(trail..).rev() {
                match undo {
                    Undo::Cell(cell, state) => contents.cells[cell.index()] = state,
                    Undo::Var(var, value) => contents.vars[var] = value,
                    Undo::Slot(slot, value) => self.slots[slot] = value,
                }
            }
            self.interpreter.memo.position_changed();
        }
        self.left.truncate(left);
        self.choices.truncate(choices);
        self.points = points;
        Ok(())
    }

    fn steps(&mut self, steps: &[Step], frame: Frame, rest: &Rest<'_>) -> Fallible<()> {
        deeper(|| {
            for (index, step) in steps.iter().enumerate() {
                let then = Rest::Steps(&steps[index + 1..], frame, rest);
                let then = if index + 1 == steps.len() { rest } else { &then };
                match &step.kind {
                    StepKind::Require(condition) if self.test(condition, frame)? => {}
                    StepKind::Require(_) => return Ok(()),
                    StepKind::Let(binder, value) => {
                        let value = self.evaluate(value, frame)?;
                        self.bind(binder, &value, frame)?;
                    }
                    StepKind::Write { target, state } => self.write(target, state, frame)?,
                    StepKind::Assign { var, indices, value } => self.assign(*var, indices, value, frame)?,
                    StepKind::Leave(positions) => positions.iter().try_for_each(|left| self.leave(left, frame))?,
                    StepKind::Score(points) => {
                        let gain = self.evaluate(points, frame)?;
                        self.points = scored(self.points, &gain, self.interpreter.mover()?).at(points.span)?;
                    }
                    StepKind::Choose(clause) => return self.choose(clause, frame, then),
                    StepKind::Rewrite { from, to, along } => {
                        return self.rewrite(step.span, [from, to], along.as_ref(), frame, then);
                    }
                    StepKind::If(condition, yes, no) => {
                        let steps = if self.test(condition, frame)? { yes } else { no };
                        return self.steps(steps, frame, then);
                    }
                    StepKind::For(clause, body) => {
                        let items: Vec<_> = self.items(clause, frame)?.take(limits::LIST_LENGTH + 1).collect();
                        List::check_length(items.len()).at(clause.list.span)?;
                        self.interpreter.spend(items.len())?;
                        return self.repeat(Loop { clause, body, remaining: &items, frame, rest: then });
                    }
                    StepKind::Maybe(steps) => {
                        self.branch(|run| run.resume(then))?;
                        return self.steps(steps, frame, then);
                    }
                    StepKind::Action(action, arguments) => return self.act(step.span, *action, arguments, frame, then),
                }
            }
            self.resume(rest)
        })
    }

    fn resume(&mut self, rest: &Rest<'_>) -> Fallible<()> {
        self.interpreter.tick()?;
        match *rest {
            Rest::Steps(steps, frame, rest) => self.steps(steps, frame, rest),
            Rest::Loop(the_loop) => self.repeat(the_loop),
            Rest::End if self.interpreter.hands_over_a_win(self.ruleset)? => Ok(()),
            Rest::End => {
                self.interpreter.spend(self.interpreter.contents.room() + self.left.len())?;
                let Interpreter { contents, board, .. } = &*self.interpreter;
                (self.report)(Way {
                    contents,
                    left: &self.left,
                    choices: &self.choices,
                    points: self.points,
                    on_a_board: board.is_some(),
                })
            }
        }
    }

    #[inline(never)]
    fn choose(&mut self, clause: &Clause, frame: Frame, rest: &Rest<'_>) -> Fallible<()> {
        let mut items = self.items(clause, frame)?;
        // This puts the binder's slots on the trail, for an enclosing loop that bound them on an earlier turn.
        self.protect(&clause.binder, frame);
        while self.interpreter.advance(clause, &mut items, &mut self.slots[frame.base..])? {
            self.branch(|run| {
                run.choices.push(Choice::Element(bound(&clause.binder, &run.slots[frame.base..])));
                run.resume(rest)
            })?;
        }
        Ok(())
    }

    #[inline(never)]
    fn repeat(&mut self, the_loop: Loop<'_>) -> Fallible<()> {
        let Loop { clause, body, remaining, frame, rest } = the_loop;
        for (index, item) in remaining.iter().enumerate() {
            self.interpreter.tick()?;
            self.bind(&clause.binder, item, frame)?;
            if self.interpreter.passes(clause, &mut self.slots[frame.base..])? {
                return self.steps(body, frame, &Rest::Loop(Loop { remaining: &remaining[index + 1..], ..the_loop }));
            }
        }
        deeper(|| self.resume(rest))
    }

    #[inline(never)]
    fn act(&mut self, span: Span, id: ActionId, arguments: &[Expr], frame: Frame, rest: &Rest<'_>) -> Fallible<()> {
        let action = self.interpreter.program.action(id);
        let name = &action.signature.name;
        if frame.actions == limits::ACTION_DEPTH {
            return Err(Fault::limit(&format!("`{name}` goes on calling itself"), limits::ACTION_DEPTH, "calls")
                .help("an action that calls itself needs an `if`, a `require` or a `choose` that brings it to an end")
                .at(span));
        }
        let values: SmallVec<[_; 4]> =
            arguments.iter().map(|value| self.evaluate(value, frame)).collect::<Fallible<_>>()?;
        let inner = Frame { base: self.slots.len(), actions: frame.actions + 1 };
        self.slots.extend(values);
        self.slots.resize_with(inner.base + action.body.frame.max(arguments.len()), Datum::default);
        self.branch(|run| run.steps(&action.body.steps, inner, rest))
            .map_err(|fault| fault.through(span, || format!("in this use of `{name}`")))?;
        self.slots.truncate(inner.base);
        Ok(())
    }

    #[inline(never)]
    fn rewrite(
        &mut self,
        span: Span,
        sides: [&Expr; 2],
        along: Option<&Expr>,
        frame: Frame,
        rest: &Rest<'_>,
    ) -> Fallible<()> {
        let (from, to) = (self.evaluate(sides[0], frame)?, self.evaluate(sides[1], frame)?);
        let pattern = Pattern::new(&from, &to).map_err(|fault| fault.among(span, sides.map(|side| side.span)))?;
        let directions = along.map(|along| self.evaluate(along, frame)).transpose()?;
        let board = self.interpreter.board().at(span)?;
        let (cells, meter) = (&self.interpreter.contents.cells, self.interpreter.host.meter());
        let fits = |place: usize, vertex: Vertex| pattern.tests[place] >> cells[vertex.index()].0 & 1 == 1;
        let lines = Lines::find(board, pattern.tests.len(), directions.as_ref(), fits, meter)
            .at(along.map_or(span, |along| along.span))?;
        for line in lines.iter() {
            self.branch(|run| {
                for (vertex, state) in line.iter().zip(&pattern.writes) {
                    run.set(vertex.cell(), *state);
                }
                run.choices.push(Choice::Line(line.into()));
                run.resume(rest)
            })?;
        }
        Ok(())
    }

    #[inline(never)]
    fn write(&mut self, target: &Expr, state: &Expr, frame: Frame) -> Fallible<()> {
        let cells = self.evaluate(target, frame)?;
        self.interpreter.spend(cells.weight())?;
        let cells = self.interpreter.board().and_then(|board| cells.cells_to_write(board)).at(target.span)?;
        let state = self.evaluate(state, frame)?.state_to_write().at(state.span)?;
        cells.into_iter().for_each(|cell| self.set(cell, state));
        Ok(())
    }

    #[inline]
    fn set(&mut self, cell: Cell, state: Option<State>) {
        if let Some(state) = state {
            let old = std::mem::replace(&mut self.interpreter.contents.cells[cell.index()], state);
            self.trail.push(Undo::Cell(cell, old));
            self.interpreter.memo.position_changed();
        }
    }

    #[inline(never)]
    fn assign(&mut self, var: usize, indices: &[Expr], value: &Expr, frame: Frame) -> Fallible<()> {
        let mut enclosing = Vec::with_capacity(indices.len());
        let mut inner = self.interpreter.contents.vars[var].clone();
        for index in indices {
            let mut items =
                inner.elements().ok_or_else(|| Fault::expected("a list to change", &inner)).at(index.span)?.to_vec();
            self.interpreter.spend(items.len())?;
            let key = self.evaluate(index, frame)?;
            let place = self.interpreter.place(&key, items.len()).at(index.span)?;
            let rebuild = if matches!(inner, Datum::Tuple(_)) { Datum::tuple } else { Datum::list };
            inner = std::mem::take(&mut items[place]);
            enclosing.push((items, place, rebuild));
        }
        let mut new = self.evaluate(value, frame)?;
        new.check_storable().at(value.span)?;
        for (mut items, place, rebuild) in enclosing.into_iter().rev() {
            items[place] = new;
            new = rebuild(items).at(value.span)?;
        }
        self.trail.push(Undo::Var(var, std::mem::replace(&mut self.interpreter.contents.vars[var], new)));
        self.interpreter.memo.position_changed();
        Ok(())
    }

    #[inline(never)]
    fn leave(&mut self, positions: &Expr, frame: Frame) -> Fallible<()> {
        let left = self.evaluate(positions, frame)?;
        self.interpreter.spend(left.weight())?;
        left.append_positions(&mut self.left).at(positions.span)
    }

    fn bind(&mut self, binder: &Binder, value: &Datum, frame: Frame) -> Fallible<()> {
        destructure(binder, value, &mut |slot, part| {
            let slot = frame.base + slot;
            self.trail.push(Undo::Slot(slot, std::mem::replace(&mut self.slots[slot], part.clone())));
        })
    }

    fn protect(&mut self, binder: &Binder, frame: Frame) {
        match binder {
            Binder::Slot(slot) => self.trail.push(Undo::Slot(frame.base + slot, self.slots[frame.base + slot].clone())),
            Binder::Tuple(binders, _) => binders.iter().for_each(|binder| deeper(|| self.protect(binder, frame))),
        }
    }

    #[inline]
    fn evaluate(&mut self, expr: &Expr, frame: Frame) -> Fallible<Datum> {
        self.interpreter.evaluate(expr, &mut self.slots[frame.base..])
    }

    #[inline]
    fn test(&mut self, condition: &Expr, frame: Frame) -> Fallible<bool> {
        self.interpreter.test(condition, &mut self.slots[frame.base..])
    }

    #[inline]
    fn items(&mut self, clause: &Clause, frame: Frame) -> Fallible<Items<'a>> {
        self.interpreter.items(&clause.list, &mut self.slots[frame.base..])
    }
}
