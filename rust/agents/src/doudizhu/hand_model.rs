//! What a hand is worth before the card play, by small linear models of its features.
//!
//! `examples/fit_bidding.rs` fits them to rounds that the policy plays, for each kind of table. A change
//! to the features calls for a new fit.

use cardrules_rules::doudizhu::{
    Counts, HAND_SIZE, Kind, Levels, MOST_WILD_RANKS, SEATS, SeenInBidding, Wild, counts_of,
};

use super::bombs::Bombs;
use super::burden;
use super::habits::{LEVEL_OF_KING, LEVEL_OF_TWO};
use super::planner::Planner;
use super::stance::Stance;
use crate::linear::{dot, logistic, read_rows};

/// A burden of this size counts as 1 among the features.
const BURDEN_SCALE: f32 = 300.0;
/// Cards under this level, the 10's, rarely take a lead.
const LEVEL_OF_TEN: u8 = 7;

/// The terms on which the cards would be played.
#[derive(Clone, Copy, Debug)]
pub struct Contract {
    pub landlord: usize,
    pub spared: u8,
    /// By seat.
    pub stances: [Stance; SEATS],
}

/// What one row of weights estimates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Estimate {
    LogOddsOfWinning,
    /// The logarithm of what bombs and springs multiply the stake by, in a round that is won.
    LogFactorIfWon,
    LogFactorIfLost,
    /// Of another seat, of which nothing is known.
    LogOddsOfABid,
    LogOddsOfARaise,
    /// How the hand compares with others as a landlord's, in standard deviations from the mean.
    Keenness,
    /// Unless a seat opens the bidding when this is above zero, too many deals are thrown in.
    DutyToOpen,
}

const ESTIMATES: usize = 7;
/// Landlord or peasant, before the kitty is taken or after.
const ROLES: usize = 4;
/// Two seats or three, each number of wild ranks, and a clumped deal or a fair one.
const TABLES: usize = 2 * (MOST_WILD_RANKS + 1) * 2;
pub const ROWS: usize = TABLES * ROLES * ESTIMATES;

// Where each group of features starts. Those of the hand are first.
const TERMS: usize = 12;
const RIVALS: usize = TERMS + 2;
const PARTNER: usize = RIVALS + Stance::COUNT;
pub const FEATURES: usize = PARTNER + Stance::COUNT;

pub type Features = [f32; FEATURES];
pub type Weights = [Features; ROWS];

pub(super) static FITTED: Weights = read_rows(include_bytes!("hand_model.bin"));

/// How a round is likely to end for one seat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    pub chance: f32,
    pub factor_if_won: f32,
    pub factor_if_lost: f32,
}

impl Prospect {
    /// The points to expect for each point of the seat's stake.
    pub fn points(self) -> f32 {
        self.chance * self.factor_if_won - (1.0 - self.chance) * self.factor_if_lost
    }

    /// What bombs and springs can be expected to multiply the stake by.
    pub fn factor(self) -> f32 {
        self.chance * self.factor_if_won + (1.0 - self.chance) * self.factor_if_lost
    }
}

/// One seat's hand, ready to be judged under any contract.
pub struct HandModel<'a> {
    seen: &'a SeenInBidding,
    of_the_hand: [f32; TERMS],
}

impl<'a> HandModel<'a> {
    pub fn of(seen: &'a SeenInBidding, planner: &mut Planner) -> Self {
        let hand = counts_of(seen.hand().iter());
        Self { seen, of_the_hand: features_of(hand, seen.wild, planner) }
    }

    pub fn features(&self, contract: &Contract) -> Features {
        let (seen, mut features) = (self.seen, [0.0; FEATURES]);
        features[..TERMS].copy_from_slice(&self.of_the_hand);
        features[TERMS] = f32::from(contract.spared);
        let kitty = counts_of(seen.kitty.iter());
        let plain_cards = seen.wild.naturals_in(kitty).without(Levels::starting_at(LEVEL_OF_TWO));
        features[TERMS + 1] = (kitty.len() - plain_cards.len()) as f32;
        for other in (0..seen.seats).filter(|&other| other != seen.seat) {
            let is_rival = contract.landlord == seen.seat || contract.landlord == other;
            let group = if is_rival { RIVALS } else { PARTNER };
            features[group + contract.stances[other] as usize] += 1.0;
        }
        features
    }

    /// The place in the weights of an estimate under `contract`.
    pub fn row(&self, contract: &Contract, estimate: Estimate) -> usize {
        let seen = self.seen;
        let deck = usize::from(seen.seats < SEATS) * 2 + usize::from(seen.is_clumped);
        let table = deck * (MOST_WILD_RANKS + 1) + seen.wild_ranks;
        let is_kitty_taken = !seen.kitty.is_empty() || seen.hand().len() > HAND_SIZE;
        let role = usize::from(contract.landlord == seen.seat) * 2 + usize::from(is_kitty_taken);
        (table * ROLES + role) * ESTIMATES + estimate as usize
    }

    pub fn estimate(&self, contract: &Contract, estimate: Estimate, weights: &Weights) -> f32 {
        dot(&weights[self.row(contract, estimate)], &self.features(contract))
    }

    pub(super) fn prospect(&self, contract: &Contract) -> Prospect {
        let estimate = |estimate| self.estimate(contract, estimate, &FITTED);
        Prospect {
            chance: logistic(estimate(Estimate::LogOddsOfWinning)),
            factor_if_won: estimate(Estimate::LogFactorIfWon).exp().max(1.0),
            factor_if_lost: estimate(Estimate::LogFactorIfLost).exp().max(1.0),
        }
    }

    /// The seat as landlord on the first call, with nothing known of the others.
    pub fn first_call(&self) -> Contract {
        let spared = u8::from(self.seen.seats < SEATS);
        Contract { landlord: self.seen.seat, spared, stances: Default::default() }
    }
}

fn features_of(hand: Counts, wild: Wild, planner: &mut Planner) -> [f32; TERMS] {
    let plain = planner.plain_hand(hand, wild, 0).cards;
    let held = |level: u8| f32::from(hand.get(level));
    let low_solos = plain.at_least(1) - plain.at_least(2) - Levels::starting_at(LEVEL_OF_TEN);
    [
        1.0,
        burden::of_hand(plain) as f32 / BURDEN_SCALE,
        held(LEVEL_OF_KING),
        held(LEVEL_OF_KING + 1),
        held(LEVEL_OF_TWO),
        held(Levels::JOKERS.lowest()),
        held(Levels::JOKERS.highest()),
        f32::from(Bombs::among(hand).has_rocket),
        Bombs::among(plain).fours as f32,
        Kind::TRIO.bodies(plain).len() as f32,
        low_solos.len() as f32,
        wild.wilds_in(hand).len() as f32,
    ]
}
