//! Finds the moves that win the match whichever unseen cards the other seats hold.

use cardrules_cards::CardSet;
use cardrules_rules::pasur::{Board, Claim, MOST_SIDES, Move, Seen};

use super::kinds::distinct_moves_of;

/// A proof that takes more moves than this is given up. Two players' last deal needs far fewer.
const MOST_MOVES_TRIED: u32 = 5000;

/// The match that a round is part of.
#[derive(Clone, Copy)]
pub struct Match {
    /// By side, as the round began.
    pub scores: [i64; MOST_SIDES],
    pub target: i64,
    pub has_claims: bool,
    pub is_last_round: bool,
}

impl Match {
    /// For a round that is played for its points alone.
    pub const ENDLESS: Self =
        Self { scores: [0; MOST_SIDES], target: i64::MAX, has_claims: false, is_last_round: false };

    /// Whether the seat is sure to win the match after `made`, by a claim or at the round's end.
    pub fn is_won_by(&self, made: Move, seen: &Seen) -> bool {
        let may_end_in_this_deal = self.has_claims || seen.board.deals_left() == 0;
        let mut proof = Proof { the_match: self, seen, moves_left: MOST_MOVES_TRIED };
        may_end_in_this_deal && proof.wins_after(seen.board, made)
    }

    fn may_be_claimed_on(&self, board: &Board) -> bool {
        let [first, second, _] = self.scores;
        self.has_claims && Claim::on(board, [first, second], self.target).shortfall() == 0
    }

    /// For a round that is over.
    fn goes_to(&self, side: usize, board: &Board) -> bool {
        let total = |side: usize| self.scores[side].saturating_add(board.score(side).into());
        let mut others = (0..board.rules.sides()).filter(|&other| other != side);
        (self.is_last_round || total(side) >= self.target)
            && others.all(|other| total(other) < total(side))
    }
}

/// A search in which every other seat, a partner too, may play any card that the seat has not seen.
struct Proof<'a> {
    the_match: &'a Match,
    seen: &'a Seen,
    moves_left: u32,
}

impl Proof<'_> {
    fn wins_after(&mut self, mut board: Board, made: Move) -> bool {
        if self.moves_left == 0 {
            return false;
        }
        self.moves_left -= 1;
        board.play_unchecked(made);
        let seat = self.seen.board.turn();
        let side = board.rules.side_of(seat);
        if board.is_over() {
            return self.the_match.goes_to(side, &board);
        }
        if self.the_match.may_be_claimed_on(&board) {
            return board.rules.side_of(board.turn()) == side;
        }
        if board.turn() == seat {
            self.some_move_leads_to(true, &board, self.seen.hand)
        } else {
            !self.some_move_leads_to(false, &board, self.seen.unseen())
        }
    }

    fn some_move_leads_to(&mut self, a_win: bool, board: &Board, cards: CardSet) -> bool {
        let mut is_found = false;
        distinct_moves_of(board, cards & board.unplayed(), |made| {
            is_found = is_found || self.wins_after(*board, made) == a_win;
        });
        is_found
    }
}
