//! A beginner's Shelem: it bids on aces and length alone, and pays no heed to the point cards.

use cardrules_cards::{CardSet, Face};
use cardrules_rules::shelem::{Seen, WIDOW_SIZE, partner_of};
use cardrules_rules::tricks::Trump;

use super::Auction;
use super::hand::{ACES, best_trump};
use crate::tricks::beginners_card;

/// It makes the lowest legal bid, unless that is more than this. Whose bid stands is all one to it.
pub fn limit(auction: &Auction) -> f32 {
    let hand = auction.hand;
    let trumps = hand & CardSet::suit(best_trump(hand));
    auction.scaled(60.0 + 10.0 * (trumps.len() + (hand & ACES).len()) as f32)
}

/// Its lowest cards that are no trumps.
pub fn discard(cards: CardSet) -> CardSet {
    let trump = Trump::Suit(best_trump(cards));
    let mut cards: Vec<Face> = cards.iter().collect();
    cards.sort_by_key(|&card| (trump.cards().contains(card), trump.strength(card)));
    cards.into_iter().take(WIDOW_SIZE).collect()
}

/// One of some legal `cards`, which are in the game's order.
pub fn choose_card(seen: &Seen, cards: &[Face]) -> Option<Face> {
    let table = seen.table;
    let trump = Trump::Suit(table.trump.unwrap_or_else(|| best_trump(seen.hand)));
    let strongest_trump = cards.iter().copied().rfind(|&card| trump.cards().contains(card));
    strongest_trump
        .filter(|_| table.trump.is_none())
        .or_else(|| beginners_card(cards, table.trick, trump, Some(partner_of(table.turn))))
}
