//! Octal games, and the periodicity theorem of Plambeck and Siegel.

use std::fmt;

use super::{Element, Pieces, Sum};
use crate::meter::{Meter, Stop};

/// The digit for taking `n` beans is at `n`. Its bits allow leaving no heap, one heap and two heaps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OctalCode(Vec<u8>);

/// From the heap `preperiod` on, each has the element of the heap that is `period` larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Period {
    /// The length of the part that repeats.
    pub period: usize,
    /// How many heaps come before it, from the heap of 0.
    pub preperiod: usize,
}

impl Period {
    /// The least heap that the period makes the same as `heap`.
    pub fn reduce(self, heap: usize) -> usize {
        heap.checked_sub(self.preperiod).map_or(heap, |past| self.preperiod + past % self.period)
    }
}

impl OctalCode {
    /// From the digit before the point, which is 0 or 4.
    pub fn new(mut digits: Vec<u8>) -> Option<Self> {
        while digits.len() > 1 && digits.last() == Some(&0) {
            digits.pop();
        }
        (matches!(digits.first(), Some(0 | 4)) && digits.iter().all(|&digit| digit < 8)).then_some(OctalCode(digits))
    }

    /// The heap that comes after `heaps`, which are all the smaller ones from 0 up.
    pub fn next_heap(&self, heaps: &[Sum], pieces: &Pieces, meter: &mut Meter) -> Result<Sum, Stop> {
        let mut options = Vec::new();
        for (rest, digit) in (0..=heaps.len()).rev().zip(&self.0) {
            meter.charge(1 + rest)?;
            match rest {
                0 if digit & 1 != 0 => options.push(Sum::EMPTY),
                1.. if digit & 2 != 0 => options.push(heaps[rest]),
                _ => {}
            }
            for part in (1..=rest / 2).filter(|_| digit & 4 != 0) {
                options.push(pieces.sum(heaps[part], heaps[rest - part], meter)?);
            }
        }
        pieces.with_options(options)
    }

    /// The period that the theorem proves from `heaps`, the elements of the heaps from 0 up in their own quotient.
    /// That quotient is then the one for all heaps.
    pub fn proved_period(&self, heaps: &[Element]) -> Option<Period> {
        let (largest, most_taken) = (heaps.len().checked_sub(1)?, self.0.len() - 1);
        (1..=largest / 2).find_map(|period| {
            let last_misfit = (1..=largest - period).rfind(|&heap| heaps[heap] != heaps[heap + period]);
            let preperiod = last_misfit.map_or(1, |heap| heap + 1);
            (2 * preperiod + 2 * period + most_taken <= largest).then_some(Period { preperiod, period })
        })
    }
}

impl fmt::Display for OctalCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let after: String = self.0[1..].iter().map(u8::to_string).collect();
        write!(f, "{}.{after:0<1}", self.0[0])
    }
}
