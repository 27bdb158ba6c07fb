//! Seeded openings for the tests.

use cardrules_cards::Face;
use cardrules_cards::shuffle::Words;
use cardrules_rules::doudizhu::{
    Allowances, Board, Counts, Position, SEATS, Stake, Wild, counts_of, deck_for, quick_counts,
    some_faces,
};

use crate::search::QuickRandom;

pub fn cards(text: &str) -> Counts {
    quick_counts(text).unwrap()
}

pub fn wild(text: &str) -> Wild {
    Wild::new(cards(text)).unwrap()
}

/// Deals with one wild rank or two, for three seats or for two with some cards spared.
pub fn wild_openings(count: u64) -> impl Iterator<Item = Position> {
    (0..count).zip(Allowances::PRESETS.into_iter().cycle()).map(|(index, (_, rules))| {
        let seats = if index % 5 == 0 { 2 } else { SEATS };
        let mut deck: Vec<Face> = some_faces(deck_for(seats)).iter().collect();
        QuickRandom::new(&[4; 32], index).shuffle(&mut deck);
        let hands =
            [0..20, 20..37, 37..(3 + 17 * seats)].map(|part| counts_of(deck[part].iter().copied()));
        let board = Board {
            wild: wild(["Q", "2", "57", "A9"][index as usize % 4]),
            spared: if seats == 2 { index as u8 % 4 } else { 0 },
            ..Board::opening(seats, 0, rules, Stake::NOMINAL)
        };
        Position::new(hands, board)
    })
}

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
