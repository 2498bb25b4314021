//! What a value is. The one recursion works for any [`Theory`], and knows its values only by number.

mod canonical;
mod misere;
mod reduced;

pub use self::canonical::Canonical;
pub use self::misere::{Misere, Partizan, Tame};
pub use self::reduced::Reduced;
use crate::Result;
use crate::depot::{Numbering, Reader, Writer};
use crate::game::Convention;
use crate::values::{Form, Store};

/// A value of some theory. Equal numbers are equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueId(pub u32);

impl ValueId {
    /// In every theory, the value of the game with no moves.
    pub const ZERO: ValueId = ValueId(0);
}

/// Each has tables of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TheoryName {
    Canonical,
    Reduced,
    Tame,
    MisereImpartial,
    Unsimplified,
    Dicot,
    DeadEnding,
}

impl TheoryName {
    pub(crate) const COUNT: usize = 7;
}

/// One of each, with the values that it has numbered.
#[derive(Default)]
pub struct Theories {
    pub reduced: Reduced,
    pub misere: Misere,
}

impl Theories {
    pub fn get(&self, name: TheoryName) -> &dyn Theory {
        match name {
            TheoryName::Canonical => &Canonical,
            TheoryName::Reduced => &self.reduced,
            TheoryName::Tame => &Tame,
            TheoryName::MisereImpartial => &self.misere.impartial,
            TheoryName::Unsimplified => &self.misere.unsimplified,
            TheoryName::Dicot => &self.misere.dicot,
            TheoryName::DeadEnding => &self.misere.dead_ending,
        }
    }
}

/// A way of giving games values, in which a game's value follows from its options', and a sum's from its summands'.
/// Several threads use it at once, each with its own way into the store.
pub trait Theory: Sync {
    fn name(&self) -> TheoryName;

    /// In normal play, dominated moves may be left out.
    fn convention(&self) -> Convention;

    /// The value with the players exchanged.
    fn negative(&self, value: ValueId, store: &mut Store) -> Result<ValueId>;

    fn sum(&self, a: ValueId, b: ValueId, store: &mut Store) -> Result<ValueId>;

    /// The value of a region whose options have these values. They may repeat, and come in any order.
    fn of_options(&self, left: &[ValueId], right: &[ValueId], region: &mut dyn Region) -> Result<ValueId>;

    /// The value of so many free moves for Left, if a player who has that option needs no worse one.
    fn free_moves(&self, _count: i64, _: &mut Store) -> Option<ValueId> {
        None
    }

    /// How the value of a [`Stem`](crate::game::Stem) follows from its movers and its branch's value, if it does.
    fn stem_rule(&self) -> Option<StemRule> {
        None
    }

    /// Writes a value for another process, unless it is too long or the theory's values are not kept.
    fn write(&self, _: ValueId, _known: &mut Numbering, _: &mut Writer, _: &Store) -> Option<()> {
        None
    }

    fn read(&self, _known: &mut Numbering, _: &mut Reader, _: &mut Store) -> Option<ValueId> {
        None
    }
}

pub type StemRule = fn([bool; 2], ValueId, &mut Store) -> Result<ValueId>;

/// The region whose value a theory is working out.
pub trait Region {
    fn store(&mut self) -> &mut Store;

    /// Whether it equals `form` in normal play. This takes a search, and is for what the options' values leave open.
    fn equals(&mut self, form: Form) -> Result<bool>;
}
