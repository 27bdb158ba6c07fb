//! Which cards are alike, so that the solver looks at only one of the boards that differ by them.

use cardrules_cards::{CardSet, Rank};
use cardrules_rules::pasur::{CLUBS, Move, TEN_OF_DIAMONDS};

// How far each suit lies above the clubs in a `CardSet`.
const DIAMONDS: usize = Rank::IN_SUIT;
const HEARTS: usize = 2 * Rank::IN_SUIT;
const SPADES: usize = 3 * Rank::IN_SUIT;

/// Diamonds, hearts and spades of one rank are alike, but for the ten of diamonds. This moves
/// them to spades first, then hearts, so that tables which differ only so become one.
#[inline]
pub fn settled(cards: CardSet) -> CardSet {
    let plain = (cards - TEN_OF_DIAMONDS).0;
    let [diamonds, hearts, spades] =
        [DIAMONDS, HEARTS, SPADES].map(|shift| plain >> shift & CLUBS.0);
    let once = diamonds | hearts | spades;
    let twice = diamonds & hearts | (diamonds | hearts) & spades;
    let thrice = diamonds & hearts & spades;
    CardSet(once << SPADES | twice << HEARTS | thrice << DIAMONDS)
        | (cards & (CLUBS | TEN_OF_DIAMONDS))
}

/// `hand` with only one of any cards that are alike.
#[inline]
pub fn without_twins(hand: CardSet) -> CardSet {
    let plain = (hand - CLUBS - TEN_OF_DIAMONDS).0;
    hand - CardSet((plain >> Rank::IN_SUIT | plain >> (2 * Rank::IN_SUIT)) & plain)
}

/// The card about to be played may be on a settled table too, standing in for one like it.
/// Then the next free suit takes its place, on the table and among the cards captured.
#[inline]
pub fn make_room(table: &mut CardSet, made: &mut Move) {
    if !table.contains(made.card) {
        return;
    }
    let free = CardSet::rank(made.card.rank()) - *table;
    let (card, twin) = (CardSet::of(made.card), CardSet(1 << (free.0 | 1).ilog2()));
    *table = (*table - card) | twin;
    if made.captured.contains(made.card) {
        made.captured = (made.captured - card) | twin;
    }
}
