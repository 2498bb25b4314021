//! Sums and negatives of sides.

use super::sides::{Calculator, Class, Options, Side, System, replaced};
use super::worklist::Worklist;
use crate::meter::Stop;
use crate::values::Form;

impl Calculator<'_> {
    /// The onside of the sum.
    pub(super) fn add_sides(&mut self, a: Side, b: Side) -> Result<Side, Stop> {
        let mut pairs = Worklist::default();
        let whole = self.sum_or_draft(a, b, &mut pairs)?;
        let mut system = System::new();
        while let Some([a, b]) = pairs.take_next() {
            self.store.meter.tick()?;
            let (of_a, of_b, mut options) = (self.list(a)?.clone(), self.list(b)?.clone(), Options::default());
            for (player, list) in options.iter_mut().enumerate() {
                for (a, b) in of_a[player].iter().map(|&to| (to, b)).chain(of_b[player].iter().map(|&to| (a, to))) {
                    list.push(self.sum_or_draft(a, b, &mut pairs)?);
                }
            }
            system.push(options);
        }
        let sums = self.onsides(&system)?;
        self.sides.sums.extend(pairs.into_keys().zip(sums.iter().copied()));
        Ok(whole.as_draft().map_or(whole, |node| sums[node]))
    }

    fn sum_or_draft(&mut self, a: Side, b: Side, pairs: &mut Worklist<[Side; 2]>) -> Result<Side, Stop> {
        let pair = [a.min(b), a.max(b)];
        if let (Some(a), Some(b)) = (self.sides.form(a), self.sides.form(b)) {
            let sum = self.store.add(a, b)?;
            return Ok(self.short_side(sum));
        }
        Ok(match (pair, self.sides.node(a).class, self.sides.node(b).class) {
            ([Side::ZERO, other], ..) => other,
            ([Side::ON, _], ..) => Side::ON,
            _ if let Some(&sum) = self.sides.sums.get(&pair) => sum,
            (_, Class::Number(number), Class::Stopper) => self.translate(b, number)?,
            (_, Class::Stopper, Class::Number(number)) => self.translate(a, number)?,
            _ => Side::draft(pairs.number(pair)),
        })
    }

    /// A stopper plus a number, which is added to each of its short followers.
    fn translate(&mut self, stopper: Side, number: Form) -> Result<Side, Stop> {
        let by = self.short_side(number);
        let pair = |side: Side| [side.min(by), side.max(by)];
        let images = self.images(stopper, false, |this, side| match this.sides.form(side) {
            Some(form) => this.store.add(form, number).map(|sum| Some(this.short_side(sum))),
            None => Ok(this.sides.sums.get(&pair(side)).copied()),
        })?;
        self.sides.sums.extend(images.iter().map(|&(side, sum)| (pair(side), sum)));
        Ok(images[0].1)
    }

    /// The negative of a side that is not wild.
    pub(super) fn negative_side(&mut self, side: Side) -> Result<Side, Stop> {
        if let Some(negative) = self.known_negative(side) {
            return Ok(negative);
        }
        let images = self.images(side, true, |this, side| Ok(this.known_negative(side)))?;
        for &(side, negative) in &images {
            self.sides.node_mut(side).negative = Some(negative);
            self.sides.node_mut(negative).negative = Some(side);
        }
        Ok(images[0].1)
    }

    fn known_negative(&mut self, side: Side) -> Option<Side> {
        if let (None, Some(form)) = (self.sides.node(side).negative, self.sides.form(side)) {
            let negative = self.store.neg(form);
            self.sides.node_mut(side).negative = Some(self.short_side(negative));
        }
        self.sides.node(side).negative
    }

    /// A stopper and its followers, each with its image under a map that keeps forms canonical. It goes as far as
    /// those whose images are `known`.
    fn images(
        &mut self,
        stopper: Side,
        exchanges_players: bool,
        known: impl Fn(&mut Self, Side) -> Result<Option<Side>, Stop>,
    ) -> Result<Vec<(Side, Side)>, Stop> {
        let (mut followers, mut system) = (Worklist::default(), System::new());
        followers.number(stopper);
        while let Some(side) = followers.take_next() {
            self.store.meter.tick()?;
            let mut options = self.sides.options(side).clone();
            for option in options.iter_mut().flatten() {
                *option = known(self, *option)?.unwrap_or_else(|| Side::draft(followers.number(*option)));
            }
            if exchanges_players {
                options.reverse();
            }
            system.push(replaced(&options, |_, option| option));
        }
        self.draft(system);
        Ok(followers.into_keys().zip(self.keep_drafts()?).collect())
    }
}
