//! Partial evaluation: runs a ruleset's moves on one board, with the states of its cells left open.
//!
//! Whatever does not depend on the position is asked of the interpreter. Whatever does becomes a formula.

mod ending;
mod expr;
mod lists;
mod path;
mod reach;
mod rounds;
mod slots;
mod steps;
mod symbolic;
mod wins;

use cgtlang_lang::Span;
use path::Path;
pub(crate) use rounds::{unroll, unroll_with_wins};
pub(crate) use slots::Slots;
use symbolic::Symbolic;
pub(crate) use wins::Wins;

use super::formula::{Formula, Formulas, Slot, StateSet};
use super::table::{GroundMove, Owners};
use crate::board::Board;
use crate::interpret::{Interpreter, Memo};
use crate::meter::{Meter, Stop};
use crate::rules::{Fault, Rules};
use crate::{Error, Player};

const MOST_MOVES: usize = 1 << 21;
const DEEPEST_FORMULA: u32 = 200;
const DEEPEST_CALL: u32 = 2_000;

/// What keeps rules from being compiled. They are then interpreted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Obstacle {
    pub(crate) span: Span,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    TooLarge,
    TooManyValues,
    Unsupported,
}

/// Why a way through a move goes no further.
enum Halt {
    /// It cannot be reached.
    Dead,
    /// It ends in an error, which the table will hold.
    Fault(Fault),
    Obstacle(Obstacle),
    Stopped(Stop),
    /// A var turns out to need holding in another way.
    Rehold(usize, slots::Holding),
}

type Unrolled<T> = Result<T, Halt>;

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Halt {
        Halt::Fault(fault)
    }
}

/// The positions that a table is to serve.
#[derive(Clone, Copy)]
pub(crate) enum Coverage<'a> {
    /// One position, and all that can follow from it.
    Position,
    /// Also any other whose vertices and edges are in these states.
    States(&'a [StateSet; 2]),
}

/// Each declared move, with each player for whom it has to be unrolled.
fn movers(rules: &Rules) -> impl Iterator<Item = (usize, Player)> {
    let ruleset = rules.ruleset();
    let players = &Player::BOTH[..if ruleset.impartial { 1 } else { 2 }];
    let all = players.iter().flat_map(|&player| (0..ruleset.moves.len()).map(move |index| (index, player)));
    all.filter(|&(index, player)| ruleset.moves[index].is_open_to(player))
}

fn too_large(span: Span) -> Halt {
    Halt::Obstacle(Obstacle { span, reason: Reason::TooLarge })
}

fn unsupported(span: Span) -> Halt {
    Halt::Obstacle(Obstacle { span, reason: Reason::Unsupported })
}

/// For a fault that comes of listing all at once what the interpreter takes one at a time.
fn left_to_interpreter(fault: Fault, span: Span) -> Halt {
    match fault.into() {
        Error::Stopped(stop) => Halt::Stopped(stop),
        Error::Invalid(_) => unsupported(span),
    }
}

/// One round of unrolling.
struct Round<'a> {
    rules: &'a Rules,
    board: &'a Board,
    memo: &'a mut Memo,
    meter: &'a mut Meter,
    slots: &'a mut Slots,
    formulas: &'a mut Formulas,
    path: &'a mut Path,
    moves: &'a mut Vec<GroundMove>,
    steps_left: &'a mut usize,
}

impl Round<'_> {
    fn unroller(&mut self, index: usize, player: Player) -> Unroller<'_> {
        let declared = &self.rules.ruleset().moves[index];
        Unroller {
            rules: self.rules,
            board: self.board,
            declared,
            player,
            owners: if self.rules.is_impartial() { Owners::Both } else { player.into() },
            interpreter: Interpreter::in_play(self.rules, Some(player), self.memo, self.meter),
            slots: self.slots,
            formulas: self.formulas,
            path: self.path,
            moves: self.moves,
            steps_left: self.steps_left,
            locals: vec![Symbolic::Unbound; declared.body.frame],
            depth: 0,
            span: declared.span,
        }
    }
}

/// Where a frame starts among the locals.
#[derive(Clone, Copy)]
struct Frame(usize);

/// Unrolls one declared move for one player.
struct Unroller<'a> {
    rules: &'a Rules,
    board: &'a Board,
    declared: &'a cgtlang_lang::Move,
    player: Player,
    owners: Owners,
    interpreter: Interpreter<'a>,
    slots: &'a mut Slots,
    formulas: &'a mut Formulas,
    path: &'a mut Path,
    moves: &'a mut Vec<GroundMove>,
    steps_left: &'a mut usize,
    locals: Vec<Symbolic>,
    depth: u32,
    /// The step in hand, in the move's own file, to blame for an obstacle.
    span: Span,
}

impl Unroller<'_> {
    #[inline]
    fn spend(&mut self, steps: usize) -> Unrolled<()> {
        *self.steps_left = self.steps_left.saturating_sub(steps);
        if *self.steps_left <= self.formulas.size()
            || self.formulas.depth() > DEEPEST_FORMULA
            || self.moves.len() > MOST_MOVES
        {
            return Err(too_large(self.span));
        }
        let built = self.formulas.size() - std::mem::replace(&mut self.path.size_charged, self.formulas.size());
        self.interpreter.meter().charge(1 + built / 2).map_err(Halt::Stopped)
    }

    /// Runs `body` in a new frame that starts with `arguments`.
    fn in_frame<T>(
        &mut self,
        size: usize,
        arguments: impl IntoIterator<Item = Symbolic>,
        body: impl FnOnce(&mut Self, Frame) -> Unrolled<T>,
    ) -> Unrolled<T> {
        if self.depth == DEEPEST_CALL {
            return Err(too_large(self.span));
        }
        let frame = Frame(self.locals.len());
        self.locals.extend(arguments);
        self.locals.resize(self.locals.len().max(frame.0 + size), Symbolic::Unbound);
        self.depth += 1;
        let result = body(self, frame);
        self.depth -= 1;
        self.locals.truncate(frame.0);
        result
    }

    /// Whether a cell is in one of `states`, after the writes that have been made on the way here.
    fn holds(&mut self, slot: Slot, states: StateSet) -> Formula {
        self.path.holds(self.formulas, slot, states)
    }
}
