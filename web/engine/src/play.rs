//! A game against perfect play. The page keeps only the moves, which are made again for each request.

use cgtlang::print::view::{self, Drawing, PlacedMove};
use cgtlang::{Budget, Convention, Engine, Error, Game, Move, Player, Result, Verdict};
use serde::{Deserialize, Serialize};

use crate::request::Side;

#[derive(Deserialize)]
pub struct Match {
    first: Side,
    misere: bool,
    moves: Vec<Key>,
}

/// A move as a link holds it: its summand, its label, and how many earlier moves have both the same.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
struct Key(usize, String, usize);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    drawing: Drawing,
    /// As many of the match's moves as can be made.
    history: Vec<Turn>,
    mover: &'static str,
    moves: Vec<Turn>,
    winner: Option<&'static str>,
    /// Whether the last move has met a winning condition.
    is_outright: bool,
    is_loopy: bool,
}

#[derive(Serialize)]
struct Turn {
    key: Key,
    player: &'static str,
    #[serde(flatten)]
    placed: PlacedMove,
}

#[derive(Serialize)]
pub struct Advice {
    key: Option<Key>,
    /// There is none for a guess.
    verdict: Option<&'static str>,
}

struct Reached {
    game: Game,
    mover: Player,
    history: Vec<Turn>,
}

impl Match {
    pub fn table(&self, engine: &mut Engine, start: &Game) -> Result<Table> {
        let Reached { game, mover, history } = self.replay(engine, start)?;
        let moves = keyed_moves(engine, &game, mover)?.into_iter();
        let moves = moves.map(|(key, played)| Turn::new(engine, key, mover, &played)).collect::<Result<Vec<_>>>()?;
        let winner = moves.is_empty().then(|| name(if self.misere { mover } else { mover.opponent() }));
        let is_outright = winner.is_some() && engine.has_won_outright(&game, mover.opponent())?;
        let drawing = view::drawing(engine, &game, start)?;
        Ok(Table { drawing, history, mover: name(mover), moves, winner, is_outright, is_loopy: start.is_loopy() })
    }

    /// A perfect move or, where the `budget` stops the search for one, a guess.
    pub fn advice(&self, engine: &mut Engine, start: &Game, budget: Budget) -> Result<Advice> {
        let Reached { game, mover, .. } = self.replay(engine, start)?;
        let convention = if self.misere { Convention::Misere } else { Convention::Normal };
        engine.set_budget(budget);
        let perfect = engine.as_one_call(|engine| {
            let verdict = match convention {
                Convention::Normal => engine.result(&game, mover)?,
                _ if engine.wins_first(&game, mover, convention)? => Verdict::Win,
                _ => Verdict::Loss,
            };
            Ok((engine.best_move(&game, mover, convention)?, Some(verdict.word())))
        });
        engine.set_budget(Budget::new());
        let (best, verdict) = match perfect {
            Err(Error::Stopped { .. }) => (engine.guess_move(&game, mover, convention)?, None),
            perfect => perfect?,
        };
        let moves = keyed_moves(engine, &game, mover)?;
        Ok(Advice { key: best.map(|best| moves[best.index()].0.clone()), verdict })
    }

    fn replay(&self, engine: &mut Engine, start: &Game) -> Result<Reached> {
        let mut reached = Reached { game: start.clone(), mover: self.first.into(), history: Vec::new() };
        for wanted in &self.moves {
            let moves = keyed_moves(engine, &reached.game, reached.mover)?;
            let Some((key, played)) = moves.into_iter().find(|(key, _)| key == wanted) else { break };
            reached.history.push(Turn::new(engine, key, reached.mover, &played)?);
            (reached.game, reached.mover) = (played.result(), reached.mover.opponent());
        }
        Ok(reached)
    }
}

impl Turn {
    fn new(engine: &mut Engine, key: Key, player: Player, played: &Move) -> Result<Turn> {
        Ok(Turn { key, player: name(player), placed: view::placed(engine, played)? })
    }
}

fn keyed_moves(engine: &mut Engine, game: &Game, player: Player) -> Result<Vec<(Key, Move)>> {
    let mut seen = std::collections::HashMap::new();
    let keyed = |played: Move| {
        let alike = seen.entry((played.summand(), played.label())).and_modify(|count| *count += 1).or_insert(0);
        (Key(played.summand(), played.label(), *alike), played)
    };
    Ok(engine.moves(game, player)?.into_iter().map(keyed).collect())
}

fn name(player: Player) -> &'static str {
    if player == Player::Left { "left" } else { "right" }
}
