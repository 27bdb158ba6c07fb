//! Guesses which lead will do best. A wrong guess costs time, and never changes an answer.

use super::layout::{FOURTH, LEADER, Layout, PARTNER, SECOND};
use super::places::{Places, above, depth_of, place, strongest, weakest, whole_suit};
use super::weights::{self as weight, when};

/// What the leads of one suit have in common.
pub struct Leading {
    /// Each seat's cards of the suit.
    holdings: [Places; 4],
    rival_ruffs: bool,
    partner_wins: bool,
    hint: Places,
    promise: i32,
}

impl Leading {
    #[inline]
    pub fn new(layout: &Layout, suit: usize, hint: Places) -> Self {
        let holdings = layout.hands.map(|hand| hand & whole_suit(suit));
        let ruffs = |seat: usize| holdings[seat] == 0 && layout.hands[seat] & layout.trumps != 0;
        let rival_ruffs = ruffs(SECOND) || ruffs(FOURTH);
        let partner_wins =
            (holdings[PARTNER] & place(suit, 0) != 0 && !rival_ruffs) || ruffs(PARTNER);

        let mut promise = when(hint & whole_suit(suit) != 0, weight::LEAD_HINTED_SUIT)
            + when(!rival_ruffs, for_top_cards(holdings, suit))
            + for_rivals_lengths(layout, suit);
        promise += if layout.trumps == 0 {
            for_plain_suit(layout, suit)
        } else if layout.trumps == whole_suit(suit) {
            for_trumps(layout, suit)
        } else {
            for_side_suit(layout, suit)
        };
        Self { holdings, rival_ruffs, partner_wins, hint, promise }
    }

    #[inline]
    pub fn promise(&self, cards: Places) -> i32 {
        let [held, seconds, partners, fourths] = self.holdings;
        let card = strongest(cards);
        let stronger = above(card);
        let is_lowest = cards & weakest(held) != 0;
        let own = if self.rival_ruffs {
            when(is_lowest, weight::LEAD_LOWEST_INTO_RUFF)
        } else if (seconds | fourths) & stronger == 0 {
            weight::LEAD_WINNER
                + when(cards != card, weight::LEAD_WINNER_FROM_SEQUENCE)
                + when(is_lowest, weight::LEAD_LAST_WINNERS)
                + when(self.partner_wins, weight::LEAD_WINNER_BEFORE_PARTNERS)
        } else if self.partner_wins {
            when(is_lowest, weight::LEAD_LOWEST_TO_PARTNER)
                + when(fourths & stronger == 0, weight::LEAD_ABOVE_FOURTH_TO_PARTNER)
        } else {
            when(is_lowest, weight::LEAD_LOWEST)
                + when(fourths & stronger == 0, weight::LEAD_ABOVE_FOURTH)
                + when(partners & stronger != 0 && is_lowest, weight::LEAD_LOWEST_UNDER_PARTNER)
                + when(cards != card, weight::LEAD_FROM_SEQUENCE)
        };
        self.promise
            + own
            + when(cards & self.hint != 0, weight::LEAD_HINTED)
            + depth_of(card) as i32 * weight::LEAD_PER_PLACE_DOWN
    }
}

#[inline]
fn lengths(layout: &Layout, suit: usize) -> [i32; 4] {
    [LEADER, SECOND, PARTNER, FOURTH].map(|seat| layout.length(seat, suit) as i32)
}

/// The fewer answers the rivals have, the less there is to search.
#[inline]
fn for_rivals_lengths(layout: &Layout, suit: usize) -> i32 {
    let [_, second, _, fourth] = lengths(layout, suit);
    when(second == 0, weight::LEAD_SECOND_IS_VOID)
        + when(fourth == 0, weight::LEAD_FOURTH_IS_VOID)
        + when(second + fourth == 0, weight::LEAD_BOTH_ARE_VOID)
        + second * weight::LEAD_PER_CARD_OF_SECOND
        + fourth * weight::LEAD_PER_CARD_OF_FOURTH
}

#[inline]
fn for_top_cards(holdings: [Places; 4], suit: usize) -> i32 {
    let [held, seconds, partners, fourths] = holdings;
    let [ace, king, queen] = [0, 1, 2].map(|stronger| place(suit, stronger));
    let has = |cards: Places, wanted: Places| cards & wanted == wanted;
    let ours = held | partners;
    when(has(partners, ace), weight::LEAD_TO_PARTNERS_ACE)
        + when(has(fourths, ace), weight::LEAD_TO_FOURTHS_ACE)
        + when(has(fourths, king), weight::LEAD_TO_FOURTHS_KING)
        + when(has(ours, ace | king), weight::LEAD_WITH_ACE_AND_KING)
        + when(has(ours, king | queen), weight::LEAD_WITH_KING_AND_QUEEN)
        + when(has(seconds, ace) && has(partners, king), weight::LEAD_THROUGH_ACE)
        + when(
            has(seconds, king) && has(partners, ace) && has(ours, queen),
            weight::LEAD_FOR_FINESSE,
        )
        + when(has(held, king) && !has(ours, ace), weight::LEAD_FROM_KING)
        + when(has(held, ace) && !has(ours, king), weight::LEAD_FROM_ACE_WITHOUT_KING)
        + when(has(held, ace | queen) && has(fourths, king), weight::LEAD_FROM_FINESSE)
        + when(seconds == ace || fourths == ace, weight::LEAD_TO_BARE_ACE)
        + when((seconds == king || fourths == king) && has(ours, ace), weight::LEAD_TO_DROP_KING)
}

#[inline]
fn for_plain_suit(layout: &Layout, suit: usize) -> i32 {
    let [own, second, partner, fourth] = lengths(layout, suit);
    own * weight::PLAIN_PER_OWN_CARD
        + partner * weight::PLAIN_PER_CARD_OF_PARTNER
        + (own.max(partner) - second.max(fourth)) * weight::PLAIN_PER_EXTRA_CARD
        + when(partner == 0, weight::PLAIN_PARTNER_IS_VOID)
        + when(own == 1, weight::PLAIN_SINGLETON)
}

#[inline]
fn for_trumps(layout: &Layout, suit: usize) -> i32 {
    let [own, second, partner, fourth] = lengths(layout, suit);
    let has_top = (layout.hands[LEADER] | layout.hands[PARTNER]) & place(suit, 0) != 0;
    weight::TRUMP
        + (own.max(partner) - second.max(fourth)) * weight::TRUMP_PER_EXTRA_CARD
        + when(second + fourth == 0, weight::TRUMP_WITH_NONE_TO_DRAW)
        + when(second > 0 && fourth > 0, weight::TRUMP_DRAWS_TWO)
        + when(partner == 0, weight::TRUMP_SPENDS_ONE)
        + when(has_top, weight::TRUMP_WITH_ACE)
}

#[inline]
fn for_side_suit(layout: &Layout, suit: usize) -> i32 {
    let lengths = lengths(layout, suit);
    let has_trumps = |seat: usize| layout.hands[seat] & layout.trumps != 0;
    let ruffs = |seat: usize| lengths[seat] == 0 && has_trumps(seat);
    let ruffs_next = |seat: usize| lengths[seat] == 1 && has_trumps(seat);
    let ruffs_sooner =
        |seat: usize| has_trumps(seat) && lengths[seat] < lengths[SECOND].min(lengths[FOURTH]);
    let ours = layout.trump_length(LEADER).max(layout.trump_length(PARTNER));
    let forces = |seat| ruffs(seat) && layout.trump_length(seat) >= ours;
    when(ruffs(SECOND), weight::SIDE_SECOND_RUFFS)
        + when(ruffs(FOURTH), weight::SIDE_FOURTH_RUFFS)
        + when(forces(SECOND) || forces(FOURTH), weight::SIDE_FORCES_LONG_TRUMPS)
        + when(ruffs(PARTNER), weight::SIDE_PARTNER_RUFFS)
        + when(ruffs(PARTNER) && ruffs(SECOND), weight::SIDE_PARTNER_OVERRUFFS)
        + when(ruffs(PARTNER) && ruffs(FOURTH), weight::SIDE_PARTNER_IS_OVERRUFFED)
        + when(ruffs_next(LEADER), weight::SIDE_OWN_SINGLETON)
        + when(ruffs_next(PARTNER), weight::SIDE_PARTNERS_SINGLETON)
        + when(ruffs_next(SECOND) || ruffs_next(FOURTH), weight::SIDE_RIVALS_SINGLETON)
        + when(ruffs_sooner(LEADER) || ruffs_sooner(PARTNER), weight::SIDE_WE_RUFF_SOONER)
}
