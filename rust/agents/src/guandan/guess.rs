//! Deals the unseen cards so that the other seats' moves make sense. A player seldom splits a set,
//! leads the lowest set of a size, and beats a rival's with the lowest that will do.

use std::ops::Range;

use cardrules_cards::Face;
use cardrules_cards::shuffle::Words;
use cardrules_rules::guandan::{Cards, Kind, Level, Pattern, Play, SEATS, Table, WEIGHTS, side_of};

use super::Known;
use super::policy::STRONG;
use crate::search::QuickRandom;

/// How much less likely a seat is to hold more of a rank that it played a set of.
const AFTER_A_SET: f32 = 0.1;
const AFTER_A_STRONG_SET: f32 = 0.6;
/// The same for a set that it would have played if it had it. The cards may be in a run.
const IF_PASSED_OVER: f32 = 0.25;
const SWAPS_FOR_A_CARD: usize = 4;

/// The wild cards are counted in a place of their own, about which nothing is inferred.
const WILD_PLACE: u8 = WEIGHTS;
const PLACES: usize = WEIGHTS as usize + 1;
const COUNTS: usize = 9;

/// By a rank's place in the level's order, and then by how many of it a seat holds.
type Odds = [[f32; COUNTS]; PLACES];

#[derive(Clone, Copy)]
struct Unseen {
    face: Face,
    place: u8,
}

pub struct Guesser {
    /// The cards that may be in any other hand, and a seat for each of as many.
    free: Vec<Unseen>,
    holders: Vec<u8>,
    received: [Cards; SEATS],
    odds: [Odds; SEATS],
}

fn place_of(face: Face, level: Level) -> u8 {
    let place = (0..WEIGHTS).find(|&place| level.rank_at(place) == face.rank());
    place.filter(|_| face != level.wild()).unwrap_or(WILD_PLACE)
}

impl Guesser {
    pub fn new(known: &Known) -> Self {
        let Known { level, table, received, .. } = *known;
        let free = received.iter().fold(known.unseen(), |free, &cards| free - cards);
        let others = (0..SEATS).filter(|&seat| seat != table.turn);
        let room = |seat: usize| {
            std::iter::repeat_n(seat as u8, table.hand_sizes[seat] - received[seat].len())
        };
        Self {
            free: free.iter().map(|face| Unseen { face, place: place_of(face, level) }).collect(),
            holders: others.flat_map(room).collect(),
            received,
            odds: odds_from(known),
        }
    }

    /// Each seat's hand, but for the mover's. Swaps are taken by Metropolis' rule.
    pub fn deal(&self, random: &mut QuickRandom) -> [Cards; SEATS] {
        let mut holders = self.holders.clone();
        random.shuffle(&mut holders);
        let mut counts = [[0; PLACES]; SEATS];
        self.free
            .iter()
            .zip(&holders)
            .for_each(|(card, &seat)| counts[usize::from(seat)][usize::from(card.place)] += 1);
        for one in (0..SWAPS_FOR_A_CARD).flat_map(|_| 0..self.free.len()) {
            let other = random.below(holders.len());
            let [giver, taker] = [one, other].map(|card| usize::from(holders[card]));
            let [given, taken] = [one, other].map(|card| usize::from(self.free[card].place));
            if giver == taker || given == taken {
                continue;
            }
            let weigh = |counts: &[[usize; PLACES]; SEATS]| {
                let of = |seat: usize, place: usize| self.odds[seat][place][counts[seat][place]];
                of(giver, given) * of(giver, taken) * of(taker, given) * of(taker, taken)
            };
            let shift = |counts: &mut [[usize; PLACES]; SEATS], from: usize, to: usize| {
                counts[from][given] -= 1;
                counts[to][given] += 1;
                counts[to][taken] -= 1;
                counts[from][taken] += 1;
            };
            let before = weigh(&counts);
            shift(&mut counts, giver, taker);
            if random.fraction() * before <= weigh(&counts) {
                holders.swap(one, other);
            } else {
                shift(&mut counts, taker, giver);
            }
        }
        let mut hands = self.received;
        for (card, seat) in self.free.iter().zip(holders) {
            hands[usize::from(seat)].add(card.face).expect("the card is unseen");
        }
        hands
    }
}

fn odds_from(&Known { level, log, .. }: &Known) -> [Odds; SEATS] {
    let mut odds = [[[1.0_f32; COUNTS]; PLACES]; SEATS];
    let mut table = Table::opening(log.turns.first().map_or(0, |&(seat, _)| seat.into()));
    for &(seat, made) in &log.turns {
        let (odds, pattern) = (&mut odds[usize::from(seat)], made.map(|play| play.pattern));
        if let Some((kind, places)) = passed_over(&table, pattern) {
            for place in places {
                let of_that_set = &mut odds[usize::from(place)][usize::from(kind.width())];
                *of_that_set = of_that_set.min(IF_PASSED_OVER);
            }
        }
        if let Some(Play { cards, .. }) = made.filter(|play| play.pattern.kind.length() == 1) {
            for place in
                cards.iter().map(|face| place_of(face, level)).filter(|&place| place != WILD_PLACE)
            {
                let factor = if place >= STRONG && cards.len() <= 2 {
                    AFTER_A_STRONG_SET
                } else {
                    AFTER_A_SET
                };
                odds[usize::from(place)][1..].iter_mut().for_each(|odds| *odds = odds.min(factor));
            }
        }
        table.play_unchecked(pattern);
    }
    odds
}

/// The sets that the seat to move would have played in place of `made`, by their kind and weights.
fn passed_over(table: &Table, made: Option<Pattern>) -> Option<(Kind, Range<u8>)> {
    let (kind, lowest) = match table.to_beat {
        Some(_) if side_of(table.played_by) == side_of(table.turn) => return None,
        Some(to_beat) => (to_beat.kind, to_beat.weight + 1),
        None => (made?.kind, 0),
    };
    let played = made.filter(|made| made.kind == kind).map_or(WEIGHTS, |made| made.weight);
    (kind <= Kind::FULL_HOUSE).then_some((kind, lowest..played))
}
