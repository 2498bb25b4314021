//! What is allowed, but is likely to be a slip.

use super::{Checker, Entity};
use crate::limits::ERRORS;
use crate::syntax::tree::{self, Line, LineKind, Name};
use crate::{Diagnostic, Facts, Result};

impl Checker<'_> {
    /// Runs `lower` in a scope of its own for local names.
    pub(super) fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mark = self.locals.mark();
        let code = lower(self)?;
        for name in self.locals.release(mark) {
            self.never_used(&name, "if that is meant, call it `_`");
        }
        Ok(code)
    }

    pub(super) fn warn_of_unused(&mut self, lines: &[&Line]) {
        if self.surroundings.is_entry {
            return;
        }
        let unused = self.surroundings.imports.iter().zip(&self.used_imports).filter(|(_, used)| !**used);
        for (import, _) in unused.filter(|(import, _)| import.span.source == self.surroundings.span.source) {
            let warning = Diagnostic::warning(format!("nothing from `{}` is used", self.snippet(import.span)));
            self.warnings.push(warning.at(import.span, "loaded here").help("remove this `use`"));
        }
        // What a library declares is for others to use.
        if self.has_moves || lines.iter().any(|line| line.is_experiment()) {
            for declared in std::mem::take(&mut self.declared) {
                // A position can hold a state that no rule names.
                if !declared.used && !matches!(declared.entity, Entity::Position | Entity::State(_)) {
                    self.never_used(&declared.name, "use it, or remove it");
                }
                self.declared.push(declared);
            }
        }
    }

    pub(super) fn warn_of_no_result(&mut self, lines: &[&Line]) {
        let first_move = lines.iter().find(|line| matches!(line.kind, LineKind::Move { .. }));
        let Some(first_move) = first_move.filter(|_| !self.has_result) else { return };
        self.warnings.push(match &self.position {
            Some(position) => Diagnostic::warning("no move has a `leave`, so each one ends the game")
                .at(position.span, "none of these is ever left")
                .help(format!("say what remains, with `leave {}(…)`", position.name)),
            None => Diagnostic::warning("no move changes the position")
                .at(self.first_word(first_move), "this leaves everything as it is")
                .help("change a cell, with `v becomes mine` or a pattern such as `[empty] -> [mine]`"),
        });
    }

    /// `reach` follows the board's edges, whatever directions the moves take.
    pub(super) fn warn_of_other_steps(&mut self, lines: &[&Line], of_moves: Facts) {
        let has_plain_grid = lines.iter().all(|line| match &line.kind {
            LineKind::Board(board) => is_plain_grid(board),
            _ => true,
        });
        if let Some(Name { text, span }) =
            self.other_steps.take().filter(|_| has_plain_grid && of_moves.has(Facts::REACH))
        {
            let warning = Diagnostic::warning(format!("moves go along `{text}`, but `reach` goes along `orthogonal`"))
                .at(span, "the board has no edges in some of these directions")
                .help(format!("say which the board has: `board grid(steps = {text})`, or `steps = orthogonal`"));
            self.warnings.push(warning);
        }
    }

    fn never_used(&mut self, name: &Name, help: &str) {
        if !self.surroundings.is_entry
            && name.span.source == self.surroundings.span.source
            && !name.text.starts_with('_')
        {
            let warning = Diagnostic::warning(format!("`{}` is never used", name.text));
            self.warnings.push(warning.at(name.span, "named here").help(help));
        }
    }
}

/// In the order of the text, and no more than anyone would read.
pub(super) fn first_warnings(mut warnings: Vec<Diagnostic>) -> Vec<Diagnostic> {
    warnings.sort_by_key(|warning| warning.labels.first().map(|(span, _)| *span));
    if let Some(further) = warnings.get(ERRORS) {
        let summary = Diagnostic::warning(format!("there are more than {ERRORS} warnings, and the rest are left out"));
        let summary = Diagnostic { labels: further.labels.clone(), ..summary.help("mend the first ones") };
        warnings.splice(ERRORS.., [summary]);
    }
    warnings
}

/// Whether a board is a grid that says nothing of its steps.
fn is_plain_grid(board: &tree::Expr) -> bool {
    let tree::ExprKind::Call(callee, arguments) = &board.kind else { return false };
    let gives_steps =
        |(place, it): (usize, &tree::Argument)| it.label.as_ref().map_or(place == 2, |it| it.text == "steps");
    matches!(&callee.kind, tree::ExprKind::Name(name) if ["grid", "path", "cylinder", "torus"].contains(&name.as_str()))
        && !arguments.iter().enumerate().any(gives_steps)
}
