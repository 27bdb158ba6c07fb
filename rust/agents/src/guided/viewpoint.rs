//! What the guided search needs of a game.

use crate::net::{Learned, MoveOf, Networks, Player};
use crate::search::{Halt, QuickRandom, Watch};

pub type PositionOf<V> = <<V as Viewpoint>::Game as Learned>::Position;
pub type MoveFor<V> = MoveOf<<V as Viewpoint>::Game>;

/// How a game's search weighs what it is told.
#[derive(Clone, Copy)]
pub struct Temper {
    /// The counts of choices after which a playout asks the value network.
    pub late_stops: &'static [usize],
    /// The same in a hurry. With few guesses it pays to ask early.
    pub early_stops: &'static [usize],
    /// How far the policy's opinion counts against the playouts' doubt.
    pub trust_in_policy: f64,
    /// What the usual move is given in hand, on a scale where a win is 2 above a loss.
    pub favour_for_the_usual: f64,
}

/// The choice of the seat to move, with all that it has seen and nothing else.
pub trait Viewpoint: Sync {
    type Game: Learned;
    type Guess: Send;
    type Solver: Default + Send;

    const TEMPER: Temper;

    fn networks(&self) -> &'static Networks;

    fn seat(&self) -> usize;

    fn seen(&self) -> <Self::Game as Learned>::Seen<'_>;

    /// A way that the hidden cards may lie. It need only fit the rules.
    fn first_guess(&self, is_hurried: bool, random: &mut QuickRandom) -> Self::Guess;

    /// Moves on to another, which leans toward those that explain the moves seen.
    fn guess_again(
        &self,
        guess: &mut Self::Guess,
        player: &mut Player<Self::Game>,
        random: &mut QuickRandom,
        watch: &mut Watch,
    ) -> Result<(), Halt>;

    fn position_in(guess: &Self::Guess) -> &PositionOf<Self>;

    /// The move that a person would think of first, which wins near ties.
    fn usual_move(&self) -> MoveFor<Self>;

    /// Whether a good player would consider `made` at all. Playouts are too noisy to rule it out.
    fn is_thinkable(&self, made: MoveFor<Self>) -> bool;

    /// The moves that win whatever the hidden cards are. One of them is made, if there is any.
    fn certain_wins(&self) -> Vec<MoveFor<Self>>;

    /// Whether the seat wins by `made` with best play in the open, if few enough cards are left.
    fn solve(
        &self,
        position: &PositionOf<Self>,
        made: MoveFor<Self>,
        solver: &mut Self::Solver,
        watch: &mut Watch,
    ) -> Result<Option<bool>, Halt>;
}
