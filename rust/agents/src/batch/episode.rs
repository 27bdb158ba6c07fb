//! What a batch needs of a game.

use cardrules_cards::Face;
use cardrules_rules::MOST_SEATS;

use crate::search::{Effort, QuickRandom, Step};

/// What a move is worth to a list that must be cut. The first are kept the longest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Pass,
    Bomb,
    /// The first way to play some card, or some body.
    Body,
    /// A bomb that was listed before, with other wild cards.
    SameBomb,
    /// Another way to play what was listed before: with other kickers, or to capture other cards.
    SameBody,
}

/// One round from its deal on: the game's `Position`, and the moves that led to it.
pub trait Episode: Send + Sync + Sized + 'static {
    /// The table's options.
    type Dealer: Send + Sync;
    type Move: Copy + PartialEq + Send + Sync;
    /// The mover's `Seen`, with what it remembers of the order of play.
    type Known<'a>;

    /// How many flags tell a hand.
    const HAND_WIDTH: usize;
    /// About what the levels that search have time for, when they go by the clock.
    const HARD_PLAYOUTS: u64;
    const EXPERT_PLAYOUTS: u64;

    fn seats(dealer: &Self::Dealer) -> usize;

    /// The dealer that always deals the `cards` of the piles that `report` tells, if they fit.
    fn fixed(dealer: &Self::Dealer, cards: &[Face]) -> Option<Self::Dealer>;

    fn deal(dealer: &Self::Dealer, random: &mut QuickRandom) -> Self;

    /// `None` once the round is over.
    fn to_move(&self) -> Option<usize>;

    /// Adds the mover's legal moves, in the order that the game lists them.
    fn list_moves(&self, moves: &mut Vec<Self::Move>);

    /// What `listed` adds to a list in which it comes right after `before`.
    fn need(_listed: Self::Move, _before: Option<Self::Move>) -> Need {
        Need::Body
    }

    fn play(&mut self, made: Self::Move);

    fn points(&self) -> [i32; MOST_SEATS];

    fn are_rivals(&self, seat: usize, other: usize) -> bool;

    fn known(&self) -> Self::Known<'_>;

    /// The rule bot's choice, which is one of `moves` if they are all the legal ones.
    fn rule_bot(known: &Self::Known<'_>, moves: &[Self::Move]) -> Self::Move;

    /// The same for the level "easy".
    fn beginner(known: &Self::Known<'_>, moves: &[Self::Move]) -> Self::Move;

    /// Values by which the best of `moves` is the highest, or `None` to leave it to the rule bot.
    fn search(known: &Self::Known<'_>, moves: &[Self::Move], effort: Effort) -> Option<Vec<f64>>;

    /// Sets the flags of what `seat` holds.
    fn write_hand(&self, seat: usize, row: &mut [u8]);

    /// Tells the deal and the moves so far, so that a game can replay them.
    fn report(&self, dealer: &Self::Dealer, report: &mut dyn FnMut(Step));
}
