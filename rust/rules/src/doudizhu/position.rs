//! The card play of a round with every hand known: its moves, its end and its score.

use super::board::{Board, Turn};
use super::counts::Counts;
use super::deal::SEATS;
use super::moves::{Counter, Sink};
use crate::MOST_SEATS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub hands: [Counts; SEATS],
    pub board: Board,
    /// The seat that went out, which ended the round.
    winner: Option<usize>,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The next seat must beat the last play, or pass.
    ToAnswer,
    /// The others have all passed, so the seat that made the last play leads.
    LeadReturned,
    /// The mover went out, and its side has won.
    WentOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub points: [i32; MOST_SEATS],
    pub landlord_won: bool,
    pub bombs: u8,
    /// No peasant played, or the landlord lost with only the first lead played.
    pub spring: bool,
    /// The product of every factor but the seats' own, with no cap.
    pub stake: i32,
}

impl Position {
    /// A round that is not over. The landlord's hand includes the kitty.
    #[inline]
    pub fn new(hands: [Counts; SEATS], board: Board) -> Self {
        Self { hands, board, winner: None }
    }

    /// The mover's hand.
    #[inline]
    pub fn hand(&self) -> Counts {
        self.hands[self.board.mover]
    }

    #[inline]
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    /// The mover's legal plays.
    #[inline(always)]
    pub fn plays(&self, sink: &mut impl Sink) {
        self.board.plays(self.hand(), sink);
    }

    #[inline(always)]
    pub fn count_plays(&self) -> usize {
        let mut counter = Counter(0);
        self.plays(&mut counter);
        counter.0
    }

    /// Every legal move, in the game's order.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.board.for_each_turn(self.hand(), |turn| turns.push(turn));
        turns
    }

    /// `None` until the round is over.
    #[inline]
    pub fn score(&self) -> Option<Score> {
        let Board { seats, landlord, stake, .. } = self.board;
        let landlord_won = self.winner? == landlord;
        let spring = self.board.is_spring(landlord_won);
        let settled = stake.settled(spring);
        let points = settled.points(seats, landlord, landlord_won);
        Some(Score { points, landlord_won, bombs: stake.bombs, spring, stake: settled.so_far })
    }
}

impl crate::Position for Position {
    type Move = Turn;
    type Outcome = Outcome;

    #[inline]
    fn seats(&self) -> usize {
        self.board.seats
    }

    #[inline]
    fn to_move(&self) -> Option<usize> {
        if self.winner.is_some() { None } else { Some(self.board.mover) }
    }

    #[inline]
    fn for_each_move(&self, each: impl FnMut(Turn)) {
        if self.winner.is_none() {
            self.board.for_each_turn(self.hand(), each);
        }
    }

    #[inline(always)]
    fn play_unchecked(&mut self, turn: Turn) -> Outcome {
        let mover = self.board.mover;
        let Some(play) = turn else {
            self.board.record(None);
            return if self.board.is_lead() { Outcome::LeadReturned } else { Outcome::ToAnswer };
        };
        self.hands[mover] -= play.cards;
        let went_out = self.board.is_out_with(self.hands[mover]);
        self.board.record(turn);
        if went_out {
            self.winner = Some(mover);
            return Outcome::WentOut;
        }
        Outcome::ToAnswer
    }

    #[inline]
    fn points(&self) -> [i32; MOST_SEATS] {
        self.score().map_or([0; MOST_SEATS], |score| score.points)
    }
}
