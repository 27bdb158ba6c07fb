//! Guesses which card will do best. A wrong guess costs time, and never changes an answer.

use super::layout::{FOURTH, LEADER, Layout, PARTNER, SECOND};
use super::places::{Places, above, depth_of, place, strongest, suit_of, weakest, whole_suit};
use super::trick::{Trick, beating};
use super::weights as weight;

/// `weight` if a feature is present.
#[inline]
fn when(is_present: bool, weight: i32) -> i32 {
    if is_present { weight } else { 0 }
}

/// What the leads of one suit have in common.
pub struct Leading {
    held: Places,
    fourths: Places,
    rivals: Places,
    partner_wins: bool,
    promise: i32,
}

impl Leading {
    #[inline]
    pub fn new(layout: &Layout, suit: usize) -> Self {
        let [held, seconds, partners, fourths] = layout.hands.map(|hand| hand & whole_suit(suit));
        let length = |seat| layout.length(seat, suit) as i32;
        let is_trump = held & layout.trumps != 0;
        let can_ruff = |seat| length(seat) == 0 && layout.hands[seat] & layout.trumps != 0;
        let rival_ruffs = can_ruff(SECOND) || can_ruff(FOURTH);
        let (top, next) = (place(suit, 0), place(suit, 1));
        let ours = held | partners;
        let partner_wins = (partners & top != 0 && !rival_ruffs) || can_ruff(PARTNER);

        let mut promise = when(length(SECOND) == 0, weight::LEAD_SECOND_IS_VOID)
            + when(length(FOURTH) == 0, weight::LEAD_FOURTH_IS_VOID)
            + length(SECOND) * weight::LEAD_PER_CARD_OF_SECOND
            + length(FOURTH) * weight::LEAD_PER_CARD_OF_FOURTH
            + when(can_ruff(SECOND), weight::LEAD_SECOND_RUFFS)
            + when(can_ruff(FOURTH), weight::LEAD_FOURTH_RUFFS)
            + when(can_ruff(PARTNER), weight::LEAD_PARTNER_RUFFS)
            + when(can_ruff(PARTNER) && can_ruff(SECOND), weight::LEAD_PARTNER_OVERRUFFS)
            + when(can_ruff(PARTNER) && can_ruff(FOURTH), weight::LEAD_PARTNER_IS_OVERRUFFED);
        if !rival_ruffs {
            promise += when(partners & top != 0, weight::LEAD_TO_PARTNERS_TOP)
                + when(fourths & top != 0, weight::LEAD_TO_FOURTHS_TOP)
                + when(fourths & next != 0, weight::LEAD_TO_FOURTHS_SECOND_BEST)
                + when(ours & top != 0 && ours & next != 0, weight::LEAD_WITH_BOTH_TOPS)
                + when(seconds & top != 0 && partners & next != 0, weight::LEAD_THROUGH_TOP)
                + when(partners & top != 0 && seconds & next != 0, weight::LEAD_FOR_FINESSE)
                + when(held & next != 0 && ours & top == 0, weight::LEAD_FROM_SECOND_BEST);
        }
        if is_trump {
            let longest = length(LEADER).max(length(PARTNER));
            let rivals_longest = length(SECOND).max(length(FOURTH));
            promise += weight::LEAD_TRUMP
                + (longest - rivals_longest) * weight::LEAD_TRUMP_PER_EXTRA_CARD
                + when(rivals_longest == 0, weight::LEAD_TRUMP_WITH_NONE_TO_DRAW);
        } else if layout.trumps != 0 {
            let is_short = |seat| length(seat) == 1 && layout.hands[seat] & layout.trumps != 0;
            promise += when(is_short(LEADER), weight::LEAD_OWN_SINGLETON)
                + when(is_short(PARTNER), weight::LEAD_PARTNERS_SINGLETON)
                + when(is_short(SECOND) || is_short(FOURTH), weight::LEAD_RIVALS_SINGLETON);
        } else {
            promise += length(LEADER) * weight::LEAD_PER_OWN_CARD
                + length(PARTNER) * weight::LEAD_PER_CARD_OF_PARTNER;
        }
        let ruffs = if rival_ruffs { layout.trumps } else { 0 };
        Self { held, fourths, rivals: seconds | fourths | ruffs, partner_wins, promise }
    }

    #[inline]
    pub fn promise(&self, cards: Places) -> i32 {
        let card = strongest(cards);
        let stronger = above(card);
        let is_lowest = cards & weakest(self.held) != 0;
        let wins = self.rivals & (stronger | !whole_suit(suit_of(card))) == 0;
        let own = if wins {
            weight::LEAD_WINNER
        } else if self.partner_wins {
            when(is_lowest, weight::LEAD_LOWEST_TO_PARTNER)
        } else {
            when(is_lowest, weight::LEAD_LOWEST)
                + when(self.fourths & stronger == 0, weight::LEAD_ABOVE_FOURTH)
                + when(cards != card, weight::LEAD_FROM_SEQUENCE)
        };
        self.promise + own + depth_of(card) as i32 * weight::LEAD_PER_PLACE_DOWN
    }
}

/// What the cards that a seat may add to a trick have in common.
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
        let cheapness = depth_of(card) as i32 * weight::PLAY_PER_PLACE_DOWN;
        let is_ruff = card & self.layout.trumps & !self.trick.led != 0;
        if card & self.trick.beating == 0 {
            return if card & self.trick.led != 0 {
                cheapness
            } else if is_ruff {
                cheapness + weight::UNDERRUFF
            } else {
                self.discard(card)
            };
        }
        let holds = self.threats & beating(card, self.layout.trumps) == 0;
        let is_second = self.trick.size == SECOND;
        cheapness
            + match (is_ruff, self.partner_wins, holds) {
                (true, true, _) => weight::RUFF_PARTNERS_TRICK,
                (true, false, true) => weight::RUFF_TO_WIN,
                (true, false, false) => weight::RUFF_TO_BE_OVERRUFFED,
                (false, true, _) if is_second => weight::SECOND_RISES_BEFORE_PARTNER,
                (false, true, _) => weight::OVERTAKE_PARTNER,
                (false, false, true) if is_second => weight::SECOND_WINS,
                (false, false, true) => weight::WIN,
                (false, false, false) if is_second => weight::SECOND_COVERS,
                (false, false, false) => weight::THIRD_FORCES,
            }
    }

    #[inline]
    fn discard(&self, card: Places) -> i32 {
        let (layout, seat, suit) = (self.layout, self.trick.size, suit_of(card));
        let held = layout.holding(seat, suit);
        let length = layout.length(seat, suit);
        let rivals = layout.length((seat + 1) % 4, suit).max(layout.length((seat + 3) % 4, suit));
        let stronger = depth_of(strongest(held));
        depth_of(card) as i32 * weight::DISCARD_PER_PLACE_DOWN
            + length as i32 * weight::DISCARD_PER_CARD_HELD
            + when(depth_of(card) == 0, weight::DISCARD_TOP)
            + when(stronger > 0 && length == stronger + 1, weight::DISCARD_GUARD)
            + when(stronger >= length, weight::DISCARD_FROM_HOPELESS_SUIT)
            + when(length > rivals, weight::DISCARD_FROM_LONGEST_HAND)
            + when(length == rivals, weight::DISCARD_FROM_EQUAL_LENGTH)
            + when(length <= 2 && layout.trump_length(seat) > 0, weight::DISCARD_TOWARD_RUFF)
    }
}
