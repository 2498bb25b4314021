//! What a search needs to know of a game, and nothing of how it is searched.

mod generator;
mod guide;
mod options;

pub(crate) use self::generator::{CATALOGUED_SHAPE, Catalogue, ENDLESS_HELP};
pub use self::generator::{Finite, MoveGenerator, Nature, Orientation, Stem};
pub use self::guide::{Bounds, Choices, Contest, Distance, Guide};
pub use self::options::Options;

/// What becomes of a player who has no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Convention {
    /// They lose. Values are about this convention alone.
    #[default]
    Normal,
    /// They win.
    Misere,
}
