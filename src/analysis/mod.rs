//! What an editor shows of a text: all its mistakes, and what each name means and where it is defined.
//!
//! ```
//! use cgtlang::Source;
//! use cgtlang::analysis::Analysis;
//!
//! let text = "move { choose v in vertcies; v becomes mnie }";
//! let analysis = Analysis::new(&Source::new("typos", text));
//! let fixes = analysis.reports().iter().filter_map(|report| analysis.fix_for(report));
//! assert_eq!(fixes.map(|fix| fix.text).collect::<Vec<_>>(), ["vertices", "mine"]);
//!
//! let (_, v) = analysis.symbol_at(text.find("v becomes").unwrap()).unwrap();
//! assert_eq!(v.definition.unwrap().bytes, 14..15);
//! ```
//!
//! Places are bytes of [`Source::text`]. Any offset can be asked about.

mod calls;
mod completion;
pub(crate) mod keywords;
mod symbols;

use std::fmt;
use std::ops::Range;

pub use calls::Call;
use cgtlang_lang::limits::ERRORS;
use cgtlang_lang::{Diagnostic, Named, Severity, Sources, Span, Used};
pub use symbols::{Definition, Symbol, SymbolKind};

use crate::{Report, Source};

/// What can be known of a text by reading it, whatever is wrong with it. Nothing is run, so the errors of type that
/// [`Engine::check`](crate::Engine::check) finds are not here.
pub struct Analysis {
    sources: Sources,
    whole: Span,
    reports: Vec<Report>,
    names: Vec<Named>,
    uses: Vec<Used>,
}

/// An edit that a report suggests.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// What to call it in a menu.
    pub title: String,
    /// What to replace.
    pub bytes: Range<usize>,
    /// What to put there.
    pub text: String,
}

impl Analysis {
    /// Reads a ruleset, a module or an experiment, and the files that it names.
    pub fn new(source: &Source) -> Analysis {
        let mut compiler = source.access.compiler();
        let outline = compiler.outline(&source.file);
        let (sources, mut diagnostics) = (compiler.sources().clone(), outline.diagnostics);
        let mut analysis =
            Analysis { sources, whole: outline.span, reports: Vec::new(), names: outline.names, uses: outline.uses };
        diagnostics.sort_by_cached_key(|diagnostic| analysis.place(diagnostic, &analysis.sources).start);
        if let Some(further) = diagnostics.get(ERRORS).filter(|further| further.severity == Severity::Error) {
            let summary = Diagnostic::error(format!("there are more than {ERRORS} errors, and the rest are left out"));
            let summary = Diagnostic { labels: further.labels.clone(), ..summary.help("mend the first ones") };
            diagnostics.splice(ERRORS.., [summary]);
        }
        analysis.reports = diagnostics.into_iter().map(|it| Report::new(it, &analysis.sources)).collect();
        analysis
    }

    /// Each error that does not merely follow from another, in the order of the text; or if there is none, the warnings.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// Whether the text would be refused.
    pub fn has_errors(&self) -> bool {
        self.reports.iter().any(|report| !report.is_warning())
    }

    /// Where to show a report in this text, which may also be one from running it. A fault in another file is shown at
    /// the `use` that leads there, and one with no place at the start.
    pub fn place_of(&self, report: &Report) -> Range<usize> {
        self.place(&report.diagnostic, &report.sources)
    }

    /// The edit of this text that a report suggests.
    pub fn fix_for(&self, report: &Report) -> Option<Fix> {
        let fix = report.diagnostic.fix.as_ref().filter(|fix| self.is_here(fix.span, &report.sources))?;
        let verb = if fix.span.start == fix.span.end { "Add" } else { "Write" };
        Some(Fix { title: format!("{verb} `{}`", fix.text.trim()), bytes: bytes(fix.span), text: fix.text.clone() })
    }

    fn text(&self) -> &str {
        self.sources.text(self.whole.source)
    }

    fn is_here(&self, span: Span, sources: &Sources) -> bool {
        sources.name(span.source) == self.sources.name(self.whole.source) && **sources.text(span.source) == *self.text()
    }

    fn place(&self, diagnostic: &Diagnostic, sources: &Sources) -> Range<usize> {
        let spans = || diagnostic.labels.iter().map(|(span, _)| *span);
        let use_of =
            |span: Span| self.uses.iter().find(|it| it.sources.iter().any(|it| it == sources.name(span.source)));
        let own = spans().find(|&span| self.is_here(span, sources));
        let place = own.or_else(|| Some(spans().find_map(use_of)?.span)).map_or(0..0, bytes);
        self.text().floor_char_boundary(place.start)..self.text().ceil_char_boundary(place.end)
    }
}

fn bytes(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analysis").field("reports", &self.reports).finish_non_exhaustive()
    }
}
