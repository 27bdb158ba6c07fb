//! The order in which cards are listed: by suit, then from the 2 up to the ace.

use cardrules_cards::{CardSet, Face, Rank, Suit};

/// Shows `each` of `cards` in that order, leaving out jokers.
#[inline]
pub fn for_each_in_order(cards: CardSet, mut each: impl FnMut(Face)) {
    let aces = CardSet::rank(Rank::ACE);
    for suit in Suit::ALL {
        let of_suit = cards & CardSet::suit(suit);
        (of_suit - aces).iter().for_each(&mut each);
        (of_suit & aces).iter().for_each(&mut each);
    }
}
