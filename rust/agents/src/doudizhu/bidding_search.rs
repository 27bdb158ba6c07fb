//! The search before the card play: the networks judge sampled deals, and their points correct the
//! model's estimate of the hand as the landlord's and as a peasant's.

use std::sync::atomic::{AtomicU32, Ordering};

use cardrules_cards::CardSet;
use cardrules_cards::shuffle::Words;
use cardrules_rules::MOST_SEATS;
use cardrules_rules::doudizhu::{
    Board, Counts, HAND_SIZE, KITTY_SIZE, Position, SEATS, SeenInBidding, Stake, Wild, counts_of,
};

use super::bidding::{Bidder, Correction};
use super::hand_model::{Contract, Estimate, FITTED, HandModel};
use super::learned::{Doudizhu, Origin, Round, Story, trained_for};
use super::planner::Planner;
use super::random_round::draw_wild;
use super::stance::Stance;
use crate::net::Player;
use crate::search::{Decision, Halt, Hidden, QuickRandom, Watch};

/// How many swaps of hidden cards bring a sample into line with what the seats have said.
const SWAPS: usize = 24;
/// The model's estimate counts for as much as this many playouts.
const PLAYOUTS_LIKE_THE_MODEL: f32 = 30.0;
/// The counts of choices after which a playout asks the value network.
const STOPS: [usize; 2] = [0, 6];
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

/// One thread's.
pub struct Tools {
    planner: Planner,
    player: Player<'static, Doudizhu>,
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
        stance.chance_with(model.estimate(&model.first_call(), Estimate::Keenness, &FITTED))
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
    type Scratch = Tools;

    fn scratch(&self) -> Tools {
        let player = Player::new(&trained_for(self.seen.wild_ranks).networks);
        Tools { planner: Planner::default(), player }
    }

    fn nudges(&self, _: &mut Tools) -> Vec<f32> {
        vec![0.0; self.endings.len()]
    }

    fn sample(&self, random: &mut QuickRandom, Tools { planner, .. }: &mut Tools) -> Deal {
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
        tools: &mut Tools,
        watch: &mut Watch,
    ) -> Result<f32, Halt> {
        let Ending { contract, points, most_points } = self.endings[choice];
        let Contract { landlord, spared, .. } = contract;
        let mut hands = deal.hands;
        hands[landlord] += deal.kitty;
        let opening = Board::opening(self.seen.seats, landlord, self.seen.rules, self.stake);
        let board = Board { wild: deal.wild, spared, kitty: deal.kitty, ..opening };
        let story = Story::before_the_first_lead(Origin { is_clumped: false, was_bid: true });
        let round = Round { position: Position::new(hands, board), story };
        watch.check()?;
        let won = tools.player.play_out(round, self.seen.seat, &STOPS).points;
        self.playouts.fetch_add(1, Ordering::Relaxed);
        let stake = self.stake.by_seat(self.seen.seats, landlord)[self.seen.seat] as f32;
        Ok((won / stake).clamp(-most_points, most_points) - points)
    }
}
