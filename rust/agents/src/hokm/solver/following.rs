//! Guesses which card is best to add to a trick. A wrong guess costs only time.

use super::layout::{FOURTH, Layout, SECOND, partner_of, rivals_of};
use super::places::{Places, above, depth_of, place, strongest, suit_of, weakest};
use super::trick::{Trick, beating};
use super::weights::{self as weight, when};

/// What the cards that a seat may play have in common.
pub struct Following<'a> {
    layout: &'a Layout,
    trick: &'a Trick,
    /// The cards that a rival who has yet to play may choose from.
    threats: Places,
    /// Whether the partner takes the trick with no help.
    partner_wins: bool,
}

impl<'a> Following<'a> {
    #[inline]
    pub fn new(layout: &'a Layout, trick: &'a Trick) -> Self {
        let seat = trick.size;
        let threats = if seat == FOURTH { 0 } else { layout.playable(seat + 1, trick.led) };
        let partner_wins = if seat == SECOND {
            let answers = layout.playable(FOURTH, trick.led) & trick.beating;
            answers != 0 && threats & beating(strongest(answers), layout.trumps) == 0
        } else {
            trick.best_seat + 2 == seat && threats & trick.beating == 0
        };
        Self { layout, trick, threats, partner_wins }
    }

    #[inline]
    pub fn promise(&self, cards: Places) -> i32 {
        let card = strongest(cards);
        let takes_over = card & self.trick.beating != 0;
        let cheapness = depth_of(card) as i32 * weight::PLAY_PER_PLACE_DOWN;
        match (card & self.trick.led != 0, card & self.layout.trumps != 0) {
            (true, _) if takes_over => cheapness + self.rise(cards),
            (true, _) => cheapness,
            (false, true) if takes_over => cheapness + self.ruff(card),
            (false, true) => cheapness + weight::UNDERRUFF,
            (false, false) => self.discard(cards),
        }
    }

    #[inline]
    fn rise(&self, cards: Places) -> i32 {
        let card = strongest(cards);
        let answers = self.threats & beating(card, self.layout.trumps);
        let is_second = self.trick.size == SECOND;
        if self.partner_wins {
            return if is_second { weight::SECOND_RISES_FOR_NOTHING } else { weight::OVERTAKE };
        }
        if answers == 0 {
            return if is_second { weight::SECOND_WINS } else { weight::WIN };
        }
        if answers & !self.trick.led != 0 {
            return weight::RISE_INTO_RUFF;
        }
        // Whether the rival must now spend a higher card than it would have had to.
        let is_rivals_trick = self.trick.best_seat % 2 != self.trick.size % 2;
        let forces = self.threats & self.trick.beating != answers;
        let own = if is_second {
            weight::SECOND_COVERS + when(forces, weight::SECOND_FORCES)
        } else {
            weight::THIRD_RISES
                + when(is_rivals_trick, weight::THIRD_COVERS)
                + when(forces, weight::THIRD_FORCES)
        };
        own + when(answers == strongest(answers), weight::RISE_LEAVES_ONE_ANSWER)
            + when(cards != card, weight::RISE_FROM_SEQUENCE)
    }

    #[inline]
    fn ruff(&self, card: Places) -> i32 {
        let (layout, seat) = (self.layout, self.trick.size);
        let own = if self.partner_wins {
            weight::RUFF_PARTNERS_TRICK
        } else if self.threats & above(card) == 0 {
            weight::RUFF_TO_WIN
        } else {
            weight::RUFF_TO_BE_OVERRUFFED
        };
        let is_shorter = layout.trump_length(seat) < layout.trump_length(partner_of(seat));
        own + when(is_shorter, weight::RUFF_IN_SHORTER_HAND)
    }

    #[inline]
    fn discard(&self, cards: Places) -> i32 {
        let card = strongest(cards);
        let (layout, seat, suit) = (self.layout, self.trick.size, suit_of(card));
        let held = layout.holding(seat, suit);
        let (length, partners) = (layout.length(seat, suit), layout.length(partner_of(seat), suit));
        let [one, other] = rivals_of(seat);
        let rivals = layout.length(one, suit).max(layout.length(other, suit));
        let stronger = depth_of(strongest(held));
        let can_ruff = layout.trump_length(seat) > 0;
        let partner_has_ace = layout.hands[partner_of(seat)] & place(suit, 0) != 0;
        depth_of(card) as i32 * weight::DISCARD_PER_PLACE_DOWN
            + length as i32 * weight::DISCARD_PER_CARD_HELD
            + when(cards & weakest(held) == 0, weight::DISCARD_ABOVE_LOWEST)
            + when(depth_of(card) == 0, weight::DISCARD_ACE)
            + when(stronger == 0, weight::DISCARD_UNDER_ACE)
            + when(stronger > 0 && length == stronger + 1, weight::DISCARD_GUARD)
            + when(stronger >= length, weight::DISCARD_FROM_HOPELESS_SUIT)
            + when(length > rivals, weight::DISCARD_FROM_LONGER_THAN_RIVALS)
            + when(length == rivals, weight::DISCARD_FROM_AS_LONG_AS_RIVALS)
            + when(length <= partners, weight::DISCARD_FROM_PARTNERS_SUIT)
            + when(length == 1 && partner_has_ace, weight::DISCARD_LAST_LINK_TO_PARTNER)
            + when(can_ruff && length == 1, weight::DISCARD_TO_BE_VOID)
            + when(can_ruff && length <= rivals, weight::DISCARD_TOWARD_RUFF)
            + when(layout.trumps != 0 && length > rivals, weight::DISCARD_LONG_CARD_UNDER_TRUMPS)
    }
}
