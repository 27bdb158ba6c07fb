//! Which kickers a body can carry, and what each choice needs the rules to allow.

use super::counts::{Counts, Levels};
use super::pattern::Pattern;
use super::rules::{Allowances, MOST_OF_A_RANK, Rules};

/// The least that the rules must allow for `pattern` to carry `kickers`.
#[inline]
pub fn needs(pattern: Pattern, kickers: Counts) -> Allowances {
    let shape = pattern.kind.shape();
    let singles = if shape.kicker_width == 1 { kickers } else { Counts::NONE };
    let some = |levels: Levels| !levels.is_empty();
    let trios = (singles.at_least(3) - singles.at_least(4)) & Levels::CHAINABLE;
    Allowances::of(Rules {
        mixed_wilds: false,
        own_rank: some(singles.at_least(1) & pattern.levels()),
        both_jokers: singles.contains(Levels::JOKERS.times(1)),
        max_repeat: 1
            + (2..=MOST_OF_A_RANK).filter(|&count| some(singles.at_least(count))).count() as u8,
        adjacent_trio: some(trios & pattern.levels().with_neighbours()),
        twin_pairs: shape.kicker_width == 2 && some(kickers.at_least(4)),
        four_with_two: shape.width == 4 && shape.kickers > 0,
    })
}

/// The cards of `hand`, which holds the body of `pattern`, that its kickers may come from.
#[inline]
pub fn beside_body(hand: Counts, pattern: Pattern) -> Counts {
    // A lone trio with its own fourth card is a bomb and nothing else.
    if pattern.kind.shape().length == 1 {
        hand.without(pattern.levels())
    } else {
        hand - pattern.body()
    }
}

/// Calls `each` with every choice of kickers from `hand` under the open rules, lowest first.
#[inline]
pub fn for_each_kickers(hand: Counts, pattern: Pattern, mut each: impl FnMut(Counts)) {
    let shape = pattern.kind.shape();
    let rest = beside_body(hand, pattern);
    let pool = if shape.kicker_width == 2 { rest.pairs() } else { rest };
    let width = u64::from(shape.kicker_width);
    match shape.kickers {
        0 => each(Counts::NONE),
        1 => pool.at_least(1).for_each(|level| each(Counts(Counts::one(level).0 * width))),
        2 => choose_two(pool, Counts::NONE, &mut |units| each(Counts(units.0 * width))),
        count => choose(pool, count, Counts::NONE, &mut |units| each(Counts(units.0 * width))),
    }
}

/// Adds `count` (2 or more) units from `pool` to `chosen`, in every way.
fn choose(mut pool: Counts, count: u8, chosen: Counts, each: &mut impl FnMut(Counts)) {
    if count == 2 {
        return choose_two(pool, chosen, each);
    }
    for level in pool.at_least(1) {
        let unit = Counts::one(level);
        choose(pool - unit, count - 1, chosen + unit, each);
        pool = pool.without(Levels(unit.0));
    }
}

#[inline(always)]
fn choose_two(mut pool: Counts, chosen: Counts, each: &mut impl FnMut(Counts)) {
    for level in pool.at_least(1) {
        let unit = Counts::one(level);
        for last in (pool - unit).at_least(1) {
            each(chosen + unit + Counts::one(last));
        }
        pool = pool.without(Levels(unit.0));
    }
}
