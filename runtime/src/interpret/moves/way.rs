//! What one way through a move's steps comes to.

use cgtlang_lang::Player;

use super::growth::Size;
use crate::limits;
use crate::rules::{Choice, Contents, Datum, Fallible, Fault, List};

/// One way of reaching the end of a move.
pub(crate) struct Way<'w> {
    /// The cells and vars at the end, with the fields as they were.
    pub contents: &'w Contents,
    /// The fields of each position left.
    pub left: &'w [List],
    pub choices: &'w [Choice],
    /// The free moves that Left has gained.
    pub points: i32,
    pub(super) on_a_board: bool,
}

impl Way<'_> {
    /// The summands of the option, but for its points. Each position that is left has its own copy of the vars.
    pub fn summands(&self) -> impl Iterator<Item = Contents> {
        let on_a_board = self.on_a_board.then(|| self.contents.clone());
        let vars = &self.contents.vars;
        let left = self.left.iter().map(|fields| Contents {
            vars: vars.clone(),
            fields: fields[..].into(),
            ..Contents::default()
        });
        on_a_board.into_iter().chain(left)
    }

    /// The size of the largest summand.
    pub(super) fn size(&self) -> Size {
        let vars = &self.contents.vars;
        self.left.iter().map(|fields| Size::of(vars, fields)).max().unwrap_or_else(|| Size::of(vars, &[]))
    }
}

/// Left's points so far in a move, once `mover` has gained some more.
pub(crate) fn scored(points: i32, gain: &Datum, mover: Player) -> Fallible<i32> {
    let gain = i128::from(gain.integer()?) * if mover == Player::Left { 1 } else { -1 };
    let total = i32::try_from(i128::from(points) + gain).ok();
    let total = total.filter(|total| (-limits::POINTS..=limits::POINTS).contains(total));
    total.ok_or_else(|| Fault::limit("this move scores too much", limits::POINTS, "points"))
}
