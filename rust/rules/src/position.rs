//! What every game's position offers to matches, search and simulation.

pub const MOST_SEATS: usize = 4;

/// A round's card play with every card's place known.
pub trait Position: Clone {
    type Move: Copy;
    /// What a move did: a trick won, a capture, the lead returned.
    type Outcome;

    fn seats(&self) -> usize;

    /// `None` once the round is over.
    fn to_move(&self) -> Option<usize>;

    /// Shows `each` legal move of the seat to move, always in the same order.
    fn for_each_move(&self, each: impl FnMut(Self::Move));

    /// Makes a move that must be legal. Any other leaves the position meaningless.
    fn play_unchecked(&mut self, made: Self::Move) -> Self::Outcome;

    /// What each seat scores for a round that is over.
    fn points(&self) -> [i32; MOST_SEATS];
}
