//! The policy and the value network of a game.

use multiversion::multiversion;

use super::flags::{Choice, Flags};
use super::matrix::Active;
use super::stack::{Shape, Stack};

/// The shapes of the stacks of `Networks`, in their order.
pub type Shapes = [Shape; 3];

/// The policy scores a seat's moves by what that seat knows. Their softmax is its chance to make each.
pub struct Networks {
    /// The policy's first half, whose last layer adds to the first of every move.
    pub(super) situation: Stack,
    pub(super) moves: Stack,
    /// Foresees how a round will end, with every card known, if all the seats play by the policy.
    /// Its scores are pairs of a win and of points, which count in the position's `Learned::stake`.
    pub(super) value: Stack,
}

impl Networks {
    /// `None` if there are too many `weights` or too few.
    pub fn new(shapes: Shapes, mut weights: impl Iterator<Item = i16>) -> Option<Self> {
        let [situation, moves, value] = shapes.map(|shape| Stack::new(shape, &mut weights));
        let networks = Self { situation: situation?, moves: moves?, value: value? };
        weights.next().is_none().then_some(networks)
    }
}

/// All that the policy worked out for one choice.
#[derive(Default)]
pub struct PolicyPass {
    pub situation: Vec<f32>,
    /// Those of each move in turn. It may be longer, since it is used again.
    pub moves: Vec<f32>,
    pub scores: Vec<f32>,
}

impl PolicyPass {
    /// The place of the move with the highest score.
    pub fn best(&self) -> usize {
        let better = |best: usize, next: usize| {
            if self.scores[next] > self.scores[best] { next } else { best }
        };
        (1..self.scores.len()).fold(0, better)
    }

    /// The chance of each move. A `temperature` over 1 evens them out.
    pub fn chances(&self, temperature: f32, chances: &mut Vec<f32>) {
        let top = self.scores[self.best()];
        chances.clear();
        chances.extend(self.scores.iter().map(|score| ((score - top) / temperature).exp()));
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
    }
}

#[multiversion(targets("x86_64+avx2"))]
pub fn run_policy(networks: &Networks, choice: &Choice, pass: &mut PolicyPass) {
    let (Networks { situation, moves, .. }, mut active) = (networks, Active::new());
    pass.situation.resize(situation.shape.values(), 0.0);
    situation.run(choice.situation.on(), &[], &mut pass.situation, &mut active);
    let context = &pass.situation[pass.situation.len() - situation.shape.last_width()..];
    let of_a_move = moves.shape.values();
    pass.moves.resize(pass.moves.len().max(choice.moves().count() * of_a_move), 0.0);
    pass.scores.clear();
    for (flags, values) in choice.moves().zip(pass.moves.chunks_exact_mut(of_a_move)) {
        moves.run(flags, context, values, &mut active);
        pass.scores.push(values[of_a_move - 1]);
    }
}

/// Works out the `values` of `stack`, of which the scores are the last.
#[multiversion(targets("x86_64+avx2"))]
pub fn run_stack(stack: &Stack, flags: &Flags, values: &mut Vec<f32>) {
    values.resize(stack.shape.values(), 0.0);
    stack.run(flags.on(), &[], values, &mut Active::new());
}
