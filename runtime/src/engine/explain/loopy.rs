//! Why a game that can loop has its value and its outcome.

use std::cmp::Reverse;

use cgtlang_lang::Player;

use super::{Explained, Region, least};
use crate::Result;
use crate::engine::Engine;
use crate::loopy::{Calculator, Loopy, LoopyOutcome, Prospect};
use crate::rules::{Game, SumMove, Term};

/// The moves of a game that may be drawn.
#[derive(Clone, Debug)]
pub struct LoopyExplanation {
    pub game: Game,
    pub value: Loopy,
    pub outcome: LoopyOutcome,
    options: [Vec<LoopyOption>; 2],
}

#[derive(Clone, Debug)]
pub struct LoopyOption {
    pub played: SumMove,
    pub value: Loopy,
    pub prospect: Prospect,
    pub standing: Standing,
}

/// How an option's value compares with the rest. Indices are into the same player's options.
///
/// Where play can go round, the game can need an option that this would drop, as its way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// No other is as good, and no answer reverses it or the canonical form has it.
    Unbeaten,
    /// An earlier option has the same value.
    Repeats(usize),
    Dominated(usize),
    /// The opponent can answer with a move to this, which is for him at least as good as the game.
    Reversed(Loopy),
}

impl LoopyExplanation {
    /// The player's moves, in the order of the rules.
    pub fn options(&self, player: Player) -> &[LoopyOption] {
        &self.options[player.index()]
    }

    /// The indices, in order, of the `most` best options.
    pub fn foremost(&self, player: Player, most: usize) -> Vec<usize> {
        least(self.options(player), most, |option| (Reverse(option.prospect), option.standing != Standing::Unbeaten))
    }
}

impl Explained for LoopyExplanation {
    fn of(game: &Game, engine: &mut Engine) -> Result<Self> {
        let (value, outcome) = (engine.loopy_value(game)?, engine.loopy_outcome(game)?);
        let options = [engine.judged(game, value, Player::Left)?, engine.judged(game, value, Player::Right)?];
        Ok(LoopyExplanation { game: game.clone(), value, outcome, options })
    }

    fn followed(&self, player: Player, most: usize) -> Vec<(usize, Game)> {
        let after = |index: usize| (index, self.game.after(&self.options(player)[index].played));
        self.foremost(player, most).into_iter().map(after).collect()
    }
}

impl Engine {
    fn judged(&mut self, game: &Game, whole: Loopy, player: Player) -> Result<Vec<LoopyOption>> {
        let moves = self.sum_moves(game, player)?;
        let prospects = self.prospects(game, player, &moves)?;
        let values = moves.iter().map(|played| self.loopy_value(&game.after(played))).collect::<Result<Vec<_>>>()?;
        // An option that a short value needs may be reversible through the game itself, and would only come back.
        let short = self.calculator().as_short(whole);
        let needed = short.map(|form| self.store.options(form, player)).transpose()?.unwrap_or_default();
        let mut options = Vec::new();
        for (index, (played, prospect)) in moves.into_iter().zip(prospects).enumerate() {
            let mut standing = among(&values, index, player, &mut self.calculator())?;
            let is_needed = self.calculator().as_short(values[index]).is_some_and(|form| needed.contains(&form));
            if standing == Standing::Unbeaten && !is_needed {
                standing = self.reversal(&game.after(&played), whole, player)?.map_or(standing, Standing::Reversed);
            }
            options.push(LoopyOption { played, value: values[index], prospect, standing });
        }
        Ok(options)
    }

    fn reversal(&mut self, option: &Game, whole: Loopy, player: Player) -> Result<Option<Loopy>> {
        for reply in self.sum_moves(option, player.opponent())? {
            let value = self.loopy_value(&option.after(&reply))?;
            if is_as_good(&mut self.calculator(), player, whole, value)? {
                return Ok(Some(value));
            }
        }
        Ok(None)
    }

    /// The regions of a game that can loop. A position that has only one is listed whole.
    pub fn loopy_regions(&mut self, game: &Game) -> Result<Vec<Region<Loopy>>> {
        let mut regions = Vec::new();
        for (index, summand) in game.summands().enumerate() {
            let mut parts = Vec::new();
            if let Term::Position(position) = &summand.term {
                let (dispatcher, worker) = self.dispatcher(position.rules());
                parts = dispatcher.regions(position.contents(), &mut worker.store.meter)?.unwrap_or_default();
            }
            if parts.len() < 2 {
                let value = self.loopy_value(&Game::from_iter([summand.clone()]))?;
                regions.push(Region { summand: index, cells: None, value });
                continue;
            }
            for (cells, component) in parts {
                let value = self.component_value(&component)?.negated_if(summand.negated);
                regions.push(Region { summand: index, cells: Some(cells), value });
            }
        }
        Ok(regions)
    }
}

fn among(values: &[Loopy], index: usize, player: Player, calculator: &mut Calculator) -> Result<Standing> {
    let (own, mut best) = (values[index], index);
    for (other, &rival) in values.iter().enumerate() {
        if other < index && is_as_good(calculator, player, rival, own)? && is_as_good(calculator, player, own, rival)? {
            return Ok(Standing::Repeats(other));
        }
        if is_as_good(calculator, player, rival, values[best])? && !is_as_good(calculator, player, values[best], rival)?
        {
            best = other;
        }
    }
    Ok(if best == index { Standing::Unbeaten } else { Standing::Dominated(best) })
}

fn is_as_good(calculator: &mut Calculator, player: Player, game: Loopy, rival: Loopy) -> Result<bool> {
    calculator.store.meter.tick()?;
    Ok(if player == Player::Left { calculator.le(rival, game)? } else { calculator.le(game, rival)? })
}
