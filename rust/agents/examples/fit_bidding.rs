//! Fits the models that judge a DouDizhu hand before the card play, in a minute or two:
//! `cargo run --release --example fit_bidding -- rust/agents/src/doudizhu/hand_model.bin`.
//!
//! The policy plays rounds on each kind of table. What a seat says in the bidding is then made up
//! from its hand's odds, as a player who judges them roughly would say it.

mod regression;

use std::error::Error;

use cardrules_agents::doudizhu::hand_model::{
    Contract, Estimate, FEATURES, HandModel, ROWS, Weights,
};
use cardrules_agents::doudizhu::learned::training::{MOST_SPARED, usual_table};
use cardrules_agents::doudizhu::learned::{self, Doudizhu, Origin, Story, trained_for};
use cardrules_agents::doudizhu::stance::{KEEN_TO_BID, KEEN_TO_RAISE, SPREAD_OF_JUDGEMENT, Stance};
use cardrules_agents::doudizhu::{Planner, UniformRound, draw_wild};
use cardrules_agents::net::Player;
use cardrules_agents::search::QuickRandom;
use cardrules_cards::CardSet;
use cardrules_cards::shuffle::Words;
use cardrules_rules::doudizhu::{
    Board, HAND_SIZE, KITTY_SIZE, MOST_WILD_RANKS, Position, SEATS, Score, SeenInBidding, Wild,
    counts_of,
};
use regression::{Sample, Slope, fit, write_rows};

/// Of each table with three seats, and of each with two.
const ROUNDS: usize = 20_000;
const ROUNDS_FOR_TWO: usize = 10_000;
/// At most about this share of the deals is thrown in.
const SHARE_THROWN_IN: f32 = 0.06;
const LANDLORD: usize = 0;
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

fn play_round(
    table: &UniformRound,
    player: &mut Player<Doudizhu>,
    random: &mut QuickRandom,
) -> Round {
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
    let position = Position::new(hands.map(|hand| counts_of(hand.iter())), board);
    let story = Story::before_the_first_lead(Origin { is_clumped, was_bid: true });
    let mut round = learned::Round { position, story };
    player.play_on(&mut round, usize::MAX);
    let score = round.position.score().expect("the round is over");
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

/// The first odds, in standard deviations from their mean.
fn fit_keenness(rounds: &[Round], weights: &mut Weights) {
    let mut planner = Planner::default();
    let odds_in = |round: &Round| {
        let model = HandModel::of(&round.bidding[LANDLORD], &mut planner);
        model.estimate(&model.first_call(), Estimate::LogOddsOfWinning, weights)
    };
    let odds: Vec<f32> = rounds.iter().map(odds_in).collect();
    let mean = odds.iter().sum::<f32>() / odds.len() as f32;
    let variance = odds.iter().map(|odds| (odds - mean).powi(2)).sum::<f32>() / odds.len() as f32;
    rescale_odds(&rounds[0], Estimate::Keenness, mean, variance.sqrt(), weights);
}

/// The odds, less those that some seat reaches in nearly every deal if the seats before it pass.
fn fit_duty_to_open(rounds: &[Round], weights: &mut Weights) {
    let mut planner = Planner::default();
    let mut odds_of = |seen: &SeenInBidding| {
        let model = HandModel::of(seen, &mut planner);
        let mut contract = model.first_call();
        contract.stances[..seen.seat].fill(Stance::Passed);
        model.estimate(&contract, Estimate::LogOddsOfWinning, weights)
    };
    let best_in = |round: &Round| round.bidding.iter().map(&mut odds_of).fold(f32::MIN, f32::max);
    let mut best: Vec<f32> = rounds.iter().map(best_in).collect();
    best.sort_by(f32::total_cmp);
    let bar = best[(SHARE_THROWN_IN * best.len() as f32) as usize];
    rescale_odds(&rounds[0], Estimate::DutyToOpen, bar, 1.0, weights);
}

/// At the table of `round`, makes `estimate` a caller's log odds, counted from `zero` in `unit`s.
fn rescale_odds(round: &Round, estimate: Estimate, zero: f32, unit: f32, weights: &mut Weights) {
    let model = HandModel::of(&round.bidding[LANDLORD], &mut Planner::default());
    let mut row = weights[model.row(&model.first_call(), Estimate::LogOddsOfWinning)];
    // The first feature is always 1.
    row[0] -= zero;
    weights[model.row(&model.first_call(), estimate)] = row.map(|weight| weight / unit);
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
            let of_the_hand = model.estimate(&model.first_call(), Estimate::Keenness, weights);
            keenness[seen.seat] = of_the_hand + misjudgement(random);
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

fn main() -> Result<(), Box<dyn Error>> {
    let mut weights = [[0.0; FEATURES]; ROWS];
    for (seats, is_clumped) in [(SEATS, false), (SEATS, true), (2, false), (2, true)] {
        for wild_ranks in 0..=MOST_WILD_RANKS {
            // Each table has chance of its own, so that new networks for one change no other's fit.
            let mut random = QuickRandom::new(&[7; 32], wild_ranks as u64);
            let table = usual_table(seats, wild_ranks, is_clumped);
            let mut player = Player::new(&trained_for(wild_ranks).networks);
            let count = if seats == SEATS { ROUNDS } else { ROUNDS_FOR_TWO };
            let rounds: Vec<Round> =
                (0..count).map(|_| play_round(&table, &mut player, &mut random)).collect();
            fit_first_odds(&rounds, &mut weights);
            fit_keenness(&rounds, &mut weights);
            fit_all(&rounds, &mut weights, &mut random);
            fit_duty_to_open(&rounds, &mut weights);
            println!("fitted {seats} seats, {wild_ranks} wild ranks, clumped: {is_clumped}");
        }
    }
    write_rows(&weights)
}
