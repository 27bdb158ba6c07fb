//! Seeded openings for the tests.

use cardrules_cards::Face;
use cardrules_cards::shuffle::Words;
use cardrules_rules::doudizhu::{Allowances, Board, Position, SEATS, Stake, counts_of};

use crate::search::QuickRandom;

/// Deals under each preset in turn, with seat 0 as landlord.
pub fn openings(count: u64) -> impl Iterator<Item = Position> {
    (0..count).zip(Allowances::PRESETS.into_iter().cycle()).map(|(index, (_, rules))| {
        let mut cards: [Face; Face::COUNT] = std::array::from_fn(Face::at);
        // Sorted cards, partly shuffled, give hands full of planes and bombs.
        cards.sort_by_key(|card| card.rank().index());
        QuickRandom::new(&[3; 32], index).shuffle(&mut cards[(index % 20) as usize..]);
        let hands = [0..20, 20..37, 37..54].map(|part| counts_of(cards[part].iter().copied()));
        Position::new(hands, Board::opening(SEATS, 0, rules, Stake::NOMINAL))
    })
}
