//! What a table offers to the next player, whose cards are not known.

use arrayvec::ArrayVec;
use cardrules_cards::{CardSet, Face, Rank};
use cardrules_rules::pasur::{Board, CLUBS, COURTS, HAND_SIZE, points_in};

use super::kinds::{KINDS, LOOKUP_SIZE, kind_of};

/// Makes any capture a little better than none.
const ANY_CARD: f32 = 0.02;
/// What a club is worth, in points, until a side has won most clubs.
const CONTESTED_CLUB: f32 = 0.9;
/// The gain of a card that captures nothing: negative, whatever is added to it.
const NOTHING: f32 = -1000.0;
/// An ace takes numerals that add up to this, and each higher numeral one less.
const HIGHEST_NUMERAL: usize = 10;
/// The sums from 0 to that, rounded up to fill whole vectors.
const SUMS: usize = 12;

/// What each card is worth to whoever takes it.
pub struct Worths([f32; LOOKUP_SIZE]);

impl Worths {
    #[inline]
    pub fn on(board: &Board) -> &'static Self {
        static WHILE_CONTESTED: Worths = Worths::with_a_club_at(CONTESTED_CLUB);
        static ONCE_WON: Worths = Worths::with_a_club_at(0.0);
        if board.clubs_are_won() { &ONCE_WON } else { &WHILE_CONTESTED }
    }

    const fn with_a_club_at(club: f32) -> Self {
        let (mut worths, mut face) = ([0.0; LOOKUP_SIZE], 0);
        while face < Face::SUITED {
            let card = Face::at(face);
            let as_club = if CLUBS.contains(card) { club } else { 0.0 };
            worths[face] = points_in(CardSet::of(card)) as f32 + ANY_CARD + as_club;
            face += 1;
        }
        Self(worths)
    }

    #[inline]
    pub fn of(&self, card: Face) -> f32 {
        self.0[card.index() % LOOKUP_SIZE]
    }

    #[inline]
    pub fn sum(&self, cards: CardSet) -> f32 {
        cards.iter().map(|card| self.of(card)).sum()
    }

    /// For each rank, the most that a card of it can take from `table`, with its `clearing_points`
    /// if it takes every card. Negative if it takes nothing.
    #[inline]
    pub fn captures(
        &self,
        table: CardSet,
        clearing_points: impl Fn(Rank) -> Option<u8>,
    ) -> [f32; Rank::IN_SUIT] {
        // `best[ZERO + sum]` is the most that a set of numerals with that sum is worth. The places
        // before it spare a test for sums under zero, so that the loop runs on vectors.
        const ZERO: usize = Rank::IN_SUIT;
        let (mut best, mut total) = ([NOTHING; ZERO + SUMS], 0);
        best[ZERO] = 0.0;
        for card in table.iter() {
            let (value, worth) = (card.rank().index() + 1, self.of(card));
            total += value;
            let without: [f32; SUMS] =
                std::array::from_fn(|sum| best[ZERO + sum - value.min(ZERO)]);
            for (best, without) in best[ZERO..].iter_mut().zip(without) {
                *best = if without + worth > *best { without + worth } else { *best };
            }
        }
        let sur = |rank, clears: bool| {
            if clears { clearing_points(rank).map_or(0.0, f32::from) } else { 0.0 }
        };
        let mut gains = [NOTHING; Rank::IN_SUIT];
        for sum in 1..=HIGHEST_NUMERAL {
            let numeral = Rank::new(HIGHEST_NUMERAL - sum);
            gains[numeral.index()] = best[ZERO + sum] + sur(numeral, sum == total);
        }
        let swept = table - COURTS;
        if !swept.is_empty() {
            gains[Rank::JACK.index()] = self.sum(swept) + sur(Rank::JACK, swept == table);
        }
        for court in [Rank::QUEEN, Rank::KING] {
            // The first is the club, if that is there.
            if let Some(first) = (table & CardSet::rank(court)).first() {
                gains[court.index()] = self.of(first) + sur(court, CardSet::of(first) == table);
            }
        }
        gains
    }
}

/// A kind of card that captures from a table, and the most that it gains.
struct Taker {
    kind: CardSet,
    gain: f32,
}

/// The takers of a table, the one that gains most first.
pub struct Threat(ArrayVec<Taker, { KINDS.len() }>);

impl Threat {
    #[inline]
    pub fn of(captures: &[f32; Rank::IN_SUIT], worths: &Worths, unplayed: CardSet) -> Self {
        let (mut able, mut takers) = (CardSet::EMPTY, ArrayVec::<Taker, { KINDS.len() }>::new());
        for (rank, &gain) in captures.iter().enumerate() {
            able |= if gain > 0.0 { CardSet::rank(Rank::new(rank)) } else { CardSet::EMPTY };
        }
        while let Some(card) = (able & unplayed).first() {
            let kind = KINDS[kind_of(card)];
            takers.push(Taker { kind, gain: captures[card.rank().index()] + worths.of(card) });
            able -= kind;
        }
        // The bits of positive floats sort as the floats do.
        takers.sort_unstable_by_key(|taker| !taker.gain.to_bits());
        Self(takers)
    }

    /// What a player can expect to take with the best of some `unseen` cards.
    #[inline]
    pub fn expected(&self, unseen: CardSet, misses: &Misses) -> f32 {
        let (mut expected, mut better) = (0.0, 0);
        for &Taker { kind, gain } in &self.0 {
            let as_good = better + (kind & unseen).len();
            expected += gain * (misses[better % LOOKUP_SIZE] - misses[as_good % LOOKUP_SIZE]);
            better = as_good;
        }
        expected
    }
}

/// For each number of given cards, the chance that a hand holds none of them.
pub type Misses = [f32; LOOKUP_SIZE];

/// For a hand of `held` cards, at most four, out of `unseen`.
#[inline]
pub fn misses(held: usize, unseen: usize) -> &'static Misses {
    /// From no unseen cards to the whole deck.
    const SIZES: usize = Face::SUITED + 1;
    static MISSES: [Misses; (HAND_SIZE + 1) * SIZES] = {
        let (mut all, mut row) = ([[0.0; LOOKUP_SIZE]; (HAND_SIZE + 1) * SIZES], 0);
        while row < all.len() {
            let (held, mut left, mut given) = (row / SIZES, row % SIZES, 0);
            all[row][0] = 1.0;
            while left > held {
                all[row][given + 1] = all[row][given] * (left - held) as f32 / left as f32;
                (left, given) = (left - 1, given + 1);
            }
            row += 1;
        }
        all
    };
    &MISSES[held * SIZES + unseen]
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
            let captures =
                worths.captures(table, |rank| if rank == Rank::JACK { None } else { Some(5) });
            let threat = Threat::of(&captures, &worths, unseen);
            assert!((threat.expected(unseen, misses(2, 12)) - mean).abs() < 1e-4, "{table}");
        }
    }
}
