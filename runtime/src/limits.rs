//! The sizes past which input is refused. Each is far above what a game that can be evaluated needs.

/// Vertices of a board.
pub const VERTICES: usize = 4_000_000;
/// Edges of a board.
pub const EDGES: usize = 16_000_000;
/// Elements of a list, or bytes of a string.
pub const LIST_LENGTH: usize = 20_000_000;
/// Elements of a list together with those of all the lists and strings inside it.
pub const LIST_WEIGHT: usize = 200_000_000;
/// Lists, tuples and functions inside one another.
pub const NESTING: u16 = 1_000;
/// Calls of functions that have not yet returned.
pub const CALL_DEPTH: u32 = 200_000;
/// Calls of actions, one inside another.
pub const ACTION_DEPTH: u32 = 10_000;
/// Binary digits of a numerator or a denominator.
pub const NUMBER_BITS: u64 = 1 << 17;
/// Options of one player in one position.
pub const OPTIONS: usize = 5_000_000;
/// Summands of a game.
pub const SUMMANDS: usize = 10_000_000;
/// Positions with an option whose fields or vars are larger than any before.
pub const GROWING_POSITIONS: usize = 250_000;
/// Elements of the fields and vars of all the options of those positions.
pub const GROWING_ELEMENTS: usize = 5_000_000;
/// Moves in a canonical form that is listed as a graph.
pub const GRAPH_ARCS: usize = 100_000;
/// The birthday of a value whose followers are all needed, one by one.
pub const UNFOLDED_BIRTHDAY: usize = 1_000_000;
/// The largest heap of a misère quotient.
pub const QUOTIENT_HEAPS: usize = 1_000_000;
/// Any number in the moves of a heap game, if they are to be known for those of an octal game.
pub const OCTAL_DIGITS: usize = 1_000;
/// Coupons in a stack, or ambient temperatures to try.
pub const COUPONS: usize = 100_000;
/// Points that one move scores.
pub const POINTS: i32 = 1_000_000;
/// The size of the members of a family: of `graphs(n)`, and of any other.
pub const FAMILY_GRAPH_ORDER: usize = 12;
pub const FAMILY_SIZE: usize = 200;
