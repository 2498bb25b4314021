//! What a nim-value may be.

use std::ops::BitAnd;

/// A set of nim-values, in which the last stands for itself and all larger ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) struct Nimbers(pub u32);

impl Nimbers {
    pub const ALL: Nimbers = Nimbers(u32::MAX);
    pub const LARGE: u32 = u32::BITS - 1;

    #[inline]
    pub fn only(value: u32) -> Nimbers {
        Nimbers(1 << value.min(Self::LARGE))
    }

    #[inline]
    pub fn up_to(value: u32) -> Nimbers {
        Nimbers(u32::MAX >> (Self::LARGE - value.min(Self::LARGE)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its member, if it has just one.
    #[inline]
    pub fn sole(self) -> Option<u32> {
        self.0.is_power_of_two().then(|| self.least())
    }

    #[inline]
    pub fn least(self) -> u32 {
        self.0.trailing_zeros()
    }

    #[inline]
    pub fn without(self, value: u32) -> Nimbers {
        if value < Self::LARGE { Nimbers(self.0 & !(1 << value)) } else { self }
    }

    /// The nim-sum of each member and `value`, which is at most the last. Those beyond the last stay beyond it.
    #[inline]
    pub fn plus(self, value: u32) -> Nimbers {
        const LOWER_HALVES: [u32; 5] = [0x5555_5555, 0x3333_3333, 0x0F0F_0F0F, 0x00FF_00FF, 0x0000_FFFF];
        let mut set = self.0;
        for (bit, lower) in LOWER_HALVES.into_iter().enumerate().filter(|(bit, _)| value >> bit & 1 == 1) {
            set = (set & lower) << (1 << bit) | set >> (1 << bit) & lower;
        }
        Nimbers(set | self.0 & 1 << Self::LARGE)
    }
}

impl BitAnd for Nimbers {
    type Output = Nimbers;

    #[inline]
    fn bitand(self, other: Nimbers) -> Nimbers {
        Nimbers(self.0 & other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Nimbers;

    #[test]
    fn a_sum_has_the_sum_of_every_value_that_a_member_stands_for() {
        for (member, value) in (0..100).flat_map(|member| (0..=Nimbers::LARGE).map(move |value| (member, value))) {
            let sum = Nimbers::only(member).plus(value);
            assert!(!(sum & Nimbers::only(member ^ value)).is_empty(), "*{member} + *{value}");
        }
    }
}
