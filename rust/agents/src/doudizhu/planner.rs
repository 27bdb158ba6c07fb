//! The search's quick estimate of a hand's burden, and the split into plays that it stands for.

use arrayvec::ArrayVec;
use cardrules_rules::doudizhu::{Counts, Kind, LARGEST_HAND, LEVELS, Levels, Pattern, Play};

use super::burden::{self, Groups};
use super::habits::LEVEL_OF_TWO;
use crate::search::HASH_FACTOR;

/// The burden of each trio of a plane but its highest, since those cost no turn of their own.
const LOWER_TRIO_OF_PLANE: i32 = -20;

/// Solos are taken as kickers unless they reach this many levels higher than the pairs would.
const SOLO_KICKER_LEEWAY: u8 = 2;

const MEMO_BITS: u32 = 12;

pub type Split = ArrayVec<Play, LARGEST_HAND>;

#[derive(Clone, Copy, Default)]
struct Plan {
    hand: Counts,
    burden: i32,
    /// A straight or a run of pairs to take out first.
    chain: Option<Pattern>,
}

/// Remembers the hands that it has planned lately.
#[derive(Clone)]
pub struct Planner {
    memo: Box<[Plan]>,
}

impl Default for Planner {
    fn default() -> Self {
        Self { memo: vec![Plan::default(); 1 << MEMO_BITS].into() }
    }
}

impl Planner {
    #[inline]
    pub fn burden(&mut self, hand: Counts) -> i32 {
        self.plan(hand).burden
    }

    #[inline]
    fn plan(&mut self, hand: Counts) -> Plan {
        let slot = (hand.0.wrapping_mul(HASH_FACTOR) >> (u64::BITS - MEMO_BITS)) as usize;
        if self.memo[slot].hand != hand {
            self.memo[slot] = self.work_out(hand);
        }
        self.memo[slot]
    }

    fn work_out(&mut self, hand: Counts) -> Plan {
        let mut best = Plan { hand, burden: burden_without_chains(hand), chain: None };
        for link in [Kind::SOLO, Kind::PAIR] {
            burden::for_each_chain(hand, link, |chain| {
                let burden = burden::of_chain(chain) + self.burden(hand - chain.body());
                if burden < best.burden {
                    best = Plan { hand, burden, chain: Some(chain) };
                }
            });
        }
        best
    }

    /// Plays that use up `hand`, of at most `LARGEST_HAND` cards. They are legal under any rules.
    pub fn split(&mut self, mut hand: Counts) -> Split {
        let mut split = Split::new();
        while let Some(chain) = self.plan(hand).chain {
            split.push(Play::bare(chain.kind, chain.weight));
            hand -= chain.body();
        }
        let mut groups = Groups::of(hand);
        while !groups.trios.is_empty() {
            split.push(take_lowest_trios(&mut groups));
        }
        for (kind, weights) in [
            (Kind::SOLO, groups.solos),
            (Kind::PAIR, groups.pairs),
            (Kind::BOMB, Kind::BOMB.bodies(hand)),
            (Kind::ROCKET, Kind::ROCKET.bodies(hand)),
        ] {
            split.extend(weights.map(|weight| Play::bare(kind, weight)));
        }
        split
    }
}

/// With no straight or run of pairs taken out. Adjacent trios always count as a plane.
fn burden_without_chains(hand: Counts) -> i32 {
    let groups = Groups::of(hand);
    let lower_trios = groups.trios.run_starts(2);
    burden::of_bombs(hand)
        + burden::of_trios(groups.trios - lower_trios)
        + LOWER_TRIO_OF_PLANE * lower_trios.len() as i32
        + groups.loose_burden(groups.trios.len())
}

/// Takes the lowest trio or plane out of `groups`, with kickers if there are some to spare.
fn take_lowest_trios(groups: &mut Groups) -> Play {
    let weight = groups.trios.lowest();
    let above = (weight + 1..LEVEL_OF_TWO).take_while(|&level| groups.trios.contains(level));
    let length = 1 + above.count() as u8;
    groups.trios = groups.trios - Levels::run(weight, length);

    // High cards are worth more as plays of their own, unless they are all that is left.
    let few_are_left = groups.solos.len() + groups.pairs.len() <= usize::from(length);
    let lowest_kept_solo = if few_are_left { LEVELS } else { LEVEL_OF_TWO };
    let lowest_kept_pair = lowest_kept_solo - 1;
    let top_kicker = |levels: Levels| {
        if levels.len() >= usize::from(length) {
            levels.at(usize::from(length) - 1)
        } else {
            u8::MAX
        }
    };
    let (solo, pair) = (top_kicker(groups.solos), top_kicker(groups.pairs));
    let (kind, kickers) =
        if solo < lowest_kept_solo && solo <= pair.saturating_add(SOLO_KICKER_LEEWAY) {
            (Kind::TRIO_SOLO, take_through(&mut groups.solos, solo).times(1))
        } else if pair < lowest_kept_pair {
            (Kind::TRIO_PAIR, take_through(&mut groups.pairs, pair).times(2))
        } else {
            (Kind::TRIO, Counts::NONE)
        };
    let pattern = Pattern { kind: kind.after(length - 1), weight };
    Play { cards: pattern.body() + kickers, pattern }
}

fn take_through(levels: &mut Levels, last: u8) -> Levels {
    let taken = *levels - Levels::starting_at(last + 1);
    *levels = *levels - taken;
    taken
}
