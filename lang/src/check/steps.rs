//! Lowers the steps of moves and actions.

use super::recovery::Cause;
use super::{Checker, Entity, Wanted};
use crate::stack::deeper;
use crate::syntax::tree::{self, ExprKind as Syntax, Line, LineKind};
use crate::{Diagnostic, Expr, ExprKind, Facts, Result, Span, StateName, Step, StepKind, syntax};

const NOTHING: StepKind = StepKind::Maybe(Vec::new());

impl Checker<'_> {
    pub(super) fn steps(&mut self, lines: &[Line]) -> Result<Vec<Step>> {
        let step = |this: &mut Self, line: &Line| {
            this.line = line.span;
            Ok(Step { kind: deeper(|| this.recover(NOTHING, |this| this.step(line)))?, span: line.span })
        };
        self.scoped(|this| lines.iter().map(|line| step(this, line)).collect())
    }

    fn step(&mut self, line: &Line) -> Result<StepKind> {
        self.has_result |=
            self.position.is_none() && matches!(line.kind, LineKind::Becomes(..) | LineKind::Rewrite { .. });
        Ok(match &line.kind {
            LineKind::Choose(clause) => StepKind::Choose(self.clause(clause)?),
            LineKind::Require(condition) => StepKind::Require(self.expr(condition)?),
            LineKind::Let(binder, value) => {
                let (binder, value) = self.binding(binder, value)?;
                StepKind::Let(binder, value)
            }
            LineKind::Becomes(target, value) => self.becomes(target, value, line.span)?,
            LineKind::Rewrite { from, to, along } => self.rewrite(from, to, along.as_ref(), line.span)?,
            LineKind::Leave(_) if self.has_moves && self.position.is_none() => {
                let mistake = Diagnostic::error("`leave` is for games without a board")
                    .at(self.first_word(line), "this ruleset has a board")
                    .help("change cells with `becomes`, or declare the fields of a position: `position heap(n)`");
                self.tolerate_once(Cause::NoPosition, mistake)?;
                NOTHING
            }
            LineKind::Leave(positions) => {
                self.has_result = true;
                StepKind::Leave(self.exprs(positions)?)
            }
            LineKind::If(condition, then, otherwise) => {
                StepKind::If(self.expr(condition)?, self.steps(then)?, self.steps(otherwise)?)
            }
            LineKind::For(clause, body) => {
                self.scoped(|this| Ok(StepKind::For(this.clause(clause)?, this.steps(body)?)))?
            }
            LineKind::Maybe(body) => StepKind::Maybe(self.steps(body)?),
            LineKind::Score(points) => self.score(points)?,
            LineKind::Expr(call) => match self.points_in(line)? {
                Some(points) => self.score(&points)?,
                None => self.action_call(call)?,
            },
            LineKind::Show(_) | LineKind::Expect(_) => {
                let word = self.first_word(line);
                return Err(Diagnostic::error(format!("`{}` cannot be a step of a move", self.snippet(word)))
                    .at(word, "this is a line of an experiment")
                    .help("put it outside the move; a move's condition is written with `require`"));
            }
            LineKind::Broken(broken) => {
                self.inside_broken(broken, true)?;
                self.bind_guessed(&broken.names)?;
                NOTHING
            }
            _ => return Err(self.inner_declaration(line)),
        })
    }

    fn score(&mut self, points: &tree::Expr) -> Result<StepKind> {
        self.depend(Facts::SCORE | Facts::MOVER, points.span)?;
        Ok(StepKind::Score(self.expr(points)?))
    }

    /// `score -1` and `score(n)` are parsed as expressions. They are steps, unless the file has an action of that name.
    fn points_in(&mut self, line: &Line) -> Result<Option<tree::Expr>> {
        const WORD: &str = "score";
        let rest = self.snippet(line.span).strip_prefix(WORD).unwrap_or_default();
        if !rest.trim_start().starts_with(['(', '[', '-', '−', '–', '+'])
            || matches!(self.find(WORD, line.span)?, Some(Entity::Action(_)))
        {
            return Ok(None);
        }
        let rest = Span { start: line.span.start + WORD.len() as u32, ..line.span };
        let parsed = syntax::parse_lines(self.surroundings.sources.text(rest.source), rest)?.pop();
        Ok(parsed.and_then(|line| if let LineKind::Expr(points) = line.kind { Some(points) } else { None }))
    }

    fn action_call(&mut self, call: &tree::Expr) -> Result<StepKind> {
        let (callee, arguments) = match &call.kind {
            Syntax::Call(callee, arguments) => (&**callee, &arguments[..]),
            _ => (call, &[][..]),
        };
        if let Syntax::Name(name) = &callee.kind
            && !self.locals.has(name)
            && let entity @ (Entity::Action(_) | Entity::Unknown) = self.entity(name, callee.span, Wanted::Function)?
        {
            let arguments = self.arguments(arguments)?;
            let Entity::Action(id) = entity else { return Ok(NOTHING) };
            self.has_result |= id.module != self.id;
            self.check_labels(name, &entity, &arguments)?;
            return Ok(StepKind::Action(id, self.action_arguments(id, arguments, call.span)?));
        }
        let mut help =
            "write `require` before a condition, `leave` before what remains, and `becomes` to change a cell";
        if let Syntax::Infix(tree::Operator::In, chosen, _) = &call.kind {
            for name in names_in(chosen) {
                if !self.is_defined(&name.text, name.span)? {
                    self.lose([&name]);
                    help = "to go on once for each element, start the line with `choose`";
                }
            }
        }
        Err(Diagnostic::error("an expression is not a step").at(call.span, "this does nothing").help(help))
    }

    fn becomes(&mut self, target: &tree::Expr, value: &tree::Expr, span: Span) -> Result<StepKind> {
        self.depend(Facts::POSITION, span)?;
        let (mut base, mut indices) = (target, Vec::new());
        let unhidden;
        while let Syntax::Index(items, index) = &base.kind {
            indices.push(&**index);
            base = items;
        }
        if let Some(meant) = self.hidden(base)? {
            unhidden = meant;
            if let Syntax::Index(items, index) = &unhidden.kind {
                indices.push(index);
                base = items;
            }
        }
        if let Syntax::Name(name) = &base.kind
            && !self.locals.has(name)
        {
            let (what, help) = match self.entity(name, base.span, Wanted::Anything)? {
                Entity::Var(var) => {
                    let indices = indices.iter().rev().map(|index| self.expr(index)).collect::<Result<_>>()?;
                    return Ok(StepKind::Assign { var, indices, value: self.expr(value)? });
                }
                Entity::Unknown => {
                    indices.into_iter().chain([value]).try_for_each(|part| self.expr(part).map(drop))?;
                    return Ok(NOTHING);
                }
                Entity::Field(_) => ("a field", "say what remains with `leave`"),
                Entity::Param(_) => ("a `param`", "declare it with `var` to make it part of the position"),
                _ => return self.write(target, value, span),
            };
            let error = Diagnostic::error(format!("`{name}` is {what}, which a move cannot change"));
            return Err(error.at(base.span, "changed here").help(help));
        }
        self.write(target, value, span)
    }

    fn write(&mut self, target: &tree::Expr, state: &tree::Expr, span: Span) -> Result<StepKind> {
        self.depend(Facts::BOARD, span)?;
        let (target, state) = (self.expr(target)?, self.state_expr(state)?);
        if let ExprKind::State(StateName::Any) = state.kind {
            return Err(Diagnostic::error("`_` has a meaning only in a pattern").at(state.span, "name a state here"));
        }
        self.check_writable(&state)?;
        Ok(StepKind::Write { target, state })
    }

    fn check_writable(&self, state: &Expr) -> Result<()> {
        let ExprKind::State(StateName::Either(_)) = state.kind else { return Ok(()) };
        let piece = self.snippet(state.span);
        Err(Diagnostic::error(format!("`{piece}` alone cannot be written: it does not say whose"))
            .at(state.span, "either player's")
            .help(format!("write `my {piece}`, `their {piece}`, `left {piece}` or `right {piece}`")))
    }

    fn rewrite(
        &mut self,
        from: &tree::Expr,
        to: &tree::Expr,
        along: Option<&tree::Expr>,
        span: Span,
    ) -> Result<StepKind> {
        self.depend(Facts::POSITION | Facts::BOARD, span)?;
        let (from, to) = (self.state_expr(from)?, self.state_expr(to)?);
        if let ExprKind::List(after) = &to.kind {
            after.iter().try_for_each(|state| self.check_writable(state))?;
            if let ExprKind::List(before) = &from.kind
                && before.len() != after.len()
            {
                return Err(Diagnostic::error("the two sides of a pattern differ in length")
                    .at(to.span, format!("this has {}", after.len()))
                    .at(from.span, format!("this has {}", before.len()))
                    .help("each cell on the left needs a state on the right; `_` leaves it as it is"));
            }
        }
        Ok(StepKind::Rewrite { from, to, along: along.map(|directions| self.expr(directions)).transpose()? })
    }
}

/// The names that an expression would bind after `choose`. A misspelt `choose` makes a tuple look like a call.
fn names_in(binder: &tree::Expr) -> Vec<tree::Name> {
    let parts = match &binder.kind {
        Syntax::Tuple(parts) => parts.iter().collect(),
        Syntax::Call(_, arguments) => arguments.iter().map(|argument| &argument.value).collect(),
        _ => vec![binder],
    };
    let name = |part: &tree::Expr| match &part.kind {
        Syntax::Name(text) => Some(tree::Name { text: text.clone(), span: part.span }),
        _ => None,
    };
    parts.into_iter().filter_map(name).collect()
}
