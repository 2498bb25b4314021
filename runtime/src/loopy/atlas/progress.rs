//! Which moves in a sum win or draw, and which of the winning ones get somewhere.
//!
//! A move that keeps a win may only go round in a circle. So it counts as progress if it cannot be undone, or if it
//! is among the quickest to bring about a move that cannot be undone, or the end.

use super::{Atlas, Situation};
use crate::Player;
use crate::loopy::retrograde::Turns;
use crate::loopy::worklist::Worklist;
use crate::loopy::{Calculator, Verdict};
use crate::meter::Stop;
use crate::values::Form;

/// What a move brings the player who makes it, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Prospect {
    /// The opponent can then win.
    Loses,
    /// It holds the draw, and no more.
    Draws,
    /// The win is still there, but no nearer. Whoever makes only such moves may go round for ever.
    Waits,
    /// Whoever makes only such moves is sure to win in the end.
    Wins,
}

impl Atlas {
    /// The prospect of each of `player`'s moves from `now`, all of which are in `after`.
    pub fn prospects(
        &mut self,
        now: &Situation,
        player: Player,
        after: &[Situation],
        calculator: &mut Calculator,
    ) -> Result<Vec<Prospect>, Stop> {
        let (mut found, mut turns) = (Worklist::default(), Turns::with_endings());
        let (mut prospects, mut wins) = (Vec::new(), Vec::new());
        for (index, option) in after.iter().enumerate() {
            prospects.push(match self.verdict(option, player.opponent(), calculator)? {
                Verdict::Win => Prospect::Loses,
                Verdict::Draw => Prospect::Draws,
                Verdict::Loss if self.can_undo(now, option) => {
                    wins.push((index, Turns::ENDINGS + found.number((option.clone(), player.opponent()))));
                    Prospect::Waits
                }
                Verdict::Loss => {
                    wins.push((index, Turns::ending(Verdict::Loss)));
                    Prospect::Wins
                }
            });
        }
        // The canonical form of the short part has options that the game itself may lack.
        let in_short =
            after.iter().filter(|option| option.short != now.short && self.height(option) >= self.height(now));
        let shorts: Vec<Form> = in_short.map(|option| option.short).collect();
        while let Some((sum, mover)) = found.take_next() {
            calculator.store.meter.statistics.searched += 1;
            let mut options = self.moves_in_parts(&sum, mover, calculator)?;
            if mover == player {
                options.extend(shorts.iter().map(|&short| Situation { short, ..sum.clone() }));
                options = self.winning(&sum, options, player, calculator)?;
            } else {
                options.retain(|option| self.can_undo(&sum, option));
            }
            turns.push(options.into_iter().map(|option| match self.can_undo(&sum, &option) {
                true => Turns::ENDINGS + found.number((option, mover.opponent())),
                false => Turns::ending(Verdict::Loss),
            }));
        }
        let remoteness = turns.remoteness(&mut calculator.store.meter)?;
        let quickest = wins.iter().filter_map(|&(_, turn)| remoteness[turn]).min();
        for &(index, _) in wins.iter().filter(|&&(_, turn)| remoteness[turn] == quickest) {
            prospects[index] = Prospect::Wins;
        }
        Ok(prospects)
    }

    /// Those of the options that win: only one, if it cannot be undone.
    fn winning(
        &mut self,
        sum: &Situation,
        mut options: Vec<Situation>,
        player: Player,
        calculator: &mut Calculator,
    ) -> Result<Vec<Situation>, Stop> {
        options.sort_by_key(|option| self.can_undo(sum, option));
        let mut winning = Vec::new();
        for option in options {
            if self.verdict(&option, player.opponent(), calculator)? == Verdict::Loss {
                if !self.can_undo(sum, &option) {
                    return Ok(vec![option]);
                }
                winning.push(option);
            }
        }
        Ok(winning)
    }
}
