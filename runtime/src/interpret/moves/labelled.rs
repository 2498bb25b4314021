//! Lists the moves of a position, with their labels.

use std::sync::Arc;

use cgtlang_lang::Player;
use rustc_hash::FxHashSet;

use super::{Interpretation, Reference};
use crate::Result;
use crate::meter::Meter;
use crate::rules::{Contents, LabelledMove, Position};

impl Reference {
    /// The moves of `player`, in the order of the rules. Of those that leave the same sum, only the first.
    pub fn moves(
        &self,
        scratch: &mut Interpretation,
        position: &Contents,
        player: Player,
        meter: &mut Meter,
    ) -> Result<Vec<LabelledMove>> {
        let (rules, mut moves, mut seen) = (self.rules(), Vec::new(), FxHashSet::default());
        self.ways(scratch, position, player, meter, |declared, way| {
            let result: Vec<_> = way.summands().map(|contents| Position::new(Arc::clone(rules), contents)).collect();
            if seen.insert((result.clone(), way.points)) {
                let (rules, choices) = (Arc::clone(rules), way.choices.to_vec());
                moves.push(LabelledMove { rules, declared, choices, result, points: way.points });
            }
        })?;
        Ok(moves)
    }
}
