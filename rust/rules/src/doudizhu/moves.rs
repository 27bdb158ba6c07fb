//! Move generation. Plays come in the order of the kinds, then by weight, then by kickers.

use std::ops::RangeInclusive;

use super::counts::{Counts, Levels};
use super::kickers::{beside_body, for_each_kickers, needs};
use super::pattern::{Kind, Pattern};
use super::play::Play;
use super::readings::Readings;
use super::rules::Allowances;
use super::table::kinds;

/// Takes plays in whole groups, so that a playout can count them without listing them.
pub trait Sink {
    fn one(&mut self, play: Play);

    /// Whether the rest of the plays may be left out.
    #[inline(always)]
    fn is_done(&self) -> bool {
        false
    }

    /// Whether plays of `pattern` are worth building. It may be given them all the same.
    #[inline(always)]
    fn wants(&self, _: Pattern) -> bool {
        true
    }

    /// A kind with no kickers, at each of `weights`.
    #[inline(always)]
    fn bare(&mut self, kind: Kind, weights: Levels) {
        for weight in weights {
            self.one(Play::bare(kind, weight));
        }
    }

    /// Each of `trios` with each of the other `kickers`, which include the trios.
    #[inline(always)]
    fn trios(&mut self, kind: Kind, trios: Levels, kickers: Levels) {
        for weight in trios {
            for kicker in kickers - Levels::run(weight, 1) {
                self.one(Play::trio_with(kind, weight, kicker));
            }
        }
    }
}

impl<F: FnMut(Play)> Sink for F {
    #[inline(always)]
    fn one(&mut self, play: Play) {
        self(play);
    }
}

/// Counts the plays without listing them.
pub struct Counter(pub usize);

impl Sink for Counter {
    #[inline(always)]
    fn one(&mut self, _: Play) {
        self.0 += 1;
    }

    #[inline(always)]
    fn bare(&mut self, _: Kind, weights: Levels) {
        self.0 += weights.len();
    }

    #[inline(always)]
    fn trios(&mut self, _: Kind, trios: Levels, kickers: Levels) {
        self.0 += trios.len() * kickers.len().saturating_sub(1);
    }
}

/// Planes with kickers, and fours with two.
fn with_kickers(
    hand: Counts,
    kind: Kind,
    weights: Levels,
    rules: Allowances,
    sink: &mut impl Sink,
) {
    for weight in weights {
        let pattern = Pattern { kind, weight };
        let body = pattern.body();
        // What this body needs whatever its kickers are.
        if sink.is_done() || !rules.cover(needs(pattern, Counts::NONE)) {
            return;
        }
        // Most hands have no choice of kickers that the rules forbid.
        let allows_any = rules.cover(needs(pattern, beside_body(hand, pattern)));
        for_each_kickers(
            hand,
            pattern,
            #[inline(always)]
            |kickers| {
                let play = Play { cards: body + kickers, pattern };
                if (allows_any && kickers.at_least(3).is_empty()) || has_legal_kickers(play, rules)
                {
                    sink.one(play);
                }
            },
        );
    }
}

#[inline(never)]
fn has_legal_kickers(Play { cards, pattern }: Play, rules: Allowances) -> bool {
    let kickers = cards - pattern.body();
    if kickers.at_least(3).is_empty() {
        rules.cover(needs(pattern, kickers))
    } else {
        // Such kickers may be part of a higher body, and then only that reading counts.
        kinds(cards, rules).iter().any(|reading| reading == pattern)
    }
}

#[inline(always)]
fn of_kind(hand: Counts, kind: Kind, weights: Levels, rules: Allowances, sink: &mut impl Sink) {
    let shape = kind.shape();
    match shape.kickers {
        0 => sink.bare(kind, weights),
        1 => sink.trios(kind, weights, hand.at_least(shape.kicker_width)),
        _ => with_kickers(hand, kind, weights, rules, sink),
    }
}

/// The single form `kind`, then its chains of each of `lengths`.
#[inline(always)]
fn family(
    hand: Counts,
    kind: Kind,
    lengths: RangeInclusive<u8>,
    rules: Allowances,
    sink: &mut impl Sink,
) {
    let (shortest, longest) = lengths.into_inner();
    let levels = hand.at_least(kind.shape().width);
    of_kind(hand, kind, levels, rules, sink);
    let mut starts = levels.run_starts(shortest);
    for step in 1..=longest - shortest + 1 {
        if starts.is_empty() {
            break;
        }
        if kind.shape().kickers == 0 {
            sink.bare(kind.after(step), starts);
        } else {
            with_kickers(hand, kind.after(step), starts, rules, sink);
        }
        starts = starts & starts.down(1);
    }
}

/// The bombs of weight `from` or more, and the rocket.
#[inline(always)]
fn bombs(hand: Counts, from: u8, sink: &mut impl Sink) {
    sink.bare(Kind::BOMB, Kind::BOMB.bodies(hand) & Levels::starting_at(from));
    sink.bare(Kind::ROCKET, Kind::ROCKET.bodies(hand));
}

/// Every play that `hand` can lead.
#[inline]
pub fn leads(hand: Counts, rules: Allowances, sink: &mut impl Sink) {
    family(hand, Kind::SOLO, 5..=12, rules, sink);
    family(hand, Kind::PAIR, 3..=10, rules, sink);
    if !hand.at_least(3).is_empty() && !sink.is_done() {
        family(hand, Kind::TRIO, 2..=6, rules, sink);
        family(hand, Kind::TRIO_SOLO, 2..=5, rules, sink);
        family(hand, Kind::TRIO_PAIR, 2..=4, rules, sink);
        let fours = hand.at_least(4);
        if !fours.is_empty() {
            with_kickers(hand, Kind::FOUR_TWO_SOLO, fours, rules, sink);
            with_kickers(hand, Kind::FOUR_TWO_PAIR, fours, rules, sink);
        }
    }
    bombs(hand, 0, sink);
}

/// Every play of `hand` that beats one of `targets`: readings of one card set, one for each kind.
#[inline(always)]
pub fn answers(hand: Counts, targets: Readings, rules: Allowances, sink: &mut impl Sink) {
    for Pattern { kind, weight } in targets.iter() {
        match kind {
            Kind::ROCKET => return,
            Kind::BOMB => return bombs(hand, weight + 1, sink),
            _ => {
                let higher = kind.bodies(hand) & Levels::starting_at(weight + 1);
                of_kind(hand, kind, higher, rules, sink);
            }
        }
    }
    bombs(hand, 0, sink);
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::doudizhu::table::readings;

    #[test]
    fn the_deck_leads_each_table_whole_and_once() {
        let sizes = [95_352, 34_152, 30_383, 27_471, 26_053, 12_654];
        for ((name, rules), size) in Allowances::PRESETS.into_iter().zip(sizes) {
            let mut plays = HashSet::new();
            leads(Counts::DECK, rules, &mut |play: Play| {
                assert!(kinds(play.cards, rules).iter().any(|reading| reading == play.pattern));
                assert!(plays.insert((play.cards, play.pattern.kind)), "{name}: {}", play.cards);
            });
            let card_sets: HashSet<_> = plays.iter().map(|&(cards, _)| cards).collect();
            let total: usize =
                card_sets.iter().map(|&cards| readings(cards, rules).iter().count()).sum();
            assert_eq!(total, size, "{name}");
        }
    }

    #[test]
    fn answers_are_the_leads_that_win() {
        let (hand, rules) = (Counts(0x0112_1203_4433_3212), Allowances::OPEN);
        let mut all = Vec::new();
        leads(hand, rules, &mut |play| all.push(play));
        for kind in Kind::all() {
            for weight in kind.bodies(Counts::DECK) {
                let target = Pattern { kind, weight };
                let mut found = Vec::new();
                answers(hand, Readings::one(target), rules, &mut |play| found.push(play));
                assert!(found.iter().eq(all.iter().filter(|play| play.pattern.beats(target))));
            }
        }
    }
}
