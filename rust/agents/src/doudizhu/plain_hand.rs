//! Turns a hand into the plain one that it will most likely be played as, so that the estimates of
//! a plain table serve every table.

use cardrules_rules::doudizhu::{Counts, Levels, MOST_OF_A_RANK, SUITED, Wild};

use super::planner::Planner;

/// What a wild card is worth beyond its best use today, since it may yet find a better one.
const WORTH_OF_A_CHOICE: i32 = 40;
/// What a wild card takes off a burden, where there is no time to ask what it should stand for.
const ROUGH_WORTH_OF_A_WILD: i32 = 100;

/// The plain cards that a hand amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlainHand {
    pub cards: Counts,
    /// How many more cards its holder may be left with.
    pub spared: usize,
    /// To add to the burden of `cards`.
    pub burden_of_wilds: i32,
}

impl Planner {
    /// `hand` with its wild cards put to their best use, less its worst `spared` cards.
    #[inline]
    pub fn plain_hand(&mut self, hand: Counts, wild: Wild, spared: usize) -> PlainHand {
        let mut plain = PlainHand { cards: hand, spared, burden_of_wilds: 0 };
        if wild.is_mixed(hand) {
            let wilds = wild.wilds_in(hand).len();
            plain.cards = self.with_wilds_placed(wild.naturals_in(hand), wilds);
            plain.burden_of_wilds = -WORTH_OF_A_CHOICE * wilds as i32;
        }
        while plain.spared > 0
            && let Some(lighter) = self.without_worst_card(plain.cards)
        {
            plain.cards = lighter;
            plain.spared -= 1;
        }
        plain
    }

    /// The burden of a hand on any table.
    #[inline]
    pub fn burden_under(&mut self, hand: Counts, wild: Wild, spared: usize) -> i32 {
        let plain = self.plain_hand(hand, wild, spared);
        self.burden(plain.cards) + plain.burden_of_wilds
    }

    /// Much quicker than `burden_under`, and good enough to order moves by.
    #[inline(always)]
    pub fn rough_burden(&mut self, hand: Counts, wild: Wild) -> i32 {
        if wild.is_none() {
            return self.burden(hand);
        }
        self.burden(wild.naturals_in(hand))
            - ROUGH_WORTH_OF_A_WILD * wild.wilds_in(hand).len() as i32
    }

    /// Adds `wilds` cards to `cards`, each time where they shed the most burden apiece.
    fn with_wilds_placed(&mut self, mut cards: Counts, mut wilds: usize) -> Counts {
        while wilds > 0 {
            let before = self.burden(cards);
            // A wild card is of use only on a rank that is held, or in a chain next to one.
            let held = cards.at_least(1);
            let near = (held.with_neighbours() & Levels::CHAINABLE) - held;
            let (mut best, mut best_gain) = (Counts::NONE, i32::MIN);
            for level in ((held & SUITED) - cards.at_least(MOST_OF_A_RANK)).chain(near) {
                let short_of_a_bomb = MOST_OF_A_RANK - cards.get(level);
                let may_make_a_bomb = held.contains(level) && usize::from(short_of_a_bomb) <= wilds;
                for count in std::iter::once(1).chain(may_make_a_bomb.then_some(short_of_a_bomb)) {
                    let added = Levels::run(level, 1).times(count);
                    let gain = (before - self.burden(cards + added)) / i32::from(count);
                    if gain > best_gain {
                        (best, best_gain) = (added, gain);
                    }
                }
            }
            if best.is_empty() {
                // Jokers and 2s have no room for it, so it is left as a low card.
                best = Counts::one(0);
            }
            cards += best;
            wilds -= best.len();
        }
        cards
    }

    /// `None` if no card's going would lighten the hand, or if only one is left.
    fn without_worst_card(&mut self, cards: Counts) -> Option<Counts> {
        let rests = cards.at_least(1).map(|level| cards - Counts::one(level));
        let lightest =
            rests.filter(|rest| !rest.is_empty()).min_by_key(|&rest| self.burden(rest))?;
        (self.burden(lightest) < self.burden(cards)).then_some(lightest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::test_deals::{cards, wild};

    #[test]
    fn wild_cards_fill_gaps_and_make_bombs() {
        let mut planner = Planner::default();
        for (hand, meant) in
            [("3467Q", "34567"), ("999Q", "9999"), ("55QQK", "5555K"), ("QQ", "QQ")]
        {
            assert_eq!(planner.plain_hand(cards(hand), wild("Q"), 0).cards, cards(meant), "{hand}");
        }
    }

    #[test]
    fn only_cards_that_are_a_burden_are_spared() {
        let plain = Planner::default().plain_hand(cards("5 789TJ 2"), Wild::NONE, 3);
        assert_eq!((plain.cards, plain.spared), (cards("789TJ 2"), 2));
    }
}
