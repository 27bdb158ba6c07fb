//! A beginner's Hokm.

use std::cmp::Reverse;

use cardrules_cards::{CardSet, Face};
use cardrules_rules::hokm::Table;
use cardrules_rules::tricks::Trump;

use crate::tricks::beginners_card;

/// The place among `calls` of the longest suit in `hand`, and then of the strongest.
pub fn choose_trump(hand: CardSet, calls: &[Trump]) -> Option<usize> {
    (0..calls.len()).min_by_key(|&place| {
        let (call, trumps) = (calls[place], hand & calls[place].cards());
        Reverse((trumps.len(), trumps.iter().map(|card| call.strength(card)).sum::<u8>()))
    })
}

/// One of the mover's legal `cards`, which are in the game's order.
pub fn choose_card(table: &Table, cards: &[Face]) -> Option<Face> {
    beginners_card(cards, table.trick, table.trump, table.seating.partner(table.turn))
}
