//! The moves in a sum.

use std::fmt;
use std::sync::Arc;

use cgtlang_runtime as runtime;
use cgtlang_runtime::interpret::has_won;
use cgtlang_runtime::rules::{Choice, LabelledMove, SumMove, Term};

use crate::game::Given;
use crate::{Datum, Engine, Game, Player, Result, Value};

/// One move in a [`Game`].
#[derive(Clone)]
pub struct Move {
    pub(crate) before: Arc<Game>,
    pub(crate) played: SumMove<Given>,
    index: usize,
    leaves: Game,
}

impl Move {
    /// The whole game after the move.
    pub fn result(&self) -> Game {
        self.before.with_sum(self.before.sum.after(&self.played))
    }

    /// The move's name and what the player chose, such as `jump 0 1 2`. Empty unless the summand has a ruleset.
    pub fn label(&self) -> String {
        self.played.labelled.as_ref().map(LabelledMove::label).unwrap_or_default()
    }

    /// What the player chose, in order: the element of each `choose`, and each vertex that a pattern matched.
    pub fn choices(&self) -> Vec<Datum> {
        let choices = self.played.labelled.iter().flat_map(|labelled| &labelled.choices);
        let data = choices.flat_map(|choice| match choice {
            Choice::Element(element) => vec![Datum::plain(element)],
            Choice::Line(line) => line.iter().map(|vertex| Datum::Vertex(vertex.index())).collect(),
        });
        data.collect()
    }

    /// Which of [`Game::summands`] it is made in.
    pub fn summand(&self) -> usize {
        self.played.summand
    }

    /// What takes that summand's place.
    pub fn leaves(&self) -> &Game {
        &self.leaves
    }

    /// Its place among the player's [`moves`](Engine::moves), from 0.
    pub fn index(&self) -> usize {
        self.index
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Move");
        fields.field("label", &self.label()).field("summand", &self.summand()).field("leaves", &self.leaves).finish()
    }
}

impl Engine {
    /// Whether the game is one position in which a `wins when` of `player` holds.
    pub fn has_won_outright(&mut self, game: &Game, player: Player) -> Result<bool> {
        self.with_game(game, |runtime, game| {
            game.as_position().map_or(Ok(false), |position| has_won(position, player, runtime.meter()))
        })
    }

    /// A player's moves, summand by summand and in the order of the rules. Moves in one summand that leave the same
    /// position count as one, and the moves in a value are those of its canonical form.
    pub fn moves(&mut self, game: &Game, player: Player) -> Result<Vec<Move>> {
        let moves = self.blaming(game, |this| {
            game.sum.check_length()?;
            game.sum.moves(player, |term, mover| this.moves_in(term, mover))
        })?;
        let before = Arc::new(game.clone());
        let numbered = |(index, played): (usize, SumMove<Given>)| Move {
            before: before.clone(),
            leaves: game.with_sum(played.leaves.clone()),
            played,
            index,
        };
        Ok(moves.into_iter().enumerate().map(numbered).collect())
    }

    fn moves_in(&mut self, term: &Term<Given>, player: Player) -> runtime::Result<Vec<SumMove<Given>>> {
        if let Term::Value(Given::Custom(position)) = term {
            self.runtime.meter().reserve(0)?;
            return Ok(position.moves(player).into_iter().map(|option| Term::Value(option).into()).collect());
        }
        let term = term.try_map(|given| self.lowered(given))?;
        let moves = self.runtime.term_moves(&term, player)?.into_iter().map(|SumMove { summand, labelled, leaves }| {
            let leaves = leaves.try_map(|&form| Value::export(&mut self.runtime.store, form).map(Given::Value))?;
            Ok(SumMove { summand, labelled, leaves })
        });
        moves.collect()
    }
}
