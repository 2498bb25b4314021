//! What rules are about, as plain data: a ruleset made ready to play, its positions and moves, sums of games, and the
//! data that expressions have for values. Nothing here runs a rule.

mod datum;
mod fault;
mod game;
pub(crate) mod geometry;
mod moves;
mod position;
mod setup;
mod states;
mod stored;
pub(crate) mod text;

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use cgtlang_lang::{Module, ModuleId, Player, Program, Ruleset};
use rustc_hash::FxBuildHasher;

pub use self::datum::{Closure, Datum, List, Override, Rational, Text};
pub(crate) use self::fault::Blame;
pub use self::fault::{Fallible, Fault};
pub use self::game::{Game, Summand, Term};
pub use self::moves::{Choice, LabelledMove, SumMove};
pub use self::position::{Contents, Position};
pub use self::setup::{Setup, Start};
pub use self::states::ResolvedState;
pub use self::text::Written;
use crate::board::Board;

/// A ruleset with its params bound and its board fixed. Equal rules have the same game tree, so they share tables.
pub struct Rules {
    program: Program,
    module: ModuleId,
    params: Arc<[Datum]>,
    board: Option<Arc<Board>>,
    /// If either player may make either's moves: the name that says so.
    shared: Option<String>,
    fingerprint: u64,
}

impl Rules {
    /// `module` must have a ruleset.
    pub(crate) fn new(program: &Program, module: ModuleId, params: Arc<[Datum]>, board: Option<Arc<Board>>) -> Rules {
        let fingerprint = FxBuildHasher.hash_one((module, &params, &board));
        Rules { program: program.clone(), module, params, board, shared: None, fingerprint }
    }

    fn with_shared_moves(&self) -> Rules {
        let shared = Some(format!("impartial {}", self.name()));
        Rules { shared, ..Rules::new(&self.program, self.module, Arc::clone(&self.params), self.board.clone()) }
    }

    /// Whether either player may make either's moves, though the ruleset tells them apart.
    #[inline]
    pub fn has_shared_moves(&self) -> bool {
        self.shared.is_some()
    }

    /// Whether both players are sure to have the same options.
    pub fn is_impartial(&self) -> bool {
        self.has_shared_moves() || self.ruleset().impartial
    }

    /// The players whose moves `player` may make.
    #[inline]
    pub(crate) fn roles(&self, player: Player) -> &'static [Player] {
        if self.has_shared_moves() { &Player::BOTH } else { &Player::BOTH[player.index()..=player.index()] }
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn module(&self) -> &Arc<Module> {
        self.program.module(self.module)
    }

    pub fn name(&self) -> &str {
        self.shared.as_ref().unwrap_or(&self.module().name)
    }

    #[inline]
    pub fn ruleset(&self) -> &Ruleset {
        self.module().ruleset.as_ref().expect("rules are made only of modules with moves")
    }

    /// One for each of the ruleset's params.
    pub fn params(&self) -> &[Datum] {
        &self.params
    }

    /// A `position` game has none.
    pub fn board(&self) -> Option<&Arc<Board>> {
        self.board.as_ref()
    }

    /// A datum as a player of this game would say it: cells by their places, and states by their names.
    pub fn describe(&self, datum: &Datum) -> String {
        datum.brief_with(&mut |part| match (part, self.board()) {
            (Datum::State(states), _) => Some(states.name(Some(self.ruleset()))),
            (Datum::Position(fields), _) => Some(text::fields::call(self.ruleset(), fields)),
            (_, Some(board)) => Some(board.describe(part.cell(board).ok()??)),
            _ => None,
        })
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        std::ptr::eq(self, other)
            || (self.fingerprint == other.fingerprint
                && Arc::ptr_eq(self.module(), other.module())
                && (&self.params, &self.board, &self.shared) == (&other.params, &other.board, &other.shared))
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(self.name()).field("params", &self.params).field("board", &self.board).finish()
    }
}
