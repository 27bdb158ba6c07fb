//! Rules of thumb that the rule bot, the beginner and the hints share.
//!
//! Costs are in hundredths of a turn, as burdens are.

use cardrules_rules::doudizhu::{Board, Counts, Kind, Levels, Play, Turn, kinds};

use super::bombs::Bombs;

pub const LEVEL_OF_KING: u8 = 10;
pub const LEVEL_OF_TWO: u8 = 12;

/// A rival with this many cards to go, or fewer, could go out on a solo or a pair.
pub const RIVAL_NEARLY_OUT: usize = 2;
/// A rival with this many cards to go, or fewer, may need only a lead or two.
const RIVAL_SHORT: usize = 6;

// What it is worth to take the lead from a rival who is nearly out, is short, or is neither.
pub const LEAD_FROM_A_RIVAL_NEARLY_OUT: i32 = 900;
const LEAD_FROM_A_SHORT_RIVAL: i32 = 180;
const LEAD_FROM_A_LONG_RIVAL: i32 = 90;

/// The partner's play is beaten only to shed more than this.
const GAIN_TO_BEAT_PARTNER: i32 = 50;
/// A partner with this many cards or fewer is left to go out.
const PARTNER_NEARLY_OUT: usize = 3;

/// The burden that it is worth to take the lead from a rival who has that many cards to go.
pub fn worth_of_the_lead(shortest_rival: usize) -> i32 {
    if shortest_rival <= RIVAL_NEARLY_OUT {
        LEAD_FROM_A_RIVAL_NEARLY_OUT
    } else if shortest_rival <= RIVAL_SHORT {
        LEAD_FROM_A_SHORT_RIVAL
    } else {
        LEAD_FROM_A_LONG_RIVAL
    }
}

/// Whether to beat the partner with `play`, which makes the hand heavier by `cost`.
pub fn may_beat_partner(play: Play, cost: i32, partners_cards: usize) -> bool {
    cost < -GAIN_TO_BEAT_PARTNER
        && play.pattern.weight <= LEVEL_OF_KING
        && !play.pattern.kind.is_bomb()
        && partners_cards > PARTNER_NEARLY_OUT
}

/// Whether `cards` can all be played at once, with no card taken as wild.
pub fn is_one_play(cards: Counts, board: &Board) -> bool {
    kinds(cards, board.rules).iter().next().is_some()
}

/// Whether `play` uses up a whole bomb or the rocket as something less, such as a four with two.
pub fn swallows_a_bomb(play: Play) -> bool {
    let kind = play.pattern.kind;
    (Bombs::among(play.cards).any() || is_four_with_two(kind)) && !kind.is_bomb()
}

pub fn is_four_with_two(kind: Kind) -> bool {
    [Kind::FOUR_TWO_SOLO, Kind::FOUR_TWO_PAIR].contains(&kind)
}

/// All of `turns` but the pass.
pub fn plays_among(turns: &[Turn]) -> Vec<Play> {
    turns.iter().flatten().copied().collect()
}

/// Whether `play` gives away a 2 or a joker as a kicker.
pub fn has_a_high_kicker(play: Play) -> bool {
    let kickers = play.cards.beyond(play.pattern.body());
    play.pattern.kind.shape().kickers > 0
        && !(kickers.at_least(1) & Levels::starting_at(LEVEL_OF_TWO)).is_empty()
}
