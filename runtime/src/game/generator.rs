//! What a search needs to know of a game.

use std::sync::Arc;

use cgtlang_lang::Diagnostic;

use super::{Convention, Options};
use crate::depot::{Reader, Writer};
use crate::meter::Meter;
use crate::tables::Interner;
use crate::{Player, Result};

/// What to do about a position of a ruleset that can come back.
pub(crate) const ENDLESS_HELP: &str =
    "make each move use something up; or, if play may go on for ever and is then a draw, add the line `loopy`";

/// Numbers for the outlines that many shapes have in common. Shapes can be compared only if they used the same one.
pub(crate) type Catalogue = Arc<Interner<Vec<u8>>>;

/// The first byte of a shape that goes on with a number in the engine's catalogue, which no other process knows.
pub(crate) const CATALOGUED_SHAPE: u8 = 2;

/// A game tree, which all threads share. Only the first three methods are needed; the rest let a search do less work.
pub trait MoveGenerator: Send + Sync + 'static {
    type Position: Clone + Eq + Send + Sync;
    /// What one thread needs for itself.
    type Scratch: Send;

    fn scratch(&self) -> Self::Scratch;

    /// Words that no other position has, and as many for each. `buffer` may be used to hold them.
    fn key<'a>(&self, position: &'a Self::Position, buffer: &'a mut Vec<u64>) -> &'a [u64];

    /// Writes all that the game tree of a key depends on. Without that, only its shapes can be kept in a depot.
    fn identify(&self, _: &mut Writer) -> Option<()> {
        None
    }

    /// Writes a key so that it means the same to any generator that is [identified](Self::identify) alike. One that
    /// interns a part of its keys must spell that out.
    #[inline]
    fn write_key(&self, key: &[u64], out: &mut Writer) -> Option<()> {
        out.count(key.len());
        key.iter().for_each(|&word| out.number(word));
        Some(())
    }

    /// Appends the key that was written.
    #[inline]
    fn read_key(&self, from: &mut Reader, key: &mut Vec<u64>) -> Option<()> {
        (0..from.number::<usize>()?).try_for_each(|_| from.number().map(|word| key.push(word)))
    }

    /// Appends one option for each move of `player`.
    fn options(
        &self,
        scratch: &mut Self::Scratch,
        position: &Self::Position,
        player: Player,
        options: &mut Options<Self::Position>,
        meter: &mut Meter,
    ) -> Result<()>;

    /// Like [`options`](Self::options), but in normal play may leave out those that are dominated.
    fn useful_options(
        &self,
        scratch: &mut Self::Scratch,
        position: &Self::Position,
        player: Player,
        _: Convention,
        options: &mut Options<Self::Position>,
        meter: &mut Meter,
    ) -> Result<()> {
        self.options(scratch, position, player, options, meter)
    }

    /// Appends positions whose sum has the same game tree as `position`. Parts without moves may be left out.
    fn regions(&self, _: &mut Self::Scratch, position: &Self::Position, regions: &mut Vec<Self::Position>) {
        regions.push(position.clone());
    }

    /// Like [`regions`](Self::regions), but in normal play the sum need only have the same value.
    fn useful_regions(
        &self,
        scratch: &mut Self::Scratch,
        position: &Self::Position,
        _: Convention,
        regions: &mut Vec<Self::Position>,
    ) {
        self.regions(scratch, position, regions);
    }

    /// Some moves that each leave nothing of `region`, and are open whatever has been played in the rest.
    fn stem(&self, _: &mut Self::Scratch, _region: &Self::Position) -> Option<Stem<Self::Position>> {
        None
    }

    /// Looks for symmetries, once, and says whether there are any. Until then none is used.
    fn find_symmetries(&self) -> bool {
        false
    }

    /// May replace `position` by another with the same game tree, once the orientation is applied, that stands for it.
    #[inline]
    fn represent(&self, _position: &mut Self::Position) -> Orientation {
        Orientation::Same
    }

    /// Whether [`represent`](Self::represent) will always give one position for all that it can make of each other.
    fn has_one_representative(&self) -> bool {
        false
    }

    /// Appends a description of `region` that is complete: regions with equal descriptions, from any generators,
    /// have the same game tree once the orientation is applied.
    fn shape(&self, _: &mut Self::Scratch, _region: &Self::Position, _key: &mut Vec<u8>) -> Option<Orientation> {
        None
    }

    /// The steps spent on regions and shapes since this was last asked, where they can be far more than usual.
    #[inline]
    fn take_effort(&self, _: &mut Self::Scratch) -> u64 {
        0
    }

    /// A measure of how much play there is in `region`.
    fn size(&self, _region: &Self::Position) -> u32 {
        u32::MAX
    }

    /// A small number that no other position has, such as the size of a heap. Values are then kept in an array.
    #[inline]
    fn number(&self, _position: &Self::Position) -> Option<u32> {
        None
    }

    /// What is known of `region` and of everything that can follow from it.
    fn nature(&self, _region: &Self::Position) -> Nature {
        Nature::Partizan
    }

    /// The error for a `position` that play can come back to.
    fn endless(&self, _: &mut Self::Scratch, _position: &Self::Position) -> Diagnostic {
        Diagnostic::error("this game never ends: a position can come back")
    }
}

/// A region as an ordinal sum: whether each player has a move that ends it, and the game of all its other moves.
pub struct Stem<P> {
    pub movers: [bool; 2],
    pub branch: P,
}

/// What is known of a whole game that is sure to end, and cannot run into an error.
/// A search for the winner, which passes most lines by, would notice neither.
#[derive(Clone, Copy)]
pub struct Finite {
    pub is_impartial: bool,
    /// No run of moves is longer, whoever makes them.
    pub most_moves: u32,
}

/// Whether a shape describes a region as it is, or with the players exchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Same,
    Swapped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Partizan,
    /// Both players always have the same options.
    Impartial,
    /// Only `player` can ever move, and no more than `most_moves` times if that is known.
    OnePlayer {
        player: Player,
        most_moves: Option<u32>,
    },
}

impl Nature {
    /// The players whose options have to be listed.
    #[inline]
    pub fn movers(self) -> &'static [Player] {
        match self {
            Nature::Partizan => &Player::BOTH,
            Nature::Impartial | Nature::OnePlayer { player: Player::Left, .. } => &[Player::Left],
            Nature::OnePlayer { player: Player::Right, .. } => &[Player::Right],
        }
    }
}
