//! The two networks of a game, and their file of weights.

use cardrules_rules::MOST_SEATS;
use multiversion::multiversion;

use super::flags::{Choice, Flags};
use super::layer::{Layer, Vector};

/// No description takes more places than this.
const MOST_FLAGS: usize = 768;

const SITUATION_WIDTH: usize = 128;
const MOVE_WIDTH: usize = 64;
const POSITION_WIDTH: usize = 128;
const LAST_WIDTH: usize = 32;
const VALUE_OUTPUTS: usize = 2 * MOST_SEATS;

/// Scores a seat's moves by what that seat knows. Their softmax is its chance to make each.
#[derive(Clone)]
pub struct Policy {
    pub situation: Layer<SITUATION_WIDTH>,
    /// What the situation adds to every move's first layer.
    pub context: Layer<MOVE_WIDTH>,
    pub moves: Layer<MOVE_WIDTH>,
    pub last: Layer<LAST_WIDTH>,
    pub score: Vector<LAST_WIDTH>,
}

/// Foresees how a round will end, with every card known, if all the seats play by the policy.
#[derive(Clone)]
pub struct Value {
    pub position: Layer<POSITION_WIDTH>,
    pub last: Layer<LAST_WIDTH>,
    pub worths: [Vector<LAST_WIDTH>; VALUE_OUTPUTS],
}

#[derive(Clone)]
pub struct Networks {
    pub(super) policy: Policy,
    pub(super) value: Value,
}

/// What a round is worth to one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    /// From -1 for a sure loss to 1 for a sure win.
    pub win: f32,
    pub points: f32,
}

impl std::ops::Add for Worth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { win: self.win + other.win, points: self.points + other.points }
    }
}

/// All that the policy worked out for one choice.
#[derive(Clone)]
pub struct PolicyPass {
    pub situation: Vector<SITUATION_WIDTH>,
    pub moves: Vec<MovePass>,
}

#[derive(Clone)]
pub struct MovePass {
    pub first: Vector<MOVE_WIDTH>,
    pub last: Vector<LAST_WIDTH>,
    pub score: f32,
}

/// All that the value network worked out for one position.
#[derive(Clone)]
pub struct ValuePass {
    pub position: Vector<POSITION_WIDTH>,
    pub last: Vector<LAST_WIDTH>,
    /// For each seat from the mover on: its win, and its points for each point now at stake.
    pub worths: [f32; VALUE_OUTPUTS],
}

impl Default for PolicyPass {
    fn default() -> Self {
        Self { situation: Vector::ZERO, moves: Vec::new() }
    }
}

impl PolicyPass {
    /// The place of the move with the highest score.
    pub fn best(&self) -> usize {
        let better = |best: usize, next: usize| {
            if self.moves[next].score > self.moves[best].score { next } else { best }
        };
        (1..self.moves.len()).fold(0, better)
    }

    /// The chance of each move. A `temperature` over 1 evens them out.
    pub fn chances(&self, temperature: f32, chances: &mut Vec<f32>) {
        let top = self.moves[self.best()].score;
        chances.clear();
        chances.extend(self.moves.iter().map(|pass| ((pass.score - top) / temperature).exp()));
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
    }
}

impl ValuePass {
    /// For the seat that comes `turns` after the mover, where `stake` points are at stake.
    pub fn worth(&self, turns: usize, stake: f32) -> Worth {
        Worth { win: self.worths[2 * turns], points: self.worths[2 * turns + 1] * stake }
    }
}

#[multiversion(targets("x86_64+avx2"))]
pub fn run_policy(policy: &Policy, choice: &Choice, pass: &mut PolicyPass) {
    pass.situation = policy.situation.of_flags(choice.situation.on()).rectified();
    let context = policy.context.of(&pass.situation);
    pass.moves.clear();
    for flags in choice.moves() {
        let mut first = policy.moves.of_flags(flags);
        first.add(&context);
        let first = first.rectified();
        let last = policy.last.of(&first).rectified();
        pass.moves.push(MovePass { first, last, score: last.dot(&policy.score) });
    }
}

#[multiversion(targets("x86_64+avx2"))]
pub fn run_value(value: &Value, flags: &Flags) -> ValuePass {
    let position = value.position.of_flags(flags.on()).rectified();
    let last = value.last.of(&position).rectified();
    ValuePass { position, last, worths: value.worths.each_ref().map(|weights| last.dot(weights)) }
}

impl Networks {
    pub(super) fn zeroed() -> Self {
        Self {
            policy: Policy {
                situation: Layer::zeroed(MOST_FLAGS),
                context: Layer::zeroed(SITUATION_WIDTH),
                moves: Layer::zeroed(MOST_FLAGS),
                last: Layer::zeroed(MOVE_WIDTH),
                score: Vector::ZERO,
            },
            value: Value {
                position: Layer::zeroed(MOST_FLAGS),
                last: Layer::zeroed(POSITION_WIDTH),
                worths: [Vector::ZERO; VALUE_OUTPUTS],
            },
        }
    }

    /// All the weights, in the order of their file.
    pub(super) fn parts(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let Self { policy, value } = self;
        (policy.situation.parts())
            .chain(policy.context.parts())
            .chain(policy.moves.parts())
            .chain(policy.last.parts())
            .chain([&mut policy.score.0[..]])
            .chain(value.position.parts())
            .chain(value.last.parts())
            .chain(value.worths.iter_mut().map(|weights| &mut weights.0[..]))
    }

    /// A file is nothing but little-endian `f32`s. `None` if it has too many or too few.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut networks, mut numbers) = (Self::zeroed(), bytes.as_chunks().0.iter());
        for weight in networks.parts().flatten() {
            *weight = f32::from_le_bytes(*numbers.next()?);
        }
        numbers.next().is_none().then_some(networks)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.clone().parts().flatten().flat_map(|weight| weight.to_le_bytes()).collect()
    }
}
