//! The onsides of any system.
//!
//! The onsides are the greatest solution of the system's equations, so they are approached from above, by stoppers.
//! A bound is exact once the game is shown to be at least it, which is an ordinary comparison. Two ways give bounds:
//!
//! - *Sidling* holds one player's options at their bounds, and solves exactly for the other's, in turn. It is cheap,
//!   and mostly comes to rest.
//! - *Curtailing* plays the game as it is, except that after so many alternating moves round a cycle it takes the
//!   bound. If the onside is a stopper whose only cycles are passes, a long enough run gives it.

use super::components::Components;
use super::keep::Fingerprint;
use super::sides::{Calculator, Class, Options, Side, System, components, replaced, within_component};
use super::worklist::Worklist;
use crate::Player;
use crate::meter::{Stop, deeper};

/// Each attempt sidles until some node has changed so often, and curtails runs of this length.
const EFFORTS: [usize; 5] = [2, 4, 8, 16, 32];

impl Calculator<'_> {
    pub(super) fn onsides(&mut self, system: &[Options]) -> Result<Vec<Side>, Stop> {
        self.onsides_below(system, &vec![Side::ON; system.len()])
    }

    fn onsides_below(&mut self, system: &[Options], bounds: &[Side]) -> Result<Vec<Side>, Stop> {
        let mut sides: Vec<Side> = (0..system.len()).map(Side::draft).collect();
        let components = components(system);
        for members in components.iter() {
            self.store.meter.tick()?;
            let local = |&node: &u32| within_component(&system[node as usize], &components, &sides);
            let part: System = members.iter().map(local).collect();
            let found = if self.is_stopper_system(&part) {
                self.canonical(part)?
            } else {
                deeper(|| self.approach(&part, members.iter().map(|&node| bounds[node as usize]).collect()))?
            };
            members.iter().zip(found).for_each(|(&node, side)| sides[node as usize] = side);
        }
        Ok(sides)
    }

    pub(super) fn is_stopper_system(&self, system: &[Options]) -> bool {
        let is_linked = |player: usize| system.iter().any(|options| options[player].iter().any(|it| it.is_draft()));
        !system.iter().flatten().flatten().any(|&option| self.sides.is_wild(option))
            && (!is_linked(0) || !is_linked(1) || alternation(system).are_all_single())
    }

    /// The onsides of one component that is not a stopper.
    fn approach(&mut self, system: &[Options], mut bounds: Vec<Side>) -> Result<Vec<Side>, Stop> {
        let tamed = |option| if let Some(Class::Wild { bound }) = self.sides.class(option) { bound } else { option };
        let tame: System = system.iter().map(|options| replaced(options, |_, option| tamed(option))).collect();
        for effort in EFFORTS {
            let is_at_rest = self.sidle(&tame, &mut bounds, effort)?;
            if is_at_rest && tame == system {
                return Ok(bounds);
            }
            if let Some(sides) = self.finish_from(system, &bounds)? {
                return Ok(sides);
            }
            if is_at_rest {
                break;
            }
            bounds = self.curtailed(&tame, &bounds, effort)?;
            if let Some(sides) = self.finish_from(system, &bounds)? {
                return Ok(sides);
            }
        }
        let sides: Vec<Side> = (0..system.len()).map(|later| self.sides.upcoming(later)).collect();
        for (options, bound) in system.iter().zip(bounds) {
            let options = replaced(options, |_, option| option.as_draft().map_or(option, |node| sides[node]));
            self.sides.push(Class::Wild { bound }, Some(options), Fingerprint::default());
        }
        Ok(sides)
    }

    /// Lowers the bounds until one has changed more than `patience` times. It says whether they came to rest first.
    fn sidle(&mut self, system: &[Options], bounds: &mut Vec<Side>, patience: usize) -> Result<bool, Stop> {
        let mut changes = vec![0; system.len()];
        for (turn, held) in Player::BOTH.into_iter().cycle().enumerate() {
            let hold =
                |player, option: Side| option.as_draft().filter(|_| player == held).map_or(option, |it| bounds[it]);
            let lower = self.onsides(&system.iter().map(|options| replaced(options, hold)).collect::<System>())?;
            if lower == *bounds {
                return Ok(true);
            }
            (0..system.len()).for_each(|node| changes[node] += usize::from(lower[node] != bounds[node]));
            *bounds = lower;
            if turn > 0 && changes.iter().any(|&count| count > patience) {
                break;
            }
        }
        Ok(false)
    }

    /// The values when an alternating run round a cycle ends at its bound after `longest` moves.
    fn curtailed(&mut self, system: &[Options], bounds: &[Side], longest: usize) -> Result<Vec<Side>, Stop> {
        let cycles = alternation(system);
        // A node, with who would go on with the run and how long that is.
        let mut found = Worklist::<(usize, Option<(Player, usize)>)>::default();
        (0..system.len()).for_each(|node| _ = found.number((node, None)));
        let mut unrolled = System::new();
        while let Some((node, run)) = found.take_next() {
            self.store.meter.tick()?;
            unrolled.push(replaced(&system[node], |player, option| {
                let Some(next) = option.as_draft() else { return option };
                let length = 1 + run.filter(|&(due, _)| due == player).map_or(0, |(_, length)| length);
                if !cycles.together(turn(node, player), turn(next, player.opponent())) {
                    option
                } else if length > longest {
                    bounds[next]
                } else {
                    Side::draft(found.number((next, Some((player.opponent(), length)))))
                }
            }));
        }
        let mut sides = self.onsides(&unrolled)?;
        sides.truncate(system.len());
        Ok(sides)
    }

    /// If some bounds are exact, solves the smaller system that is left.
    fn finish_from(&mut self, system: &[Options], bounds: &[Side]) -> Result<Option<Vec<Side>>, Stop> {
        self.draft(system.to_vec());
        let (mut open, mut sides) = (Vec::new(), Vec::new());
        for (node, &bound) in bounds.iter().enumerate() {
            let is_exact = self.at_least(Side::draft(node), bound)?;
            sides.push(if is_exact { bound } else { Side::draft(open.len()) });
            open.extend((!is_exact).then_some(node));
        }
        if open.len() == system.len() {
            return Ok(None);
        }
        let rest =
            open.iter().map(|&node| replaced(&system[node], |_, it| it.as_draft().map_or(it, |next| sides[next])));
        let found =
            self.onsides_below(&rest.collect::<System>(), &Vec::from_iter(open.iter().map(|&it| bounds[it])))?;
        open.into_iter().zip(found).for_each(|(node, side)| sides[node] = side);
        Ok(Some(sides))
    }
}

fn turn(node: usize, mover: Player) -> usize {
    2 * node + mover.index()
}

/// The components of the graph of [turns](turn) in alternating play.
fn alternation(system: &[Options]) -> Components {
    Components::new(2 * system.len(), |from| {
        let mover = Player::BOTH[from % 2];
        system[from / 2][mover.index()].iter().filter_map(move |it| Some(turn(it.as_draft()?, mover.opponent())))
    })
}
