//! Cards as the solver sees them: by their place among the cards that are left in their suit.
//!
//! A set of places is a word with sixteen bits for each suit. The lowest is the suit's strongest.

pub use crate::tricks::SUITS;

pub type Places = u64;

const SUIT_WIDTH: usize = 16;
/// Where there are trumps, they are this suit.
pub const TRUMP_SUIT: usize = 0;

#[inline]
pub const fn whole_suit(suit: usize) -> Places {
    top_places(suit, SUIT_WIDTH as u32)
}

/// The `count` strongest places of a suit.
#[inline]
pub const fn top_places(suit: usize, count: u32) -> Places {
    ((1 << count) - 1) << (SUIT_WIDTH * suit)
}

/// The card of `suit` that has `stronger` cards above it.
#[inline]
pub const fn place(suit: usize, stronger: u32) -> Places {
    1 << (SUIT_WIDTH as u32 * suit as u32 + stronger)
}

#[inline]
pub const fn suit_of(card: Places) -> usize {
    card.trailing_zeros() as usize / SUIT_WIDTH % SUITS
}

/// How many cards of its suit are stronger than `card`.
#[inline]
pub const fn depth_of(card: Places) -> u32 {
    card.trailing_zeros() % SUIT_WIDTH as u32
}

/// The places of its suit that are stronger than `card`.
#[inline]
pub const fn above(card: Places) -> Places {
    card - place(suit_of(card), 0)
}

/// The strongest of some cards of one suit, or nothing if there are none.
#[inline]
pub const fn strongest(cards: Places) -> Places {
    cards & cards.wrapping_neg()
}

/// The weakest of some cards of one suit. There must be one.
#[inline]
pub const fn weakest(cards: Places) -> Places {
    1 << cards.ilog2()
}

/// How many cards in a row `cards` has in `suit`, after its `skipped` strongest places.
#[inline]
pub const fn run_length(cards: Places, suit: usize, skipped: u32) -> u32 {
    (cards >> (SUIT_WIDTH as u32 * suit as u32 + skipped)).trailing_ones()
}

/// `cards` once `gone` has left play, and the weaker cards of its suit have moved up.
#[inline]
pub const fn close_gap(cards: Places, gone: Places) -> Places {
    let moving = whole_suit(suit_of(gone)) & !above(gone);
    (cards & !moving) | ((cards & moving & !gone) >> 1)
}

/// Undoes `close_gap` for `tops`, which are some of the strongest places of each suit.
#[inline]
pub const fn reopen_gap(tops: Places, gone: Places) -> Places {
    let moving = whole_suit(suit_of(gone)) & !above(gone);
    tops | ((tops & moving) << 1)
}

/// Each of `cards` alone, suit by suit from the strongest.
#[inline]
pub fn each(mut cards: Places) -> impl Iterator<Item = Places> {
    std::iter::from_fn(move || {
        let card = strongest(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}
