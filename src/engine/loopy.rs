//! Games in which play may go on for ever.

use cgtlang_runtime::rules::SumMove;

use crate::{Engine, Game, LoopyNimValue, LoopyOutcome, LoopyValue, Move, Player, Prospect, Result, Verdict};

/// These take any game, short or loopy. Whoever cannot move loses, and endless play is a draw.
///
/// ```
/// use cgtlang::{Engine, Player, Prospect, Verdict};
///
/// let mut engine = Engine::new();
/// let game = engine.expression(r#"backsliding_toads_and_frogs("LR.R.LRL")"#)?;
/// assert_eq!(engine.loopy_value(&game)?.to_string(), "0 & {*|off}");
/// assert_eq!(engine.result(&game, Player::Right)?, Verdict::Draw);
/// assert!(engine.prospects(&game, Player::Right)?.iter().any(|(_, prospect)| *prospect == Prospect::Draws));
/// # Ok::<(), cgtlang::Error>(())
/// ```
impl Engine {
    /// The value of a game.
    pub fn loopy_value(&mut self, game: &Game) -> Result<LoopyValue> {
        self.with_any_game(game, |runtime, game| {
            let value = runtime.loopy_value(game)?;
            Ok(LoopyValue::export(&mut runtime.calculator(), value)?)
        })
    }

    /// What `player` gets by moving first.
    pub fn result(&mut self, game: &Game, player: Player) -> Result<Verdict> {
        self.with_any_game(game, |runtime, game| runtime.verdict(game, player))
    }

    /// What each player gets by moving first.
    pub fn loopy_outcome(&mut self, game: &Game) -> Result<LoopyOutcome> {
        self.with_any_game(game, |runtime, game| runtime.loopy_outcome(game))
    }

    /// Each of a player's [`moves`](Self::moves), with what comes of it.
    pub fn prospects(&mut self, game: &Game, player: Player) -> Result<Vec<(Move, Prospect)>> {
        self.as_one_call(|this| {
            let (moves, mut lowered) = (this.moves(game, player)?, Vec::new());
            for played in &moves {
                let leaves = this.with_game(played.leaves(), |_, leaves| Ok(leaves.clone()))?;
                lowered.push(SumMove { summand: played.summand(), labelled: None, leaves });
            }
            let prospects = this.with_game(game, |runtime, game| runtime.prospects(game, player, &lowered))?;
            Ok(moves.into_iter().zip(prospects).collect())
        })
    }

    /// The nim-value of an impartial game. Any other is an error.
    pub fn loopy_nim_value(&mut self, game: &Game) -> Result<LoopyNimValue> {
        self.with_any_game(game, |runtime, game| runtime.grundy(game))
    }

    pub(super) fn can_loop(&mut self, game: &Game) -> Result<bool> {
        Ok(game.is_loopy() && self.with_any_game(game, |runtime, game| runtime.can_loop(game))?)
    }
}
