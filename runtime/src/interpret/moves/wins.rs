//! `wins when`. A position in which a condition holds has no moves, so nothing else need record that it is over.

use cgtlang_lang::{Player, Ruleset, Span};

use crate::Result;
use crate::interpret::{Interpreter, Memo};
use crate::meter::Meter;
use crate::rules::{Blame, Fallible, Position};

/// Whether a condition of `player` holds in a position.
pub fn has_won(position: &Position, player: Player, meter: &mut Meter) -> Result<bool> {
    let (rules, mut memo) = (position.rules(), Memo::default());
    let mut interpreter = Interpreter::in_play(rules, None, &mut memo, meter);
    interpreter.load(position.contents().clone());
    Ok(interpreter.win_of(rules.ruleset(), player)?.is_some())
}

impl Interpreter<'_> {
    /// The first condition by which `player` has won the position as it stands.
    fn win_of(&mut self, ruleset: &Ruleset, player: Player) -> Fallible<Option<Span>> {
        let mover = self.mover.replace(player);
        let won = ruleset.wins_of(player).find_map(|condition| {
            let holds = self.body(condition, &[]).and_then(|holds| holds.truth()).at(condition.expr.span);
            holds.map(|holds| holds.then_some(condition.expr.span)).transpose()
        });
        self.mover = mover;
        won.transpose()
    }

    /// Who has won, and by which condition. Left is asked first.
    pub(crate) fn winner(&mut self, ruleset: &Ruleset) -> Fallible<Option<(Player, Span)>> {
        for player in Player::BOTH.into_iter().filter(|_| !ruleset.wins.is_empty()) {
            if let Some(condition) = self.win_of(ruleset, player)? {
                return Ok(Some((player, condition)));
            }
        }
        Ok(None)
    }

    /// Whether the steps that have been taken win for the opponent alone, and so are not a move.
    pub(super) fn hands_over_a_win(&mut self, ruleset: &Ruleset) -> Fallible<bool> {
        let mover = self.mover()?;
        Ok(!ruleset.wins.is_empty()
            && self.win_of(ruleset, mover.opponent())?.is_some()
            && self.win_of(ruleset, mover)?.is_none())
    }
}
