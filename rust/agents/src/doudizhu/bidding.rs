//! Whether a hand is worth a bid.

use cardrules_cards::CardSet;
use cardrules_rules::MOST_SEATS;
use cardrules_rules::doudizhu::{
    Board, Counts, HAND_SIZE, Position, SEATS, SeenInBidding, Stake, counts_of,
};

use super::open_handed::play_out;
use super::planner::Planner;
use super::rule_bot::burden_of;
use super::search::{NOTHING_BARRED, SWAPS, value_of};
use crate::search::{Decision, Halt, Hidden, QuickRandom, Watch};

/// A hand of this burden is half as likely to bid as a very light one.
const BURDEN_AT_EVEN_ODDS_OF_A_BID: f32 = 350.0;
/// How sharply the chance of a bid falls as the burden passes that.
const BID_FALLOFF: i32 = 4;

fn chance_of_bidding(hand: Counts, planner: &mut Planner) -> f32 {
    let heaviness = planner.burden(hand).max(0) as f32 / BURDEN_AT_EVEN_ODDS_OF_A_BID;
    1.0 / (1.0 + heaviness.powi(BID_FALLOFF))
}

/// The greatest burden with which to be landlord at that stake.
fn heaviest_hand_worth(stake: i32) -> i32 {
    match stake {
        ..=1 => 400,
        2 => 300,
        _ => 200,
    }
}

/// The highest of the `stakes` on offer that the hand is worth, or `None` to pass.
pub fn bid(seen: &SeenInBidding, stakes: &[i32]) -> Option<i32> {
    let burden = burden_of(counts_of(seen.hand.iter()));
    stakes.iter().copied().filter(|&stake| burden <= heaviest_hand_worth(stake)).max()
}

/// Whether to be landlord or peasant. Seats are counted from the one that decides, which is 0.
pub struct Bidding {
    seen: SeenInBidding,
    hidden: Hidden,
    /// The other seat that holds the bid.
    rival: Option<usize>,
}

/// A guess at the hands before the landlord takes the kitty.
pub struct Deal {
    hands: [Counts; SEATS],
    kitty: Counts,
}

impl Bidding {
    const AS_LANDLORD: usize = 0;
    const AS_PEASANT: usize = 1;

    /// `None` unless the hand is of the size that is dealt.
    pub fn new(seen: &SeenInBidding) -> Option<Self> {
        if seen.hand.len() != HAND_SIZE {
            return None;
        }
        let mut sizes = [0; MOST_SEATS];
        sizes[1..SEATS].fill(HAND_SIZE);
        let hidden = Hidden::new(CardSet::ALL - seen.hand, sizes, NOTHING_BARRED)?;
        let rival = seen.bidder.filter(|&bidder| bidder != seen.seat);
        let rival = rival.map(|bidder| (bidder + SEATS - seen.seat) % SEATS);
        Some(Self { seen: *seen, hidden, rival })
    }

    /// The points to expect if the bidding ended with a bid of `stake`, or with a pass for `None`.
    /// `values` are the search's estimates for this decision.
    pub fn points(&self, stake: Option<i32>, values: &[f64]) -> f64 {
        const PEASANTS: f64 = (SEATS - 1) as f64;
        match stake {
            Some(stake) => PEASANTS * f64::from(stake) * values[Self::AS_LANDLORD],
            None => f64::from(self.seen.stake) * values[Self::AS_PEASANT],
        }
    }
}

impl Decision for Bidding {
    type World = Deal;
    type Scratch = Planner;

    fn scratch(&self) -> Planner {
        Planner::default()
    }

    fn nudges(&self, _: &mut Planner) -> Vec<f32> {
        vec![0.0; 2]
    }

    fn sample(&self, random: &mut QuickRandom, planner: &mut Planner) -> Deal {
        let plausible = |seat, hand: CardSet| {
            if Some(seat) == self.rival {
                chance_of_bidding(counts_of(hand.iter()), planner)
            } else {
                1.0
            }
        };
        let swaps = if self.rival.is_some() { SWAPS } else { 0 };
        let [_, second, third, _, undealt] = self.hidden.sample(random, swaps, plausible);
        let hands = [self.seen.hand, second, third].map(|hand| counts_of(hand.iter()));
        Deal { hands, kitty: counts_of(undealt.iter()) }
    }

    fn play_out(
        &self,
        deal: &Deal,
        choice: usize,
        planner: &mut Planner,
        _: &mut Watch,
    ) -> Result<f32, Halt> {
        // Where nobody has bid, the next seat stands for whoever will.
        let landlord = if choice == Self::AS_LANDLORD { 0 } else { self.rival.unwrap_or(1) };
        let mut hands = deal.hands;
        hands[landlord] += deal.kitty;
        let board = Board::opening(SEATS, landlord, self.seen.rules, Stake::NOMINAL);
        Ok(value_of(board.are_allies(0, play_out(Position::new(hands, board), planner))))
    }
}
