//! Picks the few plays worth weighing from the thousands that wild cards can make.

use cardrules_rules::doudizhu::{Board, Counts, Kind, Play, Wild};

use super::planner::Planner;

/// More wild cards than this in one play are better kept for a bomb.
pub const MOST_WILDS_IN_A_PLAY: usize = 2;
/// How many plays with wild cards are kept.
const MOST_WILD_PLAYS: usize = 16;
/// How many of them are weighed with care, after a rough look at all.
const MOST_WEIGHED: usize = 96;

/// Whether `play` spends wild cards only on a bomb, or on gaps that `hand` cannot fill otherwise.
pub fn is_thrifty(play: Play, hand: Counts, wild: Wild) -> bool {
    let spent = wild.wilds_in(play.cards).len();
    if spent == 0 {
        return true;
    }
    let naturals = wild.naturals_in(play.cards);
    if play.pattern.kind == Kind::BOMB {
        return (naturals.at_least(1) & (hand - play.cards).at_least(1)).is_empty();
    }
    let gaps = play.pattern.body().beyond(wild.naturals_in(hand)).len();
    !naturals.is_empty() && spent == gaps && spent <= MOST_WILDS_IN_A_PLAY
}

/// Of the mover's legal `plays`: all that spend no wild card, and the most promising of the rest.
/// They stay in their order.
pub fn shortlist(board: &Board, hand: Counts, plays: &[Play], planner: &mut Planner) -> Vec<Play> {
    let (wild, spared) = (board.wild, board.spared_for(board.mover));
    let (mut kept, mut with_wilds): (Vec<usize>, Vec<usize>) =
        (0..plays.len()).partition(|&place| wild.wilds_in(plays[place].cards).is_empty());
    if with_wilds.len() > MOST_WILD_PLAYS {
        let promise = |place: &usize| Promise::of(plays[*place], hand, board);
        let thrifty = with_wilds.iter().filter(|place| promise(place) != Promise::Wasteful).count();
        if thrifty >= MOST_WILD_PLAYS || with_wilds.len() > MOST_WEIGHED {
            with_wilds.retain(|place| promise(place) != Promise::Wasteful);
        }
        let rest = |place: &usize| hand - plays[*place].cards;
        with_wilds
            .sort_by_cached_key(|place| (promise(place), planner.rough_burden(rest(place), wild)));
        with_wilds.truncate(MOST_WEIGHED);
        with_wilds.sort_by_cached_key(|place| {
            (promise(place), planner.burden_under(rest(place), wild, spared))
        });
        with_wilds.truncate(MOST_WILD_PLAYS);
    }
    kept.extend(with_wilds);
    kept.sort_unstable();
    kept.into_iter().map(|place| plays[place]).collect()
}

/// The best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    GoesOut,
    Thrifty,
    Wasteful,
}

impl Promise {
    fn of(play: Play, hand: Counts, board: &Board) -> Self {
        if board.is_out_with(hand - play.cards) {
            Self::GoesOut
        } else if is_thrifty(play, hand, board.wild) {
            Self::Thrifty
        } else {
            Self::Wasteful
        }
    }
}

#[cfg(test)]
mod tests {
    use cardrules_rules::doudizhu::{Allowances, SEATS, Stake};

    use super::*;
    use crate::doudizhu::test_deals::{cards, wild};

    #[test]
    fn the_shortlist_is_short_and_keeps_a_way_out() {
        let board = Board {
            wild: wild("2A"),
            ..Board::opening(SEATS, 0, Allowances::OPEN, Stake::NOMINAL)
        };
        let (hand, mut plays) = (cards("2222AAAA33445566778 9"), Vec::new());
        board.plays(hand, &mut |play| plays.push(play));
        let short = shortlist(&board, hand, &plays, &mut Planner::default());
        assert!(plays.len() > 10_000 && short.len() < 60, "{} {}", plays.len(), short.len());
        assert!(short.iter().any(|play| play.cards == hand));
    }
}
