//! How a round moves the sides' levels.

use super::{Level, SEATS, partner_of, side_of};

/// The score of a side that is at the ace. One more wins the match.
pub const ACE_SCORE: i32 = Level::COUNT as i32 - 1;

/// Where the match stands before a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// By side.
    pub scores: [i32; 2],
    /// The side at whose level the round is played.
    pub owner: usize,
    /// By side: the rounds at its own ace that it has failed in.
    pub ace_failures: [u32; 2],
    /// So many of those send a side back to 2.
    pub ace_tries: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// By seat.
    pub points: [i32; SEATS],
    pub ace_failures: [u32; 2],
}

/// The levels that the side of the first seat out has earned, where the seats went `out` in order.
#[inline]
pub fn levels_earned(out: &[u8]) -> i32 {
    let partner = partner_of(out[0].into());
    SEATS as i32
        - out.iter().position(|&seat| usize::from(seat) == partner).unwrap_or(SEATS - 1) as i32
}

impl Standing {
    pub fn score(&self, out: &[u8]) -> Score {
        let (winner, earned) = (side_of(out[0].into()), levels_earned(out));
        let (mut points, mut ace_failures) = ([0; 2], self.ace_failures);
        points[winner] = earned.min(ACE_SCORE - self.scores[winner]);
        if self.scores[self.owner] == ACE_SCORE {
            let failures = &mut ace_failures[self.owner];
            if winner == self.owner && earned > 1 {
                points[winner] = 1;
            } else if self.ace_tries.is_some_and(|tries| failures.saturating_add(1) >= tries) {
                (points[self.owner], *failures) = (-ACE_SCORE, 0);
            } else {
                *failures = failures.saturating_add(1);
            }
        }
        Score { points: std::array::from_fn(|seat| points[side_of(seat)]), ace_failures }
    }
}
