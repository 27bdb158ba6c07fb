//! What the guided search needs of a game.

use crate::net::{Learned, MoveOf, Networks, Player};
use crate::search::{Halt, Hands, Hidden, Watch};

pub type PositionOf<V> = <<V as Viewpoint>::Game as Learned>::Position;
pub type MoveFor<V> = MoveOf<<V as Viewpoint>::Game>;

/// The choice of the seat to move, with all that it has seen and nothing else.
pub trait Viewpoint: Sync {
    type Game: Learned;
    type Solver: Default + Send;

    fn networks() -> &'static Networks;

    fn seat(&self) -> usize;

    fn seen(&self) -> <Self::Game as Learned>::Seen<'_>;

    fn hidden(&self) -> &Hidden;

    /// The position in which the unseen cards lie as in `hands`.
    fn supposing(&self, hands: &Hands) -> PositionOf<Self>;

    /// How likely the deal behind `position` was before the card play, up to a constant factor.
    fn odds(&self, position: &PositionOf<Self>) -> f32;

    /// For each move of another seat, the latest first: the chance that it would have been made
    /// with the cards of `position`.
    fn likelihoods(
        &self,
        position: &PositionOf<Self>,
        player: &mut Player<Self::Game>,
    ) -> impl Iterator<Item = f32>;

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
