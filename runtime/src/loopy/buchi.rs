//! Comparison with a side that is not a stopper.
//!
//! `a >= b` if Left, moving second in `a - b`, can leave Right without a move or have endlessly many moves fall in
//! `a`. That is a Büchi game, and is solved as one: Left must always be able to force the next move in `a`.

use super::sides::{Calculator, Side};
use super::worklist::Worklist;
use crate::Player;
use crate::meter::Stop;

struct Turn {
    mover: Player,
    /// The turns that follow a move in `a`.
    in_first: Vec<usize>,
    moves_in_second: usize,
    /// The turns from which a move in `b` leads here.
    sources: Vec<usize>,
}

impl Calculator<'_> {
    pub(super) fn at_least_wild(&mut self, a: Side, b: Side) -> Result<bool, Stop> {
        let turns = self.turns(a, b)?;
        let mut hopeful = vec![true; turns.len()];
        loop {
            self.store.meter.charge(turns.len())?;
            let forcing = forcing(&turns, &hopeful);
            if forcing == hopeful || !forcing[0] {
                self.sides.order.insert([a, b], forcing[0]);
                return Ok(forcing[0]);
            }
            hopeful = forcing;
        }
    }

    fn turns(&mut self, a: Side, b: Side) -> Result<Vec<Turn>, Stop> {
        let (mut found, mut turns, mut arcs) = (Worklist::default(), Vec::new(), Vec::new());
        found.number((a, b, Player::Right));
        while let Some((a, b, mover)) = found.take_next() {
            self.store.meter.tick()?;
            let mut turn = Turn { mover, in_first: Vec::new(), moves_in_second: 0, sources: Vec::new() };
            if mover == Player::Right && !self.sides.is_wild(b) {
                // Whoever is to lose is left without a move.
                turn.mover = if self.at_least(a, b)? { Player::Right } else { Player::Left };
            } else {
                let next = mover.opponent();
                turn.in_first = self.list(a)?[mover.index()].iter().map(|&to| found.number((to, b, next))).collect();
                let in_second = &self.list(b)?[next.index()];
                turn.moves_in_second = in_second.len();
                arcs.extend(in_second.iter().map(|&to| (turns.len(), found.number((a, to, next)))));
            }
            turns.push(turn);
        }
        arcs.into_iter().for_each(|(from, to)| turns[to].sources.push(from));
        Ok(turns)
    }
}

/// The turns from which Left can force a win, or a move in `a` to a hopeful turn.
fn forcing(turns: &[Turn], hopeful: &[bool]) -> Vec<bool> {
    let moves_needed = |turn: &Turn| match turn.mover {
        Player::Left => usize::from(!turn.in_first.iter().any(|&next| hopeful[next])),
        Player::Right => turn.moves_in_second + turn.in_first.iter().filter(|&&next| !hopeful[next]).count(),
    };
    let mut needed: Vec<usize> = turns.iter().map(moves_needed).collect();
    let mut pending: Vec<usize> = (0..turns.len()).filter(|&turn| needed[turn] == 0).collect();
    while let Some(turn) = pending.pop() {
        for &source in &turns[turn].sources {
            pending.extend((needed[source] == 1).then_some(source));
            needed[source] = needed[source].saturating_sub(1);
        }
    }
    needed.into_iter().map(|needed| needed == 0).collect()
}
