//! What a generator can tell a search in normal play, beyond the game tree.

use super::{Convention, MoveGenerator, Options};
use crate::meter::Meter;
use crate::{Player, Result};

/// Every method has a default that is right for any game, and only slower.
pub trait Guide: MoveGenerator {
    /// Regions up to this [size](MoveGenerator::size) are likely to be cheap to evaluate. Zero if sizes are not known.
    const SMALL: u32 = 0;

    /// The same, where that depends on what the search has met so far.
    fn small_size(&self, _: &Self::Scratch) -> u32 {
        Self::SMALL
    }

    /// Whether the shape of `region` is likely to save more than it costs, so many moves into a search.
    fn shape_pays(&self, _: &Self::Scratch, _region: &Self::Position, depth: usize) -> bool {
        depth == 0
    }

    /// Whether the second player can answer every move in `region` with its image. Mirrors are sought only once a
    /// region has had `least_size`.
    #[inline]
    fn is_mirrored(&self, _region: &Self::Position, _least_size: u32) -> bool {
        false
    }

    /// If `position` is one heap of an impartial game: how far it is from those whose values are in an array.
    fn heap_distance(&self, _position: &Self::Position) -> Option<Distance> {
        None
    }

    /// The nim-value of such a heap, unless the array cannot be filled so far. Work that is paused is not lost.
    fn heap_value(&self, _: &mut Self::Scratch, _heap: &Self::Position, _: &mut Meter) -> Result<Option<u32>> {
        Ok(None)
    }

    /// The nim-values that are in that array, from the heap `first` on.
    fn heap_values(&self, _first: usize) -> Vec<u32> {
        Vec::new()
    }

    /// Takes the nim-values of some heaps in a row, unless that would leave a gap in the array.
    fn learn_heaps(&self, _first: usize, _values: &[u32]) {}

    /// Whether the first player wins `position`, if a search of the generator's own suits it. Work that is paused is not lost.
    fn wins_by_packing(&self, _position: &Self::Position, _: Contest, _: &mut Meter) -> Result<Option<bool>> {
        Ok(None)
    }

    /// Integers between which the value of `region` lies.
    fn bounds(&self, _region: &Self::Position) -> Bounds {
        Bounds::NONE
    }

    /// Appends the options that may be needed under `convention`, each with how good it looks to `player`.
    fn choices(
        &self,
        scratch: &mut Self::Scratch,
        region: &Self::Position,
        player: Player,
        convention: Convention,
        choices: &mut Choices<Self::Position>,
        meter: &mut Meter,
    ) -> Result<()> {
        self.useful_options(scratch, region, player, convention, &mut choices.options, meter)?;
        choices.scores.resize(choices.options.len(), 0);
        Ok(())
    }
}

/// Normal play of one position beside an integer.
#[derive(Clone, Copy)]
pub struct Contest<'a> {
    /// Who moves first, and how many free moves they have more than the opponent.
    pub player: Player,
    pub spare: i64,
    /// Whether no other thread has begun on the position with this hash.
    pub claim: &'a dyn Fn(u64) -> bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Distance {
    Near,
    Far,
}

/// A stack of options, each with its score: the higher, the sooner it is tried.
pub struct Choices<P> {
    pub options: Options<P>,
    pub scores: Vec<i32>,
}

impl<P> Default for Choices<P> {
    fn default() -> Self {
        Choices { options: Options::default(), scores: Vec::new() }
    }
}

/// For each player, a number of moves that a game is worth to them at the least. It may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds(pub [Option<i32>; 2]);

impl Bounds {
    pub const NONE: Bounds = Bounds([None; 2]);
    pub const ZERO: Bounds = Bounds([Some(0); 2]);

    #[inline]
    pub fn negated(self) -> Bounds {
        Bounds([self.0[1], self.0[0]])
    }

    #[inline]
    pub fn plus(self, other: Bounds) -> Bounds {
        Bounds([0, 1].map(|side| self.0[side]?.checked_add(other.0[side]?)))
    }
}
