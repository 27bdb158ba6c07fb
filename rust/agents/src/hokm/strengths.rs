//! How the cards rank under one trump, as tables that are quick to read.

use cardrules_cards::{CardSet, Face};
use cardrules_rules::tricks::Trump;

use crate::tricks::whole_suit_of;

/// A card's worth is its strength in its suit, from 0 to 12, and this much more for a trump.
const TRUMP_WORTH: i32 = 13;

/// A place for every bit of a `CardSet`, so that looking up one of its cards needs no bounds check.
const TABLE_SIZE: usize = u64::BITS as usize;

pub struct Strengths {
    pub trump: Trump,
    worth: [i32; TABLE_SIZE],
    stronger: [CardSet; TABLE_SIZE],
}

impl Strengths {
    pub fn new(trump: Trump) -> Self {
        let mut worth = [0; TABLE_SIZE];
        let mut stronger = [CardSet::EMPTY; TABLE_SIZE];
        for card in CardSet::WITHOUT_JOKERS.iter() {
            let bonus = if trump.cards().contains(card) { TRUMP_WORTH } else { 0 };
            worth[card.index()] = i32::from(trump.strength(card)) + bonus;
            stronger[card.index()] =
                whole_suit_of(card).iter().filter(|&other| trump.beats(other, card)).collect();
        }
        Self { trump, worth, stronger }
    }

    /// The cards of its own suit that beat `card`.
    #[inline]
    pub fn stronger_than(&self, card: Face) -> CardSet {
        self.stronger[card.index()]
    }

    #[inline]
    pub fn worth(&self, card: Face) -> i32 {
        self.worth[card.index()]
    }

    pub fn lowest(&self, cards: CardSet) -> Option<Face> {
        cards.iter().min_by_key(|&card| self.worth(card))
    }

    pub fn highest(&self, cards: CardSet) -> Option<Face> {
        cards.iter().min_by_key(|&card| -self.worth(card))
    }
}
