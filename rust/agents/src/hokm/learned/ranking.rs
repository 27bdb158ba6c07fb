//! Cards by their place among those that still count, since a king is an ace once the ace is gone.

use cardrules_cards::{CardSet, Face, Rank, Suit};
use cardrules_rules::hokm::{Seen, Table};
use cardrules_rules::tricks::Trump;

use crate::tricks::{SUITS, suit_of};

const IN_SUIT: u32 = Rank::IN_SUIT as u32;

/// Some cards of one suit, with a bit for each strength under the trump, the weakest lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holding(pub u32);

impl Holding {
    #[inline]
    pub fn of(cards: CardSet, suit: Suit, trump: Trump) -> Self {
        let ace_low = ((cards & CardSet::suit(suit)).0 >> (suit.index() * Rank::IN_SUIT)) as u32;
        let ace_high = ace_low >> 1 | (ace_low & 1) << (IN_SUIT - 1);
        let reversed = |bits: u32| bits.reverse_bits() >> (u32::BITS - IN_SUIT);
        Self(match trump {
            Trump::Suit(_) | Trump::Saras => ace_high,
            Trump::Naras => reversed(ace_high),
            Trump::Taknaras => reversed(ace_low),
        })
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// How many of these are stronger than `strength`.
    #[inline]
    pub fn above(self, strength: u32) -> usize {
        Self(self.0 >> strength >> 1).len()
    }

    /// Each card's strength, the strongest first.
    #[inline]
    pub fn strengths(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let top = self.0.checked_ilog2()?;
            self.0 ^= 1 << top;
            Some(top)
        })
    }
}

/// The card that is winning the open trick. It is the only played card that still counts.
pub fn winning_card(table: &Table) -> CardSet {
    table.trick.map_or(CardSet::EMPTY, |trick| CardSet::of(trick.best_card))
}

/// Whether the seat holds a weaker card than `card` with none that counts between them.
fn has_weaker_equal(seen: &Seen, card: Face) -> bool {
    let (trump, suit) = (seen.table.trump, suit_of(card));
    let weaker = (1 << trump.strength(card)) - 1;
    let own = Holding::of(seen.hand, suit, trump).0 & weaker;
    own > Holding::of(seen.unseen() | winning_card(seen.table), suit, trump).0 & weaker
}

#[inline]
pub fn list_unequal(seen: &Seen, cards: &mut Vec<Face>) {
    cards.extend(seen.legal().iter().filter(|&card| !has_weaker_equal(seen, card)));
}

/// The seat's weakest card that is as good as `card`, which it holds.
pub fn weakest_equal(seen: &Seen, card: Face) -> Face {
    let strength = |card: &Face| seen.table.trump.strength(*card);
    let of_suit = (seen.hand & CardSet::suit(suit_of(card))).iter();
    let no_stronger = of_suit.filter(|other| strength(other) <= strength(&card));
    no_stronger.filter(|&other| !has_weaker_equal(seen, other)).max_by_key(strength).unwrap_or(card)
}

/// The trump suit first, and the others in the order of `key`, so that suits' names do not matter.
pub fn suits_in_order<K: Ord>(trump: Trump, key: impl Fn(Suit) -> K) -> [Suit; SUITS] {
    let mut keyed = Suit::ALL.map(|suit| (trump != Trump::Suit(suit), key(suit), suit.index()));
    keyed.sort_unstable();
    keyed.map(|(_, _, index)| Suit::ALL[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_holding_agrees_with_the_rules_on_every_cards_strength() {
        for trump in [Trump::Suit(Suit::CLUBS), Trump::Saras, Trump::Naras, Trump::Taknaras] {
            for card in CardSet::WITHOUT_JOKERS.iter() {
                let holding = Holding::of(CardSet::of(card), suit_of(card), trump);
                assert_eq!(holding.0, 1 << trump.strength(card));
            }
        }
    }
}
