//! Lowers expressions.

use std::sync::Arc;

use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::Checker;
use super::declare::distinct;
use super::recovery::STAND_IN;
use crate::notation::graph::has_pass;
use crate::stack::deeper;
use crate::syntax::ampersand;
use crate::syntax::literal::downs;
use crate::syntax::tree::{self, ExprKind as Syntax, Operator};
use crate::{Binder, Body, Builtin, Clause, Diagnostic, Expr, ExprKind, Facts, Lambda, Result, Slot, Span};

impl Checker<'_> {
    /// Makes an expression, whose facts are those of all that `lower` depends on.
    pub(super) fn build(&mut self, span: Span, lower: impl FnOnce(&mut Self) -> Result<ExprKind>) -> Result<Expr> {
        let outer = std::mem::take(&mut self.facts);
        let kind = deeper(|| lower(self))?;
        let facts = self.facts;
        self.facts |= outer;
        Ok(Expr { kind, span, facts })
    }

    pub(super) fn expr(&mut self, expr: &tree::Expr) -> Result<Expr> {
        self.build(expr.span, |this| this.recover(STAND_IN, |this| this.kind(expr)))
    }

    pub(super) fn boxed(&mut self, expr: &tree::Expr) -> Result<Box<Expr>> {
        self.expr(expr).map(Box::new)
    }

    pub(super) fn exprs(&mut self, exprs: &[tree::Expr]) -> Result<Vec<Expr>> {
        exprs.iter().map(|expr| self.expr(expr)).collect()
    }

    pub(super) fn kind(&mut self, expr: &tree::Expr) -> Result<ExprKind> {
        Ok(match &expr.kind {
            Syntax::Boolean(truth) => ExprKind::Boolean(*truth),
            Syntax::Number(value) => number(value),
            Syntax::Text(text) => ExprKind::Text(text.as_str().into()),
            Syntax::Player(player) => ExprKind::Player(*player),
            Syntax::Name(name) => self.name(name, expr)?,
            Syntax::Owned(owner, piece) => self.owned(*owner, piece, expr.span)?,
            Syntax::Literal(literal) => self.literal(literal, expr)?,
            Syntax::Labelled(..) => self.braced(expr, |this| this.graph(expr))?,
            Syntax::Braces(..) if has_pass(expr) && !self.is_defined("pass", expr.span)? => {
                self.braced(expr, |this| this.graph(expr))?
            }
            Syntax::MisereForm => self.misere_form(expr.span)?,
            Syntax::Braces(left, right) => {
                self.braced(expr, |this| Ok(ExprKind::Options(this.exprs(left)?, this.exprs(right)?)))?
            }
            Syntax::PlusMinus { options, braced: true } => self.braced(expr, |this| this.switch(options, expr.span))?,
            Syntax::PlusMinus { options, braced: false } => self.switch(options, expr.span)?,
            Syntax::Tiny(tiny) => self.tiny(tiny, expr.span)?,
            Syntax::Group(inner) => deeper(|| self.kind(inner))?,
            Syntax::List(items)
                if let [range @ tree::Expr { kind: Syntax::Infix(Operator::Range, ..), .. }] = &items[..] =>
            {
                let range = self.snippet(range.span);
                return Err(Diagnostic::error("a range is already a list")
                    .at(expr.span, "so this would be a list with one list in it")
                    .help(format!("write `{range}` without brackets, or `[({range})]` if that is meant")));
            }
            Syntax::List(items) => ExprKind::List(self.exprs(items)?),
            Syntax::Tuple(items) => ExprKind::Tuple(self.exprs(items)?),
            Syntax::Call(callee, arguments) => self.call(callee, arguments, expr.span)?,
            Syntax::Index(items, index) => ExprKind::Index(self.boxed(items)?, self.boxed(index)?),
            Syntax::Negate(operand) => match &operand.kind {
                Syntax::Number(value) => number(&-&**value),
                _ => ExprKind::Negate(self.boxed(operand)?),
            },
            Syntax::Not(operand) => ExprKind::Not(self.boxed(operand)?),
            Syntax::Infix(operator, left, right) => self.infix(*operator, left, right, expr.span)?,
            Syntax::If(condition, then, otherwise) => {
                ExprKind::If(self.boxed(condition)?, self.boxed(then)?, self.boxed(otherwise)?)
            }
            Syntax::Let(bindings, body) => self.scoped(|this| {
                let bindings = bindings.iter().map(|(binder, value)| this.binding(binder, value));
                Ok(ExprKind::Let(bindings.collect::<Result<_>>()?, this.boxed(body)?))
            })?,
            Syntax::Quantified(quantifier, clause, condition) => self.scoped(|this| {
                Ok(ExprKind::Quantified(*quantifier, Box::new(this.clause(clause)?), this.boxed(condition)?))
            })?,
            Syntax::Comprehension(clauses, element) => self.scoped(|this| {
                let clauses = clauses.iter().map(|clause| this.clause(clause)).collect::<Result<_>>()?;
                Ok(ExprKind::Comprehension(clauses, this.boxed(element)?))
            })?,
            Syntax::Lambda(parameters, body) => self.lambda(parameters, body)?,
        })
    }

    fn infix(&mut self, operator: Operator, left: &tree::Expr, right: &tree::Expr, span: Span) -> Result<ExprKind> {
        self.check_divisor(operator, right)?;
        if operator == Operator::Sides {
            match self.objection(Facts::GAMES, span) {
                Some(_) => self.tolerate(Err(ampersand(left, right)))?,
                None => self.facts |= Facts::GAMES,
            }
        }
        let written = (left, right);
        let left = self.boxed(left)?;
        let right = Box::new(if operator == Operator::Is { self.state_expr(right)? } else { self.expr(right)? });
        if let ExprKind::Value(_) = right.kind {
            self.check_arrow_factor(written.0, written.1, span)?;
        }
        Ok(match operator {
            Operator::Or if matches!(right.kind, ExprKind::State(_)) => {
                return Err(Diagnostic::error("`or` joins conditions")
                    .at(right.span, "this is a state")
                    .help("to test for one of several states, list them: `v is [mine, theirs]`"));
            }
            Operator::Or => ExprKind::Or(left, right),
            Operator::And => ExprKind::And(left, right),
            Operator::Compare(comparison) => ExprKind::Compare(comparison, left, right),
            Operator::In => ExprKind::In(left, right),
            Operator::Range => ExprKind::Range(left, right),
            Operator::Sides => ExprKind::Builtin(Builtin::Sides, vec![*left, *right]),
            Operator::Arithmetic(operator) => ExprKind::Binary(operator, left, right),
            Operator::Is => {
                self.check_is(&right)?;
                self.depend(Facts::POSITION, span)?;
                ExprKind::Is(left, right)
            }
        })
    }

    fn check_is(&self, state: &Expr) -> Result<()> {
        let help = match &state.kind {
            ExprKind::Player(_) => "write `player == left` for who moves, and `v is left stone` for a cell",
            ExprKind::Text(_) => "a state has a name, such as `empty`, `mine` or `left stone`; `==` compares strings",
            ExprKind::Integer(_) | ExprKind::Boolean(_) => "write `==` to compare",
            ExprKind::Builtin(Builtin::Nowhere, _) => "write `== nowhere` or `!= nowhere`",
            _ => return Ok(()),
        };
        Err(Diagnostic::error("`is` tests what a cell holds").at(state.span, "this is not a state").help(help))
    }

    fn lambda(&mut self, parameters: &[tree::Binder], body: &tree::Expr) -> Result<ExprKind> {
        self.tolerate(distinct(parameters.iter().flat_map(tree::Binder::names)))?;
        self.locals.open_frame();
        let mark = self.locals.mark();
        let slots: Vec<Slot> = parameters.iter().map(|_| self.locals.new_slot()).collect();
        let expr = self.build(body.span, |this| {
            let mut unpacked = Vec::new();
            for (parameter, slot) in parameters.iter().zip(slots) {
                match parameter {
                    tree::Binder::Name(name) => this.bind_name(name, slot)?,
                    tree::Binder::Tuple(_, span) => {
                        unpacked.push((this.bind(parameter)?, Expr::plain(ExprKind::Local(slot), *span)));
                    }
                }
            }
            if unpacked.is_empty() { this.kind(body) } else { Ok(ExprKind::Let(unpacked, this.boxed(body)?)) }
        })?;
        // The caller decides a lambda's parameters, so one that is unused earns no warning.
        self.locals.release(mark);
        let frame = self.locals.close_frame();
        let body = Body { frame: frame.slots, expr };
        Ok(ExprKind::Lambda(Arc::new(Lambda { arity: parameters.len(), captures: frame.captures, body })))
    }

    /// Lowers a clause, leaving its names in scope.
    pub(super) fn clause(&mut self, clause: &tree::Clause) -> Result<Clause> {
        let (binder, list) = self.binding(&clause.binder, &clause.list)?;
        Ok(Clause { binder, list, filter: clause.filter.as_ref().map(|filter| self.expr(filter)).transpose()? })
    }

    pub(super) fn binding(&mut self, binder: &tree::Binder, value: &tree::Expr) -> Result<(Binder, Expr)> {
        let value = self.expr(value)?;
        if let tree::Binder::Tuple(..) = binder {
            self.tolerate(distinct(binder.names()))?;
        }
        Ok((self.bind(binder)?, value))
    }

    pub(super) fn bind(&mut self, binder: &tree::Binder) -> Result<Binder> {
        match binder {
            tree::Binder::Name(name) => {
                let slot = self.locals.new_slot();
                self.bind_name(name, slot)?;
                Ok(Binder::Slot(slot))
            }
            tree::Binder::Tuple(parts, span) => {
                Ok(Binder::Tuple(parts.iter().map(|part| deeper(|| self.bind(part))).collect::<Result<_>>()?, *span))
            }
        }
    }

    fn bind_name(&mut self, name: &tree::Name, slot: Slot) -> Result<()> {
        if self.in_braces && downs(&name.text).is_some() {
            return Err(Diagnostic::error(format!("inside a value's braces `{}` always means down", name.text))
                .at(name.span, "so it cannot be a name here")
                .help("choose another name"));
        }
        self.locals.bind(name, slot);
        Ok(())
    }
}

pub(super) fn number(value: &BigRational) -> ExprKind {
    match value.numer().to_i64() {
        Some(integer) if value.is_integer() => ExprKind::Integer(integer),
        _ => ExprKind::Number(Box::new(value.clone())),
    }
}
