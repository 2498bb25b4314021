//! Where the work has gone.

use std::iter::Sum;

/// Where the work has gone so far. The counts depend on how the engine works, and may differ between versions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Statistics {
    /// Ground moves in the compiled tables.
    pub ground_moves: u64,
    /// Regions whose options were evaluated.
    pub regions: u64,
    /// Regions that were recognised as a shape already evaluated.
    pub shape_hits: u64,
    /// Results that were read from a cache on disk.
    pub cache_hits: u64,
    /// Options generated.
    pub options: u64,
    /// Positions visited in search of a winner.
    pub searched: u64,
    /// Canonical forms stored.
    pub forms: u64,
    /// Sums that no cache or closed form answered.
    pub sums: u64,
    /// Comparisons that no cache or bound answered.
    pub comparisons: u64,
    /// Options of the outermost region being evaluated. Zero if there is none, as when only a winner is sought.
    pub first_moves: u64,
    /// How many of those are done.
    pub first_moves_done: u64,
    /// A bit for each switch that has been made.
    switches: u16,
}

/// A change of method in the course of the work.
#[derive(Clone, Copy)]
pub(crate) enum Switch {
    ThreadsOn,
    SymmetriesOn,
    ReducedFormsOn,
    ProofOn,
    PackingOn,
    PeriodOn,
    ShapesOff,
    LargeShapesOff,
    RegionsOff,
    RegionsOn,
    CostlyRegionsOff,
}

/// In the order of [`Switch`].
const SWITCHES: [&str; 11] = [
    "threads on",
    "symmetries on",
    "reduced forms on",
    "proof of simple values on",
    "search by packing on",
    "a proved period on",
    "shapes off: too few were known",
    "shapes of large regions off: they cost too much",
    "regions off: too few came up again",
    "regions on again: work was being repeated",
    "regions off: they cost too much to find",
];

impl Statistics {
    /// What the engine has switched on or off as it worked, for any ruleset, in words for a person.
    pub fn switches(&self) -> impl Iterator<Item = &'static str> + use<> {
        let switches = self.switches;
        (0..).zip(SWITCHES).filter(move |(bit, _)| switches >> bit & 1 == 1).map(|(_, words)| words)
    }

    pub(crate) fn note(&mut self, switch: Switch) {
        self.switches |= 1 << switch as u16;
    }

    /// These counts with the work of some helpers added.
    pub(crate) fn with(self, helpers: impl Iterator<Item = Statistics>) -> Statistics {
        let Statistics { first_moves, first_moves_done, .. } = self;
        Statistics { first_moves, first_moves_done, ..helpers.chain([self]).sum() }
    }
}

/// The work of several engines together.
impl Sum for Statistics {
    fn sum<I: Iterator<Item = Statistics>>(all: I) -> Statistics {
        all.fold(Statistics::default(), |sum, each| Statistics {
            ground_moves: sum.ground_moves + each.ground_moves,
            regions: sum.regions + each.regions,
            shape_hits: sum.shape_hits + each.shape_hits,
            cache_hits: sum.cache_hits + each.cache_hits,
            options: sum.options + each.options,
            searched: sum.searched + each.searched,
            forms: sum.forms + each.forms,
            sums: sum.sums + each.sums,
            comparisons: sum.comparisons + each.comparisons,
            first_moves: 0,
            first_moves_done: 0,
            switches: sum.switches | each.switches,
        })
    }
}
