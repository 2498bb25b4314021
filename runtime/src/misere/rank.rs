//! An order of game trees that does not depend on which was stored first, so that results print alike in every run
//! and on every machine.

/// A game ranks above each of its options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub birthday: u32,
    digest: u32,
}

impl Rank {
    pub const fn plain(birthday: u32) -> Self {
        Rank { birthday, digest: 0 }
    }

    /// The rank of a game with these options, in any order.
    pub fn above(options: impl Iterator<Item = Rank>) -> Self {
        options.fold(Rank::default(), |rank, option| Rank {
            birthday: rank.birthday.max(option.birthday + 1),
            digest: rank.digest.wrapping_add(option.scrambled()),
        })
    }

    /// The rank of a sum of these games, in any order. Its birthday can double with each move, so a late one is only
    /// held to be no earlier than any summand's.
    pub fn of_sum(summands: impl Iterator<Item = Rank>) -> Self {
        const LATE: u32 = 1 << 31;
        let later = |a: u32, b: u32| a.saturating_add(b).min(LATE).max(a).max(b);
        summands.fold(Rank::default(), |rank, summand| Rank {
            birthday: later(rank.birthday, summand.birthday),
            digest: rank.digest.wrapping_add(summand.scrambled()),
        })
    }

    /// Tells an option of Right's from the same option of Left's.
    pub fn marked(self) -> Self {
        Rank { digest: self.scrambled(), ..self }
    }

    /// The printed order depends on this, so it is no library's hash, which may vary with the version or the machine.
    fn scrambled(self) -> u32 {
        const MULTIPLIER: u64 = 0xf135_7aea_2e62_a9c5;
        let hash = |words: &[u64]| {
            words.iter().fold(0, |hash: u64, &word| hash.wrapping_add(word).wrapping_mul(MULTIPLIER)).rotate_left(26)
        };
        let first = hash(&[1, self.birthday.into(), self.digest.into()]);
        (hash(&[first ^ first >> 32]) >> 32) as u32
    }
}
