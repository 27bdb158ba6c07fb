//! The points to expect from each word before the card play.

use cardrules_rules::doudizhu::{SEATS, SeenInBidding};

use super::hand_model::{Contract, Estimate, FITTED, HandModel};
use super::planner::Planner;
use super::stance::Stance;
use crate::linear::logistic;

/// The estimate may be wrong, and the other seats play their best against a high stake. So a bid
/// loses this share of what it puts at risk, for each point of its stake over 1, and at most thrice.
const DOUBT_PER_POINT: f32 = 0.06;
const MOST_POINTS_DOUBTED: i32 = 3;

/// Where a word of the bidding leads.
pub struct Offer {
    /// The landlord if no other seat outbids it, or `None` if the cards would be dealt again.
    pub landlord: Option<usize>,
    pub stake: i32,
    pub spared: u8,
    /// The other seats that would get to speak, in their order.
    pub challenges: Vec<Challenge>,
}

/// A seat that may yet bid, and the terms if it does.
pub struct Challenge {
    pub seat: usize,
    pub stake: i32,
    pub spared: u8,
}

/// What a search found beyond the model, in points for each point of the seat's stake.
#[derive(Clone, Copy, Default)]
pub struct Correction {
    pub as_landlord: f32,
    pub as_peasant: f32,
}

/// A seat's judgement of its hand, given what the others have said.
pub struct Bidder<'a> {
    seen: &'a SeenInBidding,
    model: HandModel<'a>,
    stances: [Stance; SEATS],
    pub correction: Correction,
}

/// How the round as it stands is likely to end.
pub struct Outlook {
    /// For each point of the seat's stake.
    pub points: f32,
    /// What bombs and springs can be expected to multiply the stake by.
    pub factor: f32,
}

impl<'a> Bidder<'a> {
    pub fn new(seen: &'a SeenInBidding, stances: [Stance; SEATS]) -> Self {
        let model = HandModel::of(seen, &mut Planner::default());
        Self { seen, model, stances, correction: Correction::default() }
    }

    /// With that landlord, and the others' stances as they are now.
    pub fn contract(&self, landlord: usize, spared: u8) -> Contract {
        Contract { landlord, spared, stances: self.stances }
    }

    pub fn outlook(&self, contract: &Contract) -> Outlook {
        let Correction { as_landlord, as_peasant } = self.correction;
        let correction = if contract.landlord == self.seen.seat { as_landlord } else { as_peasant };
        let prospect = self.model.prospect(contract);
        let points = prospect.points() + correction;
        // A search may find more bombs than the model expects.
        Outlook { points, factor: prospect.factor().max(points.abs()) }
    }

    /// Where bombs are many, two peasants outgun almost any landlord, and players who went by points
    /// alone would pass for ever. So the hands that are likeliest to win open the bidding anyway.
    pub fn must_open(&self) -> bool {
        let contract = Contract { stances: self.stances, ..self.model.first_call() };
        self.model.estimate(&contract, Estimate::DutyToOpen, &FITTED) > 0.0
    }

    /// The mean over the ways that the bidding may end: outbid by each challenger, or by none.
    pub fn points_of(&self, offer: &Offer) -> f32 {
        let is_raise = offer.landlord.is_some();
        let (mut stances, mut unchallenged, mut points) = (self.stances, 1.0, 0.0);
        for &Challenge { seat, stake, spared } in &offer.challenges {
            let chance = self.chance_of_a_challenge(stances[seat], is_raise);
            let mut contract = Contract { landlord: seat, spared, stances };
            contract.stances[seat] = if is_raise { Stance::Raised } else { Stance::Bid };
            points += unchallenged * chance * self.points_under(&contract, stake);
            unchallenged *= 1.0 - chance;
            stances[seat] = match stances[seat] {
                Stance::Silent if is_raise => Stance::Declined,
                Stance::Silent => Stance::Passed,
                Stance::Bid => Stance::GaveWay,
                unchanged => unchanged,
            };
        }
        if let Some(landlord) = offer.landlord {
            let contract = Contract { landlord, spared: offer.spared, stances };
            points += unchallenged * self.points_under(&contract, offer.stake);
        }
        points
    }

    fn points_under(&self, contract: &Contract, stake: i32) -> f32 {
        let Outlook { points, factor } = self.outlook(contract);
        if contract.landlord != self.seen.seat {
            return stake as f32 * points;
        }
        let doubt = DOUBT_PER_POINT * stake.saturating_sub(1).min(MOST_POINTS_DOUBTED) as f32;
        (self.seen.seats - 1) as f32 * stake as f32 * (points - doubt * factor)
    }

    fn chance_of_a_challenge(&self, stance: Stance, is_raise: bool) -> f32 {
        let chance =
            |estimate| logistic(self.model.estimate(&self.model.first_call(), estimate, &FITTED));
        let (bids, raises) = (chance(Estimate::LogOddsOfABid), chance(Estimate::LogOddsOfARaise));
        match stance {
            Stance::Silent if is_raise => raises,
            Stance::Silent => bids,
            Stance::Bid | Stance::Raised => (raises / bids).min(1.0),
            Stance::Passed | Stance::Declined | Stance::GaveWay => 0.0,
        }
    }
}
