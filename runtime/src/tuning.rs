//! The thresholds by which the engine shares out its work. No value or outcome depends on them.

/// Times are in ticks, each about the work of one option, so that a run can be repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// Work done on one thread before the others start. It takes ten times as long as starting a few dozen.
    pub alone: u64,
    /// The steps after which a thread tells the others where it is. Work that is over sooner is not worth sharing out.
    pub checkpoint: u32,

    /// The first turn of an evaluation, before anything is conjectured. Most are over by then.
    pub first_evaluation: u64,
    /// The first turn of a proof that a value is simple: long, since one that succeeds is mostly quick.
    pub first_proof: u64,
    /// The first turn at evaluating each summand, when only the winner is wanted.
    pub first_summand: u64,
    /// The first turn of a search for the winner that has no bounds or order of moves to help it.
    pub first_search: u64,
    /// The first turn of a search by packing: long, since where it suits a game at all it is mostly far the quickest.
    pub first_packing: u64,
    /// What the general search spends on the value of a small region before it gives up on regions of that size.
    pub small_region: u64,
    /// What it spends on the sum of two values before it leaves them apart.
    pub small_sum: u64,
    /// Down to this depth it looks all moves up before it searches one. Deeper, that costs more than it saves.
    pub scouted_depth: usize,
    /// Past this depth its turn runs out fast, since evaluation takes a very long game in far less memory.
    pub deep: usize,
    /// The options that an evaluation holds before it lets go of the start of its line, and lists those again later.
    pub stretch: usize,

    /// What is spent on finding a period for a heap whose own options cannot be listed: about a second.
    pub seeking_period: u64,
    /// The size from which a region is tried for a mirror strategy. A smaller one is evaluated sooner than one is found.
    pub mirrored_size: u32,
    /// The positions that are seen before a table's symmetries are sought, which costs about as much.
    pub before_symmetries: u64,
    /// Shapes are judged so many at a time. One costs about as much as its region's own work, so a quarter must be known.
    pub shape_window: u32,
    /// On trial without regions, the positions that are split all the same are judged so many at a time.
    pub sample_window: u32,
    /// Shapes or splits that take more steps than this each are costly: hundreds of times a usual one.
    pub costly_try: u64,
    /// Costly shapes are judged once they have taken so many steps in all. A long strip needs that many for its outlines.
    pub costly_shapes: u64,
    /// The same for splits, whose steps take longer. It is about ten milliseconds.
    pub costly_splits: u64,

    /// The values of a loopy component with more members than this can take far longer than play.
    pub widest_valued: u32,
    /// A loopy sum with up to so many positions can be played out in full.
    pub most_played: usize,

    /// The work between two looks in a depot, each of which costs about a hundred ticks.
    pub between_lookups: u64,
    /// The work after which a result is worth a record there: about a millisecond.
    pub worth_keeping: u64,
    /// An evaluation that has lasted this long opens its journal. What it had found by then is soon found again.
    pub before_journal: u64,
    /// The work for each page of it, which a kill may lose: about a tenth of a second.
    pub journal_page: u64,

    /// On a board of up to so many vertices, a table can be larger than the whole game.
    pub small_board: usize,
    /// There the compiler gets this long, and then the interpreter a turn.
    pub first_unrolling: u64,
    /// All that the interpreter gets, for one ruleset and board, while the compiler waits.
    pub interpreting: u64,
    /// From so many vertices on, a position of a table costs many times an interpreted one.
    pub large_board: usize,
    /// There the interpreter gets so many ticks for each pair of cells, in which one piece can visit the whole board.
    pub wandering: u64,
}

impl Default for Tuning {
    fn default() -> Self {
        Tuning {
            alone: 1 << 18,
            checkpoint: 32,
            first_evaluation: 1 << 15,
            first_proof: 1 << 17,
            first_summand: 1 << 13,
            first_search: 1 << 11,
            first_packing: 1 << 18,
            small_region: 1 << 14,
            small_sum: 1 << 12,
            scouted_depth: 6,
            deep: 1 << 18,
            stretch: 1 << 16,
            seeking_period: 1 << 24,
            mirrored_size: 24,
            before_symmetries: 300,
            shape_window: 2048,
            sample_window: 512,
            costly_try: 1 << 15,
            costly_shapes: 1 << 22,
            costly_splits: 1 << 18,
            widest_valued: 200,
            most_played: 1 << 21,
            between_lookups: 1 << 12,
            worth_keeping: 1 << 14,
            before_journal: 1 << 18,
            journal_page: 1 << 21,
            small_board: 12,
            first_unrolling: 1 << 18,
            interpreting: 1 << 20,
            large_board: 100,
            wandering: 2,
        }
    }
}

impl Tuning {
    /// Thresholds so low that the smallest games reach every technique. They are for tests.
    pub fn eager() -> Self {
        Tuning {
            alone: 16,
            checkpoint: 2,
            first_evaluation: 8,
            first_proof: 1 << 10,
            scouted_depth: 2,
            stretch: 24,
            mirrored_size: 0,
            before_symmetries: 2,
            shape_window: 8,
            sample_window: 4,
            costly_try: 1 << 9,
            costly_shapes: 1 << 13,
            costly_splits: 1 << 13,
            widest_valued: 2,
            most_played: 60,
            between_lookups: 4,
            worth_keeping: 8,
            before_journal: 16,
            journal_page: 64,
            ..Tuning::default()
        }
    }
}
