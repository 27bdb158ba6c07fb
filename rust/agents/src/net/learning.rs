//! Turns pulls on a network's results into slopes of its weights.

use multiversion::multiversion;

use super::flags::{Choice, Flags};
use super::matrix::{Matrix, add_scaled};
use super::networks::{Networks, PolicyPass};
use super::stack::Stack;

/// Adds to the slopes of the policy's two stacks the way to raise each move's score by its `pulls`.
#[multiversion(targets("x86_64+avx2"))]
pub fn learn_policy(
    networks: &Networks,
    choice: &Choice,
    pass: &PolicyPass,
    pulls: &[f32],
    of_situation: &mut [Matrix<f32>],
    of_moves: &mut [Matrix<f32>],
) {
    if pulls.iter().all(|&pull| pull == 0.0) {
        return;
    }
    let Networks { situation, moves, .. } = networks;
    let mut on_situation = vec![0.0; pass.situation.len()];
    let on_context = &mut on_situation[pass.situation.len() - situation.shape.last_width()..];
    let mut on_move = vec![0.0; moves.shape.values()];
    let passes = choice.moves().zip(pass.moves.chunks_exact(on_move.len()));
    for ((flags, values), &pull) in passes.zip(pulls).filter(|&(_, &pull)| pull != 0.0) {
        on_move.fill(0.0);
        on_move[values.len() - 1] = pull;
        moves.learn(flags, values, &mut on_move, of_moves);
        add_scaled(on_context, 1.0, &on_move);
    }
    situation.learn(choice.situation.on(), &pass.situation, &mut on_situation, of_situation);
}

/// Adds to `slopes` the way to raise the last of a run's `values` by their `pulls`.
#[multiversion(targets("x86_64+avx2"))]
pub fn learn_stack(
    stack: &Stack,
    flags: &Flags,
    values: &[f32],
    pulls: &[f32],
    slopes: &mut [Matrix<f32>],
) {
    let mut on_all = vec![0.0; values.len()];
    on_all[values.len() - pulls.len()..].copy_from_slice(pulls);
    stack.learn(flags.on(), values, &mut on_all, slopes);
}

#[cfg(test)]
mod tests {
    use cardrules_cards::shuffle::Words;

    use super::super::matrix::PARTS_OF_ONE;
    use super::super::networks::{Shapes, run_policy, run_stack};
    use super::super::stack::Shape;
    use super::*;
    use crate::search::QuickRandom;

    const SHAPES: Shapes = [
        Shape { flags: 40, widths: &[64, 64], scores: 0 },
        Shape { flags: 9, widths: &[64, 32], scores: 1 },
        Shape { flags: 40, widths: &[64, 32, 32], scores: 2 },
    ];

    /// Whether `slopes` foretell how much `output` changes on the smallest step along them.
    fn assert_slopes_fit(
        weights: &[i16],
        slopes: &[Vec<Matrix<f32>>],
        output: impl Fn(&Networks) -> f32,
    ) {
        let slopes: Vec<f32> = slopes.iter().flatten().flat_map(Matrix::all).copied().collect();
        let stepped = |way: f32| {
            let step = |slope: f32| if slope == 0.0 { 0 } else { (way * slope.signum()) as i16 };
            let moved = weights.iter().zip(&slopes).map(|(weight, &slope)| weight + step(slope));
            output(&Networks::new(SHAPES, moved).unwrap())
        };
        let foretold = slopes.iter().map(|slope| slope.abs()).sum::<f32>() / PARTS_OF_ONE;
        let change = (stepped(1.0) - stepped(-1.0)) / 2.0;
        assert!(foretold > 0.0 && (change / foretold - 1.0).abs() < 0.05, "{change} {foretold}");
    }

    #[test]
    fn slopes_agree_with_small_steps() {
        let (zeros, mut random) = (|| SHAPES.map(Shape::matrices), QuickRandom::new(&[1; 32], 0));
        let count = zeros().iter().flatten().map(|matrix| matrix.all().len()).sum();
        let weights: Vec<i16> = (0..count).map(|_| random.below(4001) as i16 - 2000).collect();
        let networks = Networks::new(SHAPES, weights.iter().copied()).unwrap();
        let mut choice = Choice::default();
        choice.situation.any_of(40, [1, 7, 20, 39]);
        choice.add_move(|flags| flags.any_of(9, [0, 4]));
        choice.add_move(|flags| flags.any_of(9, [4, 8]));

        let pass_of = |networks: &Networks| {
            let mut pass = PolicyPass::default();
            run_policy(networks, &choice, &mut pass);
            pass
        };
        let mut slopes = zeros();
        let [situation, moves, _] = &mut slopes;
        learn_policy(&networks, &choice, &pass_of(&networks), &[2.0, -1.0], situation, moves);
        assert_slopes_fit(&weights, &slopes, |networks| {
            let scores = pass_of(networks).scores;
            2.0 * scores[0] - scores[1]
        });

        let values_of = |networks: &Networks| {
            let mut values = Vec::new();
            run_stack(&networks.value, &choice.situation, &mut values);
            values
        };
        let (mut slopes, values) = (zeros(), values_of(&networks));
        learn_stack(&networks.value, &choice.situation, &values, &[0.0, 1.0], &mut slopes[2]);
        assert_slopes_fit(&weights, &slopes, |networks| values_of(networks)[values.len() - 1]);
    }
}
