//! What a round is played for, and how each peasant settles with the landlord.

use super::bomb::BombFactor;
use super::deal::SEATS;
use crate::MOST_SEATS;

/// The bid, and all that multiplies it. It is small because a search copies it with each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stake {
    /// The bid times every factor so far that counts for all the seats.
    pub so_far: i32,
    /// The most that one peasant wins or pays. It is at most `CEILING`.
    pub cap: i32,
    /// What each seat holds. It can neither pay nor win more.
    pub holdings: [i32; SEATS],
    /// What a spring or an anti-spring multiplies the stake by.
    pub spring_factor: u16,
    /// How many bombs and rockets have been played.
    pub bombs: u8,
    /// In the order of `BombFactor`.
    pub bomb_factors: [u8; BombFactor::COUNT],
    /// For each peasant, its own factor times the landlord's against it.
    pub doubling: [u8; SEATS],
}

impl Stake {
    /// No stake grows past this, so that the landlord's score always fits 32 bits.
    pub const CEILING: i32 = 1_000_000_000;

    /// Holdings that limit no stake.
    pub const NO_PURSES: [i32; SEATS] = [i32::MAX; SEATS];

    /// For card play in which only the winner matters.
    pub const NOMINAL: Self = Self::new(1, 1);

    /// A table at which every bomb doubles, no seat does, and there is no cap.
    pub const fn new(bid: i32, spring_factor: u16) -> Self {
        Self {
            so_far: bid,
            cap: Self::CEILING,
            holdings: Self::NO_PURSES,
            spring_factor,
            bombs: 0,
            bomb_factors: [2; BombFactor::COUNT],
            doubling: [1; SEATS],
        }
    }

    /// The stake with one more factor that counts for all the seats.
    #[inline]
    #[must_use]
    pub fn times(self, factor: i32) -> Self {
        Self { so_far: self.so_far.saturating_mul(factor).min(Self::CEILING), ..self }
    }

    #[inline]
    pub fn add_bomb(&mut self, bomb: BombFactor) {
        *self = self.times(self.bomb_factors[bomb as usize].into());
        self.bombs = self.bombs.saturating_add(1);
    }

    /// The stake at the round's end, which alone tells whether it is a spring.
    #[inline]
    #[must_use]
    pub fn settled(self, spring: bool) -> Self {
        if spring { self.times(self.spring_factor.into()) } else { self }
    }

    /// What this peasant wins from the landlord or pays to it, if the landlord holds enough.
    #[inline]
    fn of_peasant(self, peasant: usize) -> i32 {
        self.times(self.doubling[peasant].into()).so_far.min(self.cap).min(self.holdings[peasant])
    }

    /// What each seat wins or pays. The landlord's is the sum of the peasants'.
    #[inline]
    pub fn by_seat(self, seats: usize, landlord: usize) -> [i32; MOST_SEATS] {
        let mut stakes = [0; MOST_SEATS];
        for peasant in (0..seats).filter(|&seat| seat != landlord) {
            stakes[peasant] = self.of_peasant(peasant);
            stakes[landlord] += stakes[peasant];
        }
        let holding = self.holdings[landlord];
        if stakes[landlord] > holding { scaled_to(holding, stakes, landlord) } else { stakes }
    }

    /// The most that `seat` can come to win or pay, under the cap and the purses.
    pub fn highest_for(self, seat: usize, seats: usize, landlord: usize) -> i32 {
        // A peasant's share of the landlord's holding may be larger while its double still counts.
        let [now, highest] = [self, Self { so_far: Self::CEILING, ..self }];
        now.by_seat(seats, landlord)[seat].max(highest.by_seat(seats, landlord)[seat])
    }

    /// What each seat scores. The scores sum to zero.
    #[inline]
    pub fn points(self, seats: usize, landlord: usize, landlord_won: bool) -> [i32; MOST_SEATS] {
        let stakes = self.by_seat(seats, landlord);
        std::array::from_fn(|seat| {
            let has_won = (seat == landlord) == landlord_won;
            if has_won { stakes[seat] } else { -stakes[seat] }
        })
    }
}

/// The peasants share what the landlord holds by their `stakes`, rounding down.
#[cold]
fn scaled_to(holding: i32, stakes: [i32; MOST_SEATS], landlord: usize) -> [i32; MOST_SEATS] {
    let share = |stake| i64::from(stake) * i64::from(holding) / i64::from(stakes[landlord]);
    let mut scaled = stakes.map(|stake| share(stake) as i32);
    scaled[landlord] = 0;
    scaled[landlord] = scaled.iter().sum();
    scaled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_peasant_settles_alone_and_then_meets_the_cap() {
        let stake = Stake { doubling: [1, 8, 2], ..Stake::new(1, 2) };
        assert_eq!(stake.points(3, 0, true), [10, -8, -2, 0]);
        assert_eq!(Stake { cap: 4, ..stake }.points(3, 0, false), [-6, 4, 2, 0]);
    }

    #[test]
    fn no_seat_pays_or_wins_more_than_it_holds() {
        let stake = Stake { doubling: [2, 1, 8], ..Stake::new(40, 2) };
        assert_eq!(Stake { holdings: [1000, 200, 100], ..stake }.by_seat(3, 1), [80, 180, 100, 0]);
        assert_eq!(Stake { holdings: [1000, 90, 100], ..stake }.by_seat(3, 1), [40, 90, 50, 0]);
        assert_eq!(Stake { holdings: [1000, 10, 100], ..stake }.by_seat(3, 1), [4, 9, 5, 0]);
    }

    #[test]
    fn each_sort_of_bomb_has_its_own_factor() {
        let mut stake = Stake { bomb_factors: [2, 3, 5, 7, 11], ..Stake::NOMINAL };
        stake.add_bomb(BombFactor::Hard);
        stake.add_bomb(BombFactor::Long);
        assert_eq!((stake.so_far, stake.bombs), (21, 2));
    }

    #[test]
    fn the_largest_stakes_stop_at_the_ceiling() {
        let mut stake = Stake { doubling: [16; SEATS], ..Stake::new(8, 1000) };
        (0..40).for_each(|_| stake.add_bomb(BombFactor::Rocket));
        let most = Stake::CEILING;
        assert_eq!(stake.settled(true).points(3, 1, true), [-most, 2 * most, -most, 0]);
    }
}
