//! The meaning of the language: a walk of the checked program.
//!
//! Frames are passed explicitly, and every operator and built-in is a method on plain data, so that the compilers can
//! ask the interpreter for whatever they do not specialise.

pub(crate) mod arithmetic;
mod builtins;
pub(crate) mod calls;
pub(crate) mod compare;
mod expr;
mod games;
pub(crate) mod items;
mod large_heaps;
mod memo;
pub(crate) mod moves;
mod play;
mod script;
mod starts;

use cgtlang_lang::{Player, Program};

pub(crate) use self::games::{Games, Ranker};
pub(crate) use self::large_heaps::large_heaps;
pub(crate) use self::memo::Memo;
pub use self::moves::{Interpretation, Reference, has_won};
pub(crate) use self::moves::{Lines, Pattern, scored};
pub(crate) use self::starts::Starts;
use crate::board::Board;
use crate::meter::{Meter, deeper};
use crate::rules::{Contents, Datum, Fallible, Fault, Rules};

/// How many elements an operation on a whole list handles in the time of one step of a loop.
const ELEMENTS_PER_WORK: usize = 4;

/// What an interpreter works for.
enum Host<'a> {
    /// The rules of a game, which cannot themselves evaluate games.
    Rules(&'a mut Meter),
    Experiment(&'a mut dyn Games),
}

impl Host<'_> {
    #[inline]
    fn meter(&mut self) -> &mut Meter {
        match self {
            Host::Rules(meter) => meter,
            Host::Experiment(games) => games.meter(),
        }
    }
}

pub(crate) struct Interpreter<'a> {
    program: &'a Program,
    host: Host<'a>,
    /// Good only for these params and this board.
    memo: &'a mut Memo,
    params: &'a [Datum],
    board: Option<&'a Board>,
    mover: Option<Player>,
    /// The position as it now stands; empty if there is none.
    contents: Contents,
    /// Calls that have not yet returned.
    calls: u32,
    /// Expressions that are being evaluated.
    depth: u32,
    /// A rough count of what has been done, by which to tell the results that are worth remembering.
    work: usize,
}

impl<'a> Interpreter<'a> {
    /// For the lines of an experiment.
    pub fn outside(program: &'a Program, memo: &'a mut Memo, games: &'a mut dyn Games) -> Self {
        Interpreter::new(program, &[], memo, Host::Experiment(games))
    }

    /// For the defaults of a ruleset, which may read the params that are settled so far.
    pub fn for_defaults(program: &'a Program, params: &'a [Datum], memo: &'a mut Memo, meter: &'a mut Meter) -> Self {
        Interpreter::new(program, params, memo, Host::Rules(meter))
    }

    /// For the code of a ruleset. `memo` must serve only `rules`. There is no position until one is [loaded](Self::load).
    pub fn in_play(rules: &'a Rules, mover: Option<Player>, memo: &'a mut Memo, meter: &'a mut Meter) -> Self {
        let interpreter = Interpreter::for_defaults(rules.program(), rules.params(), memo, meter);
        Interpreter { board: rules.board().map(|board| &**board), mover, ..interpreter }
    }

    fn new(program: &'a Program, params: &'a [Datum], memo: &'a mut Memo, host: Host<'a>) -> Self {
        memo.position_changed();
        let contents = Contents::default();
        Interpreter { program, host, memo, params, board: None, mover: None, contents, calls: 0, depth: 0, work: 0 }
    }

    pub fn play_as(&mut self, mover: Player) {
        self.mover = Some(mover);
    }

    pub fn load(&mut self, contents: Contents) {
        self.memo.position_changed();
        self.contents = contents;
    }

    #[inline]
    pub fn meter(&mut self) -> &mut Meter {
        self.host.meter()
    }

    /// Evaluates a part of an expression. The stack has room for many levels, so it is checked only now and then.
    #[inline]
    fn nested<T>(&mut self, level: impl FnOnce(&mut Self) -> T) -> T {
        const LEVELS_PER_CHECK: u32 = 16;
        self.depth += 1;
        let result = if self.depth.is_multiple_of(LEVELS_PER_CHECK) { self.with_room(level) } else { level(self) };
        self.depth -= 1;
        result
    }

    #[cold]
    #[inline(never)]
    fn with_room<T>(&mut self, level: impl FnOnce(&mut Self) -> T) -> T {
        deeper(|| level(self))
    }

    #[inline]
    fn tick(&mut self) -> Fallible<()> {
        self.work += 1;
        Ok(self.meter().tick()?)
    }

    /// Accounts for an operation that makes or walks so many elements at once.
    #[inline]
    fn spend(&mut self, elements: usize) -> Fallible<()> {
        const LONG: usize = 1024;
        self.work = self.work.wrapping_add(elements / ELEMENTS_PER_WORK);
        if elements >= LONG {
            self.meter().reserve(elements.saturating_mul(size_of::<Datum>()))?;
        }
        Ok(())
    }

    /// Accounts for a walk of a long string or number.
    #[inline]
    fn spend_on(&mut self, datum: &Datum) -> Fallible<()> {
        if matches!(datum, Datum::Text(_) | Datum::Rational(_) | Datum::Board(_)) {
            self.spend(datum.weight())
        } else {
            Ok(())
        }
    }

    #[inline]
    fn board(&self) -> Fallible<&'a Board> {
        self.board.ok_or_else(|| Fault::new("there is no board here").label("this needs the board of a game in play"))
    }

    #[inline]
    fn mover(&self) -> Fallible<Player> {
        self.mover.ok_or_else(|| Fault::new("nobody is moving here").label("this has a meaning only within a move"))
    }
}
