//! Move generation under wild ranks. Plays come in the order of the kinds, then by weight, with
//! the most natural body first. The bombs come last, weakest first.
//!
//! Each play is built once: the natural cards of its body, the natural kickers, and wild cards
//! for whatever is missing.

use super::fit::{Carrier, as_mixed_wilds};
use super::{SUITED, Wild};
use crate::doudizhu::bomb::{BombGrade, BombSort, SHORTEST_BOMB, longest_bomb};
use crate::doudizhu::counts::{Counts, Levels};
use crate::doudizhu::moves::Sink;
use crate::doudizhu::pattern::{Kind, Pattern};
use crate::doudizhu::play::Play;
use crate::doudizhu::rules::Allowances;
use crate::doudizhu::table::kinds;
use crate::doudizhu::to_beat::ToBeat;

/// Every play of `hand` that beats `to_beat`, or that leads if there is nothing to beat.
#[inline(never)]
pub fn plays(hand: Counts, to_beat: ToBeat, rules: Allowances, wild: Wild, sink: &mut impl Sink) {
    let wilds = wild.wilds_in(hand);
    let mut builder =
        Builder { naturals: hand - wilds, wilds, wild_count: wilds.len(), rules, wild, sink };
    if to_beat.is_nothing() {
        for kind in Kind::all().filter(|kind| !kind.is_bomb() && kind.size() <= hand.len()) {
            builder.of_kind(kind, kind.weights());
        }
    }
    for Pattern { kind, weight } in to_beat.readings.iter() {
        if !kind.is_bomb() && kind.size() <= hand.len() {
            builder.of_kind(kind, kind.weights() & Levels::starting_at(weight + 1));
        }
    }
    builder.bombs(to_beat);
}

struct Builder<'a, S> {
    naturals: Counts,
    wilds: Counts,
    wild_count: usize,
    rules: Allowances,
    wild: Wild,
    sink: &'a mut S,
}

impl<S: Sink> Builder<'_, S> {
    fn of_kind(&mut self, kind: Kind, weights: Levels) {
        for weight in weights {
            let pattern = Pattern { kind, weight };
            let gaps = pattern.body().beyond(self.naturals);
            let Some(spare_wilds) = self.wild_count.checked_sub(gaps.len()) else { continue };
            if self.sink.is_done() || !self.sink.wants(pattern) {
                continue;
            }
            // Wild cards may also stand for cards that the hand has, and keeps back.
            let held = pattern.body() - gaps;
            for kept_back in 0..=spare_wilds.min(held.len()) {
                for_each_choice(held, kept_back, Counts::NONE, &mut |kept| {
                    self.with_body(pattern, held - kept);
                });
            }
        }
    }

    /// The plays whose body has just the natural cards `body`.
    fn with_body(&mut self, pattern: Pattern, body: Counts) {
        let missing = pattern.body() - body;
        let wilds = self.wilds;
        if pattern.kind.shape().kickers == 0 {
            return for_each_choice(wilds, missing.len(), body, &mut |cards| {
                self.offer(cards, pattern)
            });
        }
        if self.sink.is_done() {
            return;
        }
        let carrier = Carrier::new(pattern, self.rules);
        // A natural card of a level that the body is short of would be part of the body.
        let pool = (self.naturals - body).without(missing.at_least(1));
        for wild_kickers in 0..=carrier.room.min(self.wild_count - missing.len()) {
            for_each_choice(wilds, missing.len() + wild_kickers, body, &mut |others| {
                for_each_natural_kickers(&carrier, pool, wild_kickers, &mut |kickers| {
                    if carrier.can_carry(kickers) {
                        self.offer(others + kickers, pattern);
                    }
                });
            });
        }
    }

    /// Cards that are not mixed have only the readings of a plain table, or that of mixed wilds.
    #[inline(always)]
    fn offer(&mut self, cards: Counts, pattern: Pattern) {
        if self.wild.is_mixed(cards)
            || kinds(cards, self.rules).iter().any(|plain| plain == pattern)
            || as_mixed_wilds(cards, self.rules, self.wild) == Some(pattern)
        {
            self.sink.one(Play { cards, pattern });
        }
    }

    /// The bombs that beat `to_beat`, and the rocket.
    fn bombs(&mut self, to_beat: ToBeat) {
        let Self { naturals, wilds, wild_count, wild, .. } = *self;
        let mut offer = |cards: Counts, kind: Kind, weight: u8| {
            let play = Play { cards, pattern: Pattern { kind, weight } };
            if to_beat.allows(play, wild) {
                self.sink.one(play);
            }
        };
        for length in SHORTEST_BOMB..=longest_bomb(wild) {
            let fewest_naturals = length.saturating_sub(wild_count as u8).max(1);
            if fewest_naturals > SHORTEST_BOMB {
                break;
            }
            for weight in naturals.at_least(fewest_naturals) & SUITED {
                for count in (fewest_naturals..=naturals.get(weight).min(length - 1)).rev() {
                    let core = Levels::run(weight, 1).times(count);
                    for_each_choice(wilds, (length - count).into(), core, &mut |soft| {
                        offer(soft, Kind::BOMB, weight);
                    });
                }
            }
            let fours_of = |cards: Counts| {
                let fours = if length == SHORTEST_BOMB { cards } else { Counts::NONE };
                Kind::BOMB.bodies(fours).map(|weight| Play::bare(Kind::BOMB, weight))
            };
            for hard in fours_of(naturals) {
                offer(hard.cards, Kind::BOMB, hard.pattern.weight);
            }
            for_each_choice(wilds, length.into(), Counts::NONE, &mut |cards| {
                if BombGrade::of(cards, wild).sort == BombSort::Mixed {
                    offer(cards, Kind::BOMB, 0);
                }
            });
            for pure in fours_of(wilds) {
                offer(pure.cards, Kind::BOMB, pure.pattern.weight);
            }
        }
        for weight in Kind::ROCKET.bodies(naturals) {
            offer(Levels::JOKERS.times(1), Kind::ROCKET, weight);
        }
    }
}

/// Each choice from `pool` that `wilds` more cards would make up to the kickers of `carrier`.
#[inline]
fn for_each_natural_kickers(
    carrier: &Carrier,
    pool: Counts,
    wilds: usize,
    each: &mut impl FnMut(Counts),
) {
    let count = carrier.room - wilds;
    if !carrier.takes_pairs {
        return for_each_choice(pool, count, Counts::NONE, each);
    }
    // Each half of a pair needs a wild card for its other half.
    for halves in (count % 2..=wilds.min(count)).step_by(2) {
        for_each_choice(pool.pairs(), (count - halves) / 2, Counts::NONE, &mut |pairs| {
            let whole = pairs + pairs;
            for_each_choice((pool - whole).at_least(1).times(1), halves, whole, each);
        });
    }
}

/// Adds `count` cards from `pool` to `chosen` in every way, lowest first.
#[inline(always)]
fn for_each_choice(pool: Counts, count: usize, chosen: Counts, each: &mut impl FnMut(Counts)) {
    match count {
        0 => each(chosen),
        1 => pool.at_least(1).for_each(|level| each(chosen + Counts::one(level))),
        _ => for_each_larger_choice(pool, count, chosen, each),
    }
}

fn for_each_larger_choice(
    mut pool: Counts,
    count: usize,
    chosen: Counts,
    each: &mut impl FnMut(Counts),
) {
    while pool.len() >= count {
        let lowest = Levels::run(pool.at_least(1).lowest(), 1);
        for_each_choice(pool - lowest.times(1), count - 1, chosen + lowest.times(1), each);
        pool = pool.without(lowest);
    }
}
