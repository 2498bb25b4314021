//! Syntax tree to checked module.
//!
//! A module's names are declared first, so that its lines may come in any order; then each line is lowered. What a
//! definition depends on is known only once its callees are lowered, so a module that looks ahead is lowered twice.

mod calls;
mod colours;
mod declare;
mod dependencies;
mod entity;
mod expr;
pub mod first_names;
mod locals;
mod lower;
mod misere;
mod names;
mod recovery;
mod statements;
mod states;
mod steps;
mod unknown;
mod values;
mod warnings;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::dependencies::{Mentions, Site};
pub use self::entity::{CORE, Callable, Entity, Import, Names};
use self::locals::Locals;
use self::recovery::Recovery;
pub use self::recovery::{Missing, mistakes};
use self::states::StateTable;
pub use self::unknown::{Unknown, Wanted};
use crate::syntax::tree::{self, Broken, Line, LineKind, Name};
use crate::{Body, Diagnostic, Facts, Module, ModuleId, PositionType, Program, Signature, SourceId, Sources, Span};

/// What a text is checked against.
pub struct Surroundings<'a> {
    pub program: &'a Program,
    pub sources: &'a Sources,
    pub name: &'a str,
    pub span: Span,
    /// Whether it was typed at a prompt or as an argument.
    pub is_entry: bool,
    pub imports: &'a [Import],
    /// What earlier entries declared.
    pub earlier: &'a Names,
    pub prelude: &'a Names,
    /// The names that an entry gets without `use`, as far as they are loaded.
    pub bundled: &'a Names,
    /// The graph files that the text names, as far as they are read.
    pub files: &'a [GraphFile],
}

/// What a `read_graph` names.
pub struct GraphFile {
    /// The text that names it, from whose folder the path starts.
    pub named_in: SourceId,
    pub path: String,
    pub text: SourceId,
}

pub struct Checked {
    pub module: Module,
    /// What a `use` of it brings into scope, or for an entry, what it declares.
    pub exports: Names,
    pub warnings: Vec<Diagnostic>,
}

pub struct Failure {
    pub diagnostic: Diagnostic,
    /// Present if the fault is an unknown name.
    pub unknown: Option<Unknown>,
    /// If the fault is a file that has yet to be read: its path, and the place that names it.
    pub unread: Option<(String, Span)>,
}

pub fn module(surroundings: &Surroundings, lines: &[&Line]) -> Result<Checked, Box<Failure>> {
    let mut known = Vec::new();
    loop {
        let mut checker = Checker::new(surroundings);
        checker.has_moves = has_moves(lines.iter().copied());
        let lowered = checker.declare(lines).and_then(|()| checker.lower(lines, known));
        let lowered = lowered.map_err(|diagnostic| checker.failure(diagnostic))?;
        let solution = checker.solve();
        if checker.guessed_right(&solution.facts) {
            checker.check_order_of_settings().map_err(|diagnostic| checker.failure(diagnostic))?;
            checker.warn_of_unused(lines);
            checker.warn_of_no_result(lines);
            checker.warn_of_other_steps(lines, lowered.facts_in_play());
            return Ok(checker.finish(lowered, &solution.recursive));
        }
        known = solution.facts;
    }
}

pub fn expression(surroundings: &Surroundings, expr: &tree::Expr, variables: &[&str]) -> Result<Body, Box<Failure>> {
    let mut checker = Checker::new(surroundings);
    let variables: Vec<_> = variables.iter().map(|&name| Name { text: name.to_owned(), span: expr.span }).collect();
    checker.body(Site::Experiment, &variables, expr).map_err(|diagnostic| checker.failure(diagnostic))
}

pub fn has_moves<'a>(lines: impl IntoIterator<Item = &'a Line>) -> bool {
    lines
        .into_iter()
        .any(|line| matches!(line.kind, LineKind::Move { .. } | LineKind::Broken(Broken { keyword: "move", .. })))
}

/// A name that the module declares.
struct Declared {
    name: Name,
    entity: Entity,
    used: bool,
}

struct Checker<'a> {
    surroundings: &'a Surroundings<'a>,
    id: ModuleId,
    has_moves: bool,

    declared: Vec<Declared>,
    /// Indices into `declared`. A `let` enters when its line is reached.
    own: FxHashMap<String, usize>,
    /// The first `let` of each name, which a def may use before its line.
    lets: FxHashMap<String, usize>,
    used_imports: Vec<bool>,
    /// The module as a function, for its own experiment.
    itself: Option<Arc<Callable>>,
    defs: Vec<Signature>,
    actions: Vec<Signature>,
    params: Vec<Name>,
    vars: Vec<Name>,
    position: Option<PositionType>,
    states: StateTable,
    /// For each line, where its names start in `declared`.
    first_declared: Vec<usize>,

    /// Of each def and then each action, as far as is known.
    known_facts: Vec<Facts>,
    recorded: Vec<Mentions>,
    /// Of the code being lowered.
    mentions: Mentions,
    site: Site,
    /// The innermost line being lowered.
    line: Span,
    locals: Locals,
    /// Of the expression being lowered.
    facts: Facts,
    in_braces: bool,
    /// Of a name that stands alone in the expression being lowered.
    wanted: Wanted,
    /// Whether a step that says what a move leaves has been seen, or an action of another module, which may have one.
    has_result: bool,
    /// The first mention of a set of directions that a plain grid does not have.
    other_steps: Option<Name>,

    unknown: Option<(String, Wanted)>,
    unread: Option<(String, Span)>,
    warnings: Vec<Diagnostic>,
    /// Present if all mistakes are wanted, and not only the first.
    recovery: Option<Recovery>,
}

impl<'a> Checker<'a> {
    fn new(surroundings: &'a Surroundings<'a>) -> Self {
        Checker {
            surroundings,
            id: ModuleId(surroundings.program.modules().len() as u32),
            has_moves: false,
            declared: Vec::new(),
            own: FxHashMap::default(),
            lets: FxHashMap::default(),
            used_imports: vec![false; surroundings.imports.len()],
            itself: None,
            defs: Vec::new(),
            actions: Vec::new(),
            params: Vec::new(),
            vars: Vec::new(),
            position: None,
            states: StateTable::default(),
            first_declared: Vec::new(),
            known_facts: Vec::new(),
            recorded: Vec::new(),
            mentions: Mentions::default(),
            site: Site::Experiment,
            line: surroundings.span,
            locals: Locals::default(),
            facts: Facts::NONE,
            in_braces: false,
            wanted: Wanted::Anything,
            has_result: false,
            other_steps: None,
            unknown: None,
            unread: None,
            warnings: Vec::new(),
            recovery: None,
        }
    }

    fn failure(&self, diagnostic: Diagnostic) -> Box<Failure> {
        let unknown = self.unknown.as_ref().map(|(name, wanted)| self.with_fitting_names(name, *wanted));
        Box::new(Failure { diagnostic, unknown, unread: self.unread.clone() })
    }

    fn snippet(&self, span: Span) -> &'a str {
        self.surroundings.sources.snippet(span)
    }
}
