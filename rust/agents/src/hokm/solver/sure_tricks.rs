//! Tricks that can be counted without a search: winners to cash now, and trumps that must win.

use super::goal::{Goal, Proof};
use super::layout::{FOURTH, LEADER, Layout, PARTNER, SECOND, partner_of};
use super::places::{Places, SUITS, TRUMP_SUIT, above, each, run_length, top_places};

/// The answer for the leader's side, if counting gives it.
#[inline]
pub fn count(layout: &Layout, goal: Goal) -> Option<Proof> {
    // A trump may win late, so it counts only toward a goal that runs to the last trick.
    if layout.trumps != 0 && goal.within == layout.tricks_left {
        if let Some(decisive) = trump_tricks(layout, LEADER, goal.tricks) {
            return Some(Proof::reached(decisive));
        }
        if let Some(decisive) = trump_tricks(layout, SECOND, goal.opposed().tricks) {
            return Some(Proof::missed(decisive));
        }
    }
    quick_tricks(layout, goal.tricks).map(Proof::reached)
}

/// The decisive places, if one hand of `side` takes `wanted` tricks with its trumps.
/// Each falls on a different trick, and each higher trump of the rivals beats only one of them.
#[inline]
fn trump_tricks(layout: &Layout, side: usize, wanted: u32) -> Option<Places> {
    let longest = layout.trump_length(side).max(layout.trump_length(partner_of(side)));
    if longest < wanted {
        return None;
    }
    let rival = 1 - side;
    if longest >= wanted + layout.trump_length(rival) + layout.trump_length(partner_of(rival)) {
        return Some(0);
    }
    let theirs = (layout.hands[rival] | layout.hands[partner_of(rival)]) & layout.trumps;
    [side, partner_of(side)].into_iter().find_map(|seat| {
        let ours = layout.holding(seat, TRUMP_SUIT);
        let mut ahead = 0;
        let last_needed = each(ours | theirs).find(|card| {
            ahead += if card & ours == 0 { -1 } else { 1 };
            ahead == wanted as i32
        })?;
        Some(above(last_needed) | last_needed)
    })
}

/// The tricks that a suit gives if nobody ruffs: first from the leader's hand, and then from
/// its partner's, once that has the lead.
#[derive(Clone, Copy, Default)]
struct Winners {
    leaders: u32,
    partners: u32,
    /// How many of the tricks are won by rank. The others are won by length.
    by_rank: u32,
}

impl Winners {
    #[inline]
    fn new(layout: &Layout, suit: usize) -> Self {
        let (own, partners) = (layout.length(LEADER, suit), layout.length(PARTNER, suit));
        let rivals = layout.length(SECOND, suit).max(layout.length(FOURTH, suit));
        let tops = run_length(layout.hands[LEADER], suit, 0);
        if own > 0 && tops >= rivals.max(partners) {
            return Self { leaders: own, partners: 0, by_rank: rivals.max(partners) };
        }
        let next = run_length(layout.hands[PARTNER], suit, tops).min(partners.saturating_sub(tops));
        if next > 0 && tops + next >= rivals.max(own) {
            let by_rank = rivals.max(own);
            return Self { leaders: tops, partners: partners - tops, by_rank };
        }
        Self { leaders: tops, partners: next, by_rank: tops + next }
    }

    #[inline]
    fn decisive(self, suit: usize, tricks: u32) -> Places {
        top_places(suit, tricks.min(self.by_rank))
    }
}

/// How many rounds of a side suit no rival can ruff, once `drawn` rounds of trumps are gone.
#[inline]
fn safe_rounds(layout: &Layout, suit: usize, drawn: u32) -> u32 {
    let rounds =
        |seat| if layout.trump_length(seat) > drawn { layout.length(seat, suit) } else { u32::MAX };
    rounds(SECOND).min(rounds(FOURTH))
}

/// The decisive places, if the leader's side takes the next `wanted` tricks: the leader cashes
/// its trumps and its other winners, and may then cross to its partner, who does the same.
#[inline]
fn quick_tricks(layout: &Layout, wanted: u32) -> Option<Places> {
    let has_trumps = layout.trumps != 0;
    let trumps = if has_trumps { Winners::new(layout, TRUMP_SUIT) } else { Winners::default() };
    let side_suits = usize::from(has_trumps)..SUITS;
    let mut has_entry = trumps.partners > 0 && layout.trump_length(LEADER) > trumps.leaders;

    let mut winners = [Winners::default(); SUITS];
    let mut leaders = [0; SUITS];
    let mut entry = if has_entry { trumps.decisive(TRUMP_SUIT, trumps.leaders + 1) } else { 0 };
    for suit in side_suits.clone() {
        let found = Winners::new(layout, suit);
        let safe = safe_rounds(layout, suit, trumps.leaders);
        winners[suit] = found;
        leaders[suit] = found.leaders.min(safe);
        let can_cross = found.partners > 0 && layout.length(LEADER, suit).min(safe) > found.leaders;
        if can_cross && !has_entry {
            has_entry = true;
            entry = found.decisive(suit, found.leaders + 1);
        }
    }

    // A hand with nothing left but trumps would have to ruff its partner's winner.
    let most_trumps = layout.trump_length(LEADER).max(layout.trump_length(PARTNER));
    let gather = |trump_tricks: u32, side_tricks: &[u32; SUITS]| {
        let mut lacking = wanted.saturating_sub(trump_tricks);
        if lacking > side_tricks.iter().sum() || lacking + most_trumps > layout.tricks_left {
            return None;
        }
        let mut decisive = trumps.decisive(TRUMP_SUIT, trump_tricks.min(wanted));
        for suit in side_suits.clone() {
            let taken = side_tricks[suit].min(lacking);
            decisive |= winners[suit].decisive(suit, taken);
            lacking -= taken;
        }
        Some(decisive)
    };
    let alone = gather(trumps.leaders, &leaders);
    if alone.is_some() || !has_entry {
        return alone;
    }
    let drawn = trumps.leaders + trumps.partners;
    let mut together = leaders;
    for suit in side_suits.clone().filter(|&suit| leaders[suit] == winners[suit].leaders) {
        if winners[suit].partners > 0 {
            let all = winners[suit].leaders + winners[suit].partners;
            together[suit] = all.min(safe_rounds(layout, suit, drawn));
        }
    }
    gather(drawn, &together).map(|decisive| decisive | entry)
}
