//! What a round is played for.

/// The bid, and all that multiplies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stake {
    /// The stake when the bidding ended.
    pub bid: i32,
    /// How many bombs and rockets have been played.
    pub bombs: u32,
    /// What a spring or an anti-spring multiplies the stake by.
    pub spring_factor: i32,
}

const BOMB_FACTOR: i32 = 2;

impl Stake {
    /// For card play in which only the winner matters.
    pub const NOMINAL: Self = Self::new(1, 1);

    pub const fn new(bid: i32, spring_factor: i32) -> Self {
        Self { bid, bombs: 0, spring_factor }
    }

    /// The stake that `bombs` have brought to `so_far`.
    pub const fn having_reached(so_far: i32, bombs: u32, spring_factor: i32) -> Self {
        Self { bid: so_far / BOMB_FACTOR.saturating_pow(bombs), bombs, spring_factor }
    }

    /// The stake before anyone knows whether the round is a spring.
    #[inline]
    pub const fn so_far(self) -> i32 {
        self.bid.saturating_mul(BOMB_FACTOR.saturating_pow(self.bombs))
    }

    /// What each peasant wins or pays.
    #[inline]
    pub const fn settled(self, spring: bool) -> i32 {
        if spring { self.so_far().saturating_mul(self.spring_factor) } else { self.so_far() }
    }
}
