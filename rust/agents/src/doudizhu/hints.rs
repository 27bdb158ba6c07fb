//! The order in which a hint button offers plays: those that leave the hand in shape come first.

use cardrules_rules::doudizhu::{Counts, Levels, Play, Seen, Turn};

use super::planner::Planner;
use super::shortlist::is_thrifty;

/// Of two plays that leave the hand as light, the lower is offered first.
const COST_PER_LEVEL: i32 = 2;

/// Where a move stands, best first. Within a group, the lower cost comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    KeepsTheShape { cost: i32 },
    Pass,
    BreaksACombination { cost: i32 },
    WastesAWildCard,
}

/// The places of `turns`, which are legal, in the order to offer them.
pub fn order(seen: &Seen, turns: &[Turn]) -> Vec<usize> {
    let Seen { hand, board, .. } = *seen;
    let mut planner = Planner::default();
    let chained = chained_levels(&mut planner, board.wild.naturals_in(hand));
    let mut burden = |cards| planner.rough_burden(cards, board.wild);
    let whole = burden(hand);
    let mut standing = |play: Play| {
        if !is_thrifty(play, hand, board.wild) {
            return Standing::WastesAWildCard;
        }
        let left = burden(hand - play.cards);
        let cost = left + COST_PER_LEVEL * i32::from(play.pattern.weight);
        // Taking from a combination is no loss if the play is as good a one.
        if takes_from_a_combination(play.cards, hand, chained) && left + burden(play.cards) > whole
        {
            Standing::BreaksACombination { cost }
        } else {
            Standing::KeepsTheShape { cost }
        }
    };
    let mut places: Vec<usize> = (0..turns.len()).collect();
    places.sort_by_cached_key(|&place| turns[place].map_or(Standing::Pass, &mut standing));
    places
}

/// The levels that are part of a straight, a run of pairs, a plane or the rocket in the best split.
fn chained_levels(planner: &mut Planner, hand: Counts) -> Levels {
    let split = planner.split(hand);
    let chains = split.iter().filter(|play| play.pattern.kind.shape().length > 1);
    Levels(chains.fold(0, |levels, chain| levels | chain.pattern.levels().0))
}

fn takes_from_a_combination(cards: Counts, hand: Counts, chained: Levels) -> bool {
    let (taken, still_held) = (cards.at_least(1), (hand - cards).at_least(1));
    let is_whole_chain = (chained & still_held).is_empty();
    !(taken & still_held).is_empty() || !((taken & chained).is_empty() || is_whole_chain)
}
