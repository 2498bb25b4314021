//! Keeps simplified stoppers, each only once. This is *fusion*: equal nodes become one.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::sides::{Calculator, Class, Options, Side, Sides, components, replaced, within_component};
use crate::meter::Stop;
use crate::values::Form;

/// Hashes of a form's tree, cut off at each depth. Equal simplified stoppers have equal ones, whatever their graphs.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint([u32; Fingerprint::DEPTH]);

impl Fingerprint {
    const DEPTH: usize = 6;

    pub fn of_short(form: Form) -> Fingerprint {
        Fingerprint([FxBuildHasher.hash_one(form) as u32 | 1; Fingerprint::DEPTH])
    }
}

impl Sides {
    /// The fingerprints of a system, none of whose nodes is short.
    pub(super) fn fingerprints(&self, system: &[Options]) -> Vec<Fingerprint> {
        let mut prints = vec![Fingerprint::default(); system.len()];
        for depth in 1..Fingerprint::DEPTH {
            for (node, options) in system.iter().enumerate() {
                let print =
                    |option: &Side| option.as_draft().map_or_else(|| self.node(*option).fingerprint, |it| prints[it]);
                let sets = options.each_ref().map(|list| {
                    let mut set: SmallVec<[u32; 8]> = list.iter().map(|option| print(option).0[depth - 1]).collect();
                    set.sort_unstable();
                    set.dedup();
                    set
                });
                prints[node].0[depth] = FxBuildHasher.hash_one(sets) as u32;
            }
        }
        prints
    }
}

impl Calculator<'_> {
    /// The stopper with these options, if they are all short or have been seen together before.
    pub(super) fn already_built(&mut self, options: &Options) -> Result<Option<Side>, Stop> {
        let forms = |list: &[Side]| list.iter().map(|&it| self.sides.form(it)).collect::<Option<SmallVec<[Form; 8]>>>();
        if let (Some(left), Some(right)) = (forms(&options[0]), forms(&options[1])) {
            let form = self.store.build(&left, &right)?;
            return Ok(Some(self.short_side(form)));
        }
        Ok(self.sides.built.get(options).copied())
    }

    /// Keeps the drafts, which have no dominated or reversible options.
    pub(super) fn keep_drafts(&mut self) -> Result<Vec<Side>, Stop> {
        let mut kept: Vec<Side> = (0..self.sides.drafts.len()).map(Side::draft).collect();
        let components = components(&self.sides.drafts);
        for members in components.iter() {
            self.store.meter.tick()?;
            let local = |&node: &u32| within_component(&self.sides.drafts[node as usize], &components, &kept);
            let part: SmallVec<[Options; 1]> = members.iter().map(local).collect();
            if let [options] = &part[..]
                && let Some(side) = self.already_built(options)?
            {
                kept[members[0] as usize] = side;
                continue;
            }
            let sides = self.keep_component(members, &part)?;
            members.iter().zip(&sides).for_each(|(&node, &side)| kept[node as usize] = side);
            if let [options] = &part[..] {
                self.sides.built.insert(options.clone(), sides[0]);
            }
        }
        Ok(kept)
    }

    /// `part` has the options of the drafts `members`, as a system of their own.
    fn keep_component(&mut self, members: &[u32], part: &[Options]) -> Result<Vec<Side>, Stop> {
        let is_cycle = part[0].iter().flatten().any(|option| option.is_draft());
        let prints = self.sides.fingerprints(part);
        let draft = |place: usize| Side::draft(members[place] as usize);
        // Each member equals a side that is kept already, or the new one with a draft's number.
        let (mut equals, mut new) = (Vec::with_capacity(part.len()), Vec::<usize>::new());
        'members: for place in 0..part.len() {
            let old = self.sides.on_cycles.get(&prints[place]).filter(|_| is_cycle).into_iter().flatten();
            let alike = new.iter().filter(|&&other| prints[other] == prints[place]);
            let rivals: SmallVec<[(Side, Side); 4]> =
                old.map(|&side| (side, side)).chain(alike.map(|&other| (draft(other), equals[other]))).collect();
            for (rival, equal) in rivals {
                if self.at_least(rival, draft(place))? && self.at_least(draft(place), rival)? {
                    equals.push(equal);
                    continue 'members;
                }
            }
            equals.push(Side::draft(new.len()));
            new.push(place);
        }
        // Nothing from here on can be stopped, so no cycle is ever half kept.
        let kept = |equal: &Side| equal.as_draft().map_or(*equal, |later| self.sides.upcoming(later));
        let sides: Vec<Side> = equals.iter().map(kept).collect();
        for place in new {
            let options = replaced(&part[place], |_, option| option.as_draft().map_or(option, |it| sides[it]));
            self.sides.push(Class::Stopper, Some(options.clone()), prints[place]);
            self.sides.built.insert(options, sides[place]);
            if is_cycle {
                self.sides.on_cycles.entry(prints[place]).or_default().push(sides[place]);
            }
        }
        Ok(sides)
    }
}
