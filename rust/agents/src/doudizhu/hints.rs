//! The order in which a hint button offers plays: those that leave the hand in shape come first.

use std::cmp::Reverse;

use cardrules_rules::doudizhu::{Counts, Kind, Levels, Pattern, Play, Seen, Turn};

use super::counting::{Rivals, partner_awaits_a_solo};
use super::habits::{has_a_high_kicker, swallows_a_bomb};
use super::planner::Planner;
use super::shortlist::is_thrifty;

/// Of two plays that leave the hand as light, the lower is offered first.
const COST_PER_LEVEL: i32 = 2;

/// Where a move stands, best first. Within a group, the lower cost comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    GoesOut,
    FeedsThePartner {
        level: u8,
    },
    KeepsTheShape {
        cost: i32,
    },
    /// A play that has been offered already, with better kickers.
    HasWorseKickers {
        cost: i32,
    },
    /// A rival could go out on it, though the higher it is the less likely.
    OffersAnExit {
        level: Reverse<u8>,
    },
    IsABomb {
        level: u8,
    },
    Pass,
    BreaksACombination {
        cost: i32,
    },
    SpendsABomb {
        cost: i32,
    },
    WastesAWildCard,
}

/// The places of `turns`, which are legal, in the order to offer them.
pub fn order(seen: &Seen, turns: &[Turn]) -> Vec<usize> {
    let Seen { hand, board, .. } = *seen;
    let mut planner = Planner::default();
    let chained = chained_levels(&mut planner, board.wild.naturals_in(hand));
    let mut burden = |cards| planner.rough_burden(cards, board.wild);
    let whole = burden(hand);
    let (rivals, feeds) = (Rivals::of(seen), board.is_lead() && partner_awaits_a_solo(seen));
    let mut standing = |play: Play| {
        let (Pattern { kind, weight: level }, rest) = (play.pattern, hand - play.cards);
        if board.is_out_with(rest) {
            return Standing::GoesOut;
        }
        if !is_thrifty(play, hand, board.wild) {
            return Standing::WastesAWildCard;
        }
        let left = burden(rest);
        let cost = left + COST_PER_LEVEL * i32::from(level);
        // Taking from a combination is no loss if the play is as good a one.
        let is_a_loss = takes_from_a_combination(play.cards, hand, chained)
            && left + burden(play.cards) > whole;
        if feeds && kind == Kind::SOLO {
            Standing::FeedsThePartner { level }
        } else if swallows_a_bomb(play) {
            Standing::SpendsABomb { cost }
        } else if is_a_loss || has_a_high_kicker(play) {
            Standing::BreaksACombination { cost }
        } else if kind.is_bomb() {
            Standing::IsABomb { level: if kind == Kind::ROCKET { u8::MAX } else { level } }
        } else if rivals.may_go_out_on(play) {
            Standing::OffersAnExit { level: Reverse(level) }
        } else {
            Standing::KeepsTheShape { cost }
        }
    };
    let mut standings: Vec<Standing> =
        turns.iter().map(|turn| turn.map_or(Standing::Pass, &mut standing)).collect();
    let mut places: Vec<usize> = (0..turns.len()).collect();
    places.sort_by_key(|&place| standings[place]);
    let mut offered = Vec::new();
    for &place in &places {
        if let (Standing::KeepsTheShape { cost }, Some(play)) = (standings[place], turns[place]) {
            if offered.contains(&play.pattern) {
                standings[place] = Standing::HasWorseKickers { cost };
            } else {
                offered.push(play.pattern);
            }
        }
    }
    places.sort_by_key(|&place| standings[place]);
    places
}

/// The levels that are part of a straight, a run of pairs, a plane or the rocket in the best split.
fn chained_levels(planner: &mut Planner, hand: Counts) -> Levels {
    let split = planner.split(hand);
    let chains = split.iter().filter(|play| play.pattern.kind.shape().length > 1);
    chains.fold(Levels::default(), |levels, chain| levels | chain.pattern.levels())
}

fn takes_from_a_combination(cards: Counts, hand: Counts, chained: Levels) -> bool {
    let (taken, still_held) = (cards.at_least(1), (hand - cards).at_least(1));
    let is_whole_chain = (chained & still_held).is_empty();
    !(taken & still_held).is_empty() || !((taken & chained).is_empty() || is_whole_chain)
}
