//! Trains some networks from nothing, and writes their weights.
//!
//! `cargo run --release --example train -- NETWORKS MILLIONS_OF_ROUNDS FILE`, as `make weights` does.
//! A guesser learns from the policy that is compiled in.

use std::process::ExitCode;
use std::time::Instant;

use cardrules_agents::doudizhu::learned::training::{plain_deal, wild_deal};
use cardrules_agents::doudizhu::learned::{Doudizhu, GuesserTraining, trained_for};
use cardrules_agents::doudizhu::rule_bot;
use cardrules_agents::hokm::{self, Hokm};
use cardrules_agents::net::{Deal, Learned, MoveOf, Networks, Pace, Player, SelfPlay};
use cardrules_agents::search::QuickRandom;
use cardrules_rules::Position;

const KEY: [u8; 32] = *b"self-play never meets these keys";
const REPORTS: usize = 20;
/// The deals on which each report measures the policy.
const TRIAL_DEALS: u64 = 2000;

/// How one game's policy is trained, and how its progress is shown.
struct Course<G: Learned> {
    deal: Deal<G>,
    /// The first reward for entropy.
    curiosity: f32,
    is_with_first_seat: fn(&G::Position, usize) -> bool,
    rule_bot: fn(&G::Position) -> MoveOf<G>,
}

const PLAIN: Course<Doudizhu> = Course {
    deal: plain_deal,
    curiosity: 0.02,
    is_with_first_seat: |round, seat| round.position.board.are_allies(0, seat),
    rule_bot: |round| rule_bot::choose(&Doudizhu::seen_by_mover(round).seen),
};
const WILD: Course<Doudizhu> = Course { deal: wild_deal, ..PLAIN };
const HOKM: Course<Hokm> = Course {
    deal: Hokm::deal_for_training,
    // One card matters less to a round of Hokm than one play to DouDizhu.
    curiosity: 0.008,
    is_with_first_seat: |position, seat| !position.table.seating.are_rivals(0, seat),
    rule_bot: |position| {
        hokm::RuleBot::of(position.table.trump).choose_card(&position.seen_by_mover())
    },
};

impl<G: Learned> Course<G> {
    /// The share of rounds that the policy wins against the rule bot, taking each side of each deal.
    /// It only shows progress: nothing is learnt from it.
    fn trial(&self, networks: &Networks) -> f64 {
        let (mut player, mut won) = (Player::<G>::new(networks), 0);
        for deal in 0..TRIAL_DEALS {
            for takes_first_seat in [true, false] {
                let mut position = (self.deal)(&mut QuickRandom::new(&KEY, 1 + deal));
                while let Some(mover) = position.to_move() {
                    let made = if (self.is_with_first_seat)(&position, mover) == takes_first_seat {
                        player.choose(&G::seen_by_mover(&position))
                    } else {
                        (self.rule_bot)(&position)
                    };
                    position.play_unchecked(made);
                }
                won += u32::from((G::result(&position, 0).win > 0.0) == takes_first_seat);
            }
        }
        f64::from(won) / (2 * TRIAL_DEALS) as f64
    }

    fn train(&self, rounds: usize) -> Vec<i16> {
        let mut random = QuickRandom::new(&KEY, 0);
        let mut training = SelfPlay::<G>::new(self.deal, &mut random);
        let update = |training: &mut SelfPlay<G>, pace| training.update(pace, &mut random);
        go_through(rounds, self.curiosity, &mut training, update, |training| {
            let sums = std::mem::take(&mut training.report);
            format!(
                "entropy {:.3}, value error {:.4}, {:.1}% against RuleBot",
                sums.entropy / sums.choices as f64,
                sums.value_error / sums.choices as f64,
                100.0 * self.trial(&training.networks()),
            )
        });
        training.weights().collect()
    }
}

fn train_guesser(networks: &Networks, deal: Deal<Doudizhu>, rounds: usize) -> Vec<i16> {
    let mut random = QuickRandom::new(&KEY, 0);
    let mut training = GuesserTraining::new(networks, deal, &mut random);
    let update = |training: &mut GuesserTraining, pace| training.update(pace, &mut random);
    go_through(rounds, 0.0, &mut training, update, |training| {
        let surprise = std::mem::take(&mut training.surprise);
        format!("{:.4} nats for each rank", surprise.nats / surprise.counts as f64)
    });
    training.weights().collect()
}

/// Updates a `training` until it has had its `rounds`, and prints a `report` now and then.
fn go_through<T>(
    rounds: usize,
    curiosity: f32,
    training: &mut T,
    mut update: impl FnMut(&mut T, Pace),
    report: impl Fn(&mut T) -> String,
) {
    let (began, mut played) = (Instant::now(), 0);
    for reports in 1..=REPORTS {
        while played < rounds * reports / REPORTS {
            let pace = Pace::after(played, rounds, curiosity);
            update(training, pace);
            played += pace.rounds;
        }
        println!("{played} rounds, {:.0} s: {}", began.elapsed().as_secs_f64(), report(training));
    }
}

fn run(arguments: &[String]) -> Result<(), String> {
    let [name, millions, file] = arguments else {
        return Err("give the networks' name, the millions of rounds to play, and a file".into());
    };
    let millions: f64 = millions.parse().map_err(|_| format!("{millions} is not a number"))?;
    let rounds = (millions * 1e6).round() as usize;
    let weights = match name.as_str() {
        "doudizhu" => PLAIN.train(rounds),
        "wild" => WILD.train(rounds),
        "hokm" => HOKM.train(rounds),
        "doudizhu_guesser" => train_guesser(&trained_for(0).networks, plain_deal, rounds),
        "wild_guesser" => train_guesser(&trained_for(1).networks, wild_deal, rounds),
        _ => return Err(format!("choose doudizhu, wild, their _guesser or hokm, not {name}")),
    };
    let bytes: Vec<u8> = weights.into_iter().flat_map(i16::to_le_bytes).collect();
    std::fs::write(file, bytes).map_err(|error| format!("cannot write {file}: {error}"))
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let Err(why) = run(&arguments) {
        eprintln!("{why}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
