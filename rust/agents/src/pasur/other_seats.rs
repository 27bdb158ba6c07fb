//! What the search expects of another seat: a better move is likelier, and none is ruled out.
//!
//! It is the same for every player, and is fitted to none.

use cardrules_cards::{CardSet, Face};

use crate::search::HASH_FACTOR;

/// A move that gives up this many points is e times less likely than the best one.
const CARELESSNESS: f32 = 0.25;
/// The odds of a move however poor, beside those of the best one.
const BLUNDER_ODDS: f32 = 0.02;
/// The most by which a player overrates one card against another, in points.
const WIDEST_WHIM: f32 = 0.6;

/// How likely a move is beside the best one, if it gives up `regret` points.
#[inline]
pub fn odds_of(regret: f32) -> f32 {
    BLUNDER_ODDS + (-regret / CARELESSNESS).exp()
}

/// How far the holder of `hand` overrates playing `card`. It is as good as random from one hand to
/// the next, so over many hands every reply that is nearly the best gets its share.
#[inline]
pub fn whim(hand: CardSet, card: Face) -> f32 {
    let scattered = hand.0.wrapping_mul(HASH_FACTOR).rotate_left(card.index() as u32);
    let [highest, ..] = scattered.wrapping_mul(HASH_FACTOR).to_be_bytes();
    WIDEST_WHIM / f32::from(u8::MAX) * f32::from(highest)
}
