//! Expressions.

use std::sync::Arc;

use num_rational::BigRational;

use super::{DefId, Facts, ModuleId, StateName};
use crate::{Builtin, Player, Span, WrittenValue};

/// A place in the frame of the enclosing [`Body`] or [`Block`](super::Block). No two binders share one.
pub type Slot = usize;

/// An expression with a frame of its own.
#[derive(Debug)]
pub struct Body {
    /// The number of slots.
    pub frame: usize,
    pub expr: Expr,
}

impl Body {
    #[inline]
    pub fn facts(&self) -> Facts {
        self.expr.facts
    }
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
    /// What the expression depends on, besides the locals that it reads.
    pub facts: Facts,
}

impl Expr {
    /// One that depends on nothing but locals.
    pub(crate) fn plain(kind: ExprKind, span: Span) -> Expr {
        Expr { kind, span, facts: Facts::NONE }
    }

    pub(crate) fn list(items: Vec<Expr>, span: Span) -> Expr {
        let facts = items.iter().fold(Facts::NONE, |facts, item| facts | item.facts);
        Expr { kind: ExprKind::List(items), span, facts }
    }
}

#[derive(Debug)]
pub enum ExprKind {
    Boolean(bool),
    Integer(i64),
    /// A number that is not an `i64`.
    Number(Box<BigRational>),
    Text(Arc<str>),
    Player(Player),
    State(StateName),
    /// A game in pure notation.
    Value(Box<WrittenValue>),
    /// `{a, b | c}`, where some option has to be worked out. An option that is a list stands for its elements.
    Options(Vec<Expr>, Vec<Expr>),
    List(Vec<Expr>),
    Tuple(Vec<Expr>),

    Local(Slot),
    /// An index into the `params` of the ruleset in play.
    Param(usize),
    /// An index into its `vars`.
    Var(usize),
    /// An index into its `position`'s fields.
    Field(usize),

    /// With one argument for each parameter, in order. A def without parameters is called by naming it.
    Call(DefId, Vec<Expr>),
    /// Likewise.
    Builtin(Builtin, Vec<Expr>),
    /// A call of a function value, which may have another arity.
    Apply(Box<Expr>, Vec<Expr>),
    /// The only kind of function value: a def that is named as a value is wrapped in one.
    Lambda(Arc<Lambda>),
    /// `heap(n - k)`: a position of the ruleset in play, with one argument for each field.
    Position(Vec<Expr>),
    /// `col("L..")`.
    Play(Box<Play>),

    Negate(Box<Expr>),
    Not(Box<Expr>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    Compare(Comparison, Box<Expr>, Box<Expr>),
    /// `a..b`, with both ends.
    Range(Box<Expr>, Box<Expr>),
    /// `xs[i]`, of a list, tuple or string. A vertex or an edge stands for its number.
    Index(Box<Expr>, Box<Expr>),
    /// `CELL is STATE`. `is not` is `Not` of this.
    Is(Box<Expr>, Box<Expr>),
    /// `x in LIST`. `not in` is `Not` of this.
    In(Box<Expr>, Box<Expr>),

    If(Box<Expr>, Box<Expr>, Box<Expr>),
    /// Bindings in order, then the body.
    Let(Vec<(Binder, Expr)>, Box<Expr>),
    Quantified(Quantifier, Box<Clause>, Box<Expr>),
    /// Clauses from the outermost in, then the element.
    Comprehension(Vec<Clause>, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    /// `/`, which is exact.
    Divide,
    /// `div`, which rounds down.
    Quotient,
    /// `mod`, which has the sign of the divisor.
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    All,
    Any,
    No,
}

/// `BINDER in LIST [where FILTER]`. A string stands for the list of its characters.
#[derive(Debug)]
pub struct Clause {
    pub binder: Binder,
    pub list: Expr,
    pub filter: Option<Expr>,
}

#[derive(Debug)]
pub enum Binder {
    Slot(Slot),
    /// Takes apart a tuple or a list of just this length.
    Tuple(Vec<Binder>, Span),
}

impl Binder {
    /// In the order in which their names are written.
    pub fn slots(&self) -> Vec<Slot> {
        match self {
            Binder::Slot(slot) => vec![*slot],
            Binder::Tuple(parts, _) => parts.iter().flat_map(Binder::slots).collect(),
        }
    }
}

#[derive(Debug)]
pub struct Lambda {
    /// The arguments are in the first slots of the body's frame.
    pub arity: usize,
    /// Values to copy when the lambda is made: from a slot of the enclosing frame, to a slot of the body's.
    pub captures: Vec<(Slot, Slot)>,
    pub body: Body,
}

/// A ruleset called as a function.
#[derive(Debug)]
pub struct Play {
    pub ruleset: ModuleId,
    /// For a board game: nothing, a board, a position's text, or a board and then a text.
    /// For a `position` game: nothing, one argument for each field, or one that should be the position's text.
    pub arguments: Vec<Expr>,
    /// `edges = "LRL"`.
    pub edges: Option<Expr>,
    /// Overrides, by index into the ruleset's `params`.
    pub params: Vec<(usize, Expr)>,
    /// Overrides, by index into the ruleset's `vars`.
    pub vars: Vec<(usize, Expr)>,
}

impl Drop for Expr {
    fn drop(&mut self) {
        // A long sum is a deep tree.
        crate::stack::deeper(|| self.kind = ExprKind::Boolean(false));
    }
}
