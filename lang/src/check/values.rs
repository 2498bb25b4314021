//! Lowers values that are written as literals.

use num_rational::BigRational;
use num_traits::Zero;

use super::Checker;
use super::expr::number;
use crate::notation::graph;
use crate::syntax::literal::{ambiguous, ambiguous_product};
use crate::syntax::tree::{self, Arrows, Endless, ExprKind as Syntax, Literal, Operator, Star, Tiny};
use crate::{BinaryOp, Binder, Builtin, Diagnostic, Expr, ExprKind, Facts, Result, Span, Successor, WrittenValue};

impl Checker<'_> {
    pub(super) fn notation(&mut self, expr: &tree::Expr) -> Result<ExprKind> {
        self.depend(Facts::GAMES, expr.span)?;
        Ok(ExprKind::Value(Box::new(WrittenValue::of(expr)?)))
    }

    pub(super) fn literal(&mut self, literal: &Literal, expr: &tree::Expr) -> Result<ExprKind> {
        if let Some(meant) = self.hidden(expr)? {
            return self.kind(&meant);
        }
        if literal.looks_like_arithmetic && !self.in_braces {
            return Err(ambiguous(self.snippet(expr.span), expr.span));
        }
        self.notation(expr)
    }

    /// What a literal such as `v*2` or `v[1]` means where `v` is a name.
    pub(super) fn hidden(&mut self, expr: &tree::Expr) -> Result<Option<tree::Expr>> {
        let span = expr.span;
        let Syntax::Literal(literal) = &expr.kind else { return Ok(None) };
        let Some(name) = &literal.name else { return Ok(None) };
        if self.in_braces || !self.is_defined(name, span)? {
            return Ok(None);
        }
        let node = |kind| Box::new(tree::Expr { kind, span });
        let integer = |value| node(Syntax::Number(Box::new(BigRational::from_integer(value))));
        let named = node(Syntax::Name(name.clone()));
        let operand = match literal.arrows {
            _ if !literal.number.is_zero() => return Err(needs_spaces(name, span)),
            Arrows::Endless(Endless::PowerSum, _) => node(Syntax::Index(named, node(Syntax::Name("on".to_owned())))),
            Arrows::Power(_) | Arrows::Endless(..) => return Err(needs_spaces(name, span)),
            Arrows::PowerSum(index) => node(Syntax::Index(named, integer(index.unsigned_abs().into()))),
            Arrows::None | Arrows::Multiple(_) => named,
        };
        Ok(Some(*match &literal.star {
            None => operand,
            Some(Star::Bare) => return Err(needs_spaces(name, span)),
            Some(Star::Numbered(factor)) => {
                node(Syntax::Infix(Operator::Arithmetic(BinaryOp::Multiply), operand, integer(factor.clone())))
            }
        }))
    }

    /// Refuses `n / v*2` where `v` is a name, since `v*2` was read as one word.
    pub(super) fn check_divisor(&mut self, operator: Operator, mut divisor: &tree::Expr) -> Result<()> {
        if !matches!(operator, Operator::Arithmetic(BinaryOp::Divide | BinaryOp::Quotient | BinaryOp::Remainder)) {
            return Ok(());
        }
        while let Syntax::Negate(operand) = &divisor.kind {
            divisor = operand;
        }
        match &divisor.kind {
            Syntax::Literal(literal) if literal.star.is_some() && self.hidden(divisor)?.is_some() => {
                Err(needs_spaces(literal.name.as_deref().unwrap_or_default(), divisor.span))
            }
            _ => Ok(()),
        }
    }

    /// Refuses `1*^` and `1*v`, which may mean 1 plus star plus an arrow. `right` has been lowered to a value.
    pub(super) fn check_arrow_factor(&self, left: &tree::Expr, right: &tree::Expr, span: Span) -> Result<()> {
        let between = self.snippet(Span { start: left.span.end, end: right.span.start, ..span });
        let is_spaced = between.starts_with(char::is_whitespace) && between.ends_with(char::is_whitespace);
        let sides = [self.snippet(left.span), self.snippet(right.span)];
        let is_arrow = matches!(right.kind, Syntax::Name(_) | Syntax::Literal(_))
            && sides[1].starts_with(['^', '↑', '⇑', 'v', '↓', '⇓']);
        if between.trim() == "*" && !is_spaced && is_arrow && left.ends_in_notation() {
            return Err(ambiguous_product(self.snippet(span), sides, span));
        }
        Ok(())
    }

    /// Lowers a value's braces: as notation if that is all they hold, and otherwise with `lower`.
    pub(super) fn braced(
        &mut self,
        expr: &tree::Expr,
        lower: impl FnOnce(&mut Self) -> Result<ExprKind>,
    ) -> Result<ExprKind> {
        self.depend(Facts::GAMES, expr.span)?;
        let was_in_braces = self.in_braces;
        if !was_in_braces && let Ok(notation) = WrittenValue::of(expr) {
            return Ok(ExprKind::Value(Box::new(notation)));
        }
        self.in_braces = true;
        let kind = lower(self)?;
        self.in_braces = was_in_braces;
        Ok(kind)
    }

    /// Braces with a label or a `pass` are a call of `from_graph`.
    pub(super) fn graph(&mut self, braces: &tree::Expr) -> Result<ExprKind> {
        let span = braces.span;
        let list = |items| Expr::list(items, span);
        let mut nodes = Vec::new();
        for node in graph::nodes(braces, !self.is_defined("pass", span)?)? {
            let mut sides = Vec::new();
            for side in node {
                let successors = side.into_iter().map(|successor| match successor {
                    Successor::Node(node) => Ok(Expr::plain(ExprKind::Integer(node as i64), span)),
                    Successor::Exit(option) => Ok(list(vec![self.expr(option)?])),
                });
                sides.push(list(successors.collect::<Result<_>>()?));
            }
            nodes.push(list(sides));
        }
        Ok(ExprKind::Builtin(Builtin::FromGraph, vec![list(nodes)]))
    }

    /// `+-(a, b)` is `{a, b | -a, -b}`.
    pub(super) fn switch(&mut self, options: &[tree::Expr], span: Span) -> Result<ExprKind> {
        self.depend(Facts::GAMES, span)?;
        let (mut bindings, mut left, mut right) = (Vec::new(), Vec::new(), Vec::new());
        for option in options {
            let slot = self.locals.new_slot();
            bindings.push((Binder::Slot(slot), self.expr(option)?));
            left.push(game(ExprKind::Local(slot), option.span, Facts::NONE));
            right.push(negative(game(ExprKind::Local(slot), option.span, Facts::NONE)));
        }
        Ok(ExprKind::Let(bindings, Box::new(game(ExprKind::Options(left, right), span, Facts::NONE))))
    }

    /// `Tiny(g)` is `{0 | {0 | -g}}`, and `Miny(g)` its negative.
    pub(super) fn tiny(&mut self, tiny: &Tiny, span: Span) -> Result<ExprKind> {
        self.depend(Facts::GAMES, span)?;
        let argument = self.expr(&tiny.argument)?;
        let facts = argument.facts;
        let zero_or = |right| {
            game(ExprKind::Options(vec![game(ExprKind::Integer(0), span, Facts::NONE)], vec![right]), span, facts)
        };
        let operator = if tiny.negative { BinaryOp::Subtract } else { BinaryOp::Add };
        let offset = game(number(&tiny.offset), span, Facts::NONE);
        Ok(ExprKind::Binary(operator, Box::new(offset), Box::new(zero_or(zero_or(negative(argument))))))
    }
}

fn game(kind: ExprKind, span: Span, facts: Facts) -> Expr {
    Expr { kind, span, facts: facts | Facts::GAMES }
}

fn negative(operand: Expr) -> Expr {
    Expr { span: operand.span, facts: operand.facts, kind: ExprKind::Negate(Box::new(operand)) }
}

fn needs_spaces(name: &str, span: Span) -> Diagnostic {
    Diagnostic::error(format!("this reads as a value, but here `{name}` is a name, and not down"))
        .at(span, "ambiguous")
        .help(format!("for the name, write operators with spaces, as in `2 * {name}`; for down, write `-^`"))
}
