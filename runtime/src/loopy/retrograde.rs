//! Who wins, by working back from the positions in which the mover is stuck.

use std::fmt;

use crate::Player;
use crate::meter::{Meter, Stop};
use crate::values::Outcome;

/// What perfect play brings a player. They are ordered from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Verdict {
    /// The opponent can leave this player without a move.
    Loss,
    /// Neither player can force a win, so play goes on for ever.
    Draw,
    /// This player can leave the opponent without a move.
    Win,
}

impl Verdict {
    /// What the mover gets, given the [remoteness](Turns::remoteness) of the turn.
    pub(super) fn of(remoteness: Option<u32>) -> Verdict {
        remoteness.map_or(Verdict::Draw, |moves| if moves % 2 == 1 { Verdict::Win } else { Verdict::Loss })
    }

    /// `win`, `draw` or `loss`.
    pub const fn word(self) -> &'static str {
        match self {
            Verdict::Loss => "loss",
            Verdict::Draw => "draw",
            Verdict::Win => "win",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        cgtlang_text::pad(f, self.word())
    }
}

/// What perfect play brings each player on moving first, in a game that may be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LoopyOutcome([Verdict; 2]);

impl LoopyOutcome {
    /// The outcome in which each player, on moving first, fares as given.
    pub const fn from_first_moves(left: Verdict, right: Verdict) -> LoopyOutcome {
        LoopyOutcome([left, right])
    }

    /// What `player` gets by moving first.
    pub const fn moving_first(self, player: Player) -> Verdict {
        self.0[player.index()]
    }

    /// The same as an ordinary outcome, unless one of the players draws.
    pub fn decisive(self) -> Option<Outcome> {
        let [left, right] = self.0.map(|verdict| verdict == Verdict::Win);
        (!self.0.contains(&Verdict::Draw)).then_some(Outcome::from_first_moves(left, right))
    }

    /// `L`, `R`, `P` or `N`; `D` if both players draw; and otherwise `NHat`, `PHat`, `NCheck` or `PCheck`. A hat
    /// favours Left and a check Right, who wins on moving first in `N`, and on moving second in `P`.
    pub fn name(self) -> &'static str {
        self.wording().0
    }

    /// Who wins, in words.
    pub fn in_words(self) -> &'static str {
        self.wording().1
    }

    fn wording(self) -> (&'static str, &'static str) {
        if let Some(outcome) = self.decisive() {
            return (outcome.letter(), outcome.in_words());
        }
        match self.0 {
            [Verdict::Win, _] => ("NHat", "Left wins if she starts, and otherwise it is a draw"),
            [_, Verdict::Loss] => ("PHat", "Left wins if Right starts, and otherwise it is a draw"),
            [_, Verdict::Win] => ("NCheck", "Right wins if he starts, and otherwise it is a draw"),
            [Verdict::Loss, _] => ("PCheck", "Right wins if Left starts, and otherwise it is a draw"),
            _ => ("D", "a draw, whoever starts"),
        }
    }
}

impl From<Outcome> for LoopyOutcome {
    fn from(outcome: Outcome) -> LoopyOutcome {
        LoopyOutcome(Player::BOTH.map(|player| if outcome.wins_first(player) { Verdict::Win } else { Verdict::Loss }))
    }
}

impl fmt::Display for LoopyOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        cgtlang_text::pad(f, self.name())
    }
}

/// Turns of play, each with the turns that the mover can hand to the opponent.
#[derive(Default)]
pub(super) struct Turns {
    targets: Vec<u32>,
    ends: Vec<usize>,
}

impl Turns {
    /// The number of turns that [`Turns::with_endings`] starts with.
    pub const ENDINGS: usize = 3;

    /// Starts with a turn for each verdict, so that a move can lead to one that is known.
    pub fn with_endings() -> Turns {
        let mut turns = Turns::default();
        turns.push([]);
        turns.push([Turns::ending(Verdict::Draw)]);
        turns.push([Turns::ending(Verdict::Loss)]);
        turns
    }

    /// The turn that brings its mover this.
    pub const fn ending(verdict: Verdict) -> usize {
        verdict as usize
    }

    pub fn push(&mut self, targets: impl IntoIterator<Item = usize>) {
        self.targets.extend(targets.into_iter().map(|target| target as u32));
        self.ends.push(self.targets.len());
    }

    fn after(&self, turn: usize) -> &[u32] {
        &self.targets[turn.checked_sub(1).map_or(0, |previous| self.ends[previous])..self.ends[turn]]
    }

    fn reversed(&self) -> Turns {
        let mut ends = vec![0; self.ends.len()];
        self.targets.iter().for_each(|&target| ends[target as usize] += 1);
        ends.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        let mut targets = vec![0; self.targets.len()];
        for turn in 0..self.ends.len() {
            for &target in self.after(turn) {
                targets[ends[target as usize]] = turn as u32;
                ends[target as usize] += 1;
            }
        }
        Turns { targets, ends }
    }

    /// How many moves each turn is from the end when the winner hurries and the loser does not: an odd number if the
    /// mover wins, an even one if he loses, and nothing for a draw.
    pub fn remoteness(&self, meter: &mut Meter) -> Result<Vec<Option<u32>>, Stop> {
        let bytes = 4 * self.targets.len() + 24 * self.ends.len();
        if bytes > 1 << 20 {
            meter.reserve(bytes)?;
        }
        let sources = self.reversed();
        let mut hopes: Vec<u32> = (0..self.ends.len()).map(|turn| self.after(turn).len() as u32).collect();
        let mut remoteness: Vec<Option<u32>> = hopes.iter().map(|&moves| (moves == 0).then_some(0)).collect();
        let mut decided: std::collections::VecDeque<(u32, u32)> =
            (0..).zip(&hopes).filter(|&(_, &moves)| moves == 0).map(|(turn, _)| (turn, 0)).collect();
        while let Some((turn, distance)) = decided.pop_front() {
            meter.tick()?;
            for &source in sources.after(turn as usize) {
                hopes[source as usize] -= 1;
                if remoteness[source as usize].is_none() && (distance % 2 == 0 || hopes[source as usize] == 0) {
                    remoteness[source as usize] = Some(distance + 1);
                    decided.push_back((source, distance + 1));
                }
            }
        }
        Ok(remoteness)
    }
}
