//! Fits the weights of Pasur's playout player, by policy gradient against the club player:
//! `cargo run --release --example fit_pasur > weights.rs`, to replace `src/pasur/weights.rs`.

use cardrules_core::cards::CardSet;
use cardrules_core::pasur::{FEATURES, Outlook, Playout, Setting, Weights, roll_out};
use cardrules_core::search::QuickRandom;

const STEPS: u64 = 300;
const ROUNDS_IN_A_STEP: u64 = 100;
const TEMPERATURE: f32 = 0.3;

/// Plays a round, adds to `gradient` at each of seat 0's turns, and gives that seat's margin.
fn play_round(index: u64, weights: &Weights, gradient: &mut Weights) -> i32 {
    let setting =
        Setting { players: 2, sur_points: [5; 3], cancel_surs: true, ..Setting::default() };
    let dealer = Playout { setting, first: (index % 2) as usize, deal: None };
    let (mut position, setting) =
        dealer.lay_out(&dealer.shuffled(&mut QuickRandom::new(&[7; 32], index)));
    let mut unplayed = CardSet::WITHOUT_JOKERS - position.table;
    while !position.is_over() {
        let outlook = Outlook::of(&position, &setting, unplayed);
        let mut made = outlook.best_of(position.hand()).0;
        if position.turn == 0 {
            made = outlook.fitted(weights);
            let (stage, mut options) = (outlook.stage(), Vec::new());
            position.moves_of(position.hand(), |option| {
                let features = outlook.features(option);
                let merit: f32 =
                    features.iter().zip(weights[stage]).map(|(one, other)| one * other).sum();
                let value = roll_out(position, &setting, option, unplayed, weights);
                options.push((features, f64::from(merit / TEMPERATURE).exp(), f64::from(value)));
            });
            let total: f64 = options.iter().map(|option| option.1).sum();
            let mean: f64 = options.iter().map(|option| option.1 / total * option.2).sum();
            for (features, odds, value) in options {
                let pull = (odds / total * (value - mean)) as f32;
                gradient[stage]
                    .iter_mut()
                    .zip(features)
                    .for_each(|(sum, feature)| *sum += pull * feature);
            }
        }
        position.apply(made, &setting);
        unplayed -= CardSet::of(made.card);
    }
    let [ours, theirs, _] = position.scores(&setting);
    ours - theirs
}

fn main() {
    let mut start = [0.0; FEATURES];
    start[..6].copy_from_slice(&[1.0, 1.0, 1.0, -1.0, -1.8, 0.5]);
    let (mut weights, mut squares, mut margin) = ([start; 6], [[1.0f32; FEATURES]; 6], 0);
    for step in 0..STEPS {
        let mut gradient = Weights::default();
        for round in 0..ROUNDS_IN_A_STEP {
            margin += play_round(step * ROUNDS_IN_A_STEP + round, &weights, &mut gradient);
        }
        let rate = 0.06 * (1.0 - step as f32 / STEPS as f32);
        let cells = weights.as_flattened_mut().iter_mut().zip(squares.as_flattened_mut());
        for ((weight, square), slope) in cells.zip(gradient.as_flattened()) {
            *square = 0.9 * *square + 0.1 * slope * slope;
            *weight += rate * slope / (square.sqrt() + 1e-6);
        }
        if (step + 1) % 50 == 0 {
            eprintln!(
                "mean margin {:+.2}",
                std::mem::take(&mut margin) as f32 / (50 * ROUNDS_IN_A_STEP) as f32
            );
        }
    }
    println!(
        "//! Written by `examples/fit_pasur.rs`. Rows are stages, and columns are features.\n"
    );
    println!("#[rustfmt::skip]\npub const FITTED: super::Weights = [");
    weights.iter().for_each(|row| println!("    {row:.2?},"));
    println!("];");
}
