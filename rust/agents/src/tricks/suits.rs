//! The suit of a card, which every card in a trick has.

use cardrules_cards::{CardSet, Face, Suit};

pub const SUITS: usize = Suit::ALL.len();

#[inline]
pub fn suit_of(card: Face) -> Suit {
    card.suit().expect("tricks are played with no jokers")
}

/// All the cards of the suit of `card`.
#[inline]
pub fn whole_suit_of(card: Face) -> CardSet {
    card.suit().map_or(CardSet::EMPTY, CardSet::suit)
}
