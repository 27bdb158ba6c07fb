//! Fits the network that judges two-player Pasur between deals, in about ten minutes:
//! `cargo run --release --example fit_pasur -- rust/agents/src/pasur/duel/weights.bin`.
//!
//! Rule bots play each deal, and the value before it learns from the value after it. The last
//! deal hides nothing, so there the seat plays its best.

use std::error::Error;

use cardrules_agents::pasur::{Prospect, ROWS, UNITS, UniformRound, Weights, rule_bot};
use cardrules_agents::search::QuickRandom;
use cardrules_cards::Face;
use cardrules_cards::shuffle::Words;
use cardrules_rules::Position as _;
use cardrules_rules::pasur::{Board, HAND_SIZE, MOST_SIDES, Move, Packets, Position, RoundRules};

const STEPS: usize = 100_000;
const ROUNDS_IN_A_STEP: usize = 32;
const RATE: f32 = 0.003;
/// The rate rises over this many steps.
const WARM_UP: f32 = 100.0;
/// How widely the weights are spread at the start.
const FIRST_SPREAD: f32 = 0.2;
/// The points that the search gains on a rule bot in one deal.
const EDGE: f32 = 0.6;
/// What an error weighs. Those in points are far larger than those in the match's result.
const RESULT_ERROR: f32 = 4.0;
const POINTS_ERROR: f32 = 0.3;
/// The share of moves made at random, so that odd tables are met too.
const FIRST_DEAL_SLIPS: f32 = 0.1;
const CARELESS_DEAL_SLIPS: f32 = 0.3;
const CARELESS_DEALS_IN_TEN: usize = 3;
const ODD_RULES_IN_TEN: usize = 1;
const CLOSE_MATCHES_IN_FIVE: usize = 3;
const USUAL_SUR_POINTS: u8 = 5;
const MOST_SUR_POINTS: usize = 15;
/// The most that a seat leads or trails by, in a close match and in any other.
const CLOSE_LEAD: usize = 3;
const WIDE_LEAD: usize = 25;
const ZEROS: Weights = [[0.0; UNITS]; ROWS];

/// `board` with random hands.
fn dealt(board: Board, random: &mut QuickRandom) -> Position {
    let mut cards: Vec<Face> = board.unplayed().iter().collect();
    random.shuffle(&mut cards);
    let mut position = Position { board, packets: Packets::default() };
    for (seat, hand) in cards.chunks(HAND_SIZE).take(2).enumerate() {
        position.set_hand(seat, hand.iter().copied().collect());
    }
    position
}

/// The best margin that `seat` can make of `made` in the last deal, if its rival is a rule bot.
fn best_against_rule_bots(mut position: Position, made: Move, seat: usize) -> f32 {
    position.play_unchecked(made);
    let Some(mover) = position.to_move() else {
        return (position.board.score(seat) - position.board.score(1 - seat)) as f32;
    };
    if mover != seat {
        return best_against_rule_bots(position, rule_bot::choose(&position.seen()), seat);
    }
    let mut best = f32::NEG_INFINITY;
    position.for_each_move(|next| best = best.max(best_against_rule_bots(position, next, seat)));
    best
}

/// Plays a deal other than the last, with a share of `slips` among the moves.
fn played(mut position: Position, slips: f32, random: &mut QuickRandom) -> Board {
    loop {
        let mut made = rule_bot::choose(&position.seen());
        if random.fraction() < slips {
            let mut moves = Vec::new();
            position.for_each_move(|legal| moves.push(legal));
            made = moves[random.below(moves.len())];
        }
        if position.play_unchecked(made).deals {
            return position.board;
        }
    }
}

/// The margin that `seat` reaches from the start of the last deal.
fn final_margin(position: Position, seat: usize) -> f32 {
    let value = |made| best_against_rule_bots(position, made, seat);
    if position.board.turn() != seat {
        return value(rule_bot::choose(&position.seen()));
    }
    let mut best = f32::NEG_INFINITY;
    position.for_each_move(|made| best = best.max(value(made)));
    best
}

/// Adds the slope of the error at `prospect` to `gradient`.
fn learn(prospect: Prospect, target: f32, weights: &Weights, gradient: &mut Weights) {
    let scale = if prospect.final_lead.is_some() { RESULT_ERROR } else { POINTS_ERROR };
    let slope = scale * (prospect.value(weights) - target);
    let (units, output) = (prospect.units(weights), prospect.output_row());
    let mut add = |row: usize, factor: f32, parts: &[f32; UNITS]| {
        gradient[row].iter_mut().zip(parts).for_each(|(sum, part)| *sum += factor * part);
    };
    add(output, slope, &units);
    let live = std::array::from_fn(|at| if units[at] > 0.0 { weights[output][at] } else { 0.0 });
    prospect.for_each_input(|row, input| add(row, slope * input, &live));
}

/// The usual rules, but now and then with other points for a sur and perhaps a side barred.
fn random_rules(random: &mut QuickRandom) -> RoundRules {
    let (mut sur_points, mut may_sur) = (USUAL_SUR_POINTS, [true; MOST_SIDES]);
    if random.below(10) < ODD_RULES_IN_TEN {
        sur_points = random.below(MOST_SUR_POINTS + 1) as u8;
        may_sur[random.below(MOST_SIDES)] = false;
    }
    RoundRules {
        players: 2,
        sur_points,
        may_sur,
        cancel_surs: true,
        jack_sur: 0,
        last_deal_surs: false,
    }
}

/// A lead in the match, which is more often close than not.
fn random_lead(random: &mut QuickRandom) -> f32 {
    let most = if random.below(5) < CLOSE_MATCHES_IN_FIVE { CLOSE_LEAD } else { WIDE_LEAD };
    random.below(2 * most + 1) as f32 - most as f32
}

fn learn_from_a_round(weights: &Weights, gradient: &mut Weights, random: &mut QuickRandom) {
    let (rules, lead) = (random_rules(random), random_lead(random));
    let dealer = UniformRound::new(rules, 0, None).expect("seat 0 can lead");
    let mut board = played(dealer.start(random), FIRST_DEAL_SLIPS, random);
    while board.deals_left() > 0 {
        let next = [(); 2].map(|()| played(dealt(board, random), 0.0, random));
        for seat in 0..2 {
            for final_lead in [None, Some(lead)] {
                let lead_after = final_lead.map(|lead| lead + EDGE);
                let value = |board| Prospect { board, seat, final_lead: lead_after }.value(weights);
                let target = next.iter().map(value).sum::<f32>() / next.len() as f32;
                learn(Prospect { board: &board, seat, final_lead }, target, weights, gradient);
            }
        }
        let is_careless = random.below(10) < CARELESS_DEALS_IN_TEN;
        board = if is_careless {
            played(dealt(board, random), CARELESS_DEAL_SLIPS, random)
        } else {
            next[0]
        };
    }
    let last_deal = dealt(board, random);
    for seat in 0..2 {
        let margin = final_margin(last_deal, seat);
        let result = (margin + lead).clamp(-1.0, 1.0);
        learn(Prospect { board: &board, seat, final_lead: None }, margin, weights, gradient);
        learn(Prospect { board: &board, seat, final_lead: Some(lead) }, result, weights, gradient);
    }
}

/// Adam's running means of one weight's slope and of its square.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f32,
    square: f32,
}

impl Moments {
    /// How much of each mean a step renews.
    const MEAN_RENEWAL: f32 = 0.1;
    const SQUARE_RENEWAL: f32 = 0.005;
    /// Keeps idle means from becoming subnormal, which is slow.
    const TINY: f32 = 1e-12;
    /// Keeps a weight with almost no slope from jumping.
    const LEAST_SPREAD: f32 = 1e-3;

    /// Takes in a `slope`, and gives how far the weight should fall.
    fn step(&mut self, slope: f32, rate: f32) -> f32 {
        let Self { mean, square } = self;
        *mean = (1.0 - Self::MEAN_RENEWAL) * *mean + Self::MEAN_RENEWAL * slope + Self::TINY;
        *square = (1.0 - Self::SQUARE_RENEWAL) * *square
            + Self::SQUARE_RENEWAL * slope * slope
            + Self::TINY;
        rate * *mean / (square.sqrt() + Self::LEAST_SPREAD)
    }
}

fn fit() -> Weights {
    let mut random = QuickRandom::new(&[9; 32], 0);
    let mut weights = ZEROS.map(|row| row.map(|_| FIRST_SPREAD * (random.fraction() - 0.5)));
    let mut moments = [Moments::default(); ROWS * UNITS];
    for step in 0..STEPS {
        let mut gradient = ZEROS;
        for _ in 0..ROUNDS_IN_A_STEP {
            learn_from_a_round(&weights, &mut gradient, &mut random);
        }
        let rate = RATE * (1.0 - step as f32 / STEPS as f32) * (step as f32 / WARM_UP).min(1.0);
        let cells = weights.as_flattened_mut().iter_mut().zip(&mut moments);
        for ((weight, moments), &slope) in cells.zip(gradient.as_flattened()) {
            *weight -= moments.step(slope, rate);
        }
    }
    weights
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("give the path of the file to write")?;
    let mut bytes = Vec::new();
    for weight in fit().as_flattened() {
        // Digits past the third are noise.
        let rounded: f32 = format!("{weight:.3}").parse()?;
        bytes.extend(rounded.to_le_bytes());
    }
    Ok(std::fs::write(path, bytes)?)
}
