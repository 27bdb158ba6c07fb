//! Who plays against the mover.

use cardrules_rules::doudizhu::{Board, SEATS};

/// The mover's rivals. A lone rival stands twice, so that searches need no test for it.
#[inline]
pub fn rival_seats(board: &Board) -> [usize; 2] {
    let next = board.after(board.mover);
    if board.mover != board.landlord {
        [board.landlord; 2]
    } else if board.seats < SEATS {
        [next; 2]
    } else {
        [next, board.after(next)]
    }
}
