//! The cards worth trying at a turn, with those that are sure to come to the same thing left out.

use arrayvec::ArrayVec;

use super::following::Following;
use super::layout::{LEADER, Layout};
use super::leading::Leading;
use super::places::{Places, SUITS, above, strongest, suit_of, weakest, whole_suit};
use super::trick::Trick;

const MOST_CARDS: usize = 13;

/// Cards of one hand with no live card between them, so that any stands for all.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cards: Places,
    promise: i32,
}

impl Choice {
    #[inline]
    pub fn card(self) -> Places {
        strongest(self.cards)
    }

    /// The cards that share this choice's result, if `decisive` decided it.
    #[inline]
    pub fn alike(self, decisive: Places) -> Places {
        if self.cards & decisive == 0 {
            whole_suit(suit_of(self.cards)) & !decisive
        } else {
            self.cards
        }
    }

    /// `decisive`, widened so that these cards are equals in every layout that it stands for.
    #[inline]
    pub fn kept_together(self, decisive: Places) -> Places {
        let last = weakest(self.cards);
        if self.cards & decisive == 0 { decisive } else { decisive | above(last) | last }
    }
}

/// Yields the choices of the seat to move, the most promising first.
#[derive(Default)]
pub struct Choices(ArrayVec<Choice, MOST_CARDS>);

impl Choices {
    /// `hint` is a lead that did well in a similar layout, or nothing.
    #[inline]
    pub fn add_leads(&mut self, layout: &Layout, hint: Places) {
        for suit in (0..SUITS).filter(|&suit| layout.holding(LEADER, suit) != 0) {
            let leading = Leading::new(layout, suit, hint);
            self.add(layout.holding(LEADER, suit), 0, |cards| leading.promise(cards));
        }
    }

    #[inline]
    pub fn add_answers(&mut self, layout: &Layout, trick: &Trick) {
        let following = Following::new(layout, trick);
        let playable = layout.playable(trick.size, trick.led);
        self.add(playable, trick.played & !trick.best, |cards| following.promise(cards));
    }

    #[inline]
    fn add(&mut self, mut held: Places, beaten: Places, promise: impl Fn(Places) -> i32) {
        while held != 0 {
            let joined = held | beaten;
            // The carry of this sum runs through the unbroken row that starts at the first card.
            let cards = held & !(joined + strongest(held));
            self.0.push(Choice { cards, promise: promise(cards) });
            held ^= cards;
        }
    }
}

impl Iterator for Choices {
    type Item = Choice;

    /// The first choice is usually enough, so they are not sorted beforehand.
    #[inline]
    fn next(&mut self) -> Option<Choice> {
        let best = (0..self.0.len()).max_by_key(|&index| self.0[index].promise)?;
        Some(self.0.swap_remove(best))
    }
}
