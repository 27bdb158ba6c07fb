//! The search before the card play: how a hand fares as the landlord's, and as a peasant's.

use cardrules_cards::CardSet;
use cardrules_cards::shuffle::Words;
use cardrules_rules::MOST_SEATS;
use cardrules_rules::doudizhu::{
    Board, Counts, HAND_SIZE, KITTY_SIZE, Position, SEATS, SeenInBidding, Stake, Wild, counts_of,
};

use super::bidding::lightness_of_the_deal;
use super::open_handed::play_out;
use super::planner::Planner;
use super::random_round::draw_wild;
use super::search::{NOTHING_BARRED, SWAPS, value_of};
use crate::search::{Decision, Halt, Hidden, QuickRandom, Watch};

/// A hand of this burden is half as likely to bid as a very light one.
const BURDEN_AT_EVEN_ODDS_OF_A_BID: f32 = 350.0;
/// How sharply the chance of a bid falls as the burden passes that.
const BID_FALLOFF: i32 = 4;

/// One way for the bidding to end.
#[derive(Clone, Copy)]
struct Ending {
    landlord: usize,
    spared: u8,
}

/// During the bidding it weighs being landlord against being peasant. After the bidding it has one
/// estimate, of the round as it stands. Seats are counted from the one that decides, which is 0.
pub struct Bidding {
    seen: SeenInBidding,
    /// The cards that each seat is known to have been dealt.
    known: [CardSet; SEATS],
    hidden: Hidden,
    /// The other seat that holds the bid.
    rival: Option<usize>,
    endings: Vec<Ending>,
}

/// A guess at the hands before the landlord takes the kitty.
pub struct Deal {
    hands: [Counts; SEATS],
    kitty: Counts,
    wild: Wild,
}

impl Bidding {
    const AS_LANDLORD: usize = 0;
    const AS_PEASANT: usize = 1;

    /// `None` unless a deal could have given what is `seen`.
    pub fn new(seen: &SeenInBidding) -> Option<Self> {
        if !seen.is_possible() {
            return None;
        }
        let (mut known, mut sizes) = ([CardSet::EMPTY; SEATS], [0; MOST_SEATS]);
        for seat in 0..seen.seats {
            known[seat] = seen.dealt_to((seen.seat + seat) % seen.seats);
            sizes[seat] = HAND_SIZE - known[seat].len();
        }
        let hidden = Hidden::new(seen.unseen(), sizes, NOTHING_BARRED)?;
        let bidder = seen.bidder.map(|bidder| (bidder + seen.seats - seen.seat) % seen.seats);
        let rival = bidder.filter(|&bidder| bidder != 0);
        let endings = if seen.is_bidding_over {
            vec![Ending { landlord: bidder?, spared: seen.spared }]
        } else {
            let spared_after_a_bid = if seen.seats < SEATS { seen.spared + 1 } else { 0 };
            // Where nobody has bid, the next seat stands for whoever will.
            vec![
                Ending { landlord: 0, spared: spared_after_a_bid },
                Ending { landlord: rival.unwrap_or(1), spared: seen.spared },
            ]
        };
        Some(Self { seen: *seen, known, hidden, rival, endings })
    }

    /// The points to expect if the bidding ended with a bid of `stake`, or with a pass for `None`.
    /// `values` are the search's estimates, during the bidding.
    pub fn points(&self, stake: Option<i32>, values: &[f64]) -> f64 {
        let peasants = (self.seen.seats - 1) as f64;
        match stake {
            Some(stake) => peasants * f64::from(stake) * values[Self::AS_LANDLORD],
            None => f64::from(self.seen.stake) * values[Self::AS_PEASANT],
        }
    }

    /// The rival, unless its hand is open.
    fn hidden_rival(&self) -> Option<usize> {
        self.rival.filter(|&rival| self.known[rival].is_empty())
    }

    fn chance_of_bidding(&self, hand: CardSet, planner: &mut Planner) -> f32 {
        let burden = planner.rough_burden(counts_of(hand.iter()), self.seen.wild)
            + lightness_of_the_deal(&self.seen);
        1.0 / (1.0 + (burden.max(0) as f32 / BURDEN_AT_EVEN_ODDS_OF_A_BID).powi(BID_FALLOFF))
    }

    /// The hands that this seat cannot see, which fit the rival's bid.
    fn guess_hands(&self, random: &mut QuickRandom, planner: &mut Planner) -> [CardSet; SEATS] {
        let rival = self.hidden_rival();
        let plausible = |seat, hand: CardSet| {
            if Some(seat) == rival { self.chance_of_bidding(hand, planner) } else { 1.0 }
        };
        let swaps = if rival.is_some() { SWAPS } else { 0 };
        let shares = self.hidden.sample(random, swaps, plausible);
        std::array::from_fn(|seat| shares[seat])
    }

    /// The kitty, or a guess at it from the cards that are in none of the hands.
    fn kitty_beside(&self, hands: [CardSet; SEATS], random: &mut QuickRandom) -> Counts {
        if !self.seen.kitty.is_empty() {
            return counts_of(self.seen.kitty.iter());
        }
        let undealt = hands.into_iter().fold(self.seen.unseen(), |left, hand| left - hand);
        let mut cards: Vec<_> = undealt.iter().collect();
        if cards.len() > KITTY_SIZE {
            random.shuffle(&mut cards);
        }
        counts_of(cards.into_iter().take(KITTY_SIZE))
    }
}

impl Decision for Bidding {
    type World = Deal;
    type Scratch = Planner;

    fn scratch(&self) -> Planner {
        Planner::default()
    }

    fn nudges(&self, _: &mut Planner) -> Vec<f32> {
        vec![0.0; self.endings.len()]
    }

    fn sample(&self, random: &mut QuickRandom, planner: &mut Planner) -> Deal {
        let seen = &self.seen;
        let guessed = self.guess_hands(random, planner);
        Deal {
            hands: std::array::from_fn(|seat| {
                counts_of(self.known[seat].iter().chain(guessed[seat].iter()))
            }),
            kitty: self.kitty_beside(guessed, random),
            wild: draw_wild(seen.wild, seen.wild_ranks, seen.seats, random),
        }
    }

    fn play_out(
        &self,
        deal: &Deal,
        choice: usize,
        planner: &mut Planner,
        _: &mut Watch,
    ) -> Result<f32, Halt> {
        let Ending { landlord, spared } = self.endings[choice];
        let mut hands = deal.hands;
        hands[landlord] += deal.kitty;
        let opening = Board::opening(self.seen.seats, landlord, self.seen.rules, Stake::NOMINAL);
        let board = Board { wild: deal.wild, spared, ..opening };
        Ok(value_of(board.are_allies(0, play_out(Position::new(hands, board), planner))))
    }
}
