//! A beginner's Pasur: it grabs the biggest capture, and never thinks of what it leaves.

use std::cmp::Reverse;

use cardrules_cards::{CardSet, Face, Rank, Suit};
use cardrules_rules::pasur::{Move, points_in};

// How it prizes a card that scores, a club and a sur, where any card counts as 1.
const FOR_A_PRIZE: i32 = 2;
const FOR_A_CLUB: i32 = 1;
const FOR_A_SUR: i32 = 5;

/// The place of its choice among some legal `moves`.
pub fn choose_among(table: CardSet, moves: &[Move]) -> usize {
    (0..moves.len()).min_by_key(|&place| Reverse(appeal(moves[place], table))).unwrap_or(0)
}

fn appeal(Move { card, captured }: Move, table: CardSet) -> i32 {
    if captured.is_empty() {
        return -worth(card);
    }
    let is_sur = card.rank() != Rank::JACK && captured == table;
    captured.iter().map(worth).sum::<i32>() + FOR_A_SUR * i32::from(is_sur)
}

fn worth(card: Face) -> i32 {
    let (is_prize, is_club) = (points_in(CardSet::of(card)) > 0, card.suit() == Some(Suit::CLUBS));
    1 + FOR_A_PRIZE * i32::from(is_prize) + FOR_A_CLUB * i32::from(is_club)
}
