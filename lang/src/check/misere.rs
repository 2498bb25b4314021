//! Misère forms as they are written.

use super::Checker;
use crate::{Builtin, Diagnostic, Expr, ExprKind, Result, Span};

impl Checker<'_> {
    pub(super) fn misere_form(&mut self, span: Span) -> Result<ExprKind> {
        let text = Expr::plain(ExprKind::Text(self.snippet(span).into()), span);
        self.call_builtin(Builtin::MisereForm, vec![(None, text)], span)
    }

    /// Refuses braces, which look like a tree and are not: `{*2|*2}` is 0.
    pub(super) fn check_misere_arguments(&self, builtin: Builtin, arguments: &[Expr]) -> Result<()> {
        use Builtin::{Distinguisher, Genus, IsDeadEnding, IsDicot, IsTame, MisereForm, MisereNimValue};
        if !matches!(builtin, MisereForm | MisereNimValue | Genus | IsTame | IsDicot | IsDeadEnding | Distinguisher) {
            return Ok(());
        }
        let is_braced = |argument: &&Expr| {
            matches!(argument.kind, ExprKind::Value(_) | ExprKind::Options(..))
                && self.snippet(argument.span).contains('{')
        };
        arguments.iter().find(is_braced).map_or(Ok(()), |braces| {
            Err(Diagnostic::error("braces are simplified as in normal play, which can change who wins in misère play")
                .at(braces.span, "this is a value of normal play")
                .help(
                    "put it in quotes for the tree as it is written, or in `value(…)` for that of its canonical form",
                ))
        })
    }
}
