//! Fits the models that judge a DouDizhu hand before the card play, in about a minute:
//! `cargo run --release --example fit_bidding -- rust/agents/src/doudizhu/hand_model.bin`.
//!
//! Rule bots play rounds on each kind of table. What a seat says in the bidding is then made up from
//! its hand's odds, as a player who judges them roughly would say it.

mod regression;

use std::error::Error;

use cardrules_agents::doudizhu::hand_model::{
    Contract, Estimate, FEATURES, HandModel, ROWS, Weights,
};
use cardrules_agents::doudizhu::stance::{KEEN_TO_BID, KEEN_TO_RAISE, SPREAD_OF_JUDGEMENT, Stance};
use cardrules_agents::doudizhu::{Planner, UniformRound, draw_wild, rule_bot};
use cardrules_agents::search::QuickRandom;
use cardrules_cards::CardSet;
use cardrules_cards::shuffle::Words;
use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::{
    Allowances, Board, HAND_SIZE, KITTY_SIZE, MOST_WILD_RANKS, Position, SEATS, Score, Seen,
    SeenInBidding, Stake, Wild, counts_of,
};
use regression::{Sample, Slope, fit, write_rows};

/// By the number of wild ranks, which make a round much slower.
const ROUNDS: [u64; MOST_WILD_RANKS + 1] = [20_000, 4000, 2000];
const LANDLORD: usize = 0;
const SPRING: u16 = 2;
/// A soft bomb doubles the stake on a table with wild ranks, and the others make it fourfold.
const WILD_BOMB_FACTORS: [u8; 5] = [2, 4, 4, 4, 4];
/// Of two players, the peasant is spared from one card to this many.
const MOST_SPARED: usize = 4;
/// The largest stakes are cut to that of this share of the rounds, or a few would decide the fit.
const SHARE_UNCUT: f32 = 0.98;

/// A round that has been played.
struct Round {
    /// By seat, in the bidding.
    bidding: Vec<SeenInBidding>,
    /// By seat, once the landlord has the kitty.
    doubling: Vec<SeenInBidding>,
    spared: u8,
    score: Score,
}

fn play_round(table: &UniformRound, random: &mut QuickRandom) -> Round {
    let UniformRound { seats, rules, stake, wild_ranks, is_clumped, .. } = *table;
    let cards = table.cards(random);
    let pile = |from: usize, size: usize| cards[from..from + size].iter().copied().collect();
    let mut hands = [CardSet::EMPTY; SEATS];
    (0..seats).for_each(|seat| hands[seat] = pile(seat * HAND_SIZE, HAND_SIZE));
    let kitty = pile(seats * HAND_SIZE, KITTY_SIZE);
    let spared = if seats < SEATS { 1 + random.below(MOST_SPARED) as u8 } else { 0 };
    let seen_by_all = |hands: [CardSet; SEATS], kitty, wild| {
        let seen_by = |seat| SeenInBidding {
            seats,
            seat,
            hands,
            kitty,
            bidder: None,
            is_bidding_over: false,
            spared,
            rules,
            wild,
            wild_ranks,
            is_clumped,
        };
        (0..seats).map(seen_by).collect()
    };
    let shown_first = draw_wild(Wild::NONE, wild_ranks.saturating_sub(1), seats, random);
    let bidding = seen_by_all(hands, CardSet::EMPTY, shown_first);
    let wild = draw_wild(shown_first, wild_ranks, seats, random);
    hands[LANDLORD] |= kitty;
    let opening = Board::opening(seats, LANDLORD, rules, stake);
    let board = Board { wild, spared, kitty: counts_of(kitty.iter()), ..opening };
    let mut position = Position::new(hands.map(|hand| counts_of(hand.iter())), board);
    while let Some(seat) = position.to_move() {
        position.play_unchecked(rule_bot::choose(&Seen::of(&position, seat)));
    }
    let score = position.score().expect("the round is over");
    Round { bidding, doubling: seen_by_all(hands, kitty, wild), spared, score }
}

/// The answer of a player who is that keen, to one of the questions that an auction may put.
fn stance_of(keenness: f32, random: &mut QuickRandom) -> Stance {
    use Stance::{Bid, Declined, GaveWay, Passed, Raised, Silent};
    const ANSWERS: [[Stance; 3]; 4] = [
        [Silent, Silent, Silent],
        [Passed, Bid, Bid],
        [Declined, Declined, Raised],
        [Passed, GaveWay, Raised],
    ];
    let bars_passed = usize::from(keenness > KEEN_TO_BID) + usize::from(keenness > KEEN_TO_RAISE);
    ANSWERS[random.below(ANSWERS.len())][bars_passed]
}

fn misjudgement(random: &mut QuickRandom) -> f32 {
    let fraction = random.fraction().max(f32::EPSILON);
    SPREAD_OF_JUDGEMENT * (fraction / (1.0 - fraction)).ln()
}

fn for_log_odds(sum: f64, target: f64) -> Slope {
    let chance = 1.0 / (1.0 + (-sum).exp());
    Slope { gradient: target - chance, curvature: chance * (1.0 - chance) }
}

/// Gamma regression. The curvature is overstated where that keeps a step from going too far.
fn for_log_of_mean(sum: f64, target: f64) -> Slope {
    let ratio = target / sum.exp();
    Slope { gradient: ratio - 1.0, curvature: ratio.max(1.0) }
}

/// The samples of one row of the weights.
struct Row {
    estimate: Estimate,
    samples: Vec<Sample<FEATURES>>,
}

#[derive(Default)]
struct Lessons(std::collections::BTreeMap<usize, Row>);

impl Lessons {
    fn add(&mut self, model: &HandModel, contract: &Contract, estimate: Estimate, target: f32) {
        let row = self.0.entry(model.row(contract, estimate));
        let samples = &mut row.or_insert(Row { estimate, samples: Vec::new() }).samples;
        samples.push(Sample { features: model.features(contract), target });
    }

    fn teach(self, weights: &mut Weights) {
        for (place, Row { estimate, samples }) in self.0 {
            let is_factor =
                matches!(estimate, Estimate::LogFactorIfWon | Estimate::LogFactorIfLost);
            weights[place] = fit(&samples, if is_factor { for_log_of_mean } else { for_log_odds });
        }
    }
}

/// A first fit of the landlord's chance alone, from which the seats' words are made up.
fn fit_first_odds(rounds: &[Round], weights: &mut Weights) {
    let (mut lessons, mut planner) = (Lessons::default(), Planner::default());
    for round in rounds {
        let model = HandModel::of(&round.bidding[LANDLORD], &mut planner);
        let contract = Contract { spared: round.spared, ..model.first_call() };
        lessons.add(&model, &contract, Estimate::LogOddsOfWinning, round.score.landlord_won.into());
    }
    lessons.teach(weights);
}

fn fit_all(rounds: &[Round], weights: &mut Weights, random: &mut QuickRandom) {
    let mut stakes: Vec<i32> = rounds.iter().map(|round| round.score.stake).collect();
    stakes.sort_unstable();
    let largest_stake = stakes[(SHARE_UNCUT * stakes.len() as f32) as usize];
    let (mut lessons, mut planner) = (Lessons::default(), Planner::default());
    for round in rounds {
        let mut contract =
            Contract { landlord: LANDLORD, spared: round.spared, stances: Default::default() };
        let mut keenness = [0.0; SEATS];
        for seen in &round.bidding {
            let model = HandModel::of(seen, &mut planner);
            let odds = model.estimate(&model.first_call(), Estimate::LogOddsOfWinning, weights);
            keenness[seen.seat] = odds + misjudgement(random);
            contract.stances[seen.seat] = stance_of(keenness[seen.seat], random);
        }
        let model = HandModel::of(&round.bidding[LANDLORD], &mut planner);
        for (estimate, bar) in
            [(Estimate::LogOddsOfABid, KEEN_TO_BID), (Estimate::LogOddsOfARaise, KEEN_TO_RAISE)]
        {
            lessons.add(
                &model,
                &model.first_call(),
                estimate,
                (keenness[LANDLORD + 1] > bar).into(),
            );
        }
        for seen in round.bidding.iter().chain(&round.doubling) {
            let model = HandModel::of(seen, &mut planner);
            let has_won = round.score.points[seen.seat] > 0;
            let factor = if has_won { Estimate::LogFactorIfWon } else { Estimate::LogFactorIfLost };
            lessons.add(&model, &contract, Estimate::LogOddsOfWinning, has_won.into());
            lessons.add(&model, &contract, factor, round.score.stake.min(largest_stake) as f32);
        }
    }
    lessons.teach(weights);
}

fn table(seats: usize, wild_ranks: usize, is_clumped: bool) -> UniformRound {
    let mut stake = Stake::new(1, SPRING);
    if wild_ranks > 0 {
        stake.bomb_factors = WILD_BOMB_FACTORS;
    }
    UniformRound {
        seats,
        rules: Allowances::OPEN,
        stake,
        has_kitty_bonus: false,
        is_clumped,
        wild: Wild::NONE,
        wild_ranks,
        deal: None,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut weights, mut random) = ([[0.0; FEATURES]; ROWS], QuickRandom::new(&[7; 32], 0));
    for (seats, is_clumped) in [(SEATS, false), (SEATS, true), (2, false), (2, true)] {
        for (wild_ranks, count) in ROUNDS.into_iter().enumerate() {
            let table = table(seats, wild_ranks, is_clumped);
            let rounds: Vec<Round> = (0..count).map(|_| play_round(&table, &mut random)).collect();
            fit_first_odds(&rounds, &mut weights);
            fit_all(&rounds, &mut weights, &mut random);
            println!("fitted {seats} seats, {wild_ranks} wild ranks, clumped: {is_clumped}");
        }
    }
    write_rows(&weights)
}
