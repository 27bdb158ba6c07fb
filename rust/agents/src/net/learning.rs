//! How the weights change: back-propagation, and Adam (Kingma and Ba, arXiv 1412.6980).

use multiversion::multiversion;

use super::flags::{Choice, Flags};
use super::layer::{Layer, Vector};
use super::networks::{Networks, Policy, PolicyPass, Value, ValuePass};
use crate::search::QuickRandom;

/// First weights lie this far either side of zero.
const FIRST_SPREAD: f32 = 0.12;

const WEIGHT_DECAY: f32 = 0.02;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
/// It keeps a weight that is hardly ever pulled on from taking whole steps.
const VARIANCE_FLOOR: f32 = 1e-4;

impl<const WIDTH: usize> Layer<WIDTH> {
    /// Adds to these slopes what a `pull` on the outputs asks of the flags that were `on`.
    #[inline(always)]
    fn learn_flags(&mut self, on: &[u16], pull: &Vector<WIDTH>) {
        self.bias.add(pull);
        for &place in on {
            self.rows[usize::from(place)].add(pull);
        }
    }

    /// The same for a rectified `input`, and gives the pull that passes through `weights` to it.
    #[inline(always)]
    fn learn<const INPUTS: usize>(
        &mut self,
        weights: &Self,
        input: &Vector<INPUTS>,
        pull: &Vector<WIDTH>,
    ) -> Vector<INPUTS> {
        self.bias.add(pull);
        let mut passed = Vector::ZERO;
        for place in input.active(&mut [0; INPUTS]).iter().map(|&place| usize::from(place)) {
            self.rows[place].add_scaled(input.0[place], pull);
            passed.0[place] = weights.rows[place].dot(pull);
        }
        passed
    }
}

/// For an output that is the product of `weights` and a rectified `input`: adds what a `pull` on it
/// asks of the weights to `slopes`, and what it asks of the input to `passed`.
#[inline(always)]
fn learn_output<const WIDTH: usize>(
    slopes: &mut Vector<WIDTH>,
    weights: &Vector<WIDTH>,
    input: &Vector<WIDTH>,
    pull: f32,
    passed: &mut Vector<WIDTH>,
) {
    slopes.add_scaled(pull, input);
    for place in 0..WIDTH {
        passed.0[place] += if input.0[place] > 0.0 { pull * weights.0[place] } else { 0.0 };
    }
}

/// Adds to `slopes` the way to raise each move's score by its `pulls`.
#[multiversion(targets("x86_64+avx2"))]
pub fn learn_policy(
    slopes: &mut Policy,
    policy: &Policy,
    choice: &Choice,
    pass: &PolicyPass,
    pulls: &[f32],
) {
    let mut on_context = Vector::ZERO;
    for ((flags, made), &pull) in choice.moves().zip(&pass.moves).zip(pulls) {
        if pull == 0.0 {
            continue;
        }
        let mut on_last = Vector::ZERO;
        learn_output(&mut slopes.score, &policy.score, &made.last, pull, &mut on_last);
        let on_first = slopes.last.learn(&policy.last, &made.first, &on_last);
        slopes.moves.learn_flags(flags, &on_first);
        on_context.add(&on_first);
    }
    if pulls.iter().any(|&pull| pull != 0.0) {
        let on_situation = slopes.context.learn(&policy.context, &pass.situation, &on_context);
        slopes.situation.learn_flags(choice.situation.on(), &on_situation);
    }
}

/// Adds to `slopes` the way to raise each output by its `pulls`.
#[multiversion(targets("x86_64+avx2"))]
pub fn learn_value(
    slopes: &mut Value,
    value: &Value,
    flags: &Flags,
    pass: &ValuePass,
    pulls: &[f32],
) {
    let mut on_last = Vector::ZERO;
    for ((slopes, weights), &pull) in slopes.worths.iter_mut().zip(&value.worths).zip(pulls) {
        learn_output(slopes, weights, &pass.last, pull, &mut on_last);
    }
    let on_position = slopes.last.learn(&value.last, &pass.position, &on_last);
    slopes.position.learn_flags(flags.on(), &on_position);
}

impl Networks {
    /// Networks that know nothing yet.
    pub fn untrained(random: &mut QuickRandom) -> Self {
        let mut networks = Self::zeroed();
        for weight in networks.parts().flatten() {
            *weight = (2.0 * random.fraction() - 1.0) * FIRST_SPREAD;
        }
        networks
    }
}

pub struct Adam {
    means: Networks,
    variances: Networks,
    steps: i32,
}

impl Adam {
    pub fn new() -> Self {
        Self { means: Networks::zeroed(), variances: Networks::zeroed(), steps: 0 }
    }

    /// Moves each weight by about `rate` along its slope, and clears the `slopes`.
    pub fn step(&mut self, networks: &mut Networks, slopes: &mut Networks, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        // Both averages start at zero, and would otherwise lean toward it.
        let rate = rate * (1.0 - VARIANCE_MEMORY.powi(self.steps)).sqrt()
            / (1.0 - MOMENTUM.powi(self.steps));
        let averages = self.means.parts().zip(self.variances.parts());
        for ((weights, slopes), (means, variances)) in
            networks.parts().zip(slopes.parts()).zip(averages)
        {
            let averages = means.iter_mut().zip(variances);
            for ((weight, slope), (mean, variance)) in weights.iter_mut().zip(slopes).zip(averages)
            {
                let slope = std::mem::take(slope);
                *mean = flushed(MOMENTUM * *mean + (1.0 - MOMENTUM) * slope);
                *variance =
                    flushed(VARIANCE_MEMORY * *variance + (1.0 - VARIANCE_MEMORY) * slope * slope);
                *weight +=
                    rate * (*mean / (*variance + VARIANCE_FLOOR).sqrt() - WEIGHT_DECAY * *weight);
            }
        }
    }
}

/// An average that fades would end among the subnormal numbers, which processors are slow with.
#[inline]
fn flushed(average: f32) -> f32 {
    if average.abs() < f32::EPSILON * f32::EPSILON { 0.0 } else { average }
}

#[cfg(test)]
mod tests {
    use super::super::networks::{run_policy, run_value};
    use super::*;

    /// Whether `slopes` foretell how much `output` changes on a small step along them.
    fn assert_slopes_fit(
        networks: &Networks,
        mut slopes: Networks,
        output: impl Fn(&Networks) -> f32,
    ) {
        const STEP: f32 = 1e-4;
        let (mut moved, mut foretold) = (networks.clone(), 0.0);
        for (weight, slope) in moved.parts().flatten().zip(slopes.parts().flatten()) {
            *weight += STEP * *slope;
            foretold += STEP * *slope * *slope;
        }
        let change = output(&moved) - output(networks);
        assert!(foretold > 0.0 && (change / foretold - 1.0).abs() < 0.03, "{change} {foretold}");
    }

    #[test]
    fn slopes_agree_with_small_steps() {
        let networks = Networks::untrained(&mut QuickRandom::new(&[1; 32], 0));
        let mut choice = Choice::default();
        choice.situation.any_of(40, [1, 7, 20, 39]);
        choice.add_move(|flags| flags.any_of(9, [0, 4]));
        choice.add_move(|flags| flags.any_of(9, [4, 8]));
        let pass_of = |networks: &Networks| {
            let mut pass = PolicyPass::default();
            run_policy(&networks.policy, &choice, &mut pass);
            pass
        };
        let mut slopes = Networks::zeroed();
        learn_policy(
            &mut slopes.policy,
            &networks.policy,
            &choice,
            &pass_of(&networks),
            &[2.0, -1.0],
        );
        assert_slopes_fit(&networks, slopes, |networks| {
            let moves = pass_of(networks).moves;
            2.0 * moves[0].score - moves[1].score
        });

        let (flags, mut slopes) = (&choice.situation, Networks::zeroed());
        let pass = run_value(&networks.value, flags);
        learn_value(&mut slopes.value, &networks.value, flags, &pass, &[0.0, 1.0]);
        assert_slopes_fit(&networks, slopes, |networks| {
            run_value(&networks.value, flags).worths[1]
        });
    }
}
