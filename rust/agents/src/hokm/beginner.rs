//! A beginner's Hokm: it counts no cards, spends its high ones early, and overtakes its partner.

use std::cmp::Reverse;

use cardrules_cards::{CardSet, Face, Rank};
use cardrules_rules::MOST_SEATS;
use cardrules_rules::hokm::Table;
use cardrules_rules::tricks::Trump;

/// The place among `calls` of the longest suit in `hand`, and then of the strongest.
pub fn choose_trump(hand: CardSet, calls: &[Trump]) -> Option<usize> {
    (0..calls.len()).min_by_key(|&place| {
        let (call, trumps) = (calls[place], hand & calls[place].cards());
        Reverse((trumps.len(), trumps.iter().map(|card| call.strength(card)).sum::<u8>()))
    })
}

/// One of the mover's legal `cards`, which are in the game's order.
pub fn choose_card(table: &Table, cards: &[Face]) -> Option<Face> {
    let (trump, mut cards) = (table.trump, cards.to_vec());
    cards.sort_by_key(|&card| (trump.cards().contains(card), trump.strength(card)));
    let Some(trick) = table.trick else {
        return cards.into_iter().min_by_key(|&card| Reverse(trump.strength(card)));
    };
    let trusts_its_partner = table.seating.players() == MOST_SEATS
        && !table.seating.are_rivals(table.turn, trick.best_seat)
        && usize::from(trump.strength(trick.best_card)) == Rank::IN_SUIT - 1;
    let mut winners = cards.iter().copied().filter(|&card| trump.beats(card, trick.best_card));
    match winners.next().filter(|_| !trusts_its_partner) {
        None => cards.first().copied(),
        Some(ruff) if ruff.suit() != Some(trick.lead) => Some(ruff),
        weakest => winners.next_back().or(weakest),
    }
}
