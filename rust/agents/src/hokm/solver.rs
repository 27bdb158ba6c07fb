//! Solves the end of a round of Hokm with open hands, by alpha-beta search.

use cardrules_rules::Position as _;
use cardrules_rules::hokm::Position;

use super::playout::value_for;

/// The round's value for `side` under best play, if every other seat plays against it.
pub fn solve(position: &Position, side: usize) -> i32 {
    solve_between(position, side, i32::MIN, i32::MAX)
}

/// A value below `low` or above `high` is not exact, since one side has better elsewhere.
fn solve_between(position: &Position, side: usize, mut low: i32, mut high: i32) -> i32 {
    let Some(mover) = position.to_move() else {
        return value_for(side, position.table.score().expect("the round is over"));
    };
    let is_ours = position.table.seating.side(mover) == side;
    for card in position.legal().iter() {
        let mut next = *position;
        next.play(card);
        let value = solve_between(&next, side, low, high);
        if is_ours {
            low = low.max(value);
        } else {
            high = high.min(value);
        }
        if low >= high {
            break;
        }
    }
    if is_ours { low } else { high }
}

#[cfg(test)]
mod tests {
    use cardrules_cards::text::scan_one;
    use cardrules_rules::hokm::{Scoring, Seating, Trump};

    use super::*;

    #[test]
    fn it_finds_the_only_order_that_takes_two_tricks() {
        let face = |card| scan_one(card).unwrap().face().unwrap();
        let hands = [["Ac", "Kc", "2h"], ["Qc", "Jc", "Ah"]].map(|hand| hand.map(face));
        let seating = Seating::new(2, 0).unwrap();
        let mut position =
            Position::opening(Default::default(), seating, Trump::Saras, Scoring::USUAL);
        position.hands[0] = hands[0].into_iter().collect();
        position.hands[1] = hands[1].into_iter().collect();
        position.table.tricks.by_seat = [5, 6, 0, 0];
        assert_eq!(solve(&position, 0), 1);
        assert_eq!(solve(&position, 1), -1);
        position.play(face("2h"));
        assert_eq!(solve(&position, 0), -1);
    }
}
