//! The points that a call of trump is likely to bring, by a linear model of the Hakem's first cards.
//!
//! `examples/fit_trump.rs` fits it to rounds between rule bots. A change to the features calls for
//! a new fit.

use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::MOST_SEATS;
use cardrules_rules::tricks::Trump;

pub use super::calls::NAMING_CARDS;
use crate::linear::{dot, read_rows};
use crate::search::QuickRandom;

const FEWEST_PLAYERS: usize = 2;
/// Cards weaker than this, a 9's strength, differ too little for a fit to tell them apart.
const WEAKEST_NOTED: u8 = 7;
const NOTED_STRENGTHS: usize = 6;
/// What a step of strength is worth below that, in points. It only settles ties.
const POINTS_PER_STEP: f32 = 0.0005;
/// How many hands stand for all that a redeal may bring.
const FRESH_HANDS: usize = 256;

// Where each group of features starts.
const TRUMP_COUNT: usize = 0;
const TRUMPS: usize = TRUMP_COUNT + NAMING_CARDS + 1;
const PLAIN_CARDS: usize = TRUMPS + NOTED_STRENGTHS;
const PLAIN_LENGTH: usize = PLAIN_CARDS + NOTED_STRENGTHS;
pub const FEATURES: usize = PLAIN_LENGTH + 1;
/// For each number of players, one for a suit and one for a call with no trump.
pub const ROWS: usize = 2 * (MOST_SEATS - FEWEST_PLAYERS + 1);

static FITTED: [[f32; FEATURES]; ROWS] = read_rows(include_bytes!("trump_model.bin"));

pub fn row(players: usize, call: Trump) -> usize {
    let table = players.clamp(FEWEST_PLAYERS, MOST_SEATS) - FEWEST_PLAYERS;
    2 * table + usize::from(call.cards().is_empty())
}

pub fn features(hand: CardSet, call: Trump) -> [f32; FEATURES] {
    let mut features = [0.0; FEATURES];
    features[TRUMP_COUNT + (hand & call.cards()).len().min(NAMING_CARDS)] = 1.0;
    for card in (hand & CardSet::WITHOUT_JOKERS).iter() {
        if let Some(step) = call.strength(card).checked_sub(WEAKEST_NOTED) {
            let group = if call.cards().contains(card) { TRUMPS } else { PLAIN_CARDS };
            features[group + usize::from(step)] += 1.0;
        }
    }
    let lengths = Suit::ALL.map(|suit| ((hand - call.cards()) & CardSet::suit(suit)).len());
    features[PLAIN_LENGTH] = lengths.into_iter().max().unwrap_or(0) as f32;
    features
}

/// The points to expect for a Hakem who makes `call` on `hand`.
pub fn points(hand: CardSet, call: Trump, players: usize) -> f32 {
    let steps: f32 = (hand & call.cards()).iter().map(|card| f32::from(call.strength(card))).sum();
    dot(&FITTED[row(players, call)], &features(hand, call)) + POINTS_PER_STEP * steps
}

/// The points of the best of `calls`.
fn best_points(hand: CardSet, calls: &[Trump], players: usize) -> f32 {
    calls.iter().map(|&call| points(hand, call, players)).fold(f32::NEG_INFINITY, f32::max)
}

/// The mean of `best_points` over fresh hands. It draws the same ones each time.
pub fn points_after_a_redeal(calls: &[Trump], players: usize) -> f32 {
    let mut random = QuickRandom::new(&[0; 32], 0);
    let mut cards: Vec<Face> = CardSet::WITHOUT_JOKERS.iter().collect();
    let mut total = 0.0;
    for _ in 0..FRESH_HANDS {
        random.shuffle(&mut cards);
        total += best_points(cards[..NAMING_CARDS].iter().copied().collect(), calls, players);
    }
    total / FRESH_HANDS as f32
}
