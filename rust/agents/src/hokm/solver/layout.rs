//! The hands at the start of a trick, with the seats counted from its leader.

use cardrules_rules::MOST_SEATS;

use super::places::{Places, TRUMP_SUIT, close_gap, weakest, whole_suit};
use super::shape::Shape;
use super::trick::Trick;

pub const LEADER: usize = 0;
pub const SECOND: usize = 1;
/// With two players, this seat and the next hold nothing.
pub const PARTNER: usize = 2;
pub const FOURTH: usize = 3;

#[inline]
pub const fn partner_of(seat: usize) -> usize {
    seat ^ 2
}

#[inline]
pub const fn rivals_of(seat: usize) -> [usize; 2] {
    [seat ^ 1, seat ^ 3]
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// They do not change during a trick, since each seat plays to it only once.
    pub hands: [Places; MOST_SEATS],
    pub shape: Shape,
    /// The whole trump suit, or nothing.
    pub trumps: Places,
    pub players: usize,
    pub tricks_left: u32,
}

impl Layout {
    #[inline]
    pub fn length(&self, seat: usize, suit: usize) -> u32 {
        self.shape.length(seat, suit)
    }

    #[inline]
    pub fn trump_length(&self, seat: usize) -> u32 {
        if self.trumps == 0 { 0 } else { self.length(seat, TRUMP_SUIT) }
    }

    #[inline]
    pub fn holding(&self, seat: usize, suit: usize) -> Places {
        self.hands[seat] & whole_suit(suit)
    }

    /// The cards that `seat` may play when `led` is the suit led, or nothing for the lead itself.
    #[inline]
    pub fn playable(&self, seat: usize, led: Places) -> Places {
        let following = self.hands[seat] & led;
        if following == 0 { self.hands[seat] } else { following }
    }

    /// The layout for the trick after `trick`, which is complete.
    #[inline]
    pub fn after(&self, trick: &Trick) -> Self {
        let mut hands = self.hands;
        let mut played = trick.played;
        // The weakest goes first, so that the others keep their places until their turn.
        while played != 0 {
            let gone = weakest(played);
            hands = hands.map(|hand| close_gap(hand, gone));
            played ^= gone;
        }
        let shape = self.shape.0 - trick.spent.0;
        let turned_bits = (Shape::SEAT_BITS * trick.best_seat) as u32;
        let (hands, shape) = if self.players == 2 {
            let hands = [hands[trick.best_seat], hands[1 - trick.best_seat], 0, 0];
            (hands, u64::from((shape as u32).rotate_right(turned_bits)))
        } else {
            let hands = std::array::from_fn(|seat| hands[(seat + trick.best_seat) % MOST_SEATS]);
            (hands, shape.rotate_right(turned_bits))
        };
        Self { hands, shape: Shape(shape), tricks_left: self.tricks_left - 1, ..*self }
    }
}
