//! Groups the cards into kinds that play and score alike, so that only one of each need be tried.

use cardrules_cards::{CardSet, Face, Rank, bits};
use cardrules_rules::pasur::{Board, CLUBS, Move, TEN_OF_DIAMONDS};

const KIND_COUNT: usize = 2 * Rank::IN_SUIT + 1;
/// A power of two over the deck's size. A table that long, indexed modulo it, needs no bounds check.
pub const LOOKUP_SIZE: usize = 64;

/// Each rank's club and then its other cards, with the ten of diamonds apart. A hand sorts so too.
pub const KINDS: [CardSet; KIND_COUNT] = {
    let (mut kinds, mut rank, mut count) = ([CardSet::EMPTY; KIND_COUNT], 0, 0);
    while rank < Rank::IN_SUIT {
        let cards = CardSet::rank(Rank::new(rank)).0;
        kinds[count] = CardSet(cards & CLUBS.0);
        if rank == Rank::TEN.index() {
            count += 1;
            kinds[count] = TEN_OF_DIAMONDS;
        }
        kinds[count + 1] = CardSet(cards & !CLUBS.0 & !TEN_OF_DIAMONDS.0);
        (rank, count) = (rank + 1, count + 2);
    }
    kinds
};

/// A card's place in `KINDS`.
#[inline]
pub fn kind_of(card: Face) -> usize {
    static KIND_OF: [u8; LOOKUP_SIZE] = {
        let (mut kinds, mut face) = ([0; LOOKUP_SIZE], 0);
        while face < Face::SUITED {
            while !KINDS[kinds[face] as usize].contains(Face::at(face)) {
                kinds[face] += 1;
            }
            face += 1;
        }
        kinds
    };
    KIND_OF[card.index() % LOOKUP_SIZE].into()
}

/// The moves of the lowest card of each kind in `cards`, in the order of a sorted hand.
#[inline]
pub fn distinct_moves_of(board: &Board, cards: CardSet, mut each: impl FnMut(Move)) {
    let kinds: u64 = cards.iter().fold(0, |kinds, card| kinds | 1 << kind_of(card));
    for card in bits(kinds).filter_map(|kind| (KINDS[kind] & cards).first()) {
        board.moves_of(CardSet::of(card), &mut each);
    }
}
