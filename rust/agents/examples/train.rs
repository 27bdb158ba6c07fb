//! Trains one game's networks by self-play, from nothing, and writes their weights.
//!
//! `cargo run --release --example train -- GAME MILLIONS_OF_ROUNDS FILE`, as `make weights` does.

use std::process::ExitCode;
use std::time::Instant;

use cardrules_agents::net::{Learned, MoveOf, Networks, Pace, Player, SelfPlay};
use cardrules_agents::search::QuickRandom;
use cardrules_agents::{doudizhu, hokm};
use cardrules_rules::Position;

const KEY: [u8; 32] = *b"self-play never meets these keys";
const REPORTS: usize = 20;
/// The deals on which each report measures the policy.
const TRIAL_DEALS: u64 = 3000;

/// The first reward for entropy. One card matters less to a round of Hokm than one play to DouDizhu.
const DOUDIZHU_CURIOSITY: f32 = 0.03;
const HOKM_CURIOSITY: f32 = 0.008;

// Here the curiosity is a share of the game's own.
const FIRST: Pace = Pace { rounds: 128, learning_rate: 5e-4, curiosity: 1.0 };
const LAST: Pace = Pace { rounds: 384, learning_rate: 3e-5, curiosity: 0.15 };

/// The pace once `share` of the training is done.
fn pace_at(share: f32, curiosity: f32) -> Pace {
    let between = |first: f32, last: f32| first + share * (last - first);
    Pace {
        rounds: between(FIRST.rounds as f32, LAST.rounds as f32) as usize,
        learning_rate: between(FIRST.learning_rate, LAST.learning_rate),
        curiosity: curiosity * between(FIRST.curiosity, LAST.curiosity),
    }
}

/// The share of rounds that the policy wins against `rival`, taking each side of each deal.
/// It only shows progress: nothing is learnt from it.
fn trial<G: Learned>(
    networks: &Networks,
    is_with_first_seat: fn(&G::Position, usize) -> bool,
    rival: fn(&G::Position) -> MoveOf<G>,
) -> f64 {
    let (mut player, mut won) = (Player::<G>::new(networks), 0);
    for deal in 0..TRIAL_DEALS {
        for takes_first_seat in [true, false] {
            let mut position = G::deal_for_training(&mut QuickRandom::new(&KEY, 1 + deal));
            while let Some(mover) = position.to_move() {
                let made = if is_with_first_seat(&position, mover) == takes_first_seat {
                    player.choose(&G::seen_by_mover(&position))
                } else {
                    rival(&position)
                };
                position.play_unchecked(made);
            }
            won += u32::from((G::result(&position, 0).win > 0.0) == takes_first_seat);
        }
    }
    f64::from(won) / (2 * TRIAL_DEALS) as f64
}

fn train<G: Learned>(
    rounds: usize,
    curiosity: f32,
    file: &str,
    trial: impl Fn(&Networks) -> f64,
) -> std::io::Result<()> {
    let (mut random, began) = (QuickRandom::new(&KEY, 0), Instant::now());
    let (mut training, mut played) = (SelfPlay::<G>::new(Networks::untrained(&mut random)), 0);
    for report in 1..=REPORTS {
        while played < rounds / REPORTS * report {
            let pace = pace_at(played as f32 / rounds as f32, curiosity);
            training.update(pace, &mut random);
            played += pace.rounds;
        }
        std::fs::write(file, training.networks.to_bytes())?;
        let sums = std::mem::take(&mut training.report);
        println!(
            "{played} rounds, {:.0} s: entropy {:.3}, value error {:.4}, {:.1}% against RuleBot",
            began.elapsed().as_secs_f64(),
            sums.entropy / sums.choices as f64,
            sums.value_error / sums.choices as f64,
            100.0 * trial(&training.networks),
        );
    }
    Ok(())
}

fn doudizhu_trial(networks: &Networks) -> f64 {
    trial::<doudizhu::Doudizhu>(
        networks,
        |position, seat| position.board.are_allies(0, seat),
        |position| doudizhu::rule_bot::choose(&doudizhu::Doudizhu::seen_by_mover(position)),
    )
}

fn hokm_trial(networks: &Networks) -> f64 {
    trial::<hokm::Hokm>(
        networks,
        |position, seat| !position.table.seating.are_rivals(0, seat),
        |position| hokm::RuleBot::of(position.table.trump).choose_card(&position.seen_by_mover()),
    )
}

fn run(arguments: &[String]) -> Result<(), String> {
    let [game, millions, file] = arguments else {
        return Err("give a game, the millions of rounds to play, and a file".into());
    };
    let millions: f64 = millions.parse().map_err(|_| format!("{millions} is not a number"))?;
    let rounds = (millions * 1e6) as usize;
    let trained = match game.as_str() {
        "doudizhu" => train::<doudizhu::Doudizhu>(rounds, DOUDIZHU_CURIOSITY, file, doudizhu_trial),
        "hokm" => train::<hokm::Hokm>(rounds, HOKM_CURIOSITY, file, hokm_trial),
        _ => return Err(format!("{game} has no networks: choose doudizhu or hokm")),
    };
    trained.map_err(|error| format!("cannot write {file}: {error}"))
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let Err(why) = run(&arguments) {
        eprintln!("{why}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
