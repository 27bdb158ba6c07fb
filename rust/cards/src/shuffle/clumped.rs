//! Orders whose round-robin deal keeps the cards of a rank together, so that bombs are common.

use super::words::Words;
use crate::Rank;

/// How many cards each hand is dealt.
const HAND_SIZE: usize = 17;

/// Each swap may break up two ranks. This many leave about three fours of a kind in three hands.
/// A seed's order depends on it.
const SWAPS: usize = 11;

/// Which card goes in each place. There must be enough `ranks`, one for each card, to fill `hands`.
pub fn clumped_order(ranks: &[Rank], hands: usize, words: &mut impl Words) -> Vec<usize> {
    let mut order: Vec<usize> = (0..ranks.len()).collect();
    words.shuffle(&mut order);
    let mut turns: Vec<usize> = (0..Rank::COUNT).collect();
    words.shuffle(&mut turns);
    // The cards after the hands stay where the fair shuffle put them.
    let mut row = order[..hands * HAND_SIZE].to_vec();
    row.sort_by_key(|&card| turns[ranks[card].index()]);
    for _ in 0..SWAPS {
        let (one, other) = (words.below(row.len()), words.below(row.len()));
        row.swap(one, other);
    }
    // A pile from the middle of the row has more broken ranks, so the piles go to the hands by lot.
    let mut piles: Vec<&[usize]> = row.chunks(HAND_SIZE).collect();
    words.shuffle(&mut piles);
    for (place, card) in order[..row.len()].iter_mut().enumerate() {
        *card = piles[place % hands][place / hands];
    }
    order
}
