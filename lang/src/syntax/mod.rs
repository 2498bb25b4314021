//! Text to syntax tree.

pub mod comments;
mod errors;
mod expr;
mod layout;
mod lines;
pub mod literal;
mod operators;
mod recovery;
pub mod strings;
pub mod tokens;
pub mod tree;

use pest::Parser;
use pest::error::ErrorVariant;

use self::grammar::{Grammar, Rule};
pub use self::layout::is_unfinished;
pub use self::operators::ampersand;
pub use self::recovery::parse_past_errors;
use self::tree::{Expr, Line, Name};
use crate::{Result, SourceId, Span};

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "syntax/grammar.pest"]
    pub struct Grammar;
}

type Pair<'a> = pest::iterators::Pair<'a, Rule>;
type Pairs<'a> = pest::iterators::Pairs<'a, Rule>;

/// Parses the part of a source's `text` that `part` covers.
pub fn parse_lines(text: &str, part: Span) -> Result<Vec<Line>> {
    let builder = Builder { text, part };
    builder.lines(builder.parse(Rule::file, &layout::clean(text, part)?)?, 0)
}

pub fn parse_expr(text: &str, source: SourceId) -> Result<Expr> {
    Ok(parse_ending_in_expr(Rule::single_expr, text, source)?.1)
}

/// An expression, and the `use` lines before it.
pub fn parse_uses_and_expr(text: &str, source: SourceId) -> Result<(Vec<Line>, Expr)> {
    parse_ending_in_expr(Rule::uses_expr, text, source)
}

/// A value, and the lines before it that name its parts: with `let`, or with CGSuite's `:=`.
pub fn parse_named_value(text: &str, source: SourceId) -> Result<(Vec<Line>, Expr)> {
    parse_ending_in_expr(Rule::named_value, text, source)
}

fn parse_ending_in_expr(rule: Rule, text: &str, source: SourceId) -> Result<(Vec<Line>, Expr)> {
    let part = Span { source, start: 0, end: u32::try_from(text.len()).unwrap_or(u32::MAX) };
    let (builder, clean) = (Builder { text, part }, layout::clean(text, part)?);
    let mut pairs: Vec<_> = Children(builder.parse(rule, &clean)?).collect();
    let expr = pairs.pop().expect("the grammar requires an expression");
    let lines = pairs.into_iter().map(|line| builder.keyword_line(line, 0)).collect::<Result<_>>()?;
    Ok((lines, builder.expr(expr)?))
}

/// Turns pest's pairs into the tree.
struct Builder<'a> {
    /// The whole source, as it was written.
    text: &'a str,
    /// What is being parsed.
    part: Span,
}

impl Builder<'_> {
    /// pest stops short of the stack's end, so a deep text is tried again on larger stacks.
    fn parse<'c>(&self, rule: Rule, clean: &'c str) -> Result<Pairs<'c>> {
        let mut stacks = [16 << 20, 128 << 20].into_iter();
        let mut attempt = Grammar::parse(rule, clean);
        loop {
            match attempt {
                Ok(pairs) => return Ok(pairs),
                Err(error) => match (&error.variant, stacks.next()) {
                    (ErrorVariant::CustomError { .. }, Some(size)) => {
                        attempt = stacker::grow(size, || Grammar::parse(rule, clean));
                    }
                    _ => return Err(errors::explain(&error, clean, self.part, &self.text[self.part.end as usize..])),
                },
            }
        }
    }

    /// A pair's span, without the white space that pest may take in at its ends.
    fn span(&self, pair: &Pair) -> Span {
        let (text, end) = (pair.as_str().trim_start(), pair.as_span().end());
        let start = end - text.len();
        self.part.inner(start, text.trim_end().len())
    }

    /// What was written at a place.
    fn source(&self, span: Span) -> &str {
        &self.text[span.start as usize..span.end as usize]
    }

    fn name(&self, pair: &Pair) -> Name {
        Name { text: pair.as_str().to_owned(), span: self.span(pair) }
    }
}

/// The children of a pair, without the punctuation and keywords that carry no meaning once it is matched.
struct Children<'a>(Pairs<'a>);

impl<'a> Children<'a> {
    fn of(pair: Pair<'a>) -> Self {
        Children(pair.into_inner())
    }

    fn part(&mut self) -> Pair<'a> {
        self.next().expect("the grammar requires this part")
    }

    fn part_if(&mut self, rule: Rule) -> Option<Pair<'a>> {
        let mut ahead = Children(self.0.clone());
        let pair = ahead.next().filter(|pair| pair.as_rule() == rule)?;
        *self = ahead;
        Some(pair)
    }
}

impl<'a> Iterator for Children<'a> {
    type Item = Pair<'a>;

    fn next(&mut self) -> Option<Pair<'a>> {
        use Rule::*;
        self.0.find(|pair| {
            let rule = pair.as_rule();
            !(matches!(rule, colour_ | score_ | wins_when)
                || matches!(rule, EOI | end | comma | colon | equals | open_paren | close_paren | close_bracket)
                || matches!(rule, open_block | close_brace | action_ | along | board_ | choose_ | def_ | else_)
                || matches!(rule, expect_ | for_ | if_ | in_ | leave_ | let_ | maybe_ | move_ | param_ | piece_)
                || matches!(rule, position_ | require_ | show_ | start_ | state_ | then_ | use_ | var_ | where_))
        })
    }
}
