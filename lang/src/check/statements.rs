//! Lowers the lines of experiments.

use super::Checker;
use super::recovery::Cause;
use crate::stack::deeper;
use crate::syntax::tree::{Line, LineKind};
use crate::{Diagnostic, Result, Statement, StatementKind};

const NOTHING: StatementKind = StatementKind::Show(Vec::new());

impl Checker<'_> {
    pub(super) fn statement(&mut self, line: &Line) -> Result<Statement> {
        self.line = line.span;
        Ok(Statement { kind: self.recover(NOTHING, |this| this.statement_kind(line))?, span: line.span })
    }

    fn statement_kind(&mut self, line: &Line) -> Result<StatementKind> {
        Ok(match &line.kind {
            LineKind::Let(binder, value) => {
                let (binder, value) = self.binding(binder, value)?;
                StatementKind::Let(binder, value)
            }
            LineKind::Show(values) => StatementKind::Show(self.exprs(values)?),
            LineKind::Expect(claim) => StatementKind::Expect(self.expr(claim)?),
            LineKind::For(clause, body) => {
                self.scoped(|this| Ok(StatementKind::For(this.clause(clause)?, this.statements(body)?)))?
            }
            LineKind::If(condition, then, otherwise) => {
                StatementKind::If(self.expr(condition)?, self.statements(then)?, self.statements(otherwise)?)
            }
            LineKind::Expr(value) if self.surroundings.is_entry => StatementKind::Show(vec![self.expr(value)?]),
            LineKind::Expr(value) => {
                let help = match self.snippet(value.span) {
                    "misere" | "misère" => crate::foreign::MISERE,
                    _ => "write `show` before it to print it, or `expect` to test it",
                };
                let error = Diagnostic::error("an expression cannot stand alone in a file");
                return Err(error.at(value.span, "this does nothing").help(help));
            }
            LineKind::Choose(_)
            | LineKind::Require(_)
            | LineKind::Becomes(..)
            | LineKind::Rewrite { .. }
            | LineKind::Leave(_)
            | LineKind::Score(_)
            | LineKind::Maybe(_) => {
                let mistake = Diagnostic::error("a step belongs in a move")
                    .at(line.span, "this is in no move")
                    .help("put it inside `move { … }` or an `action`");
                self.tolerate_once(Cause::NoMove, mistake)?;
                if let LineKind::Choose(clause) = &line.kind {
                    self.lose(clause.binder.names());
                }
                NOTHING
            }
            LineKind::Broken(broken) => {
                self.inside_broken(broken, false)?;
                self.bind_guessed(&broken.names)?;
                NOTHING
            }
            _ => return Err(self.inner_declaration(line)),
        })
    }

    pub(super) fn statements(&mut self, lines: &[Line]) -> Result<Vec<Statement>> {
        self.scoped(|this| lines.iter().map(|line| deeper(|| this.statement(line))).collect())
    }

    pub(super) fn inner_declaration(&mut self, line: &Line) -> Diagnostic {
        self.lose(line.declared_names());
        Diagnostic::error("a declaration cannot be inside a block")
            .at(self.first_word(line), "this is inside braces")
            .help("move it out to the top level of the file; inside a block, name things with `let`")
    }
}
