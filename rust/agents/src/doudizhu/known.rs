//! The course of a round, as a history of its moves tells it.

use cardrules_rules::doudizhu::{Board, Seen, Stake, Turn};

use super::learned::{Origin, Sight, Story};

/// What the mover has seen, and every move from the landlord's first lead on.
pub struct Known<'a> {
    pub seen: Seen,
    pub history: &'a [Turn],
    pub origin: Origin,
}

impl Known<'_> {
    /// `None` unless the history leads to what is seen.
    pub fn sight(&self) -> Option<Sight> {
        let now = self.seen.board;
        let opening = Board::opening(now.seats, now.landlord, now.rules, Stake::NOMINAL);
        let mut board = Board { wild: now.wild, spared: now.spared, kitty: now.kitty, ..opening };
        let mut story = Story::before_the_first_lead(self.origin);
        for &turn in self.history {
            if !turn.map_or(!board.is_lead(), |play| board.mover_could_hold(play.cards)) {
                return None;
            }
            story.record(&board, turn);
            board.record(turn);
        }
        // The history does not tell the bid.
        let fits = Board { stake: now.stake, ..board } == now;
        let is_movers = self.seen.seat == now.mover && self.seen.is_possible();
        (fits && is_movers).then_some(Sight { seen: self.seen, story })
    }
}
