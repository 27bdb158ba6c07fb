//! Which moves the solver tries, and in what order.

use cardrules_cards::{CardSet, Rank};
use cardrules_rules::pasur::{Board, CLUBS, Move, points_in};

use super::likeness::{settled, without_twins};

// What each feature of a move adds to its promise. The most promising move is tried first.
const FOR_A_POINT: i32 = 4;
const FOR_A_CONTESTED_CLUB: i32 = 3;
const FOR_A_CAPTURE: i32 = 1;
const FOR_A_SUR: i32 = 20;
const FOR_SPENDING_A_JACK: i32 = -12;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub made: Move,
    promise: i32,
}

/// Pushes the moves of `hand` that differ, the most promising first.
#[inline]
pub fn push_candidates(board: &Board, hand: CardSet, candidates: &mut Vec<Candidate>) {
    let base = candidates.len();
    let for_a_club = if board.clubs_are_won() { 0 } else { FOR_A_CONTESTED_CLUB };
    let worth =
        |cards: CardSet| FOR_A_POINT * points_in(cards) + for_a_club * (cards & CLUBS).len() as i32;
    board.moves_of(without_twins(hand), |made| {
        let (card, left) = (CardSet::of(made.card), board.table - made.captured);
        if made.captured.is_empty() {
            candidates.push(Candidate { made, promise: -worth(card) });
        } else if settled(left) == left {
            let mut promise = FOR_A_CAPTURE + worth(card) + worth(made.captured);
            if board.sur_points_of(made).is_some() {
                promise += FOR_A_SUR;
            }
            if made.card.rank() == Rank::JACK {
                promise += FOR_SPENDING_A_JACK;
            }
            candidates.push(Candidate { made, promise });
        }
    });
    candidates[base..].sort_unstable_by_key(|candidate| -candidate.promise);
}
