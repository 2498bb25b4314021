//! Moves as a person tells them apart.

use std::sync::Arc;

use cgtlang_lang::Player;
use smallvec::SmallVec;

use super::{Datum, Game, Position, Rules, Summand, Term};
use crate::board::Vertex;
use crate::values::Form;

/// What a player decided in the course of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// What a `choose` took.
    Element(Datum),
    /// The cells that a pattern matched.
    Line(SmallVec<[Vertex; 4]>),
}

#[derive(Clone, Debug)]
pub struct LabelledMove {
    pub rules: Arc<Rules>,
    /// An index into the ruleset's moves.
    pub declared: usize,
    pub choices: Vec<Choice>,
    /// The sum that the move leaves: in a board game, one position.
    pub result: Vec<Position>,
    /// The free moves for Left that it adds to that sum.
    pub points: i32,
}

impl LabelledMove {
    /// The name that the file gives the move.
    pub fn name(&self) -> Option<&str> {
        self.rules.ruleset().moves[self.declared].name.as_deref()
    }

    /// The name and the choices, such as `jump 0 1 2` or `(0, 1) (2, 1)`.
    pub fn label(&self) -> String {
        let choices = self.choices.iter().flat_map(|choice| match choice {
            Choice::Element(element) => vec![self.rules.describe(element)],
            Choice::Line(line) => line.iter().map(|&vertex| self.rules.describe(&Datum::Vertex(vertex))).collect(),
        });
        self.name().map(str::to_owned).into_iter().chain(choices).collect::<Vec<_>>().join(" ")
    }
}

/// A move in one summand of a game.
#[derive(Clone, Debug)]
pub struct SumMove<V = Form> {
    /// An index into the game.
    pub summand: usize,
    /// Its name and its cells, unless it is a move in a value.
    pub labelled: Option<LabelledMove>,
    /// What takes the summand's place.
    pub leaves: Game<V>,
}

impl<V> From<Term<V>> for SumMove<V> {
    /// The move to an option of a value.
    fn from(option: Term<V>) -> Self {
        SumMove { summand: 0, labelled: None, leaves: option.into() }
    }
}

impl<V: Clone> Game<V> {
    /// The moves of `player`, summand by summand, given those in each term.
    pub fn moves<E>(
        &self,
        player: Player,
        mut moves_in: impl FnMut(&Term<V>, Player) -> Result<Vec<SumMove<V>>, E>,
    ) -> Result<Vec<SumMove<V>>, E> {
        let mut moves = Vec::new();
        for (summand, &Summand { ref term, negated }) in self.summands().enumerate() {
            for SumMove { labelled, leaves, .. } in moves_in(term, if negated { player.opponent() } else { player })? {
                moves.push(SumMove { summand, labelled, leaves: if negated { leaves.negated() } else { leaves } });
            }
        }
        Ok(moves)
    }

    /// The game after one of its moves.
    #[must_use]
    pub fn after(&self, played: &SumMove<V>) -> Self {
        self.replaced(played.summand, &played.leaves)
    }
}
