//! Why a game has its value, as data for any output.
//!
//! An [`Explanation`] looks one move ahead. To go deeper, explain the game [`after`](Explanation::after) an option,
//! or ask for a [`Tree`].

mod loopy;
mod regions;
mod simplicity;
mod simplify;
#[cfg(test)]
mod tests;
mod tree;

use cgtlang_lang::Player;

pub use self::loopy::{LoopyExplanation, LoopyOption, Standing};
pub use self::regions::Region;
pub use self::simplicity::Simplicity;
pub use self::tree::{Explained, Extent, Step, Tree};
use super::Engine;
use crate::Result;
use crate::rules::{Game, SumMove};
use crate::values::{Form, Store};

/// How a game's options come down to its canonical form.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub game: Game,
    pub value: Form,
    /// If the value is a number, why it is that one.
    pub simplicity: Option<Simplicity>,
    options: [Vec<Candidate>; 2],
}

/// An option, and what becomes of it. Indices are into the same player's [`options`](Explanation::options).
#[derive(Clone, Debug)]
pub struct Candidate {
    pub origin: Origin,
    pub value: Form,
    /// Whether its owner wins by moving there.
    pub wins: bool,
    pub fate: Fate,
}

#[derive(Clone, Debug)]
pub enum Origin {
    Move(SumMove),
    /// It takes the place of the reversible option with this index.
    Replaces(usize),
}

#[derive(Clone, Debug)]
pub enum Fate {
    /// It is an option of the canonical form.
    Kept,
    /// An earlier option has the same value.
    Repeats(usize),
    /// Another option is better for the same player.
    Dominated(usize),
    Reversed(Box<Reversal>),
}

#[derive(Clone, Debug)]
pub struct Reversal {
    /// An answer that leaves the opponent at least as well off as in the game itself.
    pub through: Reply,
    /// The player's options in the canonical form of that answer.
    pub replacements: std::ops::Range<usize>,
}

/// A move in the game after an option.
#[derive(Clone, Debug)]
pub struct Reply {
    pub played: SumMove,
    /// The whole game that is left.
    pub game: Game,
    pub value: Form,
}

impl Explanation {
    /// The player's moves in the order of the rules, and then the options that replace reversible ones.
    pub fn options(&self, player: Player) -> &[Candidate] {
        &self.options[player.index()]
    }

    /// Those of the options that are moves in the game.
    pub fn moves(&self, player: Player) -> &[Candidate] {
        let options = self.options(player);
        &options[..options.partition_point(|option| option.played().is_some())]
    }

    /// The options of the canonical form.
    pub fn kept(&self, player: Player) -> impl Iterator<Item = &Candidate> {
        self.options(player).iter().filter(|option| option.is_kept())
    }

    /// The indices, in order, of at most `most` options: those that do the most to make the value what it is.
    pub fn foremost(&self, player: Player, most: usize) -> Vec<usize> {
        least(self.options(player), most, |option| match option.fate {
            Fate::Kept => 0,
            Fate::Reversed(_) => 1,
            Fate::Dominated(_) => 2,
            Fate::Repeats(_) => 3,
        })
    }

    /// The game that an option leaves. For a replacement, that is a bare value.
    pub fn after(&self, option: &Candidate) -> Game {
        option.after(&self.game)
    }
}

impl Candidate {
    pub fn is_kept(&self) -> bool {
        matches!(self.fate, Fate::Kept)
    }

    pub fn played(&self) -> Option<&SumMove> {
        match &self.origin {
            Origin::Move(played) => Some(played),
            Origin::Replaces(_) => None,
        }
    }

    fn after(&self, game: &Game) -> Game {
        self.played().map_or_else(|| self.value.into(), |played| game.after(played))
    }
}

impl Engine {
    pub fn explain(&mut self, game: &Game) -> Result<Explanation> {
        let value = self.value(game)?;
        let options = [self.simplified(game, value, Player::Left)?, self.simplified(game, value, Player::Right)?];
        let mut explanation = Explanation { game: game.clone(), value, simplicity: None, options };
        if self.store.is_number(value) {
            explanation.simplicity = Some(Simplicity::of(&explanation, &mut self.store)?);
        }
        Ok(explanation)
    }

    /// The first move of `player` that leaves a game at least as good for that player as `bound`.
    /// With a bound of zero, it is a winning move.
    pub fn reply(&mut self, game: &Game, player: Player, bound: Form) -> Result<Option<Reply>> {
        for played in self.sum_moves(game, player)? {
            let game = game.after(&played);
            let value = self.value(&game)?;
            if is_as_good(&mut self.store, player, value, bound)? {
                return Ok(Some(Reply { played, game, value }));
            }
        }
        Ok(None)
    }
}

/// Whether `player` likes `form` at least as much as `rival`.
fn is_as_good(store: &mut Store, player: Player, form: Form, rival: Form) -> Result<bool> {
    store.meter.tick()?;
    Ok(match player {
        Player::Left => store.le(rival, form)?,
        Player::Right => store.le(form, rival)?,
    })
}

/// The indices, in order, of the `most` options with the least keys.
fn least<T, K: Ord>(options: &[T], most: usize, key: impl Fn(&T) -> K) -> Vec<usize> {
    let mut indices: Vec<_> = (0..options.len()).collect();
    indices.sort_by_key(|&index| key(&options[index]));
    indices.truncate(most);
    indices.sort_unstable();
    indices
}
