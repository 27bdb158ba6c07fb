//! What a hand is worth before the play.

use cardrules_cards::{CardSet, Face, Rank, Suit};

use crate::tricks::whole_suit_of;

pub const ACES: CardSet = CardSet::rank(Rank::ACE);
const KINGS: CardSet = CardSet::rank(Rank::KING);
const QUEENS: CardSet = CardSet::rank(Rank::QUEEN);
const JACKS: CardSet = CardSet::rank(Rank::JACK);
const TENS: CardSet = CardSet::rank(Rank::TEN);

/// The cards of its suit that beat `card`.
#[inline]
pub fn above(card: Face) -> CardSet {
    if ACES.contains(card) {
        return CardSet::EMPTY;
    }
    whole_suit_of(card) & (CardSet(u64::MAX << card.index() << 1) | ACES)
}

/// The suit that `hand` does best to name.
#[inline]
pub fn best_trump(hand: CardSet) -> Suit {
    let worth = |&suit: &Suit| {
        let cards = hand & CardSet::suit(suit);
        let holds = |honours: CardSet| usize::from(!(cards & honours).is_empty());
        6 * cards.len() + 2 * holds(ACES) + 2 * holds(KINGS) + holds(QUEENS)
    };
    Suit::ALL.into_iter().max_by_key(worth).unwrap_or(Suit::SPADES)
}

/// Whether a Hakem with this hand should take every trick, even with no help from the widow.
pub fn is_unbeatable(hand: CardSet) -> bool {
    const ENOUGH_TO_DRAW_THE_REST: usize = 7;
    let trumps = hand & CardSet::suit(best_trump(hand));
    let is_winner = |card| (above(card) - hand).is_empty();
    let top_trumps = trumps.iter().filter(|&card| is_winner(card)).count();
    trumps.len() >= ENOUGH_TO_DRAW_THE_REST
        && top_trumps + trumps.len() >= Rank::IN_SUIT - 1
        && (hand - trumps).iter().all(is_winner)
}

/// What its side takes on average, of 165, if this dealt hand becomes Hakem.
/// The weights are a least-squares fit to rounds between rule bots, rounded.
pub fn expected_points(hand: CardSet) -> f32 {
    let trumps = hand & CardSet::suit(best_trump(hand));
    let others = hand - trumps;
    let count = |cards: CardSet| cards.len() as f32;
    73.0 + 5.5 * count(trumps)
        + 12.0 * count(trumps & ACES)
        + 5.0 * count(trumps & (KINGS | TENS))
        + 3.0 * count(trumps & (QUEENS | JACKS))
        + 9.0 * count(others & ACES)
        + 2.3 * count(others & (KINGS | QUEENS | TENS))
}
