//! What the seat to speak knows before the card play, and what the bots make of it.

use cardrules_agents::doudizhu::Bidding;
use cardrules_agents::doudizhu::bidding::{Bidder, Challenge, Offer};
use cardrules_agents::doudizhu::stance::Stance;
use cardrules_cards::CardSet;
use cardrules_rules::doudizhu::{SEATS, SeenInBidding, Stake};
use pyo3::prelude::*;

use super::arguments::{read_seat_count, read_spared};
use super::stake::DoudizhuStake;
use crate::doudizhu::{PyRules, read_wild};
use crate::piles::{Pile, faces_of};
use crate::python::Object;
use crate::search::Effort;
use crate::view::{number_in_view, seat_in_view, unfit};

/// Read from the attributes of Python's `Offer`.
#[derive(FromPyObject)]
struct GivenOffer {
    landlord: Option<i64>,
    stake: i64,
    spared: i64,
    challenges: Vec<GivenChallenge>,
}

/// Read from the attributes of Python's `Challenge`.
#[derive(FromPyObject)]
struct GivenChallenge {
    seat: i64,
    stake: i64,
    spared: i64,
}

impl GivenOffer {
    fn read(&self, seats: usize) -> PyResult<Offer> {
        let challenge = |given: &GivenChallenge| {
            Ok(Challenge {
                seat: seat_in_view(given.seat, seats)?,
                stake: number_in_view(given.stake)?,
                spared: number_in_view(given.spared)?,
            })
        };
        Ok(Offer {
            landlord: self.landlord.map(|seat| seat_in_view(seat, seats)).transpose()?,
            stake: number_in_view(self.stake)?,
            spared: number_in_view(self.spared)?,
            challenges: self.challenges.iter().map(challenge).collect::<PyResult<_>>()?,
        })
    }
}

/// What the seat to speak knows before the card play. `hands` has its own and any that are open.
/// `stances` has, by seat, what its words say about its hand. With an `effort`, playouts correct
/// the model's estimates.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct DoudizhuSeenInBidding {
    seen: SeenInBidding,
    stances: [Stance; SEATS],
    stake: Stake,
}

impl DoudizhuSeenInBidding {
    fn bidder(&self, py: Python<'_>, effort: Option<Effort>) -> PyResult<Bidder<'_>> {
        let mut bidder = Bidder::new(&self.seen, self.stances);
        if let Some(effort) = effort {
            let search = Bidding::new(&self.seen, self.stances, self.stake).ok_or_else(unfit)?;
            bidder.correction = search.correction(&effort.estimate(py, &search)?);
        }
        Ok(bidder)
    }
}

#[pymethods]
impl DoudizhuSeenInBidding {
    #[new]
    #[pyo3(signature = (
        *, seat, hands, kitty, bidder, is_bidding_over, stances, stake, spared, rules, wild,
        wild_ranks, clumped
    ))]
    #[expect(clippy::too_many_arguments, reason = "Python gives them by keyword")]
    fn new(
        seat: i64,
        hands: Vec<Pile<'_>>,
        kitty: &Pile<'_>,
        bidder: Option<i64>,
        is_bidding_over: bool,
        stances: Vec<String>,
        stake: &DoudizhuStake,
        spared: i64,
        rules: &PyRules,
        wild: &Object<'_>,
        wild_ranks: usize,
        clumped: bool,
    ) -> PyResult<Self> {
        let seats = read_seat_count(hands.len())?;
        let mut known = [CardSet::EMPTY; SEATS];
        for (faces, hand) in known.iter_mut().zip(&hands) {
            *faces = faces_of(hand)?;
        }
        let seen = SeenInBidding {
            seats,
            seat: seat_in_view(seat, seats)?,
            hands: known,
            kitty: faces_of(kitty)?,
            bidder: bidder.map(|bidder| seat_in_view(bidder, seats)).transpose()?,
            is_bidding_over,
            spared: read_spared(spared, seats)?,
            rules: rules.0,
            wild: read_wild(Some(wild))?,
            wild_ranks,
            is_clumped: clumped,
        };
        let mut by_seat = [Stance::Silent; SEATS];
        for (stance, name) in by_seat.iter_mut().zip(&stances) {
            *stance = Stance::named(name).ok_or_else(unfit)?;
        }
        if seen.is_possible() {
            Ok(Self { seen, stances: by_seat, stake: stake.0 })
        } else {
            Err(unfit())
        }
    }

    /// In the bidding: the points to expect from each of `offers`.
    fn points_of(
        &self,
        py: Python<'_>,
        offers: Vec<GivenOffer>,
        effort: Option<Effort>,
    ) -> PyResult<Vec<f32>> {
        let bidder = self.bidder(py, effort)?;
        offers.iter().map(|offer| Ok(bidder.points_of(&offer.read(self.seen.seats)?))).collect()
    }

    /// After the bidding: the points to expect for each point of the seat's stake, and what bombs
    /// and springs can be expected to multiply that stake by.
    fn outlook(&self, py: Python<'_>, effort: Option<Effort>) -> PyResult<(f32, f32)> {
        let (landlord, bidder) = (self.seen.bidder.ok_or_else(unfit)?, self.bidder(py, effort)?);
        let outlook = bidder.outlook(&bidder.contract(landlord, self.seen.spared));
        Ok((outlook.points, outlook.factor))
    }

    /// Whether the hand is too good to pass, where that may throw the deal in.
    fn must_open(&self) -> bool {
        Bidder::new(&self.seen, self.stances).must_open()
    }

    /// What bombs and springs can be expected to multiply the stake by, if this seat is landlord.
    fn factor_as_landlord(&self, py: Python<'_>) -> PyResult<f32> {
        let bidder = self.bidder(py, None)?;
        Ok(bidder.outlook(&bidder.contract(self.seen.seat, self.seen.spared)).factor)
    }
}
