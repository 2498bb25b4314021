//! Who wins a sum. Values can always say, but they are the slowest way where a component is large.

use super::{Atlas, Place, Situation};
use crate::Player;
use crate::loopy::retrograde::Turns;
use crate::loopy::worklist::Worklist;
use crate::loopy::{Calculator, LoopyOutcome, Verdict};
use crate::meter::{Stop, deeper};
use crate::tuning::Tuning;
use crate::values::Form;

impl Atlas {
    /// What `mover` gets by moving first.
    pub fn verdict(&mut self, sum: &Situation, mover: Player, calculator: &mut Calculator) -> Result<Verdict, Stop> {
        match sum.parts[..] {
            [] => return Ok(LoopyOutcome::from(calculator.store.outcome(sum.short)).moving_first(mover)),
            [(place, negated)] if sum.short == Form::ZERO => {
                return self.verdict_alone(place, if negated { mover.opponent() } else { mover }, calculator);
            }
            _ => {}
        }
        if let Some(grundy) = self.grundy(sum, calculator)? {
            return Ok(grundy.verdict());
        }
        if let Some(&verdict) = self.played.get(&(sum.clone(), mover)) {
            return Ok(verdict);
        }
        if self.is_worth_playing_out(sum, calculator)? {
            return self.play_out(sum, mover, calculator);
        }
        let value = self.value_of_sum(sum, calculator)?;
        calculator.verdict(value, mover)
    }

    fn verdict_alone(&mut self, place: Place, mover: Player, calculator: &mut Calculator) -> Result<Verdict, Stop> {
        for component in self.components_from(place, |place| self.spot(place).verdicts.is_some()) {
            for (rank, verdicts) in self.component_verdicts(component, calculator)?.into_iter().enumerate() {
                let member = self.members(component)[rank];
                self.spots[member.0 as usize].verdicts = Some(verdicts);
            }
        }
        Ok(self.decided(place, mover))
    }

    fn decided(&self, place: Place, mover: Player) -> Verdict {
        self.spot(place).verdicts.expect("components are decided after all that they lead to")[mover.index()]
    }

    fn component_verdicts(&mut self, component: u32, calculator: &mut Calculator) -> Result<Vec<[Verdict; 2]>, Stop> {
        let first = self.members(component)[0];
        if self.summands(first).is_some() || self.spot(first).value.is_some() && !self.can_loop(first) {
            let mut sum = Situation::default();
            self.include(&mut sum, first, false, calculator)?;
            let mut verdict = |mover| deeper(|| self.verdict(&sum, mover, calculator));
            return Ok(vec![[verdict(Player::Left)?, verdict(Player::Right)?]]);
        }
        let mut turns = Turns::with_endings();
        for &member in self.members(component) {
            calculator.store.meter.statistics.searched += 1;
            for mover in Player::BOTH {
                turns.push(self.options(member, mover).iter().map(|&option| match self.rank_beside(member, option) {
                    Some(rank) => Turns::ENDINGS + 2 * rank + mover.opponent().index(),
                    None => Turns::ending(self.decided(option, mover.opponent())),
                }));
            }
        }
        let remoteness = turns.remoteness(&mut calculator.store.meter)?;
        Ok(remoteness[Turns::ENDINGS..].as_chunks::<2>().0.iter().map(|both| both.map(Verdict::of)).collect())
    }

    fn is_worth_playing_out(&self, sum: &Situation, calculator: &mut Calculator) -> Result<bool, Stop> {
        let Tuning { widest_valued, most_played, .. } = self.tuning;
        let is_hard = |place: Place| self.spot(place).value.is_none() && self.component(place).widest > widest_valued;
        if !sum.parts.iter().any(|&(place, _)| is_hard(place)) {
            return Ok(false);
        }
        let mut size = 1_usize;
        for &(place, _) in &sum.parts {
            let components = self.components_from(place, |_| false);
            size = size.saturating_mul(components.into_iter().map(|component| self.members(component).len()).sum());
            if size > most_played {
                return Ok(false);
            }
        }
        let mut followers = Worklist::default();
        followers.number(calculator.short_side(sum.short));
        while let Some(side) = followers.take_next() {
            calculator.store.meter.tick()?;
            if calculator.list(side)?.iter().flatten().any(|&option| followers.number(option) >= most_played / size) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Works back from the ends of all that can follow from a sum, and keeps each verdict.
    fn play_out(&mut self, sum: &Situation, mover: Player, calculator: &mut Calculator) -> Result<Verdict, Stop> {
        let (mut found, mut turns) = (Worklist::default(), Turns::with_endings());
        found.number((sum.clone(), mover));
        while let Some((sum, mover)) = found.take_next() {
            calculator.store.meter.statistics.searched += 1;
            let mut options = self.moves_in_parts(&sum, mover, calculator)?;
            let shorts = calculator.store.options(sum.short, mover)?;
            options.extend(shorts.into_iter().map(|short| Situation { short, ..sum.clone() }));
            turns.push(options.into_iter().map(|option| {
                let turn = (option, mover.opponent());
                match self.played.get(&turn) {
                    Some(&verdict) => Turns::ending(verdict),
                    None if turn.0.parts.is_empty() => {
                        Turns::ending(LoopyOutcome::from(calculator.store.outcome(turn.0.short)).moving_first(turn.1))
                    }
                    None => Turns::ENDINGS + found.number(turn),
                }
            }));
        }
        let remoteness = &turns.remoteness(&mut calculator.store.meter)?[Turns::ENDINGS..];
        self.played.extend(found.into_keys().zip(remoteness.iter().copied().map(Verdict::of)));
        Ok(Verdict::of(remoteness[0]))
    }
}
