//! The stoppers that have names.

use super::sides::{Calculator, Side};
use super::value::Loopy;
use crate::Player;
use crate::meter::Stop;
use crate::values::{ClosedForm, Form, Notation};

pub(super) fn word(word: &str, notation: Notation) -> String {
    if notation == Notation::Latex { format!("\\mathbf{{{word}}}") } else { word.to_owned() }
}

impl Calculator<'_> {
    /// The name of a canonical stopper that is not short. The plain notation has no names.
    pub(super) fn name(&mut self, stopper: Side, notation: Notation) -> Result<Option<String>, Stop> {
        let Some(plus_minus) = notation.plus_minus() else { return Ok(None) };
        if let Some((number, favoured)) = self.as_beside_number(stopper) {
            let number = notation.prefix(&self.store.stop(number, favoured));
            return Ok(Some(number + &word(if favoured == Player::Left { "over" } else { "under" }, notation)));
        }
        let star = self.store.nimber(1)?;
        Ok(match self.single_options(stopper) {
            _ if stopper == Side::ON => Some(word("on", notation)),
            _ if stopper == Side::OFF => Some(word("off", notation)),
            Some([Side::ON, Side::OFF]) => Some(plus_minus.to_owned() + &word("on", notation)),
            _ if notation == Notation::CgSuite => match self.power_of_up(stopper)? {
                None => self.tiny_name(stopper)?,
                power => power,
            },
            Some([pass, other]) if pass == stopper && self.sides.form(other) == Some(star) => {
                Some(word("upon", notation))
            }
            _ => None,
        })
    }

    fn single_options(&self, side: Side) -> Option<[Side; 2]> {
        match self.sides.node(side).options.as_ref()?.each_ref().map(|list| &list[..]) {
            [&[left], &[right]] => Some([left, right]),
            _ => None,
        }
    }

    /// CGSuite's name for a number, plus `^[on]` or `^<on>` or a negative of those, plus a nimber.
    fn power_of_up(&mut self, stopper: Side) -> Result<Option<String>, Stop> {
        let options: Vec<Side> = self.sides.options(stopper).iter().flatten().copied().collect();
        let passes = |side: Side| {
            self.sides.form(side).is_none() && self.sides.options(side).iter().flatten().any(|&it| it == side)
        };
        let closed = |&side: &Side| self.store.as_closed(self.sides.form(side)?);
        let Some(ClosedForm { number, .. }) = options.iter().find_map(closed) else { return Ok(None) };
        if !options.iter().all(|&option| passes(option) || closed(&option).is_some()) {
            return Ok(None);
        }
        let upon = self.upon()?;
        let upon_th = self.degree_of_upon()?;
        for nimber in 0..=options.len() as u64 {
            let rest = self.store.closed(&ClosedForm { number: number.clone(), ups: 0, nimber })?;
            let rest = self.short_side(rest);
            for (power, name) in
                [(upon, "^[on]"), (upon.negated(), "v[on]"), (upon_th, "^<on>"), (upon_th.negated(), "v<on>")]
            {
                if self.add_sides(power.onside, rest)? == stopper {
                    let (number, star) = (Notation::CgSuite.prefix(&number), Notation::CgSuite.nimber(nimber));
                    return Ok(Some(format!("{number}{name}{star}")));
                }
            }
        }
        Ok(None)
    }

    /// `^<on>`, which is `{0 | -upon + *}`.
    fn degree_of_upon(&mut self) -> Result<Loopy, Stop> {
        let (upon, star) = (self.upon()?, self.store.nimber(1)?);
        let star = self.short(star);
        let reply = self.add(upon.negated(), star)?;
        self.build(&[Loopy::ZERO], &[reply])
    }

    /// CGSuite's name for a number plus the tiny or the miny of `on`, or of a number plus `over` or `under`.
    fn tiny_name(&mut self, stopper: Side) -> Result<Option<String>, Stop> {
        for (name, player) in [("Tiny", Player::Left), ("Miny", Player::Right)] {
            let seen = if player == Player::Left { stopper } else { self.negative_side(stopper)? };
            let Some([base, reply]) = self.single_options(seen) else { continue };
            let Some(form) = self.sides.form(base).filter(|&form| self.store.is_number(form)) else { continue };
            let Some([_, threat]) = self.single_options(reply).filter(|&[same, _]| same == base) else { continue };
            if threat == Side::OFF || self.as_beside_number(threat).is_some() {
                let loss = self.negative_side(threat)?;
                let size = self.add_sides(base, loss)?;
                let number: Form = if player == Player::Left { form } else { self.store.neg(form) };
                let number = Notation::CgSuite.prefix(&self.store.stop(number, player));
                return Ok(self.name(size, Notation::CgSuite)?.map(|size| format!("{number}{name}({size})")));
            }
        }
        Ok(None)
    }
}
