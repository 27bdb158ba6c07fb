//! How fast a training goes at each of its stages.

/// The first updates are small and quick, since every round has much to teach.
const FIRST_ROUNDS: f32 = 192.0;
const MOST_ROUNDS: f32 = 768.0;
const ROUNDS_OF_GROWTH: f32 = 1.5e6;
const FIRST_RATE: f32 = 6e-3;
const STEADY_RATE: f32 = 2.5e-3;
/// In this last share of the training, the rate and the curiosity fade to these shares of theirs.
const SHARE_OF_FADING: f32 = 0.6;
const LAST_SHARE_OF_RATE: f32 = 0.02;
const LAST_SHARE_OF_CURIOSITY: f32 = 0.2;

/// How one update learns.
#[derive(Clone, Copy)]
pub struct Pace {
    pub rounds: usize,
    pub learning_rate: f32,
    /// The reward for each nat of the policy's entropy, which keeps it trying other moves.
    pub curiosity: f32,
}

impl Pace {
    /// Once `played` of `all` the rounds have been played, in a training that begins so curious.
    pub fn after(played: usize, all: usize, curiosity: f32) -> Self {
        let between = |first: f32, last: f32, share: f32| first + share.min(1.0) * (last - first);
        let grown = played as f32 / ROUNDS_OF_GROWTH;
        let left = (1.0 - played as f32 / all as f32) / SHARE_OF_FADING;
        Self {
            rounds: between(FIRST_ROUNDS, MOST_ROUNDS, grown) as usize,
            learning_rate: between(FIRST_RATE, STEADY_RATE, grown)
                * between(LAST_SHARE_OF_RATE, 1.0, left),
            curiosity: curiosity * between(LAST_SHARE_OF_CURIOSITY, 1.0, left),
        }
    }
}
