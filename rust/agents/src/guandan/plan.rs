//! A hand as the plays that it is meant to go out in, and what a burden they are.

use arrayvec::ArrayVec;
use cardrules_cards::bits;
use cardrules_rules::guandan::{Cards, Kind, Pattern, WEIGHTS};

/// The kinds that a set of one, two and three cards of a rank is.
pub const SETS: [Kind; 3] = [Kind::SOLO, Kind::PAIR, Kind::TRIO];

/// By the size of a set and then its weight. A play that must wait for a lead and then loses it
/// costs about 100, and one that wins the lead back costs less than nothing.
const COST_OF_SET: [[i32; WEIGHTS as usize]; 3] = [
    [110, 108, 105, 102, 98, 94, 88, 82, 74, 62, 48, 30, 5, -25, -60],
    [100, 97, 94, 90, 85, 79, 72, 63, 52, 38, 22, 2, -25, -45, -60],
    [85, 81, 76, 70, 63, 55, 46, 36, 24, 10, -5, -20, -35, 0, 0],
];
/// From `bomb_4` to the rocket.
const COST_OF_BOMB: [i32; 9] = [-100, -145, -175, -200, -220, -235, -245, -250, -250];

pub fn cost_of(Pattern { kind, weight }: Pattern) -> i32 {
    let steps = i32::from(weight);
    match kind {
        Kind::STRAIGHT => 85 - 9 * steps,
        Kind::TUBE | Kind::PLATE => 55 - 5 * steps,
        _ if kind.is_bomb() => COST_OF_BOMB[kind.index() - Kind::BOMB_4.index()] - 2 * steps,
        _ => COST_OF_SET[usize::from(kind.width()) - 1][usize::from(weight)],
    }
}

/// A play of a plan.
#[derive(Clone, Copy)]
pub struct Intent {
    pub pattern: Pattern,
    /// The weight of a full house's pair.
    pub pair: Option<u8>,
}

impl From<Pattern> for Intent {
    fn from(pattern: Pattern) -> Self {
        Self { pattern, pair: None }
    }
}

#[derive(Clone, Default)]
pub struct Plan {
    /// By size from one to three: a bit for the weight of each set. A trio and a pair join when played.
    pub sets: [u16; SETS.len()],
    /// The runs and the bombs. Each has at least four cards, of the 28 that a seat can hold.
    pub others: ArrayVec<Pattern, 7>,
    /// The cards that its straight flushes need.
    pub flush_cards: Cards,
}

impl Plan {
    /// The weights of its sets of that size, the lowest first.
    #[inline]
    pub fn weights(&self, size: usize) -> impl Iterator<Item = u8> + Clone + use<> {
        bits(self.sets[size - 1].into()).map(|weight| weight as u8)
    }

    pub fn cost(&self) -> i32 {
        let costs = |size: usize| {
            self.weights(size).map(move |weight| COST_OF_SET[size - 1][usize::from(weight)])
        };
        // Each trio takes a weak pair with it.
        let carried: i32 = costs(2).zip(self.weights(3)).map(|(cost, _)| cost.max(0)).sum();
        let sets: i32 = (1..=SETS.len()).flat_map(costs).sum();
        sets - carried + self.others.iter().map(|&pattern| cost_of(pattern)).sum::<i32>()
    }

    /// How many plays it takes to go out.
    #[inline]
    pub fn turns(&self) -> usize {
        let [solos, pairs, trios] = self.sets.map(u16::count_ones);
        (solos + pairs.max(trios)) as usize + self.others.len()
    }

    #[inline]
    pub fn bombs(&self) -> impl Iterator<Item = Pattern> {
        self.others.iter().copied().filter(|pattern| pattern.kind.is_bomb())
    }

    #[inline]
    pub fn remove(&mut self, Intent { pattern, pair }: Intent) {
        if pattern.kind <= Kind::FULL_HOUSE {
            self.take(pattern.weight, pattern.kind.width().into());
            pair.inspect(|&weight| self.take(weight, 2));
        } else if let Some(place) = self.others.iter().position(|&other| other == pattern) {
            self.others.swap_remove(place);
        }
    }

    /// Takes `count` cards from the set of that weight.
    #[inline]
    fn take(&mut self, weight: u8, count: usize) {
        let Some(size) = (count..=SETS.len()).find(|size| self.sets[size - 1] >> weight & 1 != 0)
        else {
            return;
        };
        self.sets[size - 1] &= !(1 << weight);
        if size > count {
            self.sets[size - count - 1] |= 1 << weight;
        }
    }
}
