//! What a table offers to the next player, whose cards are not known.

use arrayvec::ArrayVec;

use cardrules_cards::{CardSet, Face, Rank};
use cardrules_rules::pasur::{CLUBS, COURTS, TEN_OF_DIAMONDS, points_in};

/// Makes any capture a little better than none.
const ANY_CARD: f32 = 0.02;

/// The sets of cards that play and score alike, in the order that a hand is sorted in.
pub const KINDS: [CardSet; 27] = {
    let (mut kinds, mut rank, mut count) = ([CardSet::EMPTY; 27], 0, 0);
    while rank < 13 {
        let cards = CardSet::rank(Rank::new(rank)).0;
        kinds[count] = CardSet(cards & CLUBS.0);
        if rank == Rank::TEN.index() {
            count += 1;
            kinds[count] = TEN_OF_DIAMONDS;
        }
        kinds[count + 1] = CardSet(cards & !CLUBS.0 & !TEN_OF_DIAMONDS.0);
        (rank, count) = (rank + 1, count + 2);
    }
    kinds
};

/// A card's place in `KINDS`.
#[inline]
pub fn kind_of(card: Face) -> usize {
    static KIND_OF: [u8; 64] = {
        let (mut kinds, mut face) = ([0; 64], 0);
        while face < 52 {
            while !KINDS[kinds[face] as usize].contains(Face::at(face)) {
                kinds[face] += 1;
            }
            face += 1;
        }
        kinds
    };
    KIND_OF[card.index() & 63].into()
}

/// What each card is worth to whoever takes it.
pub struct Worths([f32; 64]);

impl Worths {
    pub const fn with_a_club_at(club: f32) -> Self {
        let (mut worths, mut face) = ([0.0; 64], 0);
        while face < 52 {
            let card = Face::at(face);
            let as_club = if CLUBS.contains(card) { club } else { 0.0 };
            worths[face] = points_in(CardSet::of(card)) as f32 + ANY_CARD + as_club;
            face += 1;
        }
        Self(worths)
    }

    #[inline]
    pub fn of(&self, card: Face) -> f32 {
        self.0[card.index() & 63]
    }

    #[inline]
    pub fn sum(&self, cards: CardSet) -> f32 {
        cards.iter().map(|card| self.of(card)).sum()
    }

    /// For each rank, the most that a card of it can take from `table`, a sur being worth `sur`.
    /// Negative if it takes nothing.
    #[inline]
    pub fn captures(&self, table: CardSet, sur: f32) -> [f32; 13] {
        const NOTHING: f32 = -1000.0;
        // From place 13 on, the most that a set of numerals with each sum is worth.
        let (mut best, mut total) = ([NOTHING; 25], 0);
        best[13] = 0.0;
        for card in table.iter() {
            let (value, worth) = (card.rank().index() + 1, self.of(card));
            total += value;
            let without: [f32; 12] = std::array::from_fn(|sum| best[13 + sum - value.min(13)]);
            for (best, without) in best[13..].iter_mut().zip(without) {
                *best = if without + worth > *best { without + worth } else { *best };
            }
        }
        let mut gains = [NOTHING; 13];
        for sum in 1..11 {
            gains[10 - sum] = best[13 + sum] + if sum == total { sur } else { 0.0 };
        }
        if !(table - COURTS).is_empty() {
            gains[Rank::JACK.index()] = self.sum(table - COURTS);
        }
        for court in [Rank::QUEEN, Rank::KING] {
            let lying = table & CardSet::rank(court);
            if let Some(first) = lying.first() {
                gains[court.index()] =
                    self.of(first) + if CardSet::of(first) == table { sur } else { 0.0 };
            }
        }
        gains
    }
}

/// The kinds of card that capture from a table and what each gains, the most first.
pub struct Threat(ArrayVec<(CardSet, f32), { KINDS.len() }>);

impl Threat {
    #[inline]
    pub fn of(captures: &[f32; 13], worths: &Worths, unplayed: CardSet) -> Self {
        let ranks =
            (0..13).map(|rank| CardSet::rank(Rank::new(rank)).0 * u64::from(captures[rank] > 0.0));
        let (mut able, mut ranked) = (unplayed & CardSet(ranks.sum()), ArrayVec::new());
        while let Some(card) = able.first() {
            let (kind, gain) = (KINDS[kind_of(card)], captures[card.rank().index()]);
            ranked.push((kind, gain + worths.of(card)));
            able -= kind;
        }
        // The bits of positive floats sort as the floats do.
        ranked.sort_unstable_by_key(|&(_, gain): &(_, f32)| !gain.to_bits());
        Self(ranked)
    }

    /// What a player can expect to take with the best of some `unseen` cards.
    #[inline]
    pub fn expected(&self, unseen: CardSet, misses: &Misses) -> f32 {
        let (mut expected, mut better) = (0.0, 0);
        for &(kind, gain) in &self.0 {
            let as_good = better + (kind & unseen).len();
            expected += gain * (misses[better & 63] - misses[as_good & 63]);
            better = as_good;
        }
        expected
    }
}

/// For each number of given cards, the chance that a hand holds none of them.
pub type Misses = [f32; 64];

/// For a hand of `held` cards, at most four, out of `unseen`.
#[inline]
pub fn misses(held: usize, unseen: usize) -> &'static Misses {
    static MISSES: [Misses; 5 * 53] = {
        let (mut all, mut row) = ([[0.0; 64]; 5 * 53], 0);
        while row < all.len() {
            let (held, mut left, mut given) = (row / 53, row % 53, 0);
            all[row][0] = 1.0;
            while left > held {
                all[row][given + 1] = all[row][given] * (left - held) as f32 / left as f32;
                (left, given) = (left - 1, given + 1);
            }
            row += 1;
        }
        all
    };
    &MISSES[held * 53 + unseen]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::QuickRandom;
    use cardrules_cards::shuffle::Words;
    use cardrules_rules::pasur::for_each_capture;

    #[test]
    fn a_threat_is_the_mean_of_every_hands_best_capture() {
        let (mut random, worths) = (QuickRandom::new(&[3; 32], 0), Worths::with_a_club_at(0.9));
        for _ in 0..2000 {
            let (cards, size) = (random.deal::<52>(None), random.below(9));
            let (table, unseen): (CardSet, _) =
                (cards[..size].iter().copied().collect(), &cards[40..]);
            let gain = |&card: &Face| {
                let mut best = 0.0f32;
                for_each_capture(card, table, |captured| {
                    let sur = f32::from(captured == table && card.rank() != Rank::JACK);
                    best = best.max(worths.sum(captured) + worths.of(card) + 5.0 * sur);
                });
                best
            };
            let gains: Vec<f32> = unseen.iter().map(gain).collect();
            let pairs = (0..12).flat_map(|one| (0..one).map(move |other| (one, other)));
            let mean = pairs.map(|(one, other)| gains[one].max(gains[other])).sum::<f32>() / 66.0;
            let unseen = unseen.iter().copied().collect();
            let threat = Threat::of(&worths.captures(table, 5.0), &worths, unseen);
            assert!((threat.expected(unseen, misses(2, 12)) - mean).abs() < 1e-4, "{table}");
        }
    }
}
