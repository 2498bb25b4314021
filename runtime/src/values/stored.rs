//! Canonical forms as bytes, for a [`Depot`](crate::depot::Depot).
//!
//! A form is its number and then its core. A core is spelt out where it first comes, and is later named by its place. So
//! the bytes are about as many as the store needs, and reading them compares no games.

use num_bigint::BigInt;
use num_rational::BigRational;

use super::closed::UpStar;
use super::lineage::Makeup;
use super::node::{Core, Shifted, Side};
use super::{ClosedForm, Form, Number, Store};
use crate::depot::{Numbering, Reader, Writer};
use crate::meter::deeper;

/// A number with a smaller exponent than this, and a small numerator, is written as one integer.
const LONG: i64 = 7;
/// A number with a larger one is not read, since a few bytes would stand for megabytes.
const MOST_EXPONENT: u32 = 1 << 22;

impl Number {
    #[inline]
    fn write(&self, out: &mut Writer) {
        let short = self.to_dyadic().filter(|&(_, exponent)| i64::from(exponent) < LONG);
        match short.and_then(|(numerator, exponent)| Some(numerator.checked_mul(8)? + i64::from(exponent))) {
            Some(both) => out.integer(both),
            None => {
                out.integer(LONG);
                out.number(self.exponent());
                out.big(&self.numerator());
            }
        }
    }

    #[inline]
    fn read(from: &mut Reader) -> Option<Number> {
        let both = from.integer()?;
        if both != LONG {
            return Some(Number::dyadic(both >> 3, (both & 7) as u32));
        }
        let denominator = BigInt::from(1) << from.number::<u32>().filter(|&exponent| exponent <= MOST_EXPONENT)?;
        Number::from_rational(&BigRational::new_raw(from.big()?, denominator))
    }
}

impl Store {
    /// Nothing, if it is too long for the writer.
    pub fn write_form(&self, form: Form, cores: &mut Numbering, out: &mut Writer) -> Option<()> {
        self.write_shifted(self.forms.value(form), cores, out)
    }

    pub fn read_form(&mut self, cores: &mut Numbering, from: &mut Reader) -> Option<Form> {
        self.read_shifted(cores, from).map(|value| self.forms.form(value))
    }

    /// Writes bytes that depend on the game alone, and not on the store's history. Nothing, if it is large.
    pub fn describe(&mut self, form: Form, out: &mut Writer) -> Option<()> {
        const MOST_PARTS: usize = 256;
        let parts = self.lineage_within(&[form], MOST_PARTS).ok()??.parts;
        out.count(parts.len());
        for part in parts {
            out.number(matches!(part.makeup, Makeup::Closed(_)));
            match part.makeup {
                Makeup::Closed(ClosedForm { number, ups, nimber }) => {
                    number.write(out);
                    out.integer(ups);
                    out.number(nimber);
                }
                Makeup::Options(sides) => {
                    sides.iter().for_each(|side| out.count(side.len()));
                    sides.iter().flatten().for_each(|&place| out.count(place));
                }
            }
        }
        Some(())
    }

    #[inline]
    fn write_shifted(&self, Shifted { core, offset }: Shifted, cores: &mut Numbering, out: &mut Writer) -> Option<()> {
        self.offsets.number(offset).write(out);
        let is_negative = core.side() == 1;
        if let Some((place, was_negative)) = cores.find(core.index()) {
            out.count(1 + 2 * place + usize::from(is_negative != was_negative));
            return Some(());
        }
        out.count(0);
        deeper(|| self.write_core(core, cores, out))?;
        cores.add(core.index(), is_negative)
    }

    #[inline]
    fn read_shifted(&mut self, cores: &mut Numbering, from: &mut Reader) -> Option<Shifted> {
        let offset = self.offsets.intern(&Number::read(from)?);
        let Some(name) = from.number::<usize>()?.checked_sub(1) else {
            let core = deeper(|| self.read_core(cores, from))?;
            return cores.add(core.index(), core.side() == 1).map(|()| Shifted { core, offset });
        };
        let core = cores.get(name / 2).map(|(index, is_negative)| Core(2 * index + u32::from(is_negative)))?;
        Some(Shifted { core: if name % 2 == 1 { self.cores.negative(core) } else { core }, offset })
    }

    /// 0, the ups and the nimber. Or else the counts of the Left options of the core and of its negative, its left stop,
    /// and those options. The second count is 0 for a core that is its own negative.
    fn write_core(&self, core: Core, cores: &mut Numbering, out: &mut Writer) -> Option<()> {
        out.has_room()?;
        if let Some(UpStar { ups, nimber }) = self.up_star(core) {
            out.count(0);
            out.integer(ups);
            out.number(nimber);
            return Some(());
        }
        let node = self.cores.node(core);
        let sides = [node.side(core.side()), if node.symmetric { 0..0 } else { node.side(1 - core.side()) }];
        sides.iter().for_each(|side| out.count(side.len()));
        self.offsets.number(node.radius()).write(out);
        sides.into_iter().flatten().try_for_each(|at| self.write_shifted(self.cores.option(at), cores, out))
    }

    fn read_core(&mut self, cores: &mut Numbering, from: &mut Reader) -> Option<Core> {
        let own: u16 = from.number()?;
        if own == 0 {
            let ups = from.integer().filter(|&ups| ups != i64::MIN)?;
            return self.closed_core(UpStar { ups, nimber: from.number()? }).ok();
        }
        let (other, radius) = (from.number::<u16>()?, self.offsets.intern(&Number::read(from)?));
        self.meter.count(usize::from(own) + usize::from(other));
        let mut side = |count: u16| {
            let mut side = (0..count).map(|_| self.read_shifted(cores, from)).collect::<Option<Side>>()?;
            side.sort_unstable_by_key(|option| option.key());
            Some(side)
        };
        let first = side(own)?;
        let second = if other == 0 { first.clone() } else { side(other)? };
        let sides = [first, second];
        self.cores.find(&sides).or_else(|| {
            let node = self.profiled(&sides, radius);
            self.cores.intern(&sides, node, &mut self.meter).ok()
        })
    }
}
