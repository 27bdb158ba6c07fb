//! What one seat knows before the card play.

use cardrules_cards::CardSet;

use super::deal::{HAND_SIZE, KITTY_SIZE, SEATS, deck_for};
use super::level::some_faces;
use super::rules::Allowances;
use super::wild::{MOST_WILD_RANKS, Wild};

/// What a seat knows when it is asked to bid, double or show.
#[derive(Clone, Copy, Debug)]
pub struct SeenInBidding {
    pub seats: usize,
    pub seat: usize,
    /// This seat's own hand and any that are open, and no cards for the others.
    pub hands: [CardSet; SEATS],
    /// Empty until the landlord has taken it.
    pub kitty: CardSet,
    /// The seat that bid, called or robbed last. Once the bidding is over, it is the landlord.
    pub bidder: Option<usize>,
    pub is_bidding_over: bool,
    /// How many cards the peasant would be spared if the bidding ended now.
    pub spared: u8,
    pub rules: Allowances,
    /// The wild ranks that have been shown.
    pub wild: Wild,
    /// How many ranks will be wild in the card play.
    pub wild_ranks: usize,
    /// Whether the deal keeps ranks together.
    pub is_clumped: bool,
}

impl SeenInBidding {
    pub fn hand(&self) -> CardSet {
        self.hands[self.seat]
    }

    /// The cards that `holder` was dealt, or none if this seat does not know them.
    pub fn dealt_to(&self, holder: usize) -> CardSet {
        self.hands[holder] - self.kitty
    }

    /// The cards whose place this seat does not know.
    pub fn unseen(&self) -> CardSet {
        let deck = some_faces(deck_for(self.seats));
        self.hands.iter().fold(deck - self.kitty, |unseen, &hand| unseen - hand)
    }

    /// Whether one deal could have given these cards.
    pub fn is_possible(&self) -> bool {
        let known = (0..SEATS).filter(|&holder| !self.hands[holder].is_empty());
        let placed = known.clone().count() * HAND_SIZE + self.kitty.len();
        !self.hand().is_empty()
            && known.clone().all(|holder| holder < self.seats)
            && known.clone().all(|holder| self.dealt_to(holder).len() == HAND_SIZE)
            && [0, KITTY_SIZE].contains(&self.kitty.len())
            && placed + self.unseen().len() == deck_for(self.seats).len()
            && (self.bidder.is_some() || !self.is_bidding_over)
            && (self.wild.levels().len()..=MOST_WILD_RANKS).contains(&self.wild_ranks)
    }
}
