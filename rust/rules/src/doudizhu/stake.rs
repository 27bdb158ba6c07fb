//! What a round is played for.

/// The bid, and all that multiplies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stake {
    /// The bid times every factor so far. Only the round's end tells whether it is a spring.
    pub so_far: i32,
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
        Self { so_far: bid, bombs: 0, spring_factor }
    }

    #[inline]
    pub fn add_bomb(&mut self) {
        self.bombs += 1;
        self.so_far = self.so_far.saturating_mul(BOMB_FACTOR);
    }

    /// What each peasant wins or pays.
    #[inline]
    pub const fn settled(self, spring: bool) -> i32 {
        if spring { self.so_far.saturating_mul(self.spring_factor) } else { self.so_far }
    }
}
