//! Whether wild cards can complete some natural cards to a pattern, and what they then stand for.

use super::Wild;
use crate::doudizhu::counts::{Counts, Levels};
use crate::doudizhu::kickers::{for_each_kickers, needs};
use crate::doudizhu::moves::Play;
use crate::doudizhu::pattern::{Kind, Pattern};
use crate::doudizhu::rules::Allowances;

/// Whether wild cards can make `naturals` up to `pattern`, which is no bomb.
#[inline]
pub fn fits(naturals: Counts, pattern: Pattern, rules: Allowances) -> bool {
    // What the body has no room for must be kickers.
    let kickers = naturals.beyond(pattern.body());
    match pattern.kind.shape().kickers {
        0 => kickers.is_empty(),
        _ => can_carry(pattern, kickers, rules),
    }
}

/// Whether the natural `kickers` can be among those of `pattern`, with wild cards for the rest.
///
/// There is always an unused rank for a kicker that is wholly wild, and no rule forbids that one.
#[inline]
pub fn can_carry(pattern: Pattern, kickers: Counts, rules: Allowances) -> bool {
    let shape = pattern.kind.shape();
    let room = usize::from(shape.kickers * shape.kicker_width);
    let kickers = if shape.kicker_width == 2 { in_whole_pairs(kickers) } else { kickers };
    let shares_a_level = !(kickers.at_least(1) & pattern.levels()).is_empty();
    if kickers.len() > room
        || (shares_a_level && shape.length == 1)
        || !(Counts::DECK - pattern.body()).contains(kickers)
    {
        return false;
    }
    if rules == Allowances::OPEN || rules.cover(needs(pattern, kickers)) {
        return true;
    }
    // Some rules forbid three kickers next to a plane, and yet allow four.
    let with_fourth = kickers + (kickers.at_least(3) - kickers.at_least(4)).times(1);
    with_fourth.len() <= room && rules.cover(needs(pattern, with_fourth))
}

#[inline]
fn in_whole_pairs(cards: Counts) -> Counts {
    cards + Counts(cards.0 - 2 * cards.pairs().0)
}

/// The level that each card of a legal `play` stands for, its cards being taken high to low.
pub fn stands_for(play: Play, wild: Wild, rules: Allowances) -> Vec<u8> {
    let real = play.cards.levels().rev();
    if !wild.is_mixed(play.cards) {
        return real.collect();
    }
    if play.pattern.kind == Kind::BOMB {
        return vec![play.pattern.weight; play.cards.len()];
    }
    let meant = meant_cards(play, wild, rules);
    let mut stand_ins = meant.beyond(play.cards).levels().rev();
    let mut as_themselves = play.cards - play.cards.beyond(meant);
    let meaning = |level| {
        if as_themselves.contains(Counts::one(level)) {
            as_themselves -= Counts::one(level);
            level
        } else {
            stand_ins.next().unwrap_or(level)
        }
    };
    real.map(meaning).collect()
}

/// The plain cards that a mixed play counts as. As many wild cards as can stand for themselves,
/// and the other kickers are the lowest that the rules allow.
fn meant_cards(play: Play, wild: Wild, rules: Allowances) -> Counts {
    let (naturals, pattern) = (wild.naturals_in(play.cards), play.pattern);
    let pool = Counts::DECK.without(Levels::JOKERS - naturals.at_least(1));
    let (mut best, mut fewest_changed) = (play.cards, usize::MAX);
    // The kickers come lowest first, so the first of equals is kept.
    for_each_kickers(pool, pattern, |kickers| {
        let meant = pattern.body() + kickers;
        if meant.contains(naturals) && rules.cover(needs(pattern, kickers)) {
            let changed = play.cards.beyond(meant).len();
            if changed < fewest_changed {
                (best, fewest_changed) = (meant, changed);
            }
        }
    });
    best
}
