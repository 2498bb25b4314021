//! Unrolls again and again, until the states that the cells can take are known.

use super::path::Path;
use super::slots::Holding;
use super::{Coverage, Halt, Obstacle, Reason, Round, Slots, Unrolled, Wins, movers, too_large};
use crate::board::Board;
use crate::compile::formula::{Formulas, StateSet};
use crate::compile::table::Table;
use crate::compile::{Derivation, Derivations};
use crate::interpret::Memo;
use crate::meter::{Meter, Stop};
use crate::rules::{Contents, Rules};

/// The steps of evaluation that one attempt may take: a fixed part, and more for each cell.
const STEPS: usize = 8_000_000;
const STEPS_PER_CELL: usize = 400;

/// The table of `rules` for `start` and the rest of `coverage`.
pub(crate) fn unroll(
    rules: &Rules,
    start: &Contents,
    coverage: Coverage,
    derivations: Derivations,
    meter: &mut Meter,
) -> Result<Result<(Table, Slots), Obstacle>, Stop> {
    Ok(unroll_with_wins(rules, start, coverage, derivations, meter)?.map(|(table, slots, _)| (table, slots)))
}

pub(crate) fn unroll_with_wins(
    rules: &Rules,
    start: &Contents,
    coverage: Coverage,
    derivations: Derivations,
    meter: &mut Meter,
) -> Result<Result<(Table, Slots, Wins), Obstacle>, Stop> {
    let span = rules.module().span;
    let Some(board) = rules.board().filter(|_| rules.ruleset().states.len() <= StateSet::LIMIT) else {
        return Ok(Err(Obstacle { span, reason: Reason::Unsupported }));
    };
    let held = if derivations.has(Derivation::Idleness) { Holding::Idle } else { Holding::ByElement };
    let holdings = vec![held; start.vars.len()];
    let mut attempt = Attempt { rules, board, start, coverage, derivations, holdings, generalise: true };
    loop {
        match attempt.run(meter) {
            Ok(unrolled) => return Ok(Ok(unrolled)),
            Err(Halt::Rehold(var, holding)) => attempt.holdings[var] = holding,
            Err(Halt::Obstacle(Obstacle { reason: Reason::TooLarge, .. }))
                if attempt.generalise && matches!(coverage, Coverage::Position) =>
            {
                attempt.generalise = false;
            }
            Err(Halt::Obstacle(obstacle)) => return Ok(Err(obstacle)),
            Err(Halt::Stopped(stop)) => return Err(stop),
            Err(Halt::Dead | Halt::Fault(_)) => return Ok(Err(Obstacle { span, reason: Reason::Unsupported })),
        }
    }
}

struct Attempt<'a> {
    rules: &'a Rules,
    board: &'a Board,
    start: &'a Contents,
    coverage: Coverage<'a>,
    derivations: Derivations,
    /// For each var.
    holdings: Vec<Holding>,
    /// Whether a change of state that is seen at one cell is taken to be possible at all of its kind.
    /// That needs only a few rounds, but unrolls moves on parts of the board that play may never reach.
    generalise: bool,
}

impl Attempt<'_> {
    /// Unrolls with each cell in the states that it is known to take, until no move leads to another.
    /// So the cells that never change are constants throughout.
    fn run(&self, meter: &mut Meter) -> Unrolled<(Table, Slots, Wins)> {
        let mut slots = Slots::new(self.rules, self.board, self.start, &self.holdings)?;
        let start = slots.states(self.start).ok_or(Halt::Dead)?;
        let mut domain: Vec<StateSet> = start.iter().map(|&state| StateSet::only(state)).collect();
        if let Coverage::States(states) = self.coverage {
            for (slot, domain) in (0..).zip(&mut domain) {
                *domain |= states.get(slots.kind(slot)).copied().unwrap_or_default();
            }
        }
        let mut memo = Memo::default();
        let mut steps_left = STEPS + STEPS_PER_CELL * domain.len();
        loop {
            let mut formulas = Formulas::new(domain.clone());
            let mut path = Path::new(domain.clone());
            let mut moves = Vec::new();
            let mut round = Round {
                rules: self.rules,
                board: self.board,
                memo: &mut memo,
                meter,
                slots: &mut slots,
                formulas: &mut formulas,
                path: &mut path,
                moves: &mut moves,
                steps_left: &mut steps_left,
            };
            let wins = round.wins()?;
            // Who has won is asked after a move's last step, which so cannot be put off.
            let may_put_off = self.derivations.has(Derivation::Connectivity) && self.rules.ruleset().wins.is_empty();
            let ending = may_put_off.then(|| round.shared_ending(&start));
            let ending = ending.transpose()?.flatten().unwrap_or_default();
            for (index, player) in movers(self.rules) {
                round.unroller(index, player).declaration(ending.steps, &wins)?;
            }
            round.stop_once_won(&wins);
            let mut table = Table { formulas, moves, invariants: ending.invariants, aftermath: ending.aftermath };
            if self.derivations.has(Derivation::Idleness) {
                table.drop_barred_writes(|slot| slots.is_of_var(slot));
            }
            if !self.widen(&mut domain, &table, &slots) {
                return Ok((table, slots, wins));
            }
            let rest = steps_left.checked_sub(table.formulas.size() + domain.len() / 8);
            steps_left = rest.ok_or(too_large(self.rules.module().span))?;
        }
    }

    fn widen(&self, domain: &mut [StateSet], table: &Table, slots: &Slots) -> bool {
        let by_moves =
            table.moves.iter().flat_map(|ground| ground.writes.iter().map(move |write| (Some(ground), write)));
        let writes = by_moves.chain(table.aftermath.iter().map(|write| (None, write)));
        let mut successors = vec![[StateSet::NONE; StateSet::LIMIT]; slots.kinds()];
        let mut widened = false;
        for (ground, write) in writes {
            let domain = &mut domain[write.slot as usize];
            widened |= !domain.contains(write.state);
            *domain |= StateSet::only(write.state);
            for before in table.overwritten(ground, write).iter() {
                successors[slots.kind(write.slot)][before as usize] |= StateSet::only(write.state);
            }
        }
        for (slot, domain) in (0..).zip(domain).filter(|_| widened && self.generalise) {
            let successors = &successors[slots.kind(slot)];
            let mut unexplored = *domain;
            while !unexplored.is_empty() {
                unexplored =
                    unexplored.iter().fold(StateSet::NONE, |all, state| all | successors[state as usize]) - *domain;
                *domain |= unexplored;
            }
        }
        widened
    }
}
