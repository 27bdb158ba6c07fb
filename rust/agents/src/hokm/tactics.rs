//! The rule bot's card play: count the cards, cash the masters, and never overtake the partner.
//!
//! A master is a card that no unseen card of its suit beats. To ruff is to trump another suit.

use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::hokm::Seen;
use cardrules_rules::tricks::OpenTrick;

use super::certain::{certain_wins, tricks_needed};
use super::strengths::Strengths;
use crate::tricks::whole_suit_of;

/// With this many trumps, it leads a master trump to draw the rivals' trumps.
const TRUMPS_TO_DRAW: usize = 4;
/// What each card of a suit's length weighs against a card's worth, in choosing a low lead.
const LEAD_LENGTH_WEIGHT: i32 = 2;
/// What throwing a master away costs beyond its worth.
const MASTER_LOSS: i32 = 9;

/// The reasoning about one card to play.
pub struct Tactics<'a> {
    strengths: &'a Strengths,
    seen: &'a Seen<'a>,
    unseen: CardSet,
    trumps: CardSet,
}

/// What the seats that have yet to play to a trick may do.
#[derive(Default)]
struct StillToPlay {
    rival: bool,
    ruffing_rival: bool,
    partner: bool,
}

impl<'a> Tactics<'a> {
    #[inline]
    pub fn new(strengths: &'a Strengths, seen: &'a Seen<'a>) -> Self {
        Self { strengths, seen, unseen: seen.unseen(), trumps: strengths.trump.cards() }
    }

    /// `choices` are legal cards. `None` if there are none.
    #[inline]
    pub fn best_of(&self, choices: CardSet) -> Option<Face> {
        let certain = certain_wins(self.strengths, self.seen, choices);
        let is_free = certain.is_empty() || self.partner_takes_the_last_trick_needed();
        let choices = if is_free { choices } else { certain };
        match self.seen.table.trick {
            None => self.lead(choices),
            Some(trick) => self.follow(choices, trick),
        }
    }

    fn lead(&self, choices: CardSet) -> Option<Face> {
        let (strengths, seating) = (self.strengths, self.seen.table.seating);
        let (trumps, plain) = (choices & self.trumps, choices - self.trumps);
        let mut safe = plain;
        let mut rivals_may_hold_trumps = false;
        for rival in (0..seating.players()).filter(|&seat| self.is_rival(seat)) {
            safe -= self.ruffed_by(rival);
            rivals_may_hold_trumps |= self.may_hold_trumps(rival);
        }
        let draws_trumps = rivals_may_hold_trumps && trumps.len() >= TRUMPS_TO_DRAW;
        if (draws_trumps || safe.is_empty())
            && let Some(top_trump) = strengths.highest(trumps)
            && self.is_master(top_trump)
        {
            return Some(top_trump);
        }
        if let Some(master) = strengths.highest(self.masters(safe)) {
            return Some(master);
        }
        if let Some(partner) = seating.partner(self.seen.seat)
            && let Some(for_partner) = strengths.lowest(safe & self.ruffed_by(partner))
        {
            return Some(for_partner);
        }
        // With trumps, empty a short suit to ruff it later. Without, work on the long one.
        let weight = if trumps.is_empty() { -LEAD_LENGTH_WEIGHT } else { LEAD_LENGTH_WEIGHT };
        let pool = [safe, plain, trumps].into_iter().find(|pool| !pool.is_empty())?;
        pool.iter().min_by_key(|&card| weight * self.suit_length(card) + strengths.worth(card))
    }

    fn follow(&self, choices: CardSet, trick: OpenTrick) -> Option<Face> {
        let (strengths, best, led) = (self.strengths, trick.best_card, CardSet::suit(trick.lead));
        let later = self.still_to_play(trick);
        // Those of some cards that no later rival is expected to beat.
        let holding = |cards: CardSet| {
            let ruffs = cards & (self.trumps - led);
            if !later.rival {
                cards
            } else if later.ruffing_rival {
                ruffs
            } else {
                ruffs | self.masters(cards)
            }
        };
        if !self.is_rival(trick.best_seat) && !holding(CardSet::of(best)).is_empty() {
            return self.throw_away(choices, led);
        }
        let winners =
            choices & (strengths.stronger_than(best) | (self.trumps - whole_suit_of(best)));
        if let Some(sure) = strengths.lowest(holding(winners)) {
            return Some(sure);
        }
        // Second hand plays low, third hand high.
        if winners.is_empty() || later.partner || later.ruffing_rival {
            self.throw_away(choices, led)
        } else {
            strengths.lowest(self.equals_of(strengths.highest(winners)?, winners))
        }
    }

    /// Those of `cards` that no unseen card parts from `high`, which is the highest of them.
    fn equals_of(&self, high: Face, cards: CardSet) -> CardSet {
        let beaten_by = |card| self.strengths.stronger_than(card) & self.unseen;
        (cards & whole_suit_of(high))
            .iter()
            .filter(|&card| beaten_by(card) == beaten_by(high))
            .collect()
    }

    /// Whether the round is won whatever this seat plays.
    fn partner_takes_the_last_trick_needed(&self) -> bool {
        let is_partners =
            |trick: OpenTrick| !self.is_rival(trick.best_seat) && !self.still_to_play(trick).rival;
        self.seen.table.trick.is_some_and(is_partners) && tricks_needed(self.seen) == 1
    }

    fn still_to_play(&self, trick: OpenTrick) -> StillToPlay {
        let seating = self.seen.table.seating;
        let mut later = StillToPlay::default();
        let mut seat = self.seen.seat;
        for _ in trick.size + 1..seating.players() {
            seat = seating.after(seat);
            if self.is_rival(seat) {
                later.rival = true;
                later.ruffing_rival |=
                    !(self.ruffed_by(seat) & CardSet::suit(trick.lead)).is_empty();
            } else {
                later.partner = true;
            }
        }
        later
    }

    /// The card that is missed least: a low one from a short suit.
    fn throw_away(&self, choices: CardSet, led: CardSet) -> Option<Face> {
        if (choices - led).is_empty() {
            return self.strengths.lowest(choices);
        }
        choices.iter().min_by_key(|&card| {
            let master_loss = if self.is_master(card) { MASTER_LOSS } else { 0 };
            self.strengths.worth(card) + self.suit_length(card) + master_loss
        })
    }

    fn is_master(&self, card: Face) -> bool {
        (self.strengths.stronger_than(card) & self.unseen).is_empty()
    }

    fn masters(&self, cards: CardSet) -> CardSet {
        cards.iter().filter(|&card| self.is_master(card)).collect()
    }

    fn suit_length(&self, card: Face) -> i32 {
        (self.seen.hand & whole_suit_of(card)).len() as i32
    }

    fn is_rival(&self, seat: usize) -> bool {
        self.seen.table.seating.are_rivals(seat, self.seen.seat)
    }

    fn may_hold_trumps(&self, seat: usize) -> bool {
        !((self.unseen & self.trumps) - self.seen.table.voids[seat]).is_empty()
    }

    /// All the cards of the suits that `seat` is known to lack, if it may hold a trump.
    fn ruffed_by(&self, seat: usize) -> CardSet {
        if !self.may_hold_trumps(seat) {
            return CardSet::EMPTY;
        }
        let mut lacking = self.seen.table.voids[seat];
        for suit in Suit::ALL.map(CardSet::suit) {
            if (suit & self.unseen).is_empty() {
                lacking |= suit;
            }
        }
        lacking - self.trumps
    }
}
