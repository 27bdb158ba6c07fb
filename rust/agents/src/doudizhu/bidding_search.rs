//! The search before the card play: rule bots play sampled deals, and their points correct the
//! model's estimate of the hand as the landlord's and as a peasant's.

use std::sync::atomic::{AtomicU32, Ordering};

use cardrules_cards::CardSet;
use cardrules_cards::shuffle::Words;
use cardrules_rules::doudizhu::{
    Board, Counts, HAND_SIZE, KITTY_SIZE, Position, SEATS, Seen, SeenInBidding, Stake, Wild,
    counts_of,
};
use cardrules_rules::{MOST_SEATS, Position as _};

use super::bidding::{Bidder, Correction};
use super::hand_model::{Contract, Estimate, FITTED, HandModel};
use super::planner::Planner;
use super::random_round::draw_wild;
use super::rule_bot;
use super::stance::Stance;
use crate::search::{Decision, Halt, Hidden, QuickRandom, Watch};

/// How many swaps of hidden cards bring a sample into line with what the seats have said.
const SWAPS: usize = 24;
/// The model's estimate counts for as much as this many playouts.
const PLAYOUTS_LIKE_THE_MODEL: f32 = 80.0;
/// A playout counts at most this many times the usual stake, so that no freak decides the mean.
const MOST_TIMES_THE_USUAL_STAKE: f32 = 8.0;

/// A way for the bidding to end, and what the model expects of it.
struct Ending {
    contract: Contract,
    points: f32,
    most_points: f32,
}

/// Its choices are the contracts that it weighs: during the bidding one as landlord and one as
/// peasant, and after it the round as it stands.
pub struct Bidding {
    seen: SeenInBidding,
    stake: Stake,
    hidden: Hidden,
    /// Of the seats whose hands are hidden. The others' count as silent.
    stances: [Stance; SEATS],
    endings: Vec<Ending>,
    playouts: AtomicU32,
}

/// A guess at the hands before the landlord takes the kitty.
pub struct Deal {
    hands: [Counts; SEATS],
    kitty: Counts,
    wild: Wild,
}

impl Bidding {
    /// `None` unless a deal could have given what is `seen`. `stake` has the table's factors.
    pub fn new(seen: &SeenInBidding, mut stances: [Stance; SEATS], stake: Stake) -> Option<Self> {
        if !seen.is_possible() {
            return None;
        }
        let (bidder, mut sizes) = (Bidder::new(seen, stances), [0; MOST_SEATS]);
        for seat in 0..seen.seats {
            sizes[seat] = HAND_SIZE - seen.dealt_to(seat).len();
            if sizes[seat] == 0 {
                stances[seat] = Stance::Silent;
            }
        }
        let hidden = Hidden::new(seen.unseen(), sizes, [CardSet::EMPTY; MOST_SEATS])?;
        let contracts = if seen.is_bidding_over {
            vec![bidder.contract(seen.bidder?, seen.spared)]
        } else {
            let spared_after_a_bid = seen.spared + u8::from(seen.seats < SEATS);
            let as_peasant = match seen.bidder {
                Some(rival) if rival != seen.seat => bidder.contract(rival, seen.spared),
                // Where nobody has bid, the next seat stands for whoever will.
                _ => bidder.contract((seen.seat + 1) % seen.seats, spared_after_a_bid),
            };
            vec![bidder.contract(seen.seat, spared_after_a_bid), as_peasant]
        };
        let ending = |contract| {
            let outlook = bidder.outlook(&contract);
            let most_points = MOST_TIMES_THE_USUAL_STAKE * outlook.factor;
            Ending { contract, points: outlook.points, most_points }
        };
        let endings = contracts.into_iter().map(ending).collect();
        let stake =
            Stake { bomb_factors: stake.bomb_factors, ..Stake::new(1, stake.spring_factor) };
        Some(Self { seen: *seen, stake, hidden, stances, endings, playouts: AtomicU32::new(0) })
    }

    /// From the search's `values`, which count for more the more playouts are behind them.
    pub fn correction(&self, values: &[f64]) -> Correction {
        let playouts = self.playouts.load(Ordering::Relaxed) as f32 / self.endings.len() as f32;
        let trust = playouts / (playouts + PLAYOUTS_LIKE_THE_MODEL);
        let mut correction = Correction::default();
        for (ending, &value) in self.endings.iter().zip(values) {
            if ending.contract.landlord == self.seen.seat {
                correction.as_landlord = trust * value as f32;
            } else {
                correction.as_peasant = trust * value as f32;
            }
        }
        correction
    }

    /// How likely `seat` was to say what it has, if it was dealt `hand`.
    fn plausibility(&self, seat: usize, hand: CardSet, planner: &mut Planner) -> f32 {
        let stance = self.stances.get(seat).copied().unwrap_or_default();
        if stance == Stance::Silent {
            return 1.0;
        }
        let theirs =
            SeenInBidding { seat, hands: [hand; SEATS], kitty: CardSet::EMPTY, ..self.seen };
        let model = HandModel::of(&theirs, planner);
        stance.chance_with(model.estimate(&model.first_call(), Estimate::LogOddsOfWinning, &FITTED))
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
        let swaps = if self.stances == [Stance::Silent; SEATS] { 0 } else { SWAPS };
        let shares =
            self.hidden.sample(random, swaps, |seat, hand| self.plausibility(seat, hand, planner));
        let hands: [CardSet; SEATS] =
            std::array::from_fn(|seat| seen.dealt_to(seat) | shares[seat]);
        Deal {
            hands: hands.map(|hand| counts_of(hand.iter())),
            kitty: self.kitty_beside(hands, random),
            wild: draw_wild(seen.wild, seen.wild_ranks, seen.seats, random),
        }
    }

    /// By how much the seat does better than the model expects, for each point of its stake.
    fn play_out(
        &self,
        deal: &Deal,
        choice: usize,
        _: &mut Planner,
        watch: &mut Watch,
    ) -> Result<f32, Halt> {
        let Ending { contract, points, most_points } = self.endings[choice];
        let Contract { landlord, spared, .. } = contract;
        let mut hands = deal.hands;
        hands[landlord] += deal.kitty;
        let opening = Board::opening(self.seen.seats, landlord, self.seen.rules, self.stake);
        let board = Board { wild: deal.wild, spared, kitty: deal.kitty, ..opening };
        let mut position = Position::new(hands, board);
        while let Some(seat) = position.to_move() {
            if !deal.wild.is_none() {
                // A move among wild cards is slow enough to look at the clock first.
                watch.check()?;
            }
            position.play_unchecked(rule_bot::choose(&Seen::of(&position, seat)));
        }
        self.playouts.fetch_add(1, Ordering::Relaxed);
        let score = position.score().expect("the round is over");
        let stake = (score.stake as f32).min(most_points);
        Ok(if score.points[self.seen.seat] > 0 { stake - points } else { -stake - points })
    }
}
