//! The classes of games within which misère play has a theory.

use std::fmt;

use cgtlang_lang::Diagnostic;

/// A set of games that is closed under moves, sums and exchanging the players. Two of its games are equal if none of
/// its games, added to both, gives them different outcomes in misère play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Universe {
    /// In every follower, both players have the same options.
    #[default]
    Impartial,
    /// In every follower, both players have a move or neither has.
    Dicot,
    /// In every follower, a player who has no move will never have one again.
    DeadEnding,
}

impl Universe {
    /// `impartial`, `dicot` or `dead-ending`.
    pub const fn name(self) -> &'static str {
        match self {
            Universe::Impartial => "impartial",
            Universe::Dicot => "dicot",
            Universe::DeadEnding => "dead-ending",
        }
    }

    /// The error for a game outside it. `place` is a position that shows as much.
    pub(crate) fn refusal(self, place: Option<&str>) -> Diagnostic {
        const WINNER: &str = "`misere_outcome`, `solve --misere` and `--show outcome` find who wins any game";
        let (verdict, reason, wider) = match self {
            Universe::Impartial => (
                "is partizan",
                "Left and Right have different options",
                "for its form, give `misere_form` or --universe the name \"dicot\" or \"dead-ending\"; ",
            ),
            Universe::Dicot => {
                ("is not a dicot", "only one player can move", "the universe \"dead-ending\" allows that; ")
            }
            Universe::DeadEnding => ("is not dead-ending", "one player has no move, but can be given one", ""),
        };
        let place = place.unwrap_or("one of its positions");
        Diagnostic::error(format!("this game {verdict}: in {place}, {reason}")).help(format!("{wider}{WINNER}"))
    }
}

impl fmt::Display for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        cgtlang_text::pad(f, self.name())
    }
}
