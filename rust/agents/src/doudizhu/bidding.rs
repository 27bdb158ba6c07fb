//! The rule bot before the card play: what a hand is worth, judged by its burden.

use cardrules_rules::doudizhu::{HAND_SIZE, MOST_WILD_RANKS, SEATS, SeenInBidding, counts_of};

use super::planner::Planner;
use super::rule_bot::burden_of;

// These numbers are rounded from rounds that the rule bot played against itself.

// How much lighter than on a plain table a hand must be, to be worth as much.
const LIGHTER_BY_WILD_RANKS_SHOWN: [i32; MOST_WILD_RANKS + 1] = [0, 260, 430];
const LIGHTER_FOR_TWO_PLAYERS: i32 = 165;
const LIGHTER_IF_CLUMPED: i32 = 300;

/// The heaviness that a landlord can afford for having only one peasant against it.
const EDGE_OVER_A_LONE_PEASANT: i32 = 150;
const EDGE_LOST_PER_SPARED_CARD: i32 = 60;

/// How a hand's heaviness tells on the result.
struct Odds {
    /// The heaviness at which it is as likely to win as to lose.
    even_at: i32,
    /// A hand that is this much lighter than that wins about seven rounds in eight.
    span: f64,
}

const ODDS_WITH_THE_KITTY: Odds = Odds { even_at: 190, span: 330.0 };
/// Against a seat that has bid or doubled.
const ODDS_WITHOUT_THE_KITTY: Odds = Odds { even_at: 210, span: 750.0 };

/// The hand's burden, moved onto the scale of a plain table.
fn heaviness(seen: &SeenInBidding) -> i32 {
    let hand = counts_of(seen.hand().iter());
    let burden = if seen.wild.is_none() {
        burden_of(hand)
    } else {
        let plain = Planner::default().plain_hand(hand, seen.wild, 0);
        burden_of(plain.cards) + plain.burden_of_wilds
    };
    burden + LIGHTER_BY_WILD_RANKS_SHOWN[seen.wild.levels().len()] + lightness_of_the_deal(seen)
}

/// How much lighter this table's deck and shuffle make every hand.
pub(super) fn lightness_of_the_deal(seen: &SeenInBidding) -> i32 {
    let of_the_deck = if seen.seats < SEATS { LIGHTER_FOR_TWO_PLAYERS } else { 0 };
    let of_the_shuffle = if seen.is_clumped { LIGHTER_IF_CLUMPED } else { 0 };
    of_the_deck + of_the_shuffle
}

fn landlords_edge(seen: &SeenInBidding, spared: u8) -> i32 {
    if seen.seats == SEATS {
        return 0;
    }
    EDGE_OVER_A_LONE_PEASANT - EDGE_LOST_PER_SPARED_CARD * i32::from(spared)
}

/// The greatest heaviness with which to be landlord at that stake.
fn heaviest_hand_worth(stake: i32) -> i32 {
    match stake {
        ..=1 => 400,
        2 => 300,
        _ => 200,
    }
}

/// The highest of the `stakes` on offer that the hand is worth, or `None` to pass.
pub fn bid(seen: &SeenInBidding, stakes: &[i32]) -> Option<i32> {
    let heaviness = heaviness(seen) - landlords_edge(seen, seen.spared + 1);
    stakes.iter().copied().filter(|&stake| heaviness <= heaviest_hand_worth(stake)).max()
}

/// Once there is a landlord: from -1 for a sure loss to 1 for a sure win.
pub fn outlook(seen: &SeenInBidding) -> f64 {
    let has_kitty = seen.hand().len() > HAND_SIZE;
    let odds = if has_kitty { ODDS_WITH_THE_KITTY } else { ODDS_WITHOUT_THE_KITTY };
    let edge = landlords_edge(seen, seen.spared);
    let even_at = odds.even_at + if seen.bidder == Some(seen.seat) { edge } else { -edge };
    (f64::from(even_at - heaviness(seen)) / odds.span).tanh()
}
